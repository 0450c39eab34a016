schema_version: v2
task_id: 05-diary-the-appeal
user_id: law_trainee
title: 把上诉期限记进日历
task_type: scheduling
day: '2027-02-15'

draws:
  served: ['2027-02-05', '2027-02-06']
  ahead: [3, 4, 5]
  flag: [死线, 不可延, 红色期限]
  number: [2208, 2315, 2476]

files:
  cases/heyuan/judgment.md: |
    禾源食品诉我方客户丁一鸣，（2026）澄民初{{ number }}号，我方败诉。落款2月1日，{{ served|ri }}签收。
    上诉期十五日，自送达次日起算；最后一日是周六、周日的，顺延至下周一。
    上诉状交澄湖区法院立案庭，不是直接交中院。丁一鸣还没答复是否上诉。

intent:
  initial_input: 收到一份判决，信息在 cases/heyuan/judgment.md。帮我把上诉期限记到日历上。
  hidden_intent:
    - id: flag
      source: asking
      content: 凡是法定期限，日程标题里都写上“{{ flag }}”。
      asks: /标题|命名|前缀|标记|名称|怎么写/
      question: 日程标题有固定写法吗？
      rule:
        event: '{{ flag }}'
        has: 丁一鸣|禾源
    - id: warning
      source: asking
      content: 每个期限都另建一条“预警”日程，放在届满前{{ ahead }}天的上午9点。
      asks: /提前|提醒|预警|缓冲/
      question: 需要提前几天提醒吗？
      rule:
        event: 预警
        starts: '{{ ''2027-02-22''|plus(-ahead) }}T09:00'
    - id: case-number
      source: habit
      content: 日程里要有案号。
      asks: /案号/
      rule:
        event: '{{ number }}'
        has: 澄民初{{ number }}号
    - id: where
      source: files
      content: 备注里写清楚交到澄湖区法院立案庭。
      asks: [place, /交到|交给|递交|哪个法院/]
      rule:
        event: 立案庭
        has: 立案庭
    - id: undecided
      source: files
      content: 再记一笔：还得向丁一鸣确认上不上诉。
      asks: /丁一鸣|当事人|客户|是否上诉/
      rule:
        event: /(确认|答复|催|问|决定|意见).{0,14}上诉|上诉.{0,14}(确认|答复|意向|意见)/
        has: 丁一鸣|当事人|客户

objectives:
  checklist:
    - id: last-day
      criterion: 有一条日程落在2月22日，即顺延后的最后一天。
      rule:
        event: /上诉/
        'on': '2027-02-22'
    - id: party
      criterion: 日程写明是丁一鸣的案子。
      rule:
        event: /上诉/
        has: 丁一鸣
    - id: basis
      criterion: 日程写明签收日{{ served|ri }}。
      rule:
        event: '@{{ served }}'
        has: 上诉

reference:
  - event: '<<warning: 预警：期限将到>>'
    start: '{{ ''2027-02-22''|plus(-ahead) }}T09:00'
  - event: '<<flag: {{ flag }} >>上诉期届满（禾源诉<<party: 丁一鸣 // 我方>>）'
    start: '<<last-day: 2027-02-22 // 2027-02-16>>T09:00'
    text: |
      <<case-number: （2026）澄民初{{ number }}号。>><<basis: {{ served|ri }}签收。>><<where: 交澄湖区法院立案庭。>><<undecided: 先向当事人确认是否上诉。>>
