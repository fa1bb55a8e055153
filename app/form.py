"""What was typed into a form."""

from enum import Enum
from typing import TypeVar

from starlette.datastructures import FormData

from privacy.errors import Refused

Choice = TypeVar("Choice", bound=Enum)


class Form:
    """Every field is text and a missing one is empty, so that its reader words the refusal."""

    def __init__(self, fields: FormData) -> None:
        self._fields = fields

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [value for value in self._fields.getlist(name) if isinstance(value, str)]

    def names(self) -> list[str]:
        return list(self._fields)

    def choice(self, name: str, among: type[Choice]) -> Choice:
        return _one_of(among, self[name])

    def choices(self, name: str, among: type[Choice]) -> frozenset[Choice]:
        return frozenset(_one_of(among, value) for value in self.all(name))

    def ticked(self, name: str) -> bool:
        return bool(self[name])

    def number(self, name: str) -> int:
        """-1 if it is not a whole number."""
        digits = self[name].strip()
        return int(digits) if digits.isdecimal() and len(digits) < 10 else -1


def _one_of(among: type[Choice], value: str) -> Choice:
    try:
        return among(value)
    except ValueError:
        raise Refused(f"Choose one of: {', '.join(each.value for each in among)}.") from None
