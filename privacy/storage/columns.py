"""Column types that behave the same on SQLite and PostgreSQL."""

import secrets
from datetime import datetime, timezone

from sqlalchemy import DateTime, String, TypeDecorator


class Moment(TypeDecorator):
    """An aware time, stored in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: object) -> datetime | None:
        return value and value.astimezone(timezone.utc).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: object) -> datetime | None:
        return value and value.replace(tzinfo=timezone.utc)


class Id(TypeDecorator):
    """An identifier. These arrive in URLs, and PostgreSQL raises on a NUL where it should find nothing."""

    impl = String(64)
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and value.replace("\0", "?")


def new_id() -> str:
    """Random, so that one record's id says nothing of another's."""
    return secrets.token_hex(10)
