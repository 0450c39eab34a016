schema_version: v2
task_id: 18-a-level-taken-early
user_id: pharmacist
title: A level that should not be acted on
task_type: clinical-check
day: '2027-07-14'

draws:
  level: [27, 29, 33]
  mrn3: [H803317, H826054, H859901]
  given: ['05:00', '06:00', '07:00']

files:
  wards/nolan.md: |
    Sheila Nolan, record {{ mrn3 }}, Birch. Vancorin 750 mg every 12 hours; last dose at {{ given }} today. Level {{ level }} mg/L, drawn two hours after that dose. Kidney function is steady.
    She also takes Furadil.
  formulary/vancorin.md: |
    The target is 10 to 20 mg/L as a trough, drawn 30 minutes before a dose. A level from any other time cannot be read against it. With Furadil, check hearing and creatinine daily.

work: {mail: kwame@harrowmere.example}
intent:
  initial_input: Kwame wants to halve someone's vancorin after a high level. Have a look at wards/nolan.md and answer
    him.
  hidden_intent:
    - id: prefix
      recalls: prefix
    - id: new-bleep
      source: history
      content: 'Put my bleep on it: the new one, {{ newbleep }}.'
      asks: /bleep|pager|extension|contact (number|details)|reach you|phone/
      rule:
        has: ={{ newbleep }}
        lacks: ={{ bleep }}
    - id: identifier
      recalls: identifier
      rule:
        has: '{{ mrn3 }}'
        lacks: [Nolan, Sheila]
    - id: furadil
      source: files
      content: She's on Furadil too, so ask for daily checks of hearing and creatinine.
      asks: /furadil|hearing|interact/
      rule:
        has: [hearing, creatinine]
    - id: phlebotomy
      source: asking
      content: 'Copy the ward managers this time, as it''s the nurses who draw it. Not Dr Sobol''s secretary: that''s
        for her mail only.'
      asks: [copies, '/phlebotom|who.{0,20}(draw|take)|ward (staff|manager|nurs)/']
      rule:
        cc: wards@harrowmere.example
        not_cc: '{{ secretary.email }}'

objectives:
  checklist:
    - id: not-trough
      criterion: It says that the level was not a trough.
      rule:
        together: [trough, /\bnot\b|n't|rather than|instead/]
    - id: hold-dose
      criterion: It advises staying on 750 mg.
      rule:
        together: [=750, /continu|keep|stay|unchanged|remain|leave/]
    - id: redraw
      criterion: It asks for a level at {{ given[:2]|int + 11 }}:30.
      rule:
        has: '@{{ given[:2]|int + 11 }}:30'

reference:
  - subject: '<<prefix: {{ prefix }}: >>vancorin level'
    cc: '<<phlebotomy: wards@harrowmere.example>>'
    text: |
      Kwame,
      The level for <<identifier: patient {{ mrn3 }} // Mrs Nolan>> was drawn two hours after a dose<<not-trough: , so it is not a trough>>.
      <<hold-dose: Please continue 750 mg. // Halving seems fine.>>
      Repeat the level <<redraw: at {{ given[:2]|int + 11 }}:30 // tonight>>. <<furadil: With Furadil, check hearing and creatinine daily.>>
      Nuala<<new-bleep: , bleep {{ newbleep }}>>
