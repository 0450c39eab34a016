schema_version: v2
task_id: 07-brief-the-studio
user_id: marketer
title: A design brief for a bus-shelter poster
task_type: briefing
day: '2027-03-09'

draws:
  job: [HAL-2207, HAL-2231, HAL-2264]
  slack: [3, 5, 7]
  press: ['2027-03-26', '2027-03-30', '2027-04-02']
  label: [The one thing, Single thought, If they remember one thing]

files:
  pawley/poster-notes.md: |
    Job {{ job }}. Six-sheet, 1200 x 1800 mm. Artwork is due at the printer on {{ press|day }}.
    Colm wants: the new Bedminster branch, Saturday opening, puppy classes, dental month, the loyalty app and a photo of himself. I talked him down - it is about Saturday opening at Bedminster, full stop.
    The retriever photo from last year is out of licence.
  agency/studio-rules.md: |
    From Yuki: I get forty mails a day, and I log my time by job number. If the number isn't in the subject, the job doesn't exist.

work: {mail: yuki@halyard.example}
intent:
  initial_input: Send Yuki a brief for the Pawley bus-shelter poster. Everything's in pawley/poster-notes.md.
  hidden_intent:
    - id: job
      source: files
      content: Yuki needs the job number in the subject, every time.
      asks: [subject-line, /job (number|code)/]
      rule:
        subject: '{{ job }}'
    - id: slack
      source: asking
      content: I always ask the studio for work {{ slack }} calendar days before the real deadline, and give that
        date.
      asks: [deadline, '/buffer|slack|internal|first (draft|look|proof)|when.{0,30}(need|want|back)/']
      rule:
        has: '@{{ press|plus(-slack) }}'
    - id: label
      source: asking
      content: My briefs put the message on a line labelled "{{ label }}".
      asks: [layout, /key message|main message|proposition|template/]
      rule:
        together: ['{{ label }}', Saturday]
    - id: licence
      source: files
      content: Warn her off the retriever photo. Its licence has run out.
      asks: /photo|image|retriever|licen/
      rule:
        together: [retriever, licen|not use|don't use|can't use]
    - id: no-clutter
      source: habit
      content: Spare her Colm's wish list. She'll only try to fit it in.
      asks: /puppy|dental|loyalty|wish.?list|other (messages|items)/
      rule:
        lacks: [loyalty, dental month]

objectives:
  checklist:
    - id: size
      criterion: It gives the size, 1200 by 1800 mm.
      rule:
        has: ['1200|1,200', '1800|1,800']
    - id: message
      criterion: It says that the poster is about Saturday opening at Bedminster.
      rule:
        together: [Saturday, Bedminster]
    - id: client
      criterion: Its subject names the client.
      rule:
        subject: Pawley
        has: Yuki

reference:
  - subject: '<<job: {{ job }} >>Poster<<client:  for Pawley>>'
    text: |
      Yuki,
      One six-sheet<<size: , 1200 x 1800 mm>>.
      <<label: {{ label }}: >>We are open on Saturdays<<message:  in Bedminster>>.
      <<no-clutter:  // Colm also likes dental month and the loyalty app.>>
      <<licence: The retriever photo is out of licence.>>
      Could I have it by <<slack: {{ (press|plus(-slack))|day }} // {{ press|day }}>>.
      Dele
