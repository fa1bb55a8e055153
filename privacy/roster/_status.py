"""Whether a row is a student who is at the school now, as its role and status columns tell."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache

from openpyxl.utils.datetime import from_excel

from privacy.roster._headings import plain
from privacy.roster._table import DATE

_STUDENT_ROLES = {
    "", "student", "students", "pupil", "learner", "child", "studentenrollment",
    "eleve", "etudiant", "schuler", "schulerin", "teilnehmerin", "alumno", "estudiante", "leerling", "aluno",
}  # fmt: skip
_OPEN_ROLES = {"member", "attendee", "presenter", "participant"}
_LEFT = re.compile(
    r"tobedeleted|deleted|inactive|left|leaver|withdr|transferred|transferout|graduated|offroll|notonroll|"
    r"notenroll?ed|unenroll?ed|dropped|exited|former|past|alumn|archived|suspended|disabled|concluded|"
    r"notcurrent|notactive|historical|noshow"
)
_NOT_YET = re.compile(r"pre(reg|admi|enrol)|applicant|future")
_CURRENT = re.compile(r"$|active|current|enroll?ed|onroll|single|main|dual|subsidiary|new|yes|true|[acms]$")
_POWERSCHOOL = {
    "-1": "pre-registered",
    "1": "inactive",
    "2": "transferred out",
    "3": "graduated",
    "4": "a past student",
}
_YES, _NO = {"true", "yes", "y", "t", "1"}, {"false", "no", "n", "f", "0"}
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(\.\d+)?", re.ASCII)
"""A date from 1982 to 2091, as a spreadsheet saves one whose cell has lost its format."""
_DATES = (
    "%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d.%m.%Y",
    "%d-%m-%Y", "%m-%d-%Y", "%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y",
)  # fmt: skip


def is_student(role: str) -> bool | None:
    """None for a role that a student and an adult may both have."""
    roles = {plain(each) for each in re.split(r"[,;]", role)}
    if roles <= _STUDENT_ROLES:
        return True
    return None if roles <= _STUDENT_ROLES | _OPEN_ROLES else False


def is_current(status: str) -> bool | None:
    """None for a status whose meaning is not known."""
    word = plain(status)
    if _LEFT.match(word) or _NOT_YET.match(word):
        return False
    return True if _CURRENT.match(word) else None


def uses_powerschool_codes(heading: str, statuses: set[str]) -> bool:
    """There 0 is active and 1 is not, which is the reverse of what other lists mean by them."""
    name = plain(heading)
    return name.endswith("enrollstatus") or (
        "enrol" in name and "0" in statuses and bool(statuses & {"-1", "2", "3"})
    )


def powerschool_status(code: str) -> str:
    """Why the student is not at the school, or nothing."""
    return _POWERSCHOOL.get(code, "")


def is_off(flag: str) -> bool:
    return plain(flag) in _NO


@lru_cache(maxsize=1024)
def has_left(leaving: str, today: date) -> bool | None:
    """From a date or a yes. None if it cannot be read, or if day and month could be either way round."""
    word = plain(leaving)
    if not word or word in _YES | _NO or _LEFT.match(word):
        return bool(word) and word not in _NO
    day = re.sub(r"[T ]\d\d?:\d\d.*", "", leaving.removeprefix(DATE).strip())
    if _DAY_NUMBER.fullmatch(day):
        return from_excel(float(day)).date() < today
    answers = set()
    for spelling in _DATES:
        with suppress(ValueError):
            when = datetime.strptime(day, spelling).date()
            answers.add(date(1901, 1, 1) < when < today)  # Databases write 1900 for "no date".
            if spelling == _DATES[0]:
                break
    return answers.pop() if len(answers) == 1 else None
