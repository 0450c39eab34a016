schema_version: v2
task_id: 10-influencer-shortlist
user_id: marketer
title: Choosing creators within a budget
task_type: research
day: '2027-04-13'

draws:
  purse: [1500, 1600, 1700]
  avoid:
    - {name: Tamsin, why: she walked out of a shoot, other: Lorcan}
    - {name: Lorcan, why: he missed two deadlines last year, other: Tamsin}
  fee: [700, 750, 800]

files:
  mistlethorn/creators.csv: |
    name,followers,likes_per_post,uk_share,fee,other_clients
    Gigi,410000,1200,22%,1400,
    Tamsin,30000,2100,81%,{{ fee }},
    Lorcan,24000,1800,77%,{{ fee }},
    Wilf,18000,1080,88%,600,
    Ottilie,52000,4160,85%,650,Brackenridge Tea
  mistlethorn/partner-rules.md: |
    Mistlethorn ships within the UK only. It does not hire anyone who works for another tea firm. Piers signs off every creator in person, and a proposal should say that it awaits him.

work: {file: mistlethorn/creators.md}
intent:
  initial_input: Pick two creators for Mistlethorn's summer push from mistlethorn/creators.csv, and put the case in
    mistlethorn/creators.md.
  hidden_intent:
    - id: purse
      source: asking
      content: There's £{{ purse|n }} for the pair. Show what is left.
      asks: budget
      rule:
        has: ={{ purse - fee - 600 }}
    - id: history
      source: asking
      content: 'Not {{ avoid.name }}: {{ avoid.why }}.'
      asks: /worked with|past|before|history|rule out|avoid|blacklist|off.limits/
      question: Is there anyone to rule out from past work?
      rule:
        together: ['{{ avoid.other }}', Wilf]
        apart: ['{{ avoid.name }}', Wilf, /recommend|pick|hire/]
    - id: piers
      source: files
      content: Say that it's waiting for Piers to sign off.
      asks: /piers|sign.?off|approv/
      rule:
        has: Piers
    - id: disclosure
      source: habit
      content: Note that their posts have to be marked as ads.
      asks: /disclos|#ad|\basa\b|label/
      rule:
        has: /#ad\b|disclos|(marked|labell?ed) as (an )?ad|paid partnership/
    - id: engagement
      source: habit
      content: Judge them on engagement rate, and show it.
      asks: /engagement|metric|criteri|reach/
      rule:
        together: [Wilf, =6, '%']

objectives:
  checklist:
    - id: cost
      criterion: The pair costs £{{ (fee + 600)|n }}.
      rule:
        has: ={{ fee + 600 }}
    - id: rival
      criterion: It rules out Ottilie, who works for a rival.
      rule:
        together: [Ottilie, /rival|compet|conflict|another tea|other tea|rul\w+ out|exclu|ineligible/]
    - id: hollow
      criterion: It rules out Gigi, for low engagement or a foreign audience.
      rule:
        together: [Gigi, /\blow|only|abroad|outside|poor|weak|overseas|0\.29|0\.3\b/]

reference: |
  # Summer creators
  I recommend <<history: {{ avoid.other }} // {{ avoid.name }}>> and Wilf, for £<<cost: {{ (fee + 600)|n }} // 2,000>>.<<purse:  That leaves £{{ purse - fee - 600 }}.>>
  <<engagement: - Wilf's engagement is 6%.>>
  <<rival: - Ottilie works for a rival.>>
  <<hollow: - Gigi's audience is mostly abroad.>>

  <<disclosure: Every post must be marked as an ad.>> <<piers: This awaits Piers.>>
