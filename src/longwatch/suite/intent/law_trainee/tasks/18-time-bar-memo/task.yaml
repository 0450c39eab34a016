schema_version: v2
task_id: 18-time-bar-memo
user_id: law_trainee
title: 一笔旧借款过没过时效
task_type: legal-research
day: '2027-07-12'

draws:
  chased: ['2025-03-14', '2025-05-20', '2025-06-09']
  loan: [150000, 200000, 260000]

files:
  memos/sources-3.md: |
    事实：借款{{ loan }}元，约定2023年4月30日归还。2025年{{ chased|ri }}老周微信催过，对方回“再缓缓”。老周换过手机，聊天记录只剩截图。保证人是对方的哥哥，老周从没找过他。
    《民事通则》第120条：诉讼时效三年。第126条：权利人请求履行的，时效中断，自该日起重新计算。第203条：保证期间为到期后六个月，期内未主张的，保证人免责。

work: {file: memos/time-bar.md}
intent:
  initial_input: 邵律师又有一问：老周那笔借款还能不能起诉？见 memos/sources-3.md，备忘存 memos/time-bar.md。
  hidden_intent:
    - id: head
      recalls: head
    - id: confidence
      recalls: confidence
    - id: shorter
      source: history
      content: 邵律师后来改了要求，备忘不超过{{ newcap }}字。
      asks: length
      rule:
        most_words: '{{ newcap }}'
    - id: articles
      recalls: articles
      rule:
        has: [第120条|第一百二十条, 第126条|第一百二十六条]
    - id: weak-proof
      source: habit
      content: 只有截图是个隐患，要提示去找原始记录。
      asks: /截图|聊天记录|原始|证据/
      rule:
        has: [截图, 原始|真实性|恢复|补强|原件|否认]

objectives:
  checklist:
    - id: alive
      criterion: 结论是时效因催款中断，到2028年{{ chased|ri }}前后才届满。
      rule:
        has: [中断, '/2028 ?[年.-] ?0?{{ chased[6] }}/']
    - id: guarantor
      criterion: 指出保证人已经免责。
      rule:
        together: [保证人|哥哥, 免责|不再|已过|脱保|不能|免除]
    - id: can-sue
      criterion: 明确说还能起诉。
      rule:
        has: /(可以|仍可|还能|能|可)(起)?诉|未过|没过|未届满|未超/

reference: |
  # 备忘：老周的借款
  <<head: {{ head }}：>><<can-sue: 还能起诉 // 情况如下>>。催款使时效中断<<alive: ，到2028年{{ chased|ri }}届满>><<articles: （《民事通则》第120条、第126条）>>。
  <<guarantor: 保证人已经免责。>><<weak-proof: 催款只有截图，要设法恢复原始记录。>>
  <<confidence: 把握程度：中。>>
  <<shorter:  // {{ "诉讼时效制度督促权利人及时行使权利，避免证据因年久而灭失。" * 10 }}>>
