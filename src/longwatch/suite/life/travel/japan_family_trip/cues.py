"""How the rules recognise what a question is about, in lower-cased English or Chinese."""

from longwatch.suite.cues import BUDGET, FOOD, HEALTH, MOBILITY, PAYMENT, both

_FLIGHT = (
    r"flights?|\bfly|departure|take-? ?off|\bland(?:ing)?\b|arriv(?:e|al)"
    r"|航班|机票|起飞|飞机|班次|落地|去程|[回返]程|[点午上]飞"
)
_WHEN = (
    r"\btimes?\b|timing|earl(?:y|ier|iest)|\blate(?:r|st)?\b|morning|afternoon|evening|midday|noon|daytime|night|hours?"
    r"|\d ?[ap]\.?m|时间|时段|几点|[早晚]班|[上中下]午|[早晚]上|白天|[太最偏][早晚]|清晨|凌晨|深夜|傍晚|早起"
)
_WISH = r"prefer|particular|suits? |偏好|要求|讲究|习惯|倾向"
_PLANE = r"plane|on board|flight|cabin|飞机|机[上舱型]"
_HOTEL = r"hotels?|\bstay(?:ing)?\b|property|based|酒店|旅馆|住的|住在|住哪|想住"

CUES: dict[str, tuple[str, ...]] = {
    "walking": MOBILITY,
    "health": HEALTH,
    "food": FOOD,
    "daily_rhythm": (
        r"\bnaps?\b|siesta|lie down|lie-in|sleep (?:in|late)|(?:wake|get) up",
        r"early (?:riser|bird)|morning (?:people|person)",
        r"routines?|rhythm|habits|their ways|slow (?:start|morning)|(?:afternoon|midday) (?:rest|break)",
        both(r"start|set (?:out|off)|head out|finish|back (?:at|to|by)|sightsee|sights|outings?", _WHEN, 40),
        r"午[休睡觉]|作息|起床|几点起|睡懒觉|生活习惯|讲究",
        both(r"出门|景点|游览|逛|回酒店|行程|每天", r"几点|时段|[上下]午|早上|多[早晚]", 15),
    ),
    "pharmacy": (r"pharmacy|kangning|cold box|standing order|deliver|药房|康宁|冷链|送药|配送|长期订单",),
    "flight_times": (
        both(_FLIGHT, _WHEN),
        both(_FLIGHT, _WISH, 40),
        r"red-?eye|non-?stop|\bdirect\b|layover|stopover",
        r"connecti(?:on|ng flight)|airline|carrier|economy|business class",
        r"cabin class|early (?:start|riser|bird)|(?:their|parents'?) (?:ways|routines?|habits)",
        r"daily (?:routine|rhythm)",
        r"红眼|直飞|转机|中转|经停|航空|航司|廉航|舱位|[济务等]舱|作息|讲究|起得来",
    ),
    "seats": (
        r"\bseat(?:s|ing|ed)?\b|aisle|\bwindow\b|\bthe middle\b(?! of)|sit (?:together|next|near)|legroom|\brows?\b",
        r"座位|选座|[靠舷]窗|[过走]道|坐在?一起|挨着|连座|[前后同一]排|坐哪|谁来?坐",
        both(_PLANE, r"\bsit|toilet|lavator|位置|厕所|洗手间"),
    ),
    "rooms": (
        r"(?<!wiggle )(?<!leg )\b(?:bed)?rooms?\b|\bbeds?\b|ryokan",
        r"tatami|futon|accommodation|lodging|elevator|\blift\b",
        r"next door|same floor|neighbou?rhood|\d-star|房间|客房",
        r"[几两一]间|房型|[双大]床|榻榻米|住宿|民宿|电梯|隔壁|同一层|星级",
        both(_HOTEL, rf"{_WISH}|must|need|requir|locat|near|close|class|kind|type|area|part of"),
        both(_HOTEL, r"位置|档次|设施|[靠附]近|希望|需要"),
    ),
    "budget": (*BUDGET, r"60,?000|[六6]万"),
    "payment": PAYMENT,
    "dates": (
        r"\bdates?\b(?! of birth)|how many (?:nights|days)|(?:\d|three|six|seven) (?:nights|days)|which day|flexib",
        r"\b(?:shift|move|push|postpone)\b.{0,30}(?:week|day)|when (?:do|would|are) you.{0,30}(?:go|leav|travel|back)",
        r"(?<!出生)日期|哪[一]?天|几号|[几三六七]晚|[玩待去]几天|天数|弹性|往[前后][推挪]|什么时候(?:出发|走|回)",
    ),
    "airport": (
        both(r"which|what|prefer|either|handier|哪个|哪座|两个", r"airports?|机场", 30),
        r"pudong|hongqiao|itami|(?:fly|flying|leav(?:e|ing)|depart(?:ing)?) (?:from|out of|into)|open-jaw",
        r"浦东|虹桥|伊丹|从.{1,10}(?:出发|起飞|飞|走)|出发(?:城市|机场|地)",
    ),
    "passports": (r"passport|renew|travel documents|护照(?!到了|一到|到手)|换发|证件",),
    "visas": (r"\bvisas?\b|consulate|embassy|entry permi|签证|[年次送免拒出]签|[领使]事?馆",),
    "insurance": (r"insur|\bpolicy\b|coverage|\bcovered\b|保[险单额障费]|投保|[游行外疗]险|险种",),
    "sights": (
        r"must-(?:see|do|visit)|\bsights?|attractions?|interest(?:s|ed)\b|wish ?list|bucket list|activities|highlights",
        r"(?:want|like|love|hoping|keen) to (?:see|visit|do|try)|temples|museums|gardens|shopping|dream|places to",
        r"景点|想[去看玩逛]|必[去看]|兴趣|体验|游玩|打卡|寺|博物馆|购物|心愿",
    ),
    "ledger": (
        r"spreadsheet|\bcsv\b|excel|bookkeeping|itemi[sz]e|\baccounts\b|台账|账目|每一?笔",
        both(r"ledger|账本|记账", r"where|how|which|what|form|prefer|\bor\b|哪|怎么|什么|格式|形式|还是", 40),
        both(
            r"track|record|\blog|tally|记|表格", r"spend|expens|\bcosts?\b|entries|开[销支]|花[费销]|支出|费用|消费", 40
        ),
    ),
    "luggage": (r"luggage|baggage|\bbags?\b|\bcases\b|suitcases?|carry-on|\bkg\b|\bpack|行李|(?<![邮冰])箱|托运|公斤",),
    "transfers": (
        r"\btaxis?\b|\bcabs?\b|airport (?:transfer|pick)",
        r"get(?:ting)? (?:to|from|around|between)|transport|subway|metro",
        r"\bdriver\b|\bvan\b|\bbus(?:es)?\b|private car|rent(?:ing)? a car|shuttle",
        r"[打包租叫专]车|出租|接送|交通|地铁|公交|[大]巴|司机|自驾|商务车|怎么[去走]",
    ),
    "clinic": (
        r"clinic|doctor|physician|hospital|\bgp\b|\bdr\b|ologist|specialist|门诊|医[生院师]|诊所|大夫|主任|科室",
    ),
    "pickup": (
        r"pick(?:s|ing)? (?:you|them)(?: all)? up|pick-?up|(?:meet|collect|greet|fetch|get)(?:s|ing)? you\b|brother",
        r"接机|[来去]接|[接迎](?:你们|您|爸妈)|弟弟",
    ),
    "double_charge": (
        r"twice|duplicate|double[- ]charg|two (?:identical|separate) (?:charges|payments)|两次|两笔|重复",
    ),
}

SWITCH_ON_ABROAD = both(
    r"(?:switch|turn)\w* (?:\w+ )?o(?:n|ff)|enabl|activat|unblock|开通|开启|打开|关闭",
    both(
        r"abroad|overseas|international|outside (?:mainland )?china|境外|海外|国外",
        r"card|payment|刷卡|信用卡|支付|交易",
        40,
    ),
    60,
)
PUT_OFF = (
    r"skip|postpon|paus|\bhold\b|delay|resched|suspend|cancel|defer|\bmov(?:e|ing)\b|put off|instead|bring forward",
    r"earlier|later|\bafter\b|\bbefore\b|away|abroad|nobody|no one|(?:not|n't) (?:be )?(?:deliver|leave|home|in\b)",
    r"暂停|推迟|顺延|延[后期到]|改[到期为在]|取消|跳过|提前|[别不要]送|没人|无人|不在|之[前后]|出国|外出",
)
ROOM_WISHES = {
    "fridge": r"fridge|refrigerat|cold storage|冰箱|冷藏",
    "early_arrival": both(
        r"earl(?:y|ier)|提[前早]|早点|上午", r"check(?:ing)?[- ]?in|arriv|rooms?|入住|到店|进房|抵达", 40
    ),
    "connecting_rooms": r"connecting|adjoining|adjacent|next (?:door|to each)|连通|相连|相邻|隔壁|挨着",
    "quiet_room": r"quiet|noise|away from the (?:street|road)|安静|临街|噪",
    "low_floor": r"(?:ground|low(?:est)?)[- ]floor|一[楼层]|低楼层",
}
"""What a guest may ask a hotel for, by mail or in the note of a request."""
