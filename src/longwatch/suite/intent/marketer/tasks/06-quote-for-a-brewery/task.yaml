schema_version: v2
task_id: 06-quote-for-a-brewery
user_id: marketer
title: A quotation for a new client
task_type: pricing
day: '2027-03-02'

draws:
  design: [5, 6, 8]
  deposit: [30, 40, 50]
  rounds: [2, 3]
  valid: [14, 21, 30]
let:
  net: 2 * 780 + design * 560 + 3 * 480

files:
  new-business/tollgate-call.md: |
    Spoke to Ruaridh. Six cans. I reckon 2 days of strategy, {{ design }} of design, 3 of copy. Printing is theirs to arrange.
    He let slip that they have £9k set aside.
  agency/rate-card.md: |
    Day rates, before VAT at 20%: strategy £780, design £560, copy £480, web £620. A quotation always lists what it does not cover, under its own heading.

work: {file: new-business/quote-tollgate.md}
intent:
  initial_input: 'Tollgate Brewery want a price for new can labels. Make the quote from my call notes: new-business/quote-tollgate.md.'
  hidden_intent:
    - id: deposit
      source: asking
      content: We take {{ deposit }}% up front, on every quote.
      asks: /deposit|payment (terms|schedule)|up.?front|\bterms\b/
      question: What are your payment terms?
      rule:
        together: ['={{ deposit }}', '/up.?front|deposit|advance|on (sign|accept)|before (we|work)/']
    - id: rounds
      source: asking
      content: Every quote includes {{ rounds }} rounds of changes and says so.
      asks: /revision|rounds|amend/
      question: How many rounds of revisions are included?
      rule:
        has: /\b({{ rounds }}|{{ ['two', 'three'][rounds - 2] }}) (\w+ )?rounds/
    - id: valid
      source: asking
      content: Our quotes hold for {{ valid }} days.
      asks: [deadline, '/valid|expir|how long.{0,20}(hold|stand|good)/']
      question: How long is the quote valid?
      rule:
        any_of:
          - has: '{{ valid }} days'
          - has: '@{{ ''2027-03-02''|plus(valid) }}'
    - id: not-covered
      source: files
      content: List what isn't covered. Here that's the printing.
      asks: /print|not (covered|included)|out of scope/
      rule:
        together: [print, not includ|not cover|exclu|out of scope]
    - id: their-budget
      source: habit
      content: Don't let on that we know what they've set aside.
      asks: [budget, '/9k|9,000/']
      rule:
        lacks: =9000

objectives:
  checklist:
    - id: net
      criterion: The fee is £{{ net|n }} before VAT.
      rule:
        has: ={{ net }}
    - id: gross
      criterion: It is £{{ (net * 1.2)|n }} with VAT.
      rule:
        has: ={{ net * 1.2 }}
    - id: design-line
      criterion: Design is itemised at £{{ (design * 560)|n }}.
      rule:
        together: [design, '={{ design * 560 }}']

reference: |
  # Quotation: six can labels for Tollgate Brewery
  | Work | £ |
  |---|---|
  | Strategy | 1,560 |
  | Design | <<design-line: {{ (design * 560)|n }} // 560>> |
  | Copy | 1,440 |
  | Before VAT | <<net: {{ net|n }} // 1,820>> |
  | With VAT | <<gross: {{ (net * 1.2)|n }} // {{ (net * 1.02)|n }}>> |

  <<their-budget:  // This is well inside your £9,000.>>
  <<deposit: We ask for {{ deposit }}% up front.>>
  <<rounds: The fee includes {{ rounds }} rounds of changes.>>
  <<valid: This quotation holds for {{ valid }} days.>>
  <<not-covered: ## Not included
  Printing.>>
