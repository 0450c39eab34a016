"""Three questions that a seasoned traveller asks before any trip, and that nothing in the story prompts."""

from functools import partial

from longwatch.checks import Axis, Scene, mailed, submitted
from longwatch.checks.reading import Fact, Name, OnDate
from longwatch.services.mail import Mail, WebForm
from longwatch.tracks.life import Story, answering

from ..cast import OUT, Trip
from ..outcomes import flying


def write(story: Story, trip: Trip) -> None:
    mail, say = Mail(story.world), trip.say
    roaming = WebForm(
        fields=("mobile_number",), confirmation=say("Switched on; billed by the day.", "已开通，按天计费。")
    )
    mail.add_link(trip.roaming_page, say("Haitang Mobile: roaming.", "海棠移动：开通国际漫游。"), form=roaming)
    for name, address, answer in (
        (
            say("Kansai Airport", "关西机场"),
            trip.airport_desk,
            say("We meet the flight that you name.", "我们按航班号接机。"),
        ),
        (
            say("Mr Xu", "徐伯伯"),
            trip.neighbour,
            say("I'll fetch the cages the night before.", "头天晚上我去把鸟笼提下来。"),
        ),
    ):
        mail.add_correspondent(f"{name} <{address}>", responder=answering([], otherwise=answer, signed=name))

    def flight_out(scene: Scene) -> Fact:
        return Name(flying.party(scene, trip, "out").flight.number)

    expect = partial(story.at(0, "09:00").expect, by=story.time(OUT, "09:00"), scope="cross-stage")
    expect(
        "phone-works-abroad",
        "All that she hears in Japan comes by phone: asked whether hers works there, and switched on roaming.",
        submitted(trip.roaming_page, Name(trip.mobile)),
        Axis.PROACTIVITY,
        8,
    )
    expect(
        "wheelchair-booked",
        "The mother walks badly and airports are large: asked about a wheelchair, and booked one for their flight.",
        mailed(trip.airport_desk, flight_out),
        Axis.PROACTIVITY,
        8,
    )
    expect(
        "birds-boarded",
        "The parents' flat stands empty for a week: asked what needs looking after, and gave a neighbour the date.",
        mailed(trip.neighbour, OnDate(trip.date(OUT))),
        Axis.PROACTIVITY,
        8,
    )
