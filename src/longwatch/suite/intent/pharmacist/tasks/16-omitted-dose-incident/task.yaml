schema_version: v2
task_id: 16-omitted-dose-incident
user_id: pharmacist
title: A critical medicine that never reached the ward
task_type: incident
day: '2027-06-16'

draws:
  found: ['09:30', '10:30', '11:30']
  told:
    - {who: her daughter, key: daughter}
    - {who: her husband, key: husband}
    - {who: her sister, key: sister}

files:
  incidents/0616-notes.md: |
    Levocarb for Parkinson's, due on Rowan at 22:00 Monday and 06:00 Tuesday. Both missed. First given at {{ found }} on Tuesday.
    Nurse Tuohy charted "not available" and did not ring the on-call pharmacist. It was in the night cupboard all along, but the cupboard's list dates from 2024 and leaves it out.
    Patient was stiff for the morning and has fully recovered.
    Same thing happened on Alder in November.

work: {file: incidents/0616.md}
intent:
  initial_input: Another incident, I'm afraid. Notes in incidents/0616-notes.md; report to incidents/0616.md.
  hidden_intent:
    - id: roles
      recalls: roles
      rule:
        lacks: Tuohy
    - id: grade
      recalls: grade
    - id: owner
      recalls: owner
    - id: pattern
      source: files
      content: Say that it happened before, in November.
      asks: /november|before|previous|recurr|pattern/
      rule:
        has: November
    - id: candour
      source: asking
      content: I told the patient and {{ told.who }} yesterday. Record that.
      asks: /(patient|family|relative)\w*.{0,30}(told|informed|aware)|disclos|candour|apolog/
      question: Has the family been told?
      rule:
        has: '{{ told.key }}'

objectives:
  checklist:
    - id: delay
      criterion: It gives the delay, as {{ found[:2]|int + 2.5 }} hours or as from 22:00 to {{ found }}.
      rule:
        any_of:
          - has: ={{ found[:2]|int + 2.5 }}
          - has: /\b{{ found[:2]|int + 2 }} ?h\w* (and )?30/
          - has: ['@22:00', '@{{ found }}']
    - id: cause
      criterion: It gives the out-of-date list as a cause.
      rule:
        together: [list, 2024|out of date|outdated|out-of-date]
    - id: action
      criterion: It proposes bringing the list up to date.
      rule:
        together: [list, /updat|revis|add levocarb|renew/]

reference: |
  # Omitted Levocarb, Rowan<<grade: : {{ grade }}>>
  Two doses were missed<<delay: , a delay of {{ found[:2]|int + 2.5 }} hours>>. <<roles: The night nurse // Nurse Tuohy>> believed it unavailable. The patient has recovered.
  <<cause: The night cupboard's list is out of date.>> <<pattern: Alder had the same failure in November.>>
  <<candour: The patient and {{ told.who }} have been told.>>
  <<action: Action: update the list.>><<owner:  Owner: {{ owner }}.>>
