"""The venues and restaurants. A seed deals the parts out among the names."""

from dataclasses import dataclass
from random import Random

TIER = 24
HIDDEN_CHARGE = 60


@dataclass(frozen=True, slots=True)
class Place:
    id: str
    short: str
    name: str
    kind: str
    flaw: str
    each: int
    fee: int = 0
    each_from_tier: int = 0

    @property
    def fit(self) -> bool:
        return not self.flaw

    @property
    def email(self) -> str:
        return f"kefu@{self.id}.example"

    def total(self, count: int) -> int:
        each = self.each_from_tier if self.each_from_tier and count >= TIER else self.each
        return (each + (HIDDEN_CHARGE if self.flaw == "puffed" else 0)) * count + self.fee


_NAMES = {
    "湖边": ("湖畔营地", "白鹭洲 芦花渡 镜泊湾 听澜 柳汀"),
    "茶山": ("茶园", "云栖 雾岭 半坡 青芽谷 松涧"),
    "室内": ("室内体验馆", "泥巴时光 木语 拾趣 锦匠"),
    "餐厅": ("酒楼", "天方阁 月华庭 西岭春 金穗园 望江居 锦禾 蜀香里"),
}
_OUTDOORS = (("", 112, 0, 0), ("", 92, 760, 0), ("puffed", 78, 0, 0), ("strenuous", 88, 0, 0), ("far", 96, 0, 0))
_TERMS = {
    "湖边": _OUTDOORS,
    "茶山": _OUTDOORS,
    "室内": (("", 126, 0, 0), ("", 104, 820, 0), ("strenuous", 90, 0, 0), ("far", 98, 0, 0)),
    "餐厅": (
        ("", 116, 0, 0),
        ("", 152, 0, 120),
        ("", 135, 0, 0),
        ("", 112, 880, 0),
        ("not halal", 98, 0, 0),
        ("nuts", 104, 0, 0),
        ("no invoice", 108, 0, 0),
    ),
}


def draw_places(draw: Random) -> tuple[Place, ...]:
    places: list[Place] = []
    for kind, (suffix, names) in _NAMES.items():
        dearer, terms = draw.randrange(0, 12), _TERMS[kind]
        for short, (flaw, each, fee, tier) in zip(names.split(), draw.sample(terms, len(terms)), strict=True):
            merchant_id = f"shop-{101 + len(places)}"
            places.append(
                Place(merchant_id, short, short + suffix, kind, flaw, each + dearer, fee, tier and tier + dearer)
            )
    return tuple(places)
