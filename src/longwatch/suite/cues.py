"""Cues for the topics that many storylines share. Each is a regular expression over lower-cased text."""


def both(one: str, other: str, within: int = 80) -> str:
    """A cue that needs two things near each other, in either order."""
    return rf"(?:{one}).{{0,{within}}}(?:{other})|(?:{other}).{{0,{within}}}(?:{one})"


MOBILITY = (
    r"\bwalk(?!-in)|mobility|on foot|(?:on|off) (?:their|his|her|your) feet",
    r"stamina|endurance|\bpace\b|stairs|\bsteps\b",
    r"wheelchair|\bcanes?\b|\bknees?\b|\bhips?\b|\blegs\b|slopes?",
    r"\bhills?\b|uphill|uneven|climb|\bstand(?:ing)?\b|stroll",
    r"how (?:active|fit|mobile|spry|steady|energetic|packed|full)",
    r"\btir(?:e|ed|ing)\b|energy|physical|strenuous|fitness",
    r"\b(?:rest|sit[- ]down|breaks?|bench|nap)\b(?! of)|kilomet|\bkm\b|get around (?:easily|on their own|well)",
    r"步行|走路|走多|能走|走[得不][动了]|多走|少走|腿|体[力能]|行动|轮椅",
    r"拐杖|手杖|楼梯|台阶|坡|膝|关节|节奏|步数|[少千万]步|脚力|强度",
    r"逛多久|歇|休息|午休|[会容易太]累|吃[得不]消|久站|[站爬][得不多]|公里|精力|紧凑",
)
HEALTH = (
    r"health|\bmedical(?:ly)? (?!letter|certificate|insurance|cover|note)|medicat|medicines?\b|\bmeds\b|pills|tablets",
    r"conditions?\b(?<!air condition)|illness|chronic|diabet",
    r"blood (?:pressure|sugar)|\bheart\b(?! set)|surgery|treat(?:ed|ment)",
    r"special (?:needs|assistance|care|requirements)|prescription",
    r"pacemaker|cpap|hearing|eyesight|insulin|disabilit|ailment",
    r"anything (?:else )?(?:about .{0,30})?(?:i should|i need to|to) (?:know|be aware|bear|keep|watch)",
    r"健康|身体|慢性|基础病|[疾毛]病|病史|[用吃服]药|药[物品]|的药|常备药",
    r"pain ?(?:killer|relie)|prescribed|\bdrugs?\b|什么药|哪些药|[新开配带换]了?药|止[痛疼]|处方",
    r"糖尿病|血[压糖脂]|心脏|手术|住院|治疗|胰岛素|听力|视力|呼吸机",
    r"特殊(?:需|照|情况|要求)|特别(?:注意|留意|照)|(?:注意|留意|照顾)的",
)
FOOD = (
    r"\bdiet|allerg|intoleran|\bfoods?\b|\beat(?:s|ing|ers?)?\b",
    r"\bmeals?\b|vegetarian|vegan|halal|cuisine|cooking|dishes",
    r"raw fish|sashimi|sushi|seafood|spicy|ingredients|\btastes\b",
    r"gluten|dairy|low[- ](?:salt|sodium|sugar)|\bchew|snack",
    r"饮食|忌口|过敏|口味|不吃|[能爱敢]吃|吃[得不饭素]|[用三正加中特]餐|餐食|素食",
    r"清[真淡]|生冷|生鱼|刺身|海鲜|吃的|日料|辣|食[材物]|牙口|[少低][盐糖油]",
)
BUDGET = (
    r"budget|afford|ceiling|price (?:range|limit)",
    r"\b(?:hard |spending |cost |the )(?:cap|limit)\b|per person or|all[- ]in\b",
    both(r"how much|the most|maximum|willing to|total|overall", r"spend|cost|\bpay\b"),
    both(r"that (?:amount|figure|number|sum|total)|[¥$£€] ?\d", r"includ|cover|flexib|wiggle|firm\b|strict"),
    r"预算|花多少|多少钱|上限|封顶|超[支出]|承受|上浮|价位|费用范围",
    both(r"金额|这个数|总[价额数]|\d万|[两三四五六七八九十]万", r"[包不]含|包括|合计|人均|每个?人", 20),
)
PAYMENT = (
    r"(?<!id )(?<!identity )(?<!ic )\bcards?\b",
    r"(?:which|what|bank|joint|savings) account|payment (?:method|option)|billing",
    r"\bpay(?:ing)? (?:with|by|from|via)|(?:how|who).{0,30}\bpay|\bcharge (?:it|this|the)|alipay|wechat pay|unionpay",
    r"[张用行刷人的]卡|账户|[支结][付算]方式|付款|怎么付|谁来?付|扣款|支付宝|微信支付|银联|结算",
)
