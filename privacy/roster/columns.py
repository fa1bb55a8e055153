"""Which column of a class list is which. Any other column is never read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from privacy.errors import Refused
from privacy.identity.names import fold
from privacy.roster._headings import GUESSED, SPELLINGS, meaning_of, plain

__all__ = ["MEANINGS_SHOWN", "SPELLINGS", "Columns", "find_columns", "meaning_of"]

MEANINGS_SHOWN = {
    "first": "First name",
    "last": "Last name",
    "full": "Whole name",
    "class": "Class",
    "number": "Student ID",
    "year": "Year or grade",
    "role": "Role",
    "status": "Status",
    "enabled": "Active, yes or no",
    "left": "Leaving date",
}
"""The meanings that a teacher can give to a column."""
_NAME_PARTS = {"full", "first", "last"}
_SAMPLE = 500


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]
    width: int
    warnings: tuple[str, ...] = ()

    def read(self, cells: Sequence[str], meaning: str) -> str:
        place = self.places.get(meaning, len(cells))
        return cells[place] if place < len(cells) else ""

    @property
    def has_names(self) -> bool:
        return bool(self.places.keys() & _NAME_PARTS)


def find_columns(
    cells: Sequence[str],
    row: int,
    body: Sequence[Sequence[str]] = (),
    chosen: Mapping[str, int | None] | None = None,
) -> Columns | None:
    """The columns, if this row is a header that says where the names are.

    `body` is the rows under it. `chosen` overrules the headings, and None there means no column.
    """
    chosen = chosen or {}
    warnings: list[str] = []
    places = {}
    for meaning, candidates in _candidates(cells, chosen).items():
        if (place := _best(meaning, candidates, cells, row, body, warnings)) is not None:
            places[meaning] = place
    places |= {meaning: place for meaning, place in chosen.items() if place is not None}
    _settle_names(places, body, chosen)
    columns = Columns(places, len(cells), tuple(warnings))
    return columns if columns.has_names else None


def _candidates(cells: Sequence[str], chosen: Mapping[str, int | None]) -> dict[str, list[tuple[int, int]]]:
    """For each meaning that is left to find, the rank and place of its columns, best first."""
    settled = set(chosen)
    if chosen.get("full") is not None or {"first", "last"} <= {
        each for each in chosen if chosen[each] is not None
    }:
        settled |= {*_NAME_PARTS, "name"}
    found = defaultdict(list)
    for place, cell in enumerate(cells):
        if place not in chosen.values() and (meant := meaning_of(cell)) and meant[0] not in settled:
            found[meant[0]].append((meant[1], place))
    return {meaning: sorted(candidates) for meaning, candidates in found.items()}


def _best(
    meaning: str,
    candidates: list[tuple[int, int]],
    cells: Sequence[str],
    row: int,
    body: Sequence[Sequence[str]],
    warnings: list[str],
) -> int | None:
    used = [each for each in candidates if not body or any(_values(body, each[1]))]
    if not used:
        # Exports carry columns that a school never fills, but one headed plainly "Class" was meant to be.
        unfilled = meaning in ("class", "number", "year") and plain(cells[candidates[0][1]]) != "class"
        return None if unfilled else candidates[0][1]
    (rank, place), *others = used
    heading = cells[place]
    if meaning in (*_NAME_PARTS, "name", "class") and any(cells[other] == heading for _, other in others):
        raise Refused(
            f"Row {row} has two columns headed “{heading}”. Choose one, or delete or rename the other."
        )
    if rank >= GUESSED:
        warnings.append(
            f"The column “{heading}” is taken as the {MEANINGS_SHOWN[meaning].lower()}, which is a guess."
        )
    elif meaning == "class" and others and others[0][0] < GUESSED:
        warnings.append(
            f"Classes are taken from “{heading}”, though “{cells[others[0][1]]}” may be the class too."
        )
    return place


def _values(body: Sequence[Sequence[str]], place: int) -> list[str]:
    return [cells[place].strip() if place < len(cells) else "" for cells in body]


def _settle_names(
    places: dict[str, int], body: Sequence[Sequence[str]], chosen: Mapping[str, int | None]
) -> None:
    """Beside "Surname" a bare "Name" is the first name, unless it has the surname in it already."""
    bare = places.pop("name", None)
    halves = [part for part in ("first", "last") if part in places]
    if len(halves) == 1 and (missing := "last" if halves == ["first"] else "first") not in chosen:
        other = places.get("full") if bare is None else bare
        if other is not None and not _holds_whole_names(
            body[:_SAMPLE], other, places[halves[0]], bare is not None
        ):
            places[missing] = other
            if places.get("full") == other:
                del places["full"]
            return
    if bare is not None and "full" not in chosen and len(halves) < 2:
        places.setdefault("full", bare)


def _holds_whole_names(body: Sequence[Sequence[str]], place: int, half: int, is_bare: bool) -> bool:
    pairs = [
        (fold(name), fold(part))
        for name, part in zip(_values(body, place), _values(body, half), strict=True)
        if name
    ]
    if not pairs:
        return not is_bare
    return 2 * sum(
        name != part and ((bool(part) and part in name) or (not is_bare and " " in name))
        for name, part in pairs
    ) > len(pairs)
