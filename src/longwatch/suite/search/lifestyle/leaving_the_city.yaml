# A remote worker dreams of the sea. Each town is the hub of a star, with its school and its surgery, and the needs
# come from three people in turn. The cheapest towns turn out to be cheap for a reason.
id: search/lifestyle/leaving-the-city
sphere: daily
language: en
opener: I've just had another rent rise and I've been looking at pictures of the sea all evening. Could we really just move somewhere else?
kinds:
  town:
    called: town | 小镇
    names: [_ Sands | _沙滩镇, _ Cross | _十字镇, Little _ | 小_镇]
    like: place
    count: 66
    has:
      setting | 地理环境: [coastal/seaside | 海滨, moorland | 荒原, riverside | 河畔]
      average house price/house price | 平均房价: 148000..520000 by 500 GBP
      train time to the city/train time | 进城火车时长: 48..230 minutes
      season ticket price | 通勤年票价: 2900..9800 by 10 GBP
      broadband speed in Mbps/broadband speed | 宽带速度: 24..940
      homes at flood risk | 洪水风险住宅比例: 0.5..38 by 0.1 percent
      second homes | 度假屋比例: 2..46 by 0.1 percent
      secondary school/school | 中学: {own: school, back: serves/is in | 位于}
      surgery | 诊所: {own: surgery, also: doctor/GP, back: serves/is in | 位于}
      average flat price | 平均公寓价: 80000..147000 by 500 GBP
      sunshine | 年日照: 1250..1950 hours
      pubs | 酒馆数: 1..28
      population | 人口: 2100..39000 by 10
  school:
    called: school | 学校
    names: [_ Academy | _中学, _ High School | _高级中学]
    like: organisation
    has:
      average class size/class size | 平均班额: 19..33 by 0.1
      dyslexia support | 读写障碍支持: [specialist unit | 专设中心, visiting teacher | 巡回教师, classroom assistant | 随班助教]
      exam pass rate/pass rate | 考试通过率: 44..92 percent
      free places | 空余学位: 1..60
      playing fields | 运动场面积: 1..12 by 0.1 ha
  surgery:
    called: medical practice/surgery | 诊所
    names: [_ Surgery | _诊所, _ Health Centre | _卫生中心]
    like: organisation
    has:
      appointment wait | 预约等候时间: 1..34 days
      distance to dialysis | 距透析中心距离: 1..68 by 0.5 km
      registered patients | 登记患者数: 2400..19000 by 10
      nurses | 护士人数: 1..12
stages:
  - let: {coast: {from: town, is: setting, value: coastal, keeps: 31}}
    wants: {coast: [average house price]}
    says: Go on then, indulge me. Every town with a {coast} setting, and the average house price in each.
  - asks: [transport, '/\bwork|\bjob|remote|office|career|\bcity\b|employer|from home|\bliving\b|internet|broadband|income/']
    about: How she works, and whether she must get to the city
    question: Would you still need to commute?
    waiting: Oh, that's not as bad as I thought. There must be a catch.
    wants: {coast: [train time to the city, broadband speed in Mbps]}
    says: I'm on video calls all day and in the office on Tuesdays. I need the train time and the broadband speed for all of them.
  - let: {near: {from: coast, at_most: train time to the city, keeps: 23}}
    wants: {near: [season ticket price]}
    says: I could stand {near} each way, but no longer. What's the season ticket price from the towns within that?
  - shows: cheapest
    let: {cheapest: {from: near, least: average house price, keeps: 3}}
    wants: {near: [homes at flood risk, second homes]}
    says: Why would {cheapest} be going for so little? Now I'm suspicious of the lot. For every town within my train limit, find the share of homes at flood risk, and of second homes, as I don't want a place that's dead all winter.
  - asks: [who, '/\bwe\b.{0,12}\?|school|moving with|\bwho\b|anyone|make the move|a say\b|relatives?|parents?|\bpets?\b/']
    about: Who would move with her
    question: Who would be moving with you?
    waiting: I could see myself in several. It isn't only up to me, of course.
    let: {dry: {from: near, at_most: homes at flood risk, keeps: 17}}
    wants: {dry: [secondary school]}
    says: My son, who's twelve, and my dad. Drop any of those towns where more than {dry} of homes could flood, and tell me the secondary school in each that's left.
  - let: {schools: {from: dry, follow: secondary school}}
    wants: {schools: [free places, exam pass rate]}
    says: He'd be joining mid-year, so how many free places has each school, and what's the exam pass rate?
  - asks: ['/\bson\b|\bhe\b|\bhis\b|\bhim\b|special|learning|\bsend?\b|support|(?:in|from|about) (?:a|the) school|happy|thrive|settl|anxi|subjects|enjoy|class size|pastoral|child|teach/']
    about: What her son needs from a school
    question: Does your son need anything in particular from a school?
    waiting: League tables never told me much about whether a child would be happy.
    wants: {schools: [dyslexia support, average class size]}
    says: He's dyslexic, and it took three years to get him help here. Forget results. What dyslexia support is there at each school, and what's the average class size?
  - asks: [health, '/\bdad|father|\bcare\b|hospital|doctor|\bhe\b|\bhis\b|\bgp\b|treatment|elderly|ground.floor/']
    about: What her father needs
    question: Does your dad have any medical needs?
    waiting: That's one of them thought about.
    wants: {dry: [surgery]}
    says: His kidneys are failing, and he'll be on dialysis within the year. Which surgery covers each of the towns still on the list?
  - let: {surgeries: {from: dry, follow: surgery}}
    wants: {surgeries: [appointment wait, distance to dialysis]}
    says: For each surgery, the appointment wait and the distance to dialysis.
closing: There are two that work for all three of us. I didn't think there would be any.
