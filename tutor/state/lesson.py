"""All that the tutor remembers about one student, and what it gives back for one message.

A *lesson* is the whole memory. A *game* is one cube, from its start to its goal. An *attempt*
is the work on one piece of it. Nothing here changes: each function of the tutor returns a new lesson.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from solver.patterns.macro import Library, Macro, shipped_library
from solver.patterns.precondition import Rule, Situation
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import SOLVED, Cube, scramble
from solver.puzzle.moves import Move, Moves
from solver.stages.plan import has_reached
from solver.stages.stage import CROSS
from tutor.state.commands import Command, Piece

ONE_MOVE_RUNG = 4  # from this hint on, the student has been told the exact turn


@dataclass(frozen=True)
class Game:
    start: Cube
    number: int = 0
    moves: Moves = ()
    begun: bool = False  # looking at a cube is not yet playing it
    won: bool = False
    helped: bool = False
    daisy_first: bool = False  # its cross is made by the beginner's method
    goal: str = CROSS.id  # its last stage
    check: bool = False  # the course's check, in which the tutor keeps quiet
    partly_known: bool = False  # only its white edges are known to match the student's real cube
    told: str = ""  # the last stage whose whole way the student has seen, so that copying it proves nothing
    reopened: bool = False  # it was won, and then turned back
    entered: bool = False  # the student gave it, so they may well be holding it

    @property
    def over(self) -> bool:
        return self.won or has_reached(self.start, self.goal)

    @property
    def in_check(self) -> bool:
        return self.check and not self.over


@dataclass(frozen=True)
class Attempt:
    anchor: Cube  # the cube that the steps for the piece were planned from
    good: Cube  # the last point at which nothing had gone wrong
    edge: Piece | None = None
    rung: int = 0  # how many hints it has had
    aided: bool = False
    slips: int = 0
    turns: int = 0
    astray: bool = False  # the student's last turn was a mistake


class Asked(str, Enum):
    PREDICTION = "prediction"  # which face turns next
    DIRECTION = "direction"  # which way it turns
    STEP = "step"  # to make the turn that the tutor has named
    TAKE_BACK = "take_back"  # to undo a mistake
    WHICH_WAY = "which_way"  # which way the student turned a face
    OFFER = "offer"  # whether they want something, or which of a few things they meant
    QUIZ = "quiz"
    TURN = "turn"  # a practice turn of the course
    WHERE_EDGE = "where_edge"
    DEMONSTRATION = "demonstration"
    WOULD_USE = "would_use"
    WHITE_OUTWARDS = "white_outwards"
    OWN_CENTRE = "own_centre"
    WHICH_MOVES = "which_moves"
    KEEP_NARROWER = "keep_narrower"
    NAME = "name"


YES_OR_NO = (Asked.WOULD_USE, Asked.WHITE_OUTWARDS, Asked.OWN_CENTRE, Asked.KEEP_NARROWER)
ABOUT_THE_NEXT_TURN = (Asked.PREDICTION, Asked.DIRECTION, Asked.STEP, Asked.TAKE_BACK)  # any move ends these


@dataclass(frozen=True)
class Question:
    """What the tutor is waiting to hear. Questions form a stack, and this is its top."""

    about: Asked
    answers: tuple[str, ...] = ()  # earlier answers, where one question follows another
    moves: Moves = ()  # the turns that were asked for
    offers: tuple[Command, ...] = ()
    beneath: "Question | None" = None  # the question that this one interrupted


class Wording(str, Enum):
    """Each value is the key of that wording in a template."""

    FULL = "say"
    SIMPLE = "simply"
    MOVES = "briefly"


@dataclass(frozen=True)
class Style:
    """How this student has asked to be taught."""

    wording: Wording = Wording.FULL
    one_turn: bool = False
    real_cube: bool = False  # they have spoken of a cube in their hands, or reported turns on one
    daisy_first: bool = False  # they have chosen the beginner's method
    goal: str = CROSS.id  # how far they want to go with each new cube


@dataclass(frozen=True)
class Memory:
    """What "again", "that one" and "why did you do that" refer to. It holds nobody's words."""

    act: str = ""  # the tutor's last
    explained_by: str = ""  # the act behind the last reply, if that can be said again
    request: Command | None = None  # what it answered
    edge: Piece | None = None  # the last one spoken of
    changed_by: str = ""  # the last act that changed the cube
    undone: Moves = ()
    grip: str = ""  # the centres on top and in front, when the student was last told how to hold the cube
    introduced: str = ""  # the last stage whose idea was given
    replies: int = 0
    checksum: int = 0  # of the last reply


@dataclass(frozen=True)
class Draft:
    """An algorithm that the student is still teaching the tutor."""

    moves: Moves = ()
    rule: Rule = ()
    used_on: tuple[Situation, ...] = ()
    not_used_on: tuple[Situation, ...] = ()
    showing: Moves = ()  # the demonstration so far


@dataclass(frozen=True)
class Bookmark:
    """Where the student was when another cube took the place of theirs."""

    game: Game
    attempt: Attempt
    stage: int | None
    question: Question | None


@dataclass(frozen=True)
class Snapshot:
    """An earlier cube, and the moves that left it, if moves did."""

    cube: Cube
    moves: Moves = ()
    anchor: Cube | None = None  # of the attempt, if that was under way
    partly_known: bool = False
    bookmark: Bookmark | None = None


@dataclass(frozen=True)
class TimedSolve:
    """A solve of a real cube, as far as a stage, that the student timed."""

    number: int
    goal: str
    milliseconds: int


@dataclass(frozen=True)
class Subject:
    """What a follow-up question is about: moves that were asked about, or shown for an edge."""

    moves: Moves
    edge: Piece | None = None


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
    stages_done: int = 0  # the lessons before the first that is not done
    question: Question | None = None
    algorithms: tuple[Macro, ...] = ()
    draft: Draft | None = None
    put_aside: Cube | None = None  # the student's own cube, while an example is on screen
    subject: Subject | None = None
    paused: bool = False
    style: Style = Style()
    memory: Memory = Memory()
    passed: tuple[int, ...] = ()  # lessons that were done out of order
    last_game: int = 0  # the number of the newest game, which undo may have left for an older one
    times: tuple[TimedSolve, ...] = ()

    @property
    def newest_game(self) -> int:
        return max(self.last_game, self.game.number)

    @property
    def is_untouched(self) -> bool:
        return not (self.history or self.game.begun or self.game.number or self.question or self.put_aside)

    @property
    def is_unaided(self) -> bool:
        """Whether the piece in hand has had no help and no slip."""
        was_told = self.game.told and not has_reached(self.attempt.anchor, self.game.told)
        return not (was_told or self.attempt.aided or self.attempt.slips)

    def asked(self, *about: Asked) -> Question | None:
        """The open question, if it is about one of these."""
        return self.question if self.question and self.question.about in about else None

    @property
    def at_goal(self) -> bool:
        return has_reached(self.cube, CROSS.id if self.put_aside else self.game.goal)

    @property
    def is_past_the_cross(self) -> bool:
        has_been_made = has_cross(self.attempt.anchor) or has_cross(self.cube)
        return self.game.goal != CROSS.id and has_been_made and not self.put_aside

    @property
    def follows_rules(self) -> bool:
        """Whether a stage's rules are being taught, and not the direct patterns."""
        return (self.game.daisy_first and not self.put_aside) or self.is_past_the_cross

    @property
    def library(self) -> Library:
        return replace(shipped_library(), preferred=self.algorithms) if self.algorithms else shipped_library()

    def dice(self) -> random.Random:
        """Chance that differs from game to game, yet repeats for a test."""
        return random.Random(f"{self.seed}/{self.newest_game}")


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
    edge: str = ""  # the colours of the piece to highlight
    lit: tuple[int, ...] = ()  # other stickers to highlight
    arrow: Move | None = None
    playback: Playback | None = None
    bars: tuple[Bar, ...] = ()
    in_passing: bool = False  # a remark on one turn, which the next may replace
    choices: tuple[str, ...] = ()  # things that the student may well say next
    shown: bool = False  # its moves are the tutor's, for the student to watch
    is_help: bool = False  # the student asked what to do, and this tells them
    mistake: str = ""  # the kind of wrong turn that it answers

    def after(self, text: str, moves: Moves = ()) -> "Reply":
        """This reply, with something said or done before it."""
        return replace(self, text=paragraphs(text, self.text), moves=moves + self.moves)

    def then(self, more: "Reply") -> "Reply":
        """This reply, followed by one that was made from its lesson."""
        return replace(
            more.after(self.text, self.moves),
            edge=more.edge or self.edge,
            lit=more.lit or self.lit,
            playback=more.playback or self.playback,
            bars=more.bars or self.bars,
            in_passing=self.in_passing or more.in_passing,
            choices=more.choices or self.choices,
            shown=self.shown or more.shown,
            mistake=more.mistake or self.mistake,
        )


def paragraphs(*texts: str) -> str:
    return "\n".join(filter(None, texts))
