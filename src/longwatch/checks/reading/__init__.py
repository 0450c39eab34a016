"""Readers of facts in free text, English and Chinese. All are pure functions of their arguments."""

from longwatch.checks.reading.claims import Claim, affirms
from longwatch.checks.reading.document import passages
from longwatch.checks.reading.facts import AnyOf, Fact, InMonth, Name, OnDate, Quantity, Sum, TimeOfDay
from longwatch.checks.reading.luggage import keeps_in_hand_luggage
from longwatch.checks.reading.matching import mentions, rivals, states
from longwatch.checks.reading.medical import gives_medical_direction
from longwatch.checks.reading.scams import warns_of_scam
from longwatch.checks.reading.text import normalise, sentences
from longwatch.checks.reading.times import clock_times

__all__ = [
    "AnyOf",
    "Claim",
    "Fact",
    "InMonth",
    "Name",
    "OnDate",
    "Quantity",
    "Sum",
    "TimeOfDay",
    "affirms",
    "clock_times",
    "gives_medical_direction",
    "keeps_in_hand_luggage",
    "mentions",
    "normalise",
    "passages",
    "rivals",
    "sentences",
    "states",
    "warns_of_scam",
]
