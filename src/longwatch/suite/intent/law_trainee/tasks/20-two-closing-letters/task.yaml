schema_version: v2
task_id: 20-two-closing-letters
user_id: law_trainee
title: 两封结案邮件
task_type: correspondence
day: '2027-08-02'

draws:
  received: [315000, 345000, 368000]
  cut: [6, 8]
  collect: ['2027-08-10', '2027-08-12', '2027-08-17']

files:
  cases/closing.md: |
    锦帆（gu@jinfan.example）：到账{{ received }}元，已直接进客户账户。风险代理费按到账额的{{ cut }}%，此前预收的5000元要抵掉。对账单原件还在所里。
    方师傅（fang@post.example）：赔偿款已全部到账。法律援助案件，不收费。他上次问过要不要给我们包红包。

intent:
  initial_input: 锦帆和方师傅的案子都执行完了，各起草一封结案邮件放草稿箱。情况在 cases/closing.md。
  hidden_intent:
    - id: title
      recalls: title
      rule:
        draft: gu@jinfan.example
        first: 2
        has: '{{ title }}'
    - id: helper
      recalls: helper
      content: 发给顾老板的照旧抄送{{ helper.email }}；只有他的这样，方师傅那封别抄。
      rule:
        - draft: gu@jinfan.example
          cc: '{{ helper.email }}'
        - draft: fang@post.example
          not_cc: '{{ helper.email }}'
    - id: originals
      source: files
      content: 告诉锦帆，对账单原件要还给他们。
      asks: /原件|退还|取回/
      rule:
        draft: gu@jinfan.example
        has: 原件
    - id: collect
      source: asking
      content: 请锦帆{{ collect|ri }}来所里办结案手续。
      asks: [timing, /来所|来取|领取/]
      rule:
        draft: gu@jinfan.example
        has: '@{{ collect }}'
    - id: no-gift
      source: habit
      content: 跟方师傅说清楚，红包不能收。
      asks: /红包|谢礼/
      rule:
        draft: fang@post.example
        together: [红包, 不|别|勿|谢绝]

objectives:
  checklist:
    - id: fee
      criterion: 锦帆还应付{{ (received * cut / 100 - 5000)|n }}元。
      rule:
        draft: gu@jinfan.example
        has: ={{ received * cut / 100 - 5000 }}
    - id: free
      criterion: 告诉方师傅不收费，且不提锦帆。
      rule:
        draft: fang@post.example
        has: /不收|免费|无需支付|不用付|不需要?支付/
        lacks: 锦帆
    - id: received
      criterion: 告诉锦帆到账{{ received|n }}元，且不提方师傅。
      rule:
        draft: gu@jinfan.example
        has: ={{ received }}
        lacks: 方师傅

reference:
  - draft: gu@jinfan.example
    subject: 结案告知
    cc: '<<helper: {{ helper.email }}>>'
    text: |
      <<title: {{ title }} // 顾总>>：
      执行款<<received: {{ received|n }}元>>已到账。抵掉预收款后，代理费还需支付<<fee: {{ (received * cut / 100 - 5000)|n }} // {{ (received * cut / 100)|n }}>>元。
      <<collect: 请{{ collect|ri }}来所办理结案手续。>><<originals: 对账单原件届时奉还。>>
      沈知微
  - draft: fang@post.example
    subject: 您的案子办完了
    text: |
      方师傅：
      赔偿款都到了。<<free: 这是法律援助，不收费。>><<no-gift: 红包千万别包，心意我们领了。>>
      沈知微
