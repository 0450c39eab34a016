# A licensing manager screens a pipeline. Each molecule has its own trials, while targets and developers are shared.
# She asks for the best efficacy, and is steered by safety and by who is short of cash.
id: search/drug-pipeline/eczema-licence
sphere: professional
language: zh
opener: 我们公司想从外面引进一个在研品种，补一补管线。我负责初筛，你能帮我看看现在外面都有些什么吗？
kinds:
  drug:
    called: 候选药物/品种 | drug candidate
    names: [_单抗 | _ Antibody, _替尼 | _ Inhibitor, _-~~~ | _-~~~]
    like: document
    count: 72
    has:
      适应症 | indication: [特应性皮炎/湿疹 | atopic dermatitis/eczema, 哮喘 | asthma, 痛风 | gout, 偏头痛 | migraine]
      研发阶段 | development phase: [临床前 | preclinical, 一期/I期 | phase one/phase I, 二期/II期 | phase two/phase II, 三期/III期 | phase three/phase III]
      靶点 | target: {link: target, also: 作用于 | acts on, back: 被靶向 | targeted by}
      给药间隔 | dosing interval: 1..84 days
      专利到期日 | patent expiry: 2031-01-01..2046-12-31
      临床试验/试验 | trial: {own: trial, some: 1..2, also: tested in, back: 试验药物 | tests}
      原研企业 | developer: {link: biotech, also: 研发方 | developed by, back: 研发/开发 | develops}
      半衰期 | half-life: 5..700 hours
      分子量 | molecular weight: 300..150000 by 10
      有效期 | shelf life: 12..48 by 6 months
  trial:
    called: 研究 | study
    names: [_研究 | _ Study, _-~试验 | _-~ Trial]
    like: document
    has:
      入组人数 | enrolment: 18..860
      应答率 | response rate: 18..79 by 0.1 percent
      严重不良事件率 | serious adverse event rate: 0.3..14 by 0.1 percent
      受试者最低年龄 | youngest age enrolled: 2..18 years
      中心数 | sites: 1..70
      筛选失败率 | screening failure rate: 8..46 percent
  target:
    called: 靶点 | drug target
    names: [_受体 | _ Receptor, _激酶 | _ Kinase]
    like: document
    count: 16
    has:
      已上市同类药数 | marketed rivals: 1..9
      相关论文数 | papers: 40..9000
      发现年份 | discovery year: 1988..2018 year
  biotech:
    called: 药企 | biotech company
    names: [_生物 | _ Bio, _医药 | _ Pharma]
    like: organisation
    count: 30
    has:
      现金可维持月数 | cash runway: 4..46 months
      上次授权首付款 | last upfront payment: 8000000..420000000 by 1000000 CNY
      员工人数 | employees: 30..1400
      实验室面积 | laboratory area: 800..22000 by 100 m2
stages:
  - asks: [existing, '/领域|适应症|疾病|科室|方向|赛道|治疗|哪类药|渠道|销售|强项|短板|缺口|布局|主营|专科/']
    about: 公司想补哪个治疗领域，或现有什么销售队伍
    question: 想补的是哪个治疗领域？
    waiting: 在研的品种浩如烟海，这样看不是办法。
    let: {skin: {from: drug, is: 适应症, value: 特应性皮炎, keeps: 35}}
    wants: {skin: [研发阶段, 靶点]}
    says: 我们有一支现成的皮肤科销售队伍，所以适应症只看{skin}。所有品种的研发阶段和靶点列一下。
  - let: {targets: {from: skin, follow: 靶点}}
    wants: {targets: [已上市同类药数]}
    says: 这些靶点挤不挤？各自的已上市同类药数是多少？
  - asks: [when, '/阶段|[早后晚]期|临床前|成熟|上市时间|风险偏好|哪一步|推进到|进度|[一二三i]期|概念验证|获批|等得起|几年/']
    about: 想要什么研发阶段的品种，或希望多快上市
    question: 对研发阶段有要求吗？
    waiting: 有的都快上市了，有的还在老鼠身上，差别真大。
    let: {clinical: {from: skin, is_not: 研发阶段, value: 临床前, keeps: 26}}
    wants: {clinical: [专利到期日, 给药间隔]}
    says: 董事会等不起，{clinical}的一律不要。其余的查专利到期日和给药间隔。
  - let: {lasting: {from: clinical, at_least: 专利到期日, keeps: 20}}
    wants: {lasting: [临床试验]}
    says: 财务算过，专利至少要保护到{lasting}才回得了本。满足的品种，做过哪些临床试验？一个都别漏。
  - let: {trials: {from: lasting, follow: 临床试验}}
    wants: {trials: [入组人数, 应答率]}
    says: 每项试验的入组人数和应答率。疗效最好的那个，我就重点推。
  - shows: best
    let: {best: {from: trials, most: 应答率, keeps: 2}}
    wants: {trials: [严重不良事件率]}
    says: 我把{best}的数据拿给医学部，被泼了冷水，说慢性皮肤病首先看安全。所有这些试验的严重不良事件率都补上。
  - asks: [who, '/人群|患者|儿[童科]|成人|定位|差异化|年龄|细分|婴|青少年|中重度|轻度/']
    about: 瞄准哪类患者人群
    question: 你们瞄准的是哪类患者人群？
    waiting: 安全的也有好几个。可成人市场已经杀成红海了。
    let: {safe: {from: trials, at_most: 严重不良事件率, keeps: 19}}
    wants: {safe: [受试者最低年龄]}
    says: 我们真正想做的是儿童。严重不良事件率不超过{safe}的试验，受试者最低年龄是几岁？
  - asks: [budget, '/首付|交易|出价|对价|资金|谈判|权益|合作方式|许可|买断|里程碑|分成|条款|花多少/']
    about: 引进的预算或交易条件
    question: 这笔交易的预算有多少？
    waiting: 科学上我有数了。可看得上不等于拿得下。
    wants: {lasting: [原研企业]}
    says: 钱不多，只能找急着用钱的卖家。专利期够长的那些品种，原研企业是谁？
  - let: {sellers: {from: lasting, follow: 原研企业}}
    wants: {sellers: [现金可维持月数, 上次授权首付款]}
    says: 这些企业的现金可维持月数，以及上次授权首付款。
closing: 短名单有了，我这就去约保密协议。
