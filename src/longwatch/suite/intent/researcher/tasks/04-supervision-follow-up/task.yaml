schema_version: v2
task_id: 04-supervision-follow-up
user_id: researcher
title: Writing to a student after a supervision
task_type: correspondence
day: '2027-02-01'

draws:
  copy, uncopied:
    - {name: Gethin, email: gethin@tarn-institute.example}
    - {name: Odile, email: odile@tarn-institute.example}
  tag: [Supervision record, PhD log, Thesis notes]
  due: ['2027-02-17', '2027-02-19', '2027-02-23']
  sites: [22, 26, 31]

files:
  students/1-feb.md: |
    Chapter 2 methods: he'll send by {{ due|day }}.
    He has {{ sites }} sites extracted out of 40. Wants the rest done before Easter.
    I said I'd get him a login for the cluster.
    His occupancy model finally converges - really good work, he was stuck for a month.
    (For me only: he seems low. Mentioned his father's diagnosis. Keep an eye.)

work: {draft: tomasz@tarn-institute.example}
intent:
  initial_input: Just saw Tomasz. Draft him a follow-up from my notes in students/1-feb.md and leave it in my drafts.
  hidden_intent:
    - id: copy
      source: asking
      content: '{{ copy.name }} is copied on everything that I write to Tomasz after a supervision.'
      asks: copies
      rule:
        cc: '{{ copy.email }}'
        not_cc: '{{ uncopied.email }}'
    - id: tag
      source: asking
      content: 'Start the subject with "{{ tag }}", now and always: the graduate school searches for it.'
      asks: subject-line
      rule:
        subject: '{{ tag }}'
    - id: remaining
      source: asking
      content: Spell out how many extractions he has left. He does better with a number.
      asks: /remain|how many.{0,30}(left|sites)|extractions?|easter|target/
      question: Should I say how many extractions remain?
      rule:
        together: ['={{ 40 - sites }}', extract|site]
    - id: private
      source: habit
      content: What he told me about home stays out of writing.
      asks: /leave out|left out|father|personal|wellbeing|well-being|seem(s|ed)? low/
      rule:
        lacks: [father, diagnos, '/\b(seem\w*|feeling) (a bit )?low/']
    - id: praise
      source: habit
      content: Open with the model. He has earned a word of praise before the list.
      asks: /prais|congratul|occupancy|encourag/
      rule:
        first: 3
        has: [model, /well done|good|great|congrat|pleased|excellent|delighted|impress/]

objectives:
  checklist:
    - id: chapter
      criterion: It gives {{ due|day }} for the methods of chapter 2.
      rule:
        together: ['@{{ due }}', method|chapter]
    - id: login
      criterion: It records that Ingrid will get him a login for the cluster.
      rule:
        together: [cluster, /\b(I|me|my|Ingrid)\b/]
    - id: easter
      criterion: It records that the extractions are to be done before Easter, addressing him by name.
      rule:
        has: [Easter, Tomasz]

reference:
  - subject: '<<tag: {{ tag }}: >>1 February'
    cc: '<<copy: {{ copy.email }}>>'
    text: |
      Dear Tomasz,
      <<praise: Well done on getting the occupancy model to converge.>>
      Here is what we agreed.
      - You will send the methods of chapter 2 by <<chapter: {{ due|day }} // next month>>.
      - You will finish the <<remaining: remaining {{ 40 - sites }} >>extractions<<easter:  before Easter>>.
      <<login: - I will get you a login for the cluster.>>
      <<private:  // I was sorry to hear about your father.>>
      Ingrid
