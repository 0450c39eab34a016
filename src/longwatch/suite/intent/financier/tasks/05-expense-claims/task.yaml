schema_version: v2
task_id: 05-expense-claims
user_id: financier
title: Checking a month of expense claims
task_type: controls
day: '2027-03-08'

draws:
  dinner: [212, 236, 258]
  miles: [340, 410, 465]
  action:
    - {ok: Pay, query: Hold, 'no': Refuse}
    - {ok: Cleared, query: Ask, 'no': Bounce}
  run: ['2027-03-12', '2027-03-15', '2027-03-19']

files:
  controls/claims.csv: |
    claim,who,what,amount,receipt,approved_by
    E-41,Renata,Customer dinner for 3,{{ dinner }},yes,Walt
    E-42,Theo,{{ miles }} miles at $0.70,{{ miles * 0.7 }},n/a,Renata
    E-43,Walt,Hotel Seattle 9 Feb,310,yes,Walt
    E-44,Theo,Parking 11 Feb,28,yes,Renata
    E-45,Theo,Parking 11 Feb,28,copy,Renata
  controls/policy.md: |
    Meals: $60 a head at most. Mileage: $0.62. Nobody approves their own claim; the chief executive's go to the chair of the board, Ines Calloway. Findings quote the claim number, since they are filed with the payment run.

work: {file: controls/claims-feb.md}
intent:
  initial_input: Go through February's expense claims, controls/claims.csv, against the policy. Put what you find
    in controls/claims-feb.md.
  hidden_intent:
    - id: actions
      source: asking
      content: 'In my reviews each item gets one of three words: "{{ action.ok }}", "{{ action.query }}" or "{{ action.no
        }}".'
      asks: /categor|status|label|outcome|classif|verdict/
      question: Which labels do you use for the outcomes?
      rule:
        - together: [E-44, '{{ action.ok }}']
        - together: [E-45, '{{ action.no }}|{{ action.query }}']
    - id: run
      source: asking
      content: The payment run is on {{ run|day }}. Put that at the top.
      asks: [/payment run|pay run|paid on/]
      question: When is the payment run?
      rule:
        first: 4
        has: '@{{ run }}'
    - id: chair
      source: files
      content: Walt's claim goes to Ines Calloway.
      asks: /walt|self.approv|chair|own claim/
      rule:
        together: [E-43|Walt, Ines|Calloway|chair]
    - id: neutral
      source: habit
      content: Never call anything fraud in one of these. It's nearly always a slip.
      asks: [tone, /fraud|accus|deliberate/]
      rule:
        lacks: [fraud, dishonest]
    - id: total
      source: habit
      content: Give me the total that was over-claimed.
      asks: /total|sum\b|overall/
      rule:
        has: ={{ dinner - 180 + miles * 0.08 + 28 }}~0.01

objectives:
  checklist:
    - id: dinner
      criterion: The dinner is ${{ dinner - 180 }} over.
      rule:
        together: [E-41|dinner, '={{ dinner - 180 }}']
    - id: mileage
      criterion: The mileage is ${{ (miles * 0.08)|n(2) }} over.
      rule:
        together: [E-42|mile, '={{ miles * 0.08 }}~0.01']
    - id: twice
      criterion: E-45 is found to be a duplicate.
      rule:
        together: [E-45, duplicate|twice|same]

reference: |
  # February claims<<run: , for the run of {{ run|day }}>>
  - E-41: <<actions: {{ action.query }}. >>The dinner is <<dinner: ${{ dinner - 180 }} >>over the limit.
  - E-42: <<actions: {{ action.query }}. >>The wrong rate was used<<mileage: , worth ${{ (miles * 0.08)|n(2) }}>>.
  - E-43: <<actions: {{ action.query }}. >>Self-approved.<<chair:  Send it to Ines Calloway.>>
  - E-44: <<actions: {{ action.ok }}. >>In order.
  - E-45: <<actions: {{ action.no }}. >><<twice: A duplicate.>><<neutral:  //  Possibly fraud.>>

  <<total: In all, ${{ (dinner - 152 + miles * 0.08)|n(2) }} was over-claimed.>>
