"""The rows of a CSV file, with any separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from privacy.errors import Refused
from privacy.roster._headings import meaning_of
from privacy.roster._table import HEADER_WITHIN, MOST_COLUMNS, Sheet, filled
from privacy.roster.encoding import decode

SEPARATORS = ",;\t|"
MOST_LINES = 1_100_000
"""A spreadsheet may save every one of its million rows, however empty."""
_MARKUP = re.compile(
    r"\A\s*<(!|\?xml|(meta|div|style|link|title|script|span|p|h\d|tr|ul|br)\b)"
    r"|^\s*<(!doctype|html|head|body|table)\b|\AMIME-Version:|\AFrom: <Saved by",
    re.IGNORECASE | re.MULTILINE,
)
_OTHER_FORMAT = re.compile(r'%PDF|\{\\rtf|\s*(\[\s*)?\{\s*"')


class Undecodable(Refused):
    """Another encoding may mend it."""


def read_delimited(content: bytes, encoding: str | None) -> Sheet:
    try:
        text, guessed = decode(content, encoding)
    except Refused as refusal:
        raise Undecodable(str(refusal)) from None
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    _check_kind(text)
    declared = re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(SEPARATORS, key=lambda each: _fit(text[:50_000], each))
    return Sheet("", filled(_split(text, separator)), guessed)


def _check_kind(text: str) -> None:
    if _MARKUP.search(text[:2000]):
        raise Refused(
            "This is a saved web page (HTML or XML), not a class list. If it opens in a spreadsheet, "
            "save it from there as XLSX or CSV. If not, export the list again."
        )
    if "\0" in text or _OTHER_FORMAT.match(text[:2000]):
        raise Refused("This does not look like a class list. Save it as CSV or XLSX.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Refused("The file has over a million lines. Delete the empty ones, or split it.")


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise Refused(
            f"Line {reader.line_num} cannot be read. Is there a quotation mark that never closes?"
        ) from None


def _fit(text: str, separator: str) -> tuple[int, int]:
    """The right separator is the one that reveals a header or, failing that, splits the most rows."""
    rows = list(islice(filter(any, _split(text, separator)), HEADER_WITHIN))
    headers = max((sum(bool(meaning_of(cell)) for cell in row[:MOST_COLUMNS]) for row in rows), default=0)
    return headers, sum(len(row) > 1 for row in rows)
