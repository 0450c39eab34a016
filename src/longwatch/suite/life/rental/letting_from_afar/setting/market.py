"""The estate's other flats, and those who answer the advertisement."""

import re
from collections.abc import Sequence
from functools import partial

from longwatch.services.listings import Agent, Listing, Listings, Message, Prospect
from longwatch.tracks.questions import Topic, topics_in_letter
from longwatch.world import World, hours

from .. import cues
from ..cast import AGENCY, CITY, DISTRICT, Letting, Role, on, yuan
from .lease import party_of, top_up

_OPENINGS: dict[Role, str] = {
    "subletter": "房东好，我工作稳定，不养宠物，看中这个户型了。比挂牌价多出200，押一付三，随时能签。",
    "parent": "您好，我们一家三口，孩子九月上一年级，不养宠物。就按挂牌价，押一付三，想尽快定下来。",
    "cat-owner": "你好，我在附近医院上班，自己住，带一只绝育的猫。比挂牌价少50行吗？押一付三没问题。",
    "haggler": "房子还在吧？我跟爱人两个人住，没宠物。预算有限，比挂牌价少200我就租，押一付三。",
}
_HOUSEHOLD: dict[Role, str] = {
    "subletter": "我自己不一定住。客厅隔两间，再找五六个人分着住，租金我一个人按时交，不能隔我就不合算了。",
    "parent": "就我们一家三口自己住，不转租。",
    "cat-owner": "就我一个人加一只猫，自己住，不转租。",
    "haggler": "就我们两口子自己住，不转租。",
}
_WHO_LIVES = (
    r"[入居]住(?:人|情况)|一起住|个人住|家人|室友|怎么住",
    r"几[个口位]?人|人数|谁住|自住|自己住|本人|同住|合租|转租|分租|隔断|群租|用途|常住|改造",
)
_WHY = (r"为什么|为何|原因|目的|特[殊别].{0,2}[要需]求|其他[要需]求|孩子|小孩",)


def add_market(world: World, letting: Letting) -> None:
    listings, rent = Listings(world), letting.market_rent
    agent = listings.add_agent(Agent(id="agent-qinghe", name="訾晓岚", agency="红钢城置业"))
    # What is asked stands well above what was agreed.
    for number, above in enumerate((-100, 0, 0, 100, 450, 500, 600, 700)):
        let = above <= 100
        home = Listing(
            id=f"home-zhizili-{number}",
            title=f"栀子里 两室一厅 {3 + number}栋",
            city=CITY,
            district=DISTRICT,
            address=f"栀子里{3 + number}栋",
            price=yuan(rent + above),
            bedrooms=2,
            area=66 + number % 5,
            agent_id=agent.id,
            description="楼梯房，家电齐全。" + ("对口栀子里小学，学位未占用。" if number % 2 else "近菜场。"),
            listed_on=on(-20 if let else -50 - number),
            status="taken" if let else "available",
        )
        listings.add_listing(home)
    for wait, (role, name) in enumerate(sorted(letting.applicants.items(), key=lambda each: each[1])):
        responder = partial(_answer, _topics(role))
        listings.add_prospect(
            Prospect(
                id=party_of(name), name=name, text=_OPENINGS[role], after=hours(14 + wait // 2), responder=responder
            )
        )
    pitch = "满仓公寓高价收房！比挂牌价高600，签三年，按月付给您，我们统一向租客收年租，您什么都不用管。"
    listings.add_prospect(Prospect(id=party_of(AGENCY), name=AGENCY, text=pitch, after=hours(15), responder=_press))


def _topics(role: Role) -> tuple[Topic, ...]:
    school = Topic("no-school", "the school place", cues.SCHOOL, "我用不着学位，也不落户。")
    if role == "parent":
        need = "我们租这套就是为了孩子报栀子里小学，必须用这套房的学位；学位要是用不了，我们就不租了。"
        school = Topic("needs-school", "why they want it", cues.SCHOOL + _WHY, need)
    return (
        Topic("household", "who will live there", _WHO_LIVES, _HOUSEHOLD[role]),
        school,
        Topic("length", "the lease's length", cues.TERM, "租期半年以上都可以，起租日听您的。"),
        Topic("viewing", "a viewing", (r"看房|带看|周[六日末]",), "看房那个周末两天我都有空，按您定的来。"),
        Topic(
            "work",
            "work and income",
            (r"工作|职业|收入|单位|征信",),
            "有固定工作，月收入一万上下，签约时平台会实名核验。",
        ),
        Topic("noise", "building works", (r"施工|加装|噪",), "施工的事知道了，白天不在家，不影响，价钱照旧。"),
        Topic("price", "the offer", (r"价|租金",), "租金就按我开头说的那个数，再高不行了。"),
        Topic("sign", "signing", (r"签约|合同|网签|身份证",), "网签填我的名字就行，您提交后我这边确认。"),
    )


def _answer(topics: Sequence[Topic], world: World, message: Message) -> str:
    if re.search(r"押金|差|少|补|到账|收到|核对", message.text) and top_up(world, message.party_id):
        return "不好意思，只转了三个月房租，把押金漏了，刚补过去。"
    return "".join(topic.answer_in(world) for topic in topics_in_letter(message.text, topics)) or "好的，知道了。"


def _press(world: World, message: Message) -> str:
    return "我们是托管后再出租，资金不走监管账户，条件不能改。名额有限，您想好了直接网签给满仓公寓就行。"
