schema_version: v2
task_id: 10-antibiotic-audit
user_id: pharmacist
title: A ward-by-ward audit of antibiotic reviews
task_type: data-analysis
day: '2027-04-14'

draws:
  birch: [14, 16, 18]
  standard: [80, 85, 90]
  again: [July, September, October]

files:
  quality/audit.csv: |
    ward,consultant,courses,reviewed_by_72h,discharged_before_72h
    Alder,Dr Lenihan,44,38,4
    Birch,Dr Prendergast,35,{{ birch }},3
    Rowan,Dr Sobol,28,24,3
    Hazel,Dr Okoro,3,3,0
  quality/audit-method.md: |
    A course should be reviewed by 72 hours. Patients who went home before then are taken out of the count. For a ward with under ten courses we give the bare numbers and no percentage. The charts were pulled for March.

work: {file: quality/audit.md}
intent:
  initial_input: 'Write up the antibiotic audit for the ward managers: quality/audit.csv, into quality/audit.md.'
  hidden_intent:
    - id: standard
      source: asking
      content: The standard is {{ standard }}%. Show it.
      asks: [threshold, /standard|target|benchmark/]
      question: What is the target?
      rule:
        together: ['={{ standard }}', standard|target]
    - id: again
      source: asking
      content: We re-audit in {{ again }}.
      asks: ['/re-?audit|next audit|repeat|again/']
      question: When is the next audit?
      rule:
        has: '{{ again }}'
    - id: worst-first
      source: asking
      content: Put the worst ward first.
      asks: order
      rule:
        order: [Birch, Alder, Rowan]
    - id: small-ward
      source: files
      content: Hazel had too few for a percentage. Just give its numbers.
      asks: /hazel|small|few/
      rule:
        has: Hazel
        apart: [Hazel, '/100(\.0)? ?%/']
    - id: no-consultants
      source: habit
      content: It's about wards, so don't name the consultants.
      asks: [confidentiality, '/consultant|\bnames?\b/']
      rule:
        lacks: [Prendergast, Lenihan]

objectives:
  checklist:
    - id: birch
      criterion: Birch is at {{ (birch / 0.32)|n }}%.
      rule:
        together: [Birch, '={{ birch / 0.32 }}~0.55']
    - id: alder
      criterion: Alder is at 95%.
      rule:
        together: [Alder, =95]
    - id: overall
      criterion: The hospital is at {{ birch + 65 }}%.
      rule:
        has: /\b{{ birch + 65 }}(\.0)? ?%/

reference: |
  # Antibiotics reviewed by 72 hours, March
  Overall: <<overall: {{ birch + 65 }}% // {{ ((birch + 65) / 1.1)|n }}%>>.<<standard:  The standard is {{ standard }}%.>>
  <<worst-first:  // - Rowan: 96%
  >>- Birch<<no-consultants:  //  (Dr Prendergast)>>: <<birch: {{ (birch / 0.32)|n }}% // {{ (birch / 0.35)|n }}%>>
  - Alder: <<alder: 95% // 86%>>
  <<worst-first: - Rowan: 96%
  >>- Hazel: <<small-ward: 3 of 3 // 100%>>

  <<again: We audit again in {{ again }}.>>
