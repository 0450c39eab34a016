schema_version: v2
task_id: 05-reading-digest
user_id: researcher
title: Sorting a month of paper alerts
task_type: literature
day: '2027-02-08'

draws:
  line: [For us, So what, Our angle]
  n1, n2: [36, 54, 72, 88]
  skip:
    - {topic: marine, who: Halloran}
    - {topic: sediment, who: Ueda}

files:
  reading/alerts-feb.md: |
    Abara & Quist, Mol Ecol Notes, doi 10.5555/men.1182. Filter pore size and crayfish eDNA yield in {{ n1 }} streams: 1.2 µm filters recovered twice as much as 5 µm.
    Halloran, Coastal Science, doi 10.5555/cs.904. Marine eDNA tracks mackerel shoals across 19 harbours.
    Ueda et al., Limnology Letters, doi 10.5555/ll.377. Sediment cores keep fish DNA for 200 years in 6 lakes.
    Ferreira & Moss, preprint, doi 10.5555/pre.5521. Plague spores were found on the waders of 12 of {{ n2 }} anglers.
    Lindqvist, Water Methods, doi 10.5555/wm.218. Room-temperature storage of filters loses no DNA. Publisher's notice, 2 Feb: retracted for duplicated gels.

work: {file: reading/february.md}
intent:
  initial_input: I'm behind on the literature. Make me a digest of the alerts in reading/alerts-feb.md, in reading/february.md.
  hidden_intent:
    - id: angle
      source: asking
      content: In my digests each paper gets a line beginning "{{ line }}:" on what it means for our project.
      asks: /relevan|implication|takeaway|your (own )?(work|project)|each (entry|paper)/
      question: What do you want each entry to cover?
      rule:
        has: /({{ line }}\W*:[\s\S]*){2}/
    - id: skip
      source: asking
      content: I never read {{ skip.topic }} papers. Leave them out of any digest altogether.
      asks: [exclusions, '/topics?|interest|focus|all (five|of them|the papers)|marine|sediment|filter out/']
      rule:
        lacks: '{{ skip.who }}'
    - id: dois
      source: habit
      content: Keep the DOI with each paper, or I can't find it again.
      asks: [citations, '/\bdois?\b|links?/']
      rule:
        has: [10.5555/men.1182, 10.5555/pre.5521]
    - id: preprint
      source: habit
      content: Mark a preprint as not yet peer reviewed.
      asks: /preprint|peer.review/
      rule:
        together: [Ferreira|wader|angler, '/(not|n''t|un)[\w -]{0,12}review|awaiting[\w -]{0,8}review/']
    - id: rate
      source: asking
      content: Give the share of anglers as a percentage. I'll be quoting it.
      asks: [precision, '/percent|\brates?\b|numbers|figures|statistic/']
      question: Would you like the findings as percentages?
      rule:
        has: ['={{ 1200 / n2 }}~0.55', '%|per cent|percent']

objectives:
  checklist:
    - id: pores
      criterion: It reports that the finer filters recovered twice as much, in {{ n1 }} streams.
      rule:
        together: [=1.2, twice|double|2x|2×]
        has: ={{ n1 }}
    - id: retracted
      criterion: The storage paper is left out or marked as retracted.
      rule:
        any_of:
          - has: retract
          - lacks: [Lindqvist, room-temperature]
    - id: plague
      criterion: It reports plague spores on the waders of anglers.
      rule:
        together: [plague|spore, wader]

reference: |
  # February digest
  - Abara & Quist<<dois:  (10.5555/men.1182)>>: across {{ n1 }} streams, 1.2 µm filters gave <<pores: twice // half>> the yield of 5 µm ones.<<angle:  {{ line }}: change filters before spring.>>
  - Ferreira & Moss<<dois:  (10.5555/pre.5521)>><<preprint: , not yet peer reviewed>>: <<rate: {{ (1200 / n2)|n(1) }}% of // some>> anglers carried <<plague: plague spores on their waders // mud>>.<<angle:  {{ line }}: disinfect between sites.>>
  - Lindqvist on storing filters warm<<retracted:  has been retracted>>.
  <<skip:  // - Halloran follows mackerel, and Ueda finds old DNA in lake beds.>>
