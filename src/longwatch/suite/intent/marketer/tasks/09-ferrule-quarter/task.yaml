schema_version: v2
task_id: 09-ferrule-quarter
user_id: marketer
title: A quarter's trend, and a new target
task_type: reporting
day: '2027-04-06'

draws:
  newtarget: [70, 75, 85]
  march: [64, 72, 80]
  week: ['2027-04-13', '2027-04-15', '2027-04-20']

files:
  ferrule/q1.csv: |
    month,spend,impressions,test_rides,note
    January,8000,1148000,80,
    February,8100,1210000,90,
    March,4320,640000,{{ march }},ads paused 16 to 31 March for the recall

work: {file: ferrule/q1.md}
intent:
  initial_input: 'Quarterly review for Noor, from ferrule/q1.csv, into ferrule/q1.md. Note that her board has cut
    the target: it''s £{{ newtarget }} a test ride from here on.'
  hidden_intent:
    - id: top
      recalls: top
    - id: no-weather
      recalls: no-weather
      rule:
        lacks: [=1148000, =1210000, =2998000]
    - id: pause
      source: habit
      content: Say that March was a half month. Otherwise it reads as a collapse.
      asks: /pause|recall|march/
      rule:
        together: [March, pause|half]
    - id: meeting
      source: asking
      content: Close by offering her a call on {{ week|day }}.
      asks: [timing, '/meeting|\bcall\b|next steps?|present/']
      question: Is there a meeting or call to propose?
      rule:
        has: '@{{ week }}'
    - id: no-table
      source: asking
      content: She reads on her phone now, so no more tables in her reports. Use short lines.
      asks: [layout, /chart|\btable|phone/]
      rule:
        lacks: /^\s*\|.*\|\s*$/

objectives:
  checklist:
    - id: march
      criterion: March cost £{{ (4320 / march)|n(2) }} a ride.
      rule:
        together: [March, '={{ 4320 / march }}~0.5']
    - id: quarter
      criterion: The quarter cost £{{ (20420 / (170 + march))|n(2) }} a ride, by its totals.
      rule:
        has: ={{ 20420 / (170 + march) }}~0.5
    - id: target
      criterion: It holds the results against the new target, £{{ newtarget }}.
      rule:
        together: ['={{ newtarget }}', target]

reference: |
  # Ferrule, first quarter
  <<top: {{ top }}: >>a ride cost £<<quarter: {{ (20420 / (170 + march))|n(2) }} // 120>>, and the target is now £<<target: {{ newtarget }} // 100>>.
  <<no-table: - January: £100
  - February: £90 // | January | £100 |
  | February | £90 |>>
  - March: £<<march: {{ (4320 / march)|n(2) }} // 108>><<pause: , with ads paused for half of it>>
  <<no-weather:  // February had 1,210,000 impressions.>>
  <<meeting: Shall we talk on {{ week|day }}.>>
