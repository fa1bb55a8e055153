"""The tutor's questions about the next turn, and its offers."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import (
    colour_name,
    edge_name,
    feel_of,
    grip_name,
    position_name,
    turn_name,
)
from solver.cube import WHITE
from solver.grip import grip_of
from solver.moves import Move, Moves, merged, written
from tutor.commands import Command
from tutor.games import choices, helped, recent_moves
from tutor.lead import Lead, done_edges
from tutor.lesson import Asked, Lesson, Question, Reply, Wording
from tutor.wording import sentences, tell


def ask_face(lead: Lead, key: str = "first") -> Reply:
    lesson = replace(lead.lesson, question=Question(Asked.PREDICTION), subject=None)
    return Reply(lesson, tell(lesson, f"teaching.which_face.{key}"), edge=WHITE + lead.edge)


def ask_turn(lead: Lead, follows_one: bool = False, new_edge: bool = False) -> Reply:
    """Name the next turn, or all of this edge's turns for a student who wants just the moves."""
    style = lead.lesson.style
    moves = merged(lead.turns)[: None if style.wording is Wording.MOVES and not style.one_turn else 1]
    lesson = replace(helped(lead.lesson), question=Question(Asked.STEP, moves=moves), subject=None)
    repeats = follows_one and len(moves) == 1 and recent_moves(lesson)[-1:] == moves
    key = "first" if not follows_one else "again" if new_edge else "same" if repeats else "next"
    text = instruction(lesson, moves, key)
    if lesson.memory.grip != (grip := "".join(grip_of(lesson.cube))):
        text = sentences(say("teaching.hold", grip=grip_name(lesson.cube)), text)
        lesson = replace(lesson, memory=replace(lesson.memory, grip=grip))
    if style.wording is not Wording.MOVES and steps_aside(lead):
        text = sentences(text, tell(lesson, "teaching.aside"))
    return Reply(lesson, text, edge=WHITE + lead.edge, arrow=moves[0])


def steps_aside(lead: Lead) -> bool:
    """Whether the next turn moves finished edges out of place for a moment."""
    lesson = lead.lesson
    return len(done_edges(lesson, lesson.cube.after([lead.turn]))) < len(done_edges(lesson))


def instruction(lesson: Lesson, moves: Moves, key: str) -> str:
    if len(moves) > 1:
        return tell(lesson, f"teaching.turns.{'again' if key == 'exactly' else key}", moves=written(moves))
    if moves[0].quarters == 2:
        return tell(
            lesson,
            f"teaching.half_turn.{'first' if key == 'first' else 'next'}",
            **turn_words(lesson, moves[0]),
        )
    return tell(lesson, f"teaching.turn.{key}", **turn_words(lesson, moves[0]))


def turn_words(lesson: Lesson, turn: Move) -> dict[str, object]:
    """Every way in which a template may speak of one turn."""
    cube = lesson.cube
    return {
        "turn": turn_name(cube, turn),
        "feel": say("course.turns.half") if turn.quarters == 2 else feel_of(turn),
        "colour": colour_name(cube.centre(turn.letter)),
        "position": position_name(turn.letter),
        "notation": turn,
        "letter": turn.letter,
        "word": say(f"pointing.letters.{turn.letter}"),
    }


def lead_on(lead: Lead, new_edge: bool, told: bool = False, follows_one: bool = False) -> Reply:
    """The next question: which face, or the turn itself for a student who is being told each one."""
    lesson = lead.lesson
    opening = tell(lesson, "teaching.next_edge", edge=edge_name(lead.edge)) if new_edge else ""
    if told or is_told_turns(lesson):
        reply = ask_turn(lead, follows_one, new_edge)
    else:
        reply = ask_face(lead, "next" if follows_one and not new_edge else "first")
    return replace(reply, text=sentences(opening, reply.text))


def is_told_turns(lesson: Lesson) -> bool:
    return lesson.style.one_turn or lesson.style.wording is Wording.MOVES


def offer(lesson: Lesson, text: str, *commands: Command) -> Reply:
    """Ask whether the student wants this, or which of these. The open question waits beneath."""
    offers = tuple(command.without_words() for command in commands)
    asking = replace(lesson, question=Question(Asked.OFFER, offers=offers, beneath=lesson.question))
    return Reply(asking, text, choices=choices("yes_no"))


def without_offer(lesson: Lesson) -> Lesson:
    """An offer lasts for one message."""
    return replace(lesson, question=question.beneath) if (question := lesson.asked(Asked.OFFER)) else lesson
