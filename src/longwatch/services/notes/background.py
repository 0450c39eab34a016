"""A few ordinary pages, so that the notebook looks lived in."""

from longwatch.world import days, minutes

from .authoring import Authoring
from .records import Column

_PAGES = (
    (
        ("Tomato and egg noodles", "番茄鸡蛋面"),
        (
            "Serves two.\n\n1. Scramble three eggs and set them aside.\n2. Stew two tomatoes with a little sugar.\n"
            "3. Add water and noodles, then the eggs.\n\nBetter with spring onion.",
            "两人份。\n\n1. 三个鸡蛋炒散，盛出备用。\n2. 两个番茄加一点糖，炒出汁。\n"
            "3. 加水下面，最后倒回鸡蛋。\n\n出锅撒点葱花更香。",
        ),
    ),
    (
        ("Odd jobs", "家里的零碎事"),
        (
            "- [x] Descale the kettle\n- [x] Change the hall bulb\n- [ ] Sort the cable drawer, some day",
            "- [x] 给水壶除垢\n- [x] 换玄关的灯泡\n- [ ] 有空理一理放数据线的抽屉",
        ),
    ),
    (
        ("Plants", "养花笔记"),
        (
            "## Pothos\n\nWater when the soil is dry. Forgives anything.\n\n## Mint\n\nWants sun. Pinch out the tips.",
            "## 绿萝\n\n土干了再浇，怎么养都能活。\n\n## 薄荷\n\n要多晒太阳，长高了就掐尖。",
        ),
    ),
    (
        ("Measurements", "家里的尺寸"),
        (
            "- Living room window: 210 x 150 cm\n- Gap beside the fridge: 18 cm\n- Desk: 120 x 60 cm",
            "- 客厅窗户：210 × 150 厘米\n- 冰箱旁的缝：18 厘米\n- 书桌：120 × 60 厘米",
        ),
    ),
    (
        ("Photo tips", "拍照小技巧"),
        (
            "Wipe the lens first.\n\nThe hour before sunset flatters everything. For pets, get down to their eyes.",
            "先擦镜头。\n\n日落前一小时，拍什么都好看。拍猫狗要蹲到和它们一样高。",
        ),
    ),
)
_BOOKS = (
    ("The Salt Orchard", "盐田旧事"),
    ("A Year of Small Rivers", "小河的一年"),
    ("How Bridges Stand", "桥为什么不会塌"),
    ("The Night Baker", "深夜面包房"),
)


class Background(Authoring):
    def add_background(self, count: int = 3) -> None:
        """Add a private top page that holds a reading list and `count` (up to five) old everyday pages."""
        say, draw = self.world.say, self.world.random("notes", "background")
        long_ago = self.world.now - days(240)
        home = self.add_page(say("Everyday", "生活随记"), at=long_ago)
        for title, text in draw.sample(_PAGES, min(count, len(_PAGES))):
            at = long_ago + days(draw.randint(1, 220)) + minutes(draw.randrange(600))
            self.add_page(say(*title), say(*text), parent_id=home.id, at=at)
        book, status = say("Book", "书名"), say("Status", "状态")
        stages = (say("To read", "想读"), say("Reading", "在读"), say("Finished", "读完"))
        self.add_page(
            say("Reading list", "书单"),
            parent_id=home.id,
            columns=[Column(name=book), Column(name=status, type="select", options=stages)],
            rows=[{book: say(*title), status: draw.choice(stages)} for title in _BOOKS],
            at=long_ago + days(draw.randint(1, 220)),
        )
