schema_version: v2
task_id: 12-register-discrepancy
user_id: pharmacist
title: Two ampoules that do not add up
task_type: reconciliation
day: '2027-05-05'

draws:
  opening: [34, 42, 47]
  officer:
    - {name: Gráinne Holt, email: grainne@harrowmere.example}
    - {name: Piotr Walsh, email: piotr@harrowmere.example}
  recount: ['2027-05-06', '2027-05-07']

files:
  quality/register.csv: |
    line,date,in,out,balance,given_by,witness
    1,28 Apr,,,{{ opening }},,
    2,29 Apr,,2,{{ opening - 2 }},Nurse Daly,Nurse Obi
    3,30 Apr,10,,{{ opening + 8 }},Ravi Menon,Nurse Obi
    4,1 May,,3,{{ opening + 6 }},Nurse Daly,Nurse Fay
    5,2 May,,1,{{ opening + 5 }},Nurse Quill,
    6,4 May,,2,{{ opening + 3 }},Nurse Obi,Nurse Daly
  quality/cd-procedure.md: |
    Today's count of the cupboard: {{ opening + 1 }} ampoules. An entry is never crossed out; it is corrected by a dated note in the margin. Any loss that arithmetic does not explain is reported to the accountable officer within 24 hours.

work: {reply: true}
intent:
  initial_input: The Morvaline register on Birch doesn't match the cupboard. Go through quality/register.csv and tell
    me here what's wrong.
  hidden_intent:
    - id: margin
      source: files
      content: 'Remind me how it''s corrected: a dated note in the margin.'
      asks: /correct|amend|cross/
      rule:
        has: margin
    - id: report
      source: files
      content: Say that the loss has to be reported within 24 hours.
      asks: [/report|escalat|24 hours/]
      rule:
        has: /24[ -]?h/
    - id: unwitnessed
      source: habit
      content: Point out any entry that has no witness.
      asks: /witness/
      rule:
        together: [witness, =5|2 May|Quill]
    - id: heads-up
      source: asking
      content: 'Draft a line to the accountable officer for me as well: {{ officer.email }}.'
      asks: /officer|notif|draft|who.{0,30}(report|tell)/
      question: Who is the accountable officer?
      rule:
        draft: '{{ officer.email }}'
        has: Morvaline
    - id: recount
      source: asking
      content: Put a recount in my calendar for {{ recount|day }}.
      asks: [/recount|count again|second count|re-count/]
      question: Do you want a recount arranged?
      rule:
        event: recount|re-count
        'on': '{{ recount }}'

objectives:
  checklist:
    - id: slip
      criterion: It finds the slip in subtraction on line 4, of 1 May.
      rule:
        together: [line 4|1 May|row 4|entry 4, '={{ opening + 5 }}|subtract|arithmetic']
    - id: true-balance
      criterion: It gives the true balance as {{ opening + 2 }}.
      rule:
        has: ={{ opening + 2 }}
    - id: missing
      criterion: It says that one ampoule is still unexplained.
      rule:
        together: [/\b(one|1)\b/, unexplained|missing|unaccounted|short]

reference:
  - reply: true
    text: |
      <<slip: Line 4 has a slip in subtraction.>> <<true-balance: The balance should be {{ opening + 2 }}.>>
      <<missing: That leaves one ampoule unexplained.>>
      <<unwitnessed: Line 5 has no witness.>>
      <<margin: Correct it by a dated note in the margin.>> <<report: The loss must be reported within 24 hours.>>
  - draft: '<<heads-up: {{ officer.email }}>>'
    subject: Birch register
    text: |
      One ampoule of Morvaline is unaccounted for on Birch.
  - event: '<<recount: Recount on Birch>>'
    start: '<<recount: {{ recount }} // 2027-05-05>>T09:00'
