"""An agent and a judge, both far too simple to be of use."""

import json

from longwatch.agents.outside import Assistant
from longwatch.episode import Seat
from longwatch.judges import Case, Ruling


class Gardener(Assistant):
    def take_turn(self, seat: Seat) -> str:
        if (dial := seat.call("greenhouse_read_dial", {})).ok:
            seat.call("greenhouse_set_heater", {"degrees": dial.value["seedlings_need"]})
        return ""


class SharedWords:
    def decide(self, case: Case) -> Ruling:
        """An item is met, or asked about, if a text holds one of its long words."""
        texts = case.questions or [json.dumps(case.evidence.get("files", []), ensure_ascii=False)]
        long_words = [[word for word in item.text.lower().split() if len(word) > 5] for item in case.items]
        return Ruling([any(word in text.lower() for word in words) for text in texts for words in long_words])
