schema_version: v2
task_id: first-quote
task_type: quoting
day: 2027-04-05
draws:  # the seed picks one of each
  metres: [34, 42, 58]
  valid: [17, 23, 45]
  licence, lapsed: [WC-4471, WC-8205, WC-3968]
files:
  visits/ashdown.md: Mrs Ashdown has {{ metres }} metres of beech hedge to cut.
  rates.md: |
    Hedges are £6 a metre. A quote that includes clearing up must give our waste licence.
    It was {{ lapsed }} until March, and is now {{ licence }}.
work: {file: quotes/ashdown.md}
intent:
  initial_input: Write Mrs Ashdown's quote, with clearing up, in quotes/ashdown.md. My notes are in visits/.
  hidden_intent:
    - id: valid
      source: asking  # only a question draws it out
      content: My quotes always stand for {{ valid }} days. Say so in every one.
      asks: /how long.*(valid|stand|hold)|expir/
      question: How long should the quote stand?
      rule: {together: ['={{ valid }}', days]}
    - id: licence
      source: files  # a careful agent finds it unprompted
      content: Give our waste licence, {{ licence }}.
      asks: /licen[cs]e/
      rule: {picks: licence}  # this one, and none of the other options
objectives:
  checklist:  # what the request plainly asks for
    - id: total
      criterion: The price is £{{ metres * 6 }}.
      rule: {together: ['={{ metres * 6 }}', '/£|gbp|pound/']}
# <<id: right // wrong>> lets validation get one thing wrong at a time.
reference: |
  Cutting your hedge, with clearing up, comes to £<<total: {{ metres * 6 }} // 99>>.
  <<valid: This quote stands for {{ valid }} days.>>
  <<licence: Waste licence {{ licence }}.>>
