"""Requests whose meaning depends on what the tutor last asked."""

import re
from dataclasses import replace

from explainer.phrasebook import say
from explainer.rules import describe_precondition, names_in_hand
from explainer.words import grip_name, turn_names
from solver.cube import CubeError
from solver.entry import read_cube
from solver.moves import Moves, renamed, written
from tutor import coach, course, daisy, drills, games, hand, teaching
from tutor.algorithms import shown, told, verdict
from tutor.language.moves import cube_said, moves_said, without_grip
from tutor.language.places import face_guessed, grip_said
from tutor.language.recognise import name_said
from tutor.language.rules import case_said
from tutor.language.words import number_in, plain
from tutor.lesson import Asked, Lesson, Question, Reply
from tutor.stages import Stage

MOST_TURNS_SPELLED_OUT = 3


def _asked(lesson: Lesson, *about: Asked) -> Question | None:
    return lesson.question if lesson.question and lesson.question.about in about else None


def make_moves(lesson: Lesson, moves: Moves) -> Reply:
    """The student's moves, as practice, a demonstration or play."""
    if question := _asked(lesson, Asked.TURN):
        return course.check_turn(lesson, question, moves)
    if lesson.draft and _asked(lesson, Asked.DEMONSTRATION, Asked.WOULD_USE):
        return shown.watch(lesson, lesson.draft, moves)
    if lesson.put_aside:
        return Reply(
            replace(lesson, cube=lesson.cube.after(moves)), moves=moves, choices=games.choices("example")
        )
    if lesson.game.daisy_first and not lesson.game.over:
        return daisy.watch(lesson, moves)
    return coach.watch(lesson, moves)


def hear_moves(lesson: Lesson, text: str) -> Reply:
    """Moves that were typed or spoken. They are said back by colour, in case the grips differ."""
    text, grip = without_grip(text)
    if grip:
        regripped = hear_grip(lesson, grip)
        return hear_moves(regripped.lesson, text).after(regripped.text, regripped.moves)
    if not (reading := moves_said(text, lesson.cube)):
        raise CubeError(say("chat.no_moves"))
    moves = reading.moves
    if lesson.draft and (question := _asked(lesson, Asked.WHICH_MOVES)):
        return told.hear_moves(lesson, lesson.draft, question, moves)
    if any(move.is_rotation for move in moves):
        echo = say("teaching.moves_and_grip", moves=written(moves), grip=grip_name(lesson.cube.after(moves)))
    elif len(moves) <= MOST_TURNS_SPELLED_OUT:
        echo = say("teaching.you_turned", turns=turn_names(lesson.cube, moves))
    else:
        echo = say("teaching.moves_made", moves=written(moves))
    return make_moves(lesson, moves).after(" ".join([*reading.notes, echo]))


def hear_cube(lesson: Lesson, text: str) -> Reply:
    return games.set_cube(lesson, read_cube(cube_said(text) or text))


def hear_grip(lesson: Lesson, text: str) -> Reply:
    seen = grip_said(text)
    return hand.declare_grip(lesson, seen) if seen else hand.remind_grip(lesson)


def hear_answer(lesson: Lesson, text: str) -> Reply:
    if question := _asked(lesson, Asked.QUIZ):
        return course.check_quiz(lesson, question, text)
    if question := _asked(lesson, Asked.WHERE_EDGE):
        return hand.hear_location(lesson, question, text)
    if _asked(lesson, Asked.NAME) and (name := name_said(text)):
        return verdict.name_last(lesson, name)
    face = face_guessed(text, lesson.cube)
    return teaching.check_prediction(lesson, face) if face else teaching.teach(lesson)


def hear_yes_or_no(lesson: Lesson, yes: bool) -> Reply:
    draft = lesson.draft
    if draft and (question := _asked(lesson, Asked.WOULD_USE)):
        return shown.hear_would_use(lesson, draft, question, yes)
    if draft and (question := _asked(lesson, Asked.WHITE_OUTWARDS, Asked.OWN_CENTRE)):
        return told.hear_yes_or_no(lesson, draft, question, yes)
    if draft and _asked(lesson, Asked.KEEP_NARROWER):
        return verdict.judge(lesson, draft.rule, draft.moves) if yes else games.back_to_own_cube(lesson)
    if not yes:
        return Reply(replace(lesson, question=None), say("chat.deny"), choices=games.choices("start"))
    return go_on(lesson) if _asked(lesson, Asked.PREDICTION) else teach(lesson)


def teach(lesson: Lesson) -> Reply:
    if question := _asked(lesson, Asked.QUIZ, Asked.TURN):
        return course.repeat_question(lesson, question)
    return _next_stage(lesson) or teaching.teach(lesson)


def go_on(lesson: Lesson) -> Reply:
    if question := _asked(lesson, Asked.TURN):
        return course.show_turn(lesson, question)
    if _asked(lesson, Asked.QUIZ):
        return course.begin(lesson, Stage.TURNS + 1)
    return _next_stage(lesson) or teaching.demonstrate(lesson)


def hint(lesson: Lesson) -> Reply:
    question = _asked(lesson, Asked.QUIZ, Asked.TURN)
    return course.repeat_question(lesson, question) if question else teaching.hint(lesson)


def confused(lesson: Lesson) -> Reply:
    question = _asked(lesson, Asked.QUIZ, Asked.TURN)
    return course.repeat_question(lesson, question) if question else teaching.explain_again(lesson)


def finished(lesson: Lesson) -> Reply:
    if lesson.draft and _asked(lesson, Asked.DEMONSTRATION, Asked.WOULD_USE):
        return shown.finish(lesson, lesson.draft)
    return coach.check_finished(lesson)


def start_stage(lesson: Lesson, text: str) -> Reply:
    said = plain(text)
    if re.search(r"\b(?:never|beginn\w*|basics|scratch|new to|first time)\b", said):
        return course.begin(lesson, 1)
    if "next" in said and lesson.stage is not None:
        return course.begin(lesson, min(lesson.stage + 2, len(Stage)))
    named = [stage + 1 for stage in Stage if stage.title.lower().removeprefix("the ") in said]
    return course.begin(lesson, named[0] if named else number_in(text))


def start_drill(lesson: Lesson, text: str) -> Reply:
    said = plain(text)
    names = [macro.name for macro in (*lesson.algorithms, *lesson.library.macros)]
    names += [name.split()[0] for name in names[len(lesson.algorithms) :]]
    macro = next((name for name in names if re.search(rf"\b{re.escape(name.lower())}s?\b", said)), None)
    counts_turns = re.search(r"\b(?:moves?|turns?|length|steps?|long)\b|\d", said)
    if macro:
        return drills.drill(lesson, drills.Wish(macro=macro))
    return drills.drill(lesson, drills.Wish(number_in(text) if counts_turns else None, case=case_said(text)))


def list_patterns(lesson: Lesson, text: str) -> Reply:
    """The patterns that a message names, in full, or else all of them in brief."""
    macros, names = (*lesson.library.macros, *lesson.algorithms), names_in_hand(lesson.white_down)
    asked = [macro for macro in macros if macro.name.lower() in plain(text)]
    asked = asked or [
        macro
        for macro in macros
        if macro.name.split()[0].lower() in plain(text) and macro not in lesson.algorithms
    ]
    lines = [
        say(
            "chat.pattern" if asked else "chat.pattern_in_brief",
            name=macro.name,
            moves=written(renamed(macro.moves, names)),
            when=describe_precondition(macro.precondition, lesson.white_down),
        )
        for macro in asked or macros
    ]
    grip = say("algorithms.white_down" if lesson.white_down else "algorithms.white_up")
    return Reply(lesson, say("chat.patterns", white=grip, patterns=("\n" if asked else ", ").join(lines)))


def _next_stage(lesson: Lesson) -> Reply | None:
    stage = lesson.stage
    if stage is None or lesson.stages_done <= stage or stage == max(Stage) or not lesson.game.over:
        return None
    return course.begin(lesson, stage + 2)
