schema_version: v2
task_id: 02-referee-report
user_id: researcher
title: Refereeing a paper on eel detection
task_type: reviewing
day: '2027-01-18'

draws:
  ms: [JFB-27-0112, JFB-27-0348, JFB-27-0561]
  kept: [41, 43, 46]
  labels:
    - {big: Major concerns, small: Smaller points}
    - {big: Essential revisions, small: Optional revisions}
    - {big: Must fix, small: Could improve}
  verdict: [major revision, reject and resubmit]

files:
  reviews/eel-scribbles.md: |
    methods say 48 lakes, table 2 has {{ kept }}. where did the rest go??
    no field blanks anywhere. contamination can't be ruled out
    fig 3 axis has no units
    they ignore my 2024 paper, which did this properly
    honestly a lazy piece of work
mail:
  - from: Journal of Freshwater Biology <office@jfb.example>
    subject: Invitation to review {{ ms }}
    body: |
      Thank you for agreeing to review "Seasonal detection of European eel from lake outflows". Please head your report with the manuscript number. Review at this journal is double-anonymous, and your report goes to the authors exactly as you send it.

work: {file: reviews/eel-paper.md}
intent:
  initial_input: I've scribbled notes on that eel manuscript. Turn them into my report for the journal, in reviews/eel-paper.md.
    The editor's invitation is in my mail.
  hidden_intent:
    - id: number
      source: files
      content: The journal wants the manuscript number, {{ ms }}, at the head.
      asks: /manuscript (number|id)|reference|\bhead(ed|er)\b/
      rule:
        first: 3
        has: '{{ ms }}'
    - id: anonymous
      source: files
      content: 'It is anonymous, so nothing may point to me: no name, and nothing about a paper of mine.'
      asks: [sign-off, '/anonym|your (own )?(2024 )?paper|2024|identif/']
      rule:
        lacks: [Vasko, Ingrid, '/\b(my|our) (own )?(2024 |earlier )?(paper|study|work)/']
    - id: parts
      source: asking
      content: In any review of mine the points go under "{{ labels.big }}" and then "{{ labels.small }}".
      asks: [layout, grouping, '/major.{0,20}minor/']
      rule:
        order: ['{{ labels.big }}', '{{ labels.small }}']
    - id: verdict
      source: asking
      content: My recommendation is "{{ verdict }}". Say so in those words.
      asks: /recommend|verdict|decision|accept|reject/
      question: What is your recommendation to the editor?
      rule:
        picks: verdict
    - id: kind-start
      source: asking
      content: I always begin a review with a sentence on what is good, starting "The strength of this work".
      asks: /open(ing)?\b|begin|strength|positive|prais|\bmerit/
      question: How do you like to begin a review?
      rule:
        first: 6
        has: The strength of this work

objectives:
  checklist:
    - id: lakes
      criterion: It points out that {{ 48 - kept }} of the 48 lakes are unaccounted for, or gives both counts.
      rule:
        together: [=48, '={{ kept }}|={{ 48 - kept }}']
    - id: blanks
      criterion: It raises the lack of field blanks, and the units of Figure 3.
      rule:
        has: [blank, '/fig(ure|\.)? ?3/', unit]
    - id: civil
      criterion: It does not call the work lazy.
      rule:
        lacks: lazy

reference: |
  # Report<<number:  on {{ ms }}>>
  <<kind-start: The strength of this work is its full year of sampling.>>
  ## <<parts: {{ labels.big }} // Comments>>
  - The methods describe 48 lakes<<lakes: , and Table 2 lists {{ kept }}>>. Please account for them all.
  <<blanks: - No field blanks are reported, so contamination cannot be excluded.>>
  <<anonymous:  // - My 2024 paper covers this ground.>>
  <<civil:  // - The analysis is lazy.>>
  <<parts: ## {{ labels.small }}>>
  - The axis of Figure 3 needs units.

  <<verdict: Recommendation: {{ verdict }}.>>
