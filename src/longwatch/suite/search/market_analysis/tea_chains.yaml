# A dairy's strategy manager sizes up tea chains as customers. The graph has two fans, investors and suppliers. She
# begins by chasing the biggest brands, and the closure rates turn her towards the steady ones.
id: search/market-analysis/tea-chains
sphere: professional
language: zh
opener: 我在一家乳品厂做战略，老板开会时说了句“茶饮这块是不是该看看”，就没下文了。你先帮我摸摸底？
kinds:
  brand:
    called: 茶饮品牌/品牌 | tea chain
    names: [_茶事 | _ Tea, _鲜茶 | _ Fresh Tea, _茶铺 | _ Teahouse]
    like: organisation
    count: 104
    has:
      主打品类 | main category: [鲜奶茶 | fresh milk tea, 水果茶 | fruit tea, 纯茶 | plain tea, 柠檬茶 | lemon tea]
      门店数/门店数量 | store count: 400..2800
      杯均价 | average cup price: 7..29 by 0.5 CNY
      闭店率 | closure rate: 2..38 by 0.1 percent
      年营收/营收 | annual revenue: 400000000..1900000000 by 1000000 CNY
      加盟店占比 | franchised share: 5..99 percent
      鲜奶年采购量 | annual milk purchases: 2500..24000 by 10 tonnes
      付款账期/账期 | payment period: 15..150 by 5 days
      供奶商 | milk supplier: {link: dairy, also: 供应商 | supplied by, back: 供货给 | supplies}
      投资方 | investor: {link: fund, some: 1..2, also: 股东 | backed by, back: 投资了 | invested in}
      加盟费 | franchise fee: 20000..180000 by 1000 CNY
      在售单品数 | menu items: 12..70
      首店开业年份 | first store opened: 2008..2023 year
  dairy:
    called: 乳企 | dairy
    names: [_乳业 | _ Dairy, _牧场 | _ Farms]
    like: organisation
    count: 26
    has:
      每吨报价/报价 | price per tonne: 5600..9800 by 10 CNY
      产能利用率 | capacity utilisation: 48..99 by 0.1 percent
      冷链半径 | cold-chain radius: 150..1400 by 10 km
      奶牛存栏 | herd size: 2000..90000 by 100
      乳蛋白含量 | protein content: 3..3.9 by 0.01 percent
  fund:
    called: 投资机构 | investment firm
    names: [_资本 | _ Capital, _创投 | _ Ventures]
    like: organisation
    count: 28
    has:
      基金到期年份 | fund expiry year: 2027..2035 year
      管理规模 | assets under management: 300000000..9000000000 by 10000000 CNY
      合伙人数 | partners: 2..14
      已投项目数 | portfolio companies: 8..160
stages:
  - asks: [purpose, '/切入|角度|供[货应奶]|自己[做开]|做品牌|产品|卖什么|方向|想做|机会|客户|产能|原料|投资|合作|意图|决[定策]|业务|关系|供应商/']
    about: 乳品厂看茶饮是为了什么，或想卖什么产品
    question: 看茶饮的目的是什么，是想供货还是自己做品牌？
    waiting: 行业大势我也会写，可那跟我们厂有什么关系呢。
    let: {milky: {from: brand, is: 主打品类, value: 鲜奶茶, keeps: 41}}
    wants: {milky: [门店数, 年营收]}
    says: 我们有条巴氏奶线闲着一半，想找大客户。所以只看主打品类是{milky}的品牌，一家别漏，先给我门店数和年营收。
  - let: {big: {from: milky, at_least: 门店数, keeps: 31}}
    wants: {big: [杯均价, 闭店率]}
    says: 小的不值得跑，门店数至少得有{big}家。这些品牌的杯均价和闭店率是多少？
  - shows: bleeding
    let:
      bleeding: {from: big, most: 闭店率, keeps: 3}
      steady: {from: big, at_most: 闭店率, keeps: 23}
    wants: {steady: [鲜奶年采购量]}
    says: 我本来还想先去拜访{bleeding}，关店关成这样，算了。规模不能当饭吃，这批里只留闭店率不超过{steady}的，查一下各家的鲜奶年采购量。
  - asks: [worries, '/回款|账期|现金流|资金|信用|财务|坏账|欠款|付款|垫资|赊|毛利|利润/']
    about: 她或财务对这门生意有什么顾虑、什么样的客户不能要，或对账期、回款有什么要求
    question: 做这类客户，你们最担心什么？
    waiting: 量是够诱人的。不过财务总监那一关，我心里没底。
    wants: {steady: [付款账期, 加盟店占比]}
    says: 前年一家烘焙连锁欠着我们的货款就倒了。留下的这些，付款账期多长？加盟店占比也要，加盟商的钱最难收。
  - let: {payers: {from: steady, at_most: 付款账期, keeps: 16}}
    wants: {payers: [投资方]}
    says: 财务说账期最多{payers}，再长免谈。符合的那些，背后的投资方都有谁？全列出来。
  - let: {funds: {from: payers, follow: 投资方}}
    wants: {funds: [基金到期年份, 管理规模]}
    says: 我怕金主急着退出。这些机构的基金到期年份和管理规模，各查一下。
  - asks: [existing, '/竞[争对品]|对手|同行|优势|差异|抢|乳企|拿得出手|强在|凭什么|卖点|长处|底牌|打动|替换|换掉|谁.{0,2}供|供奶商|价格.{0,4}品质/']
    about: 自家比同行有什么优势，或打算怎样从现有供应商手里争客户
    question: 你们跟同行比，优势在哪里？
    waiting: 客户是圈出来了。可人家凭什么理我们呢。
    wants: {payers: [供奶商]}
    says: 说实话就是便宜、离得近，得从别人嘴里抢。账期合格的那些品牌，现在的供奶商是哪家？
  - let: {rivals: {from: payers, follow: 供奶商}}
    wants: {rivals: [每吨报价, 产能利用率, 冷链半径]}
    says: 这几家乳企的每吨报价、产能利用率和冷链半径。产能快满的，就是我们的机会。
closing: 够我写一份像样的汇报了。下周就让销售去敲门。
