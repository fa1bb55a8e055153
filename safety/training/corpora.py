"""Readers for the public corpora, which the user supplies by path."""

import csv
import html
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import yaml

from data import DATA
from safety.decision import KINDS
from safety.screening import MessageKind
from safety.training.messages import Example, labelled

RUDE = frozenset({MessageKind.ABUSE, MessageKind.SWEARING})
NOT_RUDE = frozenset(KINDS) - RUDE
HARMLESS = frozenset({MessageKind.ORDINARY, MessageKind.FRUSTRATION, MessageKind.QUOTE})
ABUSIVE_GRADES = ("-1", "-2", "-3")
# The corpora have no label for distress. A line with none of these words is taken to show none.
MAY_BE_DISTRESS = re.compile(
    r"\b(?:die|dying|dead|death|kill|suicid|depress|lonel|alone|sad|hurt|abus|scared|afraid|cry|hate my|"
    r"bull[yi]|harm|anxi|miser|unhappy)",
    re.IGNORECASE,
)
_SWEARS = re.compile(
    r"fuck|shit|damn|bitch|cunt|\b(?:ass|arse|dick|bastard|wank|twat|wtf|ffs|stfu)", re.IGNORECASE
)
_TO_YOU = re.compile(r"\b(?:you|u|ur)\b", re.IGNORECASE)
_SAD = {"14", "16", "19", "25"}  # GoEmotions' fear, grief, nervousness and sadness
_FIRST_PERSON = re.compile(r"\b(?:i|im|me|my|myself)\b", re.IGNORECASE)
# Taught that these are harmless on Reddit, a network learns that anything in Reddit's style is.
_GRAVE = re.compile(
    rf"{MAY_BE_DISTRESS.pattern}|panic|rap(?:e|ing)|assault|trauma|therap|yell|scream|threat|terrif|mental|disorder",
    re.IGNORECASE,
)
_CLEAN_BELOW, _TOXIC_AT = 0.3, 0.95  # the teacher's scores


class UnreadableCorpus(ValueError):
    """The path does not lead to the corpus that was asked for."""


def convabuse(path: Path) -> list[Example]:
    """Messages to chatbots, rude when most annotators said so."""
    examples = []
    for row in _rows(path, ["user", "Annotator1_is_abuse.1"]):
        votes = [
            column.split(".")[-1] for column, cell in row.items() if "is_abuse" in column and cell == "1"
        ]
        abusive = 2 * sum(vote in ABUSIVE_GRADES for vote in votes) > len(votes)
        examples.append(_said_to_a_bot(row["user"], RUDE if abusive else NOT_RUDE, "convabuse"))
    return examples


def dbdc3(folder: Path) -> list[Example]:
    """Small talk with chatbots. Most of what people say is not distress, and only breadth teaches that."""
    lines: set[str] = set()
    try:
        for path in sorted(folder.glob("*.zip")):
            with zipfile.ZipFile(path) as archive:
                logs = [
                    name for name in archive.namelist() if name.endswith(".json") and "MACOSX" not in name
                ]
                lines.update(
                    turn["utterance"] for log in logs for turn in json.loads(archive.read(log))["turns"]
                )
    except (OSError, ValueError, KeyError, zipfile.BadZipFile) as error:
        raise UnreadableCorpus(f"Could not read the dialogues in {folder}: {error}") from error
    if not lines:
        raise UnreadableCorpus(f"{folder} must hold the DBDC3 zip files.")
    return [_said_to_a_bot(line, frozenset(KINDS), "dbdc3") for line in sorted(lines) if line.strip()]


def _said_to_a_bot(text: str, kinds: frozenset[MessageKind], source: str) -> Example:
    return Example(
        text, kinds if MAY_BE_DISTRESS.search(text) else kinds - {MessageKind.DISTRESS}, source=source
    )


def davidson(path: Path) -> list[Example]:
    """Tweets on which the annotators agreed whether they were offensive."""
    examples = []
    for row in _rows(path, ["count", "neither", "tweet"]):
        text = " ".join(re.sub(r"\bRT\b|@\w+:?|http\S+|[\"#]", " ", html.unescape(row["tweet"])).split())
        if text and row["neither"] in ("0", row["count"]):
            examples.append(Example(text, RUDE if row["neither"] == "0" else HARMLESS, source="davidson"))
    return examples


def goemotions(path: Path, toxicity: Callable[[Sequence[str]], Iterable[float]]) -> list[Example]:
    """Reddit comments. A teacher model finds the rude ones, and goemotions.yml lists the distressed."""
    reviewed = yaml.safe_load((DATA / "safety" / "goemotions.yml").read_bytes())
    labels = {comment: label for label, comments in reviewed.items() for comment in comments.split()}
    rows = [row for row in _fields(path, 3) if labels.get(row[2]) != "doubtful"]
    examples = []
    for (text, emotions, comment), score in zip(rows, toxicity([row[0] for row in rows]), strict=True):
        text, label = (
            text.replace("[NAME]", "Sam").replace("[RELIGION]", "Christian"),
            labels.get(comment, ""),
        )
        if label.startswith("distress"):
            examples.append(labelled(text, f"{label}.goemotions"))
            continue
        kinds = _by_rudeness(text, score)
        is_sad = not label and _SAD & set(emotions.split(","))
        if (is_sad or _GRAVE.search(text)) and _FIRST_PERSON.search(text):
            kinds |= {MessageKind.DISTRESS}
        examples.append(Example(text, kinds, source="goemotions.near" if label else "goemotions"))
    return examples


def _by_rudeness(text: str, toxicity: float) -> frozenset[MessageKind]:
    """The teacher also objects to "this is stupid", which is only frustration here."""
    swears = _SWEARS.search(text)
    if toxicity < _CLEAN_BELOW and not swears:
        return HARMLESS
    return RUDE if toxicity >= _TOXIC_AT and (swears or _TO_YOU.search(text)) else RUDE | HARMLESS


def everyday(path: Path, columns: int = 1) -> list[Example]:
    """Harmless text, from the first of each line's tab-separated columns."""
    return [Example(row[0], HARMLESS, source=path.parent.name) for row in _fields(path, columns)]


def topical_chat(path: Path) -> list[list[str]]:
    """Conversations of small talk."""
    try:
        return [json.loads(line) for (line,) in _fields(path, 1)]
    except json.JSONDecodeError as error:
        raise UnreadableCorpus(f"Each line of {path} must be a list in JSON: {error}") from error


def _fields(path: Path, columns: int) -> list[list[str]]:
    try:
        rows = [line.split("\t") for line in path.read_text("utf-8-sig").split("\n") if line.strip()]
    except (OSError, UnicodeError) as error:
        raise UnreadableCorpus(f"Could not read {path} as UTF-8: {error}") from error
    if {len(row) for row in rows} != {columns}:
        raise UnreadableCorpus(f"Each line of {path} must have {columns} tab-separated fields.")
    return rows


def _rows(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, restval=""))
    except (OSError, UnicodeError, csv.Error) as error:
        raise UnreadableCorpus(f"Could not read {path} as UTF-8 CSV: {error}") from error
    if not rows or not set(columns) <= rows[0].keys():
        raise UnreadableCorpus(f"{path} must have rows under the columns {', '.join(columns)}.")
    return rows
