"""As much of the lesson as it takes to read a message. Rasa holds it in a slot for the turn."""

from dataclasses import dataclass
from typing import Any

from solver.puzzle.cube import SOLVED, Cube
from solver.puzzle.geometry import Face
from solver.puzzle.moves import Moves, moves_named, written
from solver.stages.plan import has_reached
from solver.stages.stage import CROSS
from tutor.state.commands import Command, Piece
from tutor.state.lesson import Asked, Lesson


@dataclass(frozen=True)
class Context:
    cube: Cube = SOLVED  # in the student's grip
    asked: Asked | None = None  # the open question, beneath any offer
    offers: tuple[Command, ...] = ()
    face: Face | None = None  # the face that the question is about
    moves: Moves = ()  # the turns that the tutor has asked for
    edge: Piece | None = None  # the last one spoken of
    last_act: str = ""
    changed_by: str = ""  # the last act that changed the cube
    algorithms: tuple[str, ...] = ()  # the names of the student's own
    goal: str = CROSS.id
    is_past_the_cross: bool = False

    @property
    def at_goal(self) -> bool:
        return has_reached(self.cube, self.goal)

    @classmethod
    def of(cls, lesson: Lesson) -> "Context":
        offer = lesson.asked(Asked.OFFER)
        question = offer.beneath if offer else lesson.question
        moves = question.moves if question else ()
        first = moves[0].letter if moves and not moves[0].is_rotation else None
        about_a_face = question and question.about in (Asked.DIRECTION, Asked.WHICH_WAY)
        return cls(
            lesson.cube,
            question.about if question else None,
            offer.offers if offer else (),
            question.answers[0] if question and about_a_face else first,
            moves,
            lesson.memory.edge,
            lesson.memory.act,
            lesson.memory.changed_by,
            tuple(algorithm.name for algorithm in lesson.algorithms),
            CROSS.id if lesson.put_aside else lesson.game.goal,
            lesson.is_past_the_cross,
        )

    def as_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "cube": self.cube.stickers,
            "asked": self.asked and self.asked.value,
            "offers": [offer.as_json() for offer in self.offers],
            "moves": written(self.moves),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "Context":
        if not stored:
            return cls()
        typed: dict[str, Any] = {
            "cube": Cube(stored["cube"]),
            "asked": stored["asked"] and Asked(stored["asked"]),
            "offers": tuple(map(Command.from_json, stored["offers"])),
            "moves": moves_named(stored["moves"]),
            "algorithms": tuple(stored["algorithms"]),
        }
        return cls(**stored | typed)
