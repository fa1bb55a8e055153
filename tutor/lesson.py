"""All that the tutor remembers about one student, and what it gives back for one message.

A *lesson* is the whole memory. A *game* is one cube, from its start to its white cross. An *attempt*
is the work on one edge of it. Nothing here changes: each function of the tutor returns a new lesson.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from solver.cross import Edge, has_cross
from solver.cube import SOLVED, Cube, scramble
from solver.macro import Library, Macro, shipped_library
from solver.moves import Move, Moves
from solver.precondition import Rule, Situation


@dataclass(frozen=True)
class Game:
    start: Cube
    number: int = 0
    moves: Moves = ()
    begun: bool = False  # looking at a cube is not yet playing it
    won: bool = False
    helped: bool = False
    daisy_first: bool = False

    @property
    def over(self) -> bool:
        return self.won or has_cross(self.start)


@dataclass(frozen=True)
class Attempt:
    anchor: Cube  # the cube that the steps for the edge were planned from
    good: Cube  # the last point at which nothing had gone wrong
    edge: Edge | None = None
    rung: int = 0  # how many hints it has had
    aided: bool = False
    slips: int = 0
    turns: int = 0


class Asked(str, Enum):
    PREDICTION = "prediction"
    QUIZ = "quiz"
    TURN = "turn"
    WHERE_EDGE = "where_edge"
    DEMONSTRATION = "demonstration"
    WOULD_USE = "would_use"
    WHITE_OUTWARDS = "white_outwards"
    OWN_CENTRE = "own_centre"
    WHICH_MOVES = "which_moves"
    KEEP_NARROWER = "keep_narrower"
    NAME = "name"


@dataclass(frozen=True)
class Question:
    """What the tutor is waiting to hear."""

    about: Asked
    answers: tuple[str, ...] = ()  # earlier answers, where one question follows another


@dataclass(frozen=True)
class Draft:
    """An algorithm that the student is still teaching the tutor."""

    moves: Moves = ()
    rule: Rule = ()
    used_on: tuple[Situation, ...] = ()
    not_used_on: tuple[Situation, ...] = ()
    showing: Moves = ()  # the demonstration so far


@dataclass(frozen=True)
class Snapshot:
    """An earlier cube, and the moves that left it, if moves did."""

    cube: Cube
    moves: Moves = ()


@dataclass(frozen=True)
class Subject:
    """What a follow-up question is about: moves that were asked about, or shown for an edge."""

    moves: Moves
    edge: Edge | None = None


@dataclass(frozen=True)
class Lesson:
    seed: int
    cube: Cube
    game: Game
    attempt: Attempt
    history: tuple[Snapshot, ...] = ()
    white_down: bool = False
    mastery: Mapping[str, float] = field(default_factory=dict)
    stage: int | None = None  # the part of the course that this cube belongs to
    stages_done: int = 0
    question: Question | None = None
    algorithms: tuple[Macro, ...] = ()
    draft: Draft | None = None
    put_aside: Cube | None = None  # the student's own cube, while an example is on screen
    subject: Subject | None = None
    paused: bool = False

    @property
    def library(self) -> Library:
        return replace(shipped_library(), preferred=self.algorithms) if self.algorithms else shipped_library()

    def dice(self) -> random.Random:
        """Chance that differs from game to game, yet repeats for a test."""
        return random.Random(f"{self.seed}/{self.game.number}")


def scrambled(cube: Cube, rng: random.Random) -> Cube:
    """A well-mixed cube with the same centres."""
    while has_cross(mixed := cube.solved().after(scramble(rng))):
        pass
    return mixed


def first_lesson(seed: int, cube: Cube | None = None) -> Lesson:
    cube = cube or scrambled(SOLVED, random.Random(seed))
    return Lesson(seed, cube, Game(cube), Attempt(cube, cube))


@dataclass(frozen=True)
class Playback:
    """Moves to watch, which leave the student's cube as it is."""

    cube: Cube
    moves: Moves


@dataclass(frozen=True)
class Bar:
    """How much one thing counted, for or against."""

    label: str
    value: float


@dataclass(frozen=True)
class Reply:
    """The lesson from now on, what the tutor says, and what the page should show."""

    lesson: Lesson
    text: str = ""
    moves: Moves = ()  # made in this turn
    edge: str = ""  # the two colours of the edge to highlight
    lit: tuple[int, ...] = ()  # other stickers to highlight
    arrow: Move | None = None
    playback: Playback | None = None
    bars: tuple[Bar, ...] = ()
    in_passing: bool = False  # a remark on one turn, which the next may replace
    choices: tuple[str, ...] = ()  # things that the student may well say next

    def after(self, text: str, moves: Moves = ()) -> "Reply":
        """This reply, with something said or done before it."""
        return replace(self, text=paragraphs(text, self.text), moves=moves + self.moves)


def paragraphs(*texts: str) -> str:
    return "\n".join(filter(None, texts))
