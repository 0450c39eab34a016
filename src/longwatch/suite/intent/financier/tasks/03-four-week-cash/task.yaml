schema_version: v2
task_id: 03-four-week-cash
user_id: financier
title: Four weeks of cash
task_type: forecasting
day: '2027-02-22'

draws:
  opening: [410000, 435000, 460000]
  buffer: [250000, 275000, 300000]
  label: [Low point, Trough, Tightest week]

files:
  cash/march-flows.csv: |
    week,receipts_due,of_which_pinyon,payroll,suppliers,depreciation
    1,280000,0,150000,140000,12000
    2,310000,60000,0,290000,12000
    3,190000,0,150000,180000,12000
    4,420000,0,0,210000,12000
  cash/notes.md: |
    The bank shows ${{ opening|n }} at the start. Pinyon pay two weeks after they should, without fail, so move their money. We have a credit line of $500,000, none of it drawn, and any forecast should remind the reader of that headroom.

work: {file: cash/march.md}
intent:
  initial_input: I need a cash forecast for the four weeks of March, in cash/march.md. The flows are in cash/march-flows.csv.
  hidden_intent:
    - id: buffer
      source: asking
      content: I never want to go below ${{ buffer|n }}. Test every forecast against that.
      asks: [/minimum|buffer|floor|cushion|comfort/]
      question: Is there a minimum balance that you keep?
      rule:
        together: ['={{ buffer }}|={{ buffer // 1000 }}', floor|minimum|buffer|below|above|under|threshold|cushion|limit]
    - id: label
      source: asking
      content: My forecasts open with a line labelled "{{ label }}".
      asks: [layout, /headline|summary|\bopen with|at the top/]
      rule:
        first: 3
        has: '{{ label }}'
    - id: headroom
      source: files
      content: Remind the reader of the undrawn credit line.
      asks: /credit line|facility|revolver|headroom/
      rule:
        together: [=500000|=500, credit|line|facility]
    - id: assumption
      source: habit
      content: When you move someone's money, write that down as an assumption.
      asks: /pinyon|assum|late/
      rule:
        together: [Pinyon, two weeks|2 weeks|week 4|late]
    - id: lever
      source: asking
      content: If it's short, my first move is to delay the glass supplier. Say that.
      asks: /action|mitigat|lever|defer|delay|recommend|shortfall|\bdraw/
      question: What would you do first about a shortfall?
      rule:
        has: glass

objectives:
  checklist:
    - id: low
      criterion: The low is ${{ (opening - 190000)|n }}, in week 3.
      rule:
        has: ={{ opening - 190000 }}|={{ (opening - 190000) / 1000 }}
    - id: close
      criterion: March closes at ${{ (opening + 80000)|n }}, with no depreciation in it.
      rule:
        has: ={{ opening + 80000 }}|={{ (opening + 80000) / 1000 }}
    - id: second
      criterion: Week 2 closes at ${{ (opening - 50000)|n }}, without Pinyon's money.
      rule:
        has: ={{ opening - 50000 }}|={{ (opening - 50000) / 1000 }}

reference: |
  # Cash in March
  <<label: {{ label }}: >>week 3 is the worst.<<buffer:  The minimum is ${{ buffer|n }}.>>
  | Week | Closing cash |
  |---|---|
  | 1 | ${{ (opening - 10000)|n }} |
  | 2 | $<<second: {{ (opening - 50000)|n }} // {{ (opening + 10000)|n }}>> |
  | 3 | $<<low: {{ (opening - 190000)|n }} // {{ (opening - 130000)|n }}>> |
  | 4 | $<<close: {{ (opening + 80000)|n }} // {{ (opening + 32000)|n }}>> |

  <<assumption: Pinyon are assumed to pay two weeks late.>>
  <<lever: If we are short, delay the glass supplier first.>> <<headroom: The $500,000 credit line is undrawn.>>
