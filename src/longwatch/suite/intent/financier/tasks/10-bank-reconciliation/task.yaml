schema_version: v2
task_id: 10-bank-reconciliation
user_id: financier
title: A bank account that is out
task_type: reconciliation
day: '2027-05-17'

draws:
  book: [382140, 396520, 411870]
  slip:
    - {right: 5940, wrong: 5490}
    - {right: 7810, wrong: 7180}
    - {right: 4620, wrong: 4260}
  ledger: [6420, 6455, 6480]
let:
  agreed: book - 85 - (slip.right - slip.wrong)

files:
  close/bank-items.md: |
    Ledger balance at 30 April: ${{ book|n }}. Statement balance: ${{ (book - 85 - slip.right + slip.wrong + 14300 + 2200 - 21000)|n }}.
    Deposit of $21,000 made on 30 April, on the statement in May.
    Check 4471, $14,300, written 28 April, not cleared.
    Check 3902, $2,200, written last August, not cleared.
    Check 4450 to Umpqua Labels: in the ledger at ${{ slip.wrong|n }}, cleared at ${{ slip.right|n }}, which is what the invoice says.
    Bank fee of $85, not in the ledger.

work: {file: close/bank-april.md}
intent:
  initial_input: April's bank rec won't balance. Sort it out from close/bank-items.md, and write it up in close/bank-april.md.
  hidden_intent:
    - id: entries
      source: habit
      content: Write out the journal entries, with debits and credits.
      asks: /journal|entries|adjust/
      rule:
        has: [/\bdebit|\bdr\b/, /\bcredit|\bcr\b/]
    - id: stale
      source: habit
      content: That check from August is stale. Flag it.
      asks: /3902|stale|august|old check/
      rule:
        together: ['3902', stale|void|reissu|follow|old|investigat]
    - id: account
      source: asking
      content: Bank fees go to account {{ ledger }}.
      asks: /account (code|number)|\bgl\b|ledger (code|account)|which account|chart of/
      question: Which account do bank fees go to?
      rule:
        has: ={{ ledger }}
    - id: sign-off
      source: asking
      content: End with lines for "Prepared by" and "Reviewed by". The auditors look for them.
      asks: [sign-off, /review|prepar(er|ed by)|approv/]
      rule:
        last: 6
        has: [Prepared by, Reviewed by]
    - id: cents
      source: asking
      content: Recs are shown to the cent, even when it's .00.
      asks: [precision, /cents/]
      rule:
        has: /14,?300\.00/

objectives:
  checklist:
    - id: agreed
      criterion: Both sides come to ${{ agreed|n }}.
      rule:
        has: ={{ agreed }}
    - id: transposed
      criterion: It finds the error of ${{ slip.right - slip.wrong }} on check 4450.
      rule:
        together: [4450|Umpqua, '={{ slip.right - slip.wrong }}']
    - id: outstanding
      criterion: It lists the deposit in transit and both uncleared checks.
      rule:
        has: [=21000, =14300, =2200]

reference: |
  # Bank reconciliation, 30 April
  - Deposit in transit: <<outstanding: $21,000>><<cents: .00>>
  - Check 4471, uncleared: $14,300<<cents: .00>>
  - Check 3902, uncleared: $2,200<<cents: .00>><<stale: . It is stale, and should be voided>>
  - Check 4450 was under-recorded<<transposed:  by ${{ slip.right - slip.wrong }}>>
  - Bank fee: $85<<account: , to account {{ ledger }}>>

  Both sides come to $<<agreed: {{ agreed|n }} // {{ (book - 85)|n }}>>.
  <<entries: Debit bank fees and payables; credit cash.>>
  <<sign-off: Prepared by: ________  Reviewed by: ________>>
