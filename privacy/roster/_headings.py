"""What the heading of one column means."""

import re

from anyascii import anyascii

SPELLINGS = {
    "full": "full name, name surname, first and last name, first last, last first, last name first name, "
    "surname forename, display name, nombre completo, nom complet, nom et prenom, nom prenom, "
    "apellidos y nombre, "
    "alumno, estudiante, eleve, schuler, aluno, leerling, фио, ученик, 姓名, 氏名, 名前, 이름, اسم الطالب, "
    "first name last name, first name surname, forename surname, surname first name, sortable name, "
    "sort name, name of student, name of pupil, name of child, prenom nom, prenom et nom, name vorname, "
    "nombre y apellidos, apellidos nombre, nome completo, cognome e nome, imie i nazwisko, nazwisko i imie, "
    "jmeno a prijmeni, prijmeni a jmeno, ad soyad, adi soyadi",
    "name": "name, names, nom, nombre, naam, nome, namn, navn, имя, الاسم, nombres",
    "first": "first name, first, firstnames, forename, forenames, given name, given names, given, fname, "
    "christian name, vorname, prenom, voornaam, fornamn, fornavn, imie, jmeno, "
    "name first, premier prenom, prenoms, prenom 1, primer nombre, primeiro nome, vornamen, rufname, "
    "roepnaam, etunimi, ogrenci adi, chosen name, known as",
    "last": "last name, last, surname, family name, family, lname, second name, nachname, familienname, "
    "nom de famille, apellido, apellidos, achternaam, cognome, sobrenome, efternamn, nazwisko, "
    "prijmeni, фамилия, name last, surnames, last surname, nom d'usage, primer apellido, apellido 1, "
    "apellido paterno, apelido, etternavn, efternavn, sukunimi, soyadi, soyad",
    "class": "class, class name, classes, form, form group, form class, tutor group, reg group, reg, "
    "registration group, homeroom, home group, class group, teaching group, section, section name, group, "
    "group name, class code, class id, classroom, klasse, classe, clase, grupo, klas, klass, klasa, "
    "trida, turma, класс, 班级, クラス, 반, الصف, period, course, set, cohort, "
    "registration form, registration forms, reg form, registration class, reg class, tutor group name, "
    "form name, roll class, homeroom name, division, groups, sections, group 1, courses classes, "
    "class title, course name, advisory, groupe, groupes, gruppe, gruppen, grupos, groep, luokka, sinif",
    "year": "year group, year, grade, grades, grade level, year level, nc year, "
    "year groups, curriculum year, year taught in, year taught in code, nc years, yeargroup name",
    "number": "sourced id, upn, sis id, id, id number, admission number, admission no, adno, identifier, "
    "student number, student no, pupil number, roll number, roll no, "
    "person id, person number, unique pupil number, arbor student id, arbor id, sis user id, user id, "
    "local id, state id, unique id, pupil no, admissions number, org defined id, identifiant unique, "
    "identifiant, ine, username, email, email address, sis username, sis login id, login id, "
    "user principal name, participant id",
    "role": "role, user type, roles, role name, user role, role 1, person type, member type, account type, "
    "enrollment type, enrolment type, rolle, rol",
    "status": "status, enrolment status, enrollment status, enroll status, enrol status, enrollment state, "
    "roll status, on roll status, statut",
    "enabled": "enabled user, enabled, active, is active, on roll, enrolled, account enabled",
    "left": "leaving date, date of leaving, date left, leave date, dol, exit date, withdrawal date, "
    "withdraw date, date de sortie, leaver, is leaver, left, withdrawn, inactive, archived, suspended",
}
"""For each meaning its headings, the most telling first."""
GUESSED = 1_000
"""The rank of a heading that only contains a telling word."""
_STUDENT = ("student", "pupil", "learner", "child", "children")
_WHOSE = (*(word + s for word in _STUDENT for s in ("", "s")), "legal", "preferred", "current", "official")
_TELLING = {
    "first": re.compile(r"forename|firstname|givenname|prenom|vorname"),
    "last": re.compile(r"surname|lastname|familyname|nachname|nomdefamille"),
    "full": re.compile(r"fullname|(student|pupil|learner|child)s?name"),
    "class": re.compile(r"^class(?!if|work)|class(es)?$|homeroom|(reg|tutor|form|registration)group"),
}
_NOT_THE_STUDENT = re.compile(
    r"parent|guardian|carer|mother|father|contact|teacher|staff|tutor(?!group)|emergency|doctor|sibling|"
    r"responsable"
)
_SOMETHING_ELSE = re.compile(
    r"middle|former|previous|maiden|deuxieme|troisieme|phonetic|"
    r"average|rank|size|score|mark|grade|total|points|test|quiz|date"
)


def plain(heading: str) -> str:
    return heading and re.sub(r"[^a-z0-9]", "", anyascii(heading).lower())


_MEANINGS = {
    plain(spelling): (meaning, rank)
    for meaning, spellings in SPELLINGS.items()
    for rank, spelling in enumerate(spellings.split(", "))
}


def meaning_of(header: str) -> tuple[str, int] | None:
    """The meaning and its rank. Of two headings with one meaning, the lower rank is the better."""
    heading = re.sub(r"^students\.|\s+this academic year$", "", header[:80].strip(), flags=re.IGNORECASE)
    whole = plain(heading)
    if _NOT_THE_STUDENT.search(whole) or whole == "currentgrade":  # In a gradebook, that is a mark.
        return None
    unbracketed = plain(re.sub(r"[(\[].*[)\]]", "", heading))
    return _known(whole) or _known(unbracketed) or _guessed(unbracketed)


def _known(heading: str) -> tuple[str, int] | None:
    if heading in _MEANINGS:
        return _MEANINGS[heading]
    if heading in _STUDENT or heading.removesuffix("s") in _STUDENT:
        return "full", 100
    # Both "pupil" and "pupils" are tried, or "Pupil Surname" would leave "urname".
    for whose in _WHOSE:
        if heading.startswith(whose) and (found := _known(heading.removeprefix(whose))):
            meaning, rank = found
            return meaning, rank + 1 + 100 * (whose == "preferred")
    return None


def _guessed(heading: str) -> tuple[str, int] | None:
    meanings = [meaning for meaning, words in _TELLING.items() if words.search(heading)]
    if not meanings or len(heading) > 30 or _SOMETHING_ELSE.search(heading):
        return None
    return "full" if {"first", "last"} <= set(meanings) else meanings[0], GUESSED
