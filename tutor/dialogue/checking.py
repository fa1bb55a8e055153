"""Acts that tell a student how they stand."""

import re

from explainer.phrasebook import say
from explainer.words import edge_names
from solver.puzzle.cross import has_cross
from solver.stages.plan import has_reached, stage_at
from solver.stages.stage import CROSS, STAGE_CALLED
from tutor.coaching import coach, daisy
from tutor.coaching.games import choices_at_goal, recent_moves
from tutor.coaching.lead import done_edges, edges_left, has_work, lead_of, stage_in_hand
from tutor.curriculum.lessons import CourseLesson, has_next_stage, lessons_done
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import moves_asked
from tutor.language.spelling import mended
from tutor.language.stages import stage_named
from tutor.method.describing import about
from tutor.method.overview import how_far
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply
from tutor.wording import sentences, tell

STUDENTS_OWN = ("make_moves", "turn_on_screen", "take_turn", "check_direction", "hear_way", "check_turn")


@act(aside=True)
def check_finished(lesson: Lesson, command: Command) -> Reply:
    if lesson.asked(Asked.QUIZ, Asked.TURN):
        return Reply(lesson, say("repairs.lesson_first", number=(lesson.stage or 0) + 1))
    said = mended(command.text)
    if has_next_stage(lesson) and lesson.stage is not None and lesson.stage < CourseLesson.ONE_EDGE:
        return Reply(lesson, say("repairs.status.lesson_done", number=lesson.stage + 1))
    if "lesson" in said or "course" in said:
        return Reply(lesson, lessons_done(lesson))
    if (
        lesson.at_goal
        and stage_at(lesson.cube)
        and re.search(r"\b(?:cube|whole|all)\b", said)
        and "cross" not in said
    ):
        done = about(lesson, stage_in_hand(lesson), "reached")
        return Reply(lesson, say("repairs.only_this_stage", done=done), choices=choices_at_goal(lesson))
    named = stage_named(said)
    if lesson.is_past_the_cross and named == CROSS.id:
        is_whole = has_cross(lesson.cube)
        return coach.check_finished(lesson) if is_whole else Reply(lesson, say("repairs.status.cross_aside"))
    if named not in ("", CROSS.id, lesson.game.goal) and has_reached(lesson.cube, named):
        return Reply(lesson, sentences(say("repairs.is_so"), about(lesson, STAGE_CALLED[named], "reached")))
    if named not in ("", CROSS.id) and not has_reached(lesson.cube, named):
        return status(lesson, command).after(say("repairs.not_yet"))
    if lesson.is_past_the_cross or daisy.is_under_way(lesson):
        return status(lesson, command).after(say("repairs.is_so" if lesson.at_goal else "repairs.not_yet"))
    return status(lesson, command) if _stepped_aside(lesson) else coach.check_finished(lesson)


@act(aside=True)
def check_move(lesson: Lesson, command: Command) -> Reply:
    asked, memory = moves_asked(lesson), lesson.memory
    if len(asked) == 1 and asked[0].cost == 2 and re.search(r"\b(?:once|one time|1 time)\b", command.text):
        return Reply(lesson, say("repairs.check.half_way"))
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
    if lesson.game.in_check:
        return Reply(lesson, say("course.check.no_verdict"))
    if lesson.at_goal:
        return check_finished(lesson, command)
    if moved and recent_moves(lesson) and not lesson.game.over:
        return Reply(lesson, tell(lesson, "repairs.check.good"))
    return Reply(lesson, say("repairs.check.unmoved")) if not lesson.game.moves else status(lesson, command)


@act(aside=True, explains=True)
def status(lesson: Lesson, command: Command) -> Reply:
    stage, count = lesson.stage, len(done_edges(lesson))
    in_course = stage is not None and (stage < CourseLesson.ONE_EDGE or "lesson" in command.text.lower())
    if re.search(r"\blessons\b", command.text.lower()):
        return Reply(lesson, lessons_done(lesson))
    if stage is not None and in_course:
        return Reply(
            lesson,
            say(
                "repairs.status.lesson",
                number=stage + 1,
                most=len(CourseLesson),
                title=CourseLesson(stage).title,
            ),
        )
    if lesson.is_past_the_cross:
        return Reply(lesson, how_far(lesson))
    if had := _stepped_aside(lesson):
        return Reply(lesson, say("repairs.status.aside", had=had, edge=lead_of(lesson).name))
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
