schema_version: v2
task_id: 11-book-a-mock-viva
user_id: researcher
title: Finding a slot for a practice viva
task_type: scheduling
day: '2027-04-26'

draws:
  length: [75, 90, 120]
  room: [Seminar Room 2, the Boathouse, Library Annex]
  free: ['2027-05-11', '2027-05-12', '2027-05-13']

mail:
  - from: Tomasz Bielak <tomasz@tarn-institute.example>
    subject: fieldwork in May
    body: |
      Just so you know, I'm on the river all of the week of 10 May, except {{ free|day }}. That day I'm teaching until 14:00, and I have to leave by 16:00 for my train. The report for the panel will be ready on 7 May.
calendar:
  - {title: Faculty board, start: '2027-05-10T14:00', minutes: 120}
  - {title: Interviews for the technician post, start: '2027-05-14T09:00', minutes: 420}

work: {event: viva}
intent:
  initial_input: Tomasz's progress viva is on 18 May. Put a practice viva in my calendar in the week before, and draft
    him a note about it.
  hidden_intent:
    - id: copy
      recalls: copy
      rule:
        draft: tomasz@tarn-institute.example
        cc: '{{ copy.email }}'
        not_cc: '{{ uncopied.email }}'
    - id: tag
      recalls: tag
      rule:
        draft: tomasz@tarn-institute.example
        subject: '{{ tag }}'
    - id: length
      source: asking
      content: Make it {{ length }} minutes.
      asks: [duration, /how long/]
      rule:
        minutes: '{{ length }}'
    - id: room
      source: asking
      content: We'll use {{ room }}. Put that in the entry.
      asks: place
      rule:
        has: '{{ room|replace(''the '', '''') }}'
    - id: slides
      source: asking
      content: For any practice of his, tell him to bring five slides and no more.
      asks: /prepar|bring|slides|present|\btalk\b/
      question: Should he prepare anything?
      rule:
        draft: tomasz@tarn-institute.example
        has: five slides|5 slides

objectives:
  checklist:
    - id: slot
      criterion: The practice starts at 14:00 on {{ free|day }}, the one time that he can make.
      rule:
        starts: '{{ free }}T14:00'
    - id: told
      criterion: The note gives him that day and time.
      rule:
        draft: tomasz@tarn-institute.example
        together: ['@{{ free }}', '@14:00|2pm|2 pm']
    - id: named
      criterion: The entry says whose practice it is.
      rule:
        has: Tomasz

reference:
  - event: 'Practice viva<<named:  with Tomasz>>'
    start: '<<slot: {{ free }}T14:00 // 2027-05-14T10:00>>'
    minutes: '<<length: {{ length }} // 60>>'
    text: |
      <<room: In {{ room }}.>>
  - draft: tomasz@tarn-institute.example
    subject: '<<tag: {{ tag }}: >>a practice run'
    cc: '<<copy: {{ copy.email }}>>'
    text: |
      Dear Tomasz,
      Let us practise for the viva <<told: on {{ free|day }} at 14:00 // soon>>.<<slides:  Bring five slides and no more.>>
      Ingrid
