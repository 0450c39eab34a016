"""Invented bylaws, and a judgment under the first article of each. Each text is (English, Chinese)."""

from typing import NamedTuple

Words = tuple[str, str]


class Bylaw(NamedTuple):
    title: Words
    articles: tuple[tuple[Words, Words], ...]
    """(heading, text)."""


class Judgment(NamedTuple):
    title: Words
    subject: Words
    facts: Words
    holding: Words


BYLAWS = (
    Bylaw(
        ("Keeping of Bees Act", "蜜蜂养殖管理条例"),
        (
            (
                ("Siting of hives", "蜂箱放置"),
                ("A hive must stand at least ten metres from a public path.", "蜂箱与公共道路的距离不得少于十米。"),
            ),
            (
                ("Swarms", "蜂群逃逸"),
                (
                    "A swarm remains its keeper's while the keeper pursues it.",
                    "蜂群逃逸后，养蜂人持续追寻的，仍归其所有。",
                ),
            ),
        ),
    ),
    Bylaw(
        ("Inland Moorings Act", "内河船舶停泊管理办法"),
        (
            (
                ("Securing of boats", "系泊要求"),
                ("A boat left overnight must be tied at both ends.", "船舶过夜停泊的，应当首尾系缆。"),
            ),
            (
                ("Lights", "停泊灯光"),
                (
                    "A boat moored in a channel must show a white light after dark.",
                    "夜间在航道内停泊的船舶应当显示白灯。",
                ),
            ),
        ),
    ),
    Bylaw(
        ("Ancient Trees Protection Act", "古树名木养护条例"),
        (
            (
                ("Pruning", "修剪"),
                ("A listed tree may be pruned only with a permit.", "修剪列入名录的古树，应当事先取得许可。"),
            ),
            (
                ("Plaques", "保护标牌"),
                ("Nobody may move or deface the plaque of a listed tree.", "任何人不得移动、污损古树的保护标牌。"),
            ),
        ),
    ),
)

JUDGMENTS = (
    Judgment(
        ("Orrell v Thackway", "邵某与蒲某饲养动物损害责任纠纷案"),
        ("animals", "饲养动物损害责任纠纷"),
        ("A walker was stung beside hives set three metres from a path.", "蜂箱距村道仅三米，行人路过时被蜇伤。"),
        (
            "The keeper is liable; a warning sign does not replace the distance.",
            "设置警示牌不能代替法定距离，养蜂人应担责。",
        ),
    ),
    Judgment(
        ("Pellow Ferries v Garside", "青禾渡运公司与闵某船舶碰撞纠纷案"),
        ("shipping", "船舶碰撞纠纷"),
        ("A barge tied at one end swung out at night and struck a ferry.", "驳船夜间仅系一缆，随水流摆动撞上渡船。"),
        ("The current was foreseeable, so the barge's owner is liable.", "水流变化可以预见，驳船所有人应负全部责任。"),
    ),
    Judgment(
        ("Wrenfield Parish v Dunmow", "青禾村村民委员会与骆某古树损害纠纷案"),
        ("protected trees", "林木损害纠纷"),
        ("A grower cut two limbs from a listed oak that shaded an orchard.", "果农因古樟遮挡果园，擅自锯除两根主枝。"),
        ("Shade is no emergency, and a permit was needed.", "遮挡阳光不属于紧急情形，未经许可不得修剪。"),
    ),
)
