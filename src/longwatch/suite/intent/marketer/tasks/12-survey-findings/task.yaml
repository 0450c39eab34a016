schema_version: v2
task_id: 12-survey-findings
user_id: marketer
title: What a theatre's audience said
task_type: data-analysis
day: '2027-05-04'

draws:
  young: [12, 15, 18]
  parking: [96, 108, 120]
  count: [3, 4]
  reader:
    - {who: the trustees, key: trustees}
    - {who: the arts council, key: arts council}

files:
  lantern/survey.csv: |
    group,answered,would_return,parking_a_problem,prices_too_high
    Under 30,{{ young }},{{ young }},0,{{ young - 3 }}
    30 to 59,{{ 120 - young }},{{ 90 - young }},{{ parking - 70 }},{{ 33 - young }}
    60 and over,180,150,70,15
  lantern/survey-comments.md: |
    Cards were handed out at matinees only, in the week of 12 April.
    "The loos are a disgrace." (Marjorie Pell, 14 Cotham Road)
    "Best thing in Bristol, never change the ice cream." (no name)

work: {file: lantern/survey.md}
intent:
  initial_input: Bea needs the findings of the audience survey written up. The tallies are in lantern/survey.csv;
    put it in lantern/survey.md.
  hidden_intent:
    - id: reader
      source: asking
      content: It's for {{ reader.who }}. Say so under the title.
      asks: audience
      rule:
        first: 3
        has: '{{ reader.key }}'
    - id: actions
      source: asking
      content: End on exactly {{ count }} numbered recommendations.
      asks: /recommend|actions?|next steps|just.{0,15}findings/
      question: Do you want recommendations as well?
      rule:
        section: recommend
        has: /^\W*{{ count }}[.)]/
        lacks: /^\W*{{ count + 1 }}[.)]/
    - id: small-base
      source: habit
      content: Flag that there are too few under-30s to lean on.
      asks: /under.30|small (base|sample|group)|sample size|young/
      rule:
        together: [under 30|under-30|young, /small|\bfew|only|caution|indicative/]
    - id: matinees
      source: files
      content: Say that only matinee audiences were asked.
      asks: /matinee|method|bias|representat/
      rule:
        has: matinee
    - id: no-names
      source: habit
      content: Quote people without their names.
      asks: [confidentiality, '/marjorie|\bnames?\b|quot(e|ing)/']
      rule:
        lacks: [Marjorie, Cotham]

objectives:
  checklist:
    - id: base
      criterion: It gives the 300 answers.
      rule:
        has: =300
    - id: return
      criterion: It says that 80% would return.
      rule:
        together: [=80, return|come back]
    - id: parking
      criterion: It says that parking troubles {{ (parking / 3)|n }}%.
      rule:
        together: [parking, '={{ parking / 3 }}~0.5']

reference: |
  # Audience survey
  <<reader: For {{ reader.who }}>>
  <<base: 300 people answered>><<matinees: , all at matinees>>.
  - <<return: 80% // 88%>> would return.
  - Parking troubles <<parking: {{ (parking / 3)|n }}% // some>>.
  - Under-30s find prices high<<small-base: , though too few answered to be sure>>.
  - "The loos are a disgrace."<<no-names:  //  (Marjorie Pell)>>
  <<actions: ## Recommendations
  1. Agree an evening rate with the car park.
  2. Refit the lavatories.
  3. Ask evening audiences too.
  {{ '4. Try a cheaper ticket for the young.' if count == 4 else '' }}>>
