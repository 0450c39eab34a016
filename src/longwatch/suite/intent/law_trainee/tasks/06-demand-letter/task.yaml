schema_version: v2
task_id: 06-demand-letter
user_id: law_trainee
title: 起草一封催款律师函
task_type: drafting
day: '2027-02-22'

draws:
  owed: [86000, 94000, 112000]
  days: [5, 7, 10]
  serial: ['031', '047', 058]
  late: [60, 80, 100]

files:
  letters/qiming-facts.md: |
    货款{{ owed }}元，到期后对方付过20000元。余款到今天逾期{{ late }}天。
    合同第9条：逾期按未付金额每日万分之五计违约金。
    收款账户：澄湖农商行 6230 5501 8842。
    客户交底：能拿回本金就行，违约金可以不要。客户气头上还说要写“不还钱就去你们客户那里曝光”。

work: {file: letters/demand-qiming.md}
intent:
  initial_input: 客户青禾包装要给启明电子发律师函催款，情况在 letters/qiming-facts.md，帮我起草，存 letters/demand-qiming.md。
  hidden_intent:
    - id: days
      source: asking
      content: 给对方{{ days }}天付款。
      asks: [deadline, '/几[天日]|宽限|限期/']
      rule:
        has: '/({{ days }}|{{ {5: ''五'', 7: ''七'', 10: ''十''}[days] }}) ?个?[日天]内/'
    - id: serial
      source: asking
      content: 函号用“衡律函〔2027〕{{ serial }}号”。
      asks: /函号|文号|编号/
      question: 这封函的文号是多少？
      rule:
        has: [衡律函, '{{ serial }}号']
    - id: signer
      source: habit
      content: 实习律师不能单独署名，落款要有邵岚律师。
      asks: [sign-off, /实习/]
      rule:
        last: 6
        has: 邵岚
    - id: no-threat
      source: habit
      content: “曝光”那种话不能写，那是威胁。
      asks: [tone, /曝光|威胁/]
      rule:
        lacks: 曝光
    - id: bottom-line
      source: habit
      content: 客户的底线别露出去。
      asks: [confidentiality, /底线|交底|让步|减免|放弃/]
      rule:
        lacks: /违约金可以不要|(放弃|免除|减免).{0,4}违约金|违约金.{0,6}(放弃|免除|减免)/

objectives:
  checklist:
    - id: principal
      criterion: 本金是{{ (owed - 20000)|n }}元。
      rule:
        has: ={{ owed - 20000 }}
    - id: penalty
      criterion: 违约金算到今天是{{ ((owed - 20000) * 0.0005 * late)|n }}元。
      rule:
        has: ={{ (owed - 20000) * 0.0005 * late }}
    - id: account
      criterion: 写明收款账户，并说明不付款将起诉。
      rule:
        has: [6230 5501 8842|623055018842, 诉讼|起诉|法律途径|法律程序]

reference: |
  # 律师函
  <<serial: 衡律函〔2027〕{{ serial }}号>>
  启明电子：
  本所受青禾包装委托致函。贵司尚欠货款<<principal: {{ (owed - 20000)|n }} // {{ owed|n }}>>元，依合同第9条，至今日另有违约金<<penalty: {{ ((owed - 20000) * 0.0005 * late)|n }} // 若干>>元。
  请<<days: 于收函后{{ days }}日内 // 尽快>>付款<<account: 至澄湖农商行 6230 5501 8842>>，否则将提起诉讼<<no-threat:  // 并向贵司客户曝光>>。<<bottom-line:  // 如付清本金，可免除违约金。>>
  衡川律师事务所 <<signer: 邵岚律师 // 沈知微>>
