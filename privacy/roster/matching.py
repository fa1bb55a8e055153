"""Which entries are students who already have an account. Plain values only.

A number alone never proves who someone is: a column headed "ID" may only count the rows.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from privacy.identity.names import could_be_one_person, fold, is_spelling_of
from privacy.roster.entries import RosterEntry, Skipped, Unclear

_SHORTEST_SCHOOL_NUMBER = 4
"""A shorter one may only count the rows."""


@dataclass(frozen=True)
class Enrolled:
    """A student's place in one class, with both names folded."""

    id: str
    name: str
    class_name: str | None
    index: str | None


@dataclass(frozen=True)
class Placement:
    entry: RosterEntry
    student_id: str | None = None
    """None for a student who needs a new account."""
    renamed: bool = False


@dataclass(frozen=True)
class Plan:
    placements: list[Placement]
    skipped: list[Skipped]
    asked_for: list[RosterEntry] = field(default_factory=list)
    """After an import, the rows that are another teacher's students and wait for approval."""

    @property
    def new(self) -> int:
        """Students, not rows: one number and name in several classes is one student."""
        entries = [each.entry for each in self.placements if each.student_id is None]
        numbered = {(fold(each.number), fold(each.name)) for each in entries if each.number}
        return len(numbered) + sum(not each.number for each in entries)

    @property
    def already_here(self) -> int:
        return len({each.student_id for each in self.placements} - {None})


def place(
    entries: list[RosterEntry], enrolled: list[Enrolled], index_of: Callable[[RosterEntry], str | None]
) -> Plan:
    distinct, skipped = _distinct(entries)
    listed = Counter(map(_seat, distinct))
    by_seat, by_index = defaultdict(list), defaultdict(list)
    for student in enrolled:
        by_seat[student.name, student.class_name].append(student)
        by_index[student.index].append(student)
    placements = []
    for entry in distinct:
        index = index_of(entry)
        namesakes, numbered = by_seat.get(_seat(entry), []), by_index.get(index, []) if index else []
        try:
            placements.append(_identify(entry, namesakes, numbered, listed))
        except Unclear as reason:
            skipped.append(Skipped(entry.row, str(reason)))
    return Plan(placements, skipped)


def _seat(entry: RosterEntry) -> tuple[str, str | None]:
    return fold(entry.name), fold(entry.class_name)


def _distinct(entries: list[RosterEntry]) -> tuple[list[RosterEntry], list[Skipped]]:
    """Two rows with one name and class are two students only if their numbers differ."""
    seated: dict[tuple[str, str | None], dict[str, RosterEntry]] = defaultdict(dict)
    distinct, skipped = [], []
    for entry in entries:
        namesakes = seated[_seat(entry)]
        twin = (
            namesakes.get(entry.number) or namesakes.get("")
            if entry.number
            else next(iter(namesakes.values()), None)
        )
        if twin:
            advice = "If they are two students, add an initial or a “Student ID” column."
            skipped.append(Skipped(entry.row, f"It has the same name and class as row {twin.row}. {advice}"))
        else:
            namesakes[entry.number] = entry
            distinct.append(entry)
    return distinct, skipped


def _identify(
    entry: RosterEntry,
    namesakes: list[Enrolled],
    numbered: list[Enrolled],
    listed: Counter[tuple[str, str | None]],
) -> Placement:
    name, class_name = _seat(entry)
    for student in numbered:
        if student.name == name:
            return Placement(entry, student.id)
    if len(namesakes) == 1 and listed[name, class_name] == 1:
        return Placement(entry, namesakes[0].id)
    if namesakes and not (entry.number and all(student.index for student in namesakes)):
        raise Unclear(
            f"“{entry.name}” could be more than one student in {entry.class_name}. Check the class page."
        )
    for student in numbered:
        if student.class_name == class_name and not listed[student.name, class_name]:
            if set(student.name.split()).isdisjoint(name.split()):
                raise Unclear(
                    f"The number {entry.number} belongs to a student with another name in {entry.class_name}."
                )
            return Placement(entry, student.id, renamed=True)
    if len(entry.number) >= _SHORTEST_SCHOOL_NUMBER:
        return _from_another_class(entry, numbered)
    return Placement(entry)


def _from_another_class(entry: RosterEntry, numbered: list[Enrolled]) -> Placement:
    """Where their name may be spelled another way."""
    for student in numbered:
        if is_spelling_of(student.name, entry.name):
            return Placement(entry, student.id, renamed=True)
    if any(could_be_one_person(student.name, entry.name) for student in numbered):
        raise Unclear(
            f"The number {entry.number} belongs to a student with a similar name. If that is “{entry.name}”, "
            "move them under “Manage class”. If not, add this student there."
        )
    return Placement(entry)
