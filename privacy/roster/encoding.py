"""The text of a file that does not say how it was encoded."""

import codecs

import chardet

from privacy.errors import Refused

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows)",
    "cp1250": "Central European (Windows)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1255": "Hebrew (Windows)",
    "cp1256": "Arabic (Windows)",
    "cp874": "Thai (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows)",
    "gb18030": "Chinese, simplified (GB18030)",
    "big5": "Chinese, traditional (Big5)",
    "cp1258": "Vietnamese (Windows)",
    "iso8859-2": "Central European (ISO)",
    "mac-roman": "Western European (old Mac)",
    "cp850": "Western European (MS-DOS)",
}
# These are rare, and on a short list they win over the right answer: O’Brien becomes OíBrien.
_ONLY_IF_CHOSEN = {"cp1257", "cp1258", "iso8859-2", "mac-roman", "cp850"}
_UNICODE = {"ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"}
_CANDIDATES = sorted(ENCODINGS.keys() - _ONLY_IF_CHOSEN | _UNICODE)


def decode(content: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and the encoding's name if it had to be guessed."""
    name = (
        encoding
        or chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_CANDIDATES)["encoding"]
    )
    if not name:
        raise Refused("This does not look like a text file. Save it as “CSV UTF-8” or XLSX.")
    try:
        text, name = content.decode(name), codecs.lookup(name).name
    except UnicodeError:
        raise Refused(
            f"The file is not valid {name}. Choose another encoding, or save it again as “CSV UTF-8” or XLSX."
        ) from None
    except (LookupError, ValueError):
        raise Refused(f"There is no encoding called “{name[:40]}”. Try utf-8 or cp1252.") from None
    return text, None if encoding or name.startswith(("utf", "ascii")) else name
