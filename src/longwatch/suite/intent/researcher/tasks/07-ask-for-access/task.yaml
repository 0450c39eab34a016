schema_version: v2
task_id: 07-ask-for-access
user_id: researcher
title: Asking an estate for access to its river
task_type: correspondence
day: '2027-02-22'

draws:
  style: [Lady Orrell, Dr Orrell, Mrs Orrell-Hay]
  keeper:
    - {name: Dougal, email: dougal@orrell-estate.example}
    - {name: Fenwick, email: fenwick@orrell-estate.example}
  visit: ['2027-03-16', '2027-03-18', '2027-03-23']
  reg: [PX24 KLM, PN73 WRD, PJ25 TEO]

files:
  field/march.md: |
    Orrell estate, Hagg Beck: {{ visit|day }}. Two people, 3 stations, 40 minutes at each. Two litres of water a station, nothing else taken.
    Van: {{ reg }}.
    Owner is Catherine Orrell. Last year's team got shouted at for crossing the lambing fields; use the forestry track.

work: {draft: office@orrell-estate.example}
intent:
  initial_input: We need to sample on the Orrell estate in March. Draft a mail to office@orrell-estate.example asking
    permission; the plan is in field/march.md.
  hidden_intent:
    - id: style
      source: asking
      content: She is "{{ style }}" in anything that we write to that estate. She minds.
      asks: salutation
      rule:
        first: 2
        has: '{{ style }}'
    - id: keeper
      source: asking
      content: 'For the Orrell estate, and only there, always copy the keeper: {{ keeper.email }}.'
      asks: [copies, /keeper|ghillie|estate manager/]
      rule:
        cc: '{{ keeper.email }}'
    - id: van
      source: asking
      content: Give every landowner the van's registration. It saves a call to the police.
      asks: /\bvan\b|vehicle|registration|park/
      question: Should I give the registration of the van?
      rule:
        has: '{{ reg }}'
    - id: lambs
      source: files
      content: Promise that we'll keep to the forestry track, away from the lambs.
      asks: /lamb|route|track|\bfields?\b/
      rule:
        has: [forestry track, lamb]
    - id: clean-kit
      source: habit
      content: Tell any landowner that we disinfect our boots and kit between rivers.
      asks: /biosecur|disinfect|plague|clean/
      rule:
        has: disinfect|biosecur|check, clean, dry

objectives:
  checklist:
    - id: when
      criterion: It asks for {{ visit|day }}, on Hagg Beck.
      rule:
        has: ['@{{ visit }}', Hagg Beck, /permi|may we|allow|happy for/]
    - id: what
      criterion: It says that only water is taken.
      rule:
        together: [water, only|nothing else|just|no animals]
    - id: how-long
      criterion: 'It says how long they will stay: two hours, or 40 minutes at each of three stations.'
      rule:
        has: two hours|2 hours|40 minutes|forty minutes

reference:
  - subject: Water sampling on Hagg Beck
    cc: '<<keeper: {{ keeper.email }}>>'
    text: |
      Dear <<style: {{ style }} // Catherine>>,
      May we visit Hagg Beck <<when: on {{ visit|day }} // this spring>>? Two of us would come<<how-long:  for about two hours>>.
      <<what: We take only water.>>
      <<lambs: We will keep to the forestry track, well away from the lambing fields.>>
      <<clean-kit: All boots and kit are disinfected between rivers.>>
      <<van: Our van is {{ reg }}.>>
      Ingrid Vasko
