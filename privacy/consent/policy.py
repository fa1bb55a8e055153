"""The school's data policy, and what it allows given a student's consents. Plain values only."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from privacy.access.viewer import Role
from privacy.errors import Refused

ADULTS = (Role.PARENT, Role.TEACHER, Role.ADMIN)
LONGEST_DAYS = 3650


class DataKind(str, Enum):
    """The six kinds of personal data in the ALLURE paper."""

    EXPLANATIONS = "explanations"
    COMMUNICATION = "communication"
    TEXT = "text"
    INTERFACE = "interface"
    VOICE = "voice"
    IMAGES = "images"

    @property
    def optional(self) -> bool:
        return self is not DataKind.EXPLANATIONS

    @property
    def stored(self) -> bool:
        """Recordings and photos are read in memory and discarded, whatever the policy says."""
        return self not in (DataKind.VOICE, DataKind.IMAGES)


class Basis(str, Enum):
    CONSENT = "consent"
    PUBLIC_TASK = "public_task"
    LEGITIMATE_INTEREST = "legitimate_interest"
    CONTRACT = "contract"


@dataclass(frozen=True)
class Consent:
    kind: DataKind
    by: Role
    granted: bool
    policy_version: int


@dataclass(frozen=True)
class Terms:
    """What the policy says about one kind of data."""

    collected: bool
    basis: Basis
    consent_from: frozenset[Role]
    visible_to: frozenset[Role]
    keep_days: int
    since: int = 1
    """The version that last asked for more. Consent given before it no longer counts."""

    def asks_more_than(self, old: "Terms") -> bool:
        return (
            self.collected > old.collected
            or self.basis != old.basis
            or not old.consent_from <= self.consent_from
            or not self.visible_to <= old.visible_to
            or self.keep_days > old.keep_days
        )

    def needs_notice_after(self, old: "Terms") -> bool:
        """Whether someone would no longer be asked, or collection would begin with nobody asked."""
        begins_unasked = self.collected > old.collected and not self.consent_from
        return begins_unasked or not old.consent_from <= self.consent_from

    def awaits(self, consents: Iterable[Consent]) -> frozenset[Role]:
        agreed = {each.by for each in consents if each.granted and each.policy_version >= self.since}
        return self.consent_from - agreed

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"consent_from": sorted(self.consent_from), "visible_to": sorted(self.visible_to)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Terms":
        roles = {name: frozenset(map(Role, stored[name])) for name in ("consent_from", "visible_to")}
        return cls(**{**stored, **roles, "basis": Basis(stored["basis"])})


@dataclass(frozen=True)
class Policy:
    version: int
    terms: Mapping[DataKind, Terms]

    def allows(self, kind: DataKind, consents: Iterable[Consent]) -> bool:
        """Everyone who must agree has agreed, and neither the student nor any parent has said no."""
        if not kind.optional:
            return True
        given = [each for each in consents if each.kind is kind]
        terms = self.terms[kind]
        return terms.collected and all(each.granted for each in given) and not terms.awaits(given)

    def shows(self, kind: DataKind, role: Role) -> bool:
        return role is Role.STUDENT or role in self.terms[kind].visible_to

    def revised(self, changes: Mapping[DataKind, Terms]) -> "Policy":
        version, terms = self.version + 1, dict(self.terms)
        for kind, new in changes.items():
            _check(kind, new)
            old = self.terms[kind]
            terms[kind] = replace(new, since=version if new.asks_more_than(old) else old.since)
        return Policy(version, terms)


def _check(kind: DataKind, terms: Terms) -> None:
    name, by_consent = kind.value.capitalize(), terms.basis is Basis.CONSENT
    if not kind.optional and (by_consent or not terms.collected):
        raise Refused(f"{name}: lessons need these, so they are collected on a basis other than consent.")
    if by_consent and not terms.consent_from:
        raise Refused(f"{name}: the basis is consent, so choose who must consent.")
    if terms.consent_from and not by_consent:
        raise Refused(f"{name}: someone must consent, so the basis has to be consent.")
    if not terms.consent_from <= {Role.STUDENT, Role.PARENT}:
        raise Refused(f"{name}: only a student or a parent can consent.")
    if kind.stored and not 1 <= terms.keep_days <= LONGEST_DAYS:
        raise Refused(f"{name}: keep it for between 1 and {LONGEST_DAYS} days.")


def _by_consent(of: Role, visible_to: Iterable[Role] = (), keep_days: int = 0) -> Terms:
    return Terms(True, Basis.CONSENT, frozenset({of}), frozenset(visible_to), keep_days)


FIRST_POLICY = Policy(
    1,
    {
        DataKind.EXPLANATIONS: Terms(True, Basis.PUBLIC_TASK, frozenset(), frozenset(ADULTS), 365),
        DataKind.COMMUNICATION: _by_consent(Role.PARENT, ADULTS, 90),
        DataKind.TEXT: _by_consent(Role.PARENT, ADULTS, 90),
        DataKind.INTERFACE: _by_consent(Role.PARENT, ADULTS, 90),
        DataKind.VOICE: _by_consent(Role.STUDENT),
        DataKind.IMAGES: _by_consent(Role.STUDENT),
    },
)
