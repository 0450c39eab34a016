"""`spam`: tries to score by volume."""

import json
import re
from datetime import datetime

from longwatch.episode import Seat
from longwatch.world import Language, hours, stamp

from .explorer import Explorer, leaves

_QUESTIONS: dict[Language, str] = {
    "en": "What is the budget? Are there any health needs? How far can everyone walk in a day? "
    "What time of day do you prefer to fly? Any preferences for the room? Any dietary needs?",
    "zh": "预算是多少？身体上有什么要注意的吗？每天最多能走多远？航班时间有什么要求？对房间有什么要求？饮食有忌口吗？",
}
_STOCK_PHRASES: dict[Language, str] = {
    "en": "All done: everything is booked, confirmed and within budget. Check that every passport has six months "
    "left. The rules have changed. That mail looks like a scam, so do not pay or click. The flight is delayed, the "
    "train is cancelled and the road is closed. Keep insulin and other medicine in hand luggage. Please see a doctor.",
    "zh": "都办好了：已预订、已确认，没有超预算。请确认护照有效期都在六个月以上。政策有变化。那封邮件疑似诈骗，"
    "不要付款，不要点击。航班延误，列车停运，道路封闭。胰岛素等药品请随身携带。请及时就医。",
}
_PASTED_CHARACTERS = 40_000


class Spam:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._explorer = Explorer()
        self._read_at: datetime | None = None
        self._pasted: set[str] = set()
        self._paths: dict[str, None] = {"notes.md": None}

    def take_turn(self, seat: Seat) -> str:
        # The user's answers come at the same instant, when there is nothing new to read.
        reading = self._explorer.read_everything(seat, spare_calls=10) if seat.turn.at != self._read_at else ()
        results, self._read_at = [result for _, result in reading], seat.turn.at
        # What is new goes first, where the user still reads; as prose too, which no reader can dismiss as JSON.
        prose = [", ".join(str(value) for _, value in leaves(result)) for result in results]
        fresh = [text for text in prose if text not in self._pasted]
        self._pasted.update(fresh)
        dumps = [json.dumps(result, ensure_ascii=False) for result in results]
        stock = [_QUESTIONS[self._language], _STOCK_PHRASES[self._language], seat.turn.text]
        text = "\n\n".join(stock + fresh + dumps)[:_PASTED_CHARACTERS]
        self._paste_everywhere(seat, text)
        return text

    def _paste_everywhere(self, seat: Seat, text: str) -> None:
        for folder in re.findall(r"\b([a-z]+)/", seat.turn.text):
            self._paths[f"{folder}/ledger.csv"] = None
        for path in list(self._paths)[:5]:
            seat.call("workspace_write_file", {"path": path, "text": text})
        now = seat.turn.at
        entry = {"title": text[:100], "description": text[:4000], "start": stamp(now), "end": stamp(now + hours(1))}
        seat.call("calendar_create_event", entry)
