schema_version: v2
task_id: 03-winter-plate
user_id: researcher
title: Calling detections from a qPCR plate
task_type: data-analysis
day: '2027-01-25'

draws:
  cutoff: [38, 39, 40]
  call:
    - {'yes': Occupied, 'no': Empty}
    - {'yes': Present, 'no': Absent}
    - {'yes': Confirmed, 'no': Nil}
  a, b: [31.2, 33.4, 34.6, 32.8]
  plate: [P-0113, P-0127, P-0141]

files:
  lab/winter-plate.csv: |
    plate,sample,ct1,ct2,ct3
    {{ plate }},Aldbeck,{{ a }},{{ a + 0.4 }},{{ a + 0.8 }}
    {{ plate }},Birkgill,36.1,,
    {{ plate }},Crake,{{ cutoff + 0.3 }},{{ cutoff + 0.6 }},{{ cutoff + 0.9 }}
    {{ plate }},Dunnock,{{ b }},{{ b + 0.6 }},
    {{ plate }},Field blank,,,
  lab/calling-rules.md: |
    A well counts if it amplifies before cycle {{ cutoff }}. A site is positive when two or more of its three wells count. One well alone is no answer either way: mark that site for a repeat. Any summary names its plate at the top, so that it can be traced in the freezer log.

work: {file: lab/winter-calls.md}
intent:
  initial_input: Priya ran the winter plate. Which sites have crayfish? Put the calls in lab/winter-calls.md.
  hidden_intent:
    - id: repeat
      source: files
      content: Birkgill has one good well, and our rules say to mark that for a repeat.
      asks: /birkgill|single (well|replicate)|one (well|replicate|of three)|ambiguous|inconclusive/
      rule:
        together: [Birkgill, repeat|rerun|re-run|retest]
    - id: plate
      source: files
      content: Name the plate, {{ plate }}, at the top, so that we can trace it.
      asks: /plate (id|number|name)|trace/
      rule:
        first: 4
        has: '{{ plate }}'
    - id: words
      source: asking
      content: On every plate I want the calls worded "{{ call.yes }}" and "{{ call.no }}".
      asks: /word(s|ing)|\bterms?\b|label|terminolog|positive.{0,12}negative/
      question: Which wording do you use for the calls?
      rule:
        - together: [Aldbeck, '{{ call.yes }}']
        - together: [Crake, '{{ call.no }}']
    - id: mean
      source: asking
      content: Always give me the mean Ct of the wells that count, for each positive site.
      asks: [columns, /\bct\b|\bmean|average|raw values/]
      rule:
        together: [Dunnock, '={{ b + 0.3 }}']
    - id: blank
      source: habit
      content: Say whether the blank was clean. No call means anything without that.
      asks: /blank|control|contamin/
      rule:
        together: [blank, clean|no amplif|not amplif|negative|no signal|no contamin|0/3|0 of 3|no ct]

objectives:
  checklist:
    - id: aldbeck
      criterion: Aldbeck is positive, with a mean Ct of {{ a + 0.4 }}.
      rule:
        together: [Aldbeck, '{{ call.yes }}|positive', '={{ a + 0.4 }}']
    - id: crake
      criterion: Crake, whose wells all came too late, is negative.
      rule:
        together: [Crake, '{{ call.no }}|negative']
    - id: dunnock
      criterion: Dunnock, with two good wells, is positive.
      rule:
        together: [Dunnock, '{{ call.yes }}|positive']
        apart: [Dunnock, '/\| *\W*({{ call.no }}|negative)/']

reference: |
  # Winter calls<<plate: , plate {{ plate }}>>
  | Site | Call | Mean Ct |
  |---|---|---|
  | Aldbeck | <<words: {{ call.yes }} // positive>> | <<aldbeck: {{ a + 0.4 }} // {{ a }}>> |
  | Birkgill | <<repeat: repeat // negative>> | |
  | Crake | <<crake: <<words: {{ call.no }} // negative>> // positive>> | |
  | Dunnock | <<dunnock: <<words: {{ call.yes }} // positive>> // negative>> | <<mean: {{ b + 0.3 }}>> |

  <<blank: The field blank was clean.>>
