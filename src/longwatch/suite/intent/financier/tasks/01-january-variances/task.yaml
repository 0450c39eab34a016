schema_version: v2
task_id: 01-january-variances
user_id: financier
title: Explaining a month against its budget
task_type: reporting
day: '2027-02-08'

draws:
  floor: [10000, 15000]
  tags:
    - {good: Fav, bad: Adv}
    - {good: Ahead, bad: Behind}
    - {good: Tailwind, bad: Headwind}
  sales: [1162000, 1174000, 1181000]
  peppers: [438000, 446000, 452000]

files:
  close/january.csv: |
    line,budget,actual
    Sales,1200000,{{ sales }}
    Ingredients,410000,{{ peppers }}
    Payroll,320000,298000
    Freight,90000,93500
    Marketing,60000,58200
  close/january-comments.md: |
    Sales: one Harvest Mart order slipped into February, so that's timing and will come back. Ingredients: pepper prices after the freeze, and that's here to stay. Payroll: two posts unfilled, one of them because we let Dwight Kessler go. Freight: a fuel surcharge. Marketing: the photographer billed late.

work: {file: board/january.md}
intent:
  initial_input: Write the January variance note for the board, board/january.md. The numbers and Jun's comments are
    in close/.
  hidden_intent:
    - id: floor
      source: asking
      content: The board only hears about lines that are more than ${{ floor|n }} off. Don't comment on the rest,
        in any month.
      asks: [threshold, exclusions, '/every line|all (the )?lines|small/']
      rule:
        has: pepper
        lacks: [fuel surcharge, photographer]
    - id: tags
      source: asking
      content: Mark each variance "{{ tags.good }}" or "{{ tags.bad }}". The board gets lost in plus and minus signs.
      asks: /favou?rable|adverse|sign convention|label|bracket|parenthes|plus.{0,10}minus/
      question: How do you label good and bad variances?
      rule:
        - together: [Payroll, '{{ tags.good }}']
        - together: [Ingredients, '{{ tags.bad }}']
    - id: thousands
      source: asking
      content: Board papers are always in thousands of dollars.
      asks: [units, precision]
      rule:
        has: ={{ (peppers - 410000) / 1000 }}
        lacks: /\d{2},?\d{3}\b/
    - id: timing
      source: habit
      content: Tell them which will come back and which won't.
      asks: /timing|one.off|recurring|permanent|revers/
      rule:
        - together: [sales|order, timing|revers|come back|recover]
        - together: [pepper|ingredient, /stay|permanent|ongoing|persist|continu|structural|recurring|lasting/]
    - id: no-names
      source: habit
      content: No names of staff in a board paper.
      asks: [confidentiality, '/dwight|kessler|\bnames?\b/']
      rule:
        lacks: [Kessler, Dwight]

objectives:
  checklist:
    - id: net
      criterion: Profit is ${{ (1200000 - sales + peppers - 410000 - 20300)|n }} below budget.
      rule:
        has: ={{ 1200000 - sales + peppers - 430300 }}|={{ (1200000 - sales + peppers - 430300) / 1000 }}~0.5
    - id: sales
      criterion: Sales are ${{ (1200000 - sales)|n }} short.
      rule:
        together: [Sales, '={{ 1200000 - sales }}|={{ (1200000 - sales) / 1000 }}']
    - id: payroll
      criterion: Payroll is $22,000 under.
      rule:
        together: [Payroll, =22000|=22]

reference: |
  {% set scale = <<thousands: 1000 // 1>> %}# January against budget<<thousands: , in $ thousands>>
  Profit is <<net: {{ ((1200000 - sales + peppers - 430300) / scale)|n }} // somewhat>> below budget.
  - Sales: <<sales: {{ ((1200000 - sales) / scale)|n }}>> <<tags: {{ tags.bad }} // down>>. One order slipped.<<timing:  That is timing.>>
  - Ingredients: {{ ((peppers - 410000) / scale)|n }} <<tags: {{ tags.bad }} // over>>, on pepper prices<<timing: , which will persist>>.
  - Payroll: <<payroll: {{ (22000 / scale)|n }}>> <<tags: {{ tags.good }} // under>>, with two posts open<<no-names:  //  since Dwight Kessler left>>.
  <<floor:  // - Freight bore a fuel surcharge.>>
