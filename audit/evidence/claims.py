"""Claims with their true verdict, their gold evidence, and passages to use as noise."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from audit import CannotAudit
from audit.datasets import LABEL, Row, cell, column, listed, read_rows, required, sample
from data import DATA
from explainer.evidence.handbook import handbook
from explainer.evidence.verdict import Verdict

HANDBOOK = "handbook"
MOST_GOLD = 4
_BEGINNINGS = {
    Verdict.SUPPORTED: ("support", "true", "entail"),
    Verdict.REFUTED: ("refute", "false", "contradict"),
    Verdict.NOT_ENOUGH: ("not enough", "nei", "neutral"),
}


@dataclass(frozen=True)
class LabelledClaim:
    id: str
    text: str
    label: Verdict
    gold: tuple[str, ...]
    others: tuple[str, ...]

    def evidence(self, noise: int, seed: int) -> list[str]:
        """The gold passages, shuffled among this many others."""
        rng = random.Random(f"{seed} {self.id}")
        passages = [*self.gold, *rng.sample(self.others, min(noise, len(self.others)))]
        return rng.sample(passages, len(passages))


def verdict_named(name: str) -> Verdict | None:
    plain = name.lower().replace("_", " ")
    return next((verdict for verdict, starts in _BEGINNINGS.items() if plain.startswith(starts)), None)


def load_claims(data: str) -> list[LabelledClaim]:
    return handbook_claims() if data == HANDBOOK else read_claims(Path(data))


def handbook_claims() -> list[LabelledClaim]:
    """Model-written claims. The handbook and its verifier were not adjusted to them."""
    texts = {name: passage.text for name, passage in handbook().items()}
    return [
        LabelledClaim(
            row["id"],
            row["text"],
            Verdict(row["label"]),
            tuple(text for name, text in texts.items() if name == row["passage"]),
            tuple(text for name, text in texts.items() if name != row["passage"]),
        )
        for row in read_rows(DATA / "audit" / "claims.jsonl")
    ]


def read_claims(path: Path) -> list[LabelledClaim]:
    """Rows like Fool Me Twice's. Where a row brings no noise, other claims' evidence serves."""
    rows = read_rows(path)
    text, label = required(rows, "claim", "text"), required(rows, *LABEL)
    gold, noise = (
        required(rows, "gold evidence", "evidence", "gold"),
        column(rows, "retrieved evidence", "noise"),
    )
    spare = sample(list(dict.fromkeys(passage for row in rows for passage in _passages(row, gold))), 50, 0)
    claims = []
    for number, row in enumerate(rows, 1):
        if not (verdict := verdict_named(cell(row, label))):
            known = ", ".join(verdict.value for verdict in Verdict)
            raise CannotAudit(
                f"Row {number} of {path} has the label {cell(row, label)!r}. Use one of: {known}."
            )
        own = _passages(row, gold)
        others = tuple(passage for passage in _passages(row, noise) or spare if passage not in own)
        claims.append(
            LabelledClaim(
                cell(row, "id") or str(number), cell(row, text), verdict, tuple(own[:MOST_GOLD]), others
            )
        )
    return claims


def _passages(row: Row, name: str | None) -> Sequence[str]:
    texts = (each.get("text", "") if isinstance(each, dict) else each for each in listed(row, name))
    return list(dict.fromkeys(filter(None, map(str, texts))))
