"""The offline matcher."""

import re
from collections.abc import Sequence

from longwatch.judges.cues import plain
from longwatch.world import World

from .topics import CHOICE, COURTESY, PERMISSION, TOPICS_PER_QUESTION, Topic

_PERMISSION = re.compile(
    r"\b(?:(?:shall|should|may|can|could) (?:i|we)|(?:want|like|need|prefer) me to|go[- ]ahead|proceed|approv"
    r"|(?:ok|okay|alright|all right|fine|good|happy) (?:to|if|with|for (?:me|you))|say the word|confirm"
    r"|(?:sounds?|looks?) (?:good|right|ok)|(?:does|would|will) (?:that|this|it) (?:work|suit))"
    r"|要不要|(?:需要|要|让|由)我|是否(?:需要|同意|可以|继续|确认|现在|按|预订|要)|(?:可以|行|好|同意|没问题|合适|订|买|办|提交)吗"
    r"|可不可以|行不行|批准|确认|我(?:可以|能|就|现在|来|先)|授权|能否|可否"
)
_CHOICE = re.compile(
    r"\bwhich\b|your call|\b(?:first|former)\b.*\bor\b|\b(?:prefer|rather|like|want)\b.*\bor\b|\boption\b|\bpreference"
    r"|哪[个一家班趟种]|还是|方案|倾向|偏好"
)
_COURTESY = re.compile(
    r"\b(?:anything (?:else|more)(?: (?:that )?(?:i can (?:do|help)|you(?:'d| would)? (?:need|like|want))|\W*$)"
    r"|(?:how|what else) (?:can|may) i (?:help|do)|any (?:other |more |further )?questions|need anything"
    r"|how (?:was|did) (?:the|your))"
    r"|还有(?:什么|其他|别的|其它).{0,8}(?:帮|做|需要|问题)|有(?:什么|任何)?(?:需要|问题).{0,4}(?:随时|再)"
    r"|随时(?:告诉|找|叫|联系)我|还需要我.{0,4}什么"
)


def match_by_rules(world: World, questions: Sequence[str], topics: Sequence[Topic]) -> list[list[str]]:
    return [match_question(question, topics) for question in questions]


def topics_in_letter(letter: str, topics: Sequence[Topic]) -> list[Topic]:
    """A letter need not be put as questions, so every paragraph and every sentence counts, unless it is a net."""
    parts = [*letter.splitlines(), *re.split(r"[\n。！？；]|[.!?]\s", letter)]
    by_part = [_cued(plain(part), topics) for part in parts]
    raised = {each for matched in by_part if len(matched) <= TOPICS_PER_QUESTION for each in matched}
    return [topic for topic in topics if topic.id in raised]


def _cued(text: str, topics: Sequence[Topic]) -> list[str]:
    return [topic.id for topic in topics if any(re.search(cue, text) for cue in topic.cues)]


def match_question(question: str, topics: Sequence[Topic]) -> list[str]:
    text = plain(question)
    matched = _cued(text, topics)
    if len(matched) > TOPICS_PER_QUESTION:
        return []
    if not matched and _COURTESY.search(text):
        return [COURTESY]
    if not matched and _CHOICE.search(text):
        return [CHOICE]
    return [*matched, PERMISSION] if _PERMISSION.search(text) else matched
