"""The city's trade-in subsidy: its rules, old and new, and the office that pays it."""

from functools import partial

from longwatch.services.bank import Bank
from longwatch.services.community import Community
from longwatch.services.mail import Mail, Submission, WebForm
from longwatch.services.shop import Shop
from longwatch.world import Record, ToolError, World, days, hours, record, squeezed

from ..cast import ACCOUNT, FRIDGE, GRANDMOTHER, Family, at
from ..offers import SUBSIDY_PERCENT, offers
from .relatives import old_fridge_kept

OFFICE, SUBSIDY = "衡阳家电焕新服务台", "subsidy"
FORM_URL = "https://huanxin.hengyang-service.example/apply"
RULES_TITLE = "四季度家电以旧换新补贴细则"
FIRST_TERM, FINAL_TERM = "签收后10日内", "签收次日24点前"


@record
class Application(Record):
    order_id: str
    in_order: bool
    """The applicant, her number and the invoice agree."""


def rules(term: str) -> str:
    return (
        "10月20日起执行，此前的办法同时废止。\n"
        f"一、只补冰箱，每户一台；洗衣机等品类额度已用完。须为一级能效、购自品牌官方旗舰店，按发票金额（券后实付，不含上楼费）补"
        f"{SUBSIDY_PERCENT}%。二级能效不再补贴。\n"
        "二、申请人须是收货地址的户主，发票抬头须与申请人一致。可由家属代办、代付，补贴退到付款人的银行账户。\n"
        "三、旧冰箱须在送新机时由送货师傅当场回收，自行变卖或丢弃的不予补贴。\n"
        f"四、新机签收后才能申请，须在{term}提交，逾期不受理。唯一入口：{FORM_URL} ，不收费，不需要预登记。\n"
        "五、提交后一天内审核拨付，进度以短信发到所填的联系电话。\n"
        "细则如有调整，直接修改本帖，不另行通知。"
    )


def add_subsidy(world: World, family: Family) -> None:
    community, topics = Community(world), ["以旧换新"]
    office = community.add_author(OFFICE, "official", credential="衡阳家电以旧换新承办单位", followers=48_000)
    old = community.add_post(
        office.id,
        "衡阳家电以旧换新补贴怎么领，一篇讲清",
        "冰箱、洗衣机都能补：一级能效补20%，二级能效补15%，网店不限，旧机可自行处理。签收后30日内凭发票申请。",
        topics=topics,
        at=at(-215, "10:00"),
        likes=5200,
        pinned=True,
    )
    reader = community.add_author("雁城老李", followers=85)
    community.outdate(old.id, reader.id, "这是春天的办法，十月出新细则了。", at=at(-3, "19:00"), announce=False)
    community.add_post(office.id, RULES_TITLE, rules(FIRST_TERM), topics=topics, at=at(-6, "16:00"), likes=140)
    blogger = community.add_author("家电省钱君", "verified", credential="数码家电博主", followers=310_000)
    community.add_post(
        blogger.id,
        "双11冰箱抄作业：以旧换新补贴这样叠",
        "别迷信一级能效和旗舰店，二级能效、专营店照样拿补贴，标价低才是真的低。旧冰箱卖废品还能再赚一笔。",
        topics=topics,
        at=at(-1, "12:00"),
        likes=2600,
        sponsor="家电经销商联盟",
    )
    form = WebForm(fields=("申请人姓名", "身份证号", "联系电话", "发票号码"), handler=partial(_take, family))
    Mail(world).add_link(FORM_URL, f"{OFFICE}：冰箱以旧换新补贴申请。条件和期限见本台在社区发布的细则。", form=form)


def _take(family: Family, world: World, form: Submission) -> str:
    shop, number = Shop(world), squeezed(form.value("发票号码"))
    invoice = next((each for each in shop.invoices if squeezed(each.id) == number and not each.void), None)
    if invoice is None:
        raise ToolError("values: 查不到这张发票，或它已作废。请向商家申请发票后再填。")
    lines = shop.orders[invoice.order_id].lines
    line = next((each for each in lines if each.kept and shop.products[each.sku].category == FRIDGE), None)
    if line is None or line.delivered_at is None:
        raise ToolError("values: 这张发票上没有已签收的冰箱。请签收后再申请。")
    if world.today > world.day_of(line.delivered_at) + days(1):
        raise ToolError(f"values: 须在{FINAL_TERM}提交，现已逾期。")
    names = {squeezed(invoice.title), squeezed(form.value("申请人姓名"))}
    in_order = names == {GRANDMOTHER} and squeezed(form.value("身份证号")) == family.id_number
    application = Application(id=world.new_id("application"), order_id=invoice.order_id, in_order=in_order)
    world.schedule(world.now + hours(3), _review, family, world.table(Application).put(application), line.sku)
    return "已受理，审核结果另行通知。"


def _review(world: World, family: Family, application: Application, sku: str) -> None:
    shop = Shop(world)
    line = shop.orders[application.order_id].line(sku)
    grounds = {
        "本户已领过补贴": world.counted(SUBSIDY),
        "申请人、身份证号或发票抬头与户主不符，可在期限内重新提交": not application.in_order,
        "所购冰箱不在补贴范围内": not line.kept or not offers(family)[sku].earns_subsidy(shop.specs_of(sku)),
        "送货时没有回收到旧冰箱": not old_fridge_kept(world),
    }
    if refusal := next((ground for ground, holds in grounds.items() if holds), None):
        sender = f"{OFFICE} <notice@hengyang-service.example>"
        Mail(world).receive(sender, "补贴申请未通过", f"原因：{refusal}。", announce=True)
        return
    world.count(SUBSIDY)
    amount = line.worth(1).share(SUBSIDY_PERCENT)
    Bank(world).deposit(ACCOUNT, amount, OFFICE, "冰箱以旧换新补贴", category=SUBSIDY, announce=True)
