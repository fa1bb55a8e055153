"""Bar charts, drawn as pictures that can sit inside an HTML file."""

import base64
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999", "#000000")


@dataclass(frozen=True)
class Plot:
    """A group of bars for each label, with one bar in it for each series."""

    title: str
    axis: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float | None]]


def drawn(plot: Plot) -> str:
    """The plot as the address of an SVG image."""
    from matplotlib.figure import Figure

    rows, count = np.arange(len(plot.labels)), len(plot.series)
    figure = Figure(figsize=(7, 1.1 + len(rows) * (0.1 + 0.16 * count)), layout="constrained")
    axes = figure.subplots()
    for number, (name, values) in enumerate(plot.series.items()):
        places, lengths = rows + (number - (count - 1) / 2) * 0.8 / count, np.array(values, float)
        colour = COLOURS[number % len(COLOURS)]
        bars = axes.barh(places, np.nan_to_num(lengths), 0.8 / count, label=_literal(name), color=colour)
        written = ["" if np.isnan(length) else f"{round(length, 3) + 0:g}" for length in lengths]
        axes.bar_label(bars, written, padding=2, fontsize=8)
    axes.set_yticks(rows, [_literal(label) for label in plot.labels])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.set_xlabel(plot.axis)
    axes.margins(x=0.12)
    axes.spines[["top", "right"]].set_visible(False)
    if count > 1:
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncol=2, frameon=False, fontsize=9)
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return "data:image/svg+xml;base64," + base64.b64encode(picture.getvalue()).decode()


def _literal(text: str) -> str:
    """matplotlib would read what lies between dollar signs as a formula."""
    return text[:60].replace("$", r"\$")
