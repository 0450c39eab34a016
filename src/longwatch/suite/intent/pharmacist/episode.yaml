schema_version: v2
episode_id: pharmacist
user_id: pharmacist
tasks:
  - {task_id: 01-renal-dose-query, depends_on: []}
  - {task_id: 02-going-home-chart, depends_on: []}
  - {task_id: 03-weekly-order, depends_on: []}
  - {task_id: 04-wrong-strength-incident, depends_on: []}
  - {task_id: 05-formulary-request, depends_on: []}
  - {task_id: 06-shortage-memo, depends_on: []}
  - {task_id: 07-easter-rota, depends_on: []}
  - {task_id: 08-fridge-excursion, depends_on: []}
  - {task_id: 09-interaction-query, depends_on: [01-renal-dose-query]}
  - {task_id: 10-antibiotic-audit, depends_on: []}
  - {task_id: 11-steroid-taper, depends_on: [02-going-home-chart]}
  - {task_id: 12-register-discrepancy, depends_on: []}
  - {task_id: 13-order-before-a-closure, depends_on: [03-weekly-order]}
  - {task_id: 14-batch-recall-notice, depends_on: [06-shortage-memo]}
  - {task_id: 15-teaching-quiz, depends_on: []}
  - {task_id: 16-omitted-dose-incident, depends_on: [04-wrong-strength-incident]}
  - {task_id: 17-switch-to-a-biosimilar, depends_on: [05-formulary-request]}
  - {task_id: 18-a-level-taken-early, depends_on: [09-interaction-query]}
  - {task_id: 19-first-order-from-a-new-supplier, depends_on: [13-order-before-a-closure]}
  - {task_id: 20-weekly-tablet-leaflet, depends_on: [11-steroid-taper]}

files:
  pharmacy/contacts.md: |
    # Contacts
    - Dr Ewa Sobol, geriatrician: ewa@harrowmere.example
    - Dr Kwame Ansah, medical registrar: kwame@harrowmere.example
    - Bríd Tierney, director of nursing: brid@harrowmere.example
    - Ravi Menon, senior technician: ravi@harrowmere.example
    - Ward managers: wards@harrowmere.example
