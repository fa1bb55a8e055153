"""The files in a zip, unpacked in bounded time and memory. A workbook is a zip too."""

import io
import zipfile
import zlib

from privacy.errors import Refused
from privacy.roster._table import MOST_BYTES

MOST_FILES = 1_000
MOST_UNZIPPED_BYTES = 5 * MOST_BYTES
MOST_COMPRESSION = 100
"""Lists shrink about tenfold. Far more than that is padding."""
ALWAYS_UNPACKED_BYTES = 2 * 1024 * 1024
_ENCRYPTED = 0x1
_TOO_LARGE = "The file is too large once unpacked. Save only the name and class columns, as CSV."


def unpack(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _check(archive.infolist(), len(content))
            # Asked for no size, `read` inflates up to a gigabyte, whatever size the zip declares.
            return {each.filename: archive.open(each).read(each.file_size) for each in archive.infolist()}
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        OverflowError,
        ValueError,
    ) as error:
        raise Refused(
            "This workbook or zip cannot be read. It may be damaged: export or save it again."
        ) from error


def _check(members: list[zipfile.ZipInfo], packed: int) -> None:
    if len(members) > MOST_FILES:
        raise Refused(f"The zip holds more than {MOST_FILES:,} files. Choose the class list itself.")
    allowed = min(MOST_UNZIPPED_BYTES, max(ALWAYS_UNPACKED_BYTES, MOST_COMPRESSION * packed))
    if sum(each.file_size for each in members) > allowed:
        raise Refused(_TOO_LARGE)
    if any(each.flag_bits & _ENCRYPTED for each in members):
        raise Refused("The zip has a password. Unpack it, and zip its files again with none.")
    # `zipfile` puts no limit on what a block of bzip2 or LZMA unpacks to.
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
        raise Refused("The zip is compressed in an unusual way. Unpack it, and zip its files again.")
