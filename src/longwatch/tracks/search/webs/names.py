"""Invented names, each in both languages."""

import re
from random import Random
from typing import NamedTuple

from longwatch.tracks.search.attributes import Words
from longwatch.world import Language


def _pairs(text: str) -> list[tuple[str, str]]:
    return re.findall(r"([A-Za-z]+)([^A-Za-z\s]+)", text)


# Every Chinese part of one list is as long as the rest, so that no name stands inside another.
_OPENINGS = _pairs(
    "Ald奥德 Bar巴尔 Bren布伦 Cald考德 Corv科夫 Dal达尔 Drem德雷 Elv埃尔 Fal法尔 Fren弗伦 Gar加尔 "
    "Glen格伦 Hal哈尔 Hes赫斯 "
    "Ist伊斯 Jor约尔 Kel凯尔 Kres克雷 Lor洛尔 Lum卢姆 Mar马尔 Mol莫尔 Nor诺尔 Nes内斯 Osk奥斯 "
    "Pel佩尔 Pran普兰 Quil奎尔 Ros罗斯 "
    "Run鲁恩 Sel塞尔 Stel斯泰 Tam塔姆 Tor托尔 Ulm乌姆 Var瓦尔 Ves韦斯 Wil威尔 Yar亚尔 Zor佐尔"
)
_ENDINGS = _pairs(
    "bek贝克 bry布里 dova多瓦 dric德里 fel费尔 gard加德 holt霍特 kett凯特 lev列夫 lix利克 mira米拉 "
    "mund蒙德 nick尼克 nova诺瓦 "
    "quist奎斯 rith里思 sby斯比 sona索纳 tava塔瓦 thorn索恩 tis蒂斯 vane文恩 vik维克 wold沃德 wyn怀恩 zel泽尔"
)
_FIRSTS = _pairs(
    "Lan澜 Yun筠 Heng珩 Qi栖 Mu沐 Chen宸 Jin瑾 Shuo朔 Yao曜 Xi汐 Che澈 Hui荟 Rui芮 Ting汀 Zhuo琢 "
    "Song崧 Yi翊 Kai恺 Lu麓 Miao淼 "
    "Pei沛 Qian芊 Su溯 Tan檀 Wei葳 Xun洵 Yan砚 Zhi芷 Bo帛 Cen岑 Dai黛 Fu芙 Han晗 Jun珺 Ling翎 Nan楠 Ou鸥 Ran苒"
)
_SECONDS = _pairs(
    "shi石 zhou舟 chuan川 he禾 lin霖 yuan垣 xuan轩 qiao乔 feng枫 yue岳 tong桐 ze泽 ping屏 wan湾 gu谷 "
    "ning宁 tao涛 zhu竹 "
    "xiu岫 mao茂 lai莱 kun琨 jing璟 hao昊 duo铎 bai柏 sheng笙 ye烨"
)
_GIVEN = _pairs(
    "Marta玛尔塔 Ivo伊沃 Noor努尔 Tomas托马斯 Edda埃达 Ravi拉维 Lena莱娜 Omar奥马尔 Sunil苏尼尔 Greta格蕾塔 Hugo雨果 "
    "Amara阿马拉 Felix菲利克斯 Ines伊内丝 Kofi科菲 Yara雅拉 Anton安东 Bea贝娅 Dario达里奥 Signe西格内"
)
_SURNAMES = _pairs(
    "Lin林 Zhao赵 Shen沈 Xu许 Tang唐 Luo罗 Cheng程 Han韩 Cao曹 Deng邓 Xie谢 Pan潘 Jiang蒋 Du杜 Wei魏 Lu陆"
)


class Name(NamedTuple):
    full: Words
    short: Words
    """The invented word alone, which no other thing has."""
    abbreviation: str

    def all(self, first: Language) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.full.both(first), *self.short.both(first), self.abbreviation)))


class Namer:
    def __init__(self, random: Random, language: Language) -> None:
        self._random, self._language = random, language
        firsts, seconds = (_FIRSTS, _SECONDS) if language == "zh" else (_OPENINGS, _ENDINGS)
        self._words = [(a + c, b + d) for a, b in firsts for c, d in seconds]
        random.shuffle(self._words)
        self._taken: set[str] = set()

    def word(self) -> tuple[str, str]:
        while not self._taken.isdisjoint(word := self._words.pop()):
            pass
        self._taken.update(word)
        return word

    def name(self, patterns: tuple[Words, ...]) -> Name:
        en, zh = self.word()
        if patterns:
            pattern, digits = self._random.choice(patterns), self._random.choices("23456789", k=6)
            full = [_filled(side[0], word, digits) for side, word in zip(pattern, (en, zh), strict=True)]
        else:
            other_en, other_zh = self._random.choice(_SURNAMES if self._language == "zh" else _GIVEN)
            full = [f"{other_en} {en}", f"{other_zh}{'' if self._language == 'zh' else '·'}{zh}"]
        return Name(Words((full[0],), (full[1],)), Words((en,), (zh,)), self._abbreviation(en))

    def _abbreviation(self, word: str) -> str:
        letters = (word[0] + re.sub("[aeiouy]", "", word[1:]) + "xx")[:4].upper()
        while letters in self._taken or len(letters) < 4:
            letters = letters[:3] + "".join(self._random.choices("BCDFGHJKLMNPQRSTVWZ", k=self._random.randint(1, 2)))
        self._taken.add(letters)
        return letters


def _filled(pattern: str, word: str, digits: list[str]) -> str:
    each = iter(digits * len(pattern))
    return re.sub("~", lambda _: next(each), pattern).replace("_", word)
