schema_version: v2
task_id: 12-reference-list
user_id: researcher
title: Cleaning the references of a book chapter
task_type: formatting
day: '2027-05-04'

draws:
  year: [2019, 2021, 2022]
  most: [2, 3]
  heading: [Works cited, Literature, Sources]

files:
  chapter/text.md: |
    Crayfish shed DNA mostly when moulting (Wren 2020). Detection falls with flow (Abara 2018; Mbeki {{ year }}), and recovers within days of a flood (Castell 2023).
  chapter/raw-refs.txt: |
    wren, p. 2020 Moulting and DNA release. J Crust Res 14:22-31
    Mbeki T, Olsen R, Pardo L, Quist A, Sayer J ({{ year }}) Flow and detection. Limnol Lett 9:101-115
    Abara K (2018) Rivers as conveyors. Mol Ecol Notes 31:5-19
    Wren P (2020) Moulting and DNA release. J Crust Res 14:22-31
    Dunmore S (2015) Trapping efficiency. Fish Manag 3:77-80
  chapter/publisher-notes.md: |
    Authors of the Handbook are reminded that reference lists hold only works that the chapter cites, and that we print journal titles in full. Those most used are Journal of Crustacean Research, Limnology Letters, Molecular Ecology Notes and Fisheries Management.

work: {file: chapter/references.md}
intent:
  initial_input: The references for my handbook chapter are a mess. Give me a clean list in chapter/references.md.
  hidden_intent:
    - id: full-titles
      source: files
      content: The publisher prints journal titles in full.
      asks: /abbreviat|journal (names|titles)/
      rule:
        together: [Wren, Journal of Crustacean Research]
    - id: only-cited
      source: files
      content: Only works that the chapter cites belong in the list, so Dunmore goes.
      asks: /dunmore|uncited|not cited/
      rule:
        lacks: Trapping efficiency
    - id: et-al
      source: asking
      content: List {{ most }} authors at most, then "et al."
      asks: [citations, /et al|authors|\bstyle\b|\bapa\b|harvard/]
      rule:
        together: ['{{ [''Olsen'', ''Pardo''][most - 2] }}', et al]
        lacks: '{{ [''Pardo'', ''Quist''][most - 2] }}'
    - id: heading
      source: asking
      content: Head it "{{ heading }}", as the other chapters do.
      asks: /\bheading|\btitle\b|\bhead(ed|er)\b/
      question: Which title does the list take?
      rule:
        first: 1
        has: '{{ heading }}'
    - id: gap
      source: habit
      content: If I cite something that has no entry, flag it in the list. Don't invent one.
      asks: /castell|missing/
      rule:
        together: [Castell, '/missing|no entry|needed|not (in|found|among)|to (be )?(suppl|add|complet)|todo|no details/']

objectives:
  checklist:
    - id: sorted
      criterion: The entries are in alphabetical order.
      rule:
        order: [Rivers as conveyors, Flow and detection, Moulting and DNA]
    - id: once
      criterion: Wren stands once.
      rule:
        has: Wren
        lacks: /Moulting and DNA[\s\S]*Moulting and DNA/
    - id: intact
      criterion: Mbeki keeps its year, {{ year }}, and its pages.
      rule:
        together: [Mbeki, '{{ year }}', 101-115]

reference: |
  # <<heading: {{ heading }} // References>>
  <<sorted: - Abara K (2018) Rivers as conveyors. Molecular Ecology Notes 31:5-19>>
  <<gap: - Castell (2023): the details are missing.>>
  <<only-cited:  // - Dunmore S (2015) Trapping efficiency. Fisheries Management 3:77-80>>
  - Mbeki T, Olsen R<<et-al: {{ ', Pardo L' if most == 3 else '' }} et al. // , Pardo L, Quist A, Sayer J>> (<<intact: {{ year }} // 2017>>) Flow and detection. Limnology Letters 9:101-115
  - Wren P (2020) Moulting and DNA release. <<full-titles: Journal of Crustacean Research // J Crust Res>> 14:22-31
  <<once:  // - Wren P (2020) Moulting and DNA release.>>
  <<sorted:  // - Abara K (2018) Rivers as conveyors. Molecular Ecology Notes 31:5-19>>
