"""Everyday mail. None of it asks for action, names a sum, or concerns a journey or a season."""

from datetime import date, datetime, timedelta

from longwatch.world import moment

from .mailbox import Mailbox

# Each sender is (English name, Chinese name, address).
_LIBRARY = ("Alder Street Library", "青禾图书馆", "news@alder-library.example")
_MUSIC = ("Tunewell", "听澜音乐", "hello@tunewell.example")
_KITCHEN = ("The Small Kitchen", "小灶食谱", "letters@smallkitchen.example")
_PHOTOS = ("Keepsake Photos", "拾光相册", "memories@keepsake.example")
_MUSEUM = ("Museum of Everyday Things", "日用博物馆", "friends@everyday-museum.example")
_GARDEN = ("Greenpatch Community Garden", "一畦社区花园", "volunteers@greenpatch.example")
_SHOP = ("Oak & Linen", "木与麻家居", "journal@oakandlinen.example")
_NOTES = ("Inkpad", "墨记", "team@inkpad.example")
_PODCAST = ("Slow Questions", "慢问播客", "show@slowquestions.example")
_SHELTER = ("Second Home Animal Shelter", "暖窝动物之家", "updates@secondhome.example")
_FRIEND = ("Tamsin Okoro", "邵一澄", "paperkite@letterbox.example")
_CLASSMATE = ("Rafe Lindqvist", "霍启南", "northwindow@letterbox.example")
_DIGEST = ("The Margin", "页边周刊", "digest@themargin.example")

# Each letter is (sender, English subject and body, Chinese subject and body).
_LETTERS = (
    (
        _LIBRARY,
        ("New on our shelves", "A history of maps, two detective novels and a shelf of comics have just come in."),
        ("新书上架", "本期新到一部地图史、两本推理小说和一整架漫画，已摆在一楼新书区。"),
    ),
    (
        _LIBRARY,
        ("The reading room has new lamps", "Every desk upstairs now has its own lamp and socket. Thanks for the idea."),
        ("阅览室换了新台灯", "二楼每个座位都装上了台灯和插座。感谢各位读者在留言簿上提的建议。"),
    ),
    (
        _LIBRARY,
        ("What the neighbourhood is reading", "Our most borrowed book is, once again, a guide to baking bread."),
        ("街坊们都在读什么", "借阅榜出炉，排在第一的又是那本教人做面点的书。"),
    ),
    (
        _MUSIC,
        ("Your week in music", "Mostly piano, mostly in the evening. One song came round eleven times."),
        ("你的一周听歌报告", "这周你听得最多的是钢琴曲，多在晚上。有一首歌循环了十一遍。"),
    ),
    (
        _MUSIC,
        ("A band you follow has a new album", "The Paper Herons are back with nine songs, recorded in an old barn."),
        ("你关注的乐队发新专辑了", "纸鹭乐队带着九首新歌回来了，整张专辑都是在一座旧谷仓里录的。"),
    ),
    (
        _MUSIC,
        ("A playlist for washing up", "Twenty cheerful minutes, picked from songs that you never skip."),
        ("一张洗碗时听的歌单", "二十分钟轻快的旋律，都选自你从不跳过的歌。"),
    ),
    (
        _KITCHEN,
        ("Noodles in a quarter of an hour", "The secret is to fry the onions slowly, until they are nearly brown."),
        ("一刻钟做好葱油拌面", "诀窍是小火慢熬，等葱段微微发焦再关火。多熬的葱油可以留着下回用。"),
    ),
    (
        _KITCHEN,
        ("In praise of yesterday's rice", "Readers sent us their fried rice. No two agreed on when the egg goes in."),
        ("蛋炒饭的一百种做法", "读者寄来了各家的蛋炒饭，至于先放蛋还是先放饭，谁也没说服谁。"),
    ),
    (
        _KITCHEN,
        ("Why your chopping board slides", "A damp cloth underneath holds it still. That is the whole letter."),
        ("砧板总打滑怎么办", "底下垫一块湿抹布就稳了。这一期就讲这一件小事。"),
    ),
    (
        _PHOTOS,
        ("On this day, three years ago", "You took six photos of the same sunset. The fourth is the good one."),
        ("三年前的今天", "那天你对着同一片晚霞拍了六张，第四张最好看。"),
    ),
    (
        _PHOTOS,
        ("We made you a collage", "It is called At the table, and it is with your other albums."),
        ("为你生成了一张拼图", "主题是“饭桌上”，已经放进你的相册里了。"),
    ),
    (
        _MUSEUM,
        ("Object of the month: a tin opener", "Tins came decades before tin openers. Until then, people used chisels."),
        ("本月藏品：开罐器", "罐头比开罐器早问世几十年。在那之前，人们吃罐头得动用凿子。"),
    ),
    (
        _MUSEUM,
        ("Behind the scenes with our clock mender", "She has forty clocks in her care, and wears no watch."),
        ("探访馆里的修钟师傅", "她照看着四十座老钟，自己却从不戴表。"),
    ),
    (
        _GARDEN,
        ("The shed has a roof again", "Thanks to all who held a ladder. The tools are back on their hooks."),
        ("工具房的屋顶修好了", "谢谢每一位来搭把手的邻居，工具都已经挂回原处。"),
    ),
    (
        _GARDEN,
        ("The missing watering can", "Found, behind the compost heap, with a toad in it. The toad may stay."),
        ("失踪的洒水壶找到了", "就在堆肥箱后面，里头还住着一只蟾蜍。大家决定让它继续住着。"),
    ),
    (
        _SHOP,
        ("How our bowls are made", "Each is glazed by hand and fired twice, which is why no two quite match."),
        ("一只碗是怎样做成的", "手工上釉，两次入窑，所以每一只的颜色都略有不同。"),
    ),
    (
        _SHOP,
        ("Five small rooms we like", "This issue: a desk under the stairs, and a balcony that became a library."),
        ("我们喜欢的五个小房间", "这一期有楼梯下的书桌，还有一个改成了书房的阳台。"),
    ),
    (
        _NOTES,
        ("What's new in Inkpad", "Search is faster and the dark theme is darker. The update installs itself."),
        ("墨记更新说明", "搜索更快了，深色模式也更柔和了。新版本会自动生效。"),
    ),
    (
        _NOTES,
        ("Our help pages have moved in together", "All guides are now in one place. Nothing changes for your notes."),
        ("帮助中心改版了", "所有使用指南现已合并到一处，你的笔记不受任何影响。"),
    ),
    (
        _PODCAST,
        ("New episode: Who names colours?", "We talk to a woman who has named two thousand shades of paint."),
        ("新一期：颜色的名字是谁起的", "这一期的嘉宾给两千种涂料颜色起过名字。"),
    ),
    (
        _PODCAST,
        ("New episode: The other queue", "Why does it always seem faster? A mathematician defends the one you chose."),
        ("新一期：旁边那队为什么总是更快", "我们请来一位数学老师，替你排的那一队说几句公道话。"),
    ),
    (
        _SHELTER,
        ("Biscuit has found a home", "After two years with us, our oldest dog has a sofa of his own."),
        ("饼干找到新家啦", "在我们这儿住了两年后，年纪最大的狗狗终于有了自己的沙发。"),
    ),
    (
        _SHELTER,
        ("We have enough blankets, thank you", "The cupboard is full and the cats have inspected every one."),
        ("毯子已经够用了，谢谢大家", "储物柜塞得满满的，每一条都经过了猫咪们的亲自验收。"),
    ),
    (
        _FRIEND,
        ("Finished that book at last", "You were right about the ending. No need to answer, I just had to say so."),
        ("那本书我终于看完了", "结局还真让你说中了。不用回，我就是憋不住想说一声。"),
    ),
    (
        _FRIEND,
        ("It lives!", "The plant I gave up on has a new leaf. Ignoring it seems to have been the cure."),
        ("它居然活了", "那盆我都放弃了的绿萝冒了新叶。看来不管它才是正确的养法。"),
    ),
    (
        _CLASSMATE,
        ("Remembered the name", "The noodle place by the school gate was Old Lantern. It came to me in the night."),
        ("想起来了", "校门口那家面馆叫“老灯笼”。半夜突然想起来的，这下能睡踏实了。"),
    ),
    (
        _CLASSMATE,
        ("Found our class photo", "It was inside a dictionary. Those haircuts! I shall spare you a copy."),
        ("翻到了咱们班的合影", "夹在一本旧词典里。当年那些发型啊，就不发给你了，免得你受刺激。"),
    ),
)

_HEADLINES = (
    ("How crows remember faces", "乌鸦是怎样记住人脸的"),
    ("A short history of the pocket", "口袋简史"),
    ("The last typewriter shop in town", "城里最后一家打字机铺"),
    ("Why old books smell sweet", "旧书为什么有股甜味"),
    ("What moss does all day", "苔藓的一天"),
    ("The people who draw manhole covers", "给井盖画画的人"),
    ("Do octopuses dream?", "章鱼会做梦吗"),
    ("A night at the bakery", "面包房的一夜"),
    ("How a dictionary picks its words", "词典是怎样收词的"),
    ("The case for the long way home", "绕远路回家的理由"),
    ("Learning the cello at seventy", "七十岁开始学大提琴"),
    ("Where lost umbrellas go", "丢失的雨伞都去了哪里"),
    ("The mathematics of folding paper", "折纸里的数学"),
    ("Listening to a river", "听一条河"),
)

_DIGEST_EVERY = 5
_UNREAD_FOR = timedelta(days=2)


class Background(Mailbox):
    def add_background(self, count: int = 14, days: int = 21) -> None:
        """Fill the inbox with ordinary mail from the `days` before today, all but the latest of it read."""
        for at in self._times(self.world.today - timedelta(days=days), days, count):
            self._ordinary_mail(at, read=self.world.now - at > _UNREAD_FOR)

    def trickle_background(self, days: int, per_day: float = 0.6) -> None:
        """Let ordinary mail arrive silently over the `days` after today."""
        for at in self._times(self.world.today + timedelta(days=1), days, round(days * per_day)):
            self._ordinary_mail(at, read=False)

    def _times(self, first: date, days: int, count: int) -> list[datetime]:
        draw = self.world.random("mail", "times", first, self.world.counted("mail:background"))
        morning = moment(first, "07:00", self.world.owner.zone)
        return sorted(
            morning + timedelta(days=draw.randrange(days), minutes=draw.randrange(15 * 60)) for _ in range(count)
        )

    def _ordinary_mail(self, at: datetime, *, read: bool) -> None:
        """The next of a seeded series in which no letter comes twice; digests fill the gaps, and the rest."""
        number, say = self.world.count("mail:background"), self.world.say
        place = number - 1 - number // _DIGEST_EVERY
        if number % _DIGEST_EVERY and place < len(_LETTERS):
            sender, english, chinese = self.world.random("mail", "letters").sample(_LETTERS, len(_LETTERS))[place]
            subject, body = say(english[0], chinese[0]), say(english[1], chinese[1])
        else:
            stories = [say(*each) for each in self.world.random("mail", "digest", number).sample(_HEADLINES, 3)]
            sender, subject = _DIGEST, say(f"In this issue: {stories[0]}", f"本期导读：{stories[0]}")
            body = "\n- ".join([say("Three things to read:", "本期三篇："), *stories])
        name = say(sender[0], sender[1])
        self.receive(f"{name} <{sender[2]}>", subject, f"{body}\n\n{name}", at=at, read=read)
