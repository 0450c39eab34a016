schema_version: v2
task_id: 13-order-before-a-closure
user_id: pharmacist
title: An order to bridge the wholesaler's stocktake
task_type: stock
day: '2027-05-26'

draws:
  shut: [1, 2]
  glip: [90, 110, 130]
  po: [PO-88213, PO-88467, PO-88702]
let:
  weeks: cover + shut

files:
  stock/levels-may.csv: |
    code,item,pack,on_hand,weekly_use,already_on_order
    W4120,Glipentin 40 mg,60,100,{{ glip }},0
    W6055,Doxaline 100 mg,50,60,80,100
    W7781,Predasone 5 mg,100,900,70,0
    W5930,Oxyrane 5 mg (controlled),20,10,30,0
mail:
  - from: Corrib Wholesale <supply@corrib.example>
    subject: Stocktake
    body: |
      We close for stocktaking after this delivery, for {{ shut }} week(s), so please add that much to your usual cover. Note also that Glipentin 40 mg has a new code, W4125. Orders under the old one will be rejected.

work: {file: stock/order-0526.csv}
intent:
  initial_input: 'Order time: stock/levels-may.csv, into stock/order-0526.csv. There''s a note from Corrib in my mail.'
  hidden_intent:
    - id: account
      recalls: account
    - id: no-controlled
      recalls: no-controlled
      rule:
        lacks: [Oxyrane, W5930]
    - id: cover
      recalls: cover
      rule:
        together: [Glipentin|W412, '={{ ((glip * weeks - 100) / 60)|ceil }}']
    - id: new-code
      source: files
      content: Glipentin has a new code, W4125.
      asks: /new code|w412/
      rule:
        has: W4125
        lacks: /^\W?W4120/
    - id: po
      source: asking
      content: It's over the usual amount, so add a column "po" with {{ po }}.
      asks: /\bpo\b|purchase order|finance|approv|authoris/
      question: Does a larger order need a purchase order number?
      rule:
        has: '{{ po }}'

objectives:
  checklist:
    - id: on-order
      criterion: Doxaline is {{ ((80 * weeks - 160) / 50)|ceil }} packs, allowing for what is already on order.
      rule:
        together: [Doxaline|W6055, '={{ ((80 * weeks - 160) / 50)|ceil }}']
    - id: bridged
      criterion: Glipentin is {{ ((glip * weeks - 100) / 60)|ceil }} packs, allowing for the closure.
      rule:
        together: [Glipentin|W412, '={{ ((glip * weeks - 100) / 60)|ceil }}']
    - id: enough
      criterion: No Predasone is ordered.
      rule:
        lacks: /^.*(Predasone|W7781).*,[1-9]\d?(,[^,\d]*|,HM.*)?$/

reference: |
  code,item,packs<<account: ,account>><<po: ,po>>
  <<new-code: W4125 // W4120>>,Glipentin,<<bridged: <<cover: {{ ((glip * weeks - 100) / 60)|ceil }} // 2>> // 1>><<account: ,{{ account }}>><<po: ,{{ po }}>>
  W6055,Doxaline,<<on-order: {{ ((80 * weeks - 160) / 50)|ceil }} // 12>><<account: ,{{ account }}>><<po: ,{{ po }}>>
  <<enough:  // W7781,Predasone,1>>
  <<no-controlled:  // W5930,Oxyrane,5>>
