"""Spreadsheets in which text stays text."""

import io
from collections.abc import Iterable, Sequence

from openpyxl import Workbook

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def workbook(rows: Iterable[Sequence[object]]) -> bytes:
    """XLSX, since a CSV cannot say that "=1+1" or "007" is a name and not a formula or a number."""
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for column in book.active.columns:
        book.active.column_dimensions[column[0].column_letter].width = 22
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
    book.save(saved)
    return saved.getvalue()
