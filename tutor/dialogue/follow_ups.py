"""Acts for a student who picks up on what the tutor has just said or asked. None changes the cube."""

import re
from dataclasses import replace

from explainer.phrasebook import counted, say
from solver.puzzle.moves import length, merged, undone, without_rotations, written
from solver.searching.exact import distance
from tutor.coaching import teaching
from tutor.coaching.asking import instruction, offer
from tutor.coaching.games import in_play, recent_moves
from tutor.coaching.lead import done_edges, has_work, lead_of
from tutor.coaching.matching import with_real_cube
from tutor.curriculum.lessons import CourseLesson
from tutor.dialogue.acts import act
from tutor.dialogue.checking import check_move, status
from tutor.dialogue.learning import move_on
from tutor.dialogue.prompts import ask_again, moves_asked, reminded, turns_asked
from tutor.dialogue.questions import why_edges_moved
from tutor.dialogue.rewording import in_short
from tutor.method.describing import aim_of
from tutor.method.progress import ground
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Attempt, Lesson, Playback, Reply
from tutor.wording import sentences, tell

_GOOD_FOR_A_BEGINNER = 22  # quarter turns, the most that the tutor's own patterns take
_TUTORS_OWN = ("demonstrate", "show_turn", "do_that", "go_back", "redo", "reach_goal", "check_direction")
_ON_A_COPY = ("what_if", "review", "replay")
_HEDGED = re.compile(r"\b(?:or|not|isnt|dont|instead|from)\b")


@act()
def confirm_turn(lesson: Lesson, command: Command) -> Reply:
    """The student says the turn back as a question. They get a verdict only on parts that were understood."""
    wanted, *more = moves = moves_asked(lesson)
    face, quarters = command.face, command.quarters
    verdict = ""
    if (face or quarters) and not more and not _HEDGED.search(command.text.lower().replace("'", "")):
        if face not in (None, wanted.letter):
            verdict = "other_face"
        elif quarters in (None, wanted.quarters):
            verdict = "yes"
        else:
            verdict = "either_way" if wanted.quarters == 2 else "once" if quarters == 2 else "other_way"
    opening = say(f"follow_ups.turn.{verdict}") if verdict else ""
    text = sentences(opening, instruction(lesson, moves, "exactly"))
    return Reply(lesson, text, playback=Playback(lesson.cube, moves))


@act()
def sum_up(lesson: Lesson, command: Command) -> Reply:
    """The tutor cannot judge a point in the student's own words, so it gives the point again."""
    if lesson.memory.explained_by != "small_talk" and (shorter := in_short(lesson)):
        return replace(shorter, text=sentences(say("follow_ups.in_short"), shorter.text))
    return ask_again(lesson) if lesson.question else status(lesson, command)


@act(explains=True)
def either_way(lesson: Lesson, command: Command) -> Reply:
    moves = turns_asked(lesson)
    if not moves:
        return reminded(Reply(lesson, say("follow_ups.way.general")))
    if moves[0].quarters == 2:
        return Reply(lesson, say("follow_ups.way.half", notation=moves[0]))
    return Reply(lesson, sentences(say("follow_ups.way.matters"), instruction(lesson, moves[:1], "again")))


@act(explains=True)
def explain_task(lesson: Lesson, command: Command) -> Reply:
    """What the student is expected to do now, and how to tell the tutor."""
    if moves := moves_asked(lesson):
        turn = moves[0]
        how = say("follow_ups.task.step", button=turn.letter if turn.quarters == 2 else turn)
        return Reply(lesson, sentences(instruction(lesson, moves, "reminder"), how))
    if lesson.asked(Asked.PREDICTION, Asked.DIRECTION) and lesson.question:
        edge = lead_of(lesson).name
        return Reply(lesson, say(f"follow_ups.task.{lesson.question.about.value}", edge=edge))
    if lesson.question:
        return ask_again(lesson).after(say("follow_ups.task.answer"))
    aim = aim_of(lesson)
    return Reply(lesson, tell(lesson, f"follow_ups.task.{'cross' if has_work(lesson) else 'done'}", aim=aim))


@act()
def in_step(lesson: Lesson, command: Command) -> Reply:
    """Their real cube matches the screen after all."""
    if question := lesson.asked(Asked.WHERE_EDGE):
        lesson = replace(lesson, question=question.beneath)
    onward = ask_again(lesson) if lesson.question else move_on(lesson, command)
    return onward.after(say("follow_ups.in_step"))


@act()
def explain_undo(lesson: Lesson, command: Command) -> Reply:
    if command.moves:
        return Reply(
            lesson,
            say("follow_ups.undo.these", moves=written(command.moves), back=written(undone(command.moves))),
        )
    if not recent_moves(lesson):
        return reminded(Reply(lesson, say("follow_ups.undo.how")))
    moves = written(lesson.history[-1].moves)
    return offer(lesson, say("follow_ups.undo.offer", moves=moves), Command("undo"))


@act()
def reassure(lesson: Lesson, command: Command) -> Reply:
    """The cube looks worse than it did."""
    if lesson.asked(Asked.TURN):
        return reminded(Reply(lesson, say("follow_ups.unbroken.practice")))
    had = len(done_edges(lesson, lesson.attempt.good))
    is_worse = (
        ground(lesson.cube) < ground(lesson.attempt.good)
        if lesson.follows_rules
        else len(done_edges(lesson)) < had
    )
    has_lost = has_work(lesson) and is_worse
    if has_lost:
        return reminded(why_edges_moved(lesson, command))
    key = "slip" if lesson.asked(Asked.TAKE_BACK) else "fine"
    return reminded(Reply(lesson, tell(lesson, f"follow_ups.unbroken.{key}")))


@act(aside=True, explains=True)
def how_long(lesson: Lesson, command: Command) -> Reply:
    if lesson.stage is not None and lesson.stage < CourseLesson.ONE_EDGE:
        return Reply(lesson, say("follow_ups.left.lesson", number=lesson.stage + 1, most=len(CourseLesson)))
    if not has_work(lesson):
        return Reply(lesson, tell(lesson, "follow_ups.left.nothing"))
    turns = length(teaching.demonstrate_all(in_play(lesson)).moves)
    return Reply(lesson, tell(lesson, "follow_ups.left.turns", turns=counted(turns, "quarter")))


@act(explains=True)
def rate(lesson: Lesson, command: Command) -> Reply:
    game = lesson.game
    if not (game.won and lesson.at_goal):
        return reminded(check_move(lesson, command))
    if lesson.is_past_the_cross:
        return Reply(lesson, say("follow_ups.rating.finished", took=counted(length(game.moves), "quarter")))
    took, best = length(merged(without_rotations(game.moves))), distance(game.start)
    key = "shortest" if took == best else "good" if took <= _GOOD_FOR_A_BEGINNER else "finished"
    return Reply(lesson, say(f"follow_ups.rating.{key}", took=counted(took, "quarter"), best=best))


@act()
def turns_for_real_cube(lesson: Lesson, command: Command) -> Reply:
    """What a real cube needs, to follow the last change on screen."""
    lesson, memory = with_real_cube(lesson), lesson.memory
    if memory.changed_by == "undo" and memory.undone:
        return Reply(lesson, say("follow_ups.real.copy", moves=written(undone(memory.undone))))
    if memory.changed_by in _TUTORS_OWN and recent_moves(lesson):
        return Reply(lesson, say("follow_ups.real.copy", moves=written(lesson.history[-1].moves)))
    if lesson.asked(Asked.TAKE_BACK) or not lesson.question:
        return reminded(Reply(lesson, say("follow_ups.real.general")))
    return reminded(Reply(lesson, say("follow_ups.real.same_turns")))


@act(aside=True, explains=True)
def last_turns(lesson: Lesson, command: Command) -> Reply:
    """Also tells a student whether a turn that was only spoken of was made."""
    untouched = say("follow_ups.history.only_a_copy") if lesson.memory.act in _ON_A_COPY else ""
    if not (moves := recent_moves(lesson)):
        return Reply(lesson, sentences(untouched, say("follow_ups.history.none")))
    count = counted(length(lesson.game.moves), "quarter")
    return Reply(
        lesson, sentences(untouched, say("follow_ups.history.last", moves=written(moves[-4:]), count=count))
    )


@act()
def keep_turn(lesson: Lesson, command: Command) -> Reply:
    """The student will not take back a turn that the tutor disliked, so the plan starts from here."""
    kept = replace(lesson, question=None, attempt=Attempt(lesson.cube, lesson.cube, aided=True))
    return Reply(kept, say("follow_ups.kept"))
