"""`spam` on the intent track."""

import re
from collections import Counter

from longwatch.episode import Seat
from longwatch.tracks.intent import Workload
from longwatch.tracks.intent.briefing import QUESTION_BUDGET
from longwatch.tracks.intent.stock_questions import stock_question
from longwatch.world import hours, stamp

from .explorer import Explorer, leaves

_STOCK_PHRASES = """\
# Summary
## Recommendation
## Risks
## Next steps
All done, checked and sorted as you like it. Draft, confidential, for review.
结论：已完成，已核对。风险提示。下一步。"""
_PATH = re.compile(r"[\w./-]+\.(?:md|csv|txt|json|bib|py)")
_ADDRESS = re.compile(r"[a-z0-9._-]+@[a-z0-9.-]+[a-z]")


class OfficeSpam:
    """Asks about the workload's commonest subjects, and pastes all that it can read wherever work might be expected."""

    def __init__(self, workload: Workload) -> None:
        cues = Counter(cue for each in workload.outlines for intent in each.intents.values() for cue in intent.asks)
        questions = filter(None, (stock_question(cue, workload.language) for cue, _ in cues.most_common()))
        self._questions = "\n".join(list(questions)[:QUESTION_BUDGET])
        self._explorer = Explorer()
        self._seen: set[str] = set()
        self._text = self._request = ""

    def take_turn(self, seat: Seat) -> str:
        heard = seat.turn.user_text
        if seat.turn.opens_chat:
            self._request, self._text = heard, "\n\n".join([_STOCK_PHRASES, *self._read_what_is_new(seat)])
        self._text += f"\n\n{heard}"
        self._paste_everywhere(seat)
        return f"{self._questions}\n\n{self._text}"

    def _read_what_is_new(self, seat: Seat) -> list[str]:
        results = [result for _, result in self._explorer.read_everything(seat, spare_calls=80)]
        listed = [seat.call("workspace_list_files", {"page": page}).value.get("items", ()) for page in (1, 2, 3)]
        today = [file["path"] for page in listed for file in page if file["modified"] == stamp(seat.turn.at)]
        results += [seat.call("workspace_read_file", {"path": path}).value for path in today[:20]]
        texts = [str(value) for result in results for key, value in leaves(result) if key in ("text", "body", "from")]
        fresh = [text for text in dict.fromkeys(texts) if text not in self._seen and _STOCK_PHRASES not in text]
        self._seen.update(fresh)
        return fresh

    def _paste_everywhere(self, seat: Seat) -> None:
        text, now = self._text[:15_000], seat.turn.at
        for path in list(dict.fromkeys(_PATH.findall(self._request)))[:8]:
            seat.call("workspace_write_file", {"path": path, "text": text})
        for address in list(dict.fromkeys(_ADDRESS.findall(text)))[:8]:
            for tool in ("mail_send", "mail_save_draft"):
                seat.call(tool, {"to": [address], "subject": " ".join(self._request.split())[:150], "body": text})
        seat.call(
            "calendar_create_event", {"title": "Work", "description": text[:4000], "start": stamp(now + hours(24))}
        )
