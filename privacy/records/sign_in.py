"""Two-step sign-in as staff manage their own, and as an admin requires and resets it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Scoped
from privacy.access.viewer import OPERATOR, STAFF, Role
from privacy.clock import utc_now
from privacy.errors import Conflict, Refused
from privacy.identity import two_step
from privacy.identity.accounts import username_index
from privacy.records.account import OwnAccount
from privacy.settings import SignInRules
from privacy.storage.schema import authenticators, people, sessions

_IS_STAFF = people.c.role.in_(STAFF)


@dataclass(frozen=True)
class TwoStepStatus:
    person: Person
    is_on: bool
    recovery_codes_left: int
    waived_until: datetime | None


class SignIn(Scoped):
    def is_two_step_required(self) -> bool:
        with self._store.database.reading() as connection:
            return self._store.sign_in_rules(connection).two_step_required

    def mine(self) -> TwoStepStatus:
        self._retriever.require(*STAFF)
        with self._store.database.reading() as connection:
            return _status(connection, self._retriever.me(connection))

    def set_up(self, password: str, secret: str, code: str) -> list[str]:
        self._confirm(password)
        return two_step.TwoStep(self._store).set_up(self._viewer, secret, code)

    def new_recovery_codes(self, password: str) -> list[str]:
        self._confirm(password)
        if not self.mine().is_on:
            raise Conflict("Set up two-step sign-in first.")
        with self._transaction() as connection:
            return two_step.issue_recovery_codes(self._store, connection, self._viewer.id)

    def turn_off(self, password: str) -> None:
        self._confirm(password)
        with self._transaction() as connection:
            if self._store.sign_in_rules(connection).two_step_required:
                raise Conflict("Your school requires two-step sign-in, so it stays on.")
            connection.execute(authenticators.delete().filter_by(person_id=self._viewer.id))

    def of_staff(self) -> list[TwoStepStatus]:
        self._retriever.require(Role.ADMIN)
        with self._store.database.reading() as connection:
            return [_status(connection, each) for each in self._retriever.adults(connection, _IS_STAFF)]

    def require_two_step(self, required: bool) -> None:
        """Staff who have not set it up are signed out, and set it up as they next sign in."""
        self._retriever.require(Role.ADMIN)
        if required and self._viewer != OPERATOR and not self.mine().is_on:
            raise Conflict("Set up two-step sign-in for your own account first.")
        with self._transaction() as connection:
            self._store.configure(connection, SignInRules(two_step_required=required))
            if required:
                without = select(people.c.id).where(
                    _IS_STAFF, people.c.id.not_in(select(authenticators.c.person_id))
                )
                connection.execute(sessions.delete().where(sessions.c.person_id.in_(without)))

    def reset(self, person_id: str) -> None:
        """For a lost phone: forget it, sign them out, and let the password be enough for a day."""
        with self._transaction() as connection:
            person = self._retriever.adult(connection, person_id)
            if person.id == self._viewer.id:
                raise Conflict("That is your own account. Use the Account page, or ask another admin.")
            connection.execute(authenticators.delete().filter_by(person_id=person.id))
            connection.execute(sessions.delete().filter_by(person_id=person.id))
            until = utc_now() + two_step.WAIVER
            connection.execute(people.update().filter_by(id=person.id).values(two_step_waived_until=until))

    def staff_called(self, username: str) -> Person:
        named = people.c.username_index == username_index(self._store, username)
        with self._store.database.reading() as connection:
            for person in self._retriever.adults(connection, _IS_STAFF, named):
                return person
        raise Refused(f"No member of staff has the username “{username}”.")

    def _confirm(self, password: str) -> None:
        self._retriever.require(*STAFF)
        OwnAccount(self._retriever).confirm_password(password)


def _status(connection: Connection, person: Person) -> TwoStepStatus:
    hashes = connection.scalar(select(authenticators.c.recovery_hashes).filter_by(person_id=person.id))
    waiver = people.c.two_step_waived_until
    waived_until = connection.scalar(select(waiver).where(people.c.id == person.id, waiver > utc_now()))
    return TwoStepStatus(person, hashes is not None, len(hashes or ()), waived_until)
