"""Readers for the public corpora, which the user supplies by path."""

import csv
import html
import json
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from safety.decision import KINDS
from safety.screening import Kind
from safety.training.messages import Example

RUDE = frozenset({Kind.ABUSE, Kind.SWEARING})
NOT_RUDE = frozenset(KINDS) - RUDE
HARMLESS = frozenset({Kind.ORDINARY, Kind.FRUSTRATION, Kind.QUOTE})
ABUSIVE_GRADES = ("-1", "-2", "-3")
# The corpora have no label for distress. A line with none of these words is taken to show none.
MAY_BE_DISTRESS = re.compile(
    r"\b(?:die|dying|dead|death|kill|suicid|depress|lonel|alone|sad|hurt|abus|scared|afraid|cry|hate my|"
    r"bull[yi]|harm|anxi|miser|unhappy)",
    re.IGNORECASE,
)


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


def _said_to_a_bot(text: str, kinds: frozenset[Kind], source: str) -> Example:
    return Example(text, kinds if MAY_BE_DISTRESS.search(text) else kinds - {Kind.DISTRESS}, source=source)


def davidson(path: Path) -> list[Example]:
    """Tweets on which the annotators agreed whether they were offensive."""
    examples = []
    for row in _rows(path, ["count", "neither", "tweet"]):
        text = " ".join(re.sub(r"\bRT\b|@\w+:?|http\S+|[\"#]", " ", html.unescape(row["tweet"])).split())
        if text and row["neither"] in ("0", row["count"]):
            examples.append(Example(text, RUDE if row["neither"] == "0" else HARMLESS, source="davidson"))
    return examples


def _rows(path: Path, columns: Sequence[str]) -> list[dict[str, str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, restval=""))
    except (OSError, UnicodeError, csv.Error) as error:
        raise UnreadableCorpus(f"Could not read {path} as UTF-8 CSV: {error}") from error
    if not rows or not set(columns) <= rows[0].keys():
        raise UnreadableCorpus(f"{path} must have rows under the columns {', '.join(columns)}.")
    return rows
