# An owner wants better food for an old cat. Foods share factories, and each has its own laboratory reports. She
# trusts labels until she sees a measured figure, and the cat has the last word.
id: search/pets/old-cats-food
sphere: daily
language: zh
opener: 想给我家猫换个粮。网上测评看了一晚上，全像广告，越看越不敢买。
kinds:
  food:
    called: 猫粮 | cat food
    names: [_猫粮 | _ Cat Food, _鲜肉粮 | _ Fresh Recipe, _K~~配方 | _ K~~]
    like: product
    count: 72
    has:
      适用阶段 | life stage: [老年猫 | senior, 成猫 | adult, 幼猫 | kitten]
      每公斤价格/单价 | price per kilogram: 38..260 by 0.5 CNY
      粗蛋白含量/粗蛋白 | crude protein: 26..46 by 0.1 percent
      标称磷含量 | labelled phosphorus: 0.4..1.4 by 0.01 percent
      主要肉源/肉源 | main meat: [鸡肉 | chicken, 鸭肉 | duck, 三文鱼 | salmon, 兔肉 | rabbit, 牛肉 | beef]
      颗粒直径 | kibble size: 5..14 by 0.1 mm
      试吃装价格 | sample price: 3..30 by 0.1 CNY
      送检报告/检测报告 | laboratory report: {own: report, some: 1..2, back: 检测对象 | tests}
      代工厂/生产厂家 | factory: {link: factory, also: 生产商 | made by, back: 生产/代工 | makes}
      粗纤维含量 | crude fibre: 1..8 by 0.1 percent
      保质期 | shelf life: 12..24 months
      最大包装 | largest bag: 2..12 by 0.5 kg
  report:
    called: 检测报告 | laboratory report
    names: [_检测报告 | _ Test Report, _抽检报告 | _ Spot Check]
    like: document
    has:
      实测磷含量 | measured phosphorus: 0.45..1.9 by 0.01 percent
      检测日期 | test date: 2024-01-01..2026-06-30
      送检方 | submitted by: [品牌自送 | the brand, 消费者 | a customer, 监管抽检 | the regulator]
      实测水分 | measured moisture: 5..11 by 0.1 percent
      检测费 | test fee: 300..2600 by 10 CNY
  factory:
    called: 工厂 | factory
    names: [_宠物食品厂 | _ Pet Foods, _营养科技 | _ Nutrition]
    like: organisation
    count: 22
    has:
      被处罚次数 | penalties: 1..11
      最近召回日期 | last recall date: 2018-01-01..2026-05-01
      年产量 | annual output: 2000..90000 by 100 tonnes
      生产线条数 | production lines: 1..12
stages:
  - asks: [who, '/多大|几岁|猫.{0,4}(?:情况|年)|[幼成]猫|老年|养了|绝育|阶段/']
    about: 猫多大年纪
    question: 猫咪今年几岁了？
    waiting: 这些道理测评里也都讲。可适不适合我家那位呢。
    let: {senior: {from: food, is: 适用阶段, value: 老年猫, keeps: 32}}
    wants: {senior: [每公斤价格, 粗蛋白含量]}
    says: 汤圆十三岁了。适用阶段是{senior}的粮全找出来吧，我看看每公斤价格和粗蛋白含量。
  - asks: [health, '/体检|为什么.{0,4}换|换粮.{0,4}原因|肾|医生|症状|喝水|体重|常吐|生病|指标|换粮|异常|尿|处方|精神/']
    about: 猫的健康状况，或为什么要换粮
    question: 它的身体状况怎么样，体检过吗？
    waiting: 都说蛋白越高越好，可我总觉得对它不一定。
    wants: {senior: [标称磷含量]}
    says: 上周体检，肾指标到临界了，医生说还不用吃处方粮，但要控磷。这些粮的标称磷含量是多少？
  - let: {low: {from: senior, at_most: 标称磷含量, keeps: 23}}
    wants: {low: [主要肉源]}
    says: 医生给的线是不超过{low}。达标的那些，主要肉源是什么？
  - asks: ['/过敏|忌口|不[能爱]?吃|软便|呕吐|肠胃|不耐受|口味|肉.{0,4}(?:偏好|要求)|碰不得|鸡肉|鱼肉?|牛肉|哪种肉|反应|拉稀|拉肚|皮肤|折腾|成分|原料/']
    about: 猫有没有不能吃的东西
    question: 它有没有对什么肉过敏？
    waiting: 肉的花样还真多。以前换粮可没少折腾。
    let: {tolerated: {from: low, is_not: 主要肉源, value: 鸡肉, keeps: 18}}
    wants: {tolerated: [送检报告]}
    says: 一吃{tolerated}就挠下巴，这种都去掉。剩下的有没有送检报告？有几份列几份。
  - let: {reports: {from: tolerated, follow: 送检报告}}
    wants: {reports: [实测磷含量, 检测日期]}
    says: 每份报告的实测磷含量和检测日期。
  - shows: shocking
    let: {shocking: {from: reports, most: 实测磷含量, keeps: 2}}
    wants: {reports: [送检方], tolerated: [代工厂]}
    says: 看{shocking}，跟包装上写的差这么多！标签我是不信了。每份报告的送检方是谁？还有，磷和肉源都合适的那些粮，代工厂是哪家？
  - let: {factories: {from: tolerated, follow: 代工厂}}
    wants: {factories: [被处罚次数, 最近召回日期]}
    says: 这些厂的被处罚次数和最近召回日期。
  - asks: [worries, '/挑[食嘴]|适口|牙|咀嚼|颗粒|胃口|食欲|爱吃|试吃|习惯|拒[食吃绝]|不肯吃|嘴|软粮|硬|小包装|接受新/']
    about: 猫挑不挑食、牙口如何，或她还有什么担心
    question: 它挑食吗，牙口怎么样？
    waiting: 我这关是过了。就怕买回来白搭。
    wants: {tolerated: [颗粒直径, 试吃装价格]}
    says: 拔过六颗牙，还特别挑。磷和肉源都合适的那些粮，颗粒直径和试吃装价格都给我，让它自己选。
closing: 试吃装下单了。剩下的就看汤圆赏不赏脸。
