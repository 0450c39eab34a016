# A son-in-law-to-be buys tea for a connoisseur. Each tea has three spokes: its mountain, its maker and its shops. He
# means to impress with the price, and learns that he would do better with a story.
id: search/gifts/tea-for-father-in-law
sphere: daily
language: zh
opener: 下个月第一次去女朋友家，听说她爸爱喝茶。我平时只喝可乐，救救我。
kinds:
  tea:
    called: 茶/茶叶 | tea
    names: [_雅韵 | _ Elegance, _珍藏 | _ Reserve, _春芽 | _ Spring Bud]
    like: product
    count: 90
    has:
      茶类 | tea type: [岩茶 | rock oolong, 绿茶 | green tea, 白茶 | white tea, 红茶 | black tea]
      礼盒价格/价格 | gift box price: 260..5800 by 2 CNY
      净含量 | net weight: 60..500 by 5 g
      焙火程度 | roast: [轻火 | light, 中火 | medium, 足火 | heavy]
      盲评得分 | blind tasting score: 78..97 by 0.1
      年产量 | annual output: 40..9000 by 5 kg
      山场/产地 | mountain: {link: mountain, also: 产自 | grown on, back: 出产 | produces}
      制茶师 | tea maker: {link: master, also: made by, back: 制作 | makes}
      授权店铺 | authorised shop: {link: shop, some: 1..2, also: 销售商 | sold by, back: 销售 | sells}
      散装每斤价 | loose price per catty: 150..9000 by 10 CNY
      耐泡次数 | infusions: 4..14
      建议水温 | water temperature: 80..100 C
  mountain:
    called: 山场 | tea mountain
    names: [_坑 | _ Hollow, _窠 | _ Ravine, _岭 | _ Ridge]
    like: place
    count: 30
    has:
      海拔 | altitude: 220..1250 m
      平均树龄/树龄 | average bush age: 8..140 years
      年降水量 | annual rainfall: 1400..2300 by 10 mm
      茶园面积 | planted area: 2..90 ha
  master:
    called: 制茶师 | tea maker
    names: person
    like: person
    count: 36
    has:
      制茶年限 | years making tea: 6..55 years
      师父 | teacher: {link: master, also: 师从/师承 | studied under, back: 徒弟 | pupil}
      斗茶获奖次数 | contest prizes: 1..28
      收徒人数 | apprentices: 1..30
  shop:
    called: 茶行/店铺 | tea shop
    names: [_茶行 | _ Tea Merchants, _茶庄 | _ Tea House]
    like: organisation
    count: 28
    has:
      发货时间 | dispatch time: 1..25 days
      假货投诉数 | counterfeit complaints: 1..140
      包邮门槛 | free delivery threshold: 99..599 by 10 CNY
      开店年份 | opening year: 1985..2023 year
stages:
  - asks: ['/什么茶|哪[种类]|茶[类种]|[爱常]喝|平时喝|口味|偏好|喜欢|哪里人|老家|籍贯|常[泡买]|绿茶|普洱|乌龙|红茶|牌子|茶柜|茶罐|哪儿人|习惯/']
    about: 她爸爸平时喝什么茶，或是哪里人
    question: 叔叔平时喝什么茶？
    waiting: 原来茶还分这么多种。买错了是不是比不买还糟？
    let: {rock: {from: tea, is: 茶类, value: 岩茶, keeps: 37}}
    wants: {rock: [礼盒价格, 净含量]}
    says: 刚偷偷问了，他只喝{rock}，别的碰都不碰。这一类的茶全列给我，要礼盒价格和净含量。
  - asks: [budget]
    about: 他打算花多少钱
    question: 预算大概多少？
    waiting: 这价钱差得也太远了。是不是越贵越有诚意？
    let: {modest: {from: rock, at_most: 礼盒价格, keeps: 28}}
    wants: {modest: [盲评得分, 焙火程度]}
    says: 我本想咬牙买最贵的，被女朋友骂了，说她爸最烦乱花钱，不许超过{modest}。这个价以内的，盲评得分和焙火程度是怎样的？
  - asks: [health, '/胃|睡眠|失眠|浓|淡|火[功候]|焙火|轻火|足火|清香|醇厚|焙|口感|叮嘱|血压|禁忌|刺激|注意什么/']
    about: 她爸爸的身体状况，或偏好什么火功
    question: 叔叔的肠胃怎么样？
    waiting: 轻火足火我是一点不懂，这个有讲究吗？
    let: {gentle: {from: modest, is_not: 焙火程度, value: 轻火, keeps: 20}}
    wants: {gentle: [山场, 年产量]}
    says: 他胃不好，{gentle}的喝了难受，去掉。其余的，山场在哪儿，年产量多少？据说老茶客开口就问这个。
  - let: {mountains: {from: gentle, follow: 山场}}
    wants: {mountains: [海拔, 平均树龄]}
    says: 这些山场的海拔和平均树龄也告诉我，我背下来。
  - shows: finest
    let: {finest: {from: gentle, most: 盲评得分, keeps: 13}}
    wants: {finest: [制茶师]}
    says: 范围就缩到{finest}吧。我想明白了，送贵的不如送有来历的。它们的制茶师分别是谁？
  - let: {masters: {from: finest, follow: 制茶师}}
    wants: {masters: [制茶年限, 斗茶获奖次数, 师父]}
    says: 这几位的制茶年限、斗茶获奖次数，还有各自的师父是谁。饭桌上总得有话聊。
  - asks: [when, worries, '/渠道|[在去]哪.{0,2}买|网购|线[上下]|下单|购买|上门|假货|正品|正宗|到货|快递|实体店|茶叶店|网上/']
    about: 他哪天要用、打算在哪里买，或担心什么
    question: 具体哪天上门？
    waiting: 功课做足了，茶还没影儿呢。
    wants: {finest: [授权店铺]}
    says: 刚说提前到下下周了！而且要是买到假的，我这辈子就抬不起头了。最后圈定的那些茶，授权店铺都有哪些？
  - let: {shops: {from: finest, follow: 授权店铺}}
    wants: {shops: [发货时间, 假货投诉数]}
    says: 每家店的发货时间和假货投诉数。
closing: 买好了。成不成，就看这一泡了。
