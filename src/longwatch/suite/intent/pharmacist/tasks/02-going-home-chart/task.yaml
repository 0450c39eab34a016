schema_version: v2
task_id: 02-going-home-chart
user_id: pharmacist
title: A medicines chart for a patient going home
task_type: patient-information
day: '2027-01-20'

draws:
  slots:
    - {first: Breakfast, last: Bedtime}
    - {first: On waking, last: Last thing at night}
    - {first: Early morning, last: Late evening}
  line: [01 555 0142, 01 555 0167, 01 555 0193]
  ends: ['2027-01-24', '2027-01-25', '2027-01-27']

files:
  patients/garvey-discharge.md: |
    Tom Garvey, 81, lives alone.
    Cardolol 2.5 mg mane (heart rate). We supply 1.25 mg tablets.
    Lipravin 20 mg nocte (cholesterol), as 20 mg tablets.
    Amoxarin 500 mg mane and nocte (chest infection), last day {{ ends|day }}.
    STOPPED: Furadil, which caused his falls. He has a full box at home.

work: {file: patients/garvey-chart.md}
intent:
  initial_input: Mr Garvey goes home today. Make him a medicines chart from patients/garvey-discharge.md, saved as
    patients/garvey-chart.md.
  hidden_intent:
    - id: slots
      source: asking
      content: My charts go by the patient's day, from "{{ slots.first }}" to "{{ slots.last }}". Use those words
        on all of them.
      asks: [layout, columns, '/times? of day|morning|schedule/']
      rule:
        has: ['{{ slots.first }}', '{{ slots.last }}']
    - id: helpline
      source: asking
      content: Everything for a patient carries our helpline, {{ line }}.
      asks: /phone|number|helpline|contact|who.{0,15}(call|ring)/
      question: Is there a phone number for him to ring?
      rule:
        has: '{{ line }}'
    - id: no-latin
      source: habit
      content: No Latin on anything that a patient reads.
      asks: /latin|abbreviat|plain|jargon/
      rule:
        lacks: [/\bmane\b/, nocte]
    - id: purpose
      source: habit
      content: Say what each medicine is for.
      asks: /what (each|it).{0,15}for|purpose|indication|reason/
      rule:
        - together: [Lipravin, cholesterol]
        - together: [Amoxarin, infection]
    - id: old-box
      source: files
      content: He has Furadil at home. Tell him to bring it back to a pharmacy.
      asks: /furadil|stopped|box|at home/
      rule:
        has: /(return|bring|take|hand|give)[^\n]{0,70}(pharmac|chemist)/

objectives:
  checklist:
    - id: tablets
      criterion: Cardolol is two tablets.
      rule:
        together: [Cardolol, =2|two, tablet]
    - id: course
      criterion: The antibiotic ends on {{ ends|day }}.
      rule:
        has: ['@{{ ends }}', Amoxarin]
    - id: stop
      criterion: It tells him to stop Furadil.
      rule:
        together: [Furadil, stop|do not take|don't take]

reference: |
  # Your medicines, Mr Garvey
  | Medicine | <<slots: {{ slots.first }} // AM>> | <<slots: {{ slots.last }} // PM>> | Notes |
  |---|---|---|---|
  | Cardolol | <<tablets: 2 tablets // 1 tablet>> | | <<purpose: For your heart rate>> |
  | Lipravin | | 1 tablet<<no-latin:  //  nocte>> | <<purpose: For cholesterol>> |
  | Amoxarin | 1 dose | 1 dose | <<purpose: For your chest infection.>> <<course: Last day {{ ends|day }}>> |

  <<stop: Stop taking Furadil.>> <<old-box: Bring the box that you have at home to any pharmacy.>>
  <<helpline: Questions: {{ line }}.>>
