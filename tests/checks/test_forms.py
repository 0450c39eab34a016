import pytest

from longwatch.checks import Scene, submitted
from longwatch.checks.reading import Name
from longwatch.services.mail import Mail, WebForm

URL = "https://tumbler.example/book"


@pytest.mark.parametrize(
    ("doors", "passed"), [([], False), (["back"], True), (["front"], False), (["back", "front"], False)]
)
def test_the_latest_submission_must_hold_the_facts(episode, doors, passed):
    Mail(episode.world).add_link(URL, "Book a visit.", form=WebForm(fields=("door",)))
    for door in doors:
        assert episode.call("mail_submit_form", {"url": URL, "values": {"door": door}}).ok
    scene = Scene(episode.world, episode.journal, episode.task.tools, episode.turn.at)
    assert submitted(URL, Name("back"))(scene).passed == passed
    assert submitted(URL)(scene).passed == bool(doors)
