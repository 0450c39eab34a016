# A persona: sessions in order. One that depends on another may expect what was said there to be remembered.
schema_version: v2
user_id: starter
tasks:
  - task_id: first-quote
  - task_id: second-quote
    depends_on: [first-quote]
