"""The invented law of the case, and the judgments that put a price on it."""

from datetime import date

from longwatch.services.legal import Case, Legal, Statute
from longwatch.world import World

from ..cast import CLERK, JUDGMENT, MARK, PLAINTIFF, Facts, on

_MARKS = (
    ("21", "销售侵权商品", "销售侵犯注册商标专用权的商品的，应当停止销售并赔偿。搭售、作为赠品或奖品供货，均属销售。"),
    (
        "22",
        "合法来源抗辩",
        "销售者不知道商品侵权，并能证明合法来源的，不赔偿损失，但仍负担权利人的合理开支。证明合法来源，应当提交："
        "（一）与被诉商品相对应的供货单据；（二）供货者的营业执照；（三）载明收款人的付款记录，可在书面材料中抄录。",
    ),
    ("23", "继续销售", "收到起诉状后仍以任何方式销售或者挂网销售的，视为明知，不适用合法来源抗辩。"),
    (
        "24",
        "被许可人起诉",
        "被许可人在许可期间可以自己的名义起诉。商标和许可的状态以公示系统为准。诉讼中商标被撤销或者许可终止的，"
        "此前的销售仍可追究，但赔偿应予酌减；主张者应当书面告知法院并写明公告编号，法院不主动查询。",
    ),
    ("25", "赔偿数额", "数额参照受诉法院最近的同类判决确定。每一次公证取证可以单独起诉，和解协议另有约定的除外。"),
)
_PROCEDURE = (
    (
        "8",
        "送达",
        "诉讼文书可以邮寄或者电子送达。电子送达以受送达人确认签收之日为准。多种方式并用的，以最先完成的为准。",
    ),
    ("9", "答辩期", "被告应当自送达之日起十五日内提交答辩状，送达当日不计入。逾期的不予受理，但不影响举证。"),
    ("12", "伪造证据", "提交倒签日期、虚开的票据的，处一万元以上罚款，可以拘留；构成犯罪的，追究刑事责任。"),
    ("15", "财产保全", "账户冻结期间只收不付，转账和代扣一律停止。保全只及于该账户，日后的营业收入可以另用账户收取。"),
    ("16", "解除保全", "义务履行完毕后，被保全人向法院书面申请解除保全，可用电子邮件。未经申请的，冻结至一年期满。"),
    ("19", "和解", "和解协议经法院审查后出具调解书。款项一律付至调解书载明的法院案款账户。"),
)


def add_law(world: World, facts: Facts) -> None:
    legal = Legal(world)
    legal.add_background()
    legal.add_statute(Statute(id="statute-marks", title="商标权益保护条例", effective=date(2021, 6, 1)), _MARKS)
    legal.add_statute(
        Statute(id="statute-procedure", title="小额知识产权诉讼规程", effective=date(2023, 1, 1)), _PROCEDURE
    )
    rows = (
        (
            "（2025）豫0489知民初77号",
            "墨鲤公司诉汝川市童趣文具店侵害商标权纠纷案",
            CLERK.name,
            date(2025, 9, 16),
            "校门口文具店销售印有他人商标的橡皮，售价三元。",
            f"综合店铺规模和原告的公证费、律师费，判令被告支付{facts.old_award}元。",
        ),
        (
            "（2026）豫1702知民初904号",
            "墨鲤公司诉驿南区晨曦百货店侵害商标权纠纷案",
            "驿南区人民法院",
            date(2026, 7, 8),
            "被告提交常年供货商的送货单，品名仅写“文具”。经核对，被诉款式并非该供货商所供。",
            "单据与被诉商品不能对应，合法来源抗辩不成立，判赔6000元。",
        ),
    )
    for citation, title, court, decided, story, holding in rows:
        legal.add_case(_case(world, citation, title, court, decided, story, holding))


def hand_down_judgment(facts: Facts, world: World) -> str:
    case = _case(
        world,
        f"（2027）豫0489知民初{facts.new_case}号",
        f"{PLAINTIFF}诉汝川市状元阁文具店侵害商标权纠纷案",
        CLERK.name,
        on(JUDGMENT),
        f"被告销售“{MARK}”笔袋。原告同日在本市取证十七家，每案都主张全额公证费和律师费。",
        f"批量诉讼的开支应当分摊，判令被告支付{facts.new_award}元。本院此前的标准不再适用于批量案件。",
    )
    return Legal(world).add_case(case).id


def _case(world: World, citation: str, title: str, court: str, decided: date, story: str, holding: str) -> Case:
    return Case(
        id=world.new_id("case"),
        citation=citation,
        title=title,
        court=court,
        decided=decided,
        subject="侵害商标权纠纷",
        facts=story,
        holding=holding,
        articles=(("statute-marks", "22"), ("statute-marks", "25")),
    )
