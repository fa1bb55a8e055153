"""The rows of a CSV or XLSX file, as text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice

import openpyxl

from privacy.errors import Refused
from privacy.roster.columns import meaning_of
from privacy.roster.encoding import decode

MOST_ROWS = 50_000
MOST_BYTES = 20 * 1024 * 1024
MOST_UNZIPPED_BYTES = 10 * MOST_BYTES
MOST_COLUMNS = 200
HEADER_WITHIN = 30
SEPARATORS = ",;\t|"
TOO_MANY_ROWS = f"The list has more than {MOST_ROWS:,} rows. Split it into smaller files."
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
DATE = "\0date"
"""Stands for a cell that the spreadsheet turned into a date, as it does to a class called 7-1."""

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    """Those that are not empty, each with the number that a spreadsheet shows beside it."""
    guessed_encoding: str | None = None


def read_sheets(content: bytes, encoding: str | None = None) -> list[Sheet]:
    if len(content) > MOST_BYTES:
        raise Refused("The file is larger than 20 MB. Keep only the name and class columns, or split it.")
    if content.startswith(OLD_EXCEL):
        raise Refused(
            "This is an old or password-protected Excel file. Save it as XLSX or CSV, with no password."
        )
    return _workbook(content) if content.startswith(b"PK\x03\x04") else [_delimited(content, encoding)]


def _delimited(content: bytes, encoding: str | None) -> Sheet:
    text, guessed = decode(content, encoding)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text or text.startswith("%PDF"):
        raise Refused("This does not look like a class list. Save it as CSV or XLSX.")
    declared = re.match(r'"?sep=(.)"?[^\r\n]*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(SEPARATORS, key=lambda each: _fit(text[:50_000], each))
    return Sheet("", _filled(_split(text, separator)), guessed)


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


def _filled(rows: Iterable[list[str]]) -> list[Row]:
    numbered = ((number, cells) for number, cells in enumerate(rows, 1) if "".join(cells).strip())
    filled = list(islice(numbered, MOST_ROWS + HEADER_WITHIN + 1))
    if len(filled) > MOST_ROWS + HEADER_WITHIN:
        raise Refused(TOO_MANY_ROWS)
    return filled


def _workbook(content: bytes) -> list[Sheet]:
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs declare a size that is not the sheet's.
                    rows = (
                        [_text(cell) for cell in row[:MOST_COLUMNS]]
                        for row in sheet.iter_rows(values_only=True)
                    )
                    sheets.append(Sheet(sheet.title, _filled(rows)))
            return sheets
    except Refused:
        raise
    except Exception as error:  # A damaged workbook raises whatever its zip and XML readers happen to.
        raise Refused("This workbook cannot be read. Open it and save it again as XLSX or CSV.") from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """Count the rows in the raw XML, which is a hundred times quicker than parsing them."""
    if sum(member.file_size for member in archive.infolist()) > MOST_UNZIPPED_BYTES:
        raise Refused("The workbook is too large once unpacked. Keep only the name and class columns.")
    sheets = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
    if sum(archive.read(name).count(b"</c></row>") for name in sheets) > MOST_ROWS + HEADER_WITHIN * len(
        sheets
    ):
        raise Refused(TOO_MANY_ROWS)


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return DATE
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell)
