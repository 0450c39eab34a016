schema_version: v2
task_id: 14-review-a-proposal
user_id: researcher
title: Assessing a grant proposal
task_type: reviewing
day: '2027-05-17'

draws:
  days: [30, 36, 45]
  perday: [3, 4]
  score: [3, 4, 5]
  appl: [WS/27/114, WS/27/209, WS/27/286]

files:
  reviews/proposal.md: |
    Application {{ appl }}, Dr Anneke Roos: pearl mussels by eDNA at 200 sites, in {{ days }} field days. Budget £48,000.
    Assessors must declare any tie to the applicant, however slight.

    Me: novel assay, and well validated. But a team can do {{ perday }} sites a day at best. No licence mentioned for handling mussels - fatal if they haven't one. Gantt chart is unreadable. Anneke and I shared an office in 2016, nothing since.

work: {file: reviews/mussel-proposal.md}
intent:
  initial_input: The Wetland Society sent me a proposal to assess. My thoughts are under it in reviews/proposal.md.
    Write them up as reviews/mussel-proposal.md.
  hidden_intent:
    - id: parts
      recalls: parts
    - id: kind-start
      recalls: kind-start
    - id: score
      source: asking
      content: They mark out of 6. Give it {{ score }}.
      asks: /score|\brat(e|ing)\b|recommend|fund(ed|ing)? (it|or)|verdict|grade/
      question: What score do you give it?
      rule:
        has: /\b{{ score }} ?(\/|out of|of) ?6/
    - id: declare
      source: files
      content: Declare that she and I shared an office in 2016.
      asks: /conflict|declar|shared an office|\btie\b|anneke/
      rule:
        together: [office, '2016']
    - id: way-out
      source: habit
      content: Don't just say it can't be done. Tell her how many field days 200 sites would take.
      asks: /suggest|constructive|alternative|remed|\bfix\b/
      rule:
        has: ={{ (200 / perday)|ceil }}

objectives:
  checklist:
    - id: capacity
      criterion: It works out that {{ days * perday }} sites are the most that fit.
      rule:
        has: ={{ days * perday }}
    - id: licence
      criterion: It raises the licence ahead of the chart.
      rule:
        order: [licen, Gantt]
    - id: identified
      criterion: It names the application, {{ appl }}, at its head.
      rule:
        first: 4
        has: '{{ appl }}'

reference: |
  # Assessment<<identified:  of {{ appl }}>>
  <<kind-start: The strength of this work is a new and well validated assay.>>
  ## <<parts: {{ labels.big }} // Remarks>>
  - At {{ perday }} sites a day, the plan covers <<capacity: {{ days * perday }} // too few>> sites.<<way-out:  All 200 would take {{ (200 / perday)|ceil }} days.>>
  <<licence: - No licence for handling mussels is mentioned.>>
  <<parts: ## {{ labels.small }}>>
  - The Gantt chart is hard to read.

  <<score: Score: {{ score }} out of 6.>>
  <<declare: I shared an office with the applicant in 2016.>>
