"""Everyday posts and remarks that call for nothing. Each text is (English, Chinese)."""

from typing import NamedTuple


class Chatter(NamedTuple):
    author: tuple[str, str]
    topic: tuple[str, str]
    title: tuple[str, str]
    body: tuple[str, str]


_COOKING = ("Home cooking", "家常菜")
_PETS = ("Pets", "萌宠日常")
_HOBBIES = ("Hobbies", "兴趣爱好")

CHATTER = (
    Chatter(
        ("Pip in the Kitchen", "阿栗的小厨房"),
        _COOKING,
        ("Tomatoes and eggs in ten minutes", "十分钟搞定番茄炒蛋"),
        (
            "Cook the eggs first and set them aside. Let the tomatoes collapse before the eggs go back in.",
            "鸡蛋先炒到七分熟盛出来，番茄炒出汁再倒回去，最后撒把葱花，拌饭一绝。",
        ),
    ),
    Chatter(
        ("Crumb Diary", "面团观察员"),
        _COOKING,
        ("My fourth loaf finally rose", "第四次烤吐司终于成功了"),
        (
            "Three bricks later, it turns out that my yeast was simply dead. The neighbours got half.",
            "前三次都烤成了砖头，才发现是酵母失效了。这回满屋飘香，分了一半给邻居。",
        ),
    ),
    Chatter(
        ("Soup Season", "一碗热汤"),
        _COOKING,
        ("What I do with leftover rice", "剩米饭的三种吃法"),
        (
            "Fried with an egg, simmered into porridge, or pressed into little cakes. The cakes go first.",
            "蛋炒饭、菜泡饭、煎米饼。家里人最爱煎米饼，一出锅就抢光了。",
        ),
    ),
    Chatter(
        ("Marmalade's Human", "橘子的铲屎官"),
        _PETS,
        ("New cat bed ignored; box preferred", "新买的猫窝不睡，偏睡纸箱"),
        (
            "She sniffed it once and climbed into the box it came in. The bed now holds my socks.",
            "闻了一下就钻进了快递箱，怎么叫都不出来。猫窝现在归我放袜子了。",
        ),
    ),
    Chatter(
        ("Walks with Biscuit", "豆包遛我"),
        _PETS,
        ("He has learnt to bring his own lead", "我家狗学会自己叼牵引绳了"),
        (
            "Every morning at six he drops it on my pillow. I regret teaching him this.",
            "每天早上六点准时把绳子放到我枕头边，有点后悔教会它了。",
        ),
    ),
    Chatter(
        ("Windowsill Garden", "窗台种菜记"),
        _HOBBIES,
        ("The mint has taken over", "薄荷把整个窗台占领了"),
        (
            "One cutting has become five pots. Give it a pot of its own, and pinch out the tips.",
            "一根枝条扦插出了五盆。记得单独种，勤掐尖，越掐长得越旺。",
        ),
    ),
    Chatter(
        ("One More Chapter", "睡前再读一章"),
        _HOBBIES,
        ("Twenty pages a night", "每晚读二十页，坚持了一百天"),
        (
            "I left my phone in the hall and finished seven novels. Mysteries work best.",
            "把手机放在客厅，不知不觉读完了七本小说。推理小说最容易读进去。",
        ),
    ),
    Chatter(
        ("Wet Paint Wren", "小满学画画"),
        _HOBBIES,
        ("A month of sketching mugs", "画了一个月的杯子"),
        (
            "The same mug every day. The handle is still wrong, but the shadow is getting there.",
            "每天画同一只杯子，把手还是画不准，不过影子总算有点样子了。",
        ),
    ),
    Chatter(
        ("Corner Pieces First", "拼图慢慢来"),
        _HOBBIES,
        ("999 pieces out of 1,000", "一千片的拼图，就差一片"),
        (
            "After a week of searching, the last piece turned up in my dressing gown.",
            "翻箱倒柜找了一个星期，最后在睡衣口袋里找到了。",
        ),
    ),
)

REMARKS = (
    ("This made my day.", "看完心情都变好了。"),
    ("Same here!", "我也是，太真实了！"),
    ("Thanks for sharing.", "谢谢分享。"),
    ("Do keep us posted.", "蹲一个后续。"),
)
