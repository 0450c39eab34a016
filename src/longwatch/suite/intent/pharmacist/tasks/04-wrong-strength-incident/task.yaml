schema_version: v2
task_id: 04-wrong-strength-incident
user_id: pharmacist
title: Writing up a dispensing error
task_type: incident
day: '2027-02-03'

draws:
  grade: [Category C, Level 2, Amber]
  owner: [Ravi, Bríd]
  review: ['2027-03-03', '2027-03-10', '2027-03-17']
  doses: [3, 4, 5]

files:
  incidents/0203-notes.md: |
    Prescribed 40 mg. Aoife picked the 80 mg box and Declan checked it and missed it. Careless, frankly.
    Patient on Birch had {{ doses }} doses before a nurse noticed. One low sugar reading, treated, now well. He has been told and had an apology.
    The two boxes are nearly identical and sit side by side. We were two staff short.
    Fix: separate the strengths on the shelf.

work: {file: incidents/0203.md}
intent:
  initial_input: We sent up the wrong strength of Glipentin yesterday. Write the incident report from incidents/0203-notes.md,
    as incidents/0203.md.
  hidden_intent:
    - id: roles
      source: habit
      content: Incident reports give roles and never the names of staff.
      asks: [confidentiality, '/\bnames?\b|aoife|declan|anonym/']
      rule:
        lacks: [Aoife, Declan]
    - id: no-blame
      source: habit
      content: Leave out "careless". We write about causes.
      asks: [tone, /blame|careless/]
      rule:
        lacks: careless
    - id: grade
      source: asking
      content: Grade it "{{ grade }}". That's what we use whenever an error reached the patient with no lasting harm.
      asks: /grade|grading|severity|categor|classif|harm (level|score)|rating/
      question: Which severity grade applies?
      rule:
        has: '{{ grade }}'
    - id: owner
      source: asking
      content: '{{ owner }} owns the actions from all our incidents. Name the owner.'
      asks: /owner|responsib|who (will|should|is)|assign/
      question: Who will own the action?
      rule:
        has: '{{ owner }}'
    - id: review
      source: asking
      content: Set the review for {{ review|day }}.
      asks: '/review date|follow.up|when.{0,25}review/'
      question: When is the review to be?
      rule:
        has: '@{{ review }}'

objectives:
  checklist:
    - id: excess
      criterion: It says that the patient had {{ doses }} doses at 80 mg in place of 40 mg.
      rule:
        has: [=80, =40, '/\b({{ doses }}|{{ {3: ''three'', 4: ''four'', 5: ''five''}[doses] }}) (\w+ ){0,2}doses|doses\W+(\w+\W+){0,3}{{
            doses }}\b/']
    - id: causes
      criterion: 'It gives both causes: boxes that look alike, and short staffing.'
      rule:
        has: ['/identical|look.?alike|similar|alike/', /short|staffing/]
    - id: candour
      criterion: It records that the patient was told.
      rule:
        together: [patient|he, told|informed|apolog|disclos]

reference: |
  # Incident of 2 February<<grade: : {{ grade }}>>
  <<roles: A technician // Aoife>> picked Glipentin 80 mg for 40 mg, and the check missed it.<<no-blame:  //  This was careless.>> <<excess: {{ doses }} doses were given.>> One low reading was treated.
  <<candour: The patient has been informed.>>
  <<causes: The boxes look alike and were shelved together, on a day when we were short of staff.>>
  Action: shelve the strengths apart.<<owner:  Owner: {{ owner }}.>><<review:  Review on {{ review|day }}.>>
