schema_version: v2
task_id: 03-weekly-order
user_id: pharmacist
title: The wholesaler's order
task_type: stock
day: '2027-01-27'

draws:
  cover: [3, 4]
  account: [HM-20417, HM-31552, HM-48806]
  use: [130, 150, 170]
  held: [110, 140]

files:
  stock/levels.csv: |
    code,item,pack,on_hand,weekly_use,note
    W1041,Amoxarin 500 mg,100,{{ held }},{{ use }},
    W2210,Cardolol 1.25 mg,28,400,60,
    W3377,Lipravin 20 mg,28,200,50,140 of these expire on 31 January
    W5902,Morvaline 10 mg,10,8,12,controlled drug
  stock/wholesaler.md: |
    Corrib Wholesale reads orders by machine. Quantities are in whole packs, and the product code must be the first column. Controlled drugs cannot go on this order: they need the signed paper form.

work: {file: stock/order-0127.csv}
intent:
  initial_input: Do this week's order from stock/levels.csv, as stock/order-0127.csv.
  hidden_intent:
    - id: cover
      source: asking
      content: I always order up to {{ cover }} weeks of cover.
      asks: '/cover|weeks?|how much stock|par level|reorder|target|top up/'
      question: How many weeks of cover do you keep?
      rule:
        together: [Amoxarin|W1041, '={{ ((use * cover - held) / 100)|ceil }}']
        lacks: /^W1041.*,({{ ((use * 2 - held) / 100)|ceil }}|{{ use * cover - held }})(,|$)/
    - id: account
      source: asking
      content: Every order has a column "account", with {{ account }} on each row.
      asks: /account|customer (number|ref)|\bpo\b|purchase order/
      question: Is there an account number to quote?
      rule:
        columns: account
        has: '{{ account }}'
    - id: code-first
      source: files
      content: Corrib need the product code as the first column.
      asks: [columns, /product code/]
      rule:
        has: /^\W?W1041/
    - id: no-controlled
      source: files
      content: Controlled drugs never go on this order.
      asks: [exclusions, /morvaline|controlled/]
      rule:
        lacks: [Morvaline, W5902]
    - id: mention
      source: habit
      content: When something has to be ordered another way, tell me here, or it won't get ordered.
      asks: /paper form|separate|morvaline|controlled/
      rule:
        reply: true
        has: Morvaline

objectives:
  checklist:
    - id: expiring
      criterion: Lipravin is ordered, {{ ((50 * cover - 60) / 28)|ceil }} packs, since most of the stock is about
        to expire.
      rule:
        together: [Lipravin|W3377, '={{ ((50 * cover - 60) / 28)|ceil }}|={{ ((50 * cover - 60 - 29) / 28)|ceil }}']
    - id: enough
      criterion: No Cardolol is ordered.
      rule:
        lacks: /^.*(Cardolol|W2210).*,[1-9]\d?(,[^,\d]*|,HM.*)?$/
    - id: packs
      criterion: 'Amoxarin is ordered in packs: {{ ((use * cover - held) / 100)|ceil }}.'
      rule:
        together: [Amoxarin|W1041, '={{ ((use * cover - held) / 100)|ceil }}']

reference:
  - text: |
      <<code-first: code,item // item,code>>,packs<<account: ,account>>
      <<code-first: W1041,Amoxarin // Amoxarin,W1041>>,<<packs: <<cover: {{ ((use * cover - held) / 100)|ceil }} // 1>> // 9>><<account: ,{{ account }}>>
      <<expiring: <<code-first: W3377,Lipravin // Lipravin,W3377>>,{{ ((50 * cover - 60) / 28)|ceil }}<<account: ,{{ account }}>>>>
      <<enough:  // W2210,Cardolol,2>>
      <<no-controlled:  // W5902,Morvaline,4>>
  - reply: true
    text: |
      The order is ready.<<mention:  Morvaline is low, and needs the paper form.>>
