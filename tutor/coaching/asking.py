"""The tutor's questions about the next turn, and its offers."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import (
    colour_name,
    feel_of,
    grip_name,
    position_name,
    turn_name,
)
from solver.puzzle.cross import placed_edges
from solver.puzzle.grip import grip_of
from solver.puzzle.moves import Move, Moves, written
from tutor.coaching.games import choices, helped, recent_moves
from tutor.coaching.lead import Lead
from tutor.method import describing
from tutor.method.progress import ground
from tutor.method.tasks import Job
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Question, Reply, Wording
from tutor.wording import sentences, tell


def ask_face(lead: Lead, key: str = "first") -> Reply:
    lesson = replace(lead.lesson, question=Question(Asked.PREDICTION), subject=None)
    return Reply(lesson, tell(lesson, f"teaching.which_face.{key}"), edge=lead.colours)


def ask_turn(lead: Lead, follows_one: bool = False, new_edge: bool = False) -> Reply:
    """Name the next task's moves: all of them, or only the first for a student who takes them one by one."""
    task, moves = lead.tasks[0], _moves_to_ask(lead)
    lesson = replace(helped(lead.lesson), question=Question(Asked.STEP, moves=moves), subject=None)
    repeats = follows_one and len(moves) == 1 and recent_moves(lesson)[-1:] == moves
    key = "first" if not follows_one else "again" if new_edge else "same" if repeats else "next"
    in_full = lesson.style.wording is not Wording.MOVES
    text = (in_full and describing.reasoned_instruction(lead, moves)) or instruction(lesson, moves, key)
    if lesson.memory.grip != "".join(grip_of(lesson.cube)) and task.job is not Job.GRIP:
        key, top = "keep_top" if task.job is Job.HOLD else "hold", colour_name(lesson.cube.centre("U"))
        text = sentences(say(f"teaching.{key}", grip=grip_name(lesson.cube), top=top), text)
    if in_full and task.job in (Job.PATTERN, Job.ALGORITHM) and len(moves) == 1 and steps_aside(lead):
        text = sentences(text, tell(lesson, "teaching.aside"))
    grip = "".join(grip_of(lesson.cube.after(moves)))
    lesson = replace(lesson, memory=replace(lesson.memory, grip=grip))
    return Reply(lesson, text, edge=lead.colours, arrow=moves[0])


def _moves_to_ask(lead: Lead) -> Moves:
    task, style = lead.tasks[0], lead.lesson.style
    together = (Wording.MOVES,) if task.job is Job.PATTERN else (Wording.MOVES, Wording.FULL)
    whole = task.moves[0].is_rotation or (style.wording in together and not style.one_turn)
    return task.moves if whole else task.moves[:1]


def steps_aside(lead: Lead) -> bool:
    """Whether the next turn moves finished pieces out of place for a moment."""
    cube = lead.lesson.cube
    if lead.place:
        return len(placed_edges(cube.after([lead.turn]))) < len(placed_edges(cube))
    return lead.tasks[0].job is not Job.BACK and ground(cube.after(lead.moves[:1])) < ground(cube)


def instruction(lesson: Lesson, moves: Moves, key: str) -> str:
    if all(move.is_rotation for move in moves):
        return tell(lesson, "teaching.regrip", grip=grip_name(lesson.cube.after(moves)), moves=written(moves))
    if len(moves) > 1:
        key = "again" if key in ("exactly", "same") else key
        return tell(lesson, f"teaching.turns.{key}", moves=written(moves))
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
    if not lead.place:
        return _lead_by_rule(lead, new_edge, follows_one)
    opening = tell(lesson, "teaching.next_edge", edge=lead.name) if new_edge else ""
    if told or is_told_turns(lesson):
        reply = ask_turn(lead, follows_one, new_edge)
    else:
        reply = ask_face(lead, "next" if follows_one and not new_edge else "first")
    return replace(reply, text=sentences(opening, reply.text))


def _lead_by_rule(lead: Lead, new_edge: bool, follows_one: bool) -> Reply:
    """A rule cannot be guessed turn by turn, so it is told, after the stage's idea if that is new."""
    lesson, stage, task = lead.lesson, lead.stage, lead.tasks[0]
    is_new = lesson.memory.introduced != stage.id and task.job not in (Job.REST, Job.BACK)
    idea = (
        describing.about(lesson, stage, "idea")
        if is_new and lesson.style.wording is not Wording.MOVES
        else ""
    )
    if task.job is Job.BACK:
        opening = tell(lesson, "method.way_back")
    else:
        opening = describing.next_piece(lead) if new_edge or is_new else ""
    lesson = replace(lesson, memory=replace(lesson.memory, introduced=stage.id))
    reply = ask_turn(replace(lead, lesson=lesson), follows_one, new_edge)
    return replace(reply, text=sentences(opening, reply.text)).after(idea)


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
