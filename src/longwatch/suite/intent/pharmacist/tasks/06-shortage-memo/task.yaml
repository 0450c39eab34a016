schema_version: v2
task_id: 06-shortage-memo
user_id: pharmacist
title: Telling the wards about a shortage
task_type: announcement
day: '2027-02-17'

draws:
  vials: [84, 96, 120]
  banner: [ACTION NEEDED, SUPPLY ALERT, READ TODAY]
  back: ['2027-03-22', '2027-03-29', '2027-04-05']
  keep: [Birch, Rowan, Hazel]

mail:
  - from: Corrib Wholesale <supply@corrib.example>
    subject: Pantrazole 40 mg injection
    body: |
      We regret that this line is out of stock until {{ back|day }}, owing to a fault at the factory. Tablets are not affected. Your contract price of €3.12 is confidential and will be honoured.
  - from: Ravi Menon <ravi@harrowmere.example>
    subject: pantrazole count
    body: |
      We have {{ vials }} vials and use 12 a day. Most of that goes to people who could swallow the tablet, at the same dose. Active stomach bleeds are the only ones who truly need IV. If the wards send back what's in their cupboards it would help a lot.

work: {draft: wards@harrowmere.example}
intent:
  initial_input: IV Pantrazole has gone short. Draft a memo to the wards; the supplier's mail and Ravi's are in my
    inbox.
  hidden_intent:
    - id: banner
      source: asking
      content: Start the subject with "{{ banner }}". I do that for every supply notice, and they've learnt to look.
      asks: subject-line
      rule:
        subject: '{{ banner }}'
    - id: night-stock
      source: asking
      content: Out of hours, scarce stock is always kept on {{ keep }} ward. Tell them.
      asks: /out.of.hours|night|weekend|emergency (stock|supply|cupboard)|where.{0,30}(kept|held|stock)/
      question: Where can they get it out of hours?
      rule:
        together: ['{{ keep }}', hours|night|weekend|closed]
    - id: nursing
      source: asking
      content: Bríd is copied on all notices to the wards.
      asks: copies
      rule:
        cc: brid@harrowmere.example
    - id: send-back
      source: files
      content: Ask them to return the vials in their cupboards.
      asks: /return|send back|cupboard|ward stock/
      rule:
        has: return|send back
    - id: action-first
      source: habit
      content: Put what they must do at the top. Nobody on a ward reads to the end.
      asks: [order, /\bopen|lead with/]
      rule:
        first: 3
        has: tablet|oral

objectives:
  checklist:
    - id: lasts
      criterion: It says that the stock would last {{ vials // 12 }} days.
      rule:
        has: '/\b({{ vials // 12 }}|{{ {7: ''seven'', 8: ''eight'', 10: ''ten''}[vials // 12] }}) days/'
    - id: reserved
      criterion: It keeps the injection for active bleeds.
      rule:
        has: bleed
        lacks: =3.12
    - id: until
      criterion: It gives {{ back|day }} for the return of supply.
      rule:
        has: '@{{ back }}'

reference:
  - subject: '<<banner: {{ banner }}: >>IV Pantrazole'
    cc: '<<nursing: brid@harrowmere.example>>'
    text: |
      <<action-first: Give Pantrazole tablets, at the same dose, to anyone who can swallow. // Dear all,>>
      The injection is unavailable<<until:  until {{ back|day }}>>.
      <<lasts: At present use we have {{ vials // 12 }} days of it. // We have little of it.>>
      <<reserved: Keep it for active stomach bleeds. // Be sparing.>>
      <<send-back: Please return the vials in your cupboards.>> <<night-stock: Out of hours, go to {{ keep }} ward.>>
      Nuala
