"""Making accounts and changing their details."""

import re
import secrets
from dataclasses import dataclass, field
from typing import Any

from anyascii import anyascii
from sqlalchemy import select
from sqlalchemy.engine import Connection

from privacy.access.retriever import Person
from privacy.access.viewer import Role, Viewer
from privacy.clock import utc_now
from privacy.errors import Conflict
from privacy.identity import passwords
from privacy.identity.names import checked_email, checked_name, fold
from privacy.storage.columns import new_id
from privacy.storage.schema import lessons, people, sessions, sign_in_attempts
from privacy.storage.store import Store


@dataclass(frozen=True)
class Account:
    id: str
    role: Role
    name: str
    username: str

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.id, self.role)


@dataclass(frozen=True)
class SignInCard:
    """What someone needs to sign in. The password is shown once and never stored."""

    id: str
    role: Role
    name: str
    username: str
    password: str = field(repr=False)


def username_index(store: Store, username: str) -> str:
    return store.index("username", fold(username))


def create(
    store: Store,
    connection: Connection,
    role: Role,
    name: str,
    username: str = "",
    email: str = "",
    **columns: Any,
) -> Account:
    name = checked_name(name)
    username = checked_name(username, "username") if username else _free_username(store, connection, name)
    if _is_taken(store, connection, username):
        raise Conflict(f"The username “{username}” is taken. Please choose another.")
    person_id, now = new_id(), utc_now()
    profile = {"name": name, "username": username, "email": checked_email(email), "gender": ""}
    columns["profile"] = store.new_key(connection, person_id).seal("profile", profile)
    columns["username_index"] = username_index(store, username)
    connection.execute(people.insert(), {"id": person_id, "role": role.value, "created_at": now, **columns})
    if role is Role.STUDENT:
        connection.execute(lessons.insert(), {"student_id": person_id, "active_at": now})
    return Account(person_id, role, name, username)


def revise(connection: Connection, person: Person, **changes: str) -> None:
    profile = {
        "name": person.name,
        "username": person.username,
        "email": person.email,
        "gender": person.gender,
    }
    sealed = person.key.seal("profile", profile | changes)
    connection.execute(people.update().filter_by(id=person.id).values(profile=sealed))


def new_card(person: Account | Person) -> tuple[SignInCard, str]:
    """A fresh password and its hash. Hashing is slow, so many are made outside any transaction."""
    password = passwords.generate(person.role)
    return SignInCard(person.id, person.role, person.name, person.username, password), passwords.hashed(
        password
    )


def issue_card(store: Store, connection: Connection, person: Account | Person) -> SignInCard:
    card, password_hash = new_card(person)
    set_password(store, connection, card, password_hash)
    return card


def set_password(
    store: Store, connection: Connection, person: SignInCard | Person, password_hash: str
) -> None:
    """Also signs the person out everywhere, lifts any wait that wrong guesses earned, and keeps a guest."""
    connection.execute(
        people.update().filter_by(id=person.id).values(password_hash=password_hash, is_guest=False)
    )
    connection.execute(sessions.delete().filter_by(person_id=person.id))
    connection.execute(
        sign_in_attempts.delete().filter_by(username_index=username_index(store, person.username))
    )


def _is_taken(store: Store, connection: Connection, username: str) -> bool:
    return bool(
        connection.scalar(select(people.c.id).filter_by(username_index=username_index(store, username)))
    )


def _free_username(store: Store, connection: Connection, name: str) -> str:
    """A first name and a random number, longer each time one is taken."""
    words = re.findall("[a-z]+", anyascii(name).lower())
    stem = next((word for word in words if word not in ("mr", "mrs", "ms", "miss", "mx", "dr")), "cuber")[:12]
    digits = 3
    while _is_taken(
        store, connection, username := stem + "".join(secrets.choice("23456789") for _ in range(digits))
    ):
        digits += 1
    return username
