"""The facts about this school that its data protection impact assessment starts from."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import func, select

from privacy.access.retriever import Scoped
from privacy.access.viewer import Role
from privacy.consent import retention
from privacy.consent.history import NOTICE
from privacy.identity.sessions import LONGEST_SESSION
from privacy.records.administration import Administration, Readiness
from privacy.records.sign_in import SignIn
from privacy.safeguarding import routing
from privacy.storage.schema import Handling, metadata, people
from privacy.study.design import KEPT_AFTER_THE_END


@dataclass(frozen=True)
class SchoolFacts:
    accounts: dict[Role, int]
    contacts: int
    staff_with_two_step: int
    two_step_required: bool
    readiness: Readiness
    webhook_hosts: list[str]
    database: str
    tables: dict[str, Handling]
    guest_life: timedelta = retention.GUEST_LIFE
    access_log_life: timedelta = retention.ACCESS_LOG_LIFE
    longest_session: timedelta = LONGEST_SESSION
    notice: timedelta = NOTICE
    study_life: timedelta = KEPT_AFTER_THE_END


class Assessment(Scoped):
    def facts(self) -> SchoolFacts:
        """Counts and settings. It reads nothing of any student."""
        sign_in = SignIn(self._retriever)
        staff = sign_in.of_staff()
        by_role = select(people.c.role, func.count()).filter_by(erased_at=None).group_by(people.c.role)
        with self._store.database.reading() as connection:
            counts, contacts = dict(connection.execute(by_role).all()), routing.contacts(connection)
        return SchoolFacts(
            accounts={role: counts.get(role.value, 0) for role in Role},
            contacts=len(contacts),
            staff_with_two_step=sum(each.is_on for each in staff),
            two_step_required=sign_in.is_two_step_required(),
            readiness=Administration(self._retriever).readiness(),
            webhook_hosts=sorted({each.person.webhook.host for each in staff if each.person.webhook}),
            database="SQLite" if self._store.database.is_sqlite else "PostgreSQL",
            tables={name: table.info["handling"] for name, table in metadata.tables.items()},
        )
