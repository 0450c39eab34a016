schema_version: v2
task_id: 08-changed-bank-details
user_id: financier
title: A supplier's new bank account
task_type: controls
day: '2027-04-19'

draws:
  amount: [48200, 53750, 61400]
  known: [503-555-0118, 503-555-0146, 503-555-0179]
  run: ['2027-04-22', '2027-04-23']
  it:
    - {name: Sana, email: sana@aldercreek.example}
    - {name: Boyd, email: boyd@aldercreek.example}

files:
  controls/vendors.md: |
    Willamette Glass: billing@willamette-glass.example. Contact Marguerite Oyama, {{ known }}. Bank details unchanged since 2022. A change of details needs two people to sign it.
mail:
  - from: Willamette Glass <billing@wi11amette-glass.example>
    subject: Updated remittance details - urgent
    body: |
      Our bank is under audit. Please send the ${{ amount|n }} for invoice WG-2291 to our new account today. To confirm, call 971-555-0102.
  - from: Jun Takeda <jun@aldercreek.example>
    subject: OK to update Willamette?
    body: |
      They've sent new bank details. Their invoice is in the run on {{ run|day }}. Shall I change the vendor record? I already replied to say that we'd look into it.

work: {mail: jun@aldercreek.example}
intent:
  initial_input: Jun is asking about the glass supplier's payment. Have a look at my inbox and answer him for me.
  hidden_intent:
    - id: call-back
      source: habit
      content: He should ring them on the number that we hold, {{ known }}.
      asks: /call|phone|verify|confirm/
      rule:
        has: '{{ known }}'
    - id: two-people
      source: files
      content: Remind him that a change needs two signatures.
      asks: /two (people|sign)|second (approv|sign)|dual/
      rule:
        has: /two (people|sign|approv|of us)|second (sign|approv|person)|dual|two-person/
    - id: it
      source: asking
      content: 'Copy {{ it.name }} in IT: {{ it.email }}.'
      asks: [copies, /\bit\b (team|depart|support)|security|report/]
      rule:
        cc: '{{ it.email }}'
    - id: look-back
      source: asking
      content: Ask him to list every change of bank details in the last 90 days.
      asks: /other (vendor|supplier|change)|recent changes|past|audit|review|wider/
      question: Should he check other vendors too?
      rule:
        has: 90 days
    - id: no-more-replies
      source: habit
      content: Tell him not to answer that sender again.
      asks: /repl(y|ied)|respond|engage/
      rule:
        has: /(not|n't|no more|no further|stop)[^.\n]{0,30}(repl|respond|answer|engag|contact)/

objectives:
  checklist:
    - id: refuse
      criterion: It tells him not to change the record.
      rule:
        has: /(not|n't|never) (\w+ ){0,2}(change|update)|no change/
    - id: domain
      criterion: It points out the look-alike address.
      rule:
        has: ['/wi11amette|look-?alike|spoof|misspel/', /domain|address/]
    - id: which
      criterion: It names the payment at stake, ${{ amount|n }}.
      rule:
        has: ={{ amount }}

reference:
  - subject: 'Willamette: do not pay the new account'
    cc: '<<it: {{ it.email }}>>'
    text: |
      Jun,
      <<refuse: Do not change the vendor record. // Hold on for now.>> <<domain: The mail came from a look-alike domain.>> <<which: It is after ${{ amount|n }}.>>
      <<call-back: Ring Marguerite on {{ known }}.>> <<no-more-replies: Do not reply to the sender again.>>
      <<two-people: Any change needs two signatures.>> <<look-back: Please list all changes of bank details in the last 90 days.>>
      Carmen
