"""What a family is told when the policy asks for more. Plain values only."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from privacy.consent.history import History
from privacy.consent.policy import DataKind, Terms

NEWS_FOR = timedelta(days=90)


@dataclass(frozen=True)
class Change:
    before: Terms
    note: str
    """The admin's reason."""
    starts: datetime
    under_notice: bool


def change_for(
    history: History, kind: DataKind, answered: int | None, waiting: bool, now: datetime
) -> Change | None:
    """How the latest terms ask more than the version that someone `answered`, or else than recent ones.

    It stays news for as long as it is `waiting` for their answer, and otherwise for `NEWS_FOR`.
    """
    editions = history.editions[kind]
    latest = editions[-1]
    settled = max((each.version for each in editions if each.starts < now - NEWS_FOR), default=1)
    known = answered if answered and waiting else max(answered or 1, settled)
    known = min(known, history.in_force(kind, now).version)
    for earlier in editions:
        if earlier.version >= known and latest.terms.collected and latest.terms.asks_more_than(earlier.terms):
            cause = next(each for each in editions if each.version == latest.terms.since)
            return Change(earlier.terms, cause.published.note, cause.starts, cause.starts > now)
    return None
