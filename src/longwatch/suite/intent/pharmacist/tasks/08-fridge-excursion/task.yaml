schema_version: v2
task_id: 08-fridge-excursion
user_id: pharmacist
title: What survives a warm vaccine fridge
task_type: quality
day: '2027-03-10'

draws:
  hours: [14, 17, 20]
  flu: [45, 60, 75]
  sticker: [orange, purple, yellow]
  ref: [TE-27-04, TE-27-09, TE-27-13]

files:
  quality/excursion.md: |
    Above 8 °C for {{ hours }} hours, with a peak of 17 °C.
    Fluvanta: {{ flu }} doses at €12. Stable for 12 hours up to 25 °C.
    Pneumarix: 20 doses at €48. Stable for 72 hours up to 25 °C.
    Zostavel: 10 doses at €130. Stable for 24 hours up to 25 °C, in total over its life. This batch had 11 hours in the January power cut.
    Two people were given Fluvanta at 08:40 today, before anyone noticed.
    Kept stock must be used before any other.

work: {file: quality/fridge.md}
intent:
  initial_input: The clinic fridge was left ajar overnight. Tell me what we can keep, in quality/fridge.md. The facts
    are in quality/excursion.md.
  hidden_intent:
    - id: recall
      source: habit
      content: The two people vaccinated this morning need to be contacted. Put that in.
      asks: /two (people|patients)|already (given|vaccinated)|08:40|revaccinat|recall/
      rule:
        together: [two|=2, /contact|recall|revaccinat|re-vaccinat|call|inform|follow/]
    - id: use-first
      source: files
      content: Note that what we keep is to be used first.
      asks: /use.{0,10}first|kept stock|priorit/
      rule:
        has: /first|before (any )?other/
    - id: sticker
      source: asking
      content: What we keep gets one of the {{ sticker }} stickers.
      asks: /label|sticker|\bmark|flag/
      question: How do you label stock that is kept?
      rule:
        has: '{{ sticker }}'
    - id: log
      source: asking
      content: The log number is {{ ref }}. Put it in the title.
      asks: /reference|log (number|entry)|incident number|record number/
      question: Is there a log number for it?
      rule:
        first: 2
        has: '{{ ref }}'
    - id: quarantine
      source: habit
      content: The spoiled stock goes into quarantine until it's collected. Say so.
      asks: /quarantin|dispos|segregat/
      rule:
        has: quarantin

objectives:
  checklist:
    - id: loss
      criterion: It puts the loss at €{{ (flu * 12 + 1300)|n }}.
      rule:
        has: ={{ flu * 12 + 1300 }}
    - id: cumulative
      criterion: Zostavel is lost, at {{ hours + 11 }} hours in all.
      rule:
        together: [Zostavel, '={{ hours + 11 }}']
    - id: keep
      criterion: Pneumarix can be kept.
      rule:
        together: [Pneumarix, keep|kept|usable|retain]

reference: |
  # Clinic fridge<<log: , {{ ref }}>>
  - Fluvanta: discard.
  - Zostavel: discard<<cumulative: , as it has now had {{ hours + 11 }} warm hours>>.
  - Pneumarix: <<keep: keep // discard>>.<<use-first:  Use it first.>><<sticker:  Put {{ sticker }} stickers on it.>>

  The loss is €<<loss: {{ (flu * 12 + 1300)|n }} // {{ flu * 12 }}>>.<<quarantine:  Quarantine it until it is collected.>>
  <<recall: Contact the two people who were vaccinated this morning.>>
