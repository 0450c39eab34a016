# A reporter follows the money. The graph is a chain that narrows and then spreads: homes, operators, parent
# companies, directors. The story that she came with, neglect, gives way to the one in the accounts, rent.
id: search/journalism/care-home-owners
sphere: professional
language: en
opener: I've had a tip that something is off with care homes on our patch. It might be nothing. I'm at a regional paper and I've got no time to dig, so would you?
kinds:
  district:
    called: district | 区
    names: [_ Borough | _自治区镇, _ District | _行政区]
    like: place
    count: 5
    has:
      population | 人口: 60000..400000 by 100
  home:
    called: care home/home | 养老院
    names: [_ Lodge | _颐养院, _ House | _之家, _ Court | _公寓]
    like: place
    count: 88
    has:
      district | 所在区: {link: district, also: located in}
      beds | 床位数: 18..140
      inspection rating/rating | 检查评级: [outstanding | 优秀, good | 良好, needs improvement | 有待改进, inadequate | 不合格]
      safeguarding reports | 安全事件报告数: 1..85
      staff turnover | 员工流失率: 9..72 by 0.1 percent
      weekly fee | 每周收费: 780..1950 GBP
      public funding | 财政补贴额: 200000..3900000 by 1000 GBP
      operator | 运营商: {link: operator, also: run by/operated by, back: runs/operates | 运营}
      year built | 建成年份: 1890..2021 year
      parking spaces | 车位数: 4..60
      respite fee | 短期照护收费: 900..2300 GBP
  operator:
    called: care operator/operator | 养老运营商
    names: [_ Care | _照护, _ Senior Living | _康养]
    like: organisation
    count: 24
    has:
      annual profit/profit | 年利润: 4000..240000 by 1000 GBP
      rent paid | 租金支出: 600000..9500000 by 10000 GBP
      company number | 公司注册号: code 0~~~~~~~X
      parent company/parent | 母公司: {link: parent, also: owned by/subsidiary of, back: owns | 控股}
      payroll | 工资总额: 900000..14000000 by 10000 GBP
      training spend | 培训支出: 8000..190000 by 500 GBP
  parent:
    called: holding company | 控股公司
    names: [_ Holdings | _控股, _ Capital | _资本]
    like: organisation
    count: 18
    has:
      jurisdiction | 注册地: [Jersey | 泽西岛, Luxembourg | 卢森堡, England | 英格兰, Delaware | 特拉华, Scotland | 苏格兰]
      dividends paid/dividends | 分红金额: 300000..22000000 by 10000 GBP
      incorporation date | 成立日期: 2004-01-01..2024-12-31
      director | 董事: {link: director, some: 2..3, back: sits on the board of/directs | 任职于}
      subsidiaries | 子公司数: 2..44
  director:
    called: company director | 董事
    names: person
    like: person
    count: 40
    has:
      political donations | 政治捐款额: 500..140000 by 250 GBP
      directorships held/directorships | 任职公司数: 1..48
      birth year | 出生年份: 1946..1988 year
      charity runs | 慈善跑次数: 1..20
stages:
  - asks: [where, '/\bpatch\b|which paper|\bcover\b|council|circulation|readers|\btowns?\b|borough|district/']
    about: Which area the paper covers
    question: Which area does your paper cover?
    waiting: National figures are no good to me. My readers won't care.
    let: {ours: {from: home, is: district, keeps: 29}}
    wants: {ours: [beds, inspection rating]}
    says: Our patch is {ours}. Every home there, please, with its number of beds and its inspection rating.
  - asks: ['/\btip|\bsource|alleg|suspect|\bclaim|what (?:exactly )?(?:did|was|have).{0,20}(?:say|said|told|hear)|angle|\boff\b|caller|\brang\b|\brung\b|\bcall\b|\btold\b|informant|whistle|neglect|staffing|complain|wrongdoing|what (?:kind|sort) of/']
    about: What the tip said
    question: What exactly did the tip say?
    waiting: Ratings are public, everyone's run those. That's not what I was rung about.
    wants: {ours: [safeguarding reports, staff turnover]}
    says: A night carer says that people are falling and there's nobody to pick them up. For all of those homes, get the safeguarding reports and the staff turnover.
  - shows: worst
    let:
      worst: {from: ours, most: safeguarding reports, keeps: 2}
      troubled: {from: ours, at_least: staff turnover, keeps: 18}
    wants: {troubled: [operator, weekly fee]}
    says: I'll doorstep {worst} myself. But turnover is the pattern, I think. For each home where it's {troubled} or higher, who's the operator, and what's the weekly fee?
  - let: {operators: {from: troubled, follow: operator}}
    wants: {operators: [annual profit, rent paid]}
    says: They'll plead poverty, they always do. Find each of those operators' annual profit and rent paid.
  - wants: {operators: [parent company]}
    says: Hang on. Next to no profit, and that much going out in rent? Forget the falls for now, this is the story. What's the parent company of each operator?
  - let: {parents: {from: operators, follow: parent company}}
    wants: {parents: [jurisdiction, dividends paid, incorporation date]}
    says: For each parent, the jurisdiction, the dividends paid and the incorporation date.
  - asks: [decider, '/\beditor|public (?:interest|money)|taxpayer|council|\bhook\b|headline|at your paper|over the line|upstairs|news ?desk|readers|\bpitch|newsworthy|\bsell\b|front page/']
    about: What her editor or her readers need for it to be a story
    question: What does your editor need to run it?
    waiting: I can see it. I'm not sure that I can sell it upstairs.
    wants: {troubled: [public funding]}
    says: He only runs things where it's the reader's own money. How much public funding goes to each of the high-turnover homes?
  - let: {rich: {from: parents, at_least: dividends paid, keeps: 8}}
    wants: {rich: [director]}
    says: Now I need faces. Take the parents that paid dividends of {rich} or more, and name every director.
  - let: {directors: {from: rich, follow: director}}
    wants: {directors: [political donations, directorships held]}
    says: Political donations and directorships held, for each of those people.
  - asks: [rules, '/lawyer|libel|defam|right (?:of|to) reply|verif|fact.check|comment|publi(?:sh|cation)|\bprint\b|evidence|stand (?:it |this )?up|\bproof|\bsued?\b|documents?/']
    about: What the paper's lawyer requires before publication
    question: Is there anything that your lawyer will want verified?
    waiting: Lovely. Now I just have to get it into print without ruining us.
    wants: {operators: [company number]}
    says: We once named the wrong firm and it cost us a reporter's salary. She'll want the company number of every operator in the piece, meaning all those that run the high-turnover homes.
closing: That's a front page. I owe you one.
