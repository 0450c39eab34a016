schema_version: v2
task_id: 13-review-a-supply-deal
user_id: law_trainee
title: 站在供货方审一份采购合同
task_type: contract-review
day: '2027-05-24'

draws:
  term: [120, 150, 180]
  want: [30, 45, 60]
  amount: [600000, 750000, 900000]

files:
  contracts/supply.md: |
    第1条 年采购额预计{{ amount }}元，采购方不承诺最低数量。
    第4条 验收合格后{{ term }}日付款。验收时间由采购方决定。
    第7条 供货方每迟延一日，按年采购额的1%支付违约金。
    第12条 争议可提交仲裁委员会仲裁，也可向法院起诉。
  contracts/qinghe-profile.md: |
    青禾包装的原纸全靠外购，去年纸价一年涨了两成，老板为此亏过一单。他交代过：今后凡是一年以上的供货合同，都要争取调价条款。

work: {file: contracts/supply-review.md}
intent:
  initial_input: 青禾包装要给一家连锁超市供纸箱，对方的合同在 contracts/supply.md，帮我审一下，存 contracts/supply-review.md。
  hidden_intent:
    - id: levels
      recalls: levels
    - id: wording
      recalls: wording
    - id: payment
      source: asking
      content: 客户能接受的账期最多{{ want }}天。
      asks: /账期|付款(期|时间|条件)|回款/
      question: 客户能接受多长的账期？
      rule:
        has: /(?<!\d){{ want }} ?[日天]|(?<!\d)({{ range(10, want)|join('|') }}) ?[日天]内?[^。，]{0,8}(付|结清)/
    - id: price-clause
      source: files
      content: 加一条随纸价调价的条款，老板交代过。
      asks: /调价|纸价|涨价|价格/
      rule:
        has: 调价|价格调整
    - id: deemed
      source: habit
      content: 验收要有期限，逾期不提异议就视为合格。
      asks: /验收/
      rule:
        together: [视为, 合格|验收]

objectives:
  checklist:
    - id: penalty
      criterion: 算出每迟延一日要赔{{ (amount / 100)|n }}元。
      rule:
        has: ={{ amount / 100 }}
    - id: forum
      criterion: 指出第12条既约定仲裁又约定诉讼有问题。
      rule:
        together: [仲裁, 无效|冲突|择一|二选一|不明|并存|或裁或审]
    - id: minimum
      criterion: 指出没有最低采购量。
      rule:
        has: 最低|保底

reference: |
  # 供货合同审查意见
  - <<levels: 【{{ level.high }}】>>第7条违约金过高<<penalty: ，每天{{ (amount / 100)|n }}元>>。<<wording: 建议改为“按迟延批次货款的万分之五计”。>>
  - <<levels: 【{{ level.high }}】>>第4条回款太慢<<payment: ，账期应在{{ want }}天以内>>。<<wording: 建议改为“到货即安排验收”。>><<deemed: 七日内未提异议的视为合格。>>
  - <<levels: 【{{ level.low }}】>>第12条<<forum: 仲裁与诉讼并存，仲裁约定可能无效 // 可再斟酌>>。<<wording: 建议改为“由供货方所在地法院管辖”。>>
  <<minimum: - 第1条没有最低采购量。>>
  <<price-clause: - 增加随纸价调价的条款。>>
