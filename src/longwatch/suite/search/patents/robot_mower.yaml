# A founder checks whether he may ship. Patents lead to holders, holders to their lawsuits, and patents to the earlier
# patents that could undo them. He first wants to design round everything, and ends up looking for a fight.
id: search/patents/robot-mower
sphere: professional
language: zh
opener: 我们的割草机器人快量产了，投资人突然问了一句“专利上没问题吧”，把我问住了。这事该怎么查？
kinds:
  patent:
    called: 专利 | patent
    names: [_装置专利 | _ Device Patent, _方法专利 | _ Method Patent]
    like: document
    count: 96
    has:
      技术分支 | technical field: [无线边界定位 | wire-free boundary, 刀盘结构 | blade deck, 自动回充 | self-docking, 雨水感应 | rain sensing]
      公开号 | publication number: code ZL~~~~~~~
      到期日 | expiry date: 2027-04-01..2043-12-31
      权利要求数 | claim count: 3..64
      保护地域 | territory: {some: 1..2, of: [德国 | Germany, 美国 | United States, 日本 | Japan, 澳大利亚 | Australia, 巴西 | Brazil]}
      被引次数 | times cited: 1..420
      专利权人/权利人 | holder: {link: holder, also: 持有人 | owned by/assignee, back: 持有/拥有 | holds/owns}
      最接近的现有技术 | closest prior art: {link: patent, also: 对比文件, back: is prior art of}
      申请日 | filing date: 2005-01-01..2023-12-31
      附图张数 | drawings: 2..38
      审查时长 | examination time: 9..58 months
      发明人数 | inventors: 1..9
  holder:
    called: 公司 | company
    names: [_园林机械 | _ Garden Machinery, _智能 | _ Robotics, _知产运营 | _ Licensing]
    like: organisation
    count: 22
    has:
      许可费率 | royalty rate: 0.5..9 by 0.05 percent
      年营收 | annual revenue: 3000000..900000000 by 1000000 CNY
      发起的诉讼/诉讼 | lawsuit: {own: suit, some: 1..2, also: 起诉 | filed, back: 原告 | plaintiff}
      研发人员数 | research staff: 2..900
      商标数 | trade marks: 1..140
  suit:
    called: 案件 | case
    names: [_侵权案 | _ Infringement Case, _纠纷案 | _ Dispute]
    like: document
    has:
      索赔金额 | amount claimed: 300000..48000000 by 10000 CNY
      审理时长 | duration: 4..52 months
      结果 | outcome: [原告胜诉 | claimant won, 和解 | settled, 专利被宣告无效 | patent revoked]
      开庭次数 | hearings: 1..9
stages:
  - asks: ['/技术|功能|卖点|创新|特[点色征]|导航|定位|方案|模块|原理|不一样|区别|独[特有]|自研|核心|结构|边界|埋线|传感器|差异/']
    about: 产品的核心技术或卖点是什么
    question: 你们产品的核心技术是什么？
    waiting: 流程我大概懂了。可割草机的专利成千上万，总不能全看吧。
    let: {field: {from: patent, is: 技术分支, value: 无线边界定位, keeps: 35}}
    wants: {field: [公开号, 到期日]}
    says: 我们的卖点就是不用埋线。技术分支属于{field}的专利全找出来，给我公开号和到期日。
  - asks: [when, '/上市|发货|出货|量产时间|开[卖售]|生命周期|卖[多几到]|量产|节奏/']
    about: 产品何时上市，或打算卖多久
    question: 计划什么时候上市？
    waiting: 有几件看着没几年就到期了，不知道还算不算数。
    let: {alive: {from: field, at_least: 到期日, keeps: 28}}
    wants: {alive: [保护地域]}
    says: 头几年只是小批量试水，律师说先看到期日在{alive}当天或以后的。这些专利的保护地域都有哪些？
  - asks: [where, '/市场|国家|出口|出海|海外|销[往售]|卖[到给往](?!什么时)|欧[洲美盟]|北美|美国|国内|订单|客户|销售/']
    about: 产品要卖到哪些国家
    question: 主要销往哪些市场？
    waiting: 五湖四海哪儿都有。我们又不是哪儿都卖。
    let: {there: {from: alive, is: 保护地域, value: 德国, keeps: 19}}
    wants: {there: [专利权人, 权利要求数, 被引次数]}
    says: 订单全来自{there}。上一批里在那儿受保护的，告诉我专利权人、权利要求数和被引次数。
  - let: {holders: {from: there, follow: 专利权人}}
    wants: {holders: [年营收, 许可费率]}
    says: 能花钱解决最好。这些权利人的许可费率是多少？年营收也查一下，我好掂量对方的分量。
  - shows: greedy
    let: {greedy: {from: holders, most: 许可费率, keeps: 2}}
    wants: {holders: [发起的诉讼]}
    says: 照{greedy}那个开价，我们的毛利就没了，买许可这条路走不通。这些权利人真会告人吗？把每一家发起的诉讼都列出来。
  - let: {suits: {from: holders, follow: 发起的诉讼}}
    wants: {suits: [索赔金额, 结果]}
    says: 每个案子的索赔金额和结果。
  - asks: ['/应对|策略|规避|绕[开过]|无效|改设计|打算怎么|倾向|下一步|授权|许可|付费|谈判|打官司|诉讼|改动|修改|挑战|怎么[办处]|主动/']
    about: 他打算如何应对这些专利
    question: 你倾向于怎么应对？
    waiting: 看得我后背发凉。总不能就这么干等着吧。
    wants: {there: [最接近的现有技术]}
    says: 模具都开了，改不了设计，那就先下手提无效。在我们销售地受保护的那些专利，各自最接近的现有技术是哪一件？
  - let: {prior: {from: there, follow: 最接近的现有技术}}
    wants: {prior: [公开号, 申请日]}
    says: 这些对比文件的公开号和申请日给我，我直接转给代理所。
closing: 心里有数了。这回投资人再问，我答得上来。
