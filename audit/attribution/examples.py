"""The texts to explain, with the words that people marked in them where that is known."""

from dataclasses import dataclass
from pathlib import Path

from audit import CannotAudit
from audit.datasets import LABEL, TEXT, Row, cell, column, listed, read_rows, required
from data import DATA
from explainer.attribution.rationale import word_spans


@dataclass(frozen=True)
class Example:
    text: str
    label: str = ""
    marked: tuple[int, ...] = ()

    @property
    def words(self) -> list[str]:
        return self.text.split()


def rude_messages() -> list[Example]:
    """The screen's model-written test messages, which it was not trained on."""
    files = [DATA / "safety" / "messages" / "test" / f"{kind}.txt" for kind in ("abuse", "swearing")]
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return [Example(line) for line in lines if line and not line.startswith("#")]


def read_examples(path: Path) -> list[Example]:
    rows = read_rows(path)
    text, label = required(rows, *TEXT), column(rows, *LABEL)
    return [
        Example(str(row[text]), cell(row, label), _marked(row, str(row[text])))
        for row in rows
        if cell(row, text)
    ]


def _marked(row: Row, text: str) -> tuple[int, ...]:
    """From `spans`, the marked characters' offsets, or `rationale`, the marked words or a 0 or 1 for each."""
    spans, offsets, rationale = word_spans(text), listed(row, "spans"), listed(row, "rationale")
    if not all(isinstance(offset, int) for offset in offsets):
        raise CannotAudit(f"spans must list character offsets, such as [4, 5, 6], not {str(offsets)[:60]}.")
    if offsets:
        chosen = [not set(offsets).isdisjoint(range(*span)) for span in spans]
    elif all(isinstance(each, str) for each in rationale):
        wanted = {_bare(word) for each in rationale for word in each.split()}
        chosen = [_bare(word) in wanted for word in text.split()]
    elif len(rationale) == len(spans):
        chosen = rationale
    else:
        raise CannotAudit(
            f"The rationale of {text[:40]!r} needs a 0 or 1 for each of its {len(spans)} words."
        )
    return tuple(position for position, is_marked in enumerate(chosen) if is_marked)


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, word.casefold()))
