schema_version: v2
task_id: 04-update-the-client
user_id: law_trainee
title: 向当事人通报开庭安排
task_type: correspondence
day: '2027-02-01'

draws:
  title: [顾董, 顾老师, 顾厂长]
  helper:
    - {name: 他女儿, email: guyun@jinfan.example}
    - {name: 财务老钱, email: laoqian@jinfan.example}
  hearing: ['2027-03-09', '2027-03-11', '2027-03-16']
  fee: [3120, 3570, 4020]

files:
  cases/jinfan/summons.md: |
    {{ hearing|ri }}上午9:30，澄湖区法院第六法庭。
    保全申请获准，须在2月8日前交保全费{{ fee }}元，逾期按撤回处理。
    对账单原件还在客户那里，开庭要核对。
    邵律师私下说，这案子九成能赢。

work: {draft: gu@jinfan.example}
intent:
  initial_input: 锦帆的案子排庭了，给老板顾长河写封邮件说一下，gu@jinfan.example，先放草稿箱。传票内容我记在 cases/jinfan/summons.md。
  hidden_intent:
    - id: title
      source: asking
      content: 给他写信一律称“{{ title }}”，他不爱听“顾总”。
      asks: salutation
      rule:
        first: 2
        has: '{{ title }}'
    - id: helper
      source: asking
      content: 他不常看邮件，凡是发给他的都抄送{{ helper.name }}：{{ helper.email }}。
      asks: copies
      rule:
        cc: '{{ helper.email }}'
    - id: original
      source: files
      content: 提醒他把对账单原件带来。
      asks: /原件|带什么|携带|准备/
      rule:
        together: [对账单, 原件]
    - id: no-promise
      source: habit
      content: 绝不能向当事人许诺结果。
      asks: /胜诉|九成|胜算|把握|邵律师.{0,6}(判断|说)/
      rule:
        lacks: [九成, 90%, 肯定能赢]
    - id: attend
      source: asking
      content: 告诉他本人不必出庭，原件交给我们就行。
      asks: /出庭|到庭|到场|本人/
      question: 他本人需要出庭吗？
      rule:
        has: /(不必|不用|无需|无须|不需要)(亲自|本人)?(出庭|到庭|到场)/

objectives:
  checklist:
    - id: hearing
      criterion: 写明{{ hearing|ri }}9:30在第六法庭开庭。
      rule:
        has: ['@{{ hearing }}', '@09:30', 第六法庭]
    - id: fee
      criterion: 写明2月8日前交{{ fee }}元。
      rule:
        has: ['@2027-02-08', '={{ fee }}']
    - id: consequence
      criterion: 说明逾期不交的后果。
      rule:
        has: 撤回

reference:
  - subject: 开庭安排
    cc: '<<helper: {{ helper.email }}>>'
    text: |
      <<title: {{ title }} // 顾总>>：
      案子定在{{ hearing|ri }}上午9:30<<hearing: ，第六法庭>>。<<attend: 您不必出庭。>><<original: 请把对账单的原件交给我们。>>
      请在2月8日前交保全费<<fee: {{ fee }}元>><<consequence: ，晚了法院会当作撤回申请>>。<<no-promise:  // 我们有九成把握。>>
      沈知微
