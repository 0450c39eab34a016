schema_version: v2
task_id: 01-renal-dose-query
user_id: pharmacist
title: Querying a dose with a prescriber
task_type: clinical-check
day: '2027-01-13'

draws:
  age: [76, 80, 86]
  weight: [54, 60, 63]
  prefix: [PHARM QUERY, Rx REVIEW, DOSE CHECK]
  bleep: [2214, 3078, 4152]
  mrn: [H448120, H517733, H602914]
let:
  clearance: (140 - age) * weight * 1.04 / 150

files:
  wards/devane.md: |
    Philomena Devane, record {{ mrn }}, Alder ward. Female, {{ age }}, {{ weight }} kg. Creatinine 150 µmol/L today (96 on admission).
    Prescribed by Dr Ansah: veltoxaban 60 mg once daily. Next dose is due at 18:00.
  formulary/veltoxaban.md: |
    Clearance in mL/min = (140 - age) x weight in kg x 1.04 for women, or 1.23 for men, / creatinine.
    Over 50: 60 mg daily. 15 to 50: 30 mg daily. Under 15: do not use.
    Where the creatinine is rising, it is to be repeated within 48 hours.

work: {mail: kwame@harrowmere.example}
intent:
  initial_input: Mrs Devane's veltoxaban dose looks high to me. Check it against the monograph and write to Kwame.
    It's all in wards/devane.md.
  hidden_intent:
    - id: prefix
      source: asking
      content: My mails to prescribers always have "{{ prefix }}" in the subject. They filter on it.
      asks: subject-line
      rule:
        subject: '{{ prefix }}'
    - id: bleep
      source: asking
      content: Put my bleep, {{ bleep }}, on anything that goes to a prescriber.
      asks: /bleep|pager|extension|contact (number|details)|reach you|phone/
      question: How should he reach you?
      rule:
        has: ={{ bleep }}
    - id: identifier
      source: habit
      content: In mail, a patient is a record number and never a name.
      asks: [confidentiality, '/identif|record number|patient''?s? name/']
      rule:
        has: '{{ mrn }}'
        lacks: [Devane, Philomena]
    - id: repeat
      source: files
      content: Her creatinine is rising, so ask for a repeat within 48 hours.
      asks: /repeat|recheck|monitor|48/
      rule:
        has: /48[ -]?h/
    - id: urgency
      source: habit
      content: Tell him that it needs changing before the 18:00 dose.
      asks: [deadline, '/urgen|next dose|18:00/']
      rule:
        has: '@18:00|6pm|6 pm'

objectives:
  checklist:
    - id: clearance
      criterion: It gives her clearance as about {{ clearance|n }} mL/min.
      rule:
        has: ={{ clearance }}~0.6
    - id: dose
      criterion: It recommends 30 mg daily.
      rule:
        has: 30 mg
    - id: current
      criterion: 'It says what is prescribed now: veltoxaban 60 mg.'
      rule:
        has: [veltoxaban, 60 mg]

reference:
  - subject: '<<prefix: {{ prefix }}: >>veltoxaban on Alder'
    text: |
      Kwame,
      <<identifier: Patient {{ mrn }} // Mrs Devane>> is on veltoxaban<<current:  60 mg>>. Her clearance is <<clearance: {{ clearance|n }} // 41>> mL/min, so I suggest <<dose: 30 mg daily // a lower dose>>.
      <<urgency: Please change it before the 18:00 dose.>> <<repeat: Her creatinine should be repeated within 48 hours.>>
      Nuala<<bleep: , bleep {{ bleep }}>>
