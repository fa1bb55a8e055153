"""What was typed into a form."""

from starlette.datastructures import FormData


class Form:
    """Every field is text, and a missing one is empty, so each gets its own refusal from the code that reads it."""

    def __init__(self, fields: FormData) -> None:
        self._fields = fields

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [value for value in self._fields.getlist(name) if isinstance(value, str)]

    def ticked(self, name: str) -> bool:
        return bool(self[name])

    def number(self, name: str) -> int:
        """-1 if it is not a whole number."""
        digits = self[name].strip()
        return int(digits) if digits.isdecimal() and len(digits) < 10 else -1
