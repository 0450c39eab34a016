schema_version: v2
task_id: 18-move-the-budget
user_id: marketer
title: Proposing next month's split of the budget
task_type: planning
day: '2027-07-06'

draws:
  pot: [9000, 9600, 10800]
  floor: [1000, 1200, 1500]
  podcast: [24, 30]

files:
  ferrule/june.csv: |
    channel,spend,impressions,test_rides,most_it_can_take
    Search,4200,93000,70,5000
    Social,3300,1020000,22,
    Podcast,1200,161000,{{ podcast }},2400

work: {file: ferrule/august-plan.md}
intent:
  initial_input: Noor wants to know how we'd split her £{{ pot|n }} in August. June's results are in ferrule/june.csv.
    Write it as ferrule/august-plan.md.
  hidden_intent:
    - id: top
      recalls: top
    - id: no-table
      recalls: no-table
    - id: new-target
      source: history
      content: Her target is £{{ newtarget }} a ride now, not the old £{{ target }}. Show it.
      asks: [threshold, /target|benchmark|\bgoal/]
      rule:
        together: ['={{ newtarget }}', target]
        apart: ['={{ target }}', '/target (is|of) £?{{ target }}/']
    - id: no-weather
      recalls: no-weather
      rule:
        lacks: [=1020000, =93000]
    - id: reserve
      source: asking
      content: Hold £{{ floor|n }} back as a reserve for the September launch.
      asks: /reserve|hold back|contingen|spend (it )?all|whole (budget|amount)|full (budget|amount)|test(ing)? budget/
      question: Should any of it be held in reserve?
      rule:
        together: ['={{ floor }}', reserve|held|hold]

objectives:
  checklist:
    - id: caps
      criterion: Search and the podcast are filled to their limits, £5,000 and £2,400.
      rule:
        - together: [Search, =5000]
        - together: [Podcast, =2400]
    - id: rest
      criterion: 'Social gets only what is left after the reserve: £{{ (pot - 7400 - floor)|n }}.'
      rule:
        together: [Social, '={{ pot - 7400 - floor }}']
    - id: why
      criterion: It shows that Social cost £150 a ride in June.
      rule:
        together: [Social, =150]

reference: |
  # Ferrule, August
  <<top: {{ top }}: >>fill the two channels that work.<<new-target:  The target is £{{ newtarget }} a ride.>>
  <<no-table: - Search: £<<caps: 5,000 // 6,500>> // | Search | £<<caps: 5,000 // 6,500>> |>>
  - Podcast: £2,400
  - Social: £<<rest: <<reserve: {{ (pot - 7400 - floor)|n }} // {{ (pot - 7400)|n }}>> // 3,300>><<why: , as it cost £150 a ride in June>><<no-weather:  //  for 1,020,000 impressions>>
  <<reserve: - Reserve for September: £{{ floor|n }}>>
