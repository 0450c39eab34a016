schema_version: v2
task_id: 13-freezer-failure
user_id: researcher
title: Reporting a freezer that failed over a weekend
task_type: incident
day: '2027-05-10'

draws:
  filters: [64, 82, 96]
  cost: [18, 22, 25]
  peak: [-9, -7, -4]
  ask: [a dial-out alarm, a backup generator socket, a second freezer]

files:
  lab/freezer3-log.csv: |
    time,celsius
    Fri 18:00,-79
    Sat 02:00,-78
    Sat 06:00,-58
    Sun 06:00,-21
    Mon 08:00,{{ peak }}
  lab/freezer3-contents.md: |
    Asset tag TI-F-0388, room G14. Anything that rises above -60 counts as out of range.
    {{ filters }} unextracted filters: ruined. Each costs £{{ cost }} to collect again.
    140 DNA extracts: these survive a thaw. Moved to freezer 1.
    The alarm did sound. Callum heard it on Saturday and silenced it.

work: {mail: estates@tarn-institute.example}
intent:
  initial_input: Freezer 3 died over the weekend. Report it to estates@tarn-institute.example for me; Priya's left
    the logger file and the contents in lab/.
  hidden_intent:
    - id: asset
      source: files
      content: Estates file by asset tag. It has to be in the subject.
      asks: [subject-line, /asset|\btag\b|which (room|freezer)/]
      rule:
        subject: TI-F-0388
    - id: remedy
      source: asking
      content: Use this to ask for {{ ask }}.
      asks: /\bask(ing)? (them |estates )?(for|to)|request|want (them|estates)|repair|replac|outcome|prevent/
      question: What do you want estates to do about it?
      rule:
        has: '{{ ask[2:] }}'
    - id: finance
      source: asking
      content: Copy Sunil in finance, for the insurance.
      asks: [copies, /insur|finance/]
      rule:
        cc: sunil@tarn-institute.example
    - id: log
      source: habit
      content: Attach the logger file. They won't believe us otherwise.
      asks: [attachments, /logger|evidence/]
      rule:
        attaches: freezer3-log.csv
    - id: no-blame
      source: habit
      content: Leave Callum's name out of it.
      asks: /callum|silenc|blame|\balarm/
      rule:
        lacks: Callum

objectives:
  checklist:
    - id: loss
      criterion: It puts the loss at £{{ (filters * cost)|n }}.
      rule:
        has: ={{ filters * cost }}
    - id: warmest
      criterion: It says that the freezer was out of range by Saturday morning, and reached {{ peak }} °C.
      rule:
        has: [Sat, '={{ peak }}']
    - id: extracts
      criterion: It says that the extracts were saved.
      rule:
        together: [extracts, /surviv|saved|safe|moved|unaffected|intact|transferred/]

reference:
  - subject: 'Failure of freezer 3<<asset:  (TI-F-0388)>>'
    cc: '<<finance: sunil@tarn-institute.example>>'
    attaches: '<<log: lab/freezer3-log.csv>>'
    text: |
      Freezer 3, in G14, was out of range by 06:00 on Saturday<<warmest:  and had reached {{ peak }} °C by Monday>>.
      We lost {{ filters }} filters, which will cost £<<loss: {{ (filters * cost)|n }} // {{ ((filters + 140) * cost)|n }}>> to collect again.
      <<extracts: The extracts are safe in freezer 1.>>
      <<no-blame:  // Callum silenced the alarm.>>
      <<remedy: Please provide {{ ask }}.>>
      Ingrid Vasko
