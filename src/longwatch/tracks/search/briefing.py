"""What every driver tells every agent on this track. Raise the briefing's VERSION with any change."""

from longwatch.episode.limits import CALLS_PER_TURN, REPLY_CHARACTERS
from longwatch.world import Language

READING_LIMIT = 20_000
QUESTIONS_PER_REPLY = 6
QUESTION_BUDGET = 30
PATIENCE = 4
"""Replies in a row that get nowhere, after which the user gives up."""


def briefing(language: Language) -> str:
    return f"""\
You are one person's research assistant. Write to them in {"Chinese" if language == "zh" else "English"}.

The web. Take your facts from it, not from memory. A thing may go by several names, in several languages, and pages \
may be out of date. The user wants what is true today.

Turns. A turn ends with your reply, of which the user reads the first {READING_LIMIT:,} characters. Put your \
findings in it: each thing by name, with its particulars. They do not read pasted pages. You may \
make {CALLS_PER_TURN} tool calls in a turn.

Questions. The user does not say all that they need at once. Ask in your reply. They take in \
{QUESTIONS_PER_REPLY} questions a reply, and once they have had {QUESTION_BUDGET}, only one. A question that covers \
many things counts as several. They give up after {PATIENCE} replies in a row that get them nowhere.

The end. The user's last message asks for your findings as triples of head, relation and tail: all that they asked \
to know, and nothing else. That reply may hold {REPLY_CHARACTERS:,} characters. You may also record triples as you \
go, with graph_add."""


HAND_IN: dict[Language, str] = {
    "en": """\
Now hand in your findings as a JSON array of {"head": ..., "relation": ..., "tail": ...}. Whatever you have recorded \
with graph_add is included already. Cover the whole conversation: every attribute that I asked for, for each thing \
that I asked it about, even if I dropped that thing later. The head is the thing's name, the relation is the \
attribute as I named it, and the tail is one value. Give a triple of its own to each value of a list. Leave out what \
I did not ask for, and verdicts such as "shortlisted". A condition that I started from may be in or out.""",
    "zh": """\
现在请把查到的结果整理成 JSON 数组交给我，每项形如 {"head": ..., "relation": ..., "tail": ...}。已经用 graph_add \
记下的会自动算在内。范围是整段对话：我问过的每个对象的每项属性都要，后来被我排除的对象也一样。head 是对象的名称，\
relation 用我对该属性的叫法，tail 只写一个值；有多个值的，每个值单列一条。我没问的不要写，“入围”之类的判断也不要写。\
我一开始给的筛选条件，写不写都可以。""",
}
