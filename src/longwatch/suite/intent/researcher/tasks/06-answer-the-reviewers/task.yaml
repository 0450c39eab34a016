schema_version: v2
task_id: 06-answer-the-reviewers
user_id: researcher
title: Answering the reviewers of her own paper
task_type: revising
day: '2027-02-15'

draws:
  was, now: [0.71, 0.78, 0.83, 0.66]
  at: [142, 167, 188]
  refusal: [the permit does not allow trapping, the traps were withdrawn after an otter drowned]
  word: [Response, Reply, Authors]

files:
  papers/reviews.md: |
    Editor (Dr Nakagawa): number your answers as the reviewers did, and give the line of each change in the revised text.
    1.1 The detection probability of {{ was }} ignores flow. Refit with discharge as a covariate.
    1.2 Validate the results by trapping at all sites.
    2.1 The raw data are not available.
    2.2 The authors seem not to understand occupancy models.
  papers/changes.md: |
    Refitted with discharge: p is now {{ now }}. Line {{ at }}.
    Not doing the trapping.
    Data deposited, doi 10.5555/data.771. Line 305.
    Added a paragraph on the model's assumptions, line 96. Reviewer 2 is an ass.

work: {file: papers/response.md}
intent:
  initial_input: Reviews are back on the detection paper, and I've made the changes. Write the response to reviewers,
    papers/response.md.
  hidden_intent:
    - id: numbered
      source: files
      content: The editor wants the answers numbered as the reviewers numbered them.
      asks: [layout, /number(ing|ed)|point.by.point/]
      rule:
        order: [/1\.1/, /1\.2/, /2\.1/, /2\.2/]
    - id: lines
      source: files
      content: Give the line of each change. The editor asked.
      asks: /line (number|ref)|\blines\b/
      rule:
        has: ['={{ at }}', =305, =96]
    - id: why-not
      source: asking
      content: On trapping, tell them that {{ refusal }}.
      asks: /trap|1\.2/
      question: What is the reason for not trapping?
      rule:
        has: '{{ ''permit'' if ''permit'' in refusal else ''otter'' }}'
    - id: marker
      source: asking
      content: Start each of our answers with "{{ word }}:", so that it stands apart from the comment.
      asks: [layout, /label|quot(e|ing)|distinguish/]
      question: How do you label your answers?
      rule:
        has: /({{ word }}\W*:[\s\S]*){4}/
    - id: thanks
      source: habit
      content: Open by thanking Dr Nakagawa and the reviewers.
      asks: [salutation, /thank|opening|cover/]
      rule:
        first: 5
        has: [Nakagawa, thank|grateful]

objectives:
  checklist:
    - id: refit
      criterion: It reports that the probability is now {{ now }}, where it was {{ was }}.
      rule:
        has: ['={{ now }}', discharge]
    - id: data
      criterion: It gives the DOI of the data.
      rule:
        together: [10.5555/data.771, data]
    - id: assumptions
      criterion: It answers the last comment civilly, by the new paragraph on assumptions.
      rule:
        has: assumption
        lacks: /\ban ass\b/

reference: |
  <<thanks: Dear Dr Nakagawa, we thank you and both reviewers. // To the journal>>

  <<numbered: 1.1 >>Flow. <<marker: {{ word }}: >>With discharge in the model, the probability is <<refit: {{ now }} // {{ was }}>><<lines:  (line {{ at }})>>.

  <<numbered: 1.2 >>Trapping. <<marker: {{ word }}: >>We have not done this<<why-not: , as {{ refusal }}>>.

  <<numbered: 2.1 >>Data. <<marker: {{ word }}: >>They are deposited<<data:  at 10.5555/data.771>><<lines:  (line 305)>>.

  <<numbered: 2.2 >>The model. <<marker: {{ word }}: >><<assumptions: A new paragraph sets out its assumptions // We disagree>><<lines:  (line 96)>>.
