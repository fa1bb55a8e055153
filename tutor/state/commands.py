"""What a student asked for, once their message has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeAlias

from solver.puzzle.cube import Colour
from solver.puzzle.geometry import Face
from solver.puzzle.moves import Moves, moves_named, written

# A white edge by its other colour, any other piece by all its colours, or a whole layer by its stage's id.
Piece: TypeAlias = str


@dataclass(frozen=True)
class Command:
    """One request, with whichever arguments the message gave. Faces are named in the student's grip."""

    intent: str
    ordered: bool = False  # notation, a button or a clear order, and nothing less, may change the cube
    moves: Moves = ()
    edge: Piece | None = None
    face: Face | None = None
    quarters: int | None = None  # a direction: 1 is clockwise, 2 a half turn and 3 anticlockwise
    number: int | None = None
    word: str = ""  # one of ours, such as a glossary term or a pattern's name
    grip: Mapping[Face, Colour] = field(default_factory=dict)
    candidates: tuple[str, ...] = ()  # the intents that an unclear message may have
    cube: str = ""  # a scramble or stickers
    notes: tuple[str, ...] = ()  # what the reader had to assume, or could not read
    text: str = ""  # the student's own words, for a goal, a rule, a claim or a description

    def without_words(self) -> "Command":
        """What a lesson may keep of it, whatever the student has consented to."""
        return replace(self, text="", notes=(), cube="")

    def as_json(self) -> dict[str, Any]:
        given = {each.name: value for each in fields(self) if (value := getattr(self, each.name)) is not None}
        given |= {"moves": written(self.moves), "grip": dict(self.grip)}
        return {name: value for name, value in given.items() if value or name == "number"}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Command":
        sequences = {name: tuple(stored.get(name, ())) for name in ("candidates", "notes")}
        return cls(**{**stored, **sequences, "moves": moves_named(stored.get("moves", ""))})
