"""The handbook's passages, with every figure that can be computed filled in by the solver."""

from dataclasses import dataclass
from functools import cache
from math import factorial
from typing import Any

import numpy as np
import yaml

from data import DATA
from explainer.embedding import embedder
from explainer.phrasebook import listed
from solver.puzzle.cross import SOLVED_CROSS
from solver.puzzle.cube import COLOUR_NAMES, SOLVED
from solver.puzzle.geometry import CENTRE, CORNER_SLOTS, EDGE_SLOTS, FACES, OPPOSITE, STICKERS
from solver.puzzle.moves import FACE_TURNS
from solver.searching.exact import NO_SUCH_CROSS, distances


@dataclass(frozen=True)
class Passage:
    title: str
    text: str
    affirms: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()


@cache
def cross_lengths(in_quarters: bool) -> np.ndarray:
    """The length of the shortest solution of each cross."""
    table = distances() if in_quarters else distances(SOLVED_CROSS, tuple(FACE_TURNS))
    return table[table != NO_SUCH_CROSS]


def opposite_colours() -> dict[str, str]:
    return {COLOUR_NAMES[SOLVED.centre(face)]: COLOUR_NAMES[SOLVED.centre(OPPOSITE[face])] for face in FACES}


@cache
def figures() -> dict[str, Any]:
    edges, corners = len(EDGE_SLOTS), len(CORNER_SLOTS)
    # The last edge's flip, the last corner's twist and the parity of the whole follow from the rest.
    positions = factorial(edges) * 2 ** (edges - 1) * factorial(corners) * 3 ** (corners - 1) // 2
    pairs = list(opposite_colours().items())[: len(FACES) // 2]
    return {
        "faces": len(FACES),
        "colours": len(set(SOLVED.stickers)),
        "stickers": len(STICKERS),
        "centres": len(CENTRE),
        "edges": edges,
        "corners": corners,
        "pieces": len({position for _, position in STICKERS}),
        "face_stickers": sum(face == "U" for face, _ in STICKERS),
        "face_centres": len(CENTRE) // len(FACES),
        "face_edges": sum("U" in slot for slot in EDGE_SLOTS),
        "face_corners": sum("U" in slot for slot in CORNER_SLOTS),
        "centre_stickers": len(SOLVED.piece("U")),
        "edge_stickers": len(SOLVED.piece(EDGE_SLOTS[0])),
        "corner_stickers": len(SOLVED.piece(CORNER_SLOTS[0])),
        "opposite_colours": listed([f"{one} is opposite {other}" for one, other in pairs]),
        "positions": positions,
        "quintillions": round(positions / 10**18),
        "crosses": len(cross_lengths(True)),
        "most_moves": int(cross_lengths(False).max()),
        "mean_moves": cross_lengths(False).mean(),
        "most_quarters": int(cross_lengths(True).max()),
        "mean_quarters": cross_lengths(True).mean(),
    }


@cache
def handbook() -> dict[str, Passage]:
    written = yaml.safe_load((DATA / "handbook" / "passages.yml").read_text(encoding="utf-8"))
    return {
        name: Passage(
            entry["title"],
            entry["text"].format(**figures()),
            tuple(entry.get("affirms", ())),
            tuple(entry.get("denies", ())),
        )
        for name, entry in written.items()
    }


@cache
def _index() -> list[np.ndarray]:
    return [
        embedder().embed([passage.text, *passage.affirms, *passage.denies]) for passage in handbook().values()
    ]


def retrieve(claim: str, count: int) -> list[tuple[Passage, float]]:
    """The passages nearest in meaning to a claim, best first, each with its cosine similarity."""
    (meaning,) = embedder().embed([claim])
    nearness = [float((rows @ meaning).max()) for rows in _index()]
    return sorted(zip(handbook().values(), nearness, strict=True), key=lambda found: -found[1])[:count]
