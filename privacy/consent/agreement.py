"""What one family agreed to. All that is stored, shown, downloaded and deleted is decided here.

Each version of the policy is a promise about whatever was saved before it was replaced: for how long, and
for whose eyes. A later version can narrow that promise. Only the family's own yes can widen it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from privacy.access.viewer import STAFF, Role
from privacy.consent.history import Edition, History
from privacy.consent.policy import Consent, DataKind


@dataclass(frozen=True)
class Promise:
    keep_days: int
    visible_to: frozenset[Role]
    saved_before: datetime | None = None
    """None if it covers everything."""


@dataclass(frozen=True)
class Agreement:
    history: History
    answers: tuple[Consent, ...]
    overdue: Mapping[DataKind, datetime]
    """For each kind, the time of the newest thing that only a legal hold has kept from deletion."""
    now: datetime

    def answers_on(self, kind: DataKind) -> list[Consent]:
        return [each for each in self.answers if each.kind is kind]

    def refused_by(self, kind: DataKind) -> frozenset[Role]:
        return frozenset(each.by for each in self.answers_on(kind) if not each.granted)

    def awaits(self, kind: DataKind) -> frozenset[Role]:
        return self.history.in_force(kind, self.now).terms.awaits(self.answers_on(kind))

    @cached_property
    def allowed(self) -> frozenset[DataKind]:
        """The kinds that may be collected now."""
        return frozenset(filter(self._allows, DataKind))

    def promise_for(self, kind: DataKind, saved_at: datetime) -> Promise:
        """The narrowest of all the promises about something saved at this time."""
        made = [
            each for each in self._promises[kind] if each.saved_before is None or saved_at < each.saved_before
        ]
        return Promise(
            min(each.keep_days for each in made), frozenset.intersection(*(each.visible_to for each in made))
        )

    def downloadable(self, role: Role, saved_at: datetime) -> set[DataKind]:
        """All that is held, unless the student was promised that this role would not see it."""
        return {
            kind
            for kind in DataKind
            if role is Role.STUDENT or role in self.promise_for(kind, saved_at).visible_to
        }

    def shown(self, role: Role, saved_at: datetime) -> set[DataKind]:
        """While a kind waits for a yes, the family still sees what is held of it, and staff do not."""
        return {
            kind
            for kind in self.downloadable(role, saved_at) - overdue_at(self.overdue, saved_at)
            if kind in self.allowed or not (role in STAFF or self.refused_by(kind))
        }

    def delete_up_to(self, kind: DataKind) -> datetime:
        if self.refused_by(kind):
            return self.now
        times = [
            min(self.now - timedelta(days=each.keep_days), each.saved_before or self.now)
            for each in self._promises[kind]
        ]
        return max(*times, self.overdue.get(kind, times[0]))

    def _allows(self, kind: DataKind) -> bool:
        in_force = self.history.in_force(kind, self.now)
        coming = (each for each in self.history.editions[kind] if each.version > in_force.version)
        return in_force.published.policy.allows(kind, self.answers) and all(
            each.terms.collected for each in coming
        )

    @cached_property
    def _promises(self) -> dict[DataKind, list[Promise]]:
        return {kind: list(self._unreleased(kind)) for kind in DataKind}

    def _unreleased(self, kind: DataKind) -> Iterable[Promise]:
        *earlier, latest = self.history.editions[kind]
        yield _promise(latest, None)
        # Lessons are rewritten at every turn and need nobody's yes, so only the latest terms apply to them.
        successor, replaced_at = latest, latest.starts
        for edition in reversed(earlier if kind.optional else []):
            if not self._released(edition, successor):
                yield _promise(edition, replaced_at)
            successor, replaced_at = edition, min(replaced_at, edition.starts)

    def _released(self, edition: Edition, successor: Edition) -> bool:
        """Whether those to whom it was promised have since said yes to other terms."""
        deciders = edition.terms.consent_from | successor.terms.consent_from or {Role.PARENT}
        later = (each for each in self.answers_on(edition.kind) if each.policy_version > edition.version)
        return deciders <= {each.by for each in later if each.granted}


def overdue_at(overdue: Mapping[DataKind, datetime], saved_at: datetime) -> set[DataKind]:
    """The kinds of which something saved at this time would be gone, but for a legal hold."""
    return {kind for kind, newest in overdue.items() if saved_at <= newest}


def _promise(edition: Edition, saved_before: datetime | None) -> Promise:
    terms = edition.terms
    return Promise(terms.keep_days if terms.collected else 0, terms.visible_to, saved_before)
