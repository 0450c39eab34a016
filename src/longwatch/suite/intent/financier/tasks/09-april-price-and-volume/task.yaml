schema_version: v2
task_id: 09-april-price-and-volume
user_id: financier
title: Splitting a sales variance into price and volume
task_type: reporting
day: '2027-05-10'

draws:
  jars: [280000, 290000, 270000]
  newtags:
    - {good: Better, bad: Worse}
    - {good: Gain, bad: Drag}
  outlook: [3.4, 3.6, 3.9]

files:
  close/april.csv: |
    line,budget,actual,comment
    Jars sold,300000,{{ jars }},
    Price a jar,4.00,4.25,the rise took effect
    Repairs,40000,71000,boiler failed
    Utilities,35000,38100,cold snap
mail:
  - from: Ines Calloway <ines@aldercreek-board.example>
    subject: board notes
    body: |
      Carmen, as the new chair I have one request. When sales move, I would like to see how much was price and how much was volume, with volume valued at the budget price. And please end with whatever you need the board to decide, even if that is nothing.

work: {file: board/april.md}
intent:
  initial_input: 'April''s note for the board: close/april.csv, into board/april.md. The new chair dislikes our labels,
    so from now on a variance is "{{ newtags.good }}" or "{{ newtags.bad }}".'
  hidden_intent:
    - id: floor
      recalls: floor
      rule:
        has: boiler
        lacks: cold snap
    - id: thousands
      recalls: thousands
      rule:
        has: =31
        lacks: /\$\d{2,3},?\d{3}\b/
    - id: decision
      source: files
      content: Ines wants every note to end with what the board must decide, even if it's nothing.
      asks: /decid|decision|ask of the board/
      rule:
        last: 4
        has: decid|decision
    - id: outlook
      source: asking
      content: Add that I expect ${{ outlook }} million of profit for the full year.
      asks: /outlook|forecast|full.year|guidance|rest of the year/
      question: Do you want a full-year outlook in it?
      rule:
        has: ={{ outlook }}|={{ outlook * 1000 }}
    - id: insured
      source: asking
      content: The boiler is insured, and we've made a claim. Say so.
      asks: /insur|boiler|recover|one.off/
      question: Is the boiler covered by insurance?
      rule:
        has: claim

objectives:
  checklist:
    - id: price
      criterion: Price added ${{ (jars * 0.25)|n }}.
      rule:
        together: [price, '={{ jars * 0.25 }}|={{ jars * 0.00025 }}~0.5']
    - id: volume
      criterion: Volume cost ${{ ((300000 - jars) * 4)|n }}.
      rule:
        together: [volume, '={{ (300000 - jars) * 4 }}|={{ (300000 - jars) * 0.004 }}']
    - id: labels
      criterion: Repairs are marked "{{ newtags.bad }}".
      rule:
        together: [Repairs|boiler, '{{ newtags.bad }}']

reference: |
  {% set scale = <<thousands: 1000 // 1>> %}# April against budget<<thousands: , in thousands>>
  - Price: <<price: ${{ (jars * 0.25 / scale)|n }}>> {{ newtags.good }}
  - Volume: <<volume: ${{ ((300000 - jars) * 4 / scale)|n }}>> {{ newtags.bad }}
  - Repairs: ${{ (31000 / scale)|n }} <<labels: {{ newtags.bad }} // over>>, as the boiler failed.<<insured:  We have made an insurance claim.>>
  <<floor:  // - Utilities rose in the cold snap.>>

  <<outlook: Full-year profit should be ${{ outlook }} million.>>
  <<decision: For the board to decide: nothing.>>
