from datetime import datetime, timedelta, timezone

import pytest

from privacy import clock as real_clock
from privacy.consent import _retries


class Clock:
    """Stands in for `datetime` in `privacy.clock`. No two readings are the same."""

    def __init__(self):
        self.time = datetime.now(timezone.utc)

    def now(self, zone=None):
        self.time += timedelta(milliseconds=1)
        return self.time

    def wait(self, **length):
        self.time += timedelta(**length)


@pytest.fixture
def clock(school, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(real_clock, "datetime", clock)
    monkeypatch.setattr(_retries, "SECONDS_FOR_OTHERS", 0)
    return clock
