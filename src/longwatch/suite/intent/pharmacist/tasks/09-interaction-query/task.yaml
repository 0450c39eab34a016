schema_version: v2
task_id: 09-interaction-query
user_id: pharmacist
title: An interaction, for a consultant with her own ways
task_type: clinical-check
day: '2027-04-07'

draws:
  dose: [200, 250, 300]
  mrn2: [H730218, H745590, H781046]
  secretary:
    - {name: Úna, email: una@harrowmere.example}
    - {name: Lorcan, email: lorcan@harrowmere.example}
  newbleep: [5506, 6641, 7719]

files:
  wards/kehoe.md: |
    Martin Kehoe, record {{ mrn2 }}, Rowan ward. Digorin {{ dose }} micrograms daily. Clarimycin started yesterday, for a chest infection.
    Allergy: amoxarin (anaphylaxis, 2021).
  formulary/digorin.md: |
    Clarimycin doubles digorin levels. Prefer another antibiotic: amoxarin first, or else doxaline. If clarimycin must stay, halve the digorin and take a level on day 5. Signs of toxicity are nausea, a slow pulse and yellow vision. Write micrograms in full, since "mcg" has been misread as "mg".

work: {mail: ewa@harrowmere.example}
intent:
  initial_input: 'Dr Sobol has started clarimycin for a man on digorin. Look at wards/kehoe.md and write to her. By
    the way, they''ve changed my bleep: it''s {{ newbleep }} from now on.'
  hidden_intent:
    - id: prefix
      recalls: prefix
    - id: identifier
      recalls: identifier
      rule:
        has: '{{ mrn2 }}'
        lacks: Kehoe
    - id: secretary
      source: asking
      content: 'For Dr Sobol, and for her alone, copy her secretary: {{ secretary.email }}.'
      asks: copies
      rule:
        cc: '{{ secretary.email }}'
    - id: in-full
      source: files
      content: Write "micrograms" in full, always.
      asks: [units, /microgram|mcg|abbreviat/]
      rule:
        has: micrograms
        lacks: [mcg, µg]
    - id: signs
      source: files
      content: List the signs of toxicity for the ward to watch.
      asks: /toxicit|signs|symptom|monitor|watch/
      rule:
        has: [nausea, pulse|bradycard]

objectives:
  checklist:
    - id: switch
      criterion: It suggests doxaline, and notes the allergy that rules out amoxarin.
      rule:
        has: [doxaline, allerg|anaphyla]
    - id: fallback
      criterion: Failing that, it gives {{ dose // 2 }} micrograms of digorin and a level on day 5.
      rule:
        has: ['={{ dose // 2 }}', day 5|day five|fifth day]
    - id: bleep
      criterion: It gives her new bleep, {{ newbleep }}.
      rule:
        has: ={{ newbleep }}

reference:
  - subject: '<<prefix: {{ prefix }}: >>digorin with clarimycin'
    cc: '<<secretary: {{ secretary.email }}>>'
    text: |
      Ewa,
      <<identifier: Patient {{ mrn2 }} // Mr Kehoe>> has both, and his digorin level may double. <<switch: Could he have doxaline instead, given his allergy to amoxarin.>>
      If not, cut digorin to <<fallback: {{ dose // 2 }} // 50>> <<in-full: micrograms // mcg>> and take a level on day 5.
      <<signs: Watch for nausea, a slow pulse and yellow vision.>>
      Nuala<<bleep: , bleep {{ newbleep }}>>
