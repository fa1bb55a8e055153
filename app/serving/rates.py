"""Limits on how often something is done, counted by the minute."""

import time
from collections import Counter
from collections.abc import Callable

from app.serving.shared_state import SharedState
from app.web.problems import Problem

MINUTE = 60


class Rate:
    def __init__(
        self, most: int, refusal: str, district: SharedState, clock: Callable[[], float] = time.time
    ) -> None:
        self._most, self._refusal, self._district, self._clock = most, refusal, district, clock
        self._minute = 0
        self._counts: Counter[str] = Counter()

    async def spend(self, who: str) -> None:
        minute, second = divmod(int(self._clock()), MINUTE)
        if minute != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[who] += 1
        here = self._counts[who]
        if here > self._most or await self._district.count(f"{who}:{minute}", 2 * MINUTE) > self._most:
            raise Problem(429, self._refusal, retry_after=MINUTE - second)
