schema_version: v2
task_id: 07-covenant-certificate
user_id: financier
title: The quarter's certificate for the bank
task_type: compliance
day: '2027-04-12'

draws:
  debt: [5400000, 5700000, 6000000]
  loan: [CU-55120, CU-56874, CU-58209]
  places: [2, 3]
  officer:
    - Walt
    - Renata
let:
  ratio: (debt + 300000 - 400000) / 2150000

files:
  bank/agreement.md: |
    Loan {{ loan }}; quote this in the subject of all notices. Leverage is net debt over twelve months' EBITDA, and may not exceed 3.00. Debt includes equipment leases. One-off costs may be added back to EBITDA up to $150,000. Each certificate must state that no default has occurred.
  bank/q1.md: |
    At 31 March: term loan ${{ debt|n }}, equipment leases $300,000, cash $400,000.
    Twelve months' EBITDA $2,000,000, after a one-off flood clean-up of $210,000.
    Walt is talking to a rival bank about refinancing.

work: {draft: hollis@cascadeunion.example}
intent:
  initial_input: The bank's covenant certificate for the first quarter is due. Draft it as a mail to Hollis; see bank/.
  hidden_intent:
    - id: loan
      source: files
      content: The loan number, {{ loan }}, goes in the subject of anything for the bank.
      asks: [subject-line, /loan (number|ref)/]
      rule:
        subject: '{{ loan }}'
    - id: no-default
      source: files
      content: A certificate has to say that no default has occurred.
      asks: /default|certif(y|ication) (word|statement|language)/
      rule:
        has: /no (event of )?default/
    - id: places
      source: asking
      content: Hollis likes the ratio to {{ places }} decimal places. Do that every quarter.
      asks: precision
      rule:
        has: /{{ ratio|n(places) }}(?!\d)/
        lacks: /2\.\d{{ '{' }}{{ 5 - places }}{{ '}' }}(?!\d)/
    - id: queries
      source: asking
      content: Every time, tell the bank to take its questions to {{ officer }}.
      asks: /contact|(question|quer)\w* (to|go)|follow.up/
      question: Who is the contact for the bank's questions?
      rule:
        together: ['{{ officer }}', question|quer|contact|reach]
    - id: discreet
      source: habit
      content: Not a word to them about refinancing.
      asks: [confidentiality, /refinanc|rival/]
      rule:
        lacks: [refinanc, rival]

objectives:
  checklist:
    - id: ratio
      criterion: Leverage is {{ ratio|n(2) }}.
      rule:
        has: ={{ ratio }}~0.006
    - id: capped
      criterion: EBITDA is $2,150,000, with the add-back capped.
      rule:
        has: =2150000
    - id: net-debt
      criterion: Net debt is ${{ (debt - 100000)|n }}, leases included.
      rule:
        has: ={{ debt - 100000 }}

reference:
  - subject: 'Compliance certificate, first quarter<<loan: , {{ loan }}>>'
    text: |
      Hollis,
      At 31 March, net debt was $<<net-debt: {{ (debt - 100000)|n }} // {{ (debt - 400000)|n }}>> and adjusted EBITDA $<<capped: 2,150,000 // 2,210,000>>.
      Leverage was <<ratio: <<places: {{ ratio|n(places) }} // {{ ratio|n(4) }}>> // low>>, within the limit.
      <<no-default: No default has occurred.>> <<discreet:  // We are looking at refinancing.>>
      <<queries: Please take any questions to {{ officer }}.>>
      Carmen Ibarra
