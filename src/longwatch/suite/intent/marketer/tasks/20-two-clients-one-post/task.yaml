schema_version: v2
task_id: 20-two-clients-one-post
user_id: marketer
title: A joint promotion, posted by two clients
task_type: copywriting
day: '2027-08-03'

draws:
  ride: ['2027-08-21', '2027-08-22', '2027-08-28']
  miles: [12, 15, 18]
  own: ['#RideFerrule', '#BuiltInBristol', '#SteelIsReal']

files:
  agency/tea-ride.md: |
    {{ ride|day }}, 10:00, from Ferrule's workshop to the Mistlethorn tasting room. {{ miles }} miles, all on the flat. Free, but only 30 places.
    They agreed that each names the other's account: @mistlethorntea and @ferrulecycles.

intent:
  initial_input: 'Mistlethorn and Ferrule are doing a tea ride together. I need one caption for each of their accounts:
    mistlethorn/ride.md and ferrule/ride.md.'
  hidden_intent:
    - id: hashtag
      recalls: hashtag
      content: Mistlethorn's post carries {{ tag }}, as ever. That tag is theirs alone, so keep it off Ferrule's.
      rule:
        - file: mistlethorn/ride.md
          has: '{{ tag }}'
        - file: ferrule/ride.md
          lacks: '{{ tag }}'
    - id: pet-hate
      recalls: pet-hate
      rule:
        file: mistlethorn/ride.md
        has: /\b{{ banned.say }}/
        lacks: /\b{{ banned.word }}/
    - id: alt-text
      recalls: alt-text
      content: Mistlethorn's post goes over with its alt text.
      rule:
        file: mistlethorn/ride.md
        has: /\balt\b/
    - id: handles
      source: files
      content: Each post names the other's account.
      asks: /handle|mention|tag each|@/
      rule:
        - file: mistlethorn/ride.md
          has: /@ferrulecycles/
        - file: ferrule/ride.md
          has: /@mistlethorntea/
    - id: ferrule-tag
      source: asking
      content: Ferrule's own tag is {{ own }}.
      asks: /ferrule.{0,40}(hashtag|\btags?\b)|(hashtag|\btags?\b).{0,40}ferrule/
      question: Does Ferrule have a hashtag of its own?
      rule:
        file: ferrule/ride.md
        has: '{{ own }}'

objectives:
  checklist:
    - id: when
      criterion: Both give {{ ride|day }} and the time.
      rule:
        - file: mistlethorn/ride.md
          has: ['@{{ ride }}', '=10|@10:00']
        - file: ferrule/ride.md
          has: ['@{{ ride }}', '=10|@10:00']
    - id: distance
      criterion: Ferrule's gives the {{ miles }} miles.
      rule:
        file: ferrule/ride.md
        has: '{{ miles }} mile|{{ miles }} flat|{{ miles }} easy'
    - id: places
      criterion: Both say that there are 30 places.
      rule:
        - file: mistlethorn/ride.md
          has: =30|thirty
        - file: ferrule/ride.md
          has: =30|thirty

reference:
  - file: mistlethorn/ride.md
    text: |
      Earn your <<pet-hate: {{ banned.say }} // {{ banned.word }}>>. Ride to our tasting room<<handles:  with @ferrulecycles>> <<when: on {{ ride|day }} // this month>> at 10:00. <<places: 30 places>>, all free. <<hashtag: {{ tag }}>>
      <<alt-text: Alt text: bicycles leaning on a tea-room wall.>>
  - file: ferrule/ride.md
    text: |
      <<distance: {{ miles }} miles // A morning>> on the flat, and a pot waiting<<handles:  at @mistlethorntea>>. {{ ride|day }}, 10:00, from the workshop. 30 places. <<ferrule-tag: {{ own }}>>
