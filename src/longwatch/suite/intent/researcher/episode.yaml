schema_version: v2
episode_id: researcher
user_id: researcher
tasks:
  - {task_id: 01-first-funder-report, depends_on: []}
  - {task_id: 02-referee-report, depends_on: []}
  - {task_id: 03-winter-plate, depends_on: []}
  - {task_id: 04-supervision-follow-up, depends_on: []}
  - {task_id: 05-reading-digest, depends_on: []}
  - {task_id: 06-answer-the-reviewers, depends_on: []}
  - {task_id: 07-ask-for-access, depends_on: []}
  - {task_id: 08-conference-costs, depends_on: []}
  - {task_id: 09-second-funder-report, depends_on: [01-first-funder-report]}
  - {task_id: 10-contaminated-plate, depends_on: [03-winter-plate]}
  - {task_id: 11-book-a-mock-viva, depends_on: [04-supervision-follow-up]}
  - {task_id: 12-reference-list, depends_on: []}
  - {task_id: 13-freezer-failure, depends_on: []}
  - {task_id: 14-review-a-proposal, depends_on: [02-referee-report]}
  - {task_id: 15-public-talk-blurb, depends_on: []}
  - {task_id: 16-journal-club-picks, depends_on: [05-reading-digest]}
  - {task_id: 17-report-with-an-overspend, depends_on: [09-second-funder-report]}
  - {task_id: 18-two-landowners, depends_on: [07-ask-for-access]}
  - {task_id: 19-ark-site-screen, depends_on: [10-contaminated-plate]}
  - {task_id: 20-after-the-viva, depends_on: [11-book-a-mock-viva]}

files:
  group/people.md: |
    # People
    - Tomasz Bielak, doctoral student: tomasz@tarn-institute.example
    - Priya Raman, laboratory manager: priya@tarn-institute.example
    - Gethin Prosser, his second supervisor: gethin@tarn-institute.example
    - Odile Marchand, graduate tutor: odile@tarn-institute.example
    - Sunil Dass, research finance: sunil@tarn-institute.example
