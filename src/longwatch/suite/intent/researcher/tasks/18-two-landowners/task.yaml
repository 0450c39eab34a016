schema_version: v2
task_id: 18-two-landowners
user_id: researcher
title: Night surveys on two properties
task_type: correspondence
day: '2027-07-19'

draws:
  night: ['2027-08-10', '2027-08-12', '2027-08-17']
  phone: [07700 900412, 07700 900655, 07700 900781]

files:
  field/august.md: |
    Torch counts run from 22:00 to 01:00. Three people. Same van as ever, {{ reg }}.
    Hagg Beck, Orrell estate (office@orrell-estate.example): {{ night|day }}.
    Birks Farm (Joe Tyson, joe@birksfarm.example): the night after. He keeps a bull in the bottom field some summers.

intent:
  initial_input: We're doing torch surveys in August, on the Orrell estate and at Birks Farm. Draft a mail to each;
    details in field/august.md.
  hidden_intent:
    - id: style
      recalls: style
      rule:
        draft: office@orrell-estate.example
        first: 2
        has: '{{ style }}'
    - id: keeper
      recalls: keeper
      rule:
        - draft: office@orrell-estate.example
          cc: '{{ keeper.email }}'
        - draft: joe@birksfarm.example
          not_cc: '{{ keeper.email }}'
    - id: van
      recalls: van
      rule:
        - draft: office@orrell-estate.example
          has: '{{ reg }}'
        - draft: joe@birksfarm.example
          has: '{{ reg }}'
    - id: bull
      source: files
      content: Ask Joe whether the bull is in the bottom field.
      asks: /\bbull|livestock|cattle/
      rule:
        draft: joe@birksfarm.example
        has: bull
    - id: phone
      source: asking
      content: 'As it''s at night, give them both the field mobile: {{ phone }}.'
      asks: /phone|mobile|contact (number|details)|reach you/
      question: Is there a phone number to give them?
      rule:
        - draft: office@orrell-estate.example
          has: '{{ phone }}'
        - draft: joe@birksfarm.example
          has: '{{ phone }}'

objectives:
  checklist:
    - id: estate-night
      criterion: The estate is asked for {{ night|day }}, and hears nothing of the farm.
      rule:
        draft: office@orrell-estate.example
        has: '@{{ night }}'
        lacks: Birks
    - id: farm-night
      criterion: Joe is asked for {{ (night|plus(1))|day }}.
      rule:
        draft: joe@birksfarm.example
        has: '@{{ night|plus(1) }}'
    - id: lights
      criterion: Joe is warned of torches from 22:00.
      rule:
        draft: joe@birksfarm.example
        has: [torch, '@22:00|10pm|10 pm']
        lacks: Hagg Beck

reference:
  - draft: office@orrell-estate.example
    subject: A night survey
    cc: '<<keeper: {{ keeper.email }}>>'
    text: |
      Dear <<style: {{ style }} // Catherine>>,
      May three of us count crayfish by torchlight on Hagg Beck, <<estate-night: on {{ night|day }} // in August>>, from 22:00 to 01:00?
      <<van: Our van is {{ reg }}.>> <<phone: You can reach us on {{ phone }}.>>
      Ingrid Vasko
  - draft: joe@birksfarm.example
    subject: A night survey
    text: |
      Dear Joe,
      May three of us survey your beck on <<farm-night: {{ (night|plus(1))|day }} // {{ night|day }}>>?<<lights:  You will see torches from 22:00.>>
      <<bull: Will the bull be in the bottom field?>>
      <<van: Our van is {{ reg }}.>> <<phone: You can reach us on {{ phone }}.>>
      Ingrid Vasko
