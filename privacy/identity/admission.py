"""The ways to get an account without having one: a nickname, a class code, and the set-up link."""

import hmac
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.viewer import Role
from privacy.clock import utc_now
from privacy.errors import NotFound, Refused
from privacy.identity import accounts, passwords
from privacy.identity.accounts import Account, SignInCard
from privacy.identity.names import LONGEST_NICKNAME, checked_name
from privacy.safeguarding import routing
from privacy.settings import Settings, SetupLink
from privacy.storage.schema import classes, memberships, people
from privacy.storage.store import Store

SETUP_LINK_LIFE = timedelta(days=1)


@dataclass(frozen=True)
class Adult:
    name: str
    email: str = ""


class Admission:
    def __init__(self, store: Store) -> None:
        self._store = store

    def guest(self, nickname: str) -> Account:
        name = checked_name(nickname, "nickname", LONGEST_NICKNAME)
        with self._store.database.writing() as connection:
            return accounts.create(self._store, connection, Role.STUDENT, name, is_guest=True)

    def join(self, code: str, name: str, password: str) -> Account:
        letters = re.sub("[^A-Z0-9]", "", code.upper())
        passwords.check_choice(password, Role.STUDENT)
        password_hash = passwords.hashed(password)
        with self._store.database.writing() as connection:
            class_id = connection.scalar(select(classes.c.id).filter_by(code=f"{letters[:4]}-{letters[4:]}"))
            if class_id is None:
                raise Refused("No class has that code. Check it with your teacher.")
            account = accounts.create(
                self._store, connection, Role.STUDENT, name, password_hash=password_hash
            )
            connection.execute(memberships.insert().values(class_id=class_id, person_id=account.id))
            return account

    def has_admin(self) -> bool:
        with self._store.database.reading() as connection:
            return connection.scalar(select(people.c.id).filter_by(role=Role.ADMIN).limit(1)) is not None

    def has_contacts(self) -> bool:
        with self._store.database.reading() as connection:
            return bool(routing.contacts(connection))

    def new_setup_token(self) -> str:
        """It makes one admin, within a day, and replaces any earlier token."""
        token = secrets.token_urlsafe(24)
        with self._store.database.writing() as connection:
            self._store.configure(
                connection, SetupLink(token=token, expires=(utc_now() + SETUP_LINK_LIFE).timestamp())
            )
        return token

    def check_setup_token(self, token: str) -> None:
        with self._store.database.reading() as connection:
            self._check(connection, token)

    def set_up(
        self,
        token: str,
        admin: Adult,
        username: str,
        password: str,
        contacts: Sequence[Adult],
        **settings: object,
    ) -> tuple[Account, list[SignInCard]]:
        """Make the admin and the safeguarding contacts, in order. The admin may be one of them.

        A school that has contacts keeps them, so that a new admin is shown no disclosure.
        """
        with self._store.database.lock("set-up"), self._store.database.writing() as connection:
            self._check(connection, token)
            passwords.check_choice(password, Role.ADMIN)
            if routing.contacts(connection):
                contacts = ()
            if len(set(contacts)) < len(contacts):
                raise Refused("The second contact must be someone other than the first.")
            with routing.handing_over(connection, utc_now()):
                account = accounts.create(
                    self._store,
                    connection,
                    Role.ADMIN,
                    admin.name,
                    username,
                    admin.email,
                    password_hash=passwords.hashed(password),
                )
            cards = {
                contact: self._add_contact(connection, contact) for contact in contacts if contact != admin
            }
            if contacts:
                routing.name_contacts(
                    connection, [cards.get(each, account).id for each in contacts], utc_now()
                )
            self._store.configure(
                connection, Settings.checked(self._store.settings(connection).dict() | settings)
            )
            self._store.configure(connection, SetupLink())
            return account, list(cards.values())

    def _add_contact(self, connection: Connection, contact: Adult) -> SignInCard:
        name = checked_name(contact.name, "name for the safeguarding contact")
        account = accounts.create(self._store, connection, Role.TEACHER, name, email=contact.email)
        return accounts.issue_card(self._store, connection, account)

    def _check(self, connection: Connection, token: str) -> None:
        link = self._store.setup_link(connection)
        if link.expires < utc_now().timestamp() or not hmac.compare_digest(
            link.token.encode(), token.encode(errors="replace")
        ):
            raise NotFound
