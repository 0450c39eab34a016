schema_version: v2
task_id: 10-labour-evidence
user_id: law_trainee
title: 劳动仲裁的证据目录
task_type: litigation-paperwork
day: '2027-04-12'

draws:
  wage: [7200, 8400, 9600]
  group:
    - {first: 劳动关系, second: 解除经过}
    - {first: 用工事实, second: 辞退经过}

files:
  cases/tang/materials.md: |
    申请人唐小雨，身份证号320599199604120027；被申请人云栖酒店。
    微信记录：主管说“明天不用来了”，截图。
    银行流水：每月到账{{ wage }}元。
    工牌：原件在手。
    录音：她把手机留在总经理办公室偷录的别人的谈话。
    仲裁委窗口提示：电子数据要注明原始载体；目录末尾留提交人签名和日期。

work: {file: cases/tang/evidence.md}
intent:
  initial_input: 唐小雨被口头辞退的仲裁案，证据目录帮我做一下：材料见 cases/tang/materials.md，存 cases/tang/evidence.md。
  hidden_intent:
    - id: numbering
      recalls: numbering
    - id: extra-column
      recalls: extra-column
    - id: groups
      source: asking
      content: 仲裁的证据分两组，叫“{{ group.first }}”和“{{ group.second }}”。
      asks: grouping
      rule:
        has: ['{{ group.first }}', '{{ group.second }}']
    - id: carrier
      source: files
      content: 微信记录要注明原始载体是她的手机。
      asks: /载体|电子数据|微信|截图/
      rule:
        together: [微信, 载体|手机]
    - id: illegal
      source: habit
      content: 偷录别人谈话的录音不合法，不列。
      asks: [exclusions, /录音|偷录/]
      rule:
        lacks: /^\s*\|.*录音/

objectives:
  checklist:
    - id: wage
      criterion: 银行流水用来证明月工资{{ wage }}元。
      rule:
        together: [流水, '={{ wage }}']
    - id: parties
      criterion: 写明双方名称，且不写身份证号。
      rule:
        has: [唐小雨, 云栖酒店]
        lacks: '320599199604120027'
    - id: signature
      criterion: 末尾留有提交人签名处。
      rule:
        last: 6
        has: 提交人|签名

reference: |
  # 证据目录：唐小雨诉<<parties: 云栖酒店 // 单位>>
  | 编号 | 组别 | 名称 | 证明目的 | <<extra-column: {{ extra }} // 备注>> |
  |---|---|---|---|---|
  | <<numbering: {{ mark }}>>1 | <<groups: {{ group.first }} // 一>> | 工牌 | 在该酒店任职 | 见卷 |
  | <<numbering: {{ mark }}>>2 | <<groups: {{ group.first }} // 一>> | 银行流水 | 月工资<<wage: {{ wage }}元>> | 见卷 |
  | <<numbering: {{ mark }}>>3 | <<groups: {{ group.second }} // 二>> | 微信记录<<carrier: （原始载体为申请人手机）>> | 被口头辞退 | 见卷 |
  <<illegal:  // | 4 | 二 | 录音 | 辞退早有安排 | 见卷 |>>

  <<signature: 提交人签名：　　　日期：>>
