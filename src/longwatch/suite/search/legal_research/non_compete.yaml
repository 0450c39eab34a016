# A junior lawyer looks for like cases. Judgments point to courts, to the precedents that they cite, and to counsel.
# She wants the clause struck down until the first results show that cutting the penalty is the better hope.
id: search/legal-research/non-compete
sphere: professional
language: zh
opener: 带教律师让我做个类案检索，劳动争议方面的，说完就出差了。我实习才第二个月，有点无从下手。
kinds:
  case:
    called: 案件/判决 | case
    names: [_公司案 | _ Company Case, _科技案 | _ Technology Case, _商贸案 | _ Trading Case]
    like: document
    count: 98
    has:
      案由 | cause of action: [竞业限制 | non-compete, 违法解除 | unfair dismissal, 加班费 | overtime pay, 工伤待遇 | work injury]
      案号 | case number: code MZ~~-~~~~~
      裁判日期 | judgment date: 2018-01-01..2026-06-30
      劳动者岗位/岗位 | employee's role: [研发 | engineering, 销售 | sales, 高管 | executive, 行政 | clerical]
      约定违约金 | agreed penalty: 400000..3000000 by 10000 CNY
      判赔金额 | amount awarded: 10000..390000 by 100 CNY
      月补偿金 | monthly compensation: 1200..26000 by 50 CNY
      限制期限 | restraint period: 3..24 months
      审理法院/法院 | court: {link: court, also: heard by, back: 审理 | heard}
      援引案例 | cited case: {link: case, also: 引用 | cites, back: 被援引 | cited by}
      公司方律所 | employer's law firm: {link: firm, also: 代理律所, back: 代理 | acted in}
      诉讼费 | court fee: 10..9000 by 5 CNY
      证据份数 | exhibits: 4..88
  court:
    called: 法院 | court
    names: [_区法院 | _ District Court, _中级法院 | _ Intermediate Court]
    like: organisation
    count: 20
    has:
      平均审理天数 | average days to judgment: 45..320 days
      调解率 | mediation rate: 12..68 by 0.1 percent
      年收案量 | annual caseload: 4000..68000 by 10
      法官人数 | judges: 20..190
  firm:
    called: 律所 | law firm
    names: [_律师事务所 | _ Law Firm]
    like: organisation
    count: 22
    has:
      劳动案件胜诉率/胜诉率 | employment win rate: 31..88 by 0.1 percent
      执业律师数 | lawyers: 6..420
      分所数 | branches: 1..22
      创办年份 | founding year: 1993..2020 year
stages:
  - asks: ['/案由|案情|争议(?:焦点|点|类型)|什么(?:案|纠纷|争议|类型)|哪[类种一]|具体|焦点|事实|卷宗|争什么|纠纷|起因|涉及|诉请|诉讼请求|仲裁请求|工伤|加班|辞退|解除|竞业/']
    about: 手上的案子是什么争议
    question: 手上这个案子的争议焦点是什么？
    waiting: 检索方法我记下了，可劳动争议的案子实在太多了。
    let: {like: {from: case, is: 案由, value: 竞业限制, keeps: 36}}
    wants: {like: [案号, 裁判日期]}
    says: 当事人跳槽，被老东家告了，案由是{like}。这类案件请全部找出来，先列案号和裁判日期。
  - let: {recent: {from: like, at_least: 裁判日期, keeps: 29}}
    wants: {recent: [劳动者岗位]}
    says: 所里的模板说太旧的不要，只用{recent}当天及以后判的。这些案子里的劳动者岗位分别是什么？
  - asks: ['/当事人|委托人|客户|岗位|职[位务级]|代理[哪的]|哪一?方|原告|被告|做什么|员工|高管|技术人员|劳动者|用人单位|身份|工作内容|涉密/']
    about: 当事人是什么岗位，或我方代理哪一方
    question: 我们的当事人是什么岗位？
    waiting: 各行各业都有。我不确定哪些才算得上“类案”。
    let: {peers: {from: recent, is: 劳动者岗位, value: 研发, keeps: 20}}
    wants: {peers: [约定违约金, 判赔金额]}
    says: 我们代理员工，他是做{peers}的。近期案件里同岗位的那些，约定违约金和最后的判赔金额各是多少？
  - shows: lightest
    let: {lightest: {from: peers, least: 判赔金额, keeps: 3}}
    wants: {peers: [月补偿金, 限制期限]}
    says: 我原想主张条款无效，可看到{lightest}只赔了那么点，也许请求酌减更实际。法院到底看什么？同岗位的这些案子，月补偿金和限制期限都给我。
  - let: {stingy: {from: peers, at_most: 月补偿金, keeps: 13}}
    wants: {stingy: [援引案例]}
    says: 我们当事人每月只拿到{stingy}。其中月补偿金不高于这个数的案子最像，它们各自的援引案例是哪个？
  - let: {cited: {from: stingy, follow: 援引案例}}
    wants: {cited: [案号, 案由, 判赔金额]}
    says: 被援引的这些我也得写进报告，不论新旧。案号、案由、判赔金额。
  - asks: [where, when, '/管辖|法院|审级|开庭|阶段|调解|和解|诉求|期望|了结|打到底|仲裁|[一二]审|立案|起诉|程序|哪一步|想要.{0,4}结果/']
    about: 案子在哪里审、到了什么阶段，或当事人想不想尽快了结
    question: 管辖法院定了吗？
    waiting: 实体部分差不多了。总觉得报告还缺一块。
    wants: {peers: [审理法院]}
    says: 管辖还在争，当事人只想快点了结。同岗位的那批案子，审理法院都是哪家？
  - let: {courts: {from: peers, follow: 审理法院}}
    wants: {courts: [平均审理天数, 调解率]}
    says: 这些法院的平均审理天数和调解率。
  - asks: [decider, '/带教|对方|对手|还.{0,4}交代|格式|报告.{0,6}要求|模板|必填|交代|叮嘱|习惯|通常|律所|所里|板块|栏目/']
    about: 带教律师对报告还有什么要求，或对方由谁代理
    question: 带教律师对报告还有什么要求吗？
    waiting: 我觉得挺全了，就是不知道交上去能不能过。
    wants: {stingy: [公司方律所]}
    says: 对了，他每次都问“对面是谁”。补偿金低的那几个最像的案子，公司方律所是哪家？
  - let: {firms: {from: stingy, follow: 公司方律所}}
    wants: {firms: [劳动案件胜诉率, 执业律师数]}
    says: 这几家的劳动案件胜诉率和执业律师数。
closing: 太好了，他明天落地之前我就能发给他。
