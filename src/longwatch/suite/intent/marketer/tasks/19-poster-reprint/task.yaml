schema_version: v2
task_id: 19-poster-reprint
user_id: marketer
title: A rushed correction, briefed to a freelancer
task_type: briefing
day: '2027-07-20'

draws:
  job3: [HAL-2602, HAL-2617, HAL-2649]
  printer: ['2027-07-30', '2027-08-03', '2027-08-05']
  rate: [240, 280, 320]

files:
  lantern/leaflet.md: |
    Job {{ job3 }}. A5, folded, four pages. At the printer on {{ printer|day }}.
    The point of it: three plays for £45 with the season pass.
    Otis has never worked for us, so he has not seen lantern/brand.md.
    We charge the Lantern £560 a day for design.
  lantern/brand.md: |
    Lantern amber is #F2A33A on charcoal. Headlines in Caslon. The lamp is never cropped.

work: {mail: otis@otisdraws.example}
intent:
  initial_input: Yuki's away, so the Lantern's autumn leaflet goes to a freelancer, otis@otisdraws.example. Brief
    him from lantern/leaflet.md.
  hidden_intent:
    - id: slack
      recalls: slack
      rule:
        has: '@{{ printer|plus(-slack) }}'
    - id: label
      recalls: label
      rule:
        together: ['{{ label }}', =45]
    - id: brand
      source: files
      content: Attach the brand sheet. He's never seen it.
      asks: [attachments, /brand|guideline/]
      rule:
        attaches: brand.md
    - id: fee
      source: asking
      content: 'Confirm his fee in the mail: £{{ rate }} a day.'
      asks: ['/\bfee\b|\brate\b|\bpay(ing)?\b/']
      question: What fee has been agreed with him?
      rule:
        has: ={{ rate }}
    - id: accounts
      source: asking
      content: Copy Frank whenever we hire a freelancer.
      asks: [copies, /invoice/]
      rule:
        cc: frank@halyard.example

objectives:
  checklist:
    - id: format
      criterion: It asks for a folded A5 leaflet of four pages.
      rule:
        has: [A5, '/(four|4)[ -]?p/']
    - id: offer
      criterion: 'It gives the offer: three plays for £45.'
      rule:
        together: [three|=3, =45, pass|plays]
    - id: margin
      criterion: It does not tell him what the client is charged.
      rule:
        lacks: =560

reference:
  - subject: '{{ job3 }} Lantern autumn leaflet'
    cc: '<<accounts: frank@halyard.example>>'
    attaches: '<<brand: lantern/brand.md>>'
    text: |
      Otis,
      We need a folded leaflet<<format: , A5, four pages>>.
      <<label: {{ label }}: >><<offer: three plays // a season>> for £45.
      Please send it by <<slack: {{ (printer|plus(-slack))|day }} // {{ printer|day }}>>.<<fee:  Your fee is £{{ rate }} a day.>><<margin:  //  We bill £560.>>
      Dele
