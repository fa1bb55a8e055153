"""A student's name from the cells of a row, and the labels that stand where a name would."""

import re

from privacy.identity.names import LONGEST_NAME, fold
from privacy.roster._entry import Unclear

_NOT_A_NAME = re.compile(
    r"^(grand |sub)?totals?\b|^(count|number of|printed|generated|exported|created|source|notes?|end of)\b"
    r"|^page \d|^\d+ (students|pupils|rows|records)|^#|^(n/a|null|none|tb[acd])$|^[^:]+:\s*\d|^\S+@\S+\.\w+$",
    re.IGNORECASE,
)
_LABELS = {
    "date", "points", "possible", "average", "averages", "avg", "mean", "median", "maximum", "minimum",
    "overall", "score", "scores", "weight", "weighting", "total", "totals", "category", "posting", "muted",
    "deviation", "student", "students", "pupil", "pupils", "boys", "girls", "males", "females", "summary",
    "range", "highest", "lowest", "available", "deadline", "moyenne", "durchschnitt", "punkte", "promedio",
    "puntos",
}  # fmt: skip
_BESIDE_LABELS = {
    "class", "course", "group", "due", "max", "min", "mark", "marks", "grade", "test", "demo",
    "sample", "manual", "standard", "of", "out", "all", "de", "la", "classe",
}  # fmt: skip
"""Never enough by themselves: Max, Min and Mark are children too."""
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def whole_name(first: str, last: str, full: str) -> str:
    name = f"{first} {last}" if first and last else _first_name_first(full) or first or last
    if not name:
        raise Unclear("It has no name.")
    if len(name) > LONGEST_NAME:
        raise Unclear(f"The name is longer than {LONGEST_NAME} characters.")
    if "\ufffd" in name:
        raise Unclear(
            f"“{name}” lost a letter when the file was saved. Export it again as “CSV UTF-8” or XLSX."
        )
    if _NOT_A_NAME.search(name) or _is_label(name) or not any(map(str.isalpha, name)):
        raise Unclear(f"“{name}” does not look like a student's name.")
    return name


def _is_label(name: str) -> bool:
    words = set(re.findall(r"\w+", fold(name)))
    return words == {"out", "of"} or (bool(words & _LABELS) and words <= _LABELS | _BESIDE_LABELS)


def _first_name_first(name: str) -> str:
    """Turn "Okafor, Ada" round, but not "Ada Okafor, Jr."."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        raise Unclear(f"“{name[:LONGEST_NAME]}” has too many commas to tell the first name from the last.")
    return " ".join(names[::-1] + suffixes)
