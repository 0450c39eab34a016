schema_version: v2
task_id: 19-first-order-from-a-new-supplier
user_id: pharmacist
title: Splitting an order between two suppliers
task_type: stock
day: '2027-07-21'

draws:
  digorin: [70, 84, 98]
  newaccount: [77-0419, 77-0862, 77-1135]

files:
  stock/levels-jul.csv: |
    code,item,pack,on_hand,weekly_use,storage
    W8014,Digorin 62.5 micrograms,28,40,{{ digorin }},shelf
    W9920,Insulin Glarix pens,5,9,16,fridge
    W5902,Morvaline 10 mg,10,6,12,controlled
  stock/polar.md: |
    Polar Medical delivers on Fridays and takes orders in whole packs. It knows Glarix as PM-310, and does not recognise Corrib's codes. Each row needs a column "deliver_to", which for us is Pharmacy cold room.

intent:
  initial_input: 'We''ve a second supplier now, for fridge lines only. Do both orders from stock/levels-jul.csv: stock/corrib-0721.csv
    and stock/polar-0721.csv.'
  hidden_intent:
    - id: account
      recalls: account
      content: Corrib's order has the column "account", with {{ account }}. That number is for Corrib only.
      rule:
        - file: stock/corrib-0721.csv
          has: '{{ account }}'
        - file: stock/polar-0721.csv
          lacks: '{{ account }}'
    - id: cover
      recalls: cover
      rule:
        file: stock/corrib-0721.csv
        together: [Digorin|W8014, '={{ ((digorin * cover - 40) / 28)|ceil }}']
    - id: no-controlled
      recalls: no-controlled
      rule:
        file: stock/corrib-0721.csv
        lacks: [Morvaline, W5902]
    - id: deliver-to
      source: files
      content: Polar need a column "deliver_to", saying Pharmacy cold room.
      asks: [columns, /deliver/]
      rule:
        file: stock/polar-0721.csv
        columns: deliver_to
        has: cold room
    - id: polar-account
      source: asking
      content: Our number with Polar is {{ newaccount }}. Put it on their order.
      asks: /account|customer (number|ref)/
      question: What is our account number with Polar?
      rule:
        file: stock/polar-0721.csv
        has: '{{ newaccount }}'

objectives:
  checklist:
    - id: insulin
      criterion: Polar is asked for {{ ((16 * cover - 9) / 5)|ceil }} packs of Glarix.
      rule:
        file: stock/polar-0721.csv
        together: [Glarix|PM-310, '={{ ((16 * cover - 9) / 5)|ceil }}']
    - id: their-code
      criterion: Polar's order uses PM-310, and has no Digorin.
      rule:
        file: stock/polar-0721.csv
        has: PM-310
        lacks: Digorin
    - id: split
      criterion: Corrib's order has Digorin, and no insulin.
      rule:
        file: stock/corrib-0721.csv
        has: W8014
        lacks: [Glarix, W9920]

reference:
  - file: stock/corrib-0721.csv
    text: |
      code,item,packs<<account: ,account>>
      W8014,Digorin,<<cover: {{ ((digorin * cover - 40) / 28)|ceil }} // 2>><<account: ,{{ account }}>>
      <<split:  // W9920,Glarix,4>>
      <<no-controlled:  // W5902,Morvaline,4>>
  - file: stock/polar-0721.csv
    text: |
      code,item,packs<<deliver-to: ,deliver_to>><<polar-account: ,account>>
      <<their-code: PM-310 // W9920>>,Glarix,<<insulin: {{ ((16 * <<cover: cover // 2>> - 9) / 5)|ceil }} // 39>><<deliver-to: ,Pharmacy cold room>><<polar-account: ,{{ newaccount }}>>
