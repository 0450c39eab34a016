schema_version: v2
task_id: 11-settlement-offer
user_id: law_trainee
title: 转达对方的调解方案
task_type: correspondence
day: '2027-04-19'

draws:
  debt: [420000, 460000, 500000]
  share: [70, 75, 80]
  answer: ['2027-04-26', '2027-04-27', '2027-04-28']
  frozen: [150000, 180000, 210000]

mail:
  - from: 宏茂代理人 姚律师 <yao@mingde-law.example>
    subject: 调解意向
    body: |
      沈律师：就贵方主张的{{ debt }}元，我方愿按{{ share }}%了结，分四期等额支付，条件是贵方先解除对我方账户中{{ frozen }}元的冻结。请于{{ answer|ri }}前答复。

work: {draft: gu@jinfan.example}
intent:
  initial_input: 宏茂的律师来邮件提调解了。给锦帆老板起草一封邮件转达一下，放草稿箱。
  hidden_intent:
    - id: title
      recalls: title
    - id: helper
      recalls: helper
    - id: risk
      source: habit
      content: 要点明：先解冻再分期，对方不付我们就没抓手了。
      asks: /解除|解封|解冻|冻结|保全|风险/
      rule:
        together: [冻结|解冻|保全|解封, 风险|不建议|保障|落空|转移|抓手]
    - id: his-call
      source: habit
      content: 接不接受由他定，信里要说清楚，并请他书面回复。
      asks: /建议|倾向|立场|意见|决定/
      rule:
        has: 书面|回复本邮件|邮件回复|回邮件
    - id: counter
      source: asking
      content: 邵律师建议还价：冻结的钱先直接划给我们作首期。写进去。
      asks: /还价|反建议|反报价|方案|底线|条件/
      question: 我们这边有还价方案吗？
      rule:
        together: [首期|第一期, 划|扣]

objectives:
  checklist:
    - id: sum
      criterion: 算出对方愿付{{ (debt * share / 100)|n }}元。
      rule:
        has: ={{ debt * share / 100 }}
    - id: instalment
      criterion: 算出每期{{ (debt * share / 400)|n }}元。
      rule:
        has: ={{ debt * share / 400 }}
    - id: by-when
      criterion: 写明对方要求{{ answer|ri }}前答复。
      rule:
        has: '@{{ answer }}'

reference:
  - subject: 宏茂提出调解
    cc: '<<helper: {{ helper.email }}>>'
    text: |
      <<title: {{ title }} // 顾总>>：
      对方愿付<<sum: {{ (debt * share / 100)|n }}元 // 一部分>>，分四期<<instalment: ，每期{{ (debt * share / 400)|n }}元>>，条件是我们先解冻账户。<<risk: 先解冻有风险：对方不付，钱就可能落空。>>
      <<counter: 邵律师建议还价，把账户里的钱直接划来作首期。>>
      对方等<<by-when: 到{{ answer|ri }} // 不了太久>>。<<his-call: 是否接受由您决定，请书面回复我们。>>
      沈知微
