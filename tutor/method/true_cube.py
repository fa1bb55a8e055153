"""The stages after the cross need every piece known, on a cube that turning can solve."""

from dataclasses import replace

from explainer.phrasebook import say
from solver.formats.entry import Entry
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.grip import grip_of, held, regrip
from solver.puzzle.legality import only_needs_refitting, problems
from solver.puzzle.moves import FACE_TURNS, Moves, undone, written
from tutor.coaching.games import choices, set_cube, turned
from tutor.method.progress import ground
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Question, Reply
from tutor.wording import sentences

_TURNS_DOUBTED = 16  # the longest algorithm, and its set-up


def explain_doubt(lesson: Lesson) -> Reply:
    """What is wrong, and how to put it right."""
    if lesson.game.partly_known:
        on_screen = Question(Asked.OFFER, offers=(Command("learn_stage", word="on_screen"),))
        return Reply(
            replace(lesson, question=on_screen), say("method.true_cube.partly"), choices=choices("yes_no")
        )
    remedy = "refit" if only_needs_refitting(lesson.cube) else "repaint"
    text = sentences(*problems(lesson.cube)[:3], say(f"method.true_cube.{remedy}"))
    return Reply(lesson, text, choices=choices("solved"))


def take_cube(lesson: Lesson, entered: Entry) -> Reply:
    return _trace_slip(lesson, entered.cube) or set_cube(lesson, entered)


def _trace_slip(lesson: Lesson, real: Cube) -> Reply | None:
    """If one slip among the last turns explains a real cube, the game goes on from it, and loses nothing."""
    is_playing = lesson.is_past_the_cross and not (lesson.game.over or lesson.draft or lesson.game.check)
    if not is_playing or set(real.centres) != set(lesson.cube.centres) or problems(real):
        return None
    if ground(real) >= ground(lesson.attempt.anchor):
        return None
    try:
        seen = held(real, grip_of(lesson.cube))
    except CubeError:  # its colours lie another way round, so it is some other cube
        return None
    made = lesson.game.moves[-_TURNS_DOUBTED:]
    for count in range(len(made) + 1):
        told = made[len(made) - count :]
        before = lesson.cube.after(undone(told))
        for done in _slips_in(told):
            if before.after(done) == seen:
                return _after_slip(lesson, real, told, done)
    return None


def _slips_in(told: Moves) -> list[Moves]:
    """With an extra turn first, or with the first left out or made wrongly."""
    slips = [(turn, *told) for turn in FACE_TURNS]
    if told and not told[0].is_rotation:
        slips += [told[1:], *((turn, *told[1:]) for turn in FACE_TURNS)]
    return sorted(slips, key=len)


def _after_slip(lesson: Lesson, real: Cube, told: Moves, done: Moves) -> Reply:
    lesson = turned(lesson, undone(told) + done)
    lesson = turned(lesson, regrip(lesson.cube, grip_of(real)))
    key = "slip" if told else "extra_turn"
    text = say(
        f"method.true_cube.{key}", told=written(told), done=written(done) or say("method.true_cube.nothing")
    )
    return Reply(
        replace(lesson, attempt=replace(lesson.attempt, astray=True)), text, choices=choices("trying")
    )
