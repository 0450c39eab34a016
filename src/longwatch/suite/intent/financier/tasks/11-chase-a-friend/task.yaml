schema_version: v2
task_id: 11-chase-a-friend
user_id: financier
title: Chasing an old customer who disputes a part
task_type: collections
day: '2027-05-24'

draws:
  owed: [14200, 16850, 19400]
  short: [60, 80, 90]
  plan: [2, 3, 4]

files:
  receivables/bluebird.md: |
    Customer since 1998. The warehouse confirms the short delivery, and credit note CN-340 was raised on 20 May but never sent.
mail:
  - from: Gus Pellerin <gus@bluebirdgrocers.example>
    subject: INV-8120
    body: |
      I know that INV-8120, for ${{ owed|n }}, was due on 30 April. But we were {{ short }} cases short on that delivery, at $25 a case, and nobody has come back to me. It's been a hard spring here since the store flooded.

work: {draft: gus@bluebirdgrocers.example}
intent:
  initial_input: Bluebird Grocers owe us too. Draft a chaser to Gus; his last mail is in my inbox.
  hidden_intent:
    - id: grace
      recalls: grace
      rule:
        has: '@{{ ''2027-05-24''|plus(grace) }}'
    - id: copy
      recalls: copy
    - id: unchanged
      recalls: unchanged
    - id: personal
      source: asking
      content: 'Gus is the one exception: he gets it from me by name, not from "{{ signoff }}".'
      asks: [sign-off, tone]
      rule:
        last: 4
        has: Carmen
        lacks: '{{ signoff }}'
    - id: plan
      source: asking
      content: Offer him {{ plan }} monthly instalments if he needs them.
      asks: /instal|payment plan|split|more time|flood|hardship/
      question: Would you offer him a payment plan?
      rule:
        has: '/\b({{ plan }}|{{ {2: ''two'', 3: ''three'', 4: ''four''}[plan] }}) (\w+ ){0,2}(instal|payments)/'

objectives:
  checklist:
    - id: net
      criterion: It asks for ${{ (owed - short * 25)|n }}.
      rule:
        has: ={{ owed - short * 25 }}
    - id: credit
      criterion: It gives him the credit note, CN-340, for ${{ (short * 25)|n }}.
      rule:
        has: [CN-340, '={{ short * 25 }}']
    - id: sorry
      criterion: It apologises for leaving him without an answer.
      rule:
        has: sorry|apolog

reference:
  - subject: INV-8120
    cc: '<<copy: {{ rep.email }}>>'
    text: |
      Gus,
      <<sorry: I am sorry that nobody answered you.>> You were right<<credit: , and CN-340 credits you ${{ (short * 25)|n }}>>.
      That leaves $<<net: {{ (owed - short * 25)|n }} // {{ owed|n }}>><<grace: , due by {{ ('2027-05-24'|plus(grace))|day }}>>.<<plan:  If it helps, take {{ plan }} monthly instalments.>>
      <<unchanged: Our bank details have not changed.>>
      <<personal: Carmen // Alder Creek Foods>>
