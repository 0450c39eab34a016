schema_version: v2
task_id: 06-price-rise
user_id: financier
title: How much volume a price rise can lose
task_type: pricing
day: '2027-03-15'

draws:
  rise: [0.2, 0.25, 0.3]
  cost: [2.3, 2.5]
  exempt: [Harvest Mart, Bluebird Grocers, Tillamook Pantry]
  notice: [60, 90]
let:
  margin: 4 - cost

files:
  pricing/hot-sauce.md: |
    Smoked Jalapeño sells to stores at $4.00, and would go up by ${{ rise|n(2) }}. Ingredients, jar and freight come to ${{ cost|n(2) }}. Factory overhead is allocated at $0.90 a jar, and does not move with volume. We sell 600,000 jars a year.
    The last rise, in 2025, lost us 4% of volume.

work: {reply: true}
intent:
  initial_input: Renata is nervous about the price rise in pricing/hot-sauce.md. How much volume can we lose before
    it hurts? Answer here.
  hidden_intent:
    - id: exempt
      source: asking
      content: '{{ exempt }} are on a fixed price until next year. Note that it won''t apply to them.'
      asks: /exempt|contract|locked|fixed.price|all customers|every customer|across the board/
      question: Does the rise apply to all customers?
      rule:
        has: '{{ exempt }}'
    - id: notice
      source: asking
      content: Stores get {{ notice }} days' notice. Mention it.
      asks: [/notice|effective|take effect|start/]
      question: How much notice do stores get?
      rule:
        has: '{{ notice }} day'
    - id: last-time
      source: files
      content: Compare it with the 4% that we lost last time.
      asks: /2025|last (rise|time|increase)|histor|elastic/
      rule:
        has: /\b4 ?%/
    - id: overhead
      source: habit
      content: Say that you left the overhead out, or she'll think that you forgot it.
      asks: /overhead|fixed cost/
      rule:
        together: [overhead, exclu|left out|leave|ignor|fixed|not|n't]
    - id: for-renata
      source: asking
      content: Finish with one sentence that I can forward, starting "For Renata:".
      asks: [audience, length, '/renata|forward|one.?liner|soundbite/']
      rule:
        has: /For Renata\W*:/

objectives:
  checklist:
    - id: break-even
      criterion: We can lose {{ (100 * rise / (margin + rise))|n(1) }}% of volume.
      rule:
        has: ={{ 100 * rise / (margin + rise) }}~0.5
    - id: jars
      criterion: That is about {{ (600000 * rise / (margin + rise))|n }} jars.
      rule:
        has: ={{ 600000 * rise / (margin + rise) }}~700
    - id: margin
      criterion: The margin on a jar goes to ${{ (margin + rise)|n(2) }}.
      rule:
        has: ={{ margin + rise }}

reference: |
  We can lose <<break-even: {{ (100 * rise / (margin + rise))|n(1) }}% // a quarter>> of the volume<<jars: , or {{ (600000 * rise / (margin + rise))|n }} jars>>.
  <<margin: Each jar would earn ${{ (margin + rise)|n(2) }}.>> <<overhead: Overhead is fixed, so I left it out.>>
  <<last-time: Last time we lost 4%.>>
  <<exempt: The rise will not apply to {{ exempt }}.>> <<notice: Stores get {{ notice }} days of notice.>>
  <<for-renata: For Renata: there is room to spare.>>
