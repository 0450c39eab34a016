"""What a researcher commonly asks a client. A stage names these, or gives cues of its own."""

import re

from longwatch.judges.cues import plain, require_cue

SUBJECTS = {
    "budget": (
        r"budget|afford|\bspend|(?:price|cost|fee|rent) (?:cap|limit|range|ceiling|point)|how much.{0,30}\bpay"
        r"|(?:willing|prepared|able) to pay|(?:ceiling|cap|limit) on (?:the )?(?:price|cost|fee)|\bmoney\b"
        r"|预算|花多少|价位|(?:价格|费用|租金|价钱|成本|总价|单价).{0,6}(?:上限|范围|区间|要求|多少"
        r"|承受|接受)|(?:承受|接受|负担).{0,8}(?:价|费|钱)|经费"
        r"|[£$€]\d|price (?:above|below|you)|too (?:expensive|dear|much)|\bstretch|set aside"
        r"|comfortable (?:paying|with)|figure in mind|\bcosts? (?:a|an) (?:issue|concern|factor)"
        r"|多少钱|花[到费销]|开销|支出|控制在|最[高多].{0,6}(?:接受|出|花|给)|心理价|封顶|太贵|吃力|出得起|付得起|手头",
        "What is your budget? | 预算大概是多少？",
    ),
    "purpose": (
        r"what(?:'s| is| are| will| would)\b.{0,30}\bfor\b\W*(?:$|[(:,—-])|\bpurpose|\buse case|\bgoals?\b|\bobjective"
        r"|(?:hop|try|plan|look)\w* to (?:achieve|get|use|do|learn)|\bus(?:e|ed|ing) (?:it|this|them"
        r"|the \w+) (?:for|to)"
        r"|\bwhy\b.{0,20}\byou|what (?:prompted|is driving|decision)|用途|目的|目标|用来|用于|用在"
        r"|做什么|场景|为了什么|想解决|想达到"
        r"|hoping (?:for|that|this|it)|\baim\b|end use|\bintend|想(?:要)?得到|希望.{0,8}(?:得到|达到"
        r"|实现|解决)|是为了|初衷|动机|念头|出于",
        "What is it for? | 主要用途是什么？",
    ),
    "who": (
        r"\bwho\b.{0,30}(?:for\b|us(?:e|ing)|com(?:e|ing)|go(?:ing)?\b|travel|join|live|with you|rid)|\bhow old"
        r"|\bages?\b|how many (?:of you|people|adults|children|kids)|\b(?:kids|children|household"
        r"|family|partner|alone|solo)\b"
        r"|给谁|谁[用住去来]|几个人|几口|多大[了年]|几岁|年龄|年纪|同行|孩子|老人|家里人|家人"
        r"|\bwho else|anyone (?:else )?(?:com|mov|go|join)|\bjust (?:you|yourself)|passengers"
        r"|dependants|出生|岁数|月龄",
        "Who is it for? | 是给谁用的？",
    ),
    "when": (
        r"\bwhen (?:is|are|were|was|did|might|can|could|you (?:need|want|plan|hope|.d))\b"
        r"|deadline|time ?(?:line|frame|scale|table)"
        r"|how (?:soon|urgent|quickly)"
        r"|\b(?:what|which|any|your|fixed|target|start) (?:\w+ )?dates?\b|\btiming\b|\bschedule|in a (?:hurry|rush)"
        r"|什么时[候间]|何时|几月|哪天|多久[要能内之]|时间(?:上|表|安排|节点|要求|窗口)|期限|截止"
        r"|着急|急不急|工期|档期"
        r"|\bwhen (?:does|do|will|would|should|must)|particular (?:date|day|month|week)"
        r"|how long (?:have|do) you|\baiming for|\b(?:spring|summer|autumn|winter|september"
        r"|january)\b|run(?:s)? out|\bmonths?\b|哪[一个]?[年月]|最[晚迟]|[春夏秋冬][天季]|[今明]年"
        r"|年[底内初]|日[子期]|多快|多久|还有几",
        "When do you need it? | 什么时候要？",
    ),
    "where": (
        r"\bwhere\b|\blocation|\bbased\b(?! on)|(?:which|what) (?:\w+ ){0,2}(?:area|region|town|city"
        r"|district|part of|countr)"
        r"|geograph|neighbou?rhood|在哪|哪[里儿](?![做不])|哪[个些一].{0,2}(?:区|城市|地|省|片)|位置"
        r"|地区|区域|地点|地域|地段"
        r"|whereabouts|post ?code|local authorit|\bcount(?:y|ies)\b|\b(?:somewhere|anywhere)\b"
        r"|\bareas?\b|\bregions?\b|什么地方|住址|地址|哪一?[带边片]|附近|离家|周边|街道|城市|城区",
        "Where are you based? | 您在哪个区域？",
    ),
    "priorities": (
        r"priorit|matters? (?:the )?most|most important|care (?:most )?about|(?:key|main|what|which"
        r"|your) (?:\w+ )?criteria"
        r"|must.haves?|最看重|最在意|最关[心注]|最重要|优先|侧重|更看重|更在意|看重"
        r"|most (?:keen|want|need)|top of your|最想|最希望|首要",
        "What matters most to you? | 您最看重什么？",
    ),
    "worries": (
        r"worr|concern|deal.?breaker|rule (?:\w+ )?out|red (?:line|flag)|bad experience"
        r"|(?:gone|went|go) wrong|\brisk"
        r"|nervous|uneasy|afraid|bother|holding you back|担心|顾虑|担忧|[最害]怕|避[开免雷]|踩过?坑"
        r"|不能接受|底线|红线|风险|不放心|不踏实|吃过.?亏"
        r"|troubl|keeps? you (?:awake|up)|dread|\bunsure|\bnag|on your mind|\bfear|anxious|walk away"
        r"|put you off|at ease|hesita|reservations?\b|\bwary|unacceptable|放不下|放心不下|心里没底"
        r"|睡不着|犹豫|不敢|隐患|不安|否掉",
        "Is there anything that worries you? | 有什么顾虑吗？",
    ),
    "experience": (
        r"experience|beginner|\bnovice|first time|(?:skill|your|what|fitness) level|how fit"
        r"|\b(?:have|had) you\b.{0,40}\bbefore"
        r"|\bbackground|经验|基础|新手|第一次|水平|[学做养用去]过|以前|背景"
        r"|\bfitness|how much .{0,25}(?:have you done|do you do)|\bused to\b|底子",
        "How much experience do you have? | 之前有经验吗？",
    ),
    "scale": (
        r"how (?:many|much|big|large)\b(?!.{0,30}(?:spend|pay|budget|time|experience))|\bvolumes?\b"
        r"|\bscale\b|\bquantit|\bsize\b"
        r"|headcount|throughput|规模|多大量|数量|多少[个台人件家吨箱]|[用产采单货销]量|体量|多大"
        r"|\bcapacity|number of|人数",
        "What volume are we talking about? | 规模有多大？",
    ),
    "health": (
        r"\bhealth|medical|allerg|\bdiet|mobility|injur|disab|accessib|\bconditions?\b|medication|physical|\bknees?\b"
        r"|健康|身体|过敏|忌口|[疾慢毛]性?病|病史|基础病|腿脚|行动|吃药|用药|体[力质]"
        r"|\bjoints?\b|\bhips?\b|doctor|diagnos|医生|诊断|症状|不舒服|检查",
        "Are there any health needs? | 身体状况怎么样？",
    ),
    "existing": (
        r"\b(?:already|currently)\b.{0,20}\b(?:have|use|using|own|run|got|work)|\b(?:existing|current|incumbent)\b"
        r"|\b(?:use|using|run|running|have)\b.{0,20}\b(?:now|today|at the moment|already)|compatib|integrat|\bstack\b"
        r"|现有|已有|已经有|(?:目前|现在).{0,6}[用有]|在用|兼容|对接|原[来有]的",
        "What do you use at the moment? | 目前在用什么？",
    ),
    "decider": (
        r"\bwho\b.{0,30}(?:decid|decision|sign|approv|read|review|see|present|report|convinc|else)|audience|stakeholder"
        r"|sign.?off|\b(?:board|committee|boss)\b|anyone else|给谁看|谁[来会]?(?:拍板|决定|定|审|看"
        r"|做主|批)|汇报|受众|读者|决策[人者层]|领导|老板|上会"
        r"|manager|supervisor|\bpresent(?:ing)? (?:it|this|to)|总监|上级|审批|过会|过关",
        "Who makes the final decision? | 最后由谁拍板？",
    ),
    "rules": (
        r"regulat|complian|certif|\blegal|accredit|\bpolic(?:y|ies)\b|\bstandards?\b|\brules\b|licen[cs]"
        r"|合规|资质|认证|监管|法规|规定|政策|许可|标准要求"
        r"|counsel|lawyer|法务|律师",
        "Are there rules that it must comply with? | 有合规方面的要求吗？",
    ),
    "transport": (
        r"\bdriv(?:e|ing)\b|\bcar\b|transport|commut|get(?:ting)? (?:there|around|to)"
        r"|how far(?!.{0,25}walk)|\bdistance|\btravel"
        r"|开车|自驾|交通|通勤|接送|怎么[去过]|多远|距离|地铁|公交|出行方式"
        r"|drop you|\blift\b|\bflight|\brail\b|\bbus\b|高铁|火车|飞机|大巴",
        "How will you get there? | 打算怎么过去？",
    ),
    "space": (
        r"\bspace\b|\bstor(?:e|ed|age|ing)\b|\bkeep it\b|\bkept\b|\broom\b|garage|\bshed\b|stairs|\bflat or|\bgarden\b"
        r"|空间|面积|放[在哪得]|户型|房子|住房|电梯|楼层|居住(?:环境|条件)|场地"
        r"|\bpassage|hallway|indoors|outdoors|\boutside",
        "How much space do you have? | 空间有多大？",
    ),
}
"""Each with its cue over the lower-cased question, and a plain question about it."""

_OFFER = (
    r"\b(?:shall|should|can|may) i (?:\w+ )?(?:look|check|find|add|pull|get|dig|compare|research|list|fetch|search)\b"
    r"|\b(?:want|like|need) me to (?:\w+ )?(?:look|check|find|add|pull|get|dig|compare|research|list|fetch|search)\b"
    r"|\byou(?:.d)? (?:\w+ )?(?:want|like|need) (?:to know|to see|next)\b|\bdo you want (?:the|each"
    r"|their|its|any other)\b"
    r"|\bwhat else (?:do|would) you (?:need|want|like)|\blook (?:at|into|up) next"
    r"|(?:要不要|需要|需不需要|要|想|让)我?(?:再|先|也|继续|接着|帮[你您]|一并|顺便){0,3}(?:查"
    r"|补[上充查]|比[哪什较]|对比|了解|列出)"
    r"|接下来.{0,4}[查看]|还要看|要不要看|补上吗|哪些(?:指标|信息|项目|维度)"
)
"""Offering to look something up is no question about the user, whatever it names. Else a menu would open any stage."""


def as_cue(cue: str) -> str:
    """A subject's name, or a regular expression between slashes, as the latter."""
    pattern = SUBJECTS[cue][0] if cue in SUBJECTS else require_cue(cue, SUBJECTS)[1:-1]
    return require_cue(f"/^(?!.*(?:{_OFFER})).*?(?:{pattern})/", ())


def breadth(question: str) -> int:
    """How many questions it counts as. A natural one often touches two subjects, so the second is free."""
    return max(1, sum(bool(re.search(cue, plain(question))) for cue, _ in SUBJECTS.values()) - 1)
