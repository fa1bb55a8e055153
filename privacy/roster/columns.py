"""What the headers of a class list mean. Any column not named here is never read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from anyascii import anyascii

from privacy.errors import Refused

SPELLINGS = {
    "full": "full name, name surname, first and last name, first last, last first, last name first name, "
    "surname forename, display name, nombre completo, nom complet, nom et prenom, nom prenom, "
    "apellidos y nombre, "
    "alumno, estudiante, eleve, schuler, aluno, leerling, фио, ученик, 姓名, 氏名, 名前, 이름, اسم الطالب",
    "name": "name, names, nom, nombre, naam, nome, namn, navn, имя, الاسم",
    "first": "first name, first, firstnames, forename, forenames, given name, given names, given, fname, "
    "christian name, vorname, prenom, voornaam, fornamn, fornavn, imie, jmeno",
    "last": "last name, last, surname, family name, family, lname, second name, nachname, familienname, "
    "nom de famille, apellido, apellidos, achternaam, cognome, sobrenome, efternamn, nazwisko, "
    "prijmeni, фамилия",
    "class": "class, class name, classes, form, form group, form class, tutor group, reg group, reg, "
    "registration group, homeroom, home group, class group, teaching group, section, section name, group, "
    "group name, class code, class id, classroom, klasse, classe, clase, grupo, klas, klass, klasa, "
    "trida, turma, класс, 班级, クラス, 반, الصف, period, course, set, cohort",
    "year": "year group, year, grade, grades, grade level, year level, nc year",
    "number": "sourced id, upn, sis id, id, id number, admission number, admission no, adno, identifier, "
    "student number, student no, pupil number, roll number, roll no, username, email, email address",
    "role": "role, user type",
    "status": "status, enrolment status, enrollment status",
    "enabled": "enabled user, enabled, active",
}
"""For each meaning its headers, the most telling first."""
WHOSE = re.compile(r"^(student|pupil|learner|child)s?|^(legal|preferred)")


def _plain(header: str) -> str:
    return re.sub(r"[^a-z0-9]", "", anyascii(header).lower())


MEANINGS = {
    _plain(spelling): (meaning, rank)
    for meaning, spellings in SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split(", "))
}


def meaning_of(header: str) -> tuple[str, int] | None:
    plain = _plain(re.sub(r"[(\[].*[)\]]", "", header[:80]))
    if plain in MEANINGS:
        return MEANINGS[plain]
    if plain in ("student", "students", "pupil", "pupils", "learner", "learners", "child", "children"):
        return "full", 100
    rest = WHOSE.sub("", WHOSE.sub("", plain))
    if rest not in MEANINGS:
        return None
    meaning, rank = MEANINGS[rest]
    return meaning, rank + 1 + 100 * ("preferred" in plain)


@dataclass(frozen=True)
class Columns:
    places: dict[str, int]
    width: int

    def read(self, cells: Sequence[str], meaning: str) -> str:
        place = self.places.get(meaning, len(cells))
        return cells[place] if place < len(cells) else ""


def find_columns(cells: Sequence[str], row: int) -> Columns | None:
    """The columns, if this row is a header that says where the names are."""
    best: dict[str, tuple[int, int]] = {}
    for place, cell in enumerate(cells):
        if found := meaning_of(cell):
            meaning, rank = found
            if meaning in best and best[meaning][0] == rank and cells[best[meaning][1]] == cell:
                raise Refused(f"Row {row} has two columns headed “{cell}”. Delete or rename one of them.")
            best[meaning] = min(best.get(meaning, (rank, place)), (rank, place))
    places = {meaning: place for meaning, (_, place) in best.items()}
    if "name" in places:
        # Beside "Surname" a bare "Name" is the first name; beside "Vorname" or "Prénom" it is the last.
        missing = [part for part in ("first", "last") if part not in places]
        places.setdefault(missing[0] if len(missing) == 1 else "full", places.pop("name"))
    return Columns(places, len(cells)) if places.keys() & {"full", "first", "last"} else None
