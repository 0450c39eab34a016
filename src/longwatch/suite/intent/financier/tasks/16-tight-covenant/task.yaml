schema_version: v2
task_id: 16-tight-covenant
user_id: financier
title: A certificate with little headroom
task_type: compliance
day: '2027-07-12'

draws:
  ebitda: [2020000, 2040000, 2060000]
  call: ['2027-07-15', '2027-07-16', '2027-07-20']
let:
  second: 5950000 / ebitda

files:
  bank/q2.md: |
    At 30 June: term loan $5,900,000, equipment leases $500,000, cash $450,000. Leverage is debt with leases, less cash, over EBITDA; the limit is 3.00.
    Twelve months' EBITDA ${{ ebitda|n }}. The flood has dropped out, so there is nothing to add back.
    Under clause 14 we must tell the bank of any new lease over $100,000. The capping machine, leased in June for $200,000, has not been notified.

work: {draft: hollis@cascadeunion.example}
intent:
  initial_input: Second-quarter certificate for Hollis, please, as a draft. Figures in bank/q2.md.
  hidden_intent:
    - id: loan
      recalls: loan
    - id: no-default
      recalls: no-default
      content: A certificate has to say where we stand on default.
      rule:
        has: default
    - id: places
      recalls: places
      rule:
        has: /{{ second|n(places) }}(?!\d)/
    - id: queries
      recalls: queries
    - id: lease
      source: files
      content: Give notice of the new lease under clause 14.
      asks: /lease|clause 14|capping|notif/
      rule:
        has: [clause 14, =200000]
    - id: call
      source: asking
      content: It's tight, so offer him a call on {{ call|day }}.
      asks: [/\bcall\b|meeting|headroom|tight|get ahead/]
      question: 'The headroom is thin: do you want to offer him a call?'
      rule:
        has: '@{{ call }}'

objectives:
  checklist:
    - id: ratio
      criterion: Leverage is {{ second|n(2) }}.
      rule:
        has: ={{ second }}~0.006
    - id: net-debt
      criterion: Net debt is $5,950,000.
      rule:
        has: =5950000
    - id: limit
      criterion: It sets the ratio against the limit of 3.00, at 30 June.
      rule:
        has: [=3, '@2027-06-30']

reference:
  - subject: 'Compliance certificate, second quarter<<loan: , {{ loan }}>>'
    text: |
      Hollis,
      At 30 June, net debt was $<<net-debt: 5,950,000 // 5,450,000>>. Leverage was <<ratio: <<places: {{ second|n(places) }} // {{ second|n(4) }}>> // higher>><<limit: , against a limit of 3.00>>.
      <<lease: Under clause 14, we give notice of a lease of $200,000, taken in June.>>
      <<no-default: No other default has occurred.>> <<call: Could we speak on {{ call|day }}.>>
      <<queries: Please take any questions to {{ officer }}.>>
      Carmen Ibarra
