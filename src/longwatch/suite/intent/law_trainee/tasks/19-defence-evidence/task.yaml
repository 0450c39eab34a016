schema_version: v2
task_id: 19-defence-evidence
user_id: law_trainee
title: 作为被告补交证据
task_type: litigation-paperwork
day: '2027-07-19'

draws:
  last: [4, 5, 7]
  photos: [12, 16, 20]
  witness: [店长小柯, 咖啡师阿远, 保洁刘姐]

files:
  cases/banshan/new.md: |
    第一批已交{{ last }}份，编到第30页。补充证据的编号和页码都接着往下编，按下面的顺序。
    物业维修记录3页：漏的是公共管道。
    现场照片{{ photos }}页：我方地面干燥。
    检测报告5页：我方防水层完好。7月16日才出具，而举证期限7月9日已届满；逾期提交的须书面说明理由。

work: {file: cases/banshan/more-evidence.md}
intent:
  initial_input: 半山咖啡被楼下告漏水，我们要补交一批证据。看 cases/banshan/new.md，补充目录存 cases/banshan/more-evidence.md。
  hidden_intent:
    - id: numbering
      recalls: numbering
      rule:
        has: ['{{ mark }}{{ last + 1 }}', '{{ mark }}{{ last + 3 }}']
    - id: extra-column
      recalls: extra-column
    - id: purpose
      recalls: purpose
    - id: late
      source: files
      content: 逾期了，要写明理由：报告7月16日才出具。
      asks: /逾期|举证期限|理由/
      rule:
        has: ['@2027-07-16', 逾期|期限]
    - id: witness
      source: asking
      content: 末尾加一句，申请{{ witness }}出庭作证。
      asks: /证人|出庭/
      question: 要不要同时申请证人？
      rule:
        together: ['{{ witness[-2:] }}', 作证|证人]

objectives:
  checklist:
    - id: first-pages
      criterion: 维修记录是第31至33页。
      rule:
        together: [维修记录, =31, =33]
    - id: last-pages
      criterion: 检测报告是第{{ 34 + photos }}至{{ 38 + photos }}页。
      rule:
        together: [检测报告, '={{ 34 + photos }}', '={{ 38 + photos }}']
    - id: point
      criterion: 维修记录用来证明漏水的是公共管道。
      rule:
        together: [维修记录, 公共管道]

reference: |
  # 被告补充证据目录
  | 编号 | 名称 | 页码 | <<purpose: 证明目的 // 说明>> | <<extra-column: {{ extra }} // 备注>> |
  |---|---|---|---|---|
  | <<numbering: {{ mark }}>>{{ last + 1 }} | 物业维修记录 | <<first-pages: 31-33 // 1-3>> | <<point: 渗漏来自公共管道 // 曾经报修>> | 见卷 |
  | <<numbering: {{ mark }}>>{{ last + 2 }} | 现场照片 | 34-{{ 33 + photos }} | 被告处没有积水 | 见卷 |
  | <<numbering: {{ mark }}>>{{ last + 3 }} | 检测报告 | <<last-pages: {{ 34 + photos }}-{{ 38 + photos }} // 1-5>> | 防水层没有破损 | 见卷 |

  <<late: 逾期理由：报告于7月16日才出具。>>
  <<witness: 申请{{ witness }}出庭作证。>>
