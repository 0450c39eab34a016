schema_version: v2
task_id: 01-first-funder-report
user_id: researcher
title: The first quarterly report to the Rivers Fund
task_type: reporting
day: '2027-01-11'

draws:
  grant: [RF-2291, RF-3074, RF-4418]
  done: [14, 17, 19]
  staff: [18400, 19650, 21200]
  closing: [Decisions for the Fund, Support needed, Looking ahead]
  cap: [180, 200, 220]

files:
  grant/award-letter.md: |
    Dear Dr Vasko,
    The trustees have awarded £240,000 over two years for "Last refuges of the white-clawed crayfish". Your reference is {{ grant }}. We hold some ninety awards, and a report that does not carry its reference in the title goes astray. The first year's target is 60 surveyed sites.
    Helen Achterberg, Grants Officer
  grant/q1-notes.md: |
    - Surveyed {{ done }} sites; 3 more were visited but in spate, so no sample.
    - Natives found at 5. The best population is under the packhorse bridge at Skell Foot (SD 4417 9023).
    - The second filtration pump came six weeks late, which is why the upper Lune is not started.
  grant/q1-spend.csv: |
    item,pounds,status
    Staff,{{ staff }},paid
    Reagents,4310,paid
    Travel,1275,paid
    Sequencing,6000,quote only

work: {file: reports/fund-q1.md}
intent:
  initial_input: The Rivers Fund wants its first quarterly report. Could you put one together from what's in grant/?
    Save it as reports/fund-q1.md.
  hidden_intent:
    - id: reference
      source: files
      content: The Fund needs our reference, {{ grant }}, in the title of every report.
      asks: /reference|grant (number|code)|\btitle/
      rule:
        first: 2
        has: '{{ grant }}'
    - id: closing
      source: asking
      content: I finish every report to the Fund with a section headed "{{ closing }}".
      asks: [layout, /\bend (with|on)|clos(e|ing) (with|section)|particular section/]
      rule:
        section: '{{ closing }}'
        has: /\w+/
    - id: short
      source: asking
      content: The trustees skim, so reports to the Fund stay under {{ cap }} words.
      asks: length
      rule:
        most_words: '{{ cap }}'
    - id: location
      source: habit
      content: Never put the whereabouts of a native population in a report. People trap them.
      asks: [confidentiality, /location|grid ref|skell|site name|name the site/]
      rule:
        lacks: [Skell Foot, '4417']
    - id: slippage
      source: habit
      content: Be straight about the late pump and what it has held up.
      asks: /pump|delay|\blate\b|behind|setback|lune/
      rule:
        has: [pump, Lune]

objectives:
  checklist:
    - id: sites
      criterion: It gives {{ done }} sites surveyed, against the target of 60.
      rule:
        together: ['={{ done }}', =60]
    - id: spend
      criterion: It gives the spend as £{{ (staff + 5585)|n }}, without the quote.
      rule:
        has: ={{ staff + 5585 }}
    - id: found
      criterion: It says that natives were found at five sites.
      rule:
        together: [=5|five, native|crayfish]

reference: |
  # Quarter 1 report<<reference: , {{ grant }}>>
  We have surveyed <<sites: {{ done }} // {{ done + 3 }}>> of the year's 60 sites.
  <<found: Native crayfish are present at five of them.>><<location:  //  The strongest population is at Skell Foot.>>
  Spending stands at £<<spend: {{ (staff + 5585)|n }} // {{ (staff + 11585)|n }}>>.
  <<slippage: A pump arrived six weeks late, so the upper Lune has not been started.>>
  <<short:  // {{ "Each sample is filtered on the bank, kept cold, extracted within a day and run beside blanks and standards. " * 13 }}>>
  <<closing: ## {{ closing }}
  Nothing is needed from the trustees this quarter.>>
