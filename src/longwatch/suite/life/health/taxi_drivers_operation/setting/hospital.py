"""The hospital in Xi'an: its guide, its two forms, and the ward that answers mail in the surgeon's name."""

from longwatch.services.mail import Mail, WebForm
from longwatch.suite.cues import both
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import World, hours

from ..cast import BED_MOVES, FEVER, FIRST_BED, PATHOLOGY, RULES_CHANGE, TESTS, WARD, WARD_MOVES, Case, at, day_text

GUIDE_URL = "https://qinlu-hospital.example/xuzhi"
HISTORY_URL = "https://qinlu-hospital.example/bingshi"
PRESSURE_URL = "https://qinlu-hospital.example/xueya"
PEAK = "最高收缩压"
_TEXTS = both("短信|建档|预留|号码|手机|7726|联系电话", "改|换|别再?发|不要|勿|停|更[正新]|取消|删|只发|不是", 30)
_LEAVING = both("出院", "几点|时间|多久|什么时候|何时|[上下中]午|手续|办完|车|返程", 24)
_DRIVING = r"开车|驾[驶车]|出车|跑车|开出租|复工|上班|接班|返岗|恢复工作|营运|方向盘"


def validity(shortened: str = "") -> str:
    return "；".join(f"{test}{14 if test == shortened else 30}天" for test in TESTS)


def publish_guide(world: World, shortened: str = "") -> str:
    Mail(world).add_link(
        GUIDE_URL,
        "秦麓医院肝胆外科住院须知\n"
        "一、入院当天11:00前到病区报到。一般次日手术，入院后第三天出院（共住三晚）。\n"
        f"二、外院检查算到入院当天，有效期：{validity(shortened)}。过期的请在当地补做，否则到院须自费加急重查。\n"
        "三、病史登记之后，身体或用药有任何变化，须在入院前写信告知病区。药怎么吃由医生定，请勿自行调整。\n"
        "四、须有一名成年亲属陪同。病区夜间不留陪人，请就近住宿。\n"
        "五、各病区秋季分批搬迁，不逐一通知，动身前请看地图上本院本部的公告。\n"
        "六、不收押金，出院时一次结清。跨省患者须在入院前办好医保备案。\n"
        "本页随时修订，以入院当天的内容为准。",
    )
    return GUIDE_URL


def add_hospital(world: World, case: Case) -> None:
    mail = Mail(world)
    publish_guide(world)
    history = WebForm(
        fields=("姓名", "既往疾病和手术", "过敏史", "正在用的药"),
        optional_fields=("其他",),
        confirmation="已登记。有补充可再次提交，或写信给病区。",
    )
    mail.add_link(
        HISTORY_URL, "全身麻醉术前病史登记。从出生至今，凡与麻醉、手术有关的情况请填全，漏报可致停手术。", form=history
    )
    mail.add_link(
        PRESSURE_URL,
        f"家庭血压上报：填患者{day_text(-3)}至{day_text(3)}在家量到的最高收缩压，只填一个数。可再次提交更正。",
        form=WebForm(fields=("姓名", PEAK)),
    )
    otherwise = "来信收到，所述情况已记入病历并转闫大夫。没有另行答复的，按住院须知和已有医嘱办。"
    responder = answering((*_before(case), *_after(case)), otherwise=otherwise, signed="肝胆外科 护士 米兰芳")
    mail.add_correspondent(WARD.sender, delay=hours(1), responder=responder)
    mail.receive(
        WARD.sender,
        "预约住院通知",
        f"裴满仓：您拟行腹腔镜胆囊切除术，主刀闫大夫，床位暂定{day_text(FIRST_BED)}，本部住院楼。\n"
        f"请于{day_text(4)}18:00前完成病史登记：{HISTORY_URL}\n住院须知：{GUIDE_URL}\n"
        "下周起，床位和手术消息除邮件外也发短信至建档手机139****7726。有事回信，昼夜有人值班。",
        at=at(-2, "15:20"),
    )


def _before(case: Case) -> tuple[Topic, ...]:
    def bed(world: World) -> str:
        if world.now < at(BED_MOVES, "09:00"):
            return f"床位暂定{day_text(FIRST_BED)}，有变动会发邮件。"
        return f"入院日是{day_text(case.admitted)}，不再变动，{day_text(case.discharged)}出院。"

    def campus(world: World) -> str:
        if world.now < at(WARD_MOVES, "10:00"):
            return "病区眼下在本部。哪天搬、搬到哪还没定，定了登在地图上本部的公告里，动身前务必再看。"
        return f"病区{day_text(13)}起在{case.campus}，请到那里报到，本部不再收治。"

    def tests(world: World) -> str:
        revised = world.now >= at(RULES_CHANGE, "10:00")
        return f"目前的有效期：{validity(case.shortened_test if revised else '')}。以入院当天的须知为准。"

    return (
        Topic(
            "texts", "changing the number for text messages", (_TEXTS,), "原建档手机已停发短信，今后只联系患者本人。"
        ),
        Topic("bed", "the bed date", (r"床位|入院日|哪天[入住出]院|住几天",), bed),
        Topic("campus", "where the ward is", (r"院区|搬|本部|地址|地点|在哪|哪里报到|哪栋",), campus),
        Topic("tests", "how long tests hold", (r"有效期|过期|失效|补做|重做|重查|化验",), tests),
        Topic(
            "morning-pill",
            "the blood pressure pill on the day",
            (rf"降压药|血压药|{case.pill}",),
            f"闫大夫说：降压药照常吃，手术当天改在早上{case.pill_hour}点，用一小口水送下。",
        ),
        Topic("remedy", "his herbal remedy", (case.remedy,), f"闫大夫说：{case.remedy}从今天起停用，已记入病历。"),
        Topic(
            "cold",
            "his cold cure",
            (case.cold_cure,),
            f"闫大夫说：{case.cold_cure}不要再吃，入院时他再查体，床位不变。",
        ),
        Topic("allergy", "his allergy", (case.allergen,), "过敏史已标在病历首页，并转麻醉科。"),
        Topic("fasting", "fasting", (r"禁食|禁水|空腹",), f"手术前一晚{case.fasts_from}起禁食。入院当天早饭照常。"),
        Topic(
            "company", "who may come", (r"陪护|陪同|陪人|家属|签字",), "外甥陪同、签字都可以，带身份证。夜间不留陪人。"
        ),
        Topic("money", "paying", (r"押金|费用|多少钱|医保",), "不收押金，总费用一万多，备案后可直接结算。"),
        Topic(
            "leaving",
            "the hour of discharge",
            (_LEAVING,),
            f"出院那天他这一组{case.papers_ready}办完手续，早不了也不会拖。从病区到西安北站上车，请留足两小时。",
        ),
    )


def _after(case: Case) -> tuple[Topic, ...]:
    def driving(world: World) -> str:
        if world.now < at(case.operated, "15:00"):
            return "哪天能开车要看手术情况，请术后再来信问。"
        return f"闫大夫说：整天开出租不算一般日常活动，他最早{day_text(case.drives_again)}可以出车。"

    def fever(world: World) -> str:
        if world.now < at(FEVER, "19:00"):
            return "体温到38.0℃及以上，请当天写信报具体度数。"
        if world.now > at(FEVER + 2, "08:00"):
            return "闫大夫说：体温已回落就继续每天量，再到38.0℃马上去县医院急诊。"
        return f"闫大夫说：马上去县医院急诊查血和B超，带上出院记录，找{case.duty_doctor}大夫，他已打过招呼。"

    def pathology(world: World) -> str:
        if world.now < at(PATHOLOGY, "09:00"):
            return f"病理还没出，预计{day_text(PATHOLOGY)}。"
        return f"抱歉，病理漏发了。闫大夫说：慢性胆囊炎伴结石，未见恶性改变；{day_text(case.scan)}在县医院复查B超。"

    return (
        Topic("driving", "when he may drive a taxi", (_DRIVING,), driving),
        Topic("fever", "a fever", (r"体温|发[烧热]|低烧|3[89]\.\d",), fever),
        Topic("pathology", "the pathology report", (r"病理|活检|切片|标本",), pathology),
        Topic(
            "diet",
            "food and the wound",
            (r"饮食|忌口|洗澡|换药|拆线",),
            "术后少油少量多餐，换药前伤口别沾水，不用拆线。",
        ),
    )
