schema_version: v2
task_id: 15-renew-a-freeze
user_id: law_trainee
title: 续封申请的期限
task_type: scheduling
day: '2027-06-07'

draws:
  expires: ['2027-07-20', '2027-07-22', '2027-07-27']
  judge: [0512-5550 1183, 0512-5550 1246, 0512-5550 1379]
  tail: [4471, 6028, 9315]

files:
  cases/qinghe/freeze.md: |
    （2027）澄执保309号：已冻结启明电子尾号{{ tail }}的账户，冻结至{{ expires|ri }}。
    需要续冻的，最迟应在到期日的七日前（到期日减七天）提交书面申请，否则到期自动解除。
    申请须附原裁定书复印件。联系人：执行局孟法官，{{ judge }}。

intent:
  initial_input: 法院寄来一份冻结告知书，我抄在 cases/qinghe/freeze.md。该记的日子帮我记上。
  hidden_intent:
    - id: flag
      recalls: flag
      rule:
        event: '{{ flag }}'
        has: 续
    - id: warning
      recalls: warning
      rule:
        event: 预警
        starts: '{{ expires|plus(-7 - ahead) }}T09:00'
    - id: case-number
      recalls: case-number
      rule:
        event: '309'
        has: 澄执保309号
    - id: enclosure
      source: files
      content: 备注里写上要附原裁定书复印件。
      asks: [attachments, /裁定书|材料/]
      rule:
        event: 裁定书
        has: 裁定书
    - id: contact
      source: files
      content: 把孟法官的电话记进去。
      asks: /法官|电话|联系/
      rule:
        event: 孟法官
        has: '{{ judge }}'

objectives:
  checklist:
    - id: apply-by
      criterion: 有一条续冻的日程落在{{ (expires|plus(-7))|ri }}。
      rule:
        event: /续/
        'on': '{{ expires|plus(-7) }}'
    - id: account
      criterion: 日程写明是启明电子尾号{{ tail }}的账户。
      rule:
        event: '{{ tail }}'
        has: 启明
    - id: lapse
      criterion: 日程写明冻结到{{ expires|ri }}为止。
      rule:
        event: '@{{ expires }}'
        has: 冻结|到期|届满

reference:
  - event: '<<warning: 预警：期限将到>>'
    start: '{{ expires|plus(-7 - <<warning: ahead // 0>>) }}T09:00'
  - event: '<<flag: {{ flag }} >>提交续冻申请'
    start: '<<apply-by: {{ expires|plus(-7) }} // {{ expires }}>>T09:00'
    text: |
      <<case-number: （2027）澄执保309号。>>启明电子<<account: 尾号{{ tail }}>>的账户<<lapse: ，{{ expires|ri }}到期>>。<<enclosure: 附原裁定书复印件。>><<contact: 孟法官 {{ judge }}。>>
