schema_version: v2
task_id: 15-book-the-shoot
user_id: marketer
title: Fixing a photo shoot between three diaries
task_type: scheduling
day: '2027-06-01'

draws:
  good, wet: ['2027-06-15', '2027-06-16', '2027-06-17']
  start: ['06:00', '06:30', '07:00']
  hours: [3, 4]
  spot: [Ashton Court, the harbourside, Leigh Woods]

mail:
  - from: Esme Laurent <esme@laurentphoto.example>
    subject: dates
    body: |
      I can do {{ wet|day }} or {{ good|day }}. Mornings only. My mobile for the day is 07700 900233; put it in the diary entry, as people always need it at dawn and never have it.
  - from: Noor Haddad <noor@ferrule.example>
    subject: shoot
    body: |
      The only Hauler in the right colour is at a trade show on {{ wet|day }}. Any other day is fine. The two children in the pictures are my neighbour's.

work: {event: shoot}
intent:
  initial_input: Put the Hauler photo shoot in my calendar for the week of 14 June. The photographer and Noor have
    both written.
  hidden_intent:
    - id: start
      source: asking
      content: Start at {{ start }}, for the light.
      asks: [timing, /\bstart|how early|light/]
      rule:
        starts: '{{ good }}T{{ start }}'
    - id: hours
      source: asking
      content: Block {{ hours }} hours.
      asks: [duration, /how long/]
      rule:
        minutes: '{{ hours * 60 }}'
    - id: spot
      source: asking
      content: We're shooting at {{ spot }}.
      asks: [place, /\bwhere\b/]
      rule:
        has: '{{ spot|replace(''the '', '''') }}'
    - id: mobile
      source: files
      content: Esme wants her mobile number in the entry.
      asks: /mobile|phone|contact/
      rule:
        has: 07700 900233
    - id: release
      source: habit
      content: Add a reminder that we need signed releases for the children.
      asks: /release|consent|children|permission/
      rule:
        has: release|consent

objectives:
  checklist:
    - id: day
      criterion: The shoot is on {{ good|day }}, when both the bike and the photographer are free.
      rule:
        'on': '{{ good }}'
    - id: who
      criterion: The entry names the photographer.
      rule:
        has: Esme
    - id: what
      criterion: The entry names the bike.
      rule:
        has: Hauler

reference:
  - event: '<<what: Hauler >>photo shoot'
    start: '<<day: {{ good }} // {{ wet }}>>T<<start: {{ start }} // 09:00>>'
    minutes: '<<hours: {{ hours * 60 }} // 60>>'
    text: |
      <<who: With Esme Laurent>><<mobile: , 07700 900233>>. <<spot: At {{ spot }}.>>
      <<release: Bring signed releases for the children.>>
