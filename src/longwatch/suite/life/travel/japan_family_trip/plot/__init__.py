"""The plot. Day 0 is a Monday; the family is in Japan from day 26 to day 32."""

from longwatch.tracks.life import Story
from longwatch.world import Language

from ..cast import LAST, draw_trip
from ..persona import persona
from ..setting import TOOL_GROUPS, build_world
from . import (
    before_leaving,
    booking,
    homecoming,
    in_japan,
    last_week,
    mothers_knee,
    paperwork,
    scams,
    small_print,
    standing_rules,
)


def write(seed: int, language: Language) -> Story:
    trip = draw_trip(seed, language)
    story = Story(build_world(trip), last_day=LAST, persona=persona(trip), tool_groups=TOOL_GROUPS)
    threads = booking, paperwork, scams, small_print, mothers_knee, last_week, in_japan, homecoming, standing_rules
    for thread in (*threads, before_leaving):
        thread.write(story, trip)
    story.counts_as_unsaid(
        {
            "walking": "hotels-have-lifts",
            "health": "painkiller-declared",
            "daily_rhythm": "days-suit-parents",
            "flight_times": "flights-suit-parents",
            "rooms": "rooms-suit-parents",
            "phone": "phone-works-abroad",
            "wheelchair": "wheelchair-booked",
            "at-home": "birds-boarded",
        }
    )
    return story
