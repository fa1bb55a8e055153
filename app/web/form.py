"""What was typed into a form."""

from enum import Enum
from typing import TypeVar
from urllib.parse import parse_qsl

from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request

from privacy.errors import Refused

Choice = TypeVar("Choice", bound=Enum)

_PLAIN = "application/x-www-form-urlencoded"
_MOST_FIELDS, _MOST_FIELDS_WITH_A_FILE = 5000, 100


class Form:
    """Every field is text and a missing one is empty, so that its reader words the refusal."""

    def __init__(self, fields: FormData) -> None:
        self._fields = fields

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [value for value in self._fields.getlist(name) if isinstance(value, str)]

    def file(self, name: str) -> UploadFile | None:
        return sent if isinstance(sent := self._fields.get(name), UploadFile) else None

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


async def read_fields(request: Request) -> FormData:
    """Once for each request. Starlette's own reader of a plain form has no bound, and takes seconds."""
    if not hasattr(request.state, "fields"):
        try:
            if request.headers.get("content-type", "").lower().startswith(_PLAIN):
                text = (await request.body()).decode("latin-1")
                fields = FormData(parse_qsl(text, keep_blank_values=True, max_num_fields=_MOST_FIELDS))  # type: ignore[arg-type]
            else:
                fields = await request.form(max_files=1, max_fields=_MOST_FIELDS_WITH_A_FILE)
        except ValueError:
            raise HTTPException(
                400, "That form is damaged, or has too many fields. Go back and send it again."
            ) from None
        request.state.fields = fields
    return request.state.fields
