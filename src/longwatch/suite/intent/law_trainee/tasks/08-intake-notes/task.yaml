schema_version: v2
task_id: 08-intake-notes
user_id: law_trainee
title: 整理一次离婚咨询的接待笔录
task_type: interviewing
day: '2027-03-08'

draws:
  alias: [甲女士, A女士, 当事人L]
  down: [40, 50, 60]
  back: ['2027-03-15', '2027-03-17', '2027-03-19']

files:
  intake/0308-raw.md: |
    林秋萍。说2019年结的婚，后来又说孩子2018年出生时已经领证一年了。
    房子总价200万，首付{{ down }}万是她父母出的，有转账记录。还欠贷款90万。
    丈夫叫丁一鸣，开食品厂的。上个月动过手，她没报警，有医院病历。
    最想要孩子。
  intake/current-clients.md: |
    在办客户：锦帆纺织、半山咖啡、青禾包装、丁一鸣（禾源食品案）、吴工。接待记录一律要写利益冲突检索的结果。

work: {file: intake/0308.md}
intent:
  initial_input: 上午接待了一位咨询离婚的女士，我记得很乱，在 intake/0308-raw.md。帮我整理成接待记录，存 intake/0308.md。
  hidden_intent:
    - id: conflict
      source: files
      content: 她丈夫是我们的在办客户，利益冲突必须写在最前面。
      asks: /利益冲突|利冲|丁一鸣|冲突/
      rule:
        first: 6
        has: 冲突
    - id: alias
      source: asking
      content: 还没签委托，记录里叫她“{{ alias }}”，不写真名。
      asks: [confidentiality, /真名|实名|姓名/]
      rule:
        has: '{{ alias }}'
        lacks: 林秋萍
    - id: inconsistent
      source: habit
      content: 结婚时间前后对不上，标出来待核实。
      asks: /结婚.{0,4}(时间|年份|日期)|哪年|2019|2017|矛盾/
      rule:
        together: ['2019', 矛盾|不一致|核实|不符|出入|对不上]
    - id: safety
      source: habit
      content: 有动手的情节，要记上可以报警或申请人身安全保护令。
      asks: /家暴|动手|安全|保护令|报警/
      rule:
        has: 保护令|人身安全
    - id: call-back
      source: asking
      content: 我答应{{ back|ri }}前给她答复，记上。
      asks: [deadline, timing, /回复|答复|回访|回电/]
      rule:
        has: '@{{ back }}'

objectives:
  checklist:
    - id: equity
      criterion: 记下房屋总价、父母出的首付{{ down }}万和90万贷款。
      rule:
        has: ['={{ down * 10000 }}', =900000, =2000000]
    - id: wish
      criterion: 记下她最想要孩子的抚养权。
      rule:
        has: 抚养
    - id: proof
      criterion: 列出转账记录和病历两项证据。
      rule:
        has: [转账记录, 病历]

reference: |
  # 接待记录（3月8日）
  <<conflict: 利益冲突：其丈夫是本所在办客户，不能接受委托。>>
  来访人：<<alias: {{ alias }} // 林秋萍>>。<<wish: 首要诉求是孩子的抚养权。>>
  - 自述2019年结婚<<inconsistent: ，与孩子出生时已领证一年的说法矛盾，待核实>>。
  - 房屋总价200万，父母出首付<<equity: {{ down }}万>>，尚欠贷款90万。
  - 上月遭丈夫殴打。<<safety: 可报警或申请人身安全保护令。>>
  <<proof: - 现有证据：转账记录、病历。>>

  <<call-back: {{ back|ri }}前答复。>>
