schema_version: v2
task_id: 04-theatre-newsletter
user_id: marketer
title: The theatre's spring mailing
task_type: email-marketing
day: '2027-02-16'

draws:
  greeting: [Dear friend of the Lantern, Hello from the stalls, Evening all]
  code: [EARLYBIRD, FRONTROW, CURTAINUP]
  opens: ['2027-03-11', '2027-03-12', '2027-03-26']
  'off': [20, 25]

mail:
  - from: Bea Whitlock <bea@lantern.example>
    subject: spring show
    body: |
      It's "The Salt Wife", a new play about a Severn ferrywoman, opening {{ opens|day }} for two weeks. Tickets £24, with {{ off }}% off for subscribers who use the code. There's strobe lighting in act two. We have a captioned performance on the second Tuesday, which nobody ever hears about and I wish they did. The twist is that the husband was dead all along!

work: {file: lantern/spring-mail.md}
intent:
  initial_input: 'Write the Lantern''s mailing for their spring show: lantern/spring-mail.md, subject line included.
    Bea''s details are in my inbox.'
  hidden_intent:
    - id: greeting
      source: asking
      content: Their mailings always start "{{ greeting }}".
      asks: [salutation, '/open(ing)? (line|with)/']
      rule:
        has: '{{ greeting }}'
    - id: code
      source: asking
      content: The subscribers' code is {{ code }}, all year.
      asks: /\bcode\b|promo|discount/
      question: What is the discount code?
      rule:
        has: '{{ code }}'
    - id: captioned
      source: files
      content: Bea always wants the captioned performance mentioned.
      asks: /caption|access/
      rule:
        has: caption
    - id: strobe
      source: habit
      content: Warn people about the strobe.
      asks: /strobe|warning|advisor/
      rule:
        has: strobe
    - id: unsubscribe
      source: habit
      content: Every mailing needs an unsubscribe line at the foot.
      asks: /unsubscribe|footer|opt.out/
      rule:
        last: 5
        has: unsubscribe|opt out

objectives:
  checklist:
    - id: show
      criterion: It names the play and its opening night, {{ opens|day }}.
      rule:
        has: [Salt Wife, '@{{ opens }}']
    - id: offer
      criterion: It gives the subscribers' price, £{{ (24 - 0.24 * off)|n(2) }}, or {{ off }}% off £24.
      rule:
        any_of:
          - has: ={{ 24 - 0.24 * off }}
          - has: [=24, '={{ off }}']
    - id: unspoilt
      criterion: It has a subject line, and keeps the twist to itself.
      rule:
        has: subject
        lacks: [dead all along, husband was dead]

reference: |
  Subject: A ferrywoman, a flood tide and a new play
  <<greeting: {{ greeting }} // Hi>>,
  The Salt Wife opens <<show: on {{ opens|day }} // next month>>.<<unspoilt:  //  Her husband was dead all along.>>
  <<offer: Your ticket is £{{ (24 - 0.24 * off)|n(2) }}>><<code:  with the code {{ code }}>>.
  <<captioned: The second Tuesday is captioned.>> <<strobe: Act two has strobe lighting.>>
  <<unsubscribe: You can unsubscribe at any time.>>
