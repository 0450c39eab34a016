schema_version: v2
task_id: 07-monthly-hours
user_id: law_trainee
title: 给顾问单位报二月工时
task_type: billing
day: '2027-03-01'

draws:
  step: [0.5, 0.25]
  included: [2, 3]
  rate: [800, 1000, 1200]
  closing: [下月预计事项, 待贵司确认事项, 本月未结事项]
let:
  billed: (100 / 60 / step)|ceil * step + (70 / 60 / step)|ceil * step + (130 / 60 / step)|ceil * step

files:
  billing/feb-log.csv: |
    日期,客户,事项,分钟
    2月3日,半山咖啡,修改租约,100
    2月9日,锦帆纺织,办理保全,150
    2月17日,半山咖啡,与房东通话,70
    2月22日,半山咖啡,起草员工手册,130
    2月23日,半山咖啡,重做员工手册（我存错了版本）,45
  billing/banshan-terms.md: |
    半山咖啡顾问合同：每月含{{ included }}小时，超出部分每小时{{ rate }}元。工时单须写明：如有异议请在五个工作日内提出，逾期视为确认。

work: {file: billing/banshan-feb.md}
intent:
  initial_input: 把半山咖啡二月份的工时单做出来，发给客户看的，存 billing/banshan-feb.md。原始记录在 billing/feb-log.csv。
  hidden_intent:
    - id: step
      source: asking
      content: 我们所每一笔都按{{ step }}小时向上取整，每个月都是。
      asks: [precision, '/计[时费]单位|最小|进位|分钟.{0,8}小时|折算/']
      rule:
        together: [房东, '={{ (70 / 60 / step)|ceil * step }}']
    - id: closing
      source: asking
      content: 工时单最后固定有一节“{{ closing }}”。
      asks: [layout, '/结尾|末尾|最后.{0,6}(加|写|附)/']
      rule:
        last: 8
        has: '{{ closing }}'
    - id: objection
      source: files
      content: 合同要求写上五个工作日的异议期。
      asks: /异议|确认期/
      rule:
        has: 五个工作日|5个工作日
    - id: own-mistake
      source: habit
      content: 我自己返工的时间不能算给客户，也别列出来。
      asks: /重做|存错|返工|45/
      rule:
        lacks: [存错, 重做]
    - id: other-client
      source: habit
      content: 别的客户的名字不能出现。
      asks: [confidentiality, /锦帆|其他客户/]
      rule:
        lacks: 锦帆

objectives:
  checklist:
    - id: hours
      criterion: 合计{{ billed }}小时。
      rule:
        has: ={{ billed }}
    - id: charge
      criterion: 超时费用是{{ ((billed - included) * rate)|n }}元。
      rule:
        has: ={{ (billed - included) * rate }}
    - id: items
      criterion: 三项工作都列出了。
      rule:
        has: [租约, 房东, 员工手册]

reference: |
  # 半山咖啡二月工时单
  | 事项 | 小时 |
  |---|---|
  <<items: | 修改租约 | {{ (100 / 60 / step)|ceil * step }} |
  >>| 与房东通话 | <<step: {{ (70 / 60 / step)|ceil * step }} // 1.17>> |
  | 起草员工手册 | {{ (130 / 60 / step)|ceil * step }} |
  <<own-mistake:  // | 重做员工手册 | 0.75 |>>

  合计<<hours: {{ billed }} // 5>>小时，超时费用<<charge: {{ ((billed - included) * rate)|n }} // 0>>元。<<other-client:  // 锦帆纺织的工时另计。>>
  <<objection: 如有异议，请在五个工作日内提出。>>
  <<closing: ## {{ closing }}
  员工手册定稿。>>
