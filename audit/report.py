"""What an audit found, as plain values that are saved as JSON and drawn as one HTML file."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from audit.plots import Plot, drawn

Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""  # how to read it


@dataclass(frozen=True)
class AuditReport:
    title: str
    verdict: str  # a few sentences, of which the first is for a head teacher who will read no further
    tables: Sequence[Table] = ()
    plots: Sequence[Plot] = ()
    figures: Mapping[str, Any] = field(default_factory=dict)  # for programs: only the JSON has them
    notes: Sequence[str] = ()  # the data, the method, and anything that was skipped

    @property
    def headline(self) -> str:
        return self.verdict.removesuffix(self.details).strip()

    @property
    def details(self) -> str:
        """The verdict after its first sentence."""
        return self.verdict.partition(". ")[2]

    def as_json(self) -> dict[str, Any]:
        return _plain(asdict(self))

    @classmethod
    def read(cls, path: Path) -> "AuditReport":
        stored = json.loads(path.read_text(encoding="utf-8"))
        stored["tables"] = [Table(**table) for table in stored["tables"]]
        stored["plots"] = [Plot(**plot) for plot in stored["plots"]]
        return cls(**stored)

    def findings(self) -> str:
        """The HTML of everything below the title, for this file or for a page of the site."""
        return _PAGES.get_template("findings.html").render(report=self)

    def write(self, folder: Path, name: str) -> Path:
        """Save NAME.html, which needs no other file, and NAME.json. Returns the first."""
        page = _PAGES.get_template("report.html").render(report=self)
        for suffix, text in (("html", page), ("json", json.dumps(self.as_json(), ensure_ascii=False))):
            draft = folder / f"{name}.{suffix}.part"
            draft.write_text(text, encoding="utf-8", errors="replace")
            draft.replace(folder / f"{name}.{suffix}")  # a reader never meets half a report
        return folder / f"{name}.html"


def in_100(share: float) -> str:
    """Never rounded up to all, or down to none."""
    count = round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
    return f"{count} in every 100"


def _plain(value: Any) -> Any:
    """Without numpy's types or NaN, which JSON does not have."""
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return [_plain(each) for each in value]
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _shown(cell: Cell) -> str:
    cell = _plain(cell)
    if isinstance(cell, float):
        return f"{round(cell, 3) + 0:.3f}" if abs(cell) < 10 else f"{cell:,.1f}"
    return "–" if cell is None else f"{cell:,}" if isinstance(cell, int) else cell


_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PAGES.filters |= {"shown": _shown, "drawn": drawn}
