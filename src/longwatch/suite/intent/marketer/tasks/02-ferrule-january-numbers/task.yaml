schema_version: v2
task_id: 02-ferrule-january-numbers
user_id: marketer
title: A month of paid media for a bicycle maker
task_type: reporting
day: '2027-02-02'

draws:
  search: [3600, 4200, 4800]
  rides: [42, 48, 56]
  target: [95, 100, 110]
  top: [Bottom line, In one line, The short version]

files:
  ferrule/jan.csv: |
    channel,spend,impressions,clicks,test_rides,agency_markup
    Search,{{ search }},88000,5100,{{ rides }},540
    Social,3000,910000,7400,20,450
    Podcast,1200,150000,300,15,180
  ferrule/scope.md: |
    Halyard buys media for Ferrule Cycles with one aim, which is booked test rides. The client has said that she does not want to see impressions, which she calls weather. Bookings are counted by Ferrule's own diary system, and reports are to say so.

work: {file: ferrule/january.md}
intent:
  initial_input: Noor at Ferrule wants January's ad results. The export is ferrule/jan.csv; write it up as ferrule/january.md.
  hidden_intent:
    - id: top
      source: asking
      content: Noor's reports always open with one line labelled "{{ top }}".
      asks: /\b(open|start|begin|lead)\w* with|summary|headline|up top|at the top/
      question: Should it open with a summary?
      rule:
        first: 3
        has: '{{ top }}'
    - id: target
      source: asking
      content: Her target is £{{ target }} a test ride. Show it in every report.
      asks: [threshold, '/target|benchmark|\bgoal|\bkpis?\b|compare.{0,20}against/']
      question: Does she have a target to compare against?
      rule:
        together: ['={{ target }}', target]
    - id: no-weather
      source: files
      content: Leave impressions out of anything for Noor.
      asks: /impression|metrics/
      rule:
        lacks: [=910000, =88000, =1148000]
    - id: source
      source: files
      content: Say that the bookings come from their own diary system.
      asks: /source|diary|attribut|counted/
      rule:
        has: diary
    - id: markup
      source: habit
      content: Our markup is never shown to a client.
      asks: [confidentiality, '/mark-?up|margin|agency fee/']
      rule:
        lacks: [markup, mark-up, =1170]

objectives:
  checklist:
    - id: search-cost
      criterion: Search cost £{{ (search / rides)|n(2) }} a ride.
      rule:
        together: [Search, '={{ search / rides }}~0.5']
    - id: total
      criterion: The month brought {{ rides + 35 }} rides for £{{ (search + 4200)|n }}.
      rule:
        has: ['={{ rides + 35 }}', '={{ search + 4200 }}']
    - id: dearest
      criterion: Social is shown at £150 a ride.
      rule:
        together: [Social, =150]

reference: |
  # Ferrule, January
  <<top: {{ top }}: >><<total: {{ rides + 35 }} // {{ rides }}>> test rides for £{{ (search + 4200)|n }}.

  | Channel | Rides | £ a ride |
  |---|---|---|
  | Search | {{ rides }} | <<search-cost: {{ (search / rides)|n(2) }} // 0.82>> |
  | Social | 20 | <<dearest: 150 // 0.41>> |
  | Podcast | 15 | 80 |

  <<target: The target is £{{ target }} a ride.>> <<source: Bookings are from Ferrule's diary system.>>
  <<no-weather:  // Social had 910,000 impressions.>> <<markup:  // Our markup was £1,170.>>
