"""Spreadsheets in which text stays text."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def workbook(rows: Iterable[Sequence[object]]) -> bytes:
    """XLSX, since a CSV cannot say that "=1+1" or "007" is a name and not a formula or a number."""
    return workbook_of({"Sheet": rows})


def workbook_of(sheets: Mapping[str, Iterable[Sequence[object]]]) -> bytes:
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([_NOT_IN_XML.sub("\ufffd", each) if isinstance(each, str) else each for each in row])
        for column in sheet.columns:
            sheet.column_dimensions[column[0].column_letter].width = 22
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
    book.save(saved)
    return saved.getvalue()
