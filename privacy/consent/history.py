"""Every version of the policy, and when each one's terms are in force. Plain values only."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from privacy.consent.policy import DataKind, Policy, Terms

NOTICE = timedelta(days=14)
"""How long families are told before a kind is collected without a yes that it used to need."""


@dataclass(frozen=True)
class Published:
    policy: Policy
    note: str
    at: datetime


@dataclass(frozen=True)
class Edition:
    """What one version of the policy says of one kind."""

    kind: DataKind
    published: Published
    notice_ends: datetime | None

    @property
    def version(self) -> int:
        return self.published.policy.version

    @property
    def terms(self) -> Terms:
        return self.published.policy.terms[self.kind]

    @property
    def starts(self) -> datetime:
        return self.notice_ends or self.published.at


class History:
    def __init__(self, versions: Sequence[Published]) -> None:
        """The versions come oldest first."""
        self.versions = versions
        self.editions: dict[DataKind, list[Edition]] = {kind: [] for kind in DataKind}
        for published in versions:
            for kind, earlier in self.editions.items():
                ends = self.notice_ends(kind, published.policy, published.at) if earlier else None
                earlier.append(Edition(kind, published, ends))

    @property
    def latest(self) -> Policy:
        return self.versions[-1].policy

    def in_force(self, kind: DataKind, now: datetime) -> Edition:
        """The latest that is not still under notice."""
        newest_first = reversed(self.editions[kind])
        return next(each for each in newest_first if each.notice_ends is None or each.notice_ends <= now)

    def notice_ends(self, kind: DataKind, policy: Policy, published_at: datetime) -> datetime | None:
        """When the next version's terms would start, if not at once. Asking for more restarts a notice."""
        terms, previous = policy.terms[kind], self.editions[kind][-1]
        if not terms.needs_notice_after(self.in_force(kind, published_at).terms):
            return None
        if previous.notice_ends and not terms.asks_more_than(previous.terms):
            return previous.notice_ends
        return published_at + NOTICE

    def under_notice(self, now: datetime) -> dict[DataKind, datetime]:
        """The kinds whose latest terms have not started, and when they will."""
        ends = {kind: editions[-1].notice_ends for kind, editions in self.editions.items()}
        return {kind: at for kind, at in ends.items() if at and at > now}
