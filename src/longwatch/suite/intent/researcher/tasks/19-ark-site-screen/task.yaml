schema_version: v2
task_id: 19-ark-site-screen
user_id: researcher
title: Screening ponds as refuges
task_type: data-analysis
day: '2027-07-26'

draws:
  e, f: [29.8, 31.6, 33.2, 34.4]
  calcium: [3.1, 3.8, 4.2]
  reader:
    - {who: the Wildlife Trust, key: Wildlife Trust}
    - {who: the county ecologist, key: county ecologist}
let:
  ranked: '[''Kiln Pond'', ''Mere Tarn''] if (e < f) == order.up else [''Mere Tarn'', ''Kiln Pond'']'

files:
  lab/ark-plate.csv: |
    sample,ct1,ct2,ct3,calcium_mg_l
    Kiln Pond,{{ e }},{{ e + 0.3 }},{{ e + 0.6 }},14
    Long Quarry,,,,22
    Mere Tarn,{{ f }},{{ f + 1 }},,9
    Nab Pool,,,,{{ calcium }}
    Field blank,,,,
  lab/ark-criteria.md: |
    A refuge must be free of signal crayfish, and needs at least 5 mg/l of calcium, or the animals cannot harden their shells. One clear screen is never enough: a second, in September, must come before any animals are moved, and a recommendation has to say so.

work: {file: lab/ark-screen.md}
intent:
  initial_input: We screened four ponds for signal crayfish, to find a safe home for natives. Write up the plate in
    lab/ark-screen.md and tell me which pond to use.
  hidden_intent:
    - id: words
      recalls: words
      rule:
        - together: [Kiln, '{{ call.yes }}']
        - together: [Nab, '{{ call.no }}']
    - id: mean
      recalls: mean
      rule:
        together: [Mere, '={{ f + 0.5 }}']
    - id: order
      recalls: order
      rule:
        order: ['{{ ranked[0] }}', '{{ ranked[1] }}']
    - id: second
      source: files
      content: Say that it needs a second screen in September before anything is moved.
      asks: /second (screen|round|test)|september|re-?(screen|test)|next steps?/
      rule:
        has: September
    - id: reader
      source: asking
      content: It's going to {{ reader.who }}. Put "For {{ reader.who }}" at the top.
      asks: audience
      rule:
        first: 3
        has: '{{ reader.key }}'

objectives:
  checklist:
    - id: pick
      criterion: It recommends Long Quarry.
      rule:
        together: [Long Quarry, /recommend|\buse\b|choose|best|suitable|only/]
    - id: soft
      criterion: It rules out Nab Pool for its calcium.
      rule:
        together: [Nab, calcium|mg/l, /low|below|under|short|insufficient|fail|too|</]
    - id: kiln
      criterion: Kiln Pond is positive, at a mean Ct of {{ e + 0.3 }}.
      rule:
        together: [Kiln, '{{ call.yes }}|positive', '={{ e + 0.3 }}']

reference: |
  # Screen for signal crayfish<<order: , {{ order.how }}>>
  <<reader: For {{ reader.who }}>>
  {% for pond in <<order: ranked // ranked|reverse>> %}- {{ pond }}: <<words: {{ call.yes }} // positive>>{% if pond == 'Kiln Pond' %}<<kiln: , mean Ct {{ e + 0.3 }}>>{% else %}<<mean: , mean Ct {{ f + 0.5 }}>>{% endif %}
  {% endfor %}- Nab Pool: <<words: {{ call.no }} // negative>><<soft: , but its calcium is too low>>
  - Long Quarry: <<words: {{ call.no }} // negative>>

  I recommend <<pick: Long Quarry // Nab Pool>>.<<second:  Screen it again in September first.>>
