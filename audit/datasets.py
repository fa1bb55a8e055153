"""A researcher's own data: CSV, TSV or JSONL, with its columns found by name."""

import argparse
import codecs
import csv
import io
import json
import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from audit import CannotAudit

Row = dict[str, Any]
Item = TypeVar("Item")
TEXT = ("text", "sentence", "tweet", "message", "comment", "user")
LABEL = ("label", "class")


def read_rows(path: Path) -> list[Row]:
    """Each row by its columns' names, in lower case and with spaces for underscores."""
    text = read_text(path).strip("\r\n ")
    rows = _json_rows(text, path) if text.startswith(("{", "[")) else _delimited_rows(text, path)
    named = [{_plain(name): value for name, value in row.items() if name} for row in rows]
    if filled := [row for row in named if any(cell(row, name) for name in row)]:
        return filled
    raise CannotAudit(f"{path} has no rows.")


def read_text(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise CannotAudit(f"Cannot read {path}: {error.strerror}.") from error
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content:
        raise CannotAudit(f"{path} is not text. Save it as CSV or JSONL, in UTF-8.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")  # what Excel saves as plain "CSV"


def column(rows: Sequence[Row], *names: str) -> str | None:
    """The first of these names that the rows have."""
    return next((name for name in names if any(name in row for row in rows)), None)


def required(rows: Sequence[Row], *names: str) -> str:
    if found := column(rows, *names):
        return found
    raise CannotAudit(
        f"The data needs a column named {' or '.join(names)}. It has: {', '.join(rows[0])[:200]}."
    )


def cell(row: Row, name: str | None) -> str:
    value = row.get(name or "")
    return "" if value is None else str(value).strip()


def listed(row: Row, name: str | None) -> list[Any]:
    """A cell that holds a list, as JSON does or as a CSV file writes one. Plain text is a list of one."""
    value = row.get(name or "")
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            return json.loads(value)
        except ValueError as error:
            raise CannotAudit(f"The {name} {value[:60]!r} is not a JSON list.") from error
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def sample(items: Sequence[Item], count: int, seed: int) -> list[Item]:
    return random.Random(seed).sample(list(items), min(count, len(items)))


def positive(text: str) -> int:
    """The type of an option that counts something."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _plain(name: str) -> str:
    return name.strip().lower().replace("_", " ")


def _json_rows(text: str, path: Path) -> list[Row]:
    lines = [text] if text.startswith("[") else re.split(r"\r\n?|\n", text)
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            found = json.loads(line) if line.strip() else []
        except ValueError as error:
            raise CannotAudit(f"Line {number} of {path} is not JSON: {error}.") from error
        rows += found if isinstance(found, list) else [found]
    if not all(isinstance(row, dict) for row in rows):
        raise CannotAudit(f"Each row of {path} must be a JSON object.")
    return rows


def _delimited_rows(text: str, path: Path) -> list[Row]:
    text = re.sub(r"\Asep=.\s+", "", text)
    delimiter = max(",\t;", key=re.split(r"[\r\n]", text, maxsplit=1)[0].count)

    def read(quoting: Any) -> list[Row]:
        lines = io.StringIO(text, newline="")
        return list(
            csv.DictReader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)
        )

    try:
        return read(csv.QUOTE_MINIMAL)
    except csv.Error as error:
        if delimiter == "\t" and "limit" not in str(error):  # many such files treat a quotation mark as text
            return read(csv.QUOTE_NONE)
        raise CannotAudit(f"{path} is not valid CSV: {error}. Is a quotation mark left open?") from error
