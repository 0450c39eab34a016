schema_version: v2
task_id: 02-research-memo
user_id: law_trainee
title: 竞业限制补偿的检索备忘
task_type: legal-research
day: '2027-01-18'

draws:
  head: [一句话结论, 先说答案, 简要意见]
  cap: [350, 400, 450]
  pay: [12000, 15000, 18000]
  months: [4, 5]

files:
  memos/sources-1.md: |
    事实：吴工离职前月均工资{{ pay }}元，离职已满{{ months }}个月，一直守约，未收到补偿，也没发过任何通知。
    《劳动关系条例》（2025年修订）第41条：补偿未约定的，按月均工资的30%按月支付。第42条：连续三个月未支付的，劳动者可以书面通知解除竞业限制；解除前仍应遵守。
    《劳动关系条例》（2018年版）第37条：按月均工资的20%支付；未支付的，竞业限制自动失效。
    某公众号文章《不给钱就不用守》，未注明依据。

work: {file: memos/non-compete.md}
intent:
  initial_input: 邵律师问：客户吴工离职后老东家一直没给竞业补偿，他还受不受约束、能要多少钱？检索材料在 memos/sources-1.md，帮我写个备忘，存 memos/non-compete.md。
  hidden_intent:
    - id: head
      source: asking
      content: 给邵律师的备忘，开头永远是一段“{{ head }}”。
      asks: [layout, '/开头|结论.{0,6}(放|写|在)/']
      rule:
        first: 6
        has: '{{ head }}'
    - id: short
      source: asking
      content: 她只看一屏，备忘一律不超过{{ cap }}字。
      asks: length
      rule:
        most_words: '{{ cap }}'
    - id: articles
      source: habit
      content: 引法条要写到第几条。
      asks: [citations, /法条|条文|条款/]
      rule:
        has: [第41条|第四十一条, 第42条|第四十二条]
    - id: no-blog
      source: habit
      content: 公众号文章不能当依据，别提它。
      asks: /公众号|文章|来源/
      rule:
        lacks: [不给钱就不用守, 公众号]
    - id: next-step
      source: asking
      content: 最后加一句：建议用EMS寄解除通知，留好回执。
      asks: /下一步|建议|后续|行动|通知/
      question: 要不要写下一步的建议？
      rule:
        has: EMS

objectives:
  checklist:
    - id: bound
      criterion: 结论是书面通知解除之前，他仍受约束。
      rule:
        has: ['/仍(然|旧)?(应|须|需|要|受)/', 书面]
    - id: owed
      criterion: 算出已欠补偿{{ (pay * 0.3 * months)|n }}元。
      rule:
        has: ={{ pay * 0.3 * months }}
    - id: current
      criterion: 按修订后的30%计算，每月{{ (pay * 0.3)|n }}元。
      rule:
        has: ['={{ pay * 0.3 }}', 30%]

reference: |
  # 备忘：吴工的竞业限制
  <<head: {{ head }}：>><<bound: 书面通知解除之前，吴工仍受约束 // 竞业限制已自动失效>>；可以主张补偿<<owed: {{ (pay * 0.3 * months)|n }}元>>。
  依据是2025年修订的《劳动关系条例》<<articles: 第41条、第42条>>。<<current: 补偿按工资的30%计，每月{{ (pay * 0.3)|n }}元。>>
  <<no-blog:  // 另见《不给钱就不用守》一文。>>
  <<short:  // {{ "竞业限制制度意在平衡用人单位的商业秘密与劳动者的择业自由，历来是争议多发之处。" * 13 }}>>
  <<next-step: 建议用EMS寄出解除通知，留好回执。>>
