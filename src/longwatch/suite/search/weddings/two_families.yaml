# A bride books a banquet between two families' demands. Venues own their set menus, and a second, unrelated list of
# photographers starts late. She wants a lawn, and the weather talks her out of it.
id: search/weddings/two-families
sphere: daily
language: zh
opener: 我们领证啦！接下来该办婚礼了，可我俩都忙，到现在一样没定。你先帮我看看？
kinds:
  venue:
    called: 婚宴场地/场地 | wedding venue
    names: [_庄园 | _ Manor, _大酒店 | _ Grand Hotel, _礼宴中心 | _ Banquet Hall]
    like: place
    count: 58
    has:
      场地特色 | setting: [户外草坪 | lawn, 水晶礼堂 | glass chapel, 中式庭院 | courtyard]
      场地费 | venue hire: 3000..58000 by 100 CNY
      最多桌数 | table capacity: 12..68
      最早档期 | earliest free date: 2027-05-01..2028-03-31
      雨天备用厅面积 | wet-weather hall size: 90..900 by 5 m2
      距高铁站距离 | distance to the station: 2..46 by 0.1 km
      协议房价 | guest room rate: 220..880 CNY
      婚宴套餐/套餐 | set menu: {own: menu, some: 2, also: 菜单 | offers, back: 属于 | offered by}
      开瓶费 | corkage: 20..200 by 5 CNY
      停车位 | parking spaces: 20..400
      化妆间数 | dressing rooms: 1..6
  menu:
    called: 套餐 | set menu
    names: [_喜宴 | _ Feast, _良缘宴 | _ Banquet]
    like: service
    has:
      每桌价格 | price per table: 2388..9888 by 10 CNY
      海鲜菜数量 | seafood dishes: 1..8
      服务费率 | service charge: 3..18 by 0.5 percent
      凉菜数量 | cold dishes: 4..10
      上菜用时 | serving time: 50..130 by 5 minutes
  photographer:
    called: 摄影师 | photographer
    names: person
    like: person
    count: 44
    has:
      拍摄风格/风格 | style: [纪实 | documentary, 摆拍 | posed, 胶片 | film]
      全天报价/报价 | day rate: 2800..16800 by 100 CNY
      交片周期 | delivery time: 7..120 days
      精修张数 | retouched photos: 30..220
      加时费 | overtime fee: 200..1200 by 50 CNY
      入行年份 | year started: 2005..2023 year
stages:
  - asks: [priorities, '/风格|形式|[中西]式|户外|室内|草坪|想要|理想|喜欢|什么样|氛围|憧憬|画面|梦想|向往|主题|仪式|感觉|偏好|海边|庭院|教堂/']
    about: 她想要什么样的婚礼，或最看重什么
    question: 你理想中的婚礼是什么样的？
    waiting: 清单列得很全，可看着都跟别人的婚礼一个样。
    let: {lawns: {from: venue, is: 场地特色, value: 户外草坪, keeps: 32}}
    wants: {lawns: [场地费, 最多桌数]}
    says: 我从小就想在{lawns}上办。有这个特色的场地都找出来，看看场地费和最多桌数。
  - asks: [scale, '/宾客|来宾|客人|[几少]桌|桌数|人数|亲[友戚]|多少[人位]|几[十百]|名单|请[谁多哪]|小而|热闹/']
    about: 要请多少宾客
    question: 大概请多少桌？
    waiting: 有几个小小的好可爱。不过这事我说了不全算。
    let: {roomy: {from: lawns, at_least: 最多桌数, keeps: 24}}
    wants: {roomy: [最早档期]}
    says: 我想请十桌，婆婆的名单一拉出来，变成了{roomy}桌。摆得下的场地，最早档期是哪天？
  - asks: [when, '/婚期|日子|吉日|季节|月份|赶在|之前办|周末|假期|等得|排到|时间/']
    about: 婚期定在什么时候
    question: 婚期想定在什么时候？
    waiting: 都排到那么后面了呀，这可有点麻烦。
    let: {timely: {from: roomy, at_most: 最早档期, keeps: 20}}
    wants: {timely: [雨天备用厅面积]}
    says: 奶奶身体不好，最晚{timely}得办。赶得上的那些，雨天备用厅面积有多大？我妈一直念叨万一下雨。
  - shows: cramped
    let:
      cramped: {from: timely, least: 雨天备用厅面积, keeps: 3}
      dry: {from: timely, without: cramped}
    wants: {dry: [婚宴套餐]}
    says: 天哪，{cramped}一下雨连站都站不下，草坪再美也不要了。其余几家各有哪些婚宴套餐？
  - let: {menus: {from: dry, follow: 婚宴套餐}}
    wants: {menus: [每桌价格, 服务费率]}
    says: 每个套餐的每桌价格和服务费率。
  - asks: [budget, '/餐标|每桌|单桌|一桌|酒席/']
    about: 婚礼的预算，或每桌能花多少
    question: 每桌的预算是多少？
    waiting: 我刚按了一下计算器，默默又关上了。
    let: {affordable: {from: menus, at_most: 每桌价格, keeps: 21}}
    wants: {affordable: [海鲜菜数量]}
    says: 不算服务费，每桌最多{affordable}。可我爸是海边人，觉得海鲜少了丢面子。预算内的套餐，海鲜菜数量各是多少？
  - asks: [transport, '/外地|异地|老家|住宿|远道|接待|[亲宾]友.{0,6}(?:从|来)|娘家|过来|住[一哪在]|客房|酒店房|接送|停车|爸爸?.{0,6}(?:问|操心|关心|担心)/']
    about: 宾客从哪里来，怎么来、住哪里
    question: 有外地来的宾客吗？
    waiting: 吃的定了。我爸昨天又打电话来问东问西的。
    wants: {dry: [距高铁站距离, 协议房价]}
    says: 我娘家四十多口人都坐高铁来，还得住一晚。不怕下雨的那几家场地，距高铁站距离和协议房价是多少？
  - let: {candid: {from: photographer, is: 拍摄风格, value: 纪实, keeps: 21}}
    wants: {candid: [全天报价, 精修张数]}
    says: 场地总算有谱了。有一样我要自己做主：摄影师只要{candid}风格的。都有谁？全天报价和精修张数是多少？
  - shows: bargain
    let: {bargain: {from: candid, least: 全天报价, keeps: 7}}
    wants: {bargain: [交片周期]}
    says: 钱都花在酒席上了，就从{bargain}里挑吧。他们的交片周期多长？我想早点拿给奶奶看。
closing: 两家人都能交代了，我自己也喜欢。到时候给你留喜糖！
