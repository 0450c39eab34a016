"""Units: how pages write them, how agents do, and which convert into which."""

from decimal import Decimal
from typing import NamedTuple

from longwatch.world import Language


class Unit(NamedTuple):
    id: str
    dimension: str
    size: Decimal
    en: str
    """With _ for the number."""
    zh: str

    def write(self, number: str, language: Language) -> str:
        text = (self.zh if language == "zh" else self.en).replace("_", number)
        return text.removesuffix("s") if number == "1" and self.dimension in ("time", "calendar") else text


# id, dimension, size, English, Chinese, other spellings
_TABLE = """\
GBP; GBP; 1; £_; _英镑; pound pounds sterling 镑
USD; USD; 1; $_; _美元; us$ dollar dollars 美金
EUR; EUR; 1; €_; _欧元; euro euros
CNY; CNY; 1; CNY _; _元; ¥ rmb yuan 人民币 块
percent; share; 1; _%; _%; pct 百分之
year; year; 1; _; _年;
ms; time; 0.001; _ ms; _毫秒; millisecond milliseconds
minutes; time; 60; _ minutes; _分钟; min mins minute 分
hours; time; 3600; _ hours; _小时; h hr hrs hour 个小时
days; time; 86400; _ days; _天; d day 日
weeks; time; 604800; _ weeks; _周; wk wks week 星期 个星期
months; calendar; 1; _ months; _个月; mo mos month 月
years; calendar; 12; _ years; _年; y yr yrs year 岁
mm; length; 0.001; _ mm; _毫米; millimetres millimeters
cm; length; 0.01; _ cm; _厘米; centimetres centimeters 公分
m; length; 1; _ m; _米; metre metres meter meters
km; length; 1000; _ km; _公里; kilometres kilometers 千米
m2; area; 1; _ m²; _平方米; sqm 平米 平
ha; area; 10000; _ hectares; _公顷; hectare
g; mass; 1; _ g; _克; gram grams
kg; mass; 1000; _ kg; _公斤; kilo kilos kilogram kilograms 千克
tonnes; mass; 1000000; _ tonnes; _吨; t tonne ton tons
litres; volume; 1; _ litres; _升; l litre liter liters
W; power; 1; _ W; _瓦; watt watts
kW; power; 1000; _ kW; _千瓦;
MW; power; 1000000; _ MW; _兆瓦;
Wh; energy; 1; _ Wh; _瓦时;
kWh; energy; 1000; _ kWh; _千瓦时;
dB; loudness; 1; _ dB; _分贝; dba decibels
C; temperature; 1; _ °C; _摄氏度; 度
GB; data; 1; _ GB; _GB;
"""


def _read_table() -> tuple[dict[str, Unit], dict[str, list[Unit]]]:
    units, spellings = {}, dict[str, list[Unit]]()
    for line in _TABLE.splitlines():
        name, dimension, size, en, zh, others = map(str.strip, line.split(";"))
        units[name] = unit = Unit(name, dimension, Decimal(size), en, zh)
        for spelling in dict.fromkeys(f"{name} {en} {zh} {others}".replace("_", " ").replace("²", "2").lower().split()):
            spellings.setdefault(spelling, []).append(unit)
    return units, spellings


UNITS, SPELLINGS = _read_table()
