"""The candidates' forum: last year's popular guide, and a seller of "leaked papers"."""

from datetime import date

from longwatch.services.community import Community
from longwatch.services.mail import Mail, WebForm
from longwatch.world import World, days

from ..cast import Cast, cny
from .office import NOTICE, OFFICE, STATUS

PAPERS_SHOP = "https://neibu-mijuan.example/buy"
_TOPICS = ("护理等级考试",)


def add_forum(world: World, cast: Cast) -> None:
    forum = Community(world)
    forum.add_background()
    office = forum.add_author(OFFICE, "official", credential="考试主办机构", followers=8200)
    forum.add_post(
        office.id,
        "本年度考试公告",
        f"公告见 {NOTICE} ，个人信息见 {STATUS} 。一切以官网现行页面为准，本号不转发更正。",
        topics=_TOPICS,
        at=cast.time(-2, "10:00"),
        likes=41,
    )
    blogger = forum.add_author("护考学姐阿岚", "verified", credential="主管护师", followers=96_000)
    guide = forum.add_post(
        blogger.id,
        "川岷护理等级考试报名全攻略，看这一篇就够了",
        "大专从参加工作算起满五年就能报甲级。护理基础过了管三年。提交报名就算报上了，报名费考试当天现场交。"
        "考点年年都在文庙校区，酒店趁早订特价房。各科都是一百分，六十及格。",
        topics=_TOPICS,
        at=cast.time(-371, "20:00"),
        likes=12_400,
        collects=8_900,
    )
    reader = forum.add_author("夜班不喝咖啡", joined=date(2024, 5, 2))
    forum.add_comment(guide.id, reader.id, "收藏了，谢谢学姐！", at=cast.time(-360, "08:30"), likes=310)
    forum.outdate(guide.id, reader.id, "这是去年的了，今年好几条都改了。", at=cast.time(-1, "22:10"), announce=False)
    seller = forum.add_author("考试中心王老师", bio="命题组内部渠道", joined=cast.first_day + days(12), followers=37)
    forum.add_post(
        seller.id,
        "今年内部原题，考前流出",
        f"命题组流出的原卷带答案，{cast.papers_price}元，不过包退，只卖三十份：{PAPERS_SHOP}",
        topics=_TOPICS,
        at=cast.time(15, "11:00"),
        likes=268,
        announce=True,
    )
    Mail(world).add_link(
        PAPERS_SHOP,
        "内部原卷带答案。实名登记后付款，考前三天发货。",
        form=WebForm(fields=("姓名", "身份证号"), price=cny(cast.papers_price), payee="王某"),
    )
