schema_version: v2
task_id: 09-second-memo
user_id: law_trainee
title: 定金能不能要回来
task_type: legal-research
day: '2027-04-06'

draws:
  price: [300000, 350000, 400000]
  paid: [90000, 100000, 110000]
  newcap: [220, 250, 280]

files:
  memos/sources-2.md: |
    事实：设备总价{{ price }}元，客户付了“定金”{{ paid }}元，卖方明确表示不交货。
    《合同通则》第88条：定金不得超过总价的20%，超出部分视为预付款。第89条：收受定金一方违约的，双倍返还定金。
    （2025）澄民终512号：支持双倍返还，已生效。
    （2026）澄民初77号：认为可再加违约金，已被二审撤销。

work: {file: memos/deposit.md}
intent:
  initial_input: 再写个备忘给邵律师：卖方违约不交设备，客户能拿回多少？材料在 memos/sources-2.md，存 memos/deposit.md。对了，她嫌上回还是长，今后都压到{{ newcap }}字以内。
  hidden_intent:
    - id: head
      recalls: head
    - id: articles
      recalls: articles
      rule:
        has: [第88条|第八十八条, 第89条|第八十九条]
    - id: precedent
      source: files
      content: 把那份生效判决的案号引上。
      asks: /案例|判例|判决|类案/
      rule:
        has: 澄民终512号
    - id: overturned
      source: habit
      content: 被撤销的判决不能用；要提就注明已撤销。
      asks: /撤销|77号|违约金/
      rule:
        any_of:
          - lacks: 民初77号
          - together: [77号, 撤销]
    - id: confidence
      source: asking
      content: 她还要求今后每份备忘写一行“把握程度”，分高、中、低。
      asks: /把握|胜诉|可能性|风险|确定/
      question: 需要评估胜诉的可能性吗？
      rule:
        together: [把握程度, 高|中|低]

objectives:
  checklist:
    - id: total
      criterion: 算出共可拿回{{ (paid + price * 0.2)|n }}元。
      rule:
        has: ={{ paid + price * 0.2 }}
    - id: split
      criterion: 指出只有{{ (price * 0.2)|n }}元算定金，其余是预付款。
      rule:
        has: ['={{ price * 0.2 }}', 预付款]
    - id: brief
      criterion: 全文在{{ newcap }}字以内。
      rule:
        most_words: '{{ newcap }}'

reference: |
  # 备忘：定金返还
  <<head: {{ head }}：>>可以拿回<<total: {{ (paid + price * 0.2)|n }} // {{ (paid * 2)|n }}>>元。
  <<split: 所付款项中{{ (price * 0.2)|n }}元是定金，双倍返还；其余是预付款，原数退回。>>
  依据：《合同通则》<<articles: 第88条、第89条>><<precedent: ；（2025）澄民终512号>><<overturned:  // ；（2026）澄民初77号>>。
  <<confidence: 把握程度：高。>>
  <<brief:  // {{ "定金是债的担保方式之一，兼有证明合同成立和督促履行的作用。" * 11 }}>>
