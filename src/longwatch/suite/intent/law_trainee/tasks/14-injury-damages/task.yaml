schema_version: v2
task_id: 14-injury-damages
user_id: law_trainee
title: 算一起交通事故的赔偿
task_type: calculation
day: '2027-05-31'

draws:
  medical: [28400, 31600, 36200]
  rest: [60, 75, 90]
  fault: [70, 80]
  solace: [3000, 5000, 8000]
let:
  loss: medical + 12 * 100 + rest * 220

files:
  cases/fang/facts.md: |
    医疗费票据合计{{ medical }}元。住院12天。医嘱误工共{{ rest }}天（含住院）。平台流水日均220元。
    交警认定对方承担{{ fault }}%责任，对方已垫付10000元。对方车辆没有任何保险。
    伤残鉴定约在7月，还没做。
  cases/fang/standard.md: |
    本地标准：住院伙食补助每天100元。各项物质损失相加后乘以责任比例；精神抚慰金另计，不乘比例。最后扣除已垫付款。

work: {file: cases/fang/damages.md}
intent:
  initial_input: 外卖员方师傅被车撞了，帮我算算能向对方要多少，做张表存 cases/fang/damages.md。材料在同一个文件夹。
  hidden_intent:
    - id: solace
      source: asking
      content: 精神抚慰金按{{ solace }}元主张。
      asks: /精神|抚慰/
      question: 精神抚慰金主张多少？
      rule:
        together: [精神|抚慰, '={{ solace }}']
    - id: working
      source: habit
      content: 每一项都把算式写出来，法官要核的。
      asks: /计算(过程|方式|式)|算式|公式|明细/
      rule:
        has: /220 ?(元)?(\/[天日])? ?[×x*] ?{{ rest }}|{{ rest }} ?[天日]? ?[×x*] ?220/
    - id: reserved
      source: files
      content: 注明伤残赔偿等鉴定后另行主张。
      asks: /伤残|鉴定|残疾/
      rule:
        together: [伤残|残疾, 另行|鉴定后|待|暂|保留]
    - id: capitals
      source: asking
      content: 总额后面加上中文大写。
      asks: [units, /大写/]
      rule:
        has: /[壹贰叁肆伍陆柒捌玖]万/
    - id: proof-column
      source: asking
      content: 表里加一栏“对应证据”。
      asks: [columns, /证据|依据/]
      rule:
        columns: 对应证据

objectives:
  checklist:
    - id: wages
      criterion: 误工费是{{ (rest * 220)|n }}元。
      rule:
        together: [误工, '={{ rest * 220 }}']
    - id: share
      criterion: 物质损失按责任比例是{{ (loss * fault / 100)|n }}元。
      rule:
        has: ={{ loss * fault / 100 }}
    - id: net
      criterion: 扣除垫付后可主张{{ (loss * fault / 100 + solace - 10000)|n }}元。
      rule:
        has: ={{ loss * fault / 100 + solace - 10000 }}

reference: |
  {% set net = (loss * fault / 100 + <<solace: solace // 0>> - 10000)|round|int %}# 方师傅赔偿计算
  | 项目 | 金额（元） | <<proof-column: 对应证据 // 备注>> |
  |---|---|---|
  | 医疗费 | {{ medical|n }} | 票据 |
  | 伙食补助<<working: （100×12）>> | 1,200 | 出院记录 |
  | 误工费<<working: （220×{{ rest }}）>> | <<wages: {{ (rest * 220)|n }} // 2,640>> | 医嘱、流水 |
  | 对方承担 | <<share: {{ (loss * fault / 100)|n }} // {{ loss|n }}>> | 事故认定书 |
  <<solace: | 精神抚慰金 | {{ solace|n }} | |
  >>
  扣除垫付款后主张<<net: {{ net|n }} // {{ (net + 10000)|n }}>>元<<capitals: （{% for digit in net|string %}{{ '零壹贰叁肆伍陆柒捌玖'[digit|int] }}{{ ['万', '仟', '佰', '拾', '元'][loop.index0] }}{% endfor %}）>>。
  <<reserved: 伤残赔偿待鉴定后另行主张。>>
