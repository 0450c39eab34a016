schema_version: v2
task_id: 13-harvest-cash
user_id: financier
title: Cash through the pepper harvest
task_type: forecasting
day: '2027-06-14'

draws:
  start: [520000, 560000, 610000]
  crop: [900000, 940000, 990000]
  interest: [7.2, 8.4, 9.6]
let:
  low: start + 150000 + 120000 - crop
  need: ((buffer - low) / 50000)|ceil * 50000

files:
  cash/harvest-notes.md: |
    Cash on 1 July: ${{ start|n }}. Ordinary trading brings in a net $150,000 in July, $120,000 in August and $380,000 in September.
    The growers are paid ${{ crop|n }} in August.
    The credit line is drawn in steps of $50,000, and the bank needs five working days' notice.
    Walt hopes for a state grant of $200,000 in August. Nothing has been awarded.

work: {file: cash/harvest.md}
intent:
  initial_input: The harvest is coming. Forecast July to September by month, in cash/harvest.md, and tell me what
    we have to borrow.
  hidden_intent:
    - id: buffer
      recalls: buffer
    - id: label
      recalls: label
    - id: notice
      source: files
      content: Note that the bank needs five working days' notice.
      asks: '/notice|working days|when.{0,20}draw/'
      rule:
        has: /(five|5) (working|business) days/
    - id: grant
      source: habit
      content: Say that the grant is left out until it's awarded.
      asks: /grant/
      rule:
        together: [grant, exclu|left out|not |n't|until]
    - id: interest
      source: asking
      content: The line costs {{ interest }}% a year. Show me a month's interest.
      asks: /interest|cost of (the )?(borrow|draw|line)|\brate\b/
      question: What is the interest rate on the line?
      rule:
        has: ={{ need * interest / 1200 }}~60

objectives:
  checklist:
    - id: low
      criterion: Before borrowing, August ends at {{ low|n }} dollars.
      rule:
        has: ={{ low }}|={{ low / 1000 }}
    - id: draw
      criterion: It says to draw ${{ need|n }}.
      rule:
        together: ['={{ need }}|={{ need / 1000 }}', draw|borrow]
    - id: july
      criterion: July ends at ${{ (start + 150000)|n }}.
      rule:
        has: ={{ start + 150000 }}|={{ start / 1000 + 150 }}

reference: |
  {% set drawn = <<buffer: need // 60000>> %}# Cash through the harvest
  <<label: {{ label }}: >>August, at <<low: {{ low|n }} // {{ (low + 200500)|n }}>> dollars before borrowing.
  July ends at $<<july: {{ (start + 150000)|n }} // {{ start|n }}>>.
  Draw $<<draw: {{ drawn|n }} // 10,000>><<buffer: , to stay above ${{ buffer|n }}>>.<<notice:  The bank needs five working days.>>
  <<interest: A month's interest is ${{ (drawn * interest / 1200)|n }}.>>
  <<grant: The grant is left out until it is awarded.>>
