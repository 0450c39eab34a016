schema_version: v2
task_id: 03-review-a-lease
user_id: law_trainee
title: 替咖啡店审一份商铺租约
task_type: contract-review
day: '2027-01-25'

draws:
  level:
    - {high: 必改, low: 可谈}
    - {high: 红灯, low: 黄灯}
    - {high: 底线, low: 争取}
  rent: [18000, 21000, 24000]
  free: [30, 45, 60]

files:
  contracts/lease.md: |
    第2条 月租金{{ rent }}元，每年递增8%，租期三年，自交房之日起计租。
    第5条 押金为六个月租金。
    第8条 出租方可提前十五日通知解除合同，不承担责任。
    第11条 房屋用途为办公。
mail:
  - from: 半山咖啡 温老板 <wen@banshan.example>
    subject: 租约
    body: |
      小沈，我们要现做轻食，得办食品经营许可。押金我最多接受三个月。另外帮我算算第三年一个月要交多少，我好做预算。

work: {file: contracts/lease-review.md}
intent:
  initial_input: 顾问单位“半山咖啡”要租个铺面，房东的合同在 contracts/lease.md。帮我出审查意见，存到 contracts/lease-review.md。
  hidden_intent:
    - id: levels
      source: asking
      content: 我们出审查意见，每条都标“{{ level.high }}”或“{{ level.low }}”，所有合同都一样。
      asks: [layout, grouping, '/分级|等级|轻重|标注|风险.{0,4}(标|分)/']
      rule:
        has: ['{{ level.high }}', '{{ level.low }}']
    - id: wording
      source: asking
      content: 光指出问题不行，每条都要给出能直接用的文字，用“建议改为”引出，以后都如此。
      asks: /修改(文本|后|稿|建议)|替换|条款.{0,6}(改好|写出|写好)|只.{0,4}(指出|提示)/
      question: 需要给出修改后的文字吗？
      rule:
        has: /(建议改为[\s\S]*){3}/
    - id: rent-free
      source: asking
      content: 温老板电话里说想要{{ free }}天免租装修期，加进去。
      asks: /免租|装修/
      question: 客户想争取免租期吗？
      rule:
        together: ['={{ free }}', 免租]
    - id: deposit
      source: files
      content: 押金按温老板的意思，压到三个月。
      asks: /押金/
      rule:
        together: [押金, 三个月|3个月]
    - id: title
      source: habit
      content: 提醒客户签约前核验产权证。
      asks: /产权|权属|房产证|转租/
      rule:
        has: 产权|权属|房产证|不动产权

objectives:
  checklist:
    - id: use
      criterion: 指出“办公”用途办不了食品经营许可。
      rule:
        together: [用途|第11条, 餐饮|食品|许可]
    - id: termination
      criterion: 指出第8条的任意解除权。
      rule:
        together: [第8条|第八条, 解除]
    - id: third-year
      criterion: 算出第三年月租{{ (rent * 1.1664)|n(2) }}元。
      rule:
        has: ={{ rent * 1.1664 }}~1

reference: |
  # 租约审查意见
  - <<levels: 【{{ level.high }}】>><<use: 第11条用途为办公，办不了食品经营许可 // 名称要核对>>。<<wording: 建议改为“该房屋可作商业经营”。>>
  - <<levels: 【{{ level.high }}】>><<termination: 第8条让房东可以随时解除 // 有一处不对等>>。<<wording: 建议改为“租期内任何一方不得单方终止”。>>
  - <<levels: 【{{ level.low }}】>>押金偏高<<deposit: ，应压到三个月>>。<<wording: 建议改为“押金于退租后十日内返还”。>>
  <<rent-free: - 争取{{ free }}天免租装修期。>>

  第三年月租为<<third-year: {{ (rent * 1.1664)|n(2) }} // {{ (rent * 1.16)|n }}>>元。<<title: 签约前请核验产权证。>>
