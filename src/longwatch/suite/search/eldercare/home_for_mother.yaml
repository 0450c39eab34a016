# A son who lives far away looks for a home for his mother, and is slow to say why. Homes lead to their head nurses
# and their partner hospitals. He starts with comfort and ends with who is awake at night.
id: search/eldercare/home-for-mother
sphere: daily
language: zh
opener: 我妈一个人住，我最近总觉得不太放心。是不是该看看养老院了？唉，我也说不好。
kinds:
  district:
    called: 城区 | district
    names: [_区 | _ District]
    like: place
    count: 4
    has:
      常住人口 | population: 200000..1500000 by 1000
  home:
    called: 养老院 | care home
    names: [_颐养院 | _ Care Home, _长者公寓 | _ Senior Residence, _康养中心 | _ Care Centre]
    like: place
    count: 84
    has:
      所在城区 | district: {link: district, also: 位于 | located in}
      每月床位费/床位费 | monthly bed fee: 2600..13800 by 10 CNY
      单间面积 | single room size: 14..46 by 0.5 m2
      认知症照护 | dementia care: [设有专区 | dedicated unit, 混住照护 | mixed ward, 不接收 | not accepted]
      每月护理费/护理费 | monthly nursing fee: 1200..7800 by 10 CNY
      押金 | deposit: 10000..300000 by 1000 CNY
      排队时间 | waiting time: 1..78 weeks
      夜班护理员人数 | night carers: 1..19
      去年走失次数 | wandering incidents last year: 1..12
      护理主任 | head nurse: {link: nurse, also: 护士长, back: 任职于 | works at}
      合作医院 | partner hospital: {link: hospital, some: 1..2, back: 对口服务 | serves}
      每月伙食费 | monthly meal fee: 700..2100 by 10 CNY
      绿化率 | green cover: 12..58 percent
      开业年份 | opening year: 1998..2024 year
  nurse:
    called: 护理主任 | head nurse
    names: person
    like: person
    count: 60
    has:
      从业年限 | years in nursing: 3..34 years
      到任日期 | date appointed: 2014-01-01..2026-06-30
      带教学员数 | trainees: 2..90
  hospital:
    called: 医院 | hospital
    names: [_医院 | _ Hospital, _人民医院 | _ People's Hospital]
    like: organisation
    count: 22
    has:
      急救平均到达时间 | ambulance response time: 6..29 by 0.5 minutes
      记忆门诊挂号费 | memory clinic fee: 25..380 by 5 CNY
      病床数 | hospital beds: 200..2600 by 10
      停车位 | parking spaces: 60..1400 by 10
stages:
  - asks: [where, '/多远|住在|小区/']
    about: 母亲住在哪里，或想在哪一带找
    question: 阿姨现在住在哪个区？
    waiting: 道理我都懂。可她那个脾气，远了是绝对不肯去的。
    let: {local: {from: home, is: 所在城区, keeps: 35}}
    wants: {local: [每月床位费, 单间面积]}
    says: 她在{local}住了四十年，不能出这个区。区里的养老院都找一找，看看每月床位费和单间面积，我想让她住得宽敞点。
  - asks: [health, '/自理|失能|失智|认知|记[性忆]|发生|不放心|什么事|状[况态]|忘事|迷路|情绪|走路|摔|吃饭|洗澡|照顾自己|精神|异常|起因|最近/']
    about: 母亲的身体和精神状况，或是什么事让他不放心
    question: 阿姨的身体状况怎么样？
    waiting: 房间看着都不错。其实……住得好不好倒还在其次。
    wants: {local: [认知症照护]}
    says: 上个月她在菜场门口站了两个钟头，想不起家在哪儿。查出来是阿尔茨海默早期。这些养老院的认知症照护都是什么情况？
  - let: {able: {from: local, is: 认知症照护, value: 设有专区, keeps: 23}}
    wants: {able: [每月护理费, 押金]}
    says: 医生说一定要找{able}的。这些院的每月护理费和押金是多少？
  - asks: [budget, '/退休金|养老金|负担|分摊/']
    about: 每月能负担多少钱
    question: 每月的预算大概是多少？
    waiting: 七七八八加起来，真不是小数目。
    let: {affordable: {from: able, at_most: 每月床位费, keeps: 18}}
    wants: {affordable: [去年走失次数, 排队时间]}
    says: 护理费我和妹妹分摊，床位费她非要用自己的退休金，最多{affordable}。有专区又付得起的，查一下去年走失次数和排队时间。
  - shows: careless
    let:
      careless: {from: affordable, most: 去年走失次数, keeps: 2}
      secure: {from: affordable, without: careless}
    wants: {secure: [夜班护理员人数, 护理主任]}
    says: 看到{careless}的数字我手都凉了，这些划掉。房间大小我不在乎了。剩下的，夜班护理员人数是多少，护理主任是谁？
  - let: {nurses: {from: secure, follow: 护理主任}}
    wants: {nurses: [从业年限, 到任日期]}
    says: 病友群里都说，好不好全看护理主任，最怕老换人。这几位的从业年限和到任日期。
  - asks: [worries, transport, '/探[望视]|看望|外地|身边|紧急|急[救诊]|就医|医院|多久.{0,4}[看去回]|赶[到回]|突发|半夜|夜[里间]|万一|本地|同城|住得|过去看/']
    about: 他能不能常去、出了急事怎么办，或还有什么担心
    question: 您还有什么担心的吗？
    waiting: 人是靠得住了。可我夜里还是睡不着。
    wants: {secure: [合作医院]}
    says: 我在外地，赶回去最快也要五个小时。万一半夜出事呢？剩下这些养老院的合作医院都有哪些？
  - let: {hospitals: {from: secure, follow: 合作医院}}
    wants: {hospitals: [急救平均到达时间, 记忆门诊挂号费]}
    says: 这些医院的急救平均到达时间，还有记忆门诊挂号费。
closing: 谢谢你。清明我回去，带她一家一家地看，让她自己挑。
