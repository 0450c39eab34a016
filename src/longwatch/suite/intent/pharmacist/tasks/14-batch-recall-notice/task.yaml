schema_version: v2
task_id: 14-batch-recall-notice
user_id: pharmacist
title: A recall of one batch of inhalers
task_type: announcement
day: '2027-06-02'

draws:
  batch: [SB2291, SB2347, SB2408]
  alder: [6, 9, 11]
  by: ['14:00', '15:00', '16:00']

files:
  quality/recall.md: |
    Regulator's notice: batch {{ batch }} of Salbrex may fail to fire. Other batches are sound. The batch number is on the base of the canister, not on the plastic holder.
    Our issues of that batch: Alder {{ alder }}, Rowan 4, Hazel 2. Birch had batch SB1980 only.
    Replacements are in pharmacy. Nobody is to be left without an inhaler in the meantime.

work: {draft: wards@harrowmere.example}
intent:
  initial_input: There's a recall on Salbrex inhalers. Draft the notice to the wards, from quality/recall.md.
  hidden_intent:
    - id: banner
      recalls: banner
    - id: nursing
      recalls: nursing
    - id: night-stock
      recalls: night-stock
    - id: where
      source: files
      content: Tell them that the number is on the base of the canister.
      asks: /batch number|canister|find|identify/
      rule:
        has: canister
    - id: confirm
      source: asking
      content: Every ward confirms to me by {{ by }} today, even if it finds none.
      asks: [deadline, /confirm|nil return|report back|respond/]
      rule:
        has: '@{{ by }}'

objectives:
  checklist:
    - id: batch
      criterion: It names batch {{ batch }}.
      rule:
        has: ['{{ batch }}', Salbrex]
    - id: count
      criterion: 'It says how many are out: {{ alder + 6 }}, or each ward''s number.'
      rule:
        any_of:
          - has: ={{ alder + 6 }}
          - together: [Alder, '={{ alder }}']
    - id: replace-first
      criterion: It says to replace a patient's inhaler before taking it away.
      rule:
        has: /without (an|a working|one)|before (you )?(tak|remov)|replace\w*[^\n.]{0,40}(first|before)/

reference:
  - subject: '<<banner: {{ banner }}: >>Salbrex recall'
    cc: '<<nursing: brid@harrowmere.example>>'
    text: |
      Find and return Salbrex inhalers<<batch:  of batch {{ batch }}>>, which may not fire.<<count:  There are {{ alder + 6 }} on the wards.>>
      <<where: Look on the base of the canister.>>
      <<replace-first: Give the patient a new one before you take the old.>> <<night-stock: Out of hours, they are on {{ keep }} ward.>>
      <<confirm: Confirm to me by {{ by }} today, even if you find none.>>
      Nuala
