"""The visible sheets of an XLSX workbook.

openpyxl builds every cell of a row before it yields one, and when it streams it does not say which rows
are hidden. So the XML is first scanned, in constant memory, for its size and for those rows.
"""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader

from privacy.errors import Refused
from privacy.roster._table import DATE, HEADER_WITHIN, MOST_COLUMNS, MOST_ROWS, TOO_MANY_ROWS, Sheet, filled

_MOST = {
    "cell data": 3_000_000,
    "empty cells": 500_000,
    "row numbers": 1_100_000,
    "styles and settings": 200_000,
}
_MOST_IN_A_ROW = 100_000
_NEVER_LOADED = {"calcChain", "pivotCacheRecords", "externalLink", "chartSpace"}
_UNREADABLE = "This workbook cannot be read. Open it and save it again as XLSX or CSV."
_TOO_LARGE = (
    "The workbook has too many cells, counting the empty ones. "
    "Copy the name and class columns to a new workbook, or save it as CSV."
)


def read_workbook(files: dict[str, bytes]) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            return _visible_sheets(files)
    except Refused:
        raise
    except Exception as error:  # A damaged workbook raises whatever its XML readers happen to.
        raise Refused(_UNREADABLE) from error


def _visible_sheets(files: dict[str, bytes]) -> list[Sheet]:
    totals = Counter[str]()
    scans = {name: _Scan(totals).of(content) for name, content in files.items()}
    if totals["filled rows"] > MOST_ROWS + HEADER_WITHIN * sum(
        bool(each.last_row) for each in scans.values()
    ):
        raise Refused(TOO_MANY_ROWS)
    reader = ExcelReader(_repacked(files), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = [(sheet.name, relation.target) for sheet, relation in reader.parser.find_sheets()]
    if len({part for _, part in parts}) < len(parts):
        raise Refused(_UNREADABLE)
    reader.read()
    sheets, hidden = [], []
    for sheet in reader.wb.worksheets:
        scan = scans[dict(parts)[sheet.title]]
        if scan.last_row and sheet.sheet_state == "visible":
            rows = filled(_rows(sheet, scan))
            sheets.append(Sheet(sheet.title, rows, hidden_rows=frozenset(scan.hidden_rows), is_text=False))
        elif scan.last_row:
            hidden.append(f"The sheet “{sheet.title}” is hidden, so it is not read.")
    return [replace(sheet, warnings=tuple(hidden)) for sheet in sheets]


def _repacked(files: dict[str, bytes]) -> io.BytesIO:
    """So that openpyxl reads just the bytes that were scanned."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed


def _rows(sheet: Any, scan: "_Scan") -> Iterator[list[str]]:
    # The size is given, since some programs declare one that is not the sheet's.
    for row in sheet.iter_rows(1, scan.last_row, 1, MOST_COLUMNS, values_only=True):
        values = len(row) - row.count(None)
        cells: list[str] = []
        while values:
            cell = row[len(cells)]
            values -= cell is not None
            cells.append(_text(cell))
        yield cells


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return f"{DATE}{cell:%Y-%m-%d}"
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell)


@dataclass
class _Scan:
    """One pass over one part of a workbook. It stops as soon as the workbook's totals are too large."""

    totals: Counter[str]
    last_row: int = 0
    """The last that holds a value."""
    hidden_rows: set[int] = field(default_factory=set)
    _open: list[str] = field(default_factory=list)
    _row: int = 0
    _in_row: int = 0
    _cell_is_empty: bool = True

    def of(self, content: bytes) -> "_Scan":
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._refuse_entity
        with suppress(expat.ExpatError):  # A picture, or damage that openpyxl meets at the same place.
            parser.Parse(content, True)
        self._count("row numbers", self.last_row)
        return self

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, within = name.rpartition(":")[2], self._open
        within.append(tag)
        in_sheet = len(within) > 2 and within[1] == "sheetData"
        if not in_sheet and within[0] != "sst":
            self._count("cell data" if within[0] in _NEVER_LOADED else "styles and settings")
            return
        self._count("cell data")
        self._in_row = 0 if len(within) == 2 + in_sheet else self._in_row + 1
        if self._in_row > _MOST_IN_A_ROW:
            raise Refused(_TOO_LARGE)
        if tag == "c":
            self._cell_is_empty = True
        elif tag == "row":
            self._row = int(float(attributes.get("r", self._row + 1)))
            if attributes.get("hidden") in ("1", "true") or float(attributes.get("ht") or 1) == 0:
                self.hidden_rows.add(self._row)
        elif in_sheet and tag in ("v", "t"):
            self._cell_is_empty = False
            if self._row > self.last_row:
                self.last_row = self._row
                self.totals["filled rows"] += 1

    def _end(self, name: str) -> None:
        tag = self._open.pop()
        if (tag == "c" and self._cell_is_empty and "sheetData" in self._open[:2]) or (
            tag == "row" and not self._in_row
        ):
            self._count("empty cells")

    def _count(self, kind: str, more: int = 1) -> None:
        self.totals[kind] += more
        if self.totals[kind] > _MOST[kind]:
            raise Refused(_TOO_LARGE)

    def _refuse_entity(self, *declaration: object) -> None:
        raise Refused(_UNREADABLE)
