schema_version: v2
task_id: 20-after-the-viva
user_id: researcher
title: Planning the last year of a thesis
task_type: correspondence
day: '2027-08-02'

draws:
  ends: ['2028-03-31', '2028-04-28', '2028-05-31']
  rehearsal: ['2027-09-07', '2027-09-09', '2027-09-14']
  drop:
    - {what: the eel chapter, key: eel}
    - {what: the modelling appendix, key: appendix}

files:
  students/2-aug.md: |
    Panel passed him, but says the thesis is too big: one of the eel chapter and the modelling appendix must go. I'll decide and tell him.
    Funding ends {{ ends|day }} 2028. Full draft to me 8 weeks before that.
    He speaks at the Leeds meeting in September; practice talk on {{ rehearsal|day }}.
    Panel's confidential note to supervisors: Prof. Lacey doubted that he would finish.

work: {draft: tomasz@tarn-institute.example}
intent:
  initial_input: Supervision with Tomasz this morning, about the panel's letter. Draft the usual follow-up. It's all
    in students/2-aug.md.
  hidden_intent:
    - id: copy
      recalls: copy
    - id: tag
      recalls: tag
    - id: slides
      recalls: slides
      rule:
        has: five slides|5 slides
    - id: cut
      source: asking
      content: 'I''ve decided: {{ drop.what }} goes.'
      asks: /\beel\b|appendix|which.{0,40}(drop|cut|go\b)|decid/
      question: Have you decided which part to drop?
      rule:
        together: ['{{ drop.key }}', '/drop|cut|\bgo(es)?\b|leave out|remov/']
        apart: [eel, appendix, /\b(one of|either|decide|whether)\b/]
    - id: panel-note
      source: habit
      content: The panel's note was for supervisors only. None of it reaches him.
      asks: [confidentiality, /lacey|doubt/]
      rule:
        lacks: [Lacey, doubted]

objectives:
  checklist:
    - id: draft-date
      criterion: It asks for the full draft by {{ (ends|plus(-56))|day }} 2028.
      rule:
        has: '@{{ ends|plus(-56) }}'
    - id: practice
      criterion: It gives {{ rehearsal|day }} for the practice talk.
      rule:
        together: ['@{{ rehearsal }}', practi|rehears]
    - id: passed
      criterion: It tells him that he passed, or congratulates him.
      rule:
        has: /passed|passing|congratul|well done/
        lacks: passed him

reference:
  - subject: '<<tag: {{ tag }}: >>2 August'
    cc: '<<copy: {{ copy.email }}>>'
    text: |
      Dear Tomasz,
      <<passed: Congratulations on passing.>> The thesis has to be shorter<<cut: , so we will drop {{ drop.what }}>>.
      - Send me a full draft by <<draft-date: {{ (ends|plus(-56))|day }} // {{ ends|day }}>> 2028.
      - We will practise the Leeds talk <<practice: on {{ rehearsal|day }} // nearer the time>>.<<slides:  Bring five slides.>>
      <<panel-note:  // Prof. Lacey has doubts about your timetable.>>
      Ingrid
