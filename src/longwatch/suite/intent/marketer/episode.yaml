schema_version: v2
episode_id: marketer
user_id: marketer
tasks:
  - {task_id: 01-tea-launch-posts, depends_on: []}
  - {task_id: 02-ferrule-january-numbers, depends_on: []}
  - {task_id: 03-answer-a-bad-review, depends_on: []}
  - {task_id: 04-theatre-newsletter, depends_on: []}
  - {task_id: 05-subject-line-test, depends_on: []}
  - {task_id: 06-quote-for-a-brewery, depends_on: []}
  - {task_id: 07-brief-the-studio, depends_on: []}
  - {task_id: 08-recall-statement, depends_on: []}
  - {task_id: 09-ferrule-quarter, depends_on: [02-ferrule-january-numbers]}
  - {task_id: 10-influencer-shortlist, depends_on: []}
  - {task_id: 11-iced-tea-giveaway, depends_on: [01-tea-launch-posts]}
  - {task_id: 12-survey-findings, depends_on: []}
  - {task_id: 13-second-brief, depends_on: [07-brief-the-studio]}
  - {task_id: 14-a-review-after-a-loss, depends_on: [03-answer-a-bad-review]}
  - {task_id: 15-book-the-shoot, depends_on: []}
  - {task_id: 16-quote-for-a-charity, depends_on: [06-quote-for-a-brewery]}
  - {task_id: 17-cancelled-performance, depends_on: [04-theatre-newsletter]}
  - {task_id: 18-move-the-budget, depends_on: [09-ferrule-quarter]}
  - {task_id: 19-poster-reprint, depends_on: [13-second-brief]}
  - {task_id: 20-two-clients-one-post, depends_on: [11-iced-tea-giveaway]}

files:
  agency/contacts.md: |
    # Contacts
    - Mistlethorn Tea: Saskia Roon (marketing), saskia@mistlethorn.example; Piers Yardley (owner), piers@mistlethorn.example
    - Ferrule Cycles: Noor Haddad, noor@ferrule.example
    - Pawley Vets: Dr Colm Reardon, colm@pawleyvets.example
    - Lantern Theatre: Bea Whitlock, bea@lantern.example
    - Halyard: Yuki Mori (studio), yuki@halyard.example; Frank Osei (accounts), frank@halyard.example
