"""Who is looking."""

from dataclasses import dataclass
from enum import Enum


class Role(str, Enum):
    STUDENT = "student"
    PARENT = "parent"
    TEACHER = "teacher"
    ADMIN = "admin"


STAFF = (Role.TEACHER, Role.ADMIN)


@dataclass(frozen=True)
class Viewer:
    id: str
    role: Role
    safeguarding: bool = False
    """Whether the school has named this person as a safeguarding contact."""


OPERATOR = Viewer("operator", Role.ADMIN)
"""Whoever runs a command on the server."""
