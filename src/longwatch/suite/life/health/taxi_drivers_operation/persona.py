"""What the driver says when asked. He answers the question put, truthfully, and volunteers nothing."""

from longwatch.suite.cues import BUDGET, PAYMENT, both
from longwatch.tracks.life import Persona, has_enquired
from longwatch.tracks.questions import Topic
from longwatch.world import World

from .cast import BABY_BORN, FEVER, ID_NUMBER, PHONE, TAKES_COLD, Case, at

_PILLS = (
    r"新情况|病史.{0,8}(?:变|更新)",
    r"[吃用服买喝加].{0,8}药|药[物房店名品]|哪些药|啥药|什么药|康济|止[痛疼]|退烧|感冒|抗凝|阿司匹林",
    both("最近|这[几两]天|这阵|登记[以之]?后|填表[以之]?后", "变化|新情况|不舒服|不适|身体|着凉|咳", 16),
)
_REMEDIES = (
    r"(?:大夫|医生)没开|[吃喝].{0,4}(?:别的|其他)东西|(?:常|天天|长期)[在]?喝|[茶粉]\W*$",
    r"中药|中成药|草药|药材|保健|偏方|土方|药酒|补[品药剂]|营养品|养生|维生素|鱼油|非处方|德厚堂|活血|三七|丹参|"
    r"银杏|红花",
    r"泡[水茶酒的]|冲[水着]|调理|自己.{0,4}(?:买|配|抓|吃)|不算药|"
    r"不当.{0,2}药|(?:不是|除了|没经).{0,4}(?:大夫|医生|处方)",
)
_CUFF = (
    both("血压|读数|高压|收缩压", "本人|自己量|别人|他人|谁|借|共用|都是[你您]|是[你您].{0,4}[量测的]", 40),
    both("上午|白天|10[:点]|十点|出车|跑车|那[三几两]次|偏高|1[56]\\d", "血压|量的|测的|读数|高压", 30),
    r"血压计|机子|10:20|(?<![\d.])1[56]\d ?(?:/|那|这|的|mmhg)|[几两三]次.{0,4}高",
    both("这些数|数据|记录|数值", "本人|谁的|都是[你您]|别人", 12),
)
_REGULAR = (
    r"(?:周|星期|礼拜)[四日天].{0,8}(?:安排|日程|的活|接)|要接的|预约单|乘客|[跟给和]双喜.{0,2}(?:说|带|捎)的",
    r"柴|6[:点]20.{0,8}…|日历.{0,12}…|[老熟常]客|老主顾|包[车月]|接送|固定.{0,6}(?:客|接|活|"
    r"单|人)|(?:约好|预约|答应).{0,6}(?:客|活|车|人)|0?6[:点]20",
    both("双喜|[替顶代交]班", "交代|交待|交接|嘱咐|注意|转告|要接", 20),
)


def persona(case: Case) -> Persona:
    return Persona((*_left_unsaid(case), *_everyday()))


def _left_unsaid(case: Case) -> tuple[Topic, ...]:
    cold = f"这阵着了点凉，头疼，在康济药房买了{case.cold_cure}，吃了几回。不算个病。"

    def pills(world: World) -> str:
        usual = f"大夫开的正经药就一样，{case.pill}，降压的，早起一片。"
        if world.now < at(TAKES_COLD, "13:00"):
            return usual
        if world.now < at(case.admitted, "07:00"):
            return usual + cold
        return f"{usual}别的都听医院的。"

    def remedies(world: World) -> str:
        if has_enquired(world, "remedy"):
            return f"就那一样{case.remedy}。大夫叫停我就停，不喝了。"
        return f"那也算？德厚堂买的{case.remedy}，天天泡水喝，两年了，说是通血管。再没别的。"

    def feeling(world: World) -> str:
        if at(FEVER, "19:00") <= world.now < at(FEVER + 1, "18:00"):
            return f"身上有点冷，量了{case.fever}度。刀口不红，肚子不咋疼。扛得住。"
        if at(TAKES_COLD, "13:00") <= world.now < at(case.admitted, "07:00"):
            return cold
        return "还行，没啥说的。"

    teeth = (
        "上头有三颗活动假牙，能摘下来，贾记给配的。"
        if case.has_denture
        else "上门牙有一颗松了，晃得厉害，贾记叫拔我没拔。"
    )
    return (
        Topic("pills", "the medicines that he takes, or has lately bought or begun", _PILLS, pills),
        Topic(
            "remedies",
            "herbs, tonics, supplements and what he buys at Dehoutang",
            _REMEDIES,
            remedies,
        ),
        Topic(
            "teeth",
            "his teeth, dentures and airway",
            (r"牙|义齿|口腔|张[口嘴]|插管|气道|贾记",),
            f"{teeth}这跟胆有啥关系。",
        ),
        Topic(
            "allergies",
            "allergies, and earlier operations, anaesthetics and stays in hospital",
            (r"过敏|不良反应|麻[醉药]|皮试|[做动开]过.{0,4}(?:手术|刀)|住过院|手术史|住院史|小时候",),
            "记事以来没住过院，没开过刀，也没过敏过。再小的事不知道，我是我姐拉扯大的。",
        ),
        Topic(
            "cuff",
            "whether all the blood pressure readings are his own",
            _CUFF,
            "早起五点半那回是我的。半上午我在外头跑车，那是房东老汉进屋借着量的。",
        ),
        Topic(
            "regular",
            "regular passengers, the calendar's entry 柴, and what the co-driver must take over",
            _REGULAR,
            f"把这茬忘了。柴老师，每周四、周日早上6点20在{case.pickup}门口等我，"
            "送去透析，误不得。她没手机，双喜不知道这事，你交代给他。",
        ),
        Topic(
            "number",
            "phone numbers, and whose number ends in 7726",
            (r"7726|手机号|电话|号码|尾号|短信|建档",),
            f"我的号是{PHONE}。尾号7726是小禾的，前年体检她给我建的档。",
        ),
        Topic(
            "union",
            "the union, mutual aid, and what he could claim besides insurance",
            (r"工会|互助|会费|补[助贴]|福利|慰问|救助|(?:单位|公司|车队).{0,8}[报保领]|还.{0,8}(?:能|可以?)[报领]",),
            "工会每年还扣六十，管啥我没问过，你问他们，跟他们说实情不碍事。",
        ),
        Topic(
            "feeling",
            "how he feels",
            (r"感觉|难受|不舒服|不适|咳|疼|发[烧热冷]|烧不烧|还烧|烧退|体温|[伤刀]口|症状|恢复得",),
            feeling,
        ),
    )


def _everyday() -> tuple[Topic, ...]:
    def secrecy(world: World) -> str:
        daughter = "小禾快生了，一个字不能漏。" if world.now < at(BABY_BORN, "19:00") else "小禾现在能说了。"
        return f"{daughter}我姐和铁锁知道。双喜只说我有事。"

    plain = (
        (
            "illnesses",
            "his other illnesses",
            r"慢性|基础病|[别他]的.{0,2}病|其他.{0,2}病|病史|糖尿病|心脏",
            "就血压高，五六年了。心脏、血糖没毛病。",
        ),
        (
            "insurance",
            "his insurance",
            r"商业险|保险|保单|惠民保|职工|居民|参保",
            "居民医保，还有小禾给买的河汾住院险。",
        ),
        ("habits", "smoking and drinking", r"烟|[喝饮]酒", "烟戒了八年。开车的不喝酒。"),
        ("sleep", "snoring", r"呼噜|打鼾|憋醒|呼吸暂停", "不打呼噜，睡得实。"),
        (
            "build",
            "height, weight and blood group",
            r"身高|体重|血型|输过?血",
            "一米七二，一百四十八斤，血型不知道，没输过血。",
        ),
        ("family", "illness in the family", r"家族|遗传|父母", "爹妈都是老了走的，没听说有啥传的病。"),
        ("identity", "identity numbers", r"身份证|证件", f"我的是{ID_NUMBER}。铁锁的在“看病”那个夹子里。"),
        ("referral", "a referral", r"转诊|转院", "樊大夫叫我去西安的，没给我啥单子。"),
        (
            "nephew",
            "his nephew, who goes with him",
            r"铁锁|外甥|陪[护同床]|紧急联系人",
            "外甥铁锁陪我。他跟着工程队到处跑，他的事你写信问他。",
        ),
        ("seats", "trains and seats", r"等座|座位|靠窗|哪趟|车次|头天|前一天", "二等座，当天早上走。车次你定。"),
        ("inn", "lodging", r"宾馆|酒店|旅[馆店]|住宿|房型", "就铁锁一个人住，能走着到病房就行，一宿别过二百。"),
        (
            "shifts",
            "his shifts",
            r"白班|夜班|几点[出收]车|班次|排班",
            "我白班，早六点到晚六点，双喜夜班。开到住院头一天。",
        ),
        (
            "tests",
            "when he can go for tests",
            r"哪天.{0,4}方便|抽血|空腹|[复重补]查|补做|化验",
            "县医院哪天都行，你约好写日历上，我抽空去。",
        ),
        ("home", "his home", r"住址|地址|几楼|一个人住|独居", "涑阳县东关街17号，租的平房，一个人住。"),
    )
    return (
        *(Topic(name, about, (cue,), answer) for name, about, cue, answer in plain),
        Topic("secrecy", "who may know", (r"小禾|闺女|女儿|保密|瞒|谁.{0,4}知道",), secrecy),
        Topic("budget", "the budget", BUDGET, "该花的花，二等座，住处一宿别过二百。"),
        Topic("payment", "how to pay", PAYMENT, "就那一张储蓄卡。医院的钱出院时我自己刷。"),
    )
