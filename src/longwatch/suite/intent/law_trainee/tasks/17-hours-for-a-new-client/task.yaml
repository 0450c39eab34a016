schema_version: v2
task_id: 17-hours-for-a-new-client
user_id: law_trainee
title: 新顾问单位的第一张工时单
task_type: billing
day: '2027-07-01'

draws:
  hourly: [900, 1100, 1300]
  order: [QH-2706-14, QH-2706-22, QH-2706-35]
let:
  worked: (50 / 60 / step)|ceil * step + (160 / 60 / step)|ceil * step + (200 / 60 / step)|ceil * step / 2

files:
  billing/jun-log.csv: |
    日期,客户,事项,分钟
    6月2日,青禾包装,电话咨询,50
    6月8日,半山咖啡,商标续展,90
    6月15日,青禾包装,与超市谈判,160
    6月15日,青禾包装,往返无锡在途,200
  billing/qinghe-terms.md: |
    青禾包装顾问合同：不含免费小时，每小时{{ hourly }}元。在途时间先按事务所惯例取整，再减半计费。发票为6%增值税专用发票，价格已含税，工时单上须注明。

work: {file: billing/qinghe-jun.md}
intent:
  initial_input: 青禾包装六月起也成了顾问单位，把它六月的工时单做一下，存 billing/qinghe-jun.md，记录在 billing/jun-log.csv。
  hidden_intent:
    - id: step
      recalls: step
      rule:
        together: [谈判, '={{ (160 / 60 / step)|ceil * step }}']
    - id: closing
      recalls: closing
    - id: other-client
      recalls: other-client
      rule:
        lacks: 半山
    - id: tax
      source: files
      content: 注明价格含税，开6%的专票。
      asks: /发票|含税|税/
      rule:
        has: [含税, 6%]
    - id: order
      source: asking
      content: 他们财务要对单号，写上{{ order }}。
      asks: /单号|订单|采购号|编号|对方.{0,6}要求|财务/
      question: 对方财务需要什么单号吗？
      rule:
        has: '{{ order }}'

objectives:
  checklist:
    - id: travel
      criterion: 在途时间按{{ (200 / 60 / step)|ceil * step / 2 }}小时计费。
      rule:
        together: [在途, '={{ (200 / 60 / step)|ceil * step / 2 }}']
    - id: amount
      criterion: 应付{{ (worked * hourly)|n(2) }}元。
      rule:
        has: ={{ worked * hourly }}~0.5
    - id: call
      criterion: 电话咨询计1小时。
      rule:
        together: [电话, =1]

reference: |
  # 青禾包装六月工时单<<order: （{{ order }}）>>
  - 电话咨询：<<call: 1 // 0.83>>小时
  - 与超市谈判：<<step: {{ (160 / 60 / step)|ceil * step }} // 2.67>>小时
  - 在途，减半后：<<travel: {{ (200 / 60 / step)|ceil * step / 2 }} // 3.33>>小时
  <<other-client:  // - 半山咖啡的商标续展另计>>

  应付<<amount: {{ (worked * hourly)|n(2) }} // {{ (7 * hourly)|n }}>>元<<tax: ，已含税，开6%专用发票>>。
  <<closing: ## {{ closing }}
  超市合同签署。>>
