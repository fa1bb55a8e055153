"""Running a statement that was built once, with its values by name."""

from typing import Any

from sqlalchemy.engine import Connection
from sqlalchemy.sql import Executable


def run(connection: Connection, statement: Executable, **values: Any) -> list[Any]:
    """Its rows, if it has any."""
    result = connection.execute(statement, values)
    return result.all() if result.returns_rows else []
