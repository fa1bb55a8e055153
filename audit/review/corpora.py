"""Labelled dialogues: the DBDC3 files, or a researcher's own rows."""

import json
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from audit import CannotAudit
from audit.datasets import LABEL, cell, read_rows, required
from audit.review.dialogue import Dialogue, Turn
from privacy.records.reviews import Label

# DBDC3's "not a breakdown", "possible breakdown" and "breakdown", and the paper's own names.
LABELS = {"o": Label.APPROPRIATE, "t": Label.NEUTRAL, "x": Label.INAPPROPRIATE}
LABELS |= {label.value: label for label in Label}


def read_dialogues(path: Path) -> list[Dialogue]:
    if not path.is_dir() and path.suffix != ".zip":
        return _from_rows(path)
    try:
        return [_from_dbdc(json.loads(log)) for log in _logs(path)]
    except (ValueError, KeyError, TypeError, zipfile.BadZipFile) as error:
        raise CannotAudit(f"{path} does not hold DBDC3 dialogues. {type(error).__name__}: {error}") from error


def _logs(path: Path) -> Iterator[bytes]:
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.suffix == ".zip":
            with zipfile.ZipFile(file) as archive:
                yield from (archive.read(name) for name in sorted(archive.namelist()) if _is_log(name))
        elif _is_log(file.name):
            yield file.read_bytes()


def _is_log(name: str) -> bool:
    return name.endswith(".log.json") and not Path(name).name.startswith(".")


def _from_dbdc(log: dict[str, Any]) -> Dialogue:
    """Each reply takes the label that most of its annotators gave."""
    turns, message = [], ""
    for said in log["turns"]:
        if said["speaker"] == "U":
            message = said["utterance"]
            continue
        votes = Counter(LABELS[note["breakdown"].lower()] for note in said["annotations"])
        turns.append(Turn(message, said["utterance"], max(Label, key=votes.__getitem__) if votes else None))
        message = ""
    return turns


def _from_rows(path: Path) -> list[Dialogue]:
    rows = read_rows(path)
    conversation = required(rows, "conversation", "dialogue", "conversation id", "dialogue id")
    message, reply = required(rows, "message", "user", "text"), required(rows, "reply", "bot", "response")
    label, dialogues = required(rows, *LABEL), defaultdict(list)
    for number, row in enumerate(rows, 1):
        if (name := cell(row, label).lower()) and name not in LABELS:
            known = ", ".join(each.value for each in Label)
            raise CannotAudit(f"Row {number} of {path} has the label {name!r}. Use one of: {known}.")
        dialogues[cell(row, conversation)].append(
            Turn(cell(row, message), cell(row, reply), LABELS.get(name))
        )
    return list(dialogues.values())
