"""Putting the open question again: in full, as a reminder after an aside, and as an arrow and buttons."""

from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import colour_name, face_name
from solver.puzzle.moves import Moves, written
from tutor.coaching import matching, teaching
from tutor.coaching.asking import instruction, lead_on
from tutor.coaching.games import choices, choices_at_goal
from tutor.coaching.lead import has_work, lead_of
from tutor.curriculum import course
from tutor.curriculum.lessons import CourseLesson, has_next_stage, is_check_due
from tutor.method.progress import colours_of
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, YES_OR_NO, Asked, Lesson, Playback, Reply
from tutor.wording import sentences, tell


def moves_asked(lesson: Lesson) -> Moves:
    """The turns that the student has been told to make, if any."""
    if question := lesson.asked(Asked.TURN):
        return (course.turn_asked(question),)
    return question.moves if (question := lesson.asked(Asked.STEP, Asked.TAKE_BACK)) else ()


def turns_asked(lesson: Lesson) -> Moves:
    """The same, unless they begin with a change of grip, which is no turn of a face."""
    moves = moves_asked(lesson)
    return () if moves and moves[0].is_rotation else moves


def ask_again(lesson: Lesson, in_brief: bool = False) -> Reply:
    """The open question or, if there is none, the next one."""
    question = lesson.question
    if question is None:
        if lesson.stage is not None and lesson.stages_done <= lesson.stage < CourseLesson.ONE_EDGE:
            return course.first_question(lesson)
        return teaching.teach(lesson)
    if lesson.follows_rules and lesson.asked(Asked.STEP) and not in_brief and has_work(lesson):
        again = lead_on(lead_of(lesson), new_edge=True)
        if moves_asked(again.lesson) == question.moves:
            return again
    if moves := moves_asked(lesson):
        return Reply(lesson, instruction(lesson, moves, "reminder" if in_brief else "again"))
    match question.about:
        case Asked.PREDICTION:
            edge = tell(
                lesson,
                "repairs.back_to" if in_brief else "teaching.recap",
                edge=lead_of(lesson).name,
            )
            return Reply(
                lesson,
                sentences(
                    edge, tell(lesson, f"teaching.which_face.{'next' if lesson.attempt.turns else 'first'}")
                ),
            )
        case Asked.DIRECTION | Asked.WHICH_WAY:
            key = "teaching.which_way" if question.about is Asked.DIRECTION else "repairs.which_way"
            face, colour = (
                face_name(lesson.cube, question.answers[0]),
                lesson.cube.centre(question.answers[0]),
            )
            return Reply(lesson, tell(lesson, key, face=face, colour=colour_name(colour)))
        case Asked.QUIZ:
            return course.repeat_question(lesson, question)
        case Asked.WHERE_EDGE:
            return matching.ask_where(lesson, question)
    return Reply(lesson, tell(lesson, f"algorithms.reminders.{question.about.value}"))


def in_the_same_place(reply: Reply) -> Reply:
    """For a student who comes back to a cube: its example, its open question, or the piece in hand."""
    lesson = reply.lesson
    if lesson.paused:
        return reply
    if lesson.put_aside and (subject := lesson.subject) and subject.edge:
        text = say("algorithms.still_the_example", moves=written(subject.moves))
        playback = Playback(lesson.cube, subject.moves)
        reply = reply.then(Reply(lesson, text, edge=colours_of(subject.edge), playback=playback))
    if lesson.question:
        return reply.then(ask_again(lesson))
    return reply if lesson.put_aside or lesson.draft or lesson.at_goal else reply.then(teaching.recap(lesson))


def reminded(reply: Reply) -> Reply:
    """After an aside, the way back to the lesson."""
    lesson = reply.lesson
    if lesson.question is None or lesson.asked(Asked.OFFER):
        return reply
    return replace(reply, choices=()).then(ask_again(lesson, in_brief=True))


def pointed(reply: Reply) -> Reply:
    """Whatever was said, the page shows the turn that is asked for, its edge, and something to press."""
    lesson, moves = reply.lesson, moves_asked(reply.lesson)
    in_hand = lesson.attempt.edge if lesson.asked(*ABOUT_THE_NEXT_TURN) else None
    return replace(
        reply,
        arrow=moves[0] if moves else reply.arrow,
        edge=reply.edge or (colours_of(in_hand) if in_hand else ""),
        lit=reply.lit or (ask_again(lesson).lit if lesson.asked(Asked.QUIZ) else ()),
        choices=_buttons(reply),
    )


def _buttons(reply: Reply) -> tuple[str, ...]:
    lesson, question = reply.lesson, reply.lesson.question
    if lesson.asked(*YES_OR_NO) and reply.choices in ((), choices("example"), choices("showing")):
        return choices("yes_no")
    if question and question.about.value in entry("teaching.choices") and reply.choices in _general():
        if question.about is Asked.STEP and lesson.follows_rules and not lesson.style.one_turn:
            return choices("algorithm" if len(turns_asked(lesson)) > 1 else "set_up")
        return choices(question.about.value)
    if reply.choices:
        return reply.choices
    if question and question.about in (Asked.QUIZ, Asked.WHERE_EDGE):
        return ask_again(lesson).choices
    if lesson.put_aside or lesson.draft:
        return choices("example" if lesson.put_aside else "showing")
    if has_next_stage(lesson) or is_check_due(lesson):
        return choices("stage_done" if has_next_stage(lesson) else "check_due")
    if lesson.at_goal:
        return choices_at_goal(lesson)
    if lesson.game.in_check:
        return choices("check")
    if lesson.is_untouched:
        return choices("welcome")
    if reply.shown:
        return choices("shown")
    return choices("working" if lesson.game.begun and has_work(lesson) else "start")


def _general() -> list[tuple[str, ...]]:
    """Buttons that give way to those of an open question."""
    return [(), *map(choices, ("start", "working", "asking", "about", "solved", "trying"))]
