"""Acts that tell a student how they stand."""

from explainer.phrasebook import say
from explainer.words import edge_name, edge_names
from solver.cross import has_cross
from tutor import coach, daisy
from tutor.commands import Command
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import moves_asked
from tutor.games import recent_moves
from tutor.language.spelling import mended
from tutor.lead import done_edges, edges_left, has_work, lead_of
from tutor.lesson import Asked, Lesson, Reply
from tutor.stages import Stage
from tutor.wording import tell

STUDENTS_OWN = ("make_moves", "turn_on_screen", "take_turn", "check_direction", "hear_way", "check_turn")


@act(aside=True)
def check_finished(lesson: Lesson, command: Command) -> Reply:
    if lesson.asked(Asked.QUIZ, Asked.TURN):
        return Reply(lesson, say("repairs.lesson_first", number=(lesson.stage or 0) + 1))
    if daisy.is_under_way(lesson):
        return status(lesson, command).after(say("repairs.not_yet"))
    if _stepped_aside(lesson):
        return status(lesson, command)
    said = mended(command.text)
    if (
        has_cross(lesson.cube)
        and lesson.cube != lesson.cube.solved()
        and "cube" in said
        and "cross" not in said
    ):
        return Reply(lesson, say("repairs.only_the_cross"))
    return coach.check_finished(lesson)


@act(aside=True)
def check_move(lesson: Lesson, command: Command) -> Reply:
    memory = lesson.memory
    on_screen = memory.changed_by in ("turn_on_screen", "make_moves") and not lesson.style.real_cube
    moved = (
        memory.act in STUDENTS_OWN
        or on_screen
        or (not moves_asked(lesson) and memory.changed_by in STUDENTS_OWN)
    )
    if lesson.asked(Asked.TAKE_BACK) or (moved and lesson.attempt.astray):
        return Reply(lesson, say("repairs.check.bad"))
    if moves_asked(lesson) and not (moved and recent_moves(lesson)):
        return Reply(lesson, say("repairs.check.unseen"))
    if lesson.asked(Asked.TURN):
        return Reply(lesson, tell(lesson, "repairs.check.good"))
    if has_cross(lesson.cube):
        return check_finished(lesson, command)
    if moved and recent_moves(lesson) and not lesson.game.over:
        return Reply(lesson, tell(lesson, "repairs.check.good"))
    return Reply(lesson, say("repairs.check.unmoved")) if not lesson.game.moves else status(lesson, command)


@act(aside=True, explains=True)
def status(lesson: Lesson, command: Command) -> Reply:
    stage, count = lesson.stage, len(done_edges(lesson))
    in_course = stage is not None and (stage < Stage.ONE_EDGE or "lesson" in command.text.lower())
    if stage is not None and in_course:
        return Reply(
            lesson, say("repairs.status.lesson", number=stage + 1, most=len(Stage), title=Stage(stage).title)
        )
    if had := _stepped_aside(lesson):
        return Reply(lesson, say("repairs.status.aside", had=had, edge=edge_name(lead_of(lesson).edge)))
    key = "daisy" if daisy.is_under_way(lesson) else "solved" if count == 4 else "playing"
    return Reply(
        lesson,
        say(f"repairs.status.{key}", count=count, left=4 - count, edges=edge_names(edges_left(lesson))),
    )


def _stepped_aside(lesson: Lesson) -> int:
    """How many edges were finished, if some are out of place only until the pattern in hand ends."""
    attempt = lesson.attempt
    if not has_work(lesson) or lesson.game.over or attempt.astray:
        return 0
    had = len(done_edges(lesson, attempt.good))
    is_on_plan = lead_of(lesson).lesson.attempt.anchor == attempt.anchor != lesson.cube
    return had if is_on_plan and len(done_edges(lesson)) < had else 0
