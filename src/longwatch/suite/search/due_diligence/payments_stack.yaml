# A buyer's engineer looks under a target's bonnet. The graph is a deep tree: services, the libraries that they rest
# on, and those libraries' advisories and maintainers. Licences matter only once he says what the buyer will ship.
id: search/due-diligence/payments-stack
sphere: professional
language: en
opener: We're close to buying a small software company and I'm the one who has to say whether the tech is sound. They publish a fair bit about their systems. Have a poke around?
kinds:
  company:
    called: software company | 软件公司
    names: [_ Pay | _支付, _ Ledger Systems | _账务系统]
    like: organisation
    count: 5
    has:
      engineers | 工程师人数: 14..90
      offices | 办公点数: 1..4
  component:
    called: component/service | 组件
    names: [_ Gateway | _网关, _ Worker | _处理器, _ API | _接口, _ Scheduler | _调度器]
    like: service
    count: 70
    has:
      operator | 运营方: {link: company, also: run by/owner, back: runs/operates}
      lines of code | 代码行数: 4000..310000 by 100
      programming language/language | 编程语言: [Go/Golang, Java, Python, Ruby, Kotlin, Perl]
      uptime | 可用率: 97..99.99 by 0.01 percent
      peak requests per second/peak requests | 峰值每秒请求数: 20..9000 by 5
      test coverage | 测试覆盖率: 8..94 percent
      core library | 核心依赖库: {link: library, some: 1..2, also: depends on/dependency/uses, back: is used by | 被依赖}
      last deployment date/last deployed | 最近部署日期: 2024-01-01..2026-06-30
      build time | 构建耗时: 2..55 minutes
      median latency | 延迟中位数: 4..480 ms
      feature flags | 功能开关数: 1..120
      replicas | 副本数: 2..40
  library:
    called: open-source library/library | 开源库
    names: [_ Toolkit | _工具包, _ Core | _内核, _ Codec | _编解码库]
    like: document
    count: 36
    has:
      licence | 许可证: [MIT, BSD, Apache, AGPL, MPL]
      last release date | 最近发版日期: 2019-01-01..2026-06-30
      open issues | 未解决问题数: 3..1400
      security advisory/advisory | 安全公告: {own: advisory, some: 1..2, also: vulnerability, back: affects | 影响}
      maintainer | 维护者: {link: maintainer, also: maintained by, back: maintains | 维护}
      stars | 星标数: 40..31000
      forks | 派生数: 5..4000
  advisory:
    called: advisory | 公告
    names: [_ Overflow | _溢出漏洞, _ Bypass | _绕过漏洞, _ Injection | _注入漏洞]
    like: document
    has:
      severity score/severity | 严重性评分: 2..9.9 by 0.1
      disclosure date | 披露日期: 2022-01-01..2026-06-30
      fix status | 修复状态: [patched | 已修复, workaround only | 仅有缓解措施, unpatched | 尚无补丁]
      bounty paid | 赏金: 100..9000 by 50 USD
  maintainer:
    called: developer | 开发者
    names: person
    like: person
    count: 24
    has:
      commits last year | 去年提交次数: 1..1900
      monthly sponsorship | 每月赞助收入: 10..6000 by 10 USD
      conference talks | 会议演讲次数: 1..25
      repositories | 代码仓库数: 4..180
stages:
  - asks: ['/which (?:\w+ )?(?:company|target|firm|one)|(?:company|target|firm)(?:.s)? name|name of the|who (?:is|are) (?:the|they|it)|what(?:.s| is) the (?:company|target)|called|acquiring|buying|website|github|\bblog|\bname\b|\bidentif|\bnda\b/']
    about: Which company is being bought
    question: Which company is it?
    waiting: I realise I've been cagey. Habit, with a deal on.
    let: {theirs: {from: component, is: operator, keeps: 23}}
    wants: {theirs: [programming language, lines of code]}
    says: Keep it to yourself, but it's {theirs}. Start with an inventory of every component they operate, with its programming language and lines of code.
  - wants: {theirs: [peak requests per second, test coverage]}
    says: More than I expected for a team that size. For each of them, what are the peak requests per second and the test coverage?
  - asks: [scale, purpose, '/\bgrow|\bload\b|traffic|plans? (?:for|after|to)|post.(?:deal|acquisition)|thesis|customers|merchants|migrat|roadmap|\busers|transactions|what.{0,30}do with|integrat|expand|standalone/']
    about: What the buyer means to do with the product, or how much load it must take
    question: What volume do you expect to put through it after the deal?
    waiting: Fine as a snapshot. But we aren't buying it to leave it as it is.
    let: {hot: {from: theirs, at_least: peak requests per second, keeps: 15}}
    wants: {hot: [uptime, last deployment date]}
    says: We'd move our own merchants onto it, which triples the traffic. So only components that already peak at {hot} requests a second or more matter. Get their uptime and last deployment date.
  - shows: shaky
    let: {shaky: {from: hot, least: uptime, keeps: 2}}
    wants: {hot: [core library]}
    says: The uptime figures for {shaky} aren't in the data room, which annoys me. I want to see what all the busy components stand on. List every core library of each.
  - let: {libraries: {from: hot, follow: core library}}
    wants: {libraries: [last release date, open issues]}
    says: Are those alive? The last release date and the number of open issues for each library.
  - asks: [rules, '/\bip\b|intellectual|open.source|distribut|on.prem|resell|\bship (?:it|the|to)\b|copyleft|closed.source|proprietary|\bsell|\binstall|\bsaas|hosted|deliver|\bgpl/']
    about: Legal or licensing constraints, or how the buyer will ship the software
    question: Are there licensing rules that the code must meet?
    waiting: Engineering-wise I follow. Our counsel keeps ringing me, though.
    wants: {libraries: [licence]}
    says: Two banks want it installed on their own premises, so we'd be distributing it. I need the licence of every one of those libraries.
  - let: {keepable: {from: libraries, is_not: licence, value: AGPL, keeps: 14}}
    wants: {keepable: [security advisory]}
    says: Anything under {keepable} gets ripped out whatever else is true of it, so ignore those from here. For the other libraries, find every security advisory.
  - let: {advisories: {from: keepable, follow: security advisory}}
    wants: {advisories: [severity score, disclosure date, fix status]}
    says: Give me each advisory's severity score, disclosure date and fix status.
  - asks: [worries, '/people|\bteam\b|key.person|bus factor|maintain|sustainab|last (?:time|acquisition|deal)|previous|\bstaff|founders|knowledge|\bleav/']
    about: What worries him or would break the deal, such as relying on single people
    question: Is there any other risk that worries you?
    waiting: That's the code covered. Something still nags at me from our last acquisition.
    wants: {keepable: [maintainer]}
    says: Last time, a library turned out to be one exhausted man in a shed. Who is the maintainer of each library that we'd keep?
  - let: {people: {from: keepable, follow: maintainer}}
    wants: {people: [commits last year, monthly sponsorship]}
    says: And for each of those people, commits last year and monthly sponsorship. If it's pocket money, I'll put a line in the price for it.
closing: Good. That's a discount, not a walk-away. I'll write it up tonight.
