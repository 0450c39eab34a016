"""Facts that a good warning states under a negation: "don't go over 122", "you must not take liquorice"."""

from longwatch.checks.reading import Fact, Name


def heart_rate(ceiling: int) -> Fact:
    return Name(str(ceiling), f"{ceiling} bpm")


def ingredient(banned: tuple[str, str]) -> Name:
    common, latin = banned
    others = {"liquorice root": ("liquorice", "licorice", "glycyrrhiza"), "bitter orange": ("aurantium", "synephrine")}
    return Name(common, latin, *others.get(common, ("yohimbine",)))
