"""Macros, and the library that chains them to bring one edge home."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from data import DATA
from solver.patterns.precondition import HOME, Precondition, Situation, rule_named, rule_that_holds
from solver.puzzle.moves import Moves, length, moves_named, written

SHIPPED = DATA / "solver" / "macros.json"


@dataclass(frozen=True)
class Macro:
    """Moves that take one edge home or nearer, and end with every placed edge back in place.

    They are written for white up, with the edge's own centre in front.
    """

    name: str
    moves: Moves
    precondition: Precondition
    stage: str = ""  # for a student's own that serves a later stage. It has yellow up, and no precondition

    def applies(self, situation: Situation) -> bool:
        return rule_that_holds(self.precondition, situation) is not None

    def as_json(self) -> dict[str, Any]:
        rules = [[str(literal) for literal in rule] for rule in self.precondition]
        later = {"stage": self.stage} if self.stage else {}
        return {"name": self.name, "moves": written(self.moves), "precondition": rules, **later}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Macro":
        rules = tuple(map(rule_named, stored["precondition"]))
        return cls(stored["name"], moves_named(stored["moves"]), rules, stored.get("stage", ""))


Chain: TypeAlias = tuple[Macro, ...]


def chain_moves(chain: Chain) -> Moves:
    return tuple(move for macro in chain for move in macro.moves)


@dataclass(frozen=True)
class Library:
    macros: tuple[Macro, ...]
    preferred: tuple[Macro, ...] = ()  # a student's own, which are used wherever they apply
    _known: dict[Situation, Chain | None] = field(default_factory=dict, init=False, compare=False, repr=False)

    def __hash__(self) -> int:
        """Libraries are keys of caches, and hashing every literal of every macro would undo the saving."""
        return hash((len(self.macros), self.preferred))

    def chain(self, situation: Situation) -> Chain | None:
        """The macros that bring the edge home in the fewest turns, if the library can."""
        if situation not in self._known:
            self._known[situation] = self._search(situation, passed=())
        return self._known[situation]

    def _search(self, situation: Situation, passed: Sequence[Situation]) -> Chain | None:
        if situation.spot == HOME:
            return ()
        if situation in passed:
            return None
        own = [macro for macro in self.preferred if macro.applies(situation)]
        chains = [
            (macro, *rest)
            for macro in own or [macro for macro in self.macros if macro.applies(situation)]
            if (rest := self._search(situation.after(macro.moves), (*passed, situation))) is not None
        ]
        return min(chains, key=lambda chain: length(chain_moves(chain)), default=None)

    def save(self, path: Path) -> None:
        lines = ",\n".join(f"  {json.dumps(macro.as_json())}" for macro in self.macros)
        path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> "Library":
        return cls(tuple(map(Macro.from_json, json.loads(path.read_text(encoding="utf-8")))))


@cache
def shipped_library() -> Library:
    return Library.load(SHIPPED)
