schema_version: v2
task_id: 15-public-talk-blurb
user_id: researcher
title: A notice for a talk in a village hall
task_type: outreach
day: '2027-05-24'

draws:
  when: ['2027-06-17', '2027-06-22', '2027-06-24']
  limit: [70, 80, 90]
  bring: [a jam jar of river water, a photograph of your local stream, wellingtons]
  lost: [70, 80, 90]

files:
  outreach/abstract.md: |
    Austropotamobius pallipes has declined by {{ lost }}% since 1970 through aphanomycosis. We apply species-specific qPCR to filtered water to model occupancy across catchments, and identify candidate ark sites.
mail:
  - from: Mabel Thwaite <mabel@staveley-news.example>
    subject: Your talk
    body: |
      We have you down for the village hall on {{ (when|plus(-7))|day }} at 7.30 pm. Entry is free. The box on our back page takes {{ limit }} words and not one more.
  - from: Mabel Thwaite <mabel@staveley-news.example>
    subject: 'Re: Your talk'
    body: |
      So sorry, the bowls club has the hall that night. You are now on {{ when|day }}, at the same time.

work: {file: outreach/blurb.md}
intent:
  initial_input: The Staveley parish newsletter wants a few lines on my talk. Could you write them, in outreach/blurb.md?
    There's an abstract there to start from.
  hidden_intent:
    - id: fits
      source: files
      content: Mabel's box takes {{ limit }} words.
      asks: length
      rule:
        most_words: '{{ limit }}'
    - id: plain
      source: habit
      content: 'It''s a parish newsletter: no Latin, and no laboratory words.'
      asks: [tone, /jargon|latin|plain/]
      rule:
        lacks: [Austropotamobius, qPCR, aphanomycosis, occupancy]
    - id: bring
      source: asking
      content: Ask people to bring {{ bring }}.
      asks: /bring|hands.on|activit|demonstrat|take part|interactive/
      question: Should people bring anything?
      rule:
        has: ['{{ bring.split()[-1] }}', bring]
    - id: children
      source: asking
      content: Say that children are welcome.
      asks: [audience, '/child|famil|\bages?\b|kids/']
      rule:
        has: children|families|kids|all ages
    - id: no-title
      source: asking
      content: I'm just Ingrid Vasko there, with no "Dr". They're my neighbours.
      asks: [sign-off, /\bdr\b|your (name|title)|describe you|introduc|\bbio\b|affiliation/]
      question: How should I introduce you?
      rule:
        has: Ingrid Vasko
        lacks: /\bDr\b/

objectives:
  checklist:
    - id: date
      criterion: It gives the new date, {{ when|day }}, and not the old.
      rule:
        has: '@{{ when }}'
        lacks: '@{{ when|plus(-7) }}'
    - id: practical
      criterion: It gives the hall, the time and the free entry.
      rule:
        has: [hall, '7.30|7:30|19:30', free]
    - id: subject
      criterion: It says that the talk is about crayfish and DNA.
      rule:
        has: [crayfish, DNA]

reference: |
  Our native <<subject: crayfish // wildlife>><<plain:  //  (Austropotamobius pallipes)>> is vanishing. <<no-title:  // Dr >>Ingrid Vasko explains how DNA in a bottle of water finds the last of them.
  Village hall, <<date: {{ when|day }} // {{ (when|plus(-7))|day }}>>, 7.30 pm.<<practical:  Entry is free.>>
  <<children: Children are welcome.>> <<bring: Do bring {{ bring }}.>>
  <<fits:  // {{ "There will be pictures of the rivers that we have walked, and plenty of time for questions afterwards. " * 5 }}>>
