"""The statements of every turn, compiled once and then handed straight to SQLite.

SQLite answers these in a fraction of the time that SQLAlchemy takes to ask. PostgreSQL is asked as usual.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import exc
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine import Connection
from sqlalchemy.sql import Executable

_DIALECT = sqlite.dialect()

Converters = Sequence[Callable[[Any], Any] | None]


def run(connection: Connection, statement: Executable, **values: Any) -> list[Any]:
    """The rows, if any, of a statement that is built only once and relies on no column's default."""
    if connection.dialect.name != _DIALECT.name:
        result = connection.execute(statement, values)
        return result.all() if result.returns_rows else []
    return _prepared(statement, tuple(values)).run(connection.connection.dbapi_connection, values)


class _Prepared:
    def __init__(self, statement: Executable, names: tuple[str, ...]) -> None:
        compiled = statement.compile(dialect=_DIALECT, column_keys=names)
        self._sql, self._order = str(compiled), compiled.positiontup
        self._constants = compiled.construct_params(dict.fromkeys(names))
        self._writers = [
            compiled.binds[name].type.dialect_impl(_DIALECT).bind_processor(_DIALECT) for name in self._order
        ]
        columns = getattr(statement, "selected_columns", ())
        self._readers = [
            each.type.dialect_impl(_DIALECT).result_processor(_DIALECT, None) for each in columns
        ]
        self._row: Any = namedtuple("Row", [each.key for each in columns])  # type: ignore[misc]

    def run(self, driver: sqlite3.Connection, values: dict[str, Any]) -> list[Any]:
        bound = self._constants | values
        try:
            arguments = _converted(self._writers, [bound[name] for name in self._order])
            rows = driver.execute(self._sql, arguments).fetchall()
        except sqlite3.Error as error:
            raise exc.DBAPIError.instance(self._sql, None, error, sqlite3.Error) from error
        return [self._row._make(_converted(self._readers, row)) for row in rows]


_prepared = lru_cache(maxsize=256)(_Prepared)


def _converted(converters: Converters, values: Sequence[Any]) -> list[Any]:
    return [convert(value) if convert else value for convert, value in zip(converters, values, strict=True)]
