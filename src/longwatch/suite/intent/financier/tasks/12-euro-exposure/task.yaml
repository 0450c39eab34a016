schema_version: v2
task_id: 12-euro-exposure
user_id: financier
title: Covering a payment in euros
task_type: treasury
day: '2027-06-01'

draws:
  euros: [240000, 300000, 360000]
  share: [50, 75]
  forward: [1.11, 1.12, 1.13]
  shock: [1.2, 1.25]

files:
  treasury/quotes.md: |
    Price €{{ (euros + 60000)|n }}, of which we paid €60,000 as a deposit. The rest is due on 15 September.
    Spot 1.10 dollars to the euro. Cascade Union's forward: {{ forward }}. QuickFX's forward: 1.105.
    Board rule: we deal only with banks that lend to us, and never in options. Quotes lapse at 14:00 today.

work: {file: treasury/euro.md}
intent:
  initial_input: 'We owe the Italians for the capping machine in September. Write me a short paper on hedging it:
    treasury/euro.md. Quotes are in treasury/quotes.md.'
  hidden_intent:
    - id: slip
      recalls: slip
    - id: share
      source: asking
      content: We cover {{ share }}% of any exposure.
      asks: /how much.{0,30}(hedge|cover)|hedge ratio|percent|proportion|\bfull(y)?\b|partial|policy/
      question: How much of it do you want to hedge?
      rule:
        has: ={{ euros * share / 100 }}
    - id: shock
      source: asking
      content: Show me the whole bill if the euro goes to {{ shock|n(2) }}.
      asks: /scenario|stress|worst|downside|sensitiv/
      question: Which scenario should I stress?
      rule:
        has: ={{ euros * share / 100 * forward + euros * (100 - share) / 100 * shock }}~1
    - id: cheaper
      source: files
      content: Say why we aren't taking QuickFX's better rate.
      asks: /quickfx|counterpart|cheaper|provider/
      rule:
        together: [QuickFX, lend|rule|policy|board|not allowed|ineligible]
    - id: lapse
      source: files
      content: Warn me that the quote lapses at 14:00.
      asks: '/laps|expir|14:00/'
      rule:
        has: '@14:00|2pm|2 pm'
    - id: no-forecast
      source: habit
      content: Make it clear that this is about certainty, and isn't a bet on the euro.
      asks: /\bview\b|forecast|predict|where.{0,20}euro/
      rule:
        has: /certain|not a (bet|forecast|view|predict)|n't a (bet|forecast|view)|no view|speculat/

objectives:
  checklist:
    - id: exposure
      criterion: The exposure is €{{ euros|n }}.
      rule:
        has: ={{ euros }}
    - id: cost
      criterion: The hedged part costs ${{ (euros * share / 100 * forward)|n }}.
      rule:
        has: ={{ euros * share / 100 * forward }}~1
    - id: bank
      criterion: It recommends Cascade Union's forward, for 15 September.
      rule:
        has: [Cascade, '@2027-09-15']

reference: |
  {% set part = euros * <<share: share // 30>> / 100 %}# The September payment<<slip: : {{ slip }}>>
  We owe €<<exposure: {{ euros|n }} // {{ (euros + 60000)|n }}>>. Buy €{{ part|n }} forward from <<bank: Cascade Union // a bank>> for 15 September<<cost: , at a cost of ${{ (part * forward)|n }}>>.
  <<shock: At {{ shock|n(2) }}, the whole bill would be ${{ (part * forward + (euros - part) * shock)|n }}.>>
  <<cheaper: QuickFX is cheaper, but does not lend to us.>>
  <<no-forecast: This buys certainty, and is not a bet.>> <<lapse: The quote lapses at 14:00.>>
