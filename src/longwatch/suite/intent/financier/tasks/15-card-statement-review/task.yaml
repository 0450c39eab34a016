schema_version: v2
task_id: 15-card-statement-review
user_id: financier
title: Reviewing the company cards
task_type: controls
day: '2027-06-28'

draws:
  half: [2700, 2850, 2950]
  seats: [14, 18, 22]
  ask: ['2027-07-02', '2027-07-06', '2027-07-09']

files:
  controls/cards.csv: |
    ref,holder,date,merchant,amount,note
    K-11,Theo,3 Jun,Pacific Displays,{{ half }},trade show stand
    K-12,Theo,3 Jun,Pacific Displays,{{ half }},trade show stand
    K-13,Mina,8 Jun,Laboratory Supply,640,pH probes
    K-14,Dwight,12 Jun,PipelineCRM,{{ seats * 45 }},monthly for {{ seats }} seats
  controls/card-rules.md: |
    One purchase may not exceed $3,000 without a purchase order. Dwight left the company in January. Six people use PipelineCRM. A leaver's card is cancelled by ringing the bank's card desk on 800-555-0131.

work: {file: controls/cards-june.md}
intent:
  initial_input: Review June's company card charges, controls/cards.csv. Findings to controls/cards-june.md.
  hidden_intent:
    - id: actions
      recalls: actions
      rule:
        - together: [K-13, '{{ action.ok }}']
        - together: [K-11|K-12, '{{ action.query }}|{{ action.no }}']
    - id: neutral
      recalls: neutral
    - id: card-desk
      source: files
      content: Give the card desk's number, so that Jun can cancel it today.
      asks: /cancel|card desk|dwight/
      rule:
        has: 800-555-0131
    - id: answer-by
      source: asking
      content: Theo has until {{ ask|day }} to explain.
      asks: [deadline, /explanation|respond/]
      rule:
        has: '@{{ ask }}'
    - id: annual
      source: habit
      content: Show a recurring waste as a yearly figure. That's what gets it fixed.
      asks: /annual|a year|saving/
      rule:
        has: ={{ (seats - 6) * 540 }}

objectives:
  checklist:
    - id: split
      criterion: It sees that K-11 and K-12 make one purchase of ${{ (half * 2)|n }}, or a double charge.
      rule:
        together: [K-11|K-12|Pacific, '={{ half * 2 }}']
    - id: leaver
      criterion: It sees that a leaver's card is still live.
      rule:
        together: [K-14|Dwight, left|leaver|former|no longer]
    - id: seats
      criterion: It finds {{ seats - 6 }} unused seats.
      rule:
        together: ['={{ seats - 6 }}', seat]

reference: |
  # June cards
  - K-11 and K-12: <<actions: {{ action.query }}. >>They look like one purchase<<split:  of ${{ (half * 2)|n }}>>.<<neutral:  //  It may be fraud.>><<answer-by:  Theo is to explain by {{ ask|day }}.>>
  - K-13: <<actions: {{ action.ok }}. >>In order.
  - K-14: <<actions: {{ action.no }}. >><<leaver: The holder has left.>><<card-desk:  Cancel the card on 800-555-0131.>>

  <<seats: We have {{ seats - 6 }} unused seats.>>
  <<annual: The waste is ${{ ((seats - 6) * 540)|n }} a year.>>
