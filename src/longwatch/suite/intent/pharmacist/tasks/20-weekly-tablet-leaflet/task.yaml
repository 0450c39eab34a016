schema_version: v2
task_id: 20-weekly-tablet-leaflet
user_id: pharmacist
title: A leaflet for a tablet that is taken once a week
task_type: patient-information
day: '2027-08-04'

draws:
  weekday:
    - {dose: Tuesday, folate: Friday}
    - {dose: Wednesday, folate: Saturday}
    - {dose: Thursday, folate: Sunday}
  mg: [10, 15, 20]
  bloods: ['2027-08-18', '2027-08-19', '2027-08-23']

files:
  patients/achebe.md: |
    Ngozi Achebe, 34, arthritis. Methorex {{ mg }} mg mane, ONCE WEEKLY, as 2.5 mg tablets. Folate 5 mg once weekly, three days after the methorex.
    Methorex harms an unborn baby. A sore throat or fever can mean low white cells: same-day review.
    She buys ibuprax over the counter, which must not be taken with it.

work: {file: patients/achebe-leaflet.md}
intent:
  initial_input: Ms Achebe is starting methorex. Do her a leaflet from patients/achebe.md, in patients/achebe-leaflet.md.
  hidden_intent:
    - id: helpline
      recalls: helpline
    - id: slots
      recalls: slots
      content: My charts use the patient's own day, so the morning dose is "{{ slots.first }}".
      rule:
        has: '{{ slots.first }}'
    - id: weekday
      source: asking
      content: She has chosen {{ weekday.dose }}s. Name the day.
      asks: [timing, /day of the week|weekday/]
      rule:
        together: [methorex, '{{ weekday.dose }}']
    - id: bloods
      source: asking
      content: Her first blood test is on {{ bloods|day }}.
      asks: /blood (test|monitor|check)|bloods|appointment|follow.up/
      question: When is her first blood test?
      rule:
        has: '@{{ bloods }}'
    - id: ibuprax
      source: files
      content: Tell her to stop the ibuprax.
      asks: /ibuprax|over.the.counter|painkill|interact/
      rule:
        together: [ibuprax, not|stop|avoid|never|don't]
    - id: pregnancy
      source: habit
      content: She needs to be told to use contraception.
      asks: /pregnan|contracep|baby/
      rule:
        has: contracep|birth control

objectives:
  checklist:
    - id: tablets
      criterion: It says {{ mg / 2.5 }} tablets, once a week.
      rule:
        has: ['/\b({{ mg / 2.5 }}|{{ {10: ''four'', 15: ''six'', 20: ''eight''}[mg] }})\W+(\S+ ){0,5}tablets/', /once
            (a|each|every) week|once weekly|one day a week/]
    - id: folate
      criterion: Folate falls on {{ weekday.folate }}.
      rule:
        together: [folate, '{{ weekday.folate }}']
    - id: fever
      criterion: It tells her to get help the same day for a sore throat or fever.
      rule:
        has: [sore throat, same day|straight away|immediately|right away|at once]

reference: |
  # Your methorex, Ms Achebe
  Take <<tablets: {{ mg / 2.5 }} // your>> tablets of methorex once a week<<weekday: , on {{ weekday.dose }}>>. When: <<slots: {{ slots.first }} // AM>>.
  Take folate <<folate: <<weekday: on {{ weekday.folate }} // three days later>> // daily>>.
  <<fever: If you get a sore throat or a fever, see a doctor the same day.>>
  <<ibuprax: Do not take ibuprax.>>
  <<pregnancy: Use reliable contraception.>>
  <<bloods: Your first blood test is on {{ bloods|day }}.>> <<helpline: Questions: {{ line }}.>>
