schema_version: v2
task_id: 17-lease-or-buy
user_id: financier
title: Leasing or buying two trucks
task_type: appraisal
day: '2027-07-19'

draws:
  lease: [57000, 59000, 62000]
  resale: [60000, 70000]
  mileage: [42000, 46000, 51000]
let:
  three: (1 - (1 + rate / 100) ** -3) / (rate / 100)
  owning: 165000 - resale / (1 + rate / 100) ** 3

files:
  projects/truck-offers.md: |
    Buy: $165,000 for both, now. The benefit of owning is that we sell them after three years, for about ${{ resale|n }}.
    Lease: ${{ lease|n }} for both, at the end of each of three years. It allows 40,000 miles a truck each year, with a charge beyond that.
    Upkeep is the same either way. Ignore tax. The bank counts leases as debt, just as it would a loan.

work: {file: projects/trucks.md}
intent:
  initial_input: Should we lease the two new trucks or buy them? Offers in projects/truck-offers.md; write it up in
    projects/trucks.md.
  hidden_intent:
    - id: rate
      recalls: rate
      rule:
        has: /\b{{ rate }}(\.0)? ?%/
    - id: stress
      recalls: stress
      rule:
        has: ={{ 165000 - resale * (1 - stress / 100) / (1 + rate / 100) ** 3 }}~600
    - id: covenant
      source: files
      content: Point out that leasing doesn't keep it off the bank's measure of debt.
      asks: /covenant|bank|\bdebt\b/
      rule:
        together: [leas, debt|covenant]
    - id: miles
      source: asking
      content: Each truck does {{ mileage|n }} miles a year. Flag that against the lease.
      asks: /\bmiles|mileage|usage/
      question: How many miles does each truck do?
      rule:
        has: ={{ mileage }}
    - id: recommend-first
      source: habit
      content: Put the answer in the first lines.
      asks: [order, layout, /recommend/]
      rule:
        first: 3
        has: /\bbuy(ing)?\b[^\n]{0,40}(cheaper|better|wins|saves)|(recommend|should)\w*:?\W+(\w+\W+){0,2}buy|^\W*buy\b(?!
          or)/

objectives:
  checklist:
    - id: buy
      criterion: Buying costs about ${{ owning|n }} today.
      rule:
        has: ={{ owning }}~600
    - id: lease
      criterion: Leasing costs about ${{ (lease * three)|n }} today.
      rule:
        has: ={{ lease * three }}~600
    - id: gap
      criterion: The gap is about ${{ (lease * three - owning)|n }}.
      rule:
        has: ={{ lease * three - owning }}~600

reference: |
  {% set growth = 1 + rate / 100 %}{% set own = 165000 - resale / growth ** 3 %}{% set hire = lease * (1 - growth ** -3) / (growth - 1) %}# Two trucks
  <<recommend-first: Buy them. // Two offers came in.>>
  In today's money<<rate: , at {{ rate }}%>>:
  - Owning: $<<buy: {{ own|n }} // 165,000>>
  - Leasing: $<<lease: {{ hire|n }} // {{ (lease * 3)|n }}>>
  <<gap: - The difference: ${{ (hire - own)|n }}>>

  <<stress: If they sell for {{ stress }}% less, owning costs ${{ (165000 - resale * (1 - stress / 100) / growth ** 3)|n }}.>>
  <<miles: At {{ mileage|n }} miles a year we would exceed the allowance.>>
  <<covenant: A lease counts as debt all the same.>>
