"""Replies are held, whatever the consent, only for as long as a page may retry the request.

After that a hash of the request's key is all that is left, so that the request is still applied only once.
"""

import hashlib
import time
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, null, select
from sqlalchemy.engine import Connection

from privacy.storage import statements
from privacy.storage.database import insert_those_new
from privacy.storage.schema import answers, spent_keys
from privacy.storage.store import Store

LIFE = timedelta(minutes=10)
SECONDS_FOR_OTHERS = 0.1  # the longest that a writer sleeps before it tries SQLite again

_ANSWER = (
    select(answers.c.result, answers.c.request_hash)
    .filter_by(student_id=bindparam("me"), key_hash=bindparam("key_hash"))
    .union_all(select(null(), null()).where(spent_keys.c.digest == bindparam("digest")))
)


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
    rows = connection.execute(select(answers.c.key_hash, answers.c.at).where(old))
    spent = [{"digest": _digest(student_id, row.key_hash), "at": row.at} for row in rows]
    insert_those_new(connection, spent_keys, spent)
    return connection.execute(answers.delete().where(old)).rowcount


def answer_under(connection: Connection, student_id: str, key_hash: str) -> Any:
    """None for a key that is new. For one that is spent, a row with no `result`."""
    digest = _digest(student_id, key_hash)
    rows = statements.run(connection, _ANSWER, me=student_id, key_hash=key_hash, digest=digest)
    return max(rows, key=lambda row: row.result is not None, default=None)


def _digest(student_id: str, key_hash: str) -> str:
    return hashlib.sha256(f"{student_id}/{key_hash}".encode()).hexdigest()
