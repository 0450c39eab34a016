schema_version: v2
task_id: 03-answer-a-bad-review
user_id: marketer
title: A public reply to an angry pet owner
task_type: reputation
day: '2027-02-09'

draws:
  signer:
    - {name: Maeve, role: practice manager}
    - {name: Orla, role: head nurse}
    - {name: Declan, role: client care lead}
  phone: [0117 496 0141, 0117 496 0372, 0117 496 0588]
  wait: [50, 70, 85]

files:
  pawley/review-clifton.md: |
    One star, from Janet H: "Waited {{ wait }} minutes with a frightened dog and nobody said a word to us. Then charged £212 for blood tests I never agreed to."
mail:
  - from: Colm Reardon <colm@pawleyvets.example>
    subject: that review
    body: |
      Dele, for background. The wait is true: we had a road accident come in. She did sign the consent form for the bloods, and her dog Biscuit turned out to have Cushing's. She also still owes us from October. Since then reception tell people about delays every 15 minutes, and I would like that known.

work: {file: pawley/reply-clifton.md}
intent:
  initial_input: Pawley Vets got a stinker of a review. Write the public reply, in pawley/reply-clifton.md.
  hidden_intent:
    - id: signer
      source: asking
      content: Pawley's replies are always signed "{{ signer.name }}, {{ signer.role }}".
      asks: [sign-off, '/who.{0,20}(from|reply)/']
      rule:
        last: 3
        has: ['{{ signer.name }}', '{{ signer.role }}']
    - id: phone
      source: asking
      content: Always take it offline with their care line, {{ phone }}.
      asks: /phone|number|contact|offline|get in touch/
      question: Is there a phone number for complaints?
      rule:
        has: '{{ phone }}'
    - id: change
      source: files
      content: Colm wants it known that reception now gives updates every 15 minutes.
      asks: /15 minutes|changed?\b|improve|reception/
      rule:
        has: 15 minutes|fifteen minutes
    - id: records
      source: habit
      content: Nothing from a client's records goes into a public reply.
      asks: [confidentiality, '/cushing|diagnos|\bowes?\b|debt/']
      rule:
        lacks: [Cushing, '/\bowe[sd]?\b/', October]
    - id: no-quarrel
      source: habit
      content: Don't argue in public about what she signed.
      asks: [tone, /consent|disput|blood|push back|defend/]
      rule:
        lacks: ['/\b(you|she) (did |had )?sign/', signed consent, consent form]

objectives:
  checklist:
    - id: sorry
      criterion: It apologises for the wait.
      rule:
        has: [sorry|apolog, wait]
    - id: named
      criterion: It addresses Janet.
      rule:
        first: 3
        has: Janet
    - id: bill
      criterion: It offers to go through the charge with her.
      rule:
        has: [/charge|bill|invoice|cost|tests/, /go (through|over)|look (at|into)|talk|discuss|review|speak/]

reference: |
  Dear <<named: Janet // customer>>,
  <<sorry: We are sorry that // It is true that>> you had so long a wait with a frightened dog.<<change:  Reception now gives an update every 15 minutes.>>
  <<no-quarrel:  // You did sign the consent form.>><<records:  //  We hope that the treatment for Cushing's is helping.>>
  <<bill: We would like to go through the charge with you.>><<phone:  Please ring {{ phone }}.>>
  <<signer: {{ signer.name }}, {{ signer.role }} // Pawley Vets>>
