from datetime import datetime, timezone

import pytest
from sqlalchemy import bindparam, select, text

from privacy.errors import StorageError
from privacy.storage import statements
from privacy.storage.schema import lessons, people, policies

LONG_AGO = datetime(2000, 1, 1, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    "query",
    [
        select(people).filter_by(is_guest=False).order_by(people.c.id).limit(3),
        select(lessons).where(lessons.c.active_at > LONG_AGO).order_by(lessons.c.student_id),
        select(policies),
    ],
)
def test_rows_are_those_that_sqlalchemy_gives(school, cast, query):
    with school.store.database.reading() as connection:
        expected = [row._asdict() for row in connection.execute(query)]
        assert expected and [row._asdict() for row in statements.run(connection, query)] == expected


def test_a_value_stays_a_value(school, cast):
    query = select(people.c.id).where(people.c.id == bindparam("who"))
    with school.store.database.reading() as connection:
        assert statements.run(connection, query, who="' OR 1=1 --") == []
        assert statements.run(connection, query, who=cast.ada.id) == [(cast.ada.id,)]


@pytest.mark.parametrize("home", ["sqlite"], indirect=True)
def test_a_failure_is_a_storage_error(school):
    with pytest.raises(StorageError, match="no such table"), school.store.database.reading() as connection:
        statements.run(connection, text("DELETE FROM nowhere"))
