schema_version: v2
task_id: 12-hand-over-cases
user_id: law_trainee
title: 集训前把案子交给同事
task_type: handover
day: '2027-04-26'

draws:
  first, second: ['2027-05-11', '2027-05-13', '2027-05-18']
  cabinet: [三号柜, 五号柜, 七号柜]
  hour: ['12:30', '18:30', '21:00']
let:
  urgent: '[''唐小雨'', ''青禾''] if first < second else [''青禾'', ''唐小雨'']'

files:
  handover/list.md: |
    半山咖啡：员工手册定稿，6月15日前就行。
    唐小雨仲裁：{{ first|ri }}举证期满，还差一份社保记录。
    青禾包装：{{ second|ri }}前要交诉讼费，不交按撤诉。
    吴工：已结案归档。
    诉讼服务网账号 zhiwei，密码 Hc#7731。

work: {mail: peizhou@hengchuan.example}
intent:
  initial_input: 我5月10日到21日去参加实习律师集训，手上的事交给裴舟。帮我给他发封交接邮件，清单在 handover/list.md。
  hidden_intent:
    - id: by-urgency
      source: habit
      content: 按期限先后排，最急的在最前。
      asks: [order, /紧急|轻重/]
      rule:
        order: ['{{ urgent[0] }}', '{{ urgent[1] }}', 半山]
    - id: password
      source: habit
      content: 密码不能写在邮件里。
      asks: [confidentiality, /密码|账号/]
      rule:
        lacks: '7731'
    - id: supervisor
      source: asking
      content: 抄送邵律师，她得知道谁在管。
      asks: copies
      rule:
        cc: shaolan@hengchuan.example
    - id: files
      source: asking
      content: 告诉他卷宗都在{{ cabinet }}。
      asks: /卷宗|案卷|材料.{0,6}(在哪|放)|纸质/
      question: 纸质卷宗放在什么地方？
      rule:
        has: '{{ cabinet }}'
    - id: reachable
      source: asking
      content: 集训时手机上交，我每天{{ hour }}以后才能回电话。
      asks: /联系|找[到得]?你|电话|紧急情况/
      question: 集训期间他怎么联系你？
      rule:
        has: '@{{ hour }}'

objectives:
  checklist:
    - id: tang
      criterion: 唐小雨案写明{{ first|ri }}和缺的社保记录。
      rule:
        - together: [唐小雨, '@{{ first }}']
        - has: 社保
    - id: qinghe
      criterion: 青禾案写明{{ second|ri }}前交费，以及不交的后果。
      rule:
        - together: [青禾, '@{{ second }}']
        - has: 撤诉
    - id: away
      criterion: 写明她5月10日至21日不在。
      rule:
        has: ['@2027-05-10', '21']

reference:
  - subject: 工作交接
    cc: '<<supervisor: shaolan@hengchuan.example>>'
    text: |
      裴舟：
      我<<away: 5月10日至21日 // 下月>>集训，麻烦你照看这几件事。
      <<by-urgency:  // - 半山咖啡：员工手册不急。
      >>{% for name in urgent %}{% if name == '青禾' %}- 青禾包装：<<qinghe: {{ second|ri }}前>>缴诉讼费，否则按撤诉处理。{% else %}- 唐小雨：<<tang: {{ first|ri }}>>举证截止，要补社保记录。{% endif %}
      {% endfor %}- 半山咖啡：手册6月15日前定稿。

      <<files: 卷宗在{{ cabinet }}。>><<reachable: 我每天{{ hour }}以后能回电话。>><<password:  // 网站密码是Hc#7731。>>
      知微
