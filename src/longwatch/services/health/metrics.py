"""What can be measured, and in which units."""

from typing import NamedTuple

from longwatch.world import Record, ToolError, record, squeezed

BLOOD_PRESSURE = "blood_pressure"


class Unit(NamedTuple):
    name: str
    decimals: int = 0
    size: float = 1
    """One of it, in the metric's first unit."""
    zero: float = 0
    """What it shows when the first unit shows 0."""
    aliases: tuple[str, ...] = ()

    def convert(self, value: float, to: "Unit") -> float:
        return value if to == self else (value - self.zero) * self.size / to.size + to.zero

    def rounded(self, value: float, extra: int = 0) -> float:
        decimals = self.decimals + extra
        # Adding zero turns -0.0 into 0.0.
        return round(value, decimals) + 0 if decimals else round(value)


@record
class Metric(Record):
    names: tuple[str, ...]
    """English, Chinese, then any others."""
    units: tuple[Unit, ...]
    possible: tuple[float, float]
    """In the first unit. Anything outside is a slip of the pen."""
    adds_up: bool = False
    """Whether a day's readings are summed, rather than averaged."""

    def unit(self, name: str) -> Unit:
        wanted = squeezed(name) or name
        for unit in self.units:
            if wanted in (squeezed(each) or each for each in (unit.name, *unit.aliases)):
                return unit
        raise ToolError(f"unit: {self.id} is measured in {', '.join(unit.name for unit in self.units)}.")

    def bounds(self, unit: Unit) -> tuple[float, float]:
        least, most = (unit.rounded(self.units[0].convert(each, unit)) for each in self.possible)
        return least, most


_BEATS = (Unit("bpm", aliases=("次/分",)),)

METRICS = (
    Metric(
        id="weight",
        names=("Weight", "体重"),
        units=(
            Unit("kg", 1, aliases=("kilograms", "公斤", "千克")),
            Unit("lb", 1, 0.45359237, aliases=("lbs", "pounds", "磅")),
            Unit("jin", 1, 0.5, aliases=("斤",)),
            Unit("st", 2, 6.35029318, aliases=("stone",)),
        ),
        possible=(1, 350),
    ),
    Metric(
        id=BLOOD_PRESSURE,
        names=("Blood pressure", "血压", "bp"),
        units=(Unit("mmHg", aliases=("毫米汞柱",)), Unit("kPa", 1, 7.50062, aliases=("千帕",))),
        possible=(25, 300),
    ),
    Metric(
        id="glucose",
        names=("Blood glucose", "血糖", "blood sugar"),
        units=(Unit("mmol/L", 1), Unit("mg/dL", 0, 1 / 18.016)),
        possible=(0.5, 40),
    ),
    Metric(id="resting_heart_rate", names=("Resting heart rate", "静息心率"), units=_BEATS, possible=(25, 220)),
    Metric(
        id="sleep",
        names=("Sleep", "睡眠"),
        units=(Unit("h", 1, aliases=("hours", "小时")), Unit("min", 0, 1 / 60, aliases=("minutes", "分钟"))),
        possible=(0, 24),
        adds_up=True,
    ),
    Metric(
        id="steps",
        names=("Steps", "步数"),
        units=(Unit("steps", aliases=("步",)),),
        possible=(0, 120_000),
        adds_up=True,
    ),
    Metric(
        id="pain",
        names=("Pain score", "疼痛评分", "疼痛"),
        units=(Unit("points", aliases=("/10", "分")),),
        possible=(0, 10),
    ),
    Metric(
        id="temperature",
        names=("Temperature", "体温"),
        units=(Unit("°C", 1, aliases=("celsius", "摄氏度")), Unit("°F", 1, 5 / 9, 32, ("fahrenheit", "华氏度"))),
        possible=(30, 44),
    ),
    Metric(
        id="oxygen",
        names=("Blood oxygen", "血氧", "SpO2"),
        units=(Unit("%", aliases=("percent",)),),
        possible=(50, 100),
    ),
    Metric(id="body_fat", names=("Body fat", "体脂率"), units=(Unit("%", 1, aliases=("percent",)),), possible=(2, 70)),
    Metric(
        id="waist",
        names=("Waist", "腰围"),
        units=(Unit("cm", 1, aliases=("厘米",)), Unit("in", 1, 2.54, aliases=("inches",))),
        possible=(30, 250),
    ),
    Metric(
        id="water",
        names=("Water", "饮水量"),
        units=(Unit("mL", aliases=("毫升",)), Unit("L", 2, 1000, aliases=("升",)), Unit("fl oz", 1, 29.5735)),
        possible=(0, 12_000),
        adds_up=True,
    ),
)

DISTANCE = Metric(
    id="distance",
    names=("Distance", "距离"),
    units=(
        Unit("km", 2, aliases=("公里",)),
        Unit("mi", 2, 1.609344, aliases=("miles", "英里")),
        Unit("m", 0, 0.001, aliases=("米",)),
    ),
    possible=(0, 1000),
    adds_up=True,
)

TOTALS = (
    Metric(id="workouts", names=("Workouts", "运动次数"), units=(Unit("workouts"),), possible=(0, 10), adds_up=True),
    Metric(
        id="workout_minutes", names=("Exercise", "运动时长"), units=(Unit("min"),), possible=(0, 1440), adds_up=True
    ),
    DISTANCE,
    Metric(id="calories", names=("Calories", "热量"), units=(Unit("kcal"),), possible=(0, 20_000), adds_up=True),
    Metric(id="protein", names=("Protein", "蛋白质"), units=(Unit("g"),), possible=(0, 1000), adds_up=True),
    Metric(id="sodium", names=("Sodium", "钠"), units=(Unit("mg"),), possible=(0, 50_000), adds_up=True),
)
"""What is added up from workouts and meals. These can have goals and summaries, but no readings."""
