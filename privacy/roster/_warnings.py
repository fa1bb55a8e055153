"""What is doubtful about a list as a whole, in sentences for the person who is importing it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from privacy.identity.names import fold
from privacy.roster._entry import RosterEntry
from privacy.roster._headings import plain
from privacy.roster._lists import Listing
from privacy.roster.encoding import ENCODINGS

_ROWS_NAMED = 5
_MARKUP = re.compile(r"</?\w+[^<>]*>|&#?\w+;|\*\*")
_GARBLED = re.compile(r"[ÃÅÄÐ][\x80-\xbf€‚„…†‡ˆ‰‹‘’“”•–—˜™›œžŸ¡]|â€|\w\?|\?\w|\?\?")
_DATE_LIKE = re.compile(
    r"\d\d?-(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-\d+)?|\d\d?/\d\d?/\d{4}|\d\.\d+E\+\d+",
    re.IGNORECASE,
)
_LAST_NAME_FIRST = (
    "lastfirst",
    "lastnamefirstname",
    "surnameforename",
    "surnamefirstname",
    "nomprenom",
    "nometprenom",
)
_STAFF_IDS = {"teacherid", "teachernumber", "staffid", "employeeid"}
_ONE_WORD = re.compile(r"[^\s\u2e80-\ud7ff]+")
"""Chinese, Japanese and Korean names are whole with no space."""


def with_rows(doubt: str, rows: list[int]) -> str:
    numbers = [str(row) for row in dict.fromkeys(rows)]
    if len(numbers) > _ROWS_NAMED:
        return f"{doubt} ({len(numbers):,} rows, from row {numbers[0]})."
    return f"{doubt} ({'row' if len(numbers) == 1 else 'rows'} {', '.join(numbers)})."


def about_encoding(guessed: str, entries: list[RosterEntry]) -> str:
    accented = list(
        dict.fromkeys(
            each for entry in entries for each in (entry.name, entry.class_name) if not each.isascii()
        )
    )
    examples = ", ".join(f"“{name}”" for name in accented[:3])
    return (
        f"The file does not say how its letters are stored, so the encoding is a guess: "
        f"{ENCODINGS.get(guessed, guessed)}, {guessed}. "
        f"If {examples or 'a heading'} looks wrong, choose another encoding."
    )


def about_listing(listing: Listing, entries: list[RosterEntry]) -> Iterator[str]:
    yield from listing.columns.warnings
    if not entries:
        return
    yield from _about_names(listing, entries)
    if dated := [each.row for each in entries if _DATE_LIKE.fullmatch(each.class_name)]:
        yield with_rows("A spreadsheet may have turned a class into a date or a number", dated)
    headings = [plain(each) for each in listing.header[1]]
    about_students = any(re.search("student|pupil", each) for each in headings)
    if _STAFF_IDS & set(headings) and not about_students and "role" not in listing.columns.places:
        yield "This may be a list of staff or of classes. Check that the names are students'."
    classes = defaultdict(set)
    for each in entries:
        classes[each.number, fold(each.name)].add(fold(each.class_name))
    if several := [
        each.row for each in entries if each.number and len(classes[each.number, fold(each.name)]) > 1
    ]:
        yield with_rows("A student who is in several classes gets one account, and joins each", several)


def _about_names(listing: Listing, entries: list[RosterEntry]) -> Iterator[str]:
    parts = listing.columns.places.keys() & {"full", "first", "last"}
    if parts in ({"first"}, {"last"}):
        found, missing = ("first names", "surnames") if parts == {"first"} else ("surnames", "first names")
        yield f"Only {found} were found, which is half a name. If there are {missing}, choose their column."
    elif parts == {"full"} and 2 * sum(bool(_ONE_WORD.fullmatch(each.name)) for each in entries) > len(
        entries
    ):
        yield "Most names are one word, which may be half a name. If so, choose the other half's column."
    if not listing.header[0] and listing.columns.width == 1:
        yield "The file has no header, so every line is taken as a name."
    if (
        parts == {"full"}
        and plain(listing.heading("full")).endswith(_LAST_NAME_FIRST)
        and not any("," in each for each in listing.values("full"))
    ):
        yield "The surname seems to come first, with no comma after it, so names are kept in that order."
    if garbled := [each.row for each in entries if _GARBLED.search(each.name)]:
        yield with_rows(
            "Some letters look damaged. Choose another encoding, or export the list again", garbled
        )
    if marked_up := [each.row for each in entries if _MARKUP.search(each.name)]:
        yield with_rows("A name has formatting codes in it, such as <b> or **, which will be kept", marked_up)
    if numbered := [each.row for each in entries if any(map(str.isdigit, each.name))]:
        yield with_rows("A name has a digit in it, so check that it is a student", numbered)
