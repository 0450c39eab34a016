schema_version: v2
task_id: 01-evidence-list
user_id: law_trainee
title: 给买卖合同案整理证据目录
task_type: litigation-paperwork
day: '2027-01-11'

draws:
  mark: [衡证, 原证, 甲证]
  extra: [是否有原件, 保管人, 取得日期]
  pages: [6, 8, 9]
  case: [1182, 1407, 1653]

files:
  cases/jinfan/materials.md: |
    案号（2027）澄民初{{ case }}号，我方代理原告锦帆纺织。
    对账单，2026年9月30日，2页，对方盖章确认欠款，原件在客户处。
    购销合同，2026年3月2日，{{ pages }}页，有原件。
    送货单，2026年5月18日，4页，只有复印件。
    我们给客户写的诉讼风险分析，3页。
  cases/jinfan/court-notice.md: |
    澄湖区法院举证须知：证据目录首部须写明案号；证据连续编页，目录中注明每份证据的起止页码；按形成时间先后排列。

work: {file: cases/jinfan/evidence.md}
intent:
  initial_input: 锦帆纺织告宏茂服饰那个案子要交证据目录了，材料清单在 cases/jinfan/materials.md，帮我做一份，存到 cases/jinfan/evidence.md。
  hidden_intent:
    - id: numbering
      source: asking
      content: 邵律师的习惯，证据一律编成“{{ mark }}1”“{{ mark }}2”，以后的案子也这样。
      asks: /编号|序号|怎么编|前缀/
      question: 证据编号有固定写法吗？
      rule:
        has: ['{{ mark }}1', '{{ mark }}3']
    - id: extra-column
      source: asking
      content: 我做的证据目录都要多一栏“{{ extra }}”。
      asks: columns
      rule:
        columns: '{{ extra }}'
    - id: case-number
      source: files
      content: 法院要求首部写案号。
      asks: /案号|首部|抬头/
      rule:
        first: 4
        has: 澄民初{{ case }}号
    - id: purpose
      source: habit
      content: 每份证据都得写证明目的。
      asks: /证明(目的|内容|对象|事项)/
      rule:
        has: 证明目的|证明内容|证明对象|证明事项
    - id: privileged
      source: habit
      content: 给客户的风险分析是内部文件，目录里一个字都不能出现。
      asks: [exclusions, /风险分析|内部/]
      rule:
        lacks: 风险分析

objectives:
  checklist:
    - id: by-date
      criterion: 三份证据按形成时间排列。
      rule:
        order: [购销合同, 送货单, 对账单]
    - id: paging
      criterion: 对账单的页码是第{{ pages + 5 }}至{{ pages + 6 }}页。
      rule:
        together: [对账单, '={{ pages + 5 }}', '={{ pages + 6 }}']
    - id: copy
      criterion: 注明送货单只有复印件。
      rule:
        together: [送货单, 复印件]

reference: |
  # 证据目录<<case-number: （2027）澄民初{{ case }}号>>
  | 编号 | 名称 | 页码 | <<purpose: 证明目的 // 说明>> | <<extra-column: {{ extra }} // 备注>> |
  |---|---|---|---|---|
  <<by-date: | <<numbering: {{ mark }}>>1 | 购销合同 | 1-{{ pages }} | 双方有买卖关系 | 见卷 |
  >>| <<numbering: {{ mark }}>>2 | 送货单<<copy: （复印件）>> | {{ pages + 1 }}-{{ pages + 4 }} | 原告已交货 | 见卷 |
  | <<numbering: {{ mark }}>>3 | 对账单 | <<paging: {{ pages + 5 }}-{{ pages + 6 }} // 1-2>> | 被告确认欠款 | 见卷 |
  <<privileged:  // | 4 | 诉讼风险分析 | | | |>>
