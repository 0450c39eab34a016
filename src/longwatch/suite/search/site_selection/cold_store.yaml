# A logistics manager needs a cold store. The graph nests: parks hold warehouses, and the talk goes down to single
# buildings before it climbs back up to the landlords. Low rent attracts him until he sees the power cuts.
id: search/site-selection/cold-store
sphere: professional
language: zh
opener: 公司要再设一个仓，选址的活儿落到我头上了。园区的招商电话一天十几个，个个都说自己好，你帮我理一理。
kinds:
  city:
    called: 城市 | city
    names: [_市 | _ City]
    like: place
    count: 4
    has:
      常住人口 | population: 900000..8000000 by 10000
  park:
    called: 物流园/园区 | logistics park
    names: [_物流园 | _ Logistics Park, _产业园 | _ Industrial Park]
    like: place
    count: 54
    has:
      所在城市 | city: {link: city, also: 位于 | located in}
      距高速口距离 | distance to the motorway: 0.4..26 by 0.1 km
      到市中心车程 | drive to the centre: 14..110 minutes
      每度电价/电价 | electricity price: 0.52..1.18 by 0.01 CNY
      年停电时长/停电时长 | annual outage time: 0.5..70 by 0.5 hours
      在租仓库 | warehouse to let: {own: shed, some: 2..3, also: 仓库 | warehouse, back: 位于/属于 | is in}
      运营方 | landlord: {link: landlord, also: 业主 | run by, back: 运营 | runs}
      占地面积 | site area: 6..140 ha
      入驻企业数 | tenants: 8..220
      食堂餐标 | canteen price: 10..28 CNY
  shed:
    called: 仓库 | warehouse
    names: [_~号库 | _ Warehouse ~, _仓 | _ Depot]
    like: place
    has:
      可租面积/面积 | lettable area: 900..14000 by 10 m2
      最低库温 | lowest temperature: -30..8 C
      每平米月租/月租 | monthly rent per square metre: 48..165 by 0.5 CNY
      月台数 | loading docks: 2..28
      净高 | clear height: 5..14 by 0.1 m
      可交付日期 | handover date: 2027-03-15..2028-02-28
      柱距 | column spacing: 6..14 by 0.5 m
      竣工年份 | year completed: 2006..2025 year
  landlord:
    called: 园区运营商 | park operator
    names: [_置业 | _ Estates, _供应链 | _ Supply Chain]
    like: organisation
    count: 20
    has:
      资产负债率 | debt ratio: 28..94 by 0.1 percent
      租赁纠纷数 | lease disputes: 1..60
      免租期 | rent-free period: 15..150 by 5 days
      注册资本 | registered capital: 10000000..800000000 by 1000000 CNY
stages:
  - asks: [where, '/辐射|覆盖|配送范围|服务范围|客户.{0,6}(?:集中|分布)|落在|选在|省份/']
    about: 新仓要设在哪里，或服务哪个地区
    question: 新仓打算设在哪个城市？
    waiting: 全国各地的都摆上来，我更晕了。
    let: {local: {from: park, is: 所在城市, keeps: 25}}
    wants: {local: [距高速口距离, 到市中心车程]}
    says: 就在{local}，新签的商超客户都在那儿。当地所有园区，距高速口距离和到市中心车程各是多少？
  - asks: [transport, '/时效|配送|送[货到达]|到店|几点|频次|车程|送达|时限|多久.{0,4}[送到]|小时|分钟|半径|合同.{0,8}(?:约定|要求|说法)/']
    about: 配送时效有什么要求
    question: 配送时效有什么要求？
    waiting: 远近差得还挺多。客户合同里好像对这个有说法。
    let: {near: {from: local, at_most: 到市中心车程, keeps: 19}}
    wants: {near: [每度电价]}
    says: 每天早上六点前要到店，到市中心车程最多{near}。够得上的园区，每度电价多少？我们是用电大户。
  - asks: [purpose, '/什么货|货[物品类]|品类|存[放什储]|温[度区控层]|冷[链库藏冻]|常温|业务|行业|库温|多少度|零下|商品|产品|东西|食品|生鲜|断电|停电|制冷/']
    about: 新仓做什么用、存什么货，或需要什么温度
    question: 仓里主要存什么货？
    waiting: 电价我记下了。不过光便宜也没用，得看合不合我们用。
    wants: {near: [年停电时长]}
    says: 冰淇淋。化一次，一仓货全报废。这些园区的年停电时长，务必查准。
  - shows: dark
    let:
      dark: {from: near, most: 年停电时长, keeps: 2}
      powered: {from: near, at_most: 年停电时长, keeps: 14}
    wants: {powered: [在租仓库]}
    says: 好险，{dark}的招商还请我吃过饭。电价不管了，车程合格的里头只留一年停电不超过{powered}的，把它们的在租仓库全列出来。
  - let: {sheds: {from: powered, follow: 在租仓库}}
    wants: {sheds: [最低库温, 可租面积]}
    says: 每个仓库的最低库温和可租面积。
  - let: {frozen: {from: sheds, at_most: 最低库温, keeps: 22}}
    wants: {frozen: [每平米月租, 净高]}
    says: 品控说，最低库温能到{frozen}或更低的才值得改造。这些仓的每平米月租和净高呢？
  - asks: [budget, '/租金|单价|每平|给过数/']
    about: 租金预算是多少
    question: 租金预算是多少？
    waiting: 有几个的租金，报上去怕是要挨骂。
    let: {cheap: {from: frozen, at_most: 每平米月租, keeps: 15}}
    wants: {cheap: [可交付日期, 月台数]}
    says: 批下来的上限是每平米每月{cheap}。温度和租金都合适的，查可交付日期和月台数。
  - asks: [worries, decider, '/租[期约几多]|租赁合同|签[几多]|法务|长期|长约|短租|几年|签约|条款|房东|业主|上报|往上报|改造/']
    about: 租期多长、由谁拍板，或他和公司有什么顾虑
    question: 签约方面有什么顾虑吗？
    waiting: 房子是挑得差不多了，可我还不敢往上报。
    wants: {powered: [运营方]}
    says: 一签就是八年，还要自己投钱改造，最怕房东出事。停电合格的那些园区，运营方分别是谁？
  - let: {landlords: {from: powered, follow: 运营方}}
    wants: {landlords: [资产负债率, 租赁纠纷数, 免租期]}
    says: 这些运营方的资产负债率、租赁纠纷数，还有能给多长的免租期。
closing: 行，我挑三个下周去现场看。招商电话可以不接了。
