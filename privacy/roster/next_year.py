"""Which of this year's students a list for next year names. Plain values only.

Classes say nothing here: next year's Sam Lee in 7A is not this year's.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from privacy.identity.names import could_be_one_person, fold, is_spelling_of
from privacy.roster.entries import RosterEntry, Skipped


@dataclass(frozen=True)
class Known:
    id: str
    name: str
    index: str | None


@dataclass
class Listed:
    """One student of the list, who may have several rows."""

    row: int
    name: str
    index: str | None
    class_names: list[str] = field(default_factory=list)


@dataclass
class Matches:
    found: dict[str, Listed] = field(default_factory=dict)
    new: list[Listed] = field(default_factory=list)
    unclear: list[Skipped] = field(default_factory=list)
    in_doubt: set[str] = field(default_factory=set)
    """The students whom an unclear row may mean. They are neither moved nor taken to have left."""


def match(
    entries: list[RosterEntry], students: list[Known], index_of: Callable[[RosterEntry], str | None]
) -> Matches:
    """By number with the same name, then with another spelling of it, then by a name that only one has."""
    matches, listed = Matches(), _one_for_each_student(entries, index_of)
    numbered = defaultdict(list)
    for student in students:
        numbered[student.index].append(student)
    for agree in (_is_same_name, is_spelling_of):
        unmatched = []
        for each in listed:
            holders = numbered[each.index] if each.index else []
            meant = [one for one in holders if one.id not in matches.found and agree(one.name, each.name)]
            if len(meant) == 1:
                matches.found[meant[0].id] = each
            else:
                unmatched.append(each)
        listed = unmatched
    _match_by_name(listed, [each for each in students if each.id not in matches.found], matches)
    return matches


def _is_same_name(one: str, other: str) -> bool:
    return fold(one) == fold(other)


def _one_for_each_student(
    entries: list[RosterEntry], index_of: Callable[[RosterEntry], str | None]
) -> list[Listed]:
    listed: dict[object, Listed] = {}
    for entry in entries:
        index = index_of(entry)
        identity = index, fold(entry.name), None if index else fold(entry.class_name)
        listed.setdefault(identity, Listed(entry.row, entry.name, index)).class_names.append(entry.class_name)
    return list(listed.values())


def _match_by_name(listed: list[Listed], students: list[Known], matches: Matches) -> None:
    called, numbered = defaultdict(list), defaultdict(list)
    for student in students:
        called[fold(student.name)].append(student)
        numbered[student.index].append(student)
    candidates = [
        # Two numbers that differ are two children.
        [one for one in called[fold(each.name)] if not (one.index and each.index)]
        + [one for one in numbered[each.index] if each.index and could_be_one_person(one.name, each.name)]
        for each in listed
    ]
    rows_for = Counter(student.id for meant in candidates for student in meant)
    for each, meant in zip(listed, candidates, strict=True):
        if not meant:
            matches.new.append(each)
        elif len(meant) == rows_for[meant[0].id] == 1 and _is_same_name(meant[0].name, each.name):
            matches.found[meant[0].id] = each
        else:
            matches.in_doubt |= {student.id for student in meant}
            doubt = f"It is not clear who “{each.name}” is, so nobody that it could mean moves or leaves."
            matches.unclear.append(Skipped(each.row, f"{doubt} Move or add them under “Manage class”."))
