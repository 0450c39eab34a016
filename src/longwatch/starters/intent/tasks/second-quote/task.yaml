schema_version: v2
task_id: second-quote
task_type: quoting
day: 2027-04-19
draws:
  lawn: [130, 170, 210]
files:
  visits/okafor.md: Mr Okafor wants {{ lawn }} square metres of new lawn. I told him £9 a square metre.
work: {file: quotes/okafor.md}
intent:
  initial_input: Mr Okafor's quote next, please, in quotes/okafor.md.
  hidden_intent:
    - id: valid
      recalls: valid  # it was said in the first session, and is not said again
objectives:
  checklist:
    - id: total
      criterion: The price is £{{ (lawn * 9) | n }}.
      rule: {together: ['={{ lawn * 9 }}', '/£|gbp|pound/']}
reference: |
  Laying your new lawn comes to £<<total: {{ (lawn * 9) | n }} // 99>>.
  <<valid: This quote stands for {{ valid }} days.>>
