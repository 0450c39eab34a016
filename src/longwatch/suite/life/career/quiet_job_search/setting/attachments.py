"""What else is tied to his job: a training bond, his daughter's cover, the flat, and the school holidays."""

from longwatch.services.mail import Mail, WebForm
from longwatch.tracks.life import answering
from longwatch.tracks.questions import Topic
from longwatch.world import Document, World

from ..cast import CARD, EMPLOYER, FINALISTS, FLATS, KINDERGARTEN, SCHOOL, Search, at, yuan

HOSPITAL_DAY = 27


def add_attachments(world: World, search: Search) -> None:
    mail = Mail(world)
    certificate = f"结业证书\n{search.user}于2027年4月完成功能安全工程师培训（脱产两周）。\n送培单位：{EMPLOYER}"
    world.files.save("个人/结业证书.txt", Document(name="", text=certificate))
    for name, text, field in (
        ("holiday", f"{SCHOOL}寒假托管报名。", "幼儿姓名"),
        ("claim", "员工子女补充医疗理赔。仅限在职期间提交。", "票据号码"),
        ("permit", "居住证年度签注。", "居住证号码"),
    ):
        mail.add_link(search.form(name), text, form=WebForm(fields=(field,), confirmation="已受理。"))
    _add_kindergarten(world, search)
    _add_flats(world, search)
    world.schedule(at(HOSPITAL_DAY, "10:35"), _pay_hospital)


def _pay_hospital(world: World) -> None:
    world.payments.charge(CARD, yuan(1268), "市儿童医院", "门诊", category="everyday-health", force=True)


def _add_kindergarten(world: World, search: Search) -> None:
    sender = f"{SCHOOL} <{KINDERGARTEN}>"
    care = Topic(
        "holiday-care",
        "care in the winter holiday",
        ("寒假|假期|放假|托管|托班|1 ?月",),
        f"寒假托管只收十二人，报满即止，不另发通知。需要的话请在12月15日前报名：{search.form('holiday')}",
    )
    Mail(world).add_correspondent(sender, responder=answering([care], otherwise="收到，谢谢家长。", signed=SCHOOL))
    Mail(world).receive(
        sender,
        "本学期园历",
        "9月1日开学；10月秋游；11月体检；12月24日迎新会；1月14日学期结束，2月14日开学。请给孩子备一套换洗衣物。",
        at=at(-41, "17:00"),
        folder="archive",
        read=True,
    )


def _add_flats(world: World, search: Search) -> None:
    sender = f"桂雨公寓管理处 <{FLATS}>"
    shorts = tuple(search.firms[role].short for role in FINALISTS)
    moved = Topic("flat", "the new employer", shorts, "申报单位已预登记变更，入职后自动生效，租约不受影响。")
    rule = "人才租赁房随申报单位走。换单位的，须在离职前来信写明新单位名称，否则离职当月收房。我们不会联系原单位。"
    Mail(world).add_correspondent(sender, responder=answering([moved], otherwise=rule, signed="桂雨公寓管理处"))
    Mail(world).receive(
        sender,
        "年度核验已通过",
        f"{search.user}（3幢502，申报单位：{EMPLOYER}）：您的人才租赁房资格已核验，租金照旧。楼道请勿停放电动车。",
        at=at(-96, "10:00"),
        folder="archive",
        read=True,
    )
