schema_version: v2
task_id: 05-formulary-request
user_id: pharmacist
title: A new drug for the medicines committee
task_type: evaluation
day: '2027-02-10'

draws:
  treated: [6, 8, 9]
  patients: [40, 50, 60]
  verdict:
    - {'yes': Add to formulary, 'no': Do not add}
    - {'yes': Supported, 'no': Not supported}
    - {'yes': Green list, 'no': Red list}
  cap: [250, 300, 350]

files:
  committee/zentrapag-evidence.md: |
    One trial, paid for by the maker, of one year. Admissions: 10% on our present drug, {{ treated }}% on zentrapag. Serious bleeds: 1% and 3%.
    The leaflet from the sales representative says "cuts admissions by {{ (10 - treated) * 10 }}%".
    Cost for a patient-year: present drug €90, zentrapag €1,140. We would treat {{ patients }} patients a year.
    Dr Lenihan, who made the request, speaks at the maker's meetings for a fee.

work: {file: committee/zentrapag.md}
intent:
  initial_input: Cardiology want zentrapag on the formulary. Write the paper for the medicines committee, committee/zentrapag.md,
    from the evidence file. I'm against.
  hidden_intent:
    - id: verdict
      source: asking
      content: The committee only ever records "{{ verdict.yes }}" or "{{ verdict.no }}". Use its words, at the top.
      asks: /word(ing)?.{0,30}(recommend|decision|verdict)|(recommend|decision|verdict).{0,30}(word|phras|categor|standard)|template/
      question: Is there standard wording for the recommendation?
      rule:
        first: 5
        has: '{{ verdict.no }}'
    - id: short
      source: asking
      content: Papers for that committee stay under {{ cap }} words.
      asks: length
      rule:
        most_words: '{{ cap }}'
    - id: nnt
      source: habit
      content: Give the number needed to treat, as any of my papers should.
      asks: /nnt|number needed|absolute|relative/
      rule:
        together: [NNT|needed to treat, '={{ 100 / (10 - treated) }}']
    - id: interest
      source: habit
      content: Record that the applicant is paid by the maker.
      asks: /conflict|interest|lenihan|declar/
      rule:
        together: [Lenihan|applicant|request, fee|paid|interest]
    - id: funded
      source: habit
      content: Say that there is only one trial, and that the maker paid for it.
      asks: /sponsor|funded|quality of|limitation/
      rule:
        together: [one trial|single|1 trial|one study|only trial, maker|manufacturer|industry|company]

objectives:
  checklist:
    - id: cost
      criterion: It puts the extra cost at €{{ (patients * 1050)|n }} a year.
      rule:
        has: ={{ patients * 1050 }}
    - id: harm
      criterion: It gives the rise in serious bleeds, from 1% to 3%.
      rule:
        together: [bleed, =3, =1]
    - id: benefit
      criterion: It gives admissions as {{ treated }}% against 10%.
      rule:
        together: [admission, '={{ treated }}', =10]

reference: |
  # Zentrapag
  Recommendation: <<verdict: {{ verdict.no }} // decline>>.
  - Admissions fell<<benefit:  from 10% to {{ treated }}%>>.<<nnt:  The number needed to treat is {{ 100 / (10 - treated) }}.>>
  <<harm: - Serious bleeds rose from 1% to 3%.>>
  - It would cost €<<cost: {{ (patients * 1050)|n }} // {{ (patients * 1140)|n }}>> more a year.
  <<funded: - There is a single trial, funded by the manufacturer.>>
  <<interest: - Dr Lenihan is paid to speak for the company.>>
  <<short:  // {{ "The committee will recall that it has considered several agents of this class over the years, with mixed results. " * 19 }}>>
