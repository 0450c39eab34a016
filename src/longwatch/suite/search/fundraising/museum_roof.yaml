# A volunteer chair looks for money. Two lists grow side by side, grant schemes and lenders, and the schemes open
# into their past awards. He starts out proud of never borrowing, and a payment term changes his mind.
id: search/fundraising/museum-roof
sphere: professional
language: en
opener: I chair the trustees of a small canal museum, and we need money. I'm told there are grants for this sort of thing.
kinds:
  scheme:
    called: grant scheme/scheme | 资助计划
    names: [_ Heritage Fund | _遗产基金, _ Grants | _资助计划, _ Bequest | _遗赠基金]
    like: service
    count: 64
    has:
      funding theme/theme | 资助方向: [building repair | 建筑修缮, collections care | 藏品保护, school visits | 学校参观, digitisation | 数字化]
      maximum grant | 最高资助额: 8000..450000 by 500 GBP
      closing date | 截止日期: 2027-03-10..2027-12-20
      match funding required/match funding | 配套资金比例: 5..60 percent
      decision time | 评审周期: 4..34 weeks
      success rate | 获批率: 7..58 percent
      payment terms | 拨付方式: [in arrears | 事后报销, in advance | 预先拨付, by instalments | 分期拨付]
      past award | 往期获资助项目: {own: award, some: 2, also: funded/awarded, back: was funded by}
      minimum grant | 最低资助额: 500..7500 by 250 GBP
      form word limit | 申请书字数上限: 800..9000 by 100
      panel members | 评委人数: 3..15
  award:
    called: project | 项目
    names: [_ Mill Project | _磨坊项目, _ Hall Project | _会堂项目, _ Wharf Project | _码头项目]
    like: place
    has:
      amount awarded | 获资助金额: 2000..7900 by 10 GBP
      annual visitors | 年访客量: 1200..88000 by 100
      volunteers | 志愿者人数: 4..140
  lender:
    called: social lender/lender | 公益贷款机构
    names: [_ Community Finance | _社区金融, _ Charity Bank | _慈善银行]
    like: organisation
    count: 30
    has:
      loan type | 贷款类型: [bridging loan | 过桥贷款, mortgage | 抵押贷款, equipment lease | 设备租赁]
      interest rate | 利率: 3.5..11.9 by 0.05 percent
      arrangement fee | 手续费: 150..2900 by 25 GBP
      security required/security | 担保要求: [unsecured | 信用担保, charge on the building | 房产抵押, trustee guarantee | 理事个人担保]
      late payment fee | 逾期费: 15..140 GBP
      loan book | 贷款余额: 2000000..90000000 by 100000 GBP
stages:
  - asks: [purpose, '/\bproject|(?:money|funding|funds|grant).{0,20}\bfor\b|capital|revenue|running costs|what needs|pressing|\bneed\b.{0,25}\bfor\b|spen[dt] (?:it )?on|pay for|repairs?|exhibition|\bfund\?|building/']
    about: What the money is for
    question: What is the money for?
    waiting: I dare say, but there's no use my applying for things that we don't need.
    let: {repair: {from: scheme, is: funding theme, value: building repair, keeps: 32}}
    wants: {repair: [maximum grant, closing date]}
    says: The roof. There are buckets in the boat hall. I want every scheme whose theme is {repair}, with its maximum grant and its closing date.
  - asks: [budget, '/how much|\bamount|\bquote|\bestimate|\bcost|\bsum\b|target|smallest|\btotal|\braise|how (?:big|large)|\bfigure|shortfall|ballpark/']
    about: How much money is needed
    question: How much do you need to raise?
    waiting: Some of those would barely pay for the scaffolding.
    let: {ample: {from: repair, at_least: maximum grant, keeps: 24}}
    wants: {ample: [match funding required, success rate]}
    says: I can't face more than one application, so the maximum grant must be {ample} at least. For those, the match funding required and the success rate.
  - asks: ['/reserves|\bmatch|own (?:money|funds|contribution)|contribut|raised|savings|in the bank|finances|\bcash|pledge|your share|set aside|put (?:in|up|towards)|treasurer|donations|local fundrais|percentage|\bcover\b/']
    about: What the museum can put in from its own funds
    question: How much match funding could you put in?
    waiting: Those percentages gave our treasurer a turn.
    let: {reachable: {from: ample, at_most: match funding required, keeps: 18}}
    wants: {reachable: [decision time]}
    says: With the tea room and a raffle we could match {reachable}, and not a penny over. Of the schemes that are large enough and ask no more than that, what's the decision time?
  - wants: {reachable: [past award]}
    says: I like to know whom they've smiled on. Find every past award of each of those.
  - let: {awards: {from: reachable, follow: past award}}
    wants: {awards: [amount awarded, annual visitors]}
    says: Are they places like us, or cathedrals? The amount awarded and the annual visitors of each of those projects.
  - shows: likeliest
    let: {likeliest: {from: reachable, most: success rate, keeps: 4}}
    wants: {reachable: [payment terms]}
    says: Then {likeliest} look our best hope, though I'll keep the others that we can match in hand. The treasurer wants the payment terms of all of them.
  - let: {bridging: {from: lender, is: loan type, value: bridging loan, keeps: 16}}
    wants: {bridging: [interest rate, arrangement fee]}
    says: I hadn't understood that we might have to pay the roofer first. We've never borrowed, and I said we never would, but there it is. Find every lender offering a {bridging}, with interest rate and arrangement fee.
  - asks: [worries, '/secur|collateral|guarantee|own the building|freehold|\blease|liab|comfortable|trustees.{0,20}(?:agree|accept|refuse|will|feel)|borrow|conditions|\bterms\b|\bdebt|\bcharge|personal|repay|don.t (?:you )?like/']
    about: What worries him, or what he or the trustees would refuse in a loan
    question: Is there anything that would rule out a lender?
    waiting: The rates I can live with. I still don't like it.
    wants: {bridging: [security required]}
    says: My trustees are all pensioners and I won't have their houses on the line. What is the security required by each of those lenders?
closing: Splendid. I shall put it to the trustees on Thursday, with a bucket on the table.
