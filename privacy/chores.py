"""What a running server does unasked: escalate reports, send notices, file what an outage kept, and purge."""

import fcntl
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from privacy.clock import utc_now
from privacy.consent import _retries, retention
from privacy.identity import browser_state
from privacy.safeguarding import _recent, notices, outage, routing
from privacy.storage.locks import whole_file_lock
from privacy.storage.store import Store


def _scrub(store: Store, now: datetime) -> None:
    store.database.scrub()


def _refill_reserve(store: Store, now: datetime) -> None:
    store.database.reserve.refill()


SECONDS_BETWEEN = {
    routing.escalate: 15,
    notices.deliver: 2,
    outage.recover: 2,
    outage.warn: 2,
    _recent.expire: 60,
    _retries.expire: 60,
    browser_state.expire: 60,
    _scrub: 60,
    _refill_reserve: 60,
    retention.purge: 3600,
}
SECONDS_TO_FINISH = 2

log = logging.getLogger("cubetutor")


@contextmanager
def running(store: Store) -> Iterator[None]:
    """A thread for each chore, so that a slow purge or mail server never delays an escalation."""
    stop = threading.Event()
    threads = [
        threading.Thread(target=_repeat, args=(chore, store, seconds, stop), name=chore.__name__, daemon=True)
        for chore, seconds in SECONDS_BETWEEN.items()
    ]
    with whole_file_lock(store.serving_lock, fcntl.LOCK_SH):
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            stop.set()
            for thread in threads:
                thread.join(SECONDS_TO_FINISH)


def _repeat(
    chore: Callable[[Store, datetime], object], store: Store, seconds: int, stop: threading.Event
) -> None:
    while not stop.is_set():
        try:
            chore(store, utc_now())
        except Exception:
            log.exception("Could not %s; trying again in %d seconds.", chore.__name__, seconds)
        stop.wait(seconds)
