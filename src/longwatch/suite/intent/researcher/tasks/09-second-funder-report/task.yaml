schema_version: v2
task_id: 09-second-funder-report
user_id: researcher
title: The second report, to a new grants officer
task_type: reporting
day: '2027-04-12'

draws:
  more: [15, 18, 21]
  spent: [31480, 33920, 36150]
  newclosing: [Risks next quarter, What could go wrong, Threats to the timetable]

files:
  grant/q2-notes.md: |
    Running total at the end of Q1: {{ done }} sites. This quarter: {{ more }} more, of the 60 for the year.
    Spend this quarter £{{ spent|n }}.
    Signal crayfish turned up 800 m below the native population at Mickle Force. If they pass the weir we lose it.
    Tomasz's paper was accepted.
mail:
  - from: Rafael Ostrowski <rafael@riversfund.example>
    subject: Your new grants officer
    body: |
      I have taken over from Helen. One small thing: the trustees now like to see progress as a percentage of the year's target, so please include that. I am no biologist, and will be grateful if you say why a finding matters.

work: {file: reports/fund-q2.md}
intent:
  initial_input: 'Second report to the Rivers Fund, please: reports/fund-q2.md, from grant/q2-notes.md. They have
    a new officer, and my old last section is to go. From now on these reports end with one headed "{{ newclosing
    }}".'
  hidden_intent:
    - id: reference
      recalls: reference
    - id: short
      recalls: short
    - id: percent
      source: files
      content: Rafael asked for progress as a percentage of the year's target. That goes for all reports now.
      asks: /percent|progress|rafael|new officer/
      rule:
        has: ['={{ (done + more) / 0.6 }}~0.55', '%|per cent|percent']
    - id: explain
      source: files
      content: 'He''s no biologist: say that signal crayfish are invasive, or carry plague.'
      asks: /biologist|signal|invasive|jargon|explain/
      rule:
        together: [signal, invasive|plague|non-native|introduced]
    - id: location
      source: habit
      content: Don't name the place where the natives are.
      asks: [confidentiality, /location|mickle|site name|name the site/]
      rule:
        lacks: Mickle Force

objectives:
  checklist:
    - id: running
      criterion: It gives {{ done + more }} sites so far.
      rule:
        has: ={{ done + more }}
    - id: risks
      criterion: Its section "{{ newclosing }}" has the threat from signal crayfish.
      rule:
        section: '{{ newclosing }}'
        has: signal|weir
    - id: spend
      criterion: It gives the quarter's spend, £{{ spent|n }}, and the accepted paper.
      rule:
        has: ['={{ spent }}', paper]

reference: |
  # Quarter 2 report<<reference: , {{ grant }}>>
  We have now surveyed <<running: {{ done + more }} // {{ more }}>> sites<<percent: , {{ ((done + more) / 0.6)|n }}% of the year's target>>.
  <<spend: We spent £{{ spent|n }}, and a paper was accepted.>>
  <<short:  // {{ "The spring survey followed the winter protocol in every respect, with the same filters, blanks and standards as before. " * 13 }}>>
  ## <<risks: {{ newclosing }} // Other news>>
  Signal crayfish<<explain: , an invasive species that carries plague,>> are 800 m below a native population<<location:  //  at Mickle Force>>.
