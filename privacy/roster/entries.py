"""The students that a class list names, the rows that name nobody, and what had to be guessed."""

from dataclasses import dataclass, field
from datetime import date

from privacy.clock import utc_now
from privacy.errors import Refused
from privacy.identity.names import tidy
from privacy.roster._delimited import Undecodable
from privacy.roster._entry import RosterEntry, Skipped, Unclear
from privacy.roster._lists import Listing, find_listings
from privacy.roster._rows import NO_CLASS, RowReader
from privacy.roster._warnings import about_encoding, about_listing, with_rows
from privacy.roster.choices import Choices, ListLayout, NeedsChoice
from privacy.roster.sheets import MOST_ROWS, TOO_MANY_ROWS, read_sheets

__all__ = ["NO_CLASS", "Roster", "RosterEntry", "Skipped", "Unclear", "read_roster"]

_MOST_WARNINGS = 30


@dataclass(frozen=True)
class Roster:
    entries: list[RosterEntry]
    skipped: list[Skipped]
    guessed_encoding: str | None = None
    warnings: list[str] = field(default_factory=list)
    layout: ListLayout = field(default_factory=ListLayout)


def read_roster(
    content: bytes,
    class_name: str = "",
    encoding: str | None = None,
    choices: Choices | None = None,
    today: date | None = None,
) -> Roster:
    """`class_name` is for the rows that name no class. `today` tells who has left."""
    today = today or utc_now().date()
    try:
        sheets = [sheet for sheet in read_sheets(content, encoding, today) if sheet.rows]
    except Undecodable as refusal:
        raise NeedsChoice(str(refusal)) from None
    if not sheets:
        raise Refused("The file is empty.")
    listings, warnings = find_listings(sheets, choices or Choices())
    if sum(len(each.rows) for each in listings) > MOST_ROWS:
        raise Refused(TOO_MANY_ROWS)
    parts = [_read(each, tidy(class_name), len(listings) > 1, today) for each in listings]
    entries = [entry for part in parts for entry in part.entries]
    skipped = [each for part in parts for each in part.skipped]
    if not entries and not skipped:
        raise NeedsChoice("The file has a header but no students under it.", listings[0].layout)
    guessed = sheets[0].guessed_encoding
    warnings = [
        *([about_encoding(guessed, entries)] if guessed else []),
        *sheets[0].warnings,
        *warnings,
        *(each for part in parts for each in part.warnings),
    ]
    if (unsaid := len(warnings) - _MOST_WARNINGS) > 1:
        warnings[_MOST_WARNINGS:] = [f"There are {unsaid:,} more warnings. Check that the columns are right."]
    return Roster(entries, skipped, guessed, warnings, listings[0].layout)


def _read(listing: Listing, class_name: str, one_of_several: bool, today: date) -> Roster:
    sheet_name = tidy(listing.sheet.name) if one_of_several else ""
    where = f"Sheet “{sheet_name}”: " if one_of_several else ""
    reader = RowReader(listing, class_name, sheet_name, today)
    entries, skipped = [], []
    for result in reader.read():
        if isinstance(result, Skipped):
            skipped.append(Skipped(result.row, where + result.reason))
        else:
            entries.append(result)
        if len(entries) > MOST_ROWS:
            raise Refused(TOO_MANY_ROWS)
    warnings = [*about_listing(listing, entries), *(with_rows(*each) for each in reader.doubts.items())]
    return Roster(entries, list(dict.fromkeys(skipped)), warnings=[where + each for each in warnings])
