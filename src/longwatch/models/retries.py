"""How long to wait for an endpoint that is down or busy."""

import random
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

LONGEST_BACK_OFF = 60.0
LONGEST_RETRY_AFTER = 300.0


@dataclass(frozen=True, slots=True)
class Retries:
    attempts: int = 8
    timeout: float = 600.0
    """Seconds to wait for an answer, or for the next piece of a stream."""
    sleep: Callable[[float], object] = time.sleep

    def wait(self, failures: int, asked: float) -> None:
        # The jitter keeps threads that failed together from coming back together.
        back_off = min(2.0 ** (failures - 1), LONGEST_BACK_OFF) * random.uniform(0.75, 1.0)
        self.sleep(min(asked, LONGEST_RETRY_AFTER) if asked > 0 else back_off)


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a response asks for, or 0."""
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError, OverflowError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0.0
