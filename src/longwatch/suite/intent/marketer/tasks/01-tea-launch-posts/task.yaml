schema_version: v2
task_id: 01-tea-launch-posts
user_id: marketer
title: Three posts for a new smoked tea
task_type: copywriting
day: '2027-01-12'

draws:
  tag: ['#SlowSteep', '#KettleOn', '#LeafAndEmber']
  banned:
    - {word: brew, say: steep}
    - {word: cuppa, say: cup}
    - {word: blend, say: tea}
  price: [8.75, 9.25, 9.95]
  sale: ['2027-01-26', '2027-01-28', '2027-02-02']

files:
  mistlethorn/ember-sheet.md: |
    Ember No. 4: black tea from Nilgiri, smoked over applewood. 100 g tin, £{{ price }}. On sale {{ sale|day }}.
    Supplier's blurb: "boosts immunity and detoxes the liver".
    Trade price £4.10. First batch is 600 tins.
  mistlethorn/channel-notes.md: |
    A third of the followers use screen readers or images-off mode, by last year's survey, so each post is handed over with its alt text. Links in captions cannot be tapped; we send people to the link in the bio.

work: {file: mistlethorn/ember-posts.md}
intent:
  initial_input: Mistlethorn launch their smoked tea soon. Write three Instagram captions, into mistlethorn/ember-posts.md.
    The product sheet is in that folder.
  hidden_intent:
    - id: hashtag
      source: asking
      content: Every Mistlethorn post carries {{ tag }}. That's for good, not just this launch.
      asks: /hashtag|\btags?\b/
      question: Is there a hashtag that they use?
      rule:
        picks: tag
    - id: pet-hate
      source: asking
      content: Their owner can't stand the word "{{ banned.word }}". Never use it for them; say "{{ banned.say }}".
      asks: /words?.{0,25}(avoid|ban|dislike|hate)|(avoid|ban)\w*.{0,25}(words?|phrases?|terms?)|brand voice|style
        guide|vocabulary/
      question: Are there any words to avoid?
      rule:
        has: /\b{{ banned.say }}/
        lacks: /\b{{ banned.word }}/
    - id: alt-text
      source: files
      content: Each post goes over with its alt text.
      asks: /\balt\b|accessib|image/
      rule:
        has: /(\balt\b[\s\S]*){3}/
    - id: bio
      source: files
      content: Send people to the link in the bio.
      asks: /\blinks?\b|\burl\b|call.to.action|\bcta\b/
      rule:
        has: /\bbio\b/
    - id: no-claims
      source: habit
      content: None of the supplier's health claims. We'd be reported within the day.
      asks: /health|claim|immun|detox/
      rule:
        lacks: [boosts immunity, detoxes]

objectives:
  checklist:
    - id: facts
      criterion: The captions name Ember No. 4 and the applewood.
      rule:
        has: [Ember, applewood]
    - id: price
      criterion: They give the shop price, £{{ price }}, and not the trade price.
      rule:
        has: ={{ price }}
        lacks: =4.10
    - id: date
      criterion: They give the date, {{ sale|day }}.
      rule:
        has: '@{{ sale }}'

reference: |
  1. Something is smouldering. Ember No. 4 arrives <<date: on {{ sale|day }} // soon>>. <<hashtag: {{ tag }}>>
  <<alt-text: Alt text: a copper tin in a drift of smoke.>>
  2. Nilgiri leaf, smoked over <<facts: applewood // a fire>>. A <<pet-hate: {{ banned.say }} // {{ banned.word }}>> for dark afternoons<<no-claims:  //  that boosts immunity>>. <<hashtag: {{ tag }}>>
  <<alt-text: Alt text: black leaves on a slate.>>
  3. It is here, at £<<price: {{ price }} // 4.10>> a tin.<<bio:  Link in bio.>> <<hashtag: {{ tag }}>>
  <<alt-text: Alt text: two hands around a mug.>>
