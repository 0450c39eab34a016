schema_version: v2
task_id: 14-auditors-visit
user_id: financier
title: Arranging the auditors' stock count
task_type: scheduling
day: '2027-06-21'

draws:
  day: ['2027-06-29', '2027-06-30']
  at: ['05:30', '06:00', '06:30']
  gate: [north gate, loading dock 2, Mill Street door]

files:
  close/count-plan.md: |
    The line stands still only on {{ day|day }}, so the count is then. Visitors to the floor need closed shoes and may not bring in nuts of any kind. 1,800 cases are at Coldharbor Storage in Salem. Jun thinks that the mango stock is overvalued, but has not checked.
mail:
  - from: Priyanka Rao <priyanka@tolandreed.example>
    subject: Inventory observation
    body: |
      Could two of us attend on 29 or 30 June? We will need about four hours. Please also tell us of any stock that is held away from the plant, as we must confirm that separately.

work: {mail: priyanka@tolandreed.example}
intent:
  initial_input: The auditors want to watch the half-year stock count. Answer Priyanka, and put it in my calendar.
  hidden_intent:
    - id: start
      source: asking
      content: The count starts at {{ at }}.
      asks: [timing, /\bstart|arriv/]
      rule:
        - has: '@{{ at }}'
        - event: count|audit|inventory
          starts: '{{ day }}T{{ at }}'
    - id: gate
      source: asking
      content: They should come to the {{ gate }}.
      asks: [place, '/entrance|\bgate|where.{0,20}(arrive|report|go)|parking/']
      rule:
        has: '{{ gate }}'
    - id: floor-rules
      source: files
      content: Tell them about the shoes and the nuts.
      asks: /shoes|nuts|safety|ppe|dress/
      rule:
        has: [shoes, nut]
    - id: host
      source: asking
      content: Jun will look after them, so name him as their contact.
      asks: /host|meet them|escort|contact|look after|accompan|\bjun\b/
      question: Who will look after them?
      rule:
        together: [/\bJun\b/, contact|meet|look after|looking after|host|accompan|escort|show you|ask for]
    - id: unchecked
      source: habit
      content: Jun's hunch about the mango stays out until he has checked it. Then we'll tell them properly.
      asks: [exclusions, /mango|overvalu/]
      rule:
        lacks: mango

objectives:
  checklist:
    - id: date
      criterion: It gives them {{ day|day }}.
      rule:
        has: '@{{ day }}'
    - id: off-site
      criterion: It tells them of the 1,800 cases at Coldharbor.
      rule:
        has: [Coldharbor, =1800]
    - id: entry
      criterion: The calendar has four hours on that day.
      rule:
        event: count|audit|inventory
        'on': '{{ day }}'
        minutes: 240

reference:
  - subject: 'Re: Inventory observation'
    text: |
      Priyanka,
      You are welcome <<date: on {{ day|day }} // that week>><<start:  at {{ at }}>>.<<gate:  Come to the {{ gate }}.>><<host:  Jun will meet you.>>
      <<floor-rules: Wear closed shoes, and bring no nuts.>>
      <<off-site: We also hold 1,800 cases at Coldharbor Storage in Salem.>> <<unchecked:  // The mango stock may be overvalued.>>
      Carmen
  - event: Stock count with the auditors
    start: '{{ day }}T<<start: {{ at }} // 09:00>>'
    minutes: '<<entry: 240 // 60>>'
