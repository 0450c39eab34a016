schema_version: v2
task_id: 19-sales-commissions
user_id: financier
title: The half-year's commissions
task_type: payroll
day: '2027-08-02'

draws:
  theo: [640000, 680000, 720000]
  unpaid: [36000, 42000, 48000]
  payday: ['2027-08-13', '2027-08-20', '2027-08-27']
  earn: [COM-H1, 4150-COMM, BONUS-S]

files:
  payroll/commissions.md: |
    The plan: 2% of sales up to $500,000, and 4% of the part above. Only what the customer has paid counts. Advances are deducted. Nobody is ever asked to pay back: a shortfall is carried to the next half.
    Theo: ${{ theo|n }}, of which ${{ unpaid|n }} is unpaid. Advance $4,000.
    Lucía: $450,000, all paid. No advance.
    Amos: $120,000, all paid. Advance $3,000. (He is on a final warning.)

work: {mail: jun@aldercreek.example}
intent:
  initial_input: Work out the half-year commissions from payroll/commissions.md, and send them to Jun for payroll.
  hidden_intent:
    - id: payday
      source: asking
      content: They go in the payroll of {{ payday|day }}.
      asks: ['/pay ?(day|date|run|roll date)|which payroll/']
      question: Which payroll do they go in?
      rule:
        has: '@{{ payday }}'
    - id: code
      source: asking
      content: Tell him to use the earnings code {{ earn }}.
      asks: /\bcode\b|earnings? type|booked|account/
      question: Is there an earnings code to use?
      rule:
        has: '{{ earn }}'
    - id: approver
      source: asking
      content: Tell him to get Renata's approval before he runs them.
      asks: /approv|sign.?off|authori/
      question: Does anyone have to approve them?
      rule:
        together: [Renata, approv|sign|authori]
    - id: carried
      source: files
      content: Say that Amos's $600 shortfall is carried forward.
      asks: /amos|shortfall|carr(y|ied)|negative|claw/
      rule:
        together: [=600, carr]
    - id: warning
      source: habit
      content: His warning is no business of payroll's.
      asks: [confidentiality, /warning|disciplin/]
      rule:
        lacks: warning

objectives:
  checklist:
    - id: theo
      criterion: Theo gets ${{ (6000 + (theo - unpaid - 500000) * 0.04)|n }}.
      rule:
        has: ={{ 6000 + (theo - unpaid - 500000) * 0.04 }}
    - id: lucia
      criterion: Lucía gets $9,000.
      rule:
        together: [Lucía|Lucia, =9000]
    - id: total
      criterion: The total to pay is ${{ (15000 + (theo - unpaid - 500000) * 0.04)|n }}.
      rule:
        has: ={{ 15000 + (theo - unpaid - 500000) * 0.04 }}

reference:
  - subject: Half-year commissions
    text: |
      Jun,
      Please pay these<<payday:  on {{ payday|day }}>><<code: , under {{ earn }}>>.<<approver:  Renata has to approve them first.>>
      - Theo: $<<theo: {{ (6000 + (theo - unpaid - 500000) * 0.04)|n }} // {{ (theo * 0.04)|n }}>>
      - Lucía: $<<lucia: 9,000 // 18,000>>
      - Amos: nothing.<<carried:  His shortfall of $600 is carried forward.>><<warning:  //  He is on a final warning.>>

      <<total: Total: ${{ (15000 + (theo - unpaid - 500000) * 0.04)|n }}.>>
      Carmen
