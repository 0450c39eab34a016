schema_version: v2
task_id: 08-conference-costs
user_id: researcher
title: Costing a conference in Uppsala
task_type: budgeting
day: '2027-03-01'

draws:
  fare: [214, 238, 262]
  rate: [0.84, 0.86, 0.88]
  code: [TI-4410, TI-5126, TI-6032]
  nights: [3, 4]
let:
  total: fare + 380 * rate + nights * 120 * rate + nights * 35

files:
  admin/uppsala-prices.md: |
    Meeting: 8 to 10 June. Registration €380 until 15 March, then €460. Conference dinner €70.
    Return flight, Manchester to Stockholm: £{{ fare }} economy, £610 flexible.
    Hotel Fyris: €120 a night.
  admin/travel-policy.md: |
    Estimates are in pounds, at this month's rate of £{{ rate }} to the euro, and state the rate used. We pay economy fares. Subsistence is £35 for each night away. Social events are the traveller's own affair. An estimate without a line for the approver's signature is sent back.

work: {file: admin/uppsala.md}
intent:
  initial_input: Finance needs an estimate before I can book the Uppsala meeting. Work one out in admin/uppsala.md;
    the prices are in admin/.
  hidden_intent:
    - id: nights
      source: asking
      content: I'll stay {{ nights }} nights.
      asks: /nights?|arriv|how long.{0,20}stay|stay(ing)? on|travel dates|day before/
      question: How many nights will you stay?
      rule:
        together: [hotel|fyris|accommodation, '={{ nights * 120 * rate }}~0.6|={{ nights * 120 }}']
    - id: code
      source: asking
      content: Charge it to {{ code }}, and put that on the estimate.
      asks: [budget, /cost (code|cent)|which (grant|account|fund)|charge|paid from/]
      question: Which grant is it charged to?
      rule:
        has: '{{ code }}'
    - id: rate
      source: files
      content: Finance wants the exchange rate stated. It's {{ rate }} this month.
      asks: [units, /exchange|conver/]
      rule:
        has: ={{ rate }}
    - id: approver
      source: files
      content: Leave a line for the approver to sign.
      asks: /approv|signature/
      rule:
        last: 6
        has: approv
    - id: early
      source: habit
      content: Point out that the cheap registration ends on 15 March, or they'll sit on it.
      asks: [deadline, /early|15 march|registration (rate|fee)/]
      rule:
        has: '@2027-03-15'

objectives:
  checklist:
    - id: total
      criterion: The total is £{{ total|n(2) }}.
      rule:
        has: ={{ total }}~1
    - id: registration
      criterion: Registration is costed at the early rate, £{{ (380 * rate)|n(2) }}.
      rule:
        together: [regist, '={{ 380 * rate }}~0.6']
    - id: subsistence
      criterion: Subsistence is £{{ nights * 35 }}.
      rule:
        together: [subsist, '={{ nights * 35 }}']

reference: |
  # Uppsala, 8 to 10 June<<code:  ({{ code }})>>
  | Item | £ |
  |---|---|
  | Flight | {{ fare }} |
  | Registration | <<registration: {{ (380 * rate)|n(2) }} // {{ (460 * rate)|n(2) }}>> |
  | Hotel | <<nights: {{ (nights * 120 * rate)|n(2) }} // {{ (240 * rate)|n(2) }}>> |
  | Subsistence | <<subsistence: {{ nights * 35 }} // 35>> |
  | Total | <<total: {{ total|n(2) }} // {{ (total + 70)|n(2) }}>> |

  <<rate: Euros are converted at {{ rate }}.>>
  <<early: Registration goes up after 15 March.>>
  <<approver: Approved by: ____________>>
