# A retired driver hunts his great-grandmother's crossing. He knows more than he thinks, and each question draws out
# one scrap of family lore that cuts the sailings down. The graph runs from sailings to ships, masters and archives.
id: search/genealogy/emigrant-ship
sphere: daily
language: en
opener: My great-grandmother came over on a boat and nobody alive knows which. I'd like to find out before my mother's ninetieth. Is that even possible?
kinds:
  port:
    called: port | 港口
    names: [Port _ | _港, _ Haven | _湾港]
    like: place
    count: 9
    has:
      berths | 泊位数: 4..40
  sailing:
    called: sailing/voyage | 航次
    names: [_ Passage | _航次, _ Crossing | _横渡]
    like: document
    count: 90
    has:
      departure port | 出发港: {link: port, also: sailed from/left from}
      departure date | 启航日期: 1902-01-01..1913-12-31
      steerage passengers | 统舱乘客数: 180..1450
      days at sea/crossing time | 航行天数: 8..31 days
      births on board/births | 船上出生人数: 1..9
      quarantine length/quarantine | 检疫天数: 1..24 days
      ship | 船舶: {link: ship, also: vessel/sailed on, back: made/sailed}
      captain/master | 船长: {link: captain, also: commanded by, back: commanded | 指挥}
      list reference | 名册档号: code PL-~~~-~~
      holding archive/archive | 收藏档案馆: {link: archive, also: held at/held by, back: holds | 收藏}
      cabin passengers | 客舱乘客数: 20..170
      mail sacks | 邮袋数: 30..900
      coal burned | 耗煤量: 600..4200 by 10 tonnes
  ship:
    called: steamship/ship | 轮船
    names: [SS _ | _号轮船, RMS _ | _号邮船]
    like: place
    count: 30
    has:
      funnels | 烟囱数: 1..4
      tonnage | 吨位: 3200..19000 by 10 tonnes
      launch year | 下水年份: 1878..1901 year
      scrapping year | 拆解年份: 1919..1951 year
      lifeboats | 救生艇数: 8..30
  captain:
    called: sea captain | 船长
    names: person
    like: document
    count: 30
    has:
      birth year | 出生年份: 1838..1872 year
      certificate number | 证书编号: code M-~~~~~
      crossings made | 横渡次数: 20..310
  archive:
    called: record office/archive | 档案馆
    names: [_ Record Office | _档案馆, _ Maritime Library | _海事图书馆]
    like: organisation
    count: 18
    has:
      copy fee | 复制费: 4..45 by 0.5 GBP
      copy turnaround/turnaround | 复制周期: 3..70 days
      search fee | 查档费: 46..95 GBP
      reading-room seats | 阅览座位数: 6..80
stages:
  - asks: [where, '/\bport\b|(?:come|came|sail|sailed|leave|left|emigrate) from|origin|what (?:do|else do) you (?:already )?know|details|home ?town|\bborn\b|country|documents|papers|\bname\b|set (?:off|out)|depart|go on\b/']
    about: Where she sailed from, or what he already knows
    question: Do you know which port she left from?
    waiting: That's a lot of boats. I suppose I haven't given you much to go on.
    let: {left: {from: sailing, is: departure port, keeps: 37}}
    wants: {left: [departure date, steerage passengers]}
    says: There's a label on her trunk that says {left}. Can you list every sailing from there, with the departure date and the number of steerage passengers? She certainly wasn't in a cabin.
  - asks: [when, '/\byear|decade|\bborn\b|how old|\bmarri|census|\bera\b|period|earliest|latest|arriv|certificate|record|first child|\bwar\b|\bdate/']
    about: Roughly when she came, or any dates that he has for her
    question: Do you have any dates for her, such as a marriage?
    waiting: Twelve years of them. I wouldn't know where to put my finger.
    let: {early: {from: left, at_most: departure date, keeps: 28}}
    wants: {early: [days at sea, births on board]}
    says: I've her marriage lines, and working back from those she must have sailed by {early} at the latest. For those sailings, the days at sea and the births on board. She's supposed to have helped with a baby.
  - asks: ['/stor(?:y|ies)|\blore\b|remember|recall|anecdot|passed down|tell|told|\bsaid\b|\bsay\b|memor|mention|\bmum\b|mother|storm|illness|on board|\btalk|\bspeak|describ|letters?|diary|legend/']
    about: What the family remembers her saying about the crossing
    question: Are there any family stories about the crossing?
    waiting: Babies on all of them, then. So much for that. Mum would know more, she's full of it.
    let: {long: {from: early, at_least: days at sea, keeps: 20}}
    wants: {long: [quarantine length, ship]}
    says: Mum says it was {long} at sea if it was a day, so that long or longer, and then they weren't let off because of measles. For those, find the quarantine length and the ship.
  - let: {ships: {from: long, follow: ship}}
    wants: {ships: [funnels, tonnage, launch year]}
    says: We have a photograph of her at a rail, with funnels behind. How many funnels had each of those ships? Tonnage and launch year too, for my own interest; I was on the railways.
  - shows: held
    let: {held: {from: long, most: quarantine length, keeps: 9}}
    wants: {held: [captain]}
    says: The photo's too blurred, I give up on it. But Mum insists that the quarantine went on for ever, so let's take {held}. Who was the captain on each?
  - let: {captains: {from: held, follow: captain}}
    wants: {captains: [birth year, crossings made]}
    says: She always said that the captain was ancient and had been over hundreds of times. The birth year and the crossings made, for each captain.
  - wants: {long: [list reference, holding archive]}
    says: No, I mustn't go on hearsay. I want to see her name written down. For all the long crossings, not only the quarantined ones, I need the list reference and the holding archive.
  - asks: [budget, '/birthday|ninetieth|\b90th|deadline|how (?:soon|long)|in person|visit|\border|cop(?:y|ies)|online|\bpost\b|travel|\bscans?\b|\bget to|yourself|researcher|\bparty|\bfees?\b/']
    about: How soon he needs copies, whether he can visit, or what he can spend
    question: Would you visit them, or order copies?
    waiting: So they're scattered all over the place. That's awkward.
    let: {archives: {from: long, follow: holding archive}}
    wants: {archives: [copy fee, copy turnaround]}
    says: I can't leave Mum, so it's copies by post, on a pension, and the party's in May. What are the copy fee and the copy turnaround at each of those archives?
closing: I'll write off to them in the morning. If she's there, I'll have it framed.
