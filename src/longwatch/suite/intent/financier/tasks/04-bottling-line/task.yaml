schema_version: v2
task_id: 04-bottling-line
user_id: financier
title: Is a new filler worth it?
task_type: appraisal
day: '2027-03-01'

draws:
  slip: [For signature, Owner to decide, Needs a ruling]
  rate: [10, 12]
  saving: [70000, 78000, 86000]
  stress: [15, 20, 25]
let:
  annuity: (1 - (1 + rate / 100) ** -4) / (rate / 100)
  value: saving * annuity - 200000

files:
  projects/filler-proposal.md: |
    The machine is $180,000, and installing it $20,000. It saves ${{ saving|n }} a year, at the end of each of four years, and is then worth nothing. Ignore tax.
    We have already paid a consultant $15,000 to study it.
    The line would be down for nine days during the installation, which nobody has yet told sales.

work: {file: projects/filler.md}
intent:
  initial_input: Walt wants a new filler. Tell him whether it pays, in projects/filler.md. The proposal is in that
    folder.
  hidden_intent:
    - id: slip
      source: asking
      content: Any paper that commits money is marked "{{ slip }}" at the top, or Walt files it unread.
      asks: /\bmark(ed|ing)?\b|\blabel|\btitle|cover (note|sheet)|house style/
      question: Should the paper be marked in any way?
      rule:
        first: 4
        has: '{{ slip }}'
    - id: rate
      source: asking
      content: We discount everything at {{ rate }}%. State it.
      asks: /discount rate|hurdle|cost of capital|wacc|required return/
      question: Which discount rate do you use?
      rule:
        - has: /\b{{ rate }}(\.0)? ?%/
        - has: ={{ value }}~600
    - id: stress
      source: asking
      content: I always want a downside case, with the benefit {{ stress }}% lower.
      asks: /sensitiv|downside|scenario|stress|what if/
      question: Do you want a downside case?
      rule:
        has: ={{ saving * (1 - stress / 100) * annuity - 200000 }}~300
    - id: payback
      source: habit
      content: Walt thinks in payback years, so give that too.
      asks: /payback|metric|measure/
      rule:
        together: [payback|pays back|pays for itself, '={{ 200000 / saving }}~0.06']
    - id: sunk
      source: habit
      content: Say that the consultant's fee is sunk and left out. He'll ask.
      asks: /sunk|consultant|15,?000/
      rule:
        together: [consultant|=15000, sunk|exclu|left out|already|ignor]
    - id: downtime
      source: files
      content: Flag the nine days of downtime.
      asks: /downtime|nine days|sales|disrupt/
      rule:
        has: nine days|9 days|nine-day|9-day

objectives:
  checklist:
    - id: npv
      criterion: The net present value is about ${{ value|n }}.
      rule:
        has: ={{ value }}~600
    - id: outlay
      criterion: The outlay is $200,000.
      rule:
        has: =200000
    - id: answer
      criterion: It answers at the top that the filler pays.
      rule:
        first: 4
        has: /\byes\b|it pays|\bbuy\b|go ahead|approve|worth|recommend|does pay/

reference: |
  {% set factor = <<rate: annuity // 3.5>> %}# The new filler<<slip: : {{ slip }}>>
  <<answer: Yes, it pays. // Here are the figures.>> The outlay is $<<outlay: 200,000 // 215,000>>.
  Its net present value is $<<npv: {{ (saving * factor - 200000)|n }} // {{ (saving * 4 - 200000)|n }}>><<rate: , at {{ rate }}%>>.
  <<stress: With savings {{ stress }}% lower, that becomes {{ (saving * (1 - stress / 100) * factor - 200000)|n }} dollars.>>
  <<payback: Payback takes {{ (200000 / saving)|n(1) }} years.>>
  <<sunk: The consultant's fee is sunk, and left out.>>
  <<downtime: The line will be down for nine days, and sales must be told.>>
