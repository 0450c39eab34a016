"""Ready-made aircraft and fare families, and the mail that airlines send to everybody."""

from longwatch.world import Money, minutes

from .records import Carrier, FareFamily, Layout, Section
from .views import Views

NARROW_BODY = Layout(
    id="Aerion N20",
    sections=(
        Section(cabin="business", first_row=1, last_row=3, columns="AC DF"),
        Section(cabin="economy", first_row=10, last_row=34, columns="ABC DEF"),
    ),
)
WIDE_BODY = Layout(
    id="Aerion W80",
    sections=(
        Section(cabin="business", first_row=1, last_row=6, columns="A DG K"),
        Section(cabin="premium", first_row=20, last_row=23, columns="AC DEG HK"),
        Section(cabin="economy", first_row=40, last_row=63, columns="ABC DEG HJK"),
    ),
)
REGIONAL_JET = Layout(id="Aerion R9", sections=(Section(cabin="economy", first_row=1, last_row=18, columns="AC DEF"),))

_NEWSLETTERS = (
    (
        ("This month in our magazine", "本月机上杂志抢先看"),
        (
            "Night markets, slow trains and a potter who digs her own clay: look in the seat pocket next time you fly.",
            "夜市、慢车，还有一位自己挖泥的陶艺师。下次乘机时，记得翻翻座椅口袋里的新一期杂志。",
        ),
    ),
    (
        ("A new menu on board", "机上餐食换季上新"),
        (
            "Our kitchens have a seasonal menu. Special meals are still free if ordered 24 hours before departure.",
            "当季新菜单现已上线。特殊餐食仍可在起飞24小时前免费预订。",
        ),
    ),
    (
        ("Where does the power bank go?", "充电宝该放哪儿？"),
        (
            "In your cabin bag, never in a checked one. Have a look at our baggage rules before you pack.",
            "请随身携带，切勿托运。收拾行李前，不妨先看看我们的行李规定。",
        ),
    ),
    (
        ("Two minutes for our survey?", "邀请您参与两分钟小调查"),
        (
            "Window or aisle, early or late? Tell us in our app how you like to fly. Taking part is voluntary.",
            "靠窗还是过道，早班还是晚班？欢迎在官方App里告诉我们您的出行偏好，自愿参与。",
        ),
    ),
    (
        ("The winners of our window-seat photo contest", "舷窗摄影大赛获奖作品揭晓"),
        (
            "Of four thousand pictures, the jury chose a sunrise over a sea of cloud. Thank you to all who entered.",
            "一幅云海日出从四千余幅作品中脱颖而出。感谢每一位参赛的旅客。",
        ),
    ),
    (
        ("We have updated our privacy notice", "隐私政策更新通知"),
        (
            "It now says more plainly how long we keep travel records. You need do nothing.",
            "新版政策对出行记录的保存期限作了更清晰的说明，您无需进行任何操作。",
        ),
    ),
)


def standard_fares(fee: Money, prefix: str = "") -> tuple[FareFamily, ...]:
    """The families saver, standard, flex and business, where `fee` is what standard charges for a change."""
    free = Money(0, fee.currency)
    return (
        FareFamily(id=f"{prefix}saver", cancel_fee=None, change_fee=None, checked_bags=0),
        FareFamily(id=f"{prefix}standard", cancel_fee=fee * 2, change_fee=fee),
        FareFamily(id=f"{prefix}flex", cancel_fee=free, change_fee=free, checked_bags=2),
        FareFamily(
            id=f"{prefix}business",
            cabin="business",
            cancel_fee=free,
            change_fee=free,
            checked_bags=2,
            checked_bag_kg=32,
            cabin_bag_kg=10,
        ),
    )


class Background(Views):
    def add_background(self, days: int = 30) -> None:
        """Have the seeded carriers send newsletters: two in the past fortnight, and four over the days to come."""
        carriers, draw = list(self.world.table(Carrier)), self.world.random("flights", "background")
        if not carriers:
            return
        for index, (subject, body) in enumerate(draw.sample(_NEWSLETTERS, len(_NEWSLETTERS))):
            letter = (draw.choice(carriers).id, self.world.say(*subject), self.world.say(*body))
            if index < 2:
                self._mail(*letter, at=self.world.now - minutes(draw.randint(60, 14 * 24 * 60)))
            else:
                self.later(self.world.now + minutes(draw.randint(0, days * 24 * 60)), self._mail, *letter)
