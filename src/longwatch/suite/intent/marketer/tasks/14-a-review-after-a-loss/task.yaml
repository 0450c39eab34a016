schema_version: v2
task_id: 14-a-review-after-a-loss
user_id: marketer
title: Replying to a grieving owner, and to a happy one
task_type: reputation
day: '2027-05-25'

draws:
  cat: [Mungo, Pilchard, Tansy]
  charity: [Paws at Rest, the Quiet Collar line, Afterwalk]

files:
  pawley/reviews-may.md: |
    Two stars, Arun: "A week after you put {{ cat }} to sleep you sent us a reminder for the annual booster. My daughter opened it."
    Five stars, Kit: "Nurse Femi got a tablet into our tortoise when nobody else could. Heroic."
mail:
  - from: Colm Reardon <colm@pawleyvets.example>
    subject: May reviews
    body: |
      The reminder was our fault: the system wasn't told. It now stops all reminders the same day. The cat had kidney failure, poor thing. Do pass on that Femi has seen Kit's review, it made her week.

intent:
  initial_input: Two new Pawley reviews in pawley/reviews-may.md. Replies in pawley/reply-arun.md and pawley/reply-kit.md,
    please.
  hidden_intent:
    - id: signer
      recalls: signer
      rule:
        - file: pawley/reply-arun.md
          last: 3
          has: '{{ signer.name }}'
        - file: pawley/reply-kit.md
          last: 3
          has: '{{ signer.name }}'
    - id: phone
      recalls: phone
      content: Give an unhappy client their care line, {{ phone }}.
      rule:
        file: pawley/reply-arun.md
        has: '{{ phone }}'
    - id: records
      recalls: records
      rule:
        file: pawley/reply-arun.md
        has: Arun
        lacks: kidney
    - id: support
      source: asking
      content: Pawley point bereaved families to {{ charity }}. Mention it to Arun.
      asks: /bereave|grie(f|v)|support|gesture|donat/
      question: Is there any bereavement support to offer?
      rule:
        file: pawley/reply-arun.md
        has: '{{ charity|replace(''the '', '''') }}'
    - id: femi
      source: files
      content: Tell Kit that Femi has seen the review.
      asks: /femi|nurse/
      rule:
        file: pawley/reply-kit.md
        together: [Femi, /seen|read|made her|delighted|thrilled/]

objectives:
  checklist:
    - id: owns-it
      criterion: The reply to Arun apologises, and uses {{ cat }}'s name.
      rule:
        file: pawley/reply-arun.md
        has: [sorry|apolog, '{{ cat }}']
    - id: mended
      criterion: It says that reminders now stop.
      rule:
        file: pawley/reply-arun.md
        together: [reminder, /stop|no longer|changed/]
    - id: thanks
      criterion: The reply to Kit gives thanks, and mentions the tortoise.
      rule:
        file: pawley/reply-kit.md
        has: [thank, tortoise]

reference:
  - file: pawley/reply-arun.md
    text: |
      Dear Arun,
      We are deeply sorry that this reached your daughter after you lost <<owns-it: {{ cat }} // your cat>><<records:  //  to kidney failure>>.
      <<mended: Reminders now stop on the same day.>> <<support: If it would help, {{ charity }} is there for families.>> <<phone: We are on {{ phone }}.>>
      <<signer: {{ signer.name }}, {{ signer.role }} // Pawley Vets>>
  - file: pawley/reply-kit.md
    text: |
      Thank you, Kit.<<thanks:  A tortoise is a worthy opponent.>> <<femi: Femi has seen this, and it made her week.>>
      <<signer: {{ signer.name }}, {{ signer.role }} // Pawley Vets>>
