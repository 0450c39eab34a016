schema_version: v2
task_id: 18-final-demand
user_id: financier
title: A final demand
task_type: collections
day: '2027-07-26'

draws:
  balance: [36000, 42000, 48000]
  late: [60, 75, 90]
  agency: [Rainier Recovery, Stroud & Pike, Meridian Collections]

files:
  receivables/pinyon-july.md: |
    INV-8344, ${{ balance|n }}, is {{ late }} days late. Reminders went on 7 June and 5 July. Our terms allow interest of 1.5% for each 30 days, simple and pro rata.
    Their next order ships on 4 August; our terms let us hold it.
    Renata has heard that they may be going bust.

work: {draft: ap@pinyonmarkets.example}
intent:
  initial_input: Pinyon again, and this time it's a final demand. Draft it from receivables/pinyon-july.md.
  hidden_intent:
    - id: grace
      recalls: grace
      rule:
        has: '@{{ ''2027-07-26''|plus(grace) }}'
    - id: copy
      recalls: copy
    - id: serious
      source: history
      content: This is the serious kind, so it goes out under my own name, as I said that it would.
      asks: sign-off
      rule:
        last: 4
        has: Carmen
    - id: unchanged
      recalls: unchanged
    - id: agency
      source: asking
      content: Tell them that it goes to {{ agency }} after that.
      asks: /collection|agency|legal|lawyer|attorney|escalat|consequence|next step/
      question: What is the next step if they do not pay?
      rule:
        has: '{{ agency }}'
    - id: rumor
      source: habit
      content: The rumor stays out of it.
      asks: [exclusions, '/bust|rumou?r|insolv|bankrupt/']
      rule:
        lacks: [/\bbust\b/, insolven, bankrupt]

objectives:
  checklist:
    - id: total
      criterion: It demands ${{ (balance * (1 + late * 0.0005))|n }}, with interest.
      rule:
        has: ={{ balance * (1 + late * 0.0005) }}~0.5
    - id: hold
      criterion: It says that the order of 4 August will be held.
      rule:
        together: ['@2027-08-04', hold|held|not ship|suspend]
    - id: record
      criterion: It cites both reminders.
      rule:
        has: ['@2027-06-07', '@2027-07-05']

reference:
  - subject: 'Final demand: INV-8344'
    cc: '<<copy: {{ rep.email }}>>'
    text: |
      INV-8344 is {{ late }} days late<<record: , despite reminders on 7 June and 5 July>>.<<rumor:  //  We hear that you may be going bust.>>
      Pay $<<total: {{ (balance * (1 + late * 0.0005))|n }} // {{ balance|n }}>><<grace:  by {{ ('2027-07-26'|plus(grace))|day }}>>.<<agency:  After that, it goes to {{ agency }}.>>
      <<hold: We will hold your order of 4 August until then.>> <<unchanged: Our bank details have not changed.>>
      <<serious: Carmen Ibarra // Alder Creek Foods>>
