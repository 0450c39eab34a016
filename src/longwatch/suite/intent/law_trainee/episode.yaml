schema_version: v2
episode_id: law_trainee
user_id: law_trainee
tasks:
  - {task_id: 01-evidence-list, depends_on: []}
  - {task_id: 02-research-memo, depends_on: []}
  - {task_id: 03-review-a-lease, depends_on: []}
  - {task_id: 04-update-the-client, depends_on: []}
  - {task_id: 05-diary-the-appeal, depends_on: []}
  - {task_id: 06-demand-letter, depends_on: []}
  - {task_id: 07-monthly-hours, depends_on: []}
  - {task_id: 08-intake-notes, depends_on: []}
  - {task_id: 09-second-memo, depends_on: [02-research-memo]}
  - {task_id: 10-labour-evidence, depends_on: [01-evidence-list]}
  - {task_id: 11-settlement-offer, depends_on: [04-update-the-client]}
  - {task_id: 12-hand-over-cases, depends_on: []}
  - {task_id: 13-review-a-supply-deal, depends_on: [03-review-a-lease]}
  - {task_id: 14-injury-damages, depends_on: []}
  - {task_id: 15-renew-a-freeze, depends_on: [05-diary-the-appeal]}
  - {task_id: 16-article-for-the-public, depends_on: []}
  - {task_id: 17-hours-for-a-new-client, depends_on: [07-monthly-hours]}
  - {task_id: 18-time-bar-memo, depends_on: [09-second-memo]}
  - {task_id: 19-defence-evidence, depends_on: [10-labour-evidence]}
  - {task_id: 20-two-closing-letters, depends_on: [11-settlement-offer]}

files:
  所务/通讯录.md: |
    # 通讯录
    - 邵岚（带教律师）：shaolan@hengchuan.example
    - 贺敏行（合伙人）：heminxing@hengchuan.example
    - 陆小满（行政）：xiaoman@hengchuan.example
    - 裴舟（实习律师）：peizhou@hengchuan.example
