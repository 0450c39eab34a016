# A nurse researcher scopes a review. The graph is a citation web: trials, the earlier trials that they build on, their
# investigators and their funders. The largest effects make her suspicious, and she turns from results to who paid.
id: search/literature/night-shift-trials
sphere: professional
language: en
opener: I've been told to write something on what helps night staff sleep. I haven't done a review since my degree. Where would you start?
kinds:
  trial:
    called: trial/study | 试验
    names: [_ Trial | _试验, _-~ Study | _-~研究, _ Rota Study | _排班研究]
    like: document
    count: 84
    has:
      intervention | 干预方式: [timed bright light/bright light | 定时强光, melatonin | 褪黑素, planned naps | 计划小睡, forward rotation | 顺向轮班]
      sample size/participants | 样本量: 24..940
      publication year/year published | 发表年份: 2008..2026 year
      design | 研究设计: [parallel randomised | 平行随机, crossover | 交叉设计, cluster randomised | 整群随机, before and after | 前后对照]
      sleep gained/extra sleep | 睡眠增加量: 4..78 minutes
      follow-up length/follow-up | 随访时长: 2..60 weeks
      dropout rate | 脱落率: 2..41 by 0.1 percent
      sleep measure | 睡眠测量方法: [actigraphy | 体动记录仪, sleep diary | 睡眠日记, polysomnography | 多导睡眠图]
      registration number | 注册号: code TR-~~~~~~
      lead investigator | 主要研究者: {link: investigator, also: led by/principal investigator, back: leads/led | 主持}
      funder | 资助方: {link: funder, also: funded by/sponsor, back: funds/funded | 资助}
      precursor trial/precursor | 前序试验: {link: trial, also: builds on, back: is precursor of}
      mean age | 平均年龄: 26..51 by 0.1 years
      screened volunteers | 筛查人数: 950..2400
      recruitment length | 招募时长: 3..30 months
      study sites | 研究中心数: 1..14
  investigator:
    called: researcher | 研究者
    names: person
    like: person
    count: 34
    has:
      h-index | H指数: 6..71
      declared interest | 利益声明: [none declared | 未申报, consultancy fees | 顾问费, patent holder | 持有专利, company shares | 公司股份]
      doctoral students | 博士生人数: 1..19
      doctorate year | 博士毕业年份: 1985..2016 year
      editorial boards | 担任编委数: 1..6
  funder:
    called: funding body | 资助机构
    names: [_ Foundation | _基金会, _ Trust | _信托, _ Research Fund | _研究基金]
    like: organisation
    count: 22
    has:
      main income source/income source | 主要收入来源: [lighting industry | 照明企业, public grants | 财政拨款, legacies | 遗赠, hospital levies | 医院会费]
      annual spend | 年度支出: 400000..38000000 by 100000 GBP
      trustees | 理事人数: 5..21
      reserves | 储备金: 1000000..90000000 by 100000 GBP
      application success rate | 申请获批率: 6..39 percent
stages:
  - asks: [purpose, priorities, '/intervention|approach|\bscope|\bfocus|angle|narrow|light|melatonin|\bnaps?\b|asked to|\bbrief\b|\bquestion|remit|inform|interested in|\btopic|caffeine|\brotas?\b|\bwho asked|what.{0,20}(?:piece|output|review)/']
    about: What the review is for, or which intervention it should focus on
    question: Is there one intervention that the review should focus on?
    waiting: That's the trouble, it's enormous. I can't cover all of it.
    let: {light: {from: trial, is: intervention, value: timed bright light, keeps: 28}}
    wants: {light: [publication year, sample size]}
    says: The trust is about to spend real money on lamps for the wards, so it's really only trials whose intervention is {light}. List them all, with publication year and sample size.
  - let: {recent: {from: light, at_least: publication year, keeps: 21}}
    wants: {recent: [design, sleep gained]}
    says: The older lamps were nothing like today's. Keep the ones published in {recent} or later, and give me the design and the sleep gained in each.
  - shows: striking
    let: {striking: {from: recent, most: sleep gained, keeps: 3}}
    wants: {recent: [sleep measure, dropout rate]}
    says: The gains in {striking} are more than I've ever seen on a ward. I want to know how all of those recent trials got their numbers, so the sleep measure and the dropout rate for each.
  - asks: [rules, '/quality|inclusion|exclu|rigo|\bbias|evidence (?:bar|level|standard)|how strict|minimum|systematic|prisma|method|random|\brcts?\b|include|\bcount\b|objective|\bdesigns?\b|control|sample size|apprais|\bweight|threshold|\bweak/']
    about: How rigorous a trial must be to be included
    question: What quality bar must a trial meet for inclusion?
    waiting: They can't all deserve the same weight, can they.
    let: {sound: {from: recent, is_not: design, value: before and after, keeps: 16}}
    wants: {sound: [registration number, follow-up length]}
    says: My supervisor won't accept a design that is {sound}, so drop those from the recent trials. For the rest I need the registration number and the follow-up length.
  - wants: {sound: [precursor trial]}
    says: She also says I must chase references backwards. What is the precursor trial of each one that we've kept?
  - let: {earlier: {from: sound, follow: precursor trial}}
    wants: {earlier: [publication year, sample size]}
    says: Put those precursors in the table as well, whatever they tested. Just their publication year and sample size.
  - asks: [decider, worries, '/conflict|independen|\bfund|sponsor|industry|sceptic|skeptic|challeng|push.?back|objection|in the room|critic|torn apart|tear|vulnerable|weakest/']
    about: Who will read the review, or what worries her about the evidence
    question: Who will read the review?
    waiting: The table is fine. I just have a feeling that I'll be torn apart when I present it.
    wants: {sound: [funder, lead investigator]}
    says: The finance director, and he thinks it's all a lamp salesman's racket. For the trials that passed my supervisor's test, not the precursors, find the funder and the lead investigator.
  - let: {funders: {from: sound, follow: funder}}
    wants: {funders: [main income source, annual spend]}
    says: Those names sound respectable, but so would anything. What is each funder's main income source, and its annual spend?
  - let: {leads: {from: sound, follow: lead investigator}}
    wants: {leads: [declared interest, h-index]}
    says: And the people. The declared interest and the h-index of each of those lead investigators, please.
closing: I can defend that. Thank you; I'm going to bed, it's nine in the morning.
