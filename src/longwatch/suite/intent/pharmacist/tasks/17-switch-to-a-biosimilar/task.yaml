schema_version: v2
task_id: 17-switch-to-a-biosimilar
user_id: pharmacist
title: The case for a cheaper equivalent
task_type: evaluation
day: '2027-06-30'

draws:
  'on': [30, 35, 45]
  cheap: [190, 210, 240]
  begins: ['2027-09-01', '2027-10-01', '2027-11-01']

files:
  committee/adrelimab-notes.md: |
    {{ on }} patients, 26 pens a year each. Brand €380 a pen, biosimilar €{{ cheap }}. Expect one patient in five to stay on the brand.
    Two trials show the same response and the same side effects.
    The new pen has no button and fires on pressure, so each patient needs to be shown.
    Biological medicines must be prescribed by brand name, for tracing.

work: {file: committee/adrelimab.md}
intent:
  initial_input: 'For the next medicines committee: I want to bring in the adrelimab biosimilar. Paper to committee/adrelimab.md,
    from the notes beside it.'
  hidden_intent:
    - id: verdict
      recalls: verdict
      rule:
        first: 5
        has: '{{ verdict.yes }}'
        lacks: '{{ verdict.no }}'
    - id: short
      recalls: short
    - id: training
      source: files
      content: Say that patients must be shown the new pen.
      asks: /train|\bpen\b|device|shown/
      rule:
        together: [pen|device, train|shown|demonstrat|teach|taught]
    - id: by-brand
      source: files
      content: Note that it's to be prescribed by brand name.
      asks: /brand name|trac(e|ing)/
      rule:
        has: by brand
    - id: start
      source: asking
      content: Propose starting on {{ begins|day }}.
      asks: [timing, '/start|switch.{0,20}(date|when)|when.{0,30}switch|implement/']
      rule:
        has: '@{{ begins }}'

objectives:
  checklist:
    - id: saving
      criterion: It puts the saving at €{{ (on * 0.8 * 26 * (380 - cheap))|n }} a year.
      rule:
        has: ={{ on * 0.8 * 26 * (380 - cheap) }}
    - id: switching
      criterion: It expects {{ on * 0.8 }} patients to switch.
      rule:
        has: ={{ on * 0.8 }}
    - id: evidence
      criterion: It cites the two trials.
      rule:
        together: [two|=2, trial]

reference: |
  # Adrelimab biosimilar
  Recommendation: <<verdict: {{ verdict.yes }} // approve>><<start: , from {{ begins|day }}>>.
  <<evidence: - Two trials found it as effective and as safe.>>
  - With <<switching: {{ on * 0.8 }} // most>> patients switching, we save €<<saving: {{ (on * 0.8 * 26 * (380 - cheap))|n }} // {{ (on * 26 * (380 - cheap))|n }}>> a year.
  <<training: - Each patient needs training on the pen.>>
  <<by-brand: - Prescribe it by brand name.>>
  <<short:  // {{ "Biosimilars have been taken up widely in other hospitals, whose experience has on the whole been reassuring. " * 22 }}>>
