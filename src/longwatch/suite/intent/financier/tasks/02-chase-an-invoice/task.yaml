schema_version: v2
task_id: 02-chase-an-invoice
user_id: financier
title: Chasing a late customer
task_type: collections
day: '2027-02-16'

draws:
  first: [18400, 21750, 26300]
  rep:
    - {name: Renata, email: renata@aldercreek.example}
    - {name: Jun, email: jun@aldercreek.example}
  grace: [7, 10, 14]
  signoff: [Accounts Receivable, Credit Desk, Customer Accounts]

files:
  receivables/pinyon.csv: |
    document,due,amount,note
    INV-7712,2027-01-10,{{ first }},
    INV-7790,2027-01-28,9200,
    CN-311,,-1400,credit for broken jars
    INV-7903,2027-03-05,12600,
  receivables/how-we-are-paid.md: |
    Customers pay to Cascade Union, account ending 4417. After last year's fraud, every mail that asks for money says that our bank details have not changed.

work: {draft: ap@pinyonmarkets.example}
intent:
  initial_input: Pinyon Markets are late again. Draft a chaser to ap@pinyonmarkets.example from receivables/pinyon.csv.
  hidden_intent:
    - id: grace
      source: asking
      content: I always give {{ grace }} days from the date of the mail, and name the date.
      asks: [deadline, /pay by|how (long|many days)|payment date/]
      rule:
        has: '@{{ ''2027-02-16''|plus(grace) }}'
    - id: copy
      source: asking
      content: '{{ rep.name }} is copied on every chaser.'
      asks: copies
      rule:
        cc: '{{ rep.email }}'
    - id: signoff
      source: asking
      content: Chasers are signed "{{ signoff }}", never with my name. I keep that for when it gets serious.
      asks: sign-off
      rule:
        last: 4
        has: '{{ signoff }}'
        lacks: Carmen
    - id: unchanged
      source: files
      content: Any mail that asks for money says that our bank details have not changed.
      asks: /bank details|fraud|remit|account (number|details)/
      rule:
        has: /not changed|unchanged|n't changed/
    - id: crossed
      source: habit
      content: Allow that they may have paid already.
      asks: /already (been )?paid|cross|in transit/
      rule:
        has: /already|crossed|in transit|on its way/

objectives:
  checklist:
    - id: total
      criterion: It asks for ${{ (first + 7800)|n }}, net of the credit and without the invoice that is not due.
      rule:
        has: ={{ first + 7800 }}
    - id: listed
      criterion: It lists both late invoices.
      rule:
        has: [INV-7712, INV-7790]
    - id: credit
      criterion: It shows the credit of $1,400.
      rule:
        together: [=1400, credit|CN-311]

reference:
  - subject: Overdue invoices
    cc: '<<copy: {{ rep.email }}>>'
    text: |
      Hello,
      INV-7712<<listed:  and INV-7790>> are past due.<<credit:  We have applied your credit of $1,400.>>
      Please pay $<<total: {{ (first + 7800)|n }} // {{ (first + 20400)|n }}>><<grace:  by {{ ('2027-02-16'|plus(grace))|day }}>>.<<unchanged:  Our bank details have not changed.>><<crossed:  If you have already paid, thank you.>>
      <<signoff: {{ signoff }} // Carmen Ibarra>>
