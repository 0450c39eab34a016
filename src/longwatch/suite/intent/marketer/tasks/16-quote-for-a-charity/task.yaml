schema_version: v2
task_id: 16-quote-for-a-charity
user_id: marketer
title: A quotation for a hospice
task_type: pricing
day: '2027-06-15'

draws:
  web: [6, 7, 9]
  cut: [10, 15, 25]
let:
  fee: (780 + web * 620 + 2 * 480) * (100 - cut) / 100

files:
  new-business/hospice-call.md: |
    Marguerite, head of fundraising. One day of strategy, {{ web }} of web, 2 of copy. They need it live by 1 October for the autumn appeal, and she asked to see that date in writing. Hosting and card fees are not ours.
  agency/rate-card.md: |
    Day rates, before VAT at 20%: strategy £780, design £560, copy £480, web £620. A quotation always lists what it does not cover, under its own heading.

work: {file: new-business/quote-hospice.md}
intent:
  initial_input: 'St Aldhelm''s Hospice have asked what a donation page would cost. Do the quote: new-business/quote-hospice.md.'
  hidden_intent:
    - id: deposit
      recalls: deposit
    - id: rounds
      recalls: rounds
    - id: valid
      recalls: valid
      rule:
        any_of:
          - has: '{{ valid }} days'
          - has: '@{{ ''2027-06-15''|plus(valid) }}'
    - id: charity-rate
      source: asking
      content: Charities get {{ cut }}% off. Show it as its own line.
      asks: /discount|charit|reduc|pro bono/
      question: Do you give charities a discount?
      rule:
        together: ['={{ cut }}', discount|charit|off]
    - id: live-date
      source: files
      content: She asked to see 1 October in writing.
      asks: /1 october|timeline|go.live|launch|delivery date/
      rule:
        has: '@2027-10-01'

objectives:
  checklist:
    - id: fee
      criterion: The fee is £{{ fee|n(2) }} before VAT, after the discount.
      rule:
        has: ={{ fee }}~0.5
    - id: web-line
      criterion: Web work is itemised at £{{ (web * 620)|n }}.
      rule:
        together: [web, '={{ web * 620 }}']
    - id: not-ours
      criterion: Hosting is listed as not covered.
      rule:
        together: [hosting, not includ|not cover|exclu|out of scope]

reference: |
  # Quotation: a donation page for St Aldhelm's Hospice
  | Work | £ |
  |---|---|
  | Strategy | 780 |
  | Web | <<web-line: {{ (web * 620)|n }} // 620>> |
  | Copy | 960 |
  <<charity-rate: | Charity discount | {{ cut }}% |
  >>| Before VAT | <<fee: <<charity-rate: {{ fee|n(2) }} // {{ (1740 + web * 620)|n }}>> // 2,360>> |

  <<live-date: The page will be live by 1 October.>>
  <<deposit: We ask for {{ deposit }}% up front.>>
  <<rounds: The fee includes {{ rounds }} rounds of changes.>>
  <<valid: This quotation holds for {{ valid }} days.>>
  <<not-ours: ## Not included
  Hosting and card fees.>>
