"""Replies are held, whatever the consent, only for as long as a page may retry the request.

After that a hash of the request's key is all that is left, so that the request is still applied only once.
"""

import hashlib
import time
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from privacy.storage import statements
from privacy.storage.database import upsert
from privacy.storage.schema import answers, spent_keys
from privacy.storage.store import Store

LIFE = timedelta(minutes=10)
SECONDS_FOR_OTHERS = 0.1  # the longest that a writer sleeps before it tries SQLite again

_SPENT = select(spent_keys.c.at).filter_by(digest=bindparam("digest"))


def expire(store: Store, now: datetime) -> int:
    """There is one for every move, so they go a student at a time, and turns are stored in between."""
    count, before = 0, now - LIFE
    with store.database.reading() as connection:
        stale = select(answers.c.student_id).where(answers.c.at < before).distinct()
        student_ids = connection.scalars(stale).all()
    for student_id in student_ids:
        with store.database.writing() as connection:
            count += discard(connection, student_id, before)
        time.sleep(SECONDS_FOR_OTHERS)
    return count


def discard(connection: Connection, student_id: str, up_to: datetime) -> int:
    old = (answers.c.student_id == student_id) & (answers.c.at <= up_to)
    for row in connection.execute(select(answers.c.key_hash, answers.c.at).where(old)).all():
        upsert(connection, spent_keys, digest=_digest(student_id, row.key_hash), at=row.at)
    return connection.execute(answers.delete().where(old)).rowcount


def is_spent(connection: Connection, student_id: str, key_hash: str) -> bool:
    return bool(statements.run(connection, _SPENT, digest=_digest(student_id, key_hash)))


def _digest(student_id: str, key_hash: str) -> str:
    return hashlib.sha256(f"{student_id}/{key_hash}".encode()).hexdigest()
