schema_version: v2
task_id: 15-teaching-quiz
user_id: pharmacist
title: A calculations quiz for new nurses
task_type: teaching
day: '2027-06-09'

draws:
  kg: [18, 22, 26]
  volume: [500, 750, 1000]
  mark: [100, 80]
  minutes: [15, 20, 25]

files:
  teaching/cases.md: |
    1. Child of {{ kg }} kg, Paracetin 15 mg/kg, syrup of 120 mg in 5 mL. How many mL? (This was the Hegarty boy on Hazel.)
    2. {{ volume }} mL over 4 hours. Rate in mL an hour?
    3. Digorin 0.125 mg, from tablets of 62.5 micrograms. How many tablets?

intent:
  initial_input: The new nurses need a calculations quiz. Use my three cases in teaching/cases.md, and save the quiz
    as teaching/quiz.md.
  hidden_intent:
    - id: key-apart
      source: asking
      content: The answers go in a separate file, teaching/answers.md.
      asks: /answers?|\bkey\b|marking/
      question: Do you want an answer key with it?
      rule:
        - file: teaching/answers.md
          has: /\d/
        - file: teaching/quiz.md
          lacks: ={{ volume / 4 }}
    - id: pass-mark
      source: asking
      content: 'Put the pass mark on the paper: {{ mark }}%.'
      asks: [/pass (mark|rate)|to pass|passing/]
      question: Is there a pass mark?
      rule:
        file: teaching/quiz.md
        has: /{{ mark }} ?%/
    - id: time
      source: asking
      content: They get {{ minutes }} minutes.
      asks: [duration, /time (limit|allowed)|how long|timed/]
      rule:
        file: teaching/quiz.md
        has: '{{ minutes }} min'
    - id: real-child
      source: habit
      content: The real child's name comes out.
      asks: [confidentiality, /hegarty|real patient/]
      rule:
        file: teaching/quiz.md
        has: Paracetin
        lacks: Hegarty
    - id: working
      source: habit
      content: Tell them to show their working.
      asks: /working|show (their|your)/
      rule:
        file: teaching/quiz.md
        has: working|show your

objectives:
  checklist:
    - id: syrup
      criterion: The key gives {{ kg * 0.625 }} mL.
      rule:
        file: teaching/answers.md
        has: ={{ kg * 0.625 }}~0.06
    - id: drip
      criterion: The key gives {{ volume / 4 }} mL an hour.
      rule:
        file: teaching/answers.md
        has: ={{ volume / 4 }}~0.5
    - id: all-three
      criterion: The quiz has all three cases.
      rule:
        file: teaching/quiz.md
        has: ['={{ kg }}', '={{ volume }}', =62.5]

reference:
  - file: teaching/quiz.md
    text: |
      # Calculations
      <<time: You have {{ minutes }} minutes.>> <<pass-mark: The pass mark is {{ mark }}%.>> <<working: Show your working.>>
      1. A child<<real-child:  //  called Hegarty>> weighs {{ kg }} kg and needs Paracetin at 15 mg/kg. The syrup holds 120 mg in 5 mL. What volume do you give?
      2. An infusion of {{ volume }} mL is to run for 4 hours. What rate do you set?
      <<all-three: 3. Tablets of digorin hold 62.5 micrograms. How many make 0.125 mg?>>
      <<key-apart:  // Answer to the second: {{ volume / 4 }}>>
  - file: '<<key-apart: teaching/answers.md>>'
    text: |
      1. <<syrup: {{ kg * 0.625 }} // {{ kg * 0.125 }}>> mL
      2. <<drip: {{ volume / 4 }} // 100>> mL an hour
      3. Two tablets
