"""The adults whom a student could name: the staff, and their own parents."""

from weakref import WeakKeyDictionary

from sqlalchemy import bindparam, or_, select
from sqlalchemy.engine import Connection

from privacy.access import rules
from privacy.access.retriever import Person, Retriever
from privacy.access.viewer import STAFF, Role
from privacy.safeguarding._mentions import KnownAdult
from privacy.storage import statements
from privacy.storage.schema import data_keys, guardians, people
from privacy.storage.store import Store

_ME = bindparam("me")
_ADULTS = (
    select(
        people.c.id,
        people.c.role,
        people.c.safeguarding_rank,
        people.c.id.in_(rules.teachers_of(_ME)).label("teaches"),
        people.c.profile,
        data_keys.c.master_id,
        data_keys.c.wrapped,
    )
    .join(data_keys, data_keys.c.owner_id == people.c.id)
    .where(
        or_(
            *(people.c.role == role.value for role in STAFF),
            people.c.id.in_(select(guardians.c.parent_id).where(guardians.c.student_id == _ME)),
        )
    )
)
# An adult's name never changes, and unsealing them all for each message would cost more than its turn.
_NAMES: WeakKeyDictionary[Store, dict[str, str]] = WeakKeyDictionary()


def known_to(retriever: Retriever, connection: Connection, student: Person) -> list[KnownAdult]:
    rows = statements.run(connection, _ADULTS, me=student.id)
    names = _NAMES.setdefault(retriever.store, {})
    names.update({row.id: retriever._adult_name(row) for row in rows if row.id not in names})
    adults = []
    for row in rows:
        name, is_parent = names[row.id], row.role == Role.PARENT
        if is_parent:  # A child who gives their own surname is not speaking of a parent.
            name = " ".join(word for word in name.split() if word not in student.name.split())
        is_close = is_parent or row.teaches or row.safeguarding_rank is not None
        adults.append(KnownAdult(row.id, name, is_close, row.teaches))
    return adults
