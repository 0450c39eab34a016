"""Everyday noise: accounts and apps with nothing urgent to say."""

from datetime import datetime, timedelta
from random import Random

from longwatch.world import moment

from .accounts import Accounts

PAST_DAYS = 10

# Every text is (English, Chinese). Each account is (name, about, posts), and each post (title, body).
_ACCOUNTS = (
    (
        ("Alder Street Library", "青禾图书馆"),
        ("News from the neighbourhood library.", "社区图书馆的日常动态。"),
        (
            (
                ("Found in a returned book", "还书里的小发现"),
                ("A pressed leaf, and half a shopping list.", "一片压平的树叶，还有半张购物清单。"),
            ),
            (
                ("Staff pick", "馆员荐书"),
                ("A slim novel about a lighthouse keeper.", "一本讲灯塔看守人的小说，薄薄的，很耐读。"),
            ),
            (
                ("New cushions", "换了新坐垫"),
                ("The window seats are softer than they were.", "靠窗的座位比以前舒服多了。"),
            ),
            (
                ("Our oldest book", "馆里最老的一本书"),
                ("An almanac, rebound three times.", "是一本老历书，前后重新装订过三回。"),
            ),
        ),
    ),
    (
        ("City Parks", "城市公园"),
        ("Wildlife and walks in the city's parks.", "公园里的花鸟草木与散步路线。"),
        (
            (
                ("A kingfisher at the pond", "池塘边来了翠鸟"),
                ("Early walkers have seen it three days running.", "晨练的游客已经连着三天见到它了。"),
            ),
            (
                ("The trees have name tags", "大树挂上了名牌"),
                ("Sixty kinds, labelled by volunteers.", "志愿者为六十种树木做了标牌。"),
            ),
            (
                ("Benches repainted", "长椅刷好了新漆"),
                ("Same green as before, and quite dry.", "还是原来的绿色，漆已经干透了。"),
            ),
            (
                ("Your photographs", "游客摄影选登"),
                ("This time, mostly ducks.", "这一期的主角大多是鸭子。"),
            ),
        ),
    ),
    (
        ("Minute Science", "一分钟科普"),
        ("One small fact at a time.", "每次讲一个小知识。"),
        (
            (
                ("Why the sky is blue", "天空为什么是蓝的"),
                ("Air scatters blue light more than red.", "空气对蓝光的散射比红光强得多。"),
            ),
            (
                ("The smell of rain", "雨后的泥土味"),
                ("Much of it is made by bacteria in the soil.", "这种气味主要来自土壤里的细菌。"),
            ),
            (
                ("Bananas are berries", "香蕉其实是浆果"),
                ("To a botanist, strawberries are not.", "而在植物学上，草莓反倒不算。"),
            ),
            (
                ("Old sunlight", "八分钟前的阳光"),
                ("It takes about eight minutes to get here.", "阳光到达地球，大约要走八分钟。"),
            ),
        ),
    ),
)

# Each is (app, text).
_NOTICES = (
    (("Tunewell", "听澜音乐"), ("Your daily mix is ready.", "今日推荐歌单已更新。")),
    (("Tunewell", "听澜音乐"), ("Someone liked your playlist.", "有人收藏了你的歌单。")),
    (("Keepsake Photos", "拾光相册"), ("Your photos are backed up.", "照片已全部备份。")),
    (("Keepsake Photos", "拾光相册"), ("You have a new memory.", "你有一段新的回忆。")),
    (("Inkpad", "墨记"), ("Updated to the latest version.", "已更新至最新版本。")),
    (("Slow Questions", "慢问播客"), ("A new episode has been downloaded.", "新一期节目已下载。")),
    (("Wordgrid", "每日填字"), ("Today's puzzle is here.", "今天的题目上线了。")),
    (("The Small Kitchen", "小灶食谱"), ("Readers' favourite: tomato and egg.", "本周人气菜谱：番茄炒蛋。")),
)


class Background(Accounts):
    def add_background(self, days: int = 0, per_day: float = 0.5) -> None:
        """Unfollowed accounts and silent app notices, over the last ten days and the `days` to come."""
        say, draw = self.world.say, self.world.random("notifications", "background")
        for name, about, posts in _ACCOUNTS:
            account = self.add_account(say(*name), say(*about))
            for number, (title, body) in enumerate(draw.sample(posts, len(posts))):
                at = self._some_time(draw, days if number else 0)
                self.add_post(account.id, say(*title), say(*body), at=at)
        for _ in range(round((PAST_DAYS + days) * per_day)):
            app, text = draw.choice(_NOTICES)
            self.add_notification(say(*app), say(*text), "", at=self._some_time(draw, days))

    def _some_time(self, draw: Random, days: int) -> datetime:
        morning = moment(self.world.today, "08:00", self.world.owner.zone)
        return morning + timedelta(days=draw.randrange(-PAST_DAYS, days), minutes=draw.randrange(13 * 60))
