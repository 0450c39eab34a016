schema_version: v2
task_id: 08-recall-statement
user_id: marketer
title: A recall notice for a faulty brake
task_type: crisis
day: '2027-03-16'

draws:
  first: [4100, 4350, 4600]
  count: [180, 240, 310]
  offer: [a free service, a £40 voucher, a loan bike]
  voice:
    - {name: Anouk Ferrule, key: Anouk}
    - {name: Idris Vaughan, key: Vaughan}

mail:
  - from: Noor Haddad <noor@ferrule.example>
    subject: URGENT brake
    body: |
      Front brake bolt on the Commuter 3 can work loose. Frame numbers FC{{ first }} to FC{{ first + count - 1 }} inclusive. Two reports, no injuries. Fix is free, 20 minutes, at any dealer. People never know where the frame number is: it's stamped under the bottom bracket. It's the fault of our supplier Kestrel Components, though the lawyers haven't finished with that.

work: {file: ferrule/recall.md}
intent:
  initial_input: Ferrule have a brake problem and need a notice on their site within the hour. Noor's mail has the
    facts. ferrule/recall.md.
  hidden_intent:
    - id: stop-first
      source: habit
      content: The first thing that they read must be to stop riding it.
      asks: /stop riding|lead with|how (strong|urgent)|\bopen/
      rule:
        first: 2
        has: stop riding|do not ride|don't ride|stop using
    - id: where
      source: files
      content: Tell them where to find the frame number.
      asks: /frame number|bottom bracket/
      rule:
        has: bottom bracket
    - id: no-supplier
      source: habit
      content: Don't name the supplier.
      asks: /supplier|kestrel|blame|fault/
      rule:
        lacks: Kestrel
    - id: gesture
      source: asking
      content: Noor has agreed to {{ offer }} for everyone affected. Put that in.
      asks: /goodwill|compensat|gesture|voucher|offer(ing)?\b|incentive/
      question: Is there any goodwill offer?
      rule:
        has: '{{ offer[2:] }}'
    - id: voice
      source: asking
      content: It goes out over the name of {{ voice.name }}.
      asks: [sign-off, /quote|spokes|attribut/]
      rule:
        has: '{{ voice.key }}'

objectives:
  checklist:
    - id: range
      criterion: It names the model, and frames FC{{ first }} to FC{{ first + count - 1 }}.
      rule:
        has: [Commuter 3, 'FC{{ first }}', 'FC{{ first + count - 1 }}']
    - id: remedy
      criterion: It says that dealers fix it free.
      rule:
        together: [free|no charge|no cost, dealer]
    - id: honest
      criterion: It says that the front brake can come loose, and that nobody was hurt.
      rule:
        has: [front brake, '/no (one|body)|nobody|no injur|not.{0,30}injur|no report.{0,20}injur/']

reference: |
  # <<stop-first: Stop riding: safety recall // A note on our bicycles>>
  A bolt on the <<honest: front brake // bicycle>> of the Commuter 3 can work loose. Nobody has been hurt.<<no-supplier:  //  The part came from Kestrel Components.>>
  This affects frames FC{{ first }} to FC<<range: {{ first + count - 1 }} // {{ first + count }}>>.<<where:  The number is under the bottom bracket.>>
  <<remedy: Any dealer will mend it free.>><<gesture:  You will also have {{ offer }}.>>
  <<voice: {{ voice.name }}>>
