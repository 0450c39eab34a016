schema_version: v2
task_id: 10-contaminated-plate
user_id: researcher
title: A plate whose blank amplified
task_type: data-analysis
day: '2027-04-19'

draws:
  c, d: [30.4, 32.2, 33.6, 35.2]
  bad: [35.7, 36.4, 36.9]
  order:
    - {how: strongest signal first, up: true}
    - {how: weakest signal first, up: false}
let:
  pair: '[''Elter'', ''Fold''] if (c < d) == order.up else [''Fold'', ''Elter'']'

files:
  lab/spring-plate.csv: |
    day,sample,ct1,ct2,ct3
    Tuesday,Elter,{{ c }},{{ c + 0.2 }},{{ c + 0.4 }}
    Tuesday,Fold,{{ d }},,{{ d + 0.8 }}
    Tuesday,Gaits,,,
    Tuesday,Field blank,,,
    Wednesday,Hollin,35.9,36.3,36.8
    Wednesday,Field blank,{{ bad }},{{ bad + 0.5 }},
mail:
  - from: Priya Raman <priya@tarn-institute.example>
    subject: spring plate
    body: |
      Plate's done, same rules as in winter: two wells of three. Each day's samples shared one pump and one blank. On Wednesday we were out of bleach and only rinsed the tubing of pump B, so if anything looks odd that pump needs stripping down before it goes out again.

work: {file: lab/spring-calls.md}
intent:
  initial_input: 'The spring samples are through: lab/spring-plate.csv. Calls in lab/spring-calls.md, please.'
  hidden_intent:
    - id: words
      recalls: words
      rule:
        - together: [Elter, '{{ call.yes }}']
        - together: [Gaits, '{{ call.no }}']
    - id: mean
      recalls: mean
      rule:
        together: [Fold, '={{ d + 0.4 }}']
    - id: order
      source: asking
      content: From now on, list the positive sites with the {{ order.how }}.
      asks: order
      rule:
        order: ['{{ pair[0] }}', '{{ pair[1] }}']
    - id: pump
      source: files
      content: Note that pump B must be stripped down before it goes out again.
      asks: /pump|bleach|cause|tubing/
      rule:
        together: [pump B, strip|decontam|clean]
    - id: resample
      source: habit
      content: Hollin needs fresh water from the river. Say to resample it.
      asks: /re-?sampl|hollin|wednesday|next steps?/
      rule:
        together: [Hollin, '/re-?sampl|re-?collect|(fresh|new) sample|sampled? again/']

objectives:
  checklist:
    - id: void
      criterion: Hollin is not called, because its day's blank amplified.
      rule:
        together: [Hollin, blank|contamin, /invalid|void|inconclusive|no call|not call|cannot|can't|unreliable|withh|contamin/]
    - id: elter
      criterion: Elter is positive, at a mean Ct of {{ c + 0.2 }}.
      rule:
        together: [Elter, '{{ call.yes }}|positive', '={{ c + 0.2 }}']
    - id: gaits
      criterion: Gaits is negative.
      rule:
        together: [Gaits, '{{ call.no }}|negative']

reference: |
  # Spring calls<<order: , {{ order.how }}>>
  {% for site in <<order: pair // pair|reverse>> %}- {{ site }}: <<words: {{ call.yes }} // positive>>{% if site == 'Elter' %}<<elter: , mean Ct {{ c + 0.2 }}>>{% else %}<<mean: , mean Ct {{ d + 0.4 }}>>{% endif %}
  {% endfor %}<<gaits: - Gaits: <<words: {{ call.no }} // negative>>>>
  - Hollin: <<void: no call, as that day's blank amplified // positive>>.<<resample:  Resample it.>>

  <<pump: Pump B must be stripped down before it is used again.>>
