# A father replaces the family's second car. The list narrows, a cheap outlier shakes his trust, and the talk moves
# from bikes to their motors, their makers and the shops that would mend them.
id: search/shopping/cargo-bike
sphere: daily
language: en
opener: Our second car has just failed its MOT and I'm half tempted not to replace it. People keep saying cargo bike. Can you look into it?
kinds:
  bike:
    called: cargo bike/bike | 载货自行车
    names: [_ Hauler | _载重款, _ Family ~0 | _家庭~0型, _ Carry | _随行款, _ Loadstar ~ | _大力~型]
    like: product
    count: 76
    has:
      frame style | 车型: [long-tail | 长尾式, front box | 前斗式, trike | 三轮式, compact | 紧凑式]
      price | 售价/价格: 2100..7400 by 5 GBP
      child seat kit price | 儿童座椅套件价: 140..690 GBP
      payload/load limit | 载重: 110..260 kg
      overall length/length | 车长: 172..268 cm
      kerb weight/weight | 整车重量: 27..58 by 0.1 kg
      range | 续航: 38..150 km
      battery capacity | 电池容量: 400..1100 by 5 Wh
      replacement battery price | 更换电池价格: 380..1150 GBP
      brake type/brakes | 刹车类型: [hydraulic disc | 液压碟刹, mechanical disc | 机械碟刹, roller | 罗拉刹]
      motor | 电机: {link: motor, also: uses motor/powered by, back: is fitted to/powers | 装配于}
      maker/manufacturer | 制造商: {link: maker, also: made by/built by/brand | 品牌, back: makes/builds | 生产}
      stockist | 经销店: {link: shop, some: 1..2, also: sold by/sold at/dealer/retailer, back: sells/stocks | 销售}
      monthly lease | 月租价: 55..210 GBP
      handlebar width | 车把宽度: 56..76 cm
      saddle height | 坐垫高度: 74..104 cm
      number of gears | 档位数: 3..12
      rain cover price | 雨棚价格: 90..420 GBP
      launch date | 上市日期: 2023-01-01..2026-06-01
  motor:
    called: motor/drive unit | 电机
    names: [_ Drive | _驱动, _ M~~ | _M~~电机]
    like: product
    count: 18
    has:
      torque in Nm/torque | 扭矩: 40..120
      noise level | 噪音: 44..68 by 0.1 dB
      service interval | 保养间隔: 1500..8000 by 100 km
      casing weight | 壳体重量: 2..5 by 0.1 kg
      peak power | 峰值功率: 350..900 by 10 W
      assist modes | 助力档数: 3..7
      firmware date | 固件日期: 2025-01-01..2026-06-01
  maker:
    called: bicycle maker | 自行车厂
    names: [_ Cycles | _自行车, _ Bikeworks | _车业]
    like: organisation
    count: 20
    has:
      founding year/year founded | 成立年份: 1962..2022 year
      frame warranty | 车架保修期: 24..120 by 6 months
      last recall date | 最近召回日期: 2019-01-01..2026-05-01
      paint warranty | 漆面保修期: 6..36 by 6 months
      employees | 员工人数: 12..900
      export markets | 出口市场数: 2..40
  shop:
    called: bike shop/shop | 自行车店
    names: [_ Wheels | _车行, _ Cycle Workshop | _单车工坊]
    like: organisation
    count: 26
    has:
      annual service price | 年度保养价: 70..240 GBP
      repair wait | 维修等候时间: 1..28 days
      distance from the station | 距车站距离: 0.3..14 by 0.1 km
      puncture repair price | 补胎价: 9..30 GBP
      mechanics | 技师人数: 1..9
      opening year | 开业年份: 1980..2024 year
stages:
  - asks: [who, purpose, '/carry|carrying|\bload|haul|journeys?|trips?|\btake\b|school run|shopping|second car|car (?:do|get)|typical (?:day|week)|\bdog\b|errands/']
    about: What or whom the bike would carry, and on which journeys
    question: What would you be carrying on it?
    waiting: I could read a general guide myself. I was hoping for something that fits how we live.
    let: {all: {from: bike, is: frame style, value: long-tail, keeps: 27}}
    wants: {all: [price, payload]}
    says: Two children, five and seven, to school and back. They want to sit behind me, so the frame style has to be {all}. Find every one of those, with its price and payload.
  - asks: [budget]
    about: How much he can spend
    question: What is the most that you would spend?
    waiting: Some of those made me wince.
    let: {affordable: {from: all, at_most: price, keeps: 21}}
    wants: {affordable: [child seat kit price, overall length]}
    says: What the car would have cost us in a year, so a price of {affordable} at most for the bike itself. For those, I need the child seat kit price, since I gather that's always extra, and the overall length.
  - asks: [space, '/\bpark|overnight|lock it|fit (?:in|through)|\bgate|doorway|\blive\b.{0,15}\?|\blength|\blong\b|\bsteps\b|narrow|measure/']
    about: Where the bike would be kept, and how much room there is
    question: Where would you keep it overnight?
    waiting: Those lengths surprised me. They're bigger things than I'd pictured.
    let: {fitting: {from: affordable, at_most: overall length, keeps: 16}}
    wants: {fitting: [kerb weight, brake type]}
    says: In the side passage, and I've measured it. Anything longer than {fitting} won't let the gate shut. There are two steps up to it as well, so give me the kerb weight of the ones that fit, and their brake type.
  - shows: cheapest
    let: {cheapest: {from: fitting, least: price}}
    wants: {fitting: [maker, range]}
    says: I keep looking at {cheapest} and wondering what's wrong with it at that money. For all the ones that fit, who is the maker, and what's the range?
  - let: {makers: {from: fitting, follow: maker}}
    wants: {makers: [founding year, frame warranty, last recall date]}
    says: I've heard of none of those firms, and my children will be on the back. For each of those makers I'd like the founding year, the frame warranty and the last recall date.
  - asks: ['/hill|steep|terrain|gradient|\broute|\bflat\b|climb|how (?:far|long).{0,30}(?:ride|run|journey|school)|distance|commute|\bride\b|mornings?\b|\bmiles\b|kilomet|\broads?\b|school run|journey|slopes?|each day/']
    about: What the daily route is like, in length or in hills
    question: Is the school run hilly?
    waiting: On paper they all look alike now. I can't tell which would cope with our mornings.
    let: {enduring: {from: fitting, at_least: range, keeps: 11}}
    wants: {enduring: [motor, battery capacity, replacement battery price]}
    says: There's a long hill, and I go on to work afterwards. I won't remember to charge it midweek, so keep those with a range of {enduring} or more. Tell me their motor, battery capacity and replacement battery price.
  - let: {motors: {from: enduring, follow: motor}}
    wants: {motors: [torque in Nm, noise level, service interval]}
    says: A neighbour says it's all in the motor. What are the torque, the noise level and the service interval of each of those motors?
  - let: {liftable: {from: enduring, at_most: kerb weight, keeps: 7}}
    wants: {liftable: [stockist]}
    says: I borrowed the neighbour's yesterday and nearly dropped it on the steps. Of the ones with enough range, forget any with a kerb weight over {liftable}. I want to try the rest, so find every stockist for each.
  - let: {shops: {from: liftable, follow: stockist}}
    wants: {shops: [annual service price, repair wait, distance from the station]}
    says: With no second car, a week off the road would sink us. For each of those shops, what are the annual service price, the repair wait and the distance from the station?
closing: That's enough to book test rides on Saturday. The car can go.
