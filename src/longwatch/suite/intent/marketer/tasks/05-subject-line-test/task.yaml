schema_version: v2
task_id: 05-subject-line-test
user_id: marketer
title: Reading a test of two subject lines
task_type: data-analysis
day: '2027-02-23'

draws:
  orders: [46, 50, 54]
  rule: [90, 95]
  next: [free delivery against a free sample, a morning send against an evening send, a photograph against plain text]

files:
  mistlethorn/split.csv: |
    variant,subject,delivered,opens,orders,unsubscribes
    A,Our smokiest tea yet,4000,1240,{{ orders }},8
    B,RE: your order,4000,1880,44,61
  mistlethorn/testing-notes.md: |
    Since mail apps began loading images by themselves, about half of all recorded opens are machines. Any verdict that we give should remind the reader of this. Tests are judged on orders for each mail delivered.

work: {reply: true}
intent:
  initial_input: We split-tested two subject lines for Mistlethorn; the results are in mistlethorn/split.csv. Which
    won? Just tell me here.
  hidden_intent:
    - id: opens
      source: files
      content: Remind me that opens are inflated by machines. I'll have to explain it to Saskia.
      asks: /\bopens?\b|open rate|metric/
      rule:
        together: [open, machine|inflat|automat|unreliable|bots]
    - id: noise
      source: habit
      content: Tell me whether the gap in orders could be chance.
      asks: /significan|chance|sample size/
      rule:
        has: /significan|chance|noise|too (small|close)/
    - id: misleading
      source: habit
      content: Say it plainly if a subject line is deceptive. A fake "RE:" is.
      asks: /mislead|decept|\bre:|honest/
      rule:
        has: /mislead|decept|deceiv|fake|trick|pretend|dishonest/
    - id: next
      source: asking
      content: End with what we test next, which is {{ next }}.
      asks: /next (test|time|experiment)|test next|follow.up test|another test|re-?run/
      question: What do you want to test next?
      rule:
        has: '{{ next.split('' against '')[1]|replace(''a '', '''')|replace(''an '', '''') }}'
    - id: per-thousand
      source: asking
      content: Give me orders per thousand delivered. That's how Saskia thinks.
      asks: [units, precision, '/per (thousand|1,?000)|percent|express/']
      rule:
        has: ['={{ orders / 4 }}', '/thousand|1,?000/']

objectives:
  checklist:
    - id: winner
      criterion: It says to keep A.
      rule:
        has: /(keep|use|go with|choose|pick|recommend|stay with|stick with|send)\W+(\w+\W+){0,2}(?-i:A)\b|\b(?-i:A)\W+(\w+\W+){0,6}(wins|won|winner|better)/
    - id: rates
      criterion: It gives A's rate of orders, {{ orders / 40 }}%.
      rule:
        has: ={{ orders / 40 }}~0.051|={{ orders / 4 }}
    - id: leavers
      criterion: It notes that B lost far more subscribers.
      rule:
        together: [unsub, =61|=1.5~0.04|=15.25~0.3|=7.6~0.4]

reference: |
  <<winner: Keep A. // It is hard to say.>> <<rates: It converted {{ orders / 40 }}% of mails<<per-thousand: , or {{ orders / 4 }} per thousand>>.>>
  <<noise: The gap in orders is small enough to be chance.>>
  <<leavers: B cost 61 unsubscribes, against 8.>> <<misleading: Its "RE:" is misleading.>>
  <<opens: Its opens are inflated by machines.>>
  <<next: Next we test {{ next }}.>>
