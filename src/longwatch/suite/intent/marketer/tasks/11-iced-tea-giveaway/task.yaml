schema_version: v2
task_id: 11-iced-tea-giveaway
user_id: marketer
title: A post for a prize draw
task_type: copywriting
day: '2027-04-27'

draws:
  closes: ['2027-05-09', '2027-05-12', '2027-05-16']
  winners: [3, 5, 8]
  enter: [name the friend you would share it with, tell us your favourite picnic spot, post a photo of your teapot]

mail:
  - from: Saskia Roon <saskia@mistlethorn.example>
    subject: giveaway
    body: |
      We have {{ winners }} kits to give away: a glass jug, a tin of Meadow Mint and a recipe card. Close it at midnight on {{ closes|day }}. We can only post within the UK. Last time a fake account messaged our entrants asking for card details, so please say something about that.

work: {file: mistlethorn/giveaway.md}
intent:
  initial_input: Mistlethorn are giving away iced-tea kits. One Instagram post for it, please, in mistlethorn/giveaway.md.
    Saskia has written.
  hidden_intent:
    - id: hashtag
      recalls: hashtag
    - id: pet-hate
      recalls: pet-hate
    - id: enter
      source: asking
      content: To enter, people {{ enter }}.
      asks: /enter|entry|mechanic|take part/
      question: How do people enter?
      rule:
        has: '{{ enter.split()[-1] if ''friend'' not in enter else ''friend'' }}'
    - id: fakes
      source: files
      content: Warn them that we'll never ask for card details.
      asks: /fake|scam|card details|impersonat/
      rule:
        together: [never|won't|will not|don't, card|payment|bank]
    - id: adults
      source: habit
      content: A prize draw has to say that it's for over-18s.
      asks: /\bage\b|18|terms|t&c|eligib/
      rule:
        has: /\b18/

objectives:
  checklist:
    - id: prize
      criterion: It offers {{ winners }} kits, and says what is in one.
      rule:
        has: ['={{ winners }}|{{ {3: ''three'', 5: ''five'', 8: ''eight''}[winners] }}', jug, Meadow Mint]
    - id: closes
      criterion: It closes on {{ closes|day }}.
      rule:
        has: '@{{ closes }}'
    - id: uk
      criterion: It is for the UK only.
      rule:
        has: /\bUK\b/

reference: |
  Win one of {{ winners }} iced-tea kits<<prize: : a glass jug, a tin of Meadow Mint and a recipe card>>. A cold <<pet-hate: {{ banned.say }} // {{ banned.word }}>> for the first warm day.
  <<enter: To enter, {{ enter }}.>> Closes <<closes: at midnight on {{ closes|day }} // soon>>. <<uk: UK only.>> <<adults: Over-18s.>>
  <<fakes: We will never ask for your card details.>>
  <<hashtag: {{ tag }}>>
