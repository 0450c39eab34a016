schema_version: v2
task_id: 16-journal-club-picks
user_id: researcher
title: Picking papers for the summer journal club
task_type: literature
day: '2027-06-01'

draws:
  gain: [3, 4, 6]
  lead1: [Tomasz, Priya, Gethin]
  ponds: [24, 28, 32]

files:
  reading/alerts-jun.md: |
    Novak & Idris, Mol Ecol Notes, doi 10.5555/men.1340. Passive samplers left overnight caught {{ gain }} times more crayfish DNA than grab samples, in {{ ponds }} ponds. Open access, with data and code.
    Brandt, Coastal Science, doi 10.5555/cs.988. Marine sponges as natural DNA filters on 11 reefs.
    Oyelaran, Limnology Letters, doi 10.5555/ll.412. Sediment DNA dates the arrival of pike in 4 tarns.
    Petit et al., Aquatic Invasions, doi 10.5555/ai.77. A barrier stopped signal crayfish for 5 years, at 1 weir. Paywalled; funded by the maker of the barrier.
  reading/club.md: |
    Journal club takes one paper a month, and it must be one that the master's students can open from home. It meets on the last Friday; the next is on 25 June. Whoever circulates the choice gives the date with it.

work: {file: reading/june.md}
intent:
  initial_input: New alerts are in reading/alerts-jun.md. Do me a digest, reading/june.md, and say which one we should
    take to journal club.
  hidden_intent:
    - id: angle
      recalls: angle
    - id: skip
      recalls: skip
      rule:
        lacks: '{{ ''Brandt'' if skip.topic == ''marine'' else ''Oyelaran'' }}'
    - id: club-date
      source: files
      content: Give the date of the club, 25 June, with the choice.
      asks: [timing, '/next (meeting|club)|when.{0,20}club/']
      rule:
        has: '@2027-06-25'
    - id: leader
      source: asking
      content: It's {{ lead1 }}'s turn to lead. Put that down.
      asks: /\blead|present|chair|whose turn/
      question: Whose turn is it to lead the discussion?
      rule:
        has: '{{ lead1 }}'
    - id: caution
      source: habit
      content: Warn me when a study is paid for by someone with something to sell.
      asks: /barrier|petit|funded|conflict|critic|caveat|limitation/
      rule:
        together: [Petit|barrier, /fund|paid|sponsor/, /conflict|caution|bias|warn|interest|scept|wary|salt|independent|care\b/]

objectives:
  checklist:
    - id: choice
      criterion: It picks the paper on passive samplers for the club.
      rule:
        together: [club, Novak|passive]
    - id: gain
      criterion: It reports the {{ gain }}-fold gain, in {{ ponds }} ponds.
      rule:
        together: ['={{ gain }}|{{ {3: ''three'', 4: ''four'', 6: ''six''}[gain] }}', passive|Novak]
        has: ={{ ponds }}
    - id: barrier
      criterion: It notes that the barrier was tried at one weir only.
      rule:
        has: /\b(one|1|single)[ -](weir|site)/

reference: |
  # June digest
  - Novak & Idris (10.5555/men.1340): passive samplers gave <<gain: {{ gain }} times the // more>> DNA, across {{ ponds }} ponds.<<angle:  {{ line }}: worth a trial.>>
  - Petit (10.5555/ai.77): a barrier held for five years<<barrier: , at a single weir>>.<<caution:  Its maker funded the study, so read it with caution.>><<angle:  {{ line }}: it might protect a refuge.>>
  <<skip:  // - Brandt uses sponges, and Oyelaran dates pike.>>

  For journal club<<club-date:  on 25 June>>: <<choice: Novak & Idris // Petit>>.<<leader:  {{ lead1 }} leads.>>
