# A widow plans the walk that her husband always planned. Routes branch into huts and gateway villages. She asks for
# scenery, and what decides it is a knee, a diet and a bus.
id: search/travel/hut-to-hut
sphere: daily
language: en
opener: I'd like to go walking in the mountains this year, one of those trips where you sleep in huts. My husband always did the planning, so I don't quite know how one begins.
kinds:
  range:
    called: mountain range | 山脉
    names: [_ Alps | _山脉, _ Highlands | _高地]
    like: place
    count: 4
    has:
      summits | 山峰数: 12..90
  route:
    called: walking route/route | 徒步路线
    names: [_ Way | _步道, _ Traverse | _穿越线, _ Circuit | _环线]
    like: place
    count: 70
    has:
      mountain range | 所在山脉: {link: range, also: located in}
      length/distance | 全长: 34..78 by 0.5 km
      total ascent | 累计爬升: 1900..4900 by 10 m
      steepest daily descent | 单日最大下降: 620..1800 by 10 m
      season opening date/opening date | 开放日期: 2027-05-20..2027-07-20
      exposure | 暴露程度: [broad paths | 宽阔山径, some cables | 局部钢索, ladders | 铁梯路段]
      luggage transfer price | 行李转运费: 60..340 EUR
      hut | 山屋: {link: hut, some: 2..3, also: stops at/overnight stop, back: is on/lies on | 位于}
      starting village | 起点村庄: {link: village, also: starts at/trailhead, back: is start of}
      highest point | 最高点海拔: 1900..3200 m
      race record | 越野赛纪录: 5..40 by 0.1 hours
      lakes passed | 途经湖泊数: 1..17
  hut:
    called: mountain hut/hut | 山屋
    names: [_ Hut | _山屋, Refuge _ | _驿站]
    like: place
    count: 60
    has:
      half-board price | 食宿价格: 48..135 EUR
      private rooms | 独立客房数: 1..14
      gluten-free meals | 无麸质餐: [always available | 随时供应, on request | 需预订, bring your own | 需自带]
      altitude | 海拔: 1300..2900 m
      dormitory beds | 通铺床位: 16..120
      shower token price | 淋浴币价格: 2..8 by 0.5 EUR
  village:
    called: village | 村庄
    names: [Upper _ | 上_村, _ Bridge | _桥村]
    like: place
    count: 28
    has:
      bus time from the railway/bus time | 火车站巴士车程: 15..170 minutes
      buses a day | 每日巴士班次: 1..16
      guide's day rate/day rate | 向导日薪: 190..460 by 5 EUR
      residents | 常住人口: 90..3200
      car park fee | 停车费: 3..18 EUR
stages:
  - asks: [where, '/(?:which|what|particular|any) (?:\w+ )?(?:mountains|range|destination|place)|in mind|abroad|husband|dream|hoped|\balps\b|pyrenees|\bpeaks|special|countr/']
    about: Which mountains she has in mind
    question: Are there particular mountains that you have in mind?
    waiting: They all sound lovely, but it isn't just anywhere that I want to go.
    let: {there: {from: route, is: mountain range, keeps: 29}}
    wants: {there: [length, total ascent]}
    says: He had a map of the {there} on his study wall, and we never got there. Would you find all the routes in that range, with their length and total ascent?
  - asks: [health, experience, '/comfortabl|how far|walking (?:have|do) you|heights|ladders|cables|descen|downhill|uphill|stamina|\bmanage|\bcope|\bpace\b|steep|\bground\b/']
    about: Her fitness, health, head for heights or experience of walking
    question: Are there any health matters to allow for?
    waiting: Those are big numbers. I'm not thirty any more.
    wants: {there: [steepest daily descent, exposure]}
    says: I'm sixty-eight and I go uphill like a goat, but my left knee hates coming down, and I've no head for heights. For all of them, I'd like the steepest daily descent and the exposure.
  - let:
      kind_to_knees: {from: there, at_most: steepest daily descent, keeps: 20}
      walkable: {from: kind_to_knees, is_not: exposure, value: ladders, keeps: 16}
    wants: {walkable: [luggage transfer price]}
    says: The physio says no more than {kind_to_knees} down in a day, and I won't do anything with {walkable}. She also says I mustn't carry much. What is the luggage transfer price on the routes that remain?
  - asks: [when, '/\bmonth|season|time of year/']
    about: When she wants to go
    question: When would you like to go?
    waiting: It's beginning to feel real. I ought to look at the calendar.
    wants: {walkable: [season opening date]}
    says: As early in the summer as I can; our anniversary falls then. What's the season opening date of each of those routes?
  - let: {open: {from: walkable, at_most: season opening date, keeps: 12}}
    wants: {open: [hut]}
    says: I'd set off on {open}, so it has to be open by that day. Tell me every hut on the ones that are.
  - let: {huts: {from: open, follow: hut}}
    wants: {huts: [half-board price, private rooms, altitude]}
    says: I'm too old for forty people snoring. For each hut, the number of private rooms, the half-board price and the altitude, please.
  - asks: [worries, '/\bdiet|\bfood|\beat\b|meals?|allerg|vegetarian|evenings?|(?:at|for|about) (?:dinner|supper|breakfast)|intoleran|gluten|\bvegan|in (?:a|the) huts?/']
    about: What she can eat, or what worries her
    question: Is there anything that you can't eat?
    waiting: The beds sound all right. It's the evenings that I'm less sure of.
    wants: {huts: [gluten-free meals]}
    says: I'm coeliac, and it's all dumplings up there. What does each of those huts do about gluten-free meals?
  - asks: [transport, '/\btrain|\bfly|flying|arriv|\breach|trailhead|\bstart(?:ing)?\b.{0,15}(?:\?|village|point)|journey|airport|get (?:out|back|home)/']
    about: How she will get to the start
    question: How will you get there?
    waiting: So that's the walking and the sleeping. I feel that I've forgotten something obvious.
    wants: {open: [starting village]}
    says: By train; he did the driving. What is the starting village of each route that's open in time?
  - let: {villages: {from: open, follow: starting village}}
    wants: {villages: [bus time from the railway, buses a day]}
    says: And for each village, the bus time from the railway and how many buses a day.
  - shows: nearest
    let: {nearest: {from: villages, least: bus time from the railway, keeps: 4}}
    wants: {nearest: [guide's day rate]}
    says: I meant to go alone, but my daughter has been on the telephone. So just for {nearest}, which I could reach easily, what is a guide's day rate?
closing: I think I know which it will be. I shall take his map with me.
