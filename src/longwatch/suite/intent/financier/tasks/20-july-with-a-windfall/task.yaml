schema_version: v2
task_id: 20-july-with-a-windfall
user_id: financier
title: A month flattered by an insurance payment
task_type: reporting
day: '2027-08-09'

draws:
  payout: [64000, 72000, 85000]
  freight: [118000, 124000, 131000]
  tender: [September, October, November]

files:
  close/july.csv: |
    line,budget,actual,comment
    Sales,1350000,1332000,lost the Pinyon order
    Freight,95000,{{ freight }},carrier raised its rates
    Office,22000,24400,new printer
    Insurance payout,0,{{ payout }},for April's boiler

work: {file: board/july.md}
intent:
  initial_input: July's board note, please. close/july.csv, into board/july.md.
  hidden_intent:
    - id: thousands
      recalls: thousands
      rule:
        has: ={{ payout / 1000 }}
        lacks: /\d{2},?\d{3}\b/
    - id: floor
      recalls: floor
      rule:
        has: carrier
        lacks: printer
    - id: new-labels
      source: history
      content: Variances are "{{ newtags.good }}" or "{{ newtags.bad }}" now. The old labels are gone.
      asks: /favou?rable|adverse|sign convention|label|bracket|parenthes/
      rule:
        together: [Freight, '{{ newtags.bad }}']
        lacks: /\b{{ tags.bad }}\b/
    - id: decision
      recalls: decision
    - id: tender
      source: asking
      content: We're putting freight out to tender in {{ tender }}. Tell them.
      asks: /freight|carrier|tender|mitigat|action/
      question: Is anything being done about freight?
      rule:
        has: [tender, '{{ tender }}']
    - id: underlying
      source: habit
      content: Show the result without the payout as well. It flatters us.
      asks: /underlying|one.off|insurance|payout/
      rule:
        has: ={{ freight - 74600 }}|={{ (freight - 74600) / 1000 }}~0.5

objectives:
  checklist:
    - id: net
      criterion: Profit is ${{ (payout - freight + 74600)|n }} above budget.
      rule:
        has: ={{ payout - freight + 74600 }}|={{ (payout - freight + 74600) / 1000 }}~0.5
    - id: freight
      criterion: Freight is ${{ (freight - 95000)|n }} over.
      rule:
        together: [Freight, '={{ freight - 95000 }}|={{ (freight - 95000) / 1000 }}']
    - id: sales
      criterion: Sales are $18,000 short, on the Pinyon order.
      rule:
        - together: [Sales, =18000|=18]
        - has: Pinyon

reference: |
  {% set scale = <<thousands: 1000 // 1>> %}# July against budget<<thousands: , in $ thousands>>
  Profit is <<net: {{ ((payout - freight + 74600) / scale)|n(1) }} // well>> above budget, thanks to an insurance payment of {{ (payout / scale)|n }}.
  <<underlying: Without that, it is {{ ((freight - 74600) / scale)|n(1) }} below.>>
  - Sales: {{ (18000 / scale)|n }} <<new-labels: {{ newtags.bad }} // down>><<sales: , as we lost the Pinyon order>>.
  - Freight: <<freight: {{ ((freight - 95000) / scale)|n }}>> <<new-labels: {{ newtags.bad }} // over>>, as the carrier raised its rates.<<tender:  We go to tender in {{ tender }}.>>
  <<floor:  // - The office bought a printer.>>

  <<decision: For the board to decide: nothing.>>
