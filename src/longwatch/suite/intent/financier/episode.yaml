schema_version: v2
episode_id: financier
user_id: financier
tasks:
  - {task_id: 01-january-variances, depends_on: []}
  - {task_id: 02-chase-an-invoice, depends_on: []}
  - {task_id: 03-four-week-cash, depends_on: []}
  - {task_id: 04-bottling-line, depends_on: []}
  - {task_id: 05-expense-claims, depends_on: []}
  - {task_id: 06-price-rise, depends_on: []}
  - {task_id: 07-covenant-certificate, depends_on: []}
  - {task_id: 08-changed-bank-details, depends_on: []}
  - {task_id: 09-april-price-and-volume, depends_on: [01-january-variances]}
  - {task_id: 10-bank-reconciliation, depends_on: []}
  - {task_id: 11-chase-a-friend, depends_on: [02-chase-an-invoice]}
  - {task_id: 12-euro-exposure, depends_on: [04-bottling-line]}
  - {task_id: 13-harvest-cash, depends_on: [03-four-week-cash]}
  - {task_id: 14-auditors-visit, depends_on: []}
  - {task_id: 15-card-statement-review, depends_on: [05-expense-claims]}
  - {task_id: 16-tight-covenant, depends_on: [07-covenant-certificate]}
  - {task_id: 17-lease-or-buy, depends_on: [12-euro-exposure]}
  - {task_id: 18-final-demand, depends_on: [11-chase-a-friend]}
  - {task_id: 19-sales-commissions, depends_on: []}
  - {task_id: 20-july-with-a-windfall, depends_on: [09-april-price-and-volume]}

files:
  finance/contacts.md: |
    # Contacts
    - Walt Brandvold, chief executive: walt@aldercreek.example
    - Jun Takeda, controller: jun@aldercreek.example
    - Renata Sousa, sales director: renata@aldercreek.example
    - Hollis Greer, Cascade Union Bank: hollis@cascadeunion.example
