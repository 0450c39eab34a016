# A couple inherit a wet field. Apple varieties point at each other, since each needs a pollinator, and then at
# rootstocks and nurseries. They want cider until they learn how long they must wait.
id: search/gardening/small-orchard
sphere: daily
language: en
opener: We've ended up with a bit of a field behind the new house and I have this picture in my head of apple trees. Is that daft?
kinds:
  apple:
    called: apple variety/variety/apple | 苹果品种
    names: [_ Pippin | _蜜果, _ Russet | _褐皮果, _ Beauty | _美人果, _ Redstreak | _红纹果]
    like: product
    count: 100
    has:
      use | 用途: [cider | 酿酒, eating | 鲜食, cooking | 烹饪]
      yield per tree/yield | 单株产量: 14..120 kg
      sugar content | 含糖量: 9..19 by 0.1 percent
      canker score | 溃疡病指数: 1..9.5 by 0.1
      blossom date | 开花日期: 2026-04-08..2026-05-28
      time to first crop | 初果年限: 2..9 years
      mature height | 成树高度: 2..8 by 0.1 m
      pollinator | 授粉品种: {link: apple, also: pollinated by, back: pollinates}
      rootstock | 砧木: {link: rootstock, also: grafted on, back: is rootstock of}
      nursery | 苗圃: {link: nursery, some: 1..2, also: sold by/supplier, back: sells/stocks | 销售}
      storage life | 贮藏期: 2..26 weeks
      fruit diameter | 果径: 48..95 mm
      first recorded | 最早记载年份: 1690..1990 year
  rootstock:
    called: rootstock | 砧木
    names: [_ R~~ | _R~~砧, _ Stock | _砧木]
    like: product
    count: 16
    has:
      waterlogging tolerance | 耐涝天数: 3..45 days
      planting distance/spacing | 株距: 2..7.5 by 0.1 m
      staking period | 支撑年限: 1..8 years
      root depth | 根深: 40..190 cm
      suckers per year | 年萌蘖数: 1..25
  nursery:
    called: fruit nursery/nursery | 苗圃
    names: [_ Nurseries | _苗圃, _ Fruit Trees | _果苗场]
    like: organisation
    count: 26
    has:
      bare-root tree price/tree price | 裸根苗价格: 14..42 by 0.25 GBP
      delivery charge | 运费: 6..38 by 0.5 GBP
      last order date | 最后订购日: 2027-03-05..2027-04-20
      potted tree price | 盆栽苗价格: 43..85 GBP
      growing area | 种植面积: 2..60 ha
stages:
  - asks: [purpose, '/cider|juic|cooking|eating|\beat\b|what (?:kind|sort|type)s? of apples?|do with the|harvest|\bfruit\b|\bpress|munch|baking|\bpies?\b|crumble|dessert|\bsell/']
    about: What they want the apples for
    question: What would you do with the apples?
    waiting: Good, not daft then. There do seem to be an awful lot of kinds.
    let: {cider: {from: apple, is: use, value: cider, keeps: 32}}
    wants: {cider: [yield per tree, sugar content]}
    says: Honestly? Drink them. Find me every variety whose use is {cider}, and its yield per tree and sugar content.
  - asks: [where, '/\bsoil|drain|\bwet\b|climate|\bsite\b|\bground\b|rain|field like|\bsun|aspect|\bfield\b|frost|\bwind|boggy|waterlog|\bclay|shade|slope|thrive|\bgrows?\b|disease/']
    about: What the field is like, in soil or climate, or where it is
    question: What is the soil like?
    waiting: I'm already counting bottles. Not that anything else seems to thrive out there.
    wants: {cider: [canker score]}
    says: Clay, in the wet west, and it squelches until April. Next door lost everything to canker. What's the canker score of each?
  - let: {healthy: {from: cider, at_most: canker score, keeps: 22}}
    wants: {healthy: [time to first crop, mature height]}
    says: Next door says don't touch anything scoring above {healthy}. For the rest, what's the time to first crop, and the mature height?
  - shows: slowest
    let:
      slowest: {from: healthy, most: time to first crop, keeps: 2}
      quick: {from: healthy, at_most: time to first crop, keeps: 14}
    wants: {quick: [blossom date, pollinator]}
    says: I'd rather fallen for {slowest}, but I'm not waiting that long for a drink. Of the healthy ones, keep what crops in {quick} or less. I've read that they need a partner, so give me the blossom date and the pollinator of each.
  - let: {partners: {from: quick, follow: pollinator}}
    wants: {partners: [use, canker score, mature height]}
    says: So I have to plant those too! For each of those pollinators, tell me its use, its canker score and its mature height.
  - asks: [space, scale, '/\bacres?|hectare|\barea\b|dimensions|\bplot|paces|\bwidth|metres|\btrees\b.{0,20}(?:want|fit|picture)|\bland\b/']
    about: How large the field is, or how many trees they want
    question: How big is the field?
    waiting: This is turning into rather a lot of trees.
    wants: {quick: [rootstock]}
    says: A third of an acre, less the bit for the trampoline. Apparently spacing is all down to the roots. Which rootstock is each of my quick cider varieties on? Leave the partners aside.
  - let: {roots: {from: quick, follow: rootstock}}
    wants: {roots: [planting distance, waterlogging tolerance, staking period]}
    says: For each of those rootstocks, the planting distance, the waterlogging tolerance and the staking period.
  - asks: [when, budget, '/\bbuy|\border|plant (?:this|them)|ready to|season|planting|\bplant\b|in the ground|this year/']
    about: When they mean to plant or buy, or what they can spend
    question: When do you want to plant?
    waiting: Right. I've drawn it all out on the back of a cereal box.
    wants: {quick: [nursery]}
    says: This month, before they come into leaf, and as cheaply as I can. Find every nursery that has each of the quick cider varieties.
  - let: {nurseries: {from: quick, follow: nursery}}
    wants: {nurseries: [bare-root tree price, delivery charge, last order date]}
    says: What's each nursery's bare-root tree price, delivery charge and last order date?
closing: Ordering tonight. Come round in four years and I'll pour you one.
