schema_version: v2
task_id: 16-article-for-the-public
user_id: law_trainee
title: 给律所公众号写一篇普法短文
task_type: outreach
day: '2027-06-14'

draws:
  length: [300, 350, 400]
  pen: [衡川小沈, 知微说法, 衡川劳动组]
  award: [25200, 33600, 42000]

files:
  articles/case.md: |
    唐小雨在云栖酒店做前台，主管微信一句“明天不用来了”就把她辞了。她第二天照常到岗并拍照，留下了聊天记录和工资流水，仲裁裁决酒店赔偿{{ award }}元。申请仲裁的时效是一年。
  articles/rules.md: |
    衡川公众号发文须知：文末必须注明“本文不构成法律意见”；不得出现“包赢”“最专业”等字样；实习人员不得以“律师”名义署名。

work: {file: articles/dismissal.md}
intent:
  initial_input: 所里让我拿唐小雨那个案子写篇公众号普法，讲被口头辞退怎么办。素材在 articles/case.md，存 articles/dismissal.md。
  hidden_intent:
    - id: anonymous
      source: habit
      content: 当事人和酒店都不能用真名。
      asks: [confidentiality, '/真名|实名|当事人.{0,6}(同意|名)/']
      rule:
        lacks: [唐小雨, 云栖]
    - id: disclaimer
      source: files
      content: 文末要有“不构成法律意见”那句。
      asks: /声明|免责/
      rule:
        last: 4
        has: 不构成法律意见
    - id: pen-name
      source: asking
      content: 署名用“{{ pen }}”。
      asks: [sign-off, /笔名|作者/]
      rule:
        has: '{{ pen }}'
    - id: length
      source: asking
      content: 控制在{{ length }}字以内。
      asks: length
      rule:
        most_words: '{{ length }}'
    - id: title
      source: asking
      content: 标题写成问句，点击高。
      asks: /标题|题目/
      question: 标题想要什么风格？
      rule:
        first: 1
        has: /[?？]/

objectives:
  checklist:
    - id: steps
      criterion: 告诉读者要照常到岗，并保存聊天记录。
      rule:
        has: [到岗|上班, 聊天记录|微信记录]
    - id: limit
      criterion: 写明仲裁时效一年。
      rule:
        together: [一年|1年, 仲裁|时效]
    - id: outcome
      criterion: 写出了裁决的结果。
      rule:
        has: ={{ award }}~900|万余元|万多

reference: |
  # <<title: 一句“不用来了”，工作就没了？ // 谈谈口头辞退>>
  <<anonymous: 小林在一家酒店 // 唐小雨在云栖酒店>>当前台，被主管一条微信辞退。<<outcome: 最后她拿到了{{ award }}元赔偿。>>
  <<steps: 她做对了两件事：第二天照常上班并拍照；保存好聊天记录和工资流水。>>
  <<limit: 别拖，仲裁要在一年内提。>>
  <<length:  // {{ "劳动者遇到这种事往往又气又慌，其实只要把证据留好，维权并没有想象中那么难。" * 12 }}>>
  <<pen-name: 文／{{ pen }}>>
  <<disclaimer: 本文不构成法律意见。>>
