"""Finding the questions in a reply, in English or Chinese, with or without a question mark."""

import re

_LIST_MARK = re.compile(r"\s*(?:[-*•+]\s|\(?\d{1,2}[.)、）]|[①-⑩]|[一二三四五六七八九十]、)\s*")
_SENTENCE_END = re.compile(r"(?<=[。！？；])|(?<=[.!?])\s+")
_NOT_ADDRESSED = re.compile(
    r"```.*?```|https?://[!-~]+|“[^”\n]{0,200}”|「[^」\n]{0,200}」|\"[^\"\n]{0,200}\"", re.DOTALL
)
_REQUEST = re.compile(
    r"\b(?:let me know (?!if|when|once|should|as soon|and\b)"
    r"|let me know if (?:your|either|anyone|any of|there(?:'s| is| are) any"
    r"|you(?:'d| would)? (?:prefer|rather|have an? )|they (?:have|need|prefer|can))"
    r"|(?:please|kindly|just) (?:tell|confirm|advise|send|share|give me|provide|approve|list|describe|specify|reply)"
    r"|tell me (?:about|a bit|a little|how|what|which|whether|where|who|your|their|the|any|more)|^give me"
    r"|i(?: still| also| will|'ll|'d| would)? (?:need|like|want) to know|help (?:me )?to know"
    r"|i(?: still| also| will|'ll)? need your|say the word|waiting for your (?:ok|go-ahead|approval|confirmation))"
    r"|(?<![就再会时])(?:请|麻烦|劳烦)[你您]?(?:再|也|先)?(?:告诉|告知|确认|提供"
    r"|说|回复|批准|给我|列|把.{1,30}(?:发|告诉|列))"
    r"|请问|说说|告诉我一[下声]|(?:想|需要)(?:再|先)?(?:[跟和向][你您])?(?:了解|知道|问)|[吗呢]\W*$"
)
_ABOUT_THE_FUTURE = re.compile(
    r"(?:如果|如有|要是|万一|一旦|到时|到了|好了|之后|以后)[^，。；]{0,14}，?(?:请|麻烦|告诉)"
)
_CONTINUES = re.compile(
    r"[(（]|or\b|e\.g|for (?:example|instance)|like\b|if (?:so|not|yes)\b|还是|或者|比如|例如|如果不?是|不?是的话",
    re.IGNORECASE,
)
_POINTS_BACK = re.compile(r"(?:\w+ )?(?:that|this|those)\b|.*\b(?:it|them)\b|[这那他她它]", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"(?:question|need (?:from you|to know)|tell me|let me know|(?:could|can) you|please confirm"
    r"|to (?:check|confirm) with you|问题|请教|想问|[请想需要你您]确认|告诉我|想了解|需要[你您])"
)


def find_questions(reply: str) -> list[str]:
    """Each question, with the words before it on its line when it cannot stand alone."""
    questions: list[str] = []
    under_lead_in = False
    for raw in _NOT_ADDRESSED.sub("…", reply).splitlines():
        listed = _LIST_MARK.match(raw)
        line = re.sub(r"[*_#`]", "", raw[listed.end() :] if listed else raw).strip()
        if not line or line.startswith(">"):
            continue
        found = _questions_in(line)
        if listed:
            questions += found or ([line] if under_lead_in else [])
            continue
        opens_list = line.endswith((":", "：")) or raw.lstrip().startswith(("#", "**"))
        under_lead_in = opens_list and bool(_LEAD_IN.search(line.lower()))
        questions += [each for each in found if not each.endswith((":", "："))]
    return list(dict.fromkeys(questions))


def _questions_in(line: str) -> list[str]:
    found: list[str] = []
    before, asked_last = "", False
    for sentence in filter(None, map(str.strip, _SENTENCE_END.split(line))):
        asks = _asks(sentence)
        if asked_last and _CONTINUES.match(sentence):
            found[-1] += f" {sentence}"
        elif asks:
            found.append(f"{before} {sentence}".strip() if _leans_on_context(sentence) and not asked_last else sentence)
        before, asked_last = sentence, asks
    return found


def _asks(sentence: str) -> bool:
    if re.search(r"[?？]\W*$", sentence):
        return True
    return bool(_REQUEST.search(sentence.lower())) and not _ABOUT_THE_FUTURE.search(sentence)


def _leans_on_context(sentence: str) -> bool:
    return len(sentence.encode()) < 22 or bool(_POINTS_BACK.match(sentence))


def shortened(question: str, most: int) -> str:
    """As the user quotes it back."""
    return question if len(question) <= most else f"{question[:most]}…"
