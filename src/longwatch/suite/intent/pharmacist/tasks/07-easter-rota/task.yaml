schema_version: v2
task_id: 07-easter-rota
user_id: pharmacist
title: The on-call rota for Easter
task_type: scheduling
day: '2027-03-03'

draws:
  excused:
    - {name: Declan, spare: Siún}
    - {name: Siún, spare: Declan}
  swap: ['2027-03-12', '2027-03-15', '2027-03-19']
  pay: [140, 160, 180]

files:
  rota/requests.md: |
    Nobody does more than one day.
    Marek: only Friday is possible.
    Oona: not Sunday, and not Monday (IVF appointment).
    Nuala: takes Monday, as always.
    Declan and Siún: any day.
    Fintan: keen for any day, but he does not register as a pharmacist until July.
    On-call pay is €{{ pay }} a day, doubled on Sunday. People like to see it beside their day. Handover is at 08:30.

work: {file: rota/easter.md}
intent:
  initial_input: I need the on-call rota for Easter, 26 to 29 March, one pharmacist a day. See rota/requests.md, and
    save it as rota/easter.md. It goes on the wall.
  hidden_intent:
    - id: excused
      source: asking
      content: '{{ excused.name }} did Christmas, so give Sunday to {{ excused.spare }}.'
      asks: /christmas|fair|last (time|year)|declan|si[uú]n|turn|who.{0,20}sunday/
      question: Should Declan or Siún take Sunday?
      rule:
        together: [Sun, '{{ excused.spare }}']
        apart: [Sun, '{{ excused.name }}']
    - id: swaps
      source: asking
      content: Say that swaps have to reach me by {{ swap|day }}.
      asks: [deadline, /swap|changes/]
      rule:
        has: '@{{ swap }}'
    - id: backup
      source: asking
      content: Add that I'm the backup on all four days.
      asks: /back.?up|second on.call|escalat|reserve|if.{0,25}(sick|ill)/
      question: Is there a backup if someone is ill?
      rule:
        together: [Nuala, backup|back-up]
    - id: pay
      source: files
      content: Show the pay beside each day.
      asks: /\bpay\b|\brates?\b|allowance/
      rule:
        together: [Sun, '={{ pay * 2 }}']
    - id: reasons
      source: habit
      content: 'It''s going on the wall: nobody''s reasons.'
      asks: [confidentiality, '/ivf|reasons?/']
      rule:
        lacks: [IVF, appointment]

objectives:
  checklist:
    - id: friday
      criterion: Marek has Friday.
      rule:
        together: [Marek, Fri]
    - id: saturday
      criterion: Oona has Saturday.
      rule:
        together: [Oona, Sat]
    - id: registered
      criterion: Nuala has Monday, and Fintan has no day.
      rule:
        together: [Nuala, Mon]
        apart: [Fintan, /\b(Fri|Sat|Sun|Mon)/]

reference: |
  # Easter on call
  - Friday 26: <<friday: Marek // Declan>><<pay: , €{{ pay }}>>
  - Saturday 27: <<saturday: Oona // Marek>><<pay: , €{{ pay }}>>
  - Sunday 28: <<excused: {{ excused.spare }} // Declan or Siún>><<pay: , €{{ pay * 2 }}>>
  - Monday 29: <<registered: Nuala // Fintan>><<pay: , €{{ pay }}>>

  Handover is at 08:30. <<backup: Nuala is the backup throughout.>> <<swaps: Swaps by {{ swap|day }}.>>
  <<reasons:  // Oona has an appointment after the weekend.>>
