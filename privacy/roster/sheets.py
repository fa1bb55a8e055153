"""The rows of a CSV file, a workbook or a school system's zip, as text."""

from datetime import date

from privacy.clock import utc_now
from privacy.errors import Refused
from privacy.roster._archive import unpack
from privacy.roster._bundle import read_bundle
from privacy.roster._delimited import read_delimited
from privacy.roster._table import (
    DATE,
    HEADER_WITHIN,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY_ROWS,
    Row,
    Sheet,
)
from privacy.roster._workbook import read_workbook

__all__ = [
    "DATE", "HEADER_WITHIN", "MOST_BYTES", "MOST_COLUMNS", "MOST_ROWS", "TOO_MANY_ROWS",
    "Row", "Sheet", "read_sheets",
]  # fmt: skip

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")


def read_sheets(content: bytes, encoding: str | None = None, today: date | None = None) -> list[Sheet]:
    if len(content) > MOST_BYTES:
        raise Refused("The file is larger than 20 MB. Keep only the name and class columns, or split it.")
    if content.startswith(OLD_EXCEL):
        raise Refused(
            "This is an old or password-protected Excel file. Save it as XLSX or CSV, with no password."
        )
    if not content.startswith(_ZIP):
        return [read_delimited(content, encoding)]
    files = unpack(content)
    if "[Content_Types].xml" in files:
        return read_workbook(files)
    if "mimetype" in files or "Index/Document.iwa" in files:
        raise Refused("This is an OpenDocument or Numbers file. Open it and save it as XLSX or CSV.")
    return [read_bundle(files, encoding, today or utc_now().date())]
