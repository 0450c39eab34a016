schema_version: v2
task_id: 11-steroid-taper
user_id: pharmacist
title: A reducing course, laid out by date
task_type: patient-information
day: '2027-04-21'

draws:
  start: [30, 40]
  step: [5, 7]
  sight:
    - {who: her son, name: Cathal}
    - {who: her neighbour, name: Rosaleen}
    - {who: her carer, name: Blessing}

files:
  patients/moran.md: |
    Eileen Moran, 74. Predasone {{ start }} mg mane from 22 April, reducing by 10 mg every {{ step }} days until it stops. Supplied as 5 mg tablets, to be taken with food.
    She has diabetes, and steroids raise blood sugar.

work: {file: patients/moran-taper.md}
intent:
  initial_input: 'Mrs Moran starts a reducing course of predasone tomorrow. Make her a sheet: patients/moran-taper.md.
    The script is in patients/moran.md.'
  hidden_intent:
    - id: helpline
      recalls: helpline
    - id: slots
      recalls: slots
      content: My charts use the patient's own day, so the morning dose is "{{ slots.first }}".
      rule:
        has: '{{ slots.first }}'
    - id: not-suddenly
      source: habit
      content: Warn her never to stop it suddenly.
      asks: /sudden|abrupt|warning|stop/
      rule:
        has: sudden|abrupt|stop early|not stop|never stop|don't stop
    - id: sugar
      source: files
      content: Tell her to check her blood sugar more often.
      asks: /diabet|sugar|glucose/
      rule:
        together: [sugar|glucose, check|test|monitor]
    - id: helper
      source: asking
      content: Her tablets are put out by {{ sight.who }}, {{ sight.name }}. Mark it as a copy for {{ sight.name }}
        too.
      asks: [audience, '/carer|family|help(s|ing)? her|someone|manage.{0,15}(own|herself)|\bcopy/']
      question: Does someone help her with her tablets?
      rule:
        has: '{{ sight.name }}'

objectives:
  checklist:
    - id: tablets
      criterion: She starts on {{ start // 5 }} tablets, on 22 April.
      rule:
        together: ['@2027-04-22|22', '={{ start // 5 }}|{{ {6: ''six'', 8: ''eight''}[start // 5] }}']
    - id: first-drop
      criterion: She drops to {{ start // 5 - 2 }} tablets on {{ ('2027-04-22'|plus(step))|day }}.
      rule:
        together: ['={{ 22 + step }}', '={{ start // 5 - 2 }}|{{ {6: ''four'', 8: ''six''}[start // 5] }}']
    - id: last-day
      criterion: Her last dose is on {{ ('2027-04-22'|plus(step * start // 10 - 1))|day }}.
      rule:
        has: '@{{ ''2027-04-22''|plus(step * start // 10 - 1) }}'

reference: |
  # Your predasone, Mrs Moran
  <<helper: Copy for {{ sight.name }}>>
  Take it with food. When: <<slots: {{ slots.first }} // AM>>.
  <<tablets: - From 22 April: {{ start // 5 }} tablets>>
  {% for stage in range(<<first-drop: 1 // 2>>, start // 10) %}- From {{ ('2027-04-22'|plus(step * stage))|day }}: {{ start // 5 - 2 * stage }} tablets
  {% endfor %}
  <<last-day: The last dose is on {{ ('2027-04-22'|plus(step * start // 10 - 1))|day }}.>>
  <<not-suddenly: Never stop it suddenly.>> <<sugar: Check your blood sugar more often.>>
  <<helpline: Questions: {{ line }}.>>
