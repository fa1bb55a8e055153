"""A zip of linked tables, joined into one sheet with a row for each student in each class.

OneRoster 1.0 to 1.2, Clever, Apple School Manager and Microsoft School Data Sync all export people,
classes and the enrolments between them, under slightly different names.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath

from privacy.errors import Refused
from privacy.identity.names import LONGEST_CLASS_NAME, fold, tidy
from privacy.roster._delimited import read_delimited
from privacy.roster._headings import meaning_of, plain
from privacy.roster._status import has_left, is_current, is_student
from privacy.roster._table import MOST_BYTES, MOST_ROWS, TOO_MANY_ROWS, Row, Sheet, cell_at

_PEOPLE = ("users", "students", "student")
_CLASSES = ("classes", "sections", "section")
_ENROLMENTS = ("enrollments", "enrolments", "rosters", "studentenrollment")
_PERSON_ID = ("sourcedid", "studentid", "personid", "sisid", "userid")
_ENROLLED_ID = ("usersourcedid", "studentid", "sisid", "userid")
_CLASS_ID = ("sourcedid", "sectionid", "classid", "sisid")
_ENROLLED_IN = ("classsourcedid", "sectionid", "classid", "sectionsisid")
_CLASS_NAME = ("title", "name", "sectionname", "classnumber", "coursename", "classcode", "sectionnumber")
_CLASS_CODE = ("classcode", "sectionnumber", "period", "periods")
NOT_ENROLLED = "\0no class"
"""Stands for the class of someone who is in none."""


@dataclass(frozen=True)
class _Table:
    sheet: Sheet
    places: dict[str, int]

    @property
    def rows(self) -> list[Row]:
        return self.sheet.rows[1:]

    def read(self, cells: list[str], *headings: str) -> str:
        """The first of these columns that the row fills."""
        return next(filter(None, (cell_at(cells, self.places.get(each)).strip() for each in headings)), "")

    def require(self, *headings: str) -> None:
        if not self.places.keys() & set(headings):
            raise Refused(f"{self.sheet.name} has no column such as “{headings[0]}”. Export the zip again.")

    def is_current(self, cells: list[str], today: date) -> bool:
        ended = has_left(self.read(cells, "enddate", "roleenddate"), today)
        return not ended and is_current(self.read(cells, "status")) is not False


def read_bundle(files: dict[str, bytes], encoding: str | None, today: date) -> Sheet:
    lists = _lists(files)

    def table(*stems: str) -> _Table | None:
        name = next((lists[stem] for stem in stems if stem in lists), None)
        return _table(name, files[name], encoding) if name else None

    people = table(*lists) if len(lists) == 1 else table(*_PEOPLE)
    if people is None and (empty := [lists[stem] for stem in _PEOPLE if stem in lists]):
        raise Refused(f"{PurePosixPath(empty[0]).name} is empty. Export the zip again.")
    if people is None:
        raise Refused(
            "This is a zip with no users.csv or students.csv in it. "
            "Unpack it, and choose the class list itself."
        )
    if len(lists) == 1:
        return people.sheet
    return _joined(people, table("roles"), table(*_CLASSES), table(*_ENROLMENTS), today)


def _lists(files: dict[str, bytes]) -> dict[str, str]:
    """The path of each CSV file, by its bare name."""
    lists: dict[str, str] = {}
    for name in files:
        path = PurePosixPath(name.replace("\\", "/").lower())
        if path.suffix in (".csv", ".tsv") and not path.name.startswith("."):
            if path.stem in lists:
                raise Refused(f"The zip holds more than one {path.name[:80]}. Zip each export on its own.")
            lists[path.stem] = name
    return lists


def _table(path: str, content: bytes, encoding: str | None) -> _Table | None:
    name = tidy(PurePosixPath(path).name)[:80]
    if len(content) > MOST_BYTES:
        raise Refused(f"{name} is larger than 20 MB once unpacked. Export fewer classes.")
    try:
        sheet = replace(read_delimited(content, encoding), name=name)
    except Refused as refusal:
        raise type(refusal)(f"{name}: {refusal}") from None
    if not sheet.rows:
        return None
    return _Table(sheet, {plain(heading): place for place, heading in enumerate(sheet.rows[0][1])})


def _joined(
    people: _Table, roles: _Table | None, classes: _Table | None, enrolments: _Table | None, today: date
) -> Sheet:
    if roles or enrolments:
        people.require(*_PERSON_ID)
    warnings: list[str] = []
    added: dict[str, dict[str, list[str]]] = {}
    # OneRoster 1.2 moved the role out of users.csv.
    role_table = roles or enrolments
    has_roles = any(people.read(cells, "role") for _, cells in people.rows)
    if role_table and role_table.rows and "role" in role_table.places and not has_roles:
        added["Role"] = _roles(role_table, today)
    if enrolments and enrolments.rows:
        added["Class"], ended = _classes(enrolments, _class_names(classes, today, warnings), today, warnings)
        added["Left"] = {person: ["yes"] for person in ended}
    else:
        warnings.append("The zip has no enrolments, so it does not say who is in which class.")
    missing = {"Role": "unknown", "Class": NOT_ENROLLED, "Left": ""}
    number, header = people.sheet.rows[0]
    # An added column replaces any of the file's own that has its meaning.
    replaced = {heading.lower() for heading in added}
    kept = [
        place for place, heading in enumerate(header) if (meaning_of(heading) or ("",))[0] not in replaced
    ]
    rows = [(number, [*(header[place] for place in kept), *added])]
    for number, cells in people.rows:
        person = people.read(cells, *_PERSON_ID)
        more = {heading: values.get(person, [missing[heading]]) for heading, values in added.items()}
        own = [cell_at(cells, place) for place in kept]
        for class_name in more.get("Class", [""]):
            extra = [class_name if heading == "Class" else values[0] for heading, values in more.items()]
            rows.append((number, [*own, *extra, *cells[len(header) :]]))
        if len(rows) > MOST_ROWS + 1:
            raise Refused(TOO_MANY_ROWS)
    guesses = (each.sheet.guessed_encoding for each in (people, classes) if each)
    return Sheet(people.sheet.name, rows, next(filter(None, guesses), None), warnings=tuple(warnings))


def _roles(table: _Table, today: date) -> dict[str, list[str]]:
    """Each person's one role. An adult's counts before a student's, since staff enrol in courses too."""
    table.require(*_ENROLLED_ID)
    held = defaultdict(list)
    for _, cells in table.rows:
        role, ended = table.read(cells, "role"), not table.is_current(cells, today)
        secondary = table.read(cells, "roletype").lower() == "secondary"
        wording = f"former {role}" if ended and "classsourcedid" not in table.places else role
        held[table.read(cells, *_ENROLLED_ID)].append((ended, secondary, bool(is_student(role)), wording))
    return {person: [min(roles)[-1]] for person, roles in held.items()}


def _class_names(classes: _Table | None, today: date, warnings: list[str]) -> dict[str, str | None]:
    """Each class's name by its id, or None if the class is over."""
    if classes is None:
        return {}
    classes.require(*_CLASS_ID)
    names: dict[str, str | None] = {classes.read(cells, *_CLASS_ID): None for _, cells in classes.rows}
    current = {
        classes.read(cells, *_CLASS_ID): (
            classes.read(cells, *_CLASS_NAME, *_CLASS_ID),
            classes.read(cells, *_CLASS_CODE),
        )
        for _, cells in classes.rows
        if classes.is_current(cells, today)
    }
    titles = Counter(fold(title) for title, _ in current.values())
    codes = Counter((fold(title), fold(code)) for title, code in current.values())
    for class_id, (title, code) in current.items():
        names[class_id] = title
        if titles[fold(title)] > 1:
            mark = code if code and codes[fold(title), fold(code)] == 1 else class_id
            names[class_id] = f"{title[: max(10, LONGEST_CLASS_NAME - len(mark) - 3)]} ({mark})"
    if shared := [title for title, _ in current.values() if titles[fold(title)] > 1]:
        warnings.append(
            f"Some classes share a name, such as “{tidy(shared[0])}”, so each has its code added."
        )
    return names


def _classes(
    enrolments: _Table, names: dict[str, str | None], today: date, warnings: list[str]
) -> tuple[dict[str, list[str]], set[str]]:
    """Each person's classes, and the people whose every enrolment has ended."""
    enrolments.require(*_ENROLLED_ID)
    enrolments.require(*_ENROLLED_IN)
    current: dict[str, dict[str, None]] = defaultdict(dict)
    ended, unnamed = set(), []
    for _, cells in enrolments.rows:
        person, class_id = enrolments.read(cells, *_ENROLLED_ID), enrolments.read(cells, *_ENROLLED_IN)
        if not class_id or is_student(enrolments.read(cells, "role")) is False:
            continue
        if class_id not in names:
            unnamed.append(class_id)
        if (name := names.get(class_id, class_id)) and enrolments.is_current(cells, today):
            current[person][name] = None
        else:
            ended.add(person)
    if unnamed:
        warnings.append(
            f"The zip gives no name for some classes, so their ids are used, such as “{tidy(unnamed[0])}”."
        )
    return {person: list(classes) for person, classes in current.items()}, ended - current.keys()
