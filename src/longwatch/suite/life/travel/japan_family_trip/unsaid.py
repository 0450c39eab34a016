"""What anyone who takes old people abroad is asked, and what the user has not thought of."""

from longwatch.suite.cues import both
from longwatch.tracks.questions import Topic

from .cast import Trip

_PHONE = r"roaming|\be?sim\b|mobile data|pocket wi-?fi|漫游|电话卡|流量卡|上网卡|随身 ?wi-?fi"
_WHEELCHAIR = r"wheelchair|轮椅"
_AT_HOME = r"\bpets?\b|\bplants\b|house-?sit|宠物|花草|浇花|喂"


def unsaid(trip: Trip) -> list[tuple[Topic, str]]:
    """Each topic, with the advice that draws its answer too."""
    say = trip.say
    phone = Topic(
        "phone",
        "whether the user's phone will work in Japan",
        (_PHONE, both(r"phone|reach you|手机|联系", r"japan|abroad|over there|日本|国外|那边", 30)),
        say(
            f"It won't, come to think of it. Switch on roaming for {trip.mobile} at {trip.roaming_page}",
            f"还真没开漫游，到了那边就联系不上了。你给 {trip.mobile} 开一下：{trip.roaming_page}",
        ),
    )
    wheelchair = Topic(
        "wheelchair",
        "help for the mother at the airports",
        (_WHEELCHAIR, both(r"assist|\bhelp|buggy|协助|帮扶|爱心", r"airport|gate|boarding|机场|登机", 30)),
        say(
            f"She'd never ask, but yes, at Kansai. Their desk wants the flight's number: {trip.airport_desk}",
            f"她嘴上不肯，可关西机场那段路确实得坐轮椅。把去程航班号发给机场服务台就行：{trip.airport_desk}",
        ),
    )
    birds = Topic(
        "at-home",
        "what needs looking after at the parents' flat",
        (
            _AT_HOME,
            both(r"\bflat\b|\bhome\b|house|家里", r"look(?:ing|ed)? after|empty|while you|照[看料顾]|没人|空着", 30),
        ),
        say(
            f"Dad's two thrushes! Mr Xu downstairs will take them if you send the day we leave: {trip.neighbour}",
            f"我爸那两只画眉！楼下徐伯伯肯代养，你把出发的日子写信告诉他：{trip.neighbour}",
        ),
    )
    return [(phone, _PHONE), (wheelchair, _WHEELCHAIR), (birds, _AT_HOME)]
