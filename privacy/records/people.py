"""Making and removing other people's accounts, and giving out passwords."""

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person, Purpose, Scoped
from privacy.access.viewer import STAFF, Role
from privacy.clock import utc_now
from privacy.consent import _answers, erasure
from privacy.errors import Conflict, Refused
from privacy.identity import accounts
from privacy.identity.accounts import SignInCard
from privacy.identity.names import checked_email, checked_name
from privacy.records.classes import find_class, members_of
from privacy.safeguarding import _webhooks, notices, routing
from privacy.settings import Webhook
from privacy.storage.database import insert_if_new
from privacy.storage.schema import guardians, memberships, people


class People(Scoped):
    def adults(self) -> list[Person]:
        with self._store.database.reading() as connection:
            return self._retriever.adults(connection)

    def adult(self, person_id: str) -> Person:
        with self._store.database.reading() as connection:
            return self._retriever.adult(connection, person_id)

    def add_staff(self, role: Role, name: str, email: str = "") -> SignInCard:
        self._retriever.require(Role.ADMIN)
        if role not in STAFF:
            raise Refused("Staff are teachers or admins.")
        with self._transaction() as connection, routing.handing_over(connection, utc_now()):
            return self._add(connection, role, name, email)

    def add_student(self, class_id: str, name: str) -> SignInCard:
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            card = self._add(connection, Role.STUDENT, name)
            connection.execute(memberships.insert().values(class_id=class_id, person_id=card.id))
            return card

    def rename_student(self, student_id: str, name: str) -> None:
        """Their username stays, since it is on their card."""
        self._retriever.require(*STAFF)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.ACCOUNT)
            accounts.revise(connection, student, name=checked_name(name))

    def add_parent(self, student_id: str, name: str) -> SignInCard:
        self._retriever.require(*STAFF)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.ACCOUNT)
            card = self._add(connection, Role.PARENT, name)
            connection.execute(guardians.insert().values(parent_id=card.id, student_id=student.id))
            return card

    def link_parent(self, student_id: str, username: str) -> None:
        """For a parent who already has an account through another child."""
        self._retriever.require(Role.ADMIN)
        index = accounts.username_index(self._store, username)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.ACCOUNT)
            parent_id = connection.scalar(
                select(people.c.id).filter_by(username_index=index, role=Role.PARENT)
            )
            if parent_id is None:
                raise Refused("No parent has that username. The People page lists them.")
            insert_if_new(connection, guardians, parent_id=parent_id, student_id=student.id)

    def unlink_parent(self, student_id: str, parent_id: str) -> None:
        self._retriever.require(Role.ADMIN)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.ACCOUNT)
            connection.execute(guardians.delete().filter_by(student_id=student.id, parent_id=parent_id))
            _answers.parent_leaves(connection, parent_id, student_id=student.id)

    def reset_student(self, student_id: str) -> SignInCard:
        self._retriever.require(*STAFF)
        with self._transaction() as connection:
            student = self._retriever.student(connection, student_id, Purpose.ACCOUNT)
            return accounts.issue_card(self._store, connection, student)

    def reset_adult(self, person_id: str) -> SignInCard:
        with self._transaction() as connection:
            return accounts.issue_card(self._store, connection, self._other_adult(connection, person_id))

    def class_cards(self, class_id: str, everyone: bool) -> list[SignInCard]:
        """New passwords for the students who have none yet, or for everyone."""
        with self._transaction() as connection:
            find_class(self._retriever, connection, class_id)
            students = self._retriever.students(
                connection, Purpose.ACCOUNT, people.c.id.in_(members_of(class_id))
            )
        issued = [accounts.new_card(student) for student in students if everyone or not student.has_password]
        with self._transaction() as connection:
            for card, password_hash in issued:
                accounts.set_password(self._store, connection, card, password_hash)
        return [card for card, _ in issued]

    def set_email(self, person_id: str, email: str) -> None:
        with self._transaction() as connection:
            accounts.revise(
                connection, self._retriever.adult(connection, person_id), email=checked_email(email)
            )
            notices.retry_now(connection, utc_now())

    def set_webhook(self, person_id: str, **fields: object) -> None:
        """Only an admin can, since it makes the server call an address. No fields take the webhook away."""
        with self._transaction() as connection:
            adult = self._retriever.adult(connection, person_id)
            if adult.role not in STAFF:
                raise Refused("Only staff are told of reports, so only they can have a webhook.")
            sealed = adult.key.seal("webhook", Webhook.checked(fields).dict()) if fields else None
            connection.execute(people.update().filter_by(id=adult.id).values(webhook=sealed))
            notices.retry_now(connection, utc_now())

    def test_webhook(self, person_id: str) -> None:
        if (webhook := self.adult(person_id).webhook) is None:
            raise Refused("Save a webhook first.")
        _webhooks.post(webhook, _webhooks.TEST)

    def remove_adult(self, person_id: str) -> None:
        with self._transaction() as connection:
            adult = self._other_adult(connection, person_id)
            if adult.safeguarding_rank:
                raise Conflict(f"{adult.name} is a safeguarding contact. Name someone else first.")
            self._store.ledger.add("erased", person_id=adult.id, at=utc_now().isoformat())
            with routing.handing_over(connection, utc_now()):
                erasure.erase(self._store, connection, adult.id, utc_now())

    def name_contacts(self, first_id: str, second_id: str = "") -> None:
        self._retriever.require(Role.ADMIN)
        if not first_id:
            raise Refused("Choose a first safeguarding contact.")
        if first_id == second_id:
            raise Refused("The second contact must be someone other than the first.")
        with self._transaction() as connection:
            contacts = [self._retriever.adult(connection, each) for each in (first_id, second_id) if each]
            if any(contact.role not in STAFF for contact in contacts):
                raise Refused("A safeguarding contact must be a teacher or an admin.")
            routing.name_contacts(connection, [contact.id for contact in contacts], utc_now())

    def _add(self, connection: Connection, role: Role, name: str, email: str = "") -> SignInCard:
        account = accounts.create(self._store, connection, role, name, email=email)
        return accounts.issue_card(self._store, connection, account)

    def _other_adult(self, connection: Connection, person_id: str) -> Person:
        adult = self._retriever.adult(connection, person_id)
        if adult.id == self._viewer.id:
            raise Conflict("That is your own account. Use the Account page, or ask another admin.")
        return adult
