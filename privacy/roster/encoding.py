"""The text of a file that does not say how it was encoded."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from privacy.errors import Refused

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
LATIN = ("cp1252", "cp1250", "mac_roman", "cp850")
"""What Excel writes for Latin scripts. A class list is too short for statistics to tell these apart."""
OTHER = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "big5"]
PUNCTUATION = "’‘“”–—…\xa0"
SAMPLE = 200_000


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the encoding's name if it had to be guessed."""
    if known := encoding or _evident(content):
        try:
            return content.decode(known), None
        except LookupError:
            raise Refused(f"There is no encoding called “{known}”. Try utf-8 or cp1252.") from None
        except UnicodeError:
            raise Refused(f"The file is not valid {known}. Save it again as “CSV UTF-8” or XLSX.") from None
    with suppress(UnicodeError):
        return content.decode("utf-8"), None
    for candidate in LATIN:
        with suppress(UnicodeError):
            if _reads_like_names(text := content.decode(candidate)):
                return text, candidate
    if best := from_bytes(content, cp_isolation=[*LATIN, *OTHER]).best():
        return str(best), best.encoding
    raise Refused("This does not look like a text file. Save it as “CSV UTF-8” or XLSX.")


def _evident(content: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    even, odd = content[:2000:2].count(0), content[1:2000:2].count(0)
    if abs(even - odd) > len(content[:2000]) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _reads_like_names(text: str) -> bool:
    """The wrong table puts symbols or capitals inside words, or makes whole words of accents."""
    for run in re.finditer(r"([A-Za-z]?)([^\x00-\x7f]+)(?=([A-Za-z]?))", text[:SAMPLE]):
        before, strange, after = run.groups()
        letters = all(each.isalpha() and each != "ƒ" for each in strange)
        if len(strange) > 3 or (before.islower() and strange[0].isupper()):
            return False
        if (before or after) and not letters and not _is_punctuation(before, strange, after):
            return False
    return True


def _is_punctuation(before: str, strange: str, after: str) -> bool:
    inside_a_word = before and after.islower()
    return all(each.isalpha() or each in ("’\xa0" if inside_a_word else PUNCTUATION) for each in strange)
