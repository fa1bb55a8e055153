"""Keeping the cube on screen in step with a real one in the student's hands.

While the student says where their white edges are, the question's answers hold the spots still possible for
each edge. They are kept as centre colours, which a change of grip leaves true.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import colour_name, edge_name, grip_name
from solver.puzzle.cross import Edge, has_cross, placed_edges, white_edges, with_edges_at
from solver.puzzle.cube import WHITE, Colour, Cube
from solver.puzzle.grip import grip_of, regrip
from tutor.coaching.games import choices, in_game, only_the_white_edges_known, same_game_again, turned
from tutor.coaching.route import arrangement
from tutor.curriculum.lessons import CourseLesson
from tutor.language.descriptions import CORRECTS, are_all_home, descriptions, only_edge
from tutor.language.places import gripped
from tutor.language.spelling import mended
from tutor.language.words import colours_in
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, Asked, Lesson, Question, Reply, Wording
from tutor.wording import sentences, tell

_Known = dict[Edge, list[str]]  # an empty list, for an edge of which nothing is known


def declare_grip(lesson: Lesson, seen: Mapping[str, Colour]) -> Reply:
    """Turn the cube on screen to match the centres that the student says they see."""
    moves = regrip(lesson.cube, grip_of(gripped(lesson.cube, seen)))
    result = replace(lesson, cube=lesson.cube.after(moves)) if lesson.put_aside else turned(lesson, moves)
    white = result.cube.face_of(WHITE)
    result = replace(result, white_down=white == "D" if white in "UD" else lesson.white_down)
    return Reply(
        result, say("hand.matched" if moves else "hand.matches_already", grip=grip_name(result.cube)), moves
    )


def with_real_cube(lesson: Lesson) -> Lesson:
    return replace(lesson, style=replace(lesson.style, real_cube=True))


def remind_grip(lesson: Lesson) -> Reply:
    up, front, right = (colour_name(lesson.cube.centre(face)) for face in "UFR")
    reminder = say("hand.reminder", grip=grip_name(lesson.cube), right=right)
    return Reply(lesson, tell(lesson, "hand.hold", reminder=reminder, up=up, front=front))


def begin_resync(lesson: Lesson, text: str = "") -> Reply:
    """Ask where the white edges are, apart from any that the text already tells of."""
    lesson = replace(with_real_cube(lesson), cube=lesson.put_aside or lesson.cube, put_aside=None, draft=None)
    asking = Question(Asked.WHERE_EDGE, beneath=lesson.asked(*ABOUT_THE_NEXT_TURN, Asked.QUIZ, Asked.TURN))
    if only_edge(text):
        return correct(lesson, asking, text)
    known = _known(lesson.cube, asking)
    for told in descriptions(text, lesson.cube):
        if told.edge:
            known[told.edge] = _by_centres(lesson.cube, told.spots(lesson.cube, told.edge) or [])
    # One edge is always asked about, so that a description alone never replaces the cube.
    if all(len(spots) == 1 for spots in known.values()):
        known[list(known)[-1]] = []
    return _ask(lesson, asking, known).after(say("hand.resync", grip=grip_name(lesson.cube)))


def reopen_resync(lesson: Lesson, text: str) -> Reply:
    """Correct an answer after the last one was given."""
    return correct(lesson, Question(Asked.WHERE_EDGE, arrangement(lesson.cube)), text)


def hear_location(lesson: Lesson, question: Question, text: str) -> Reply:
    cube, known = lesson.cube, _known(lesson.cube, question)
    corrects, changed = bool(CORRECTS.search(mended(text))), []
    if are_all_home(text):
        known |= {edge: [WHITE + edge] for edge in set(colours_in(text)) & known.keys() or known}
    for told in () if are_all_home(text) else descriptions(text, cube):
        goes_back = corrects and not told.names_sticker(_asked_edge(known))
        if goes_back and not told.edge and "?" in text:  # a protest, and no new answer
            return ask_where(lesson, question).after(say("hand.unclear"))
        edge = told.edge or (_last_told(known) if goes_back else _asked_edge(known))
        earlier = [] if corrects or len(known[edge]) == 1 else known[edge]
        spots = told.spots(cube, edge, _asked_sticker(lesson, earlier))
        if spots is None:
            return (
                correct(lesson, question, text)
                if corrects
                else ask_where(lesson, question).after(say("hand.unclear"))
            )
        heard = _by_centres(cube, spots)
        possible = [spot for spot in heard if spot in earlier] or heard
        others = {
            frozenset(there[0]): other for other, there in known.items() if other != edge and len(there) == 1
        }
        if not (free := [spot for spot in possible if frozenset(spot) not in others]):
            taken = others[frozenset(possible[0])] if possible else None
            why = (
                say("hand.slot_taken", edge=edge_name(taken), colour=colour_name(taken))
                if taken
                else say("hand.no_such_slot")
            )
            return ask_where(lesson, question).after(why)
        if len(free) == 1:  # said back, so that a mishearing is seen at once
            white, other = map(colour_name, free[0])
            key = "hand.corrected" if len(known[edge]) == 1 else "hand.heard"
            changed.append(say(key, edge=edge_name(edge), white=white, colour=colour_name(edge), other=other))
        known[edge] = free
    if any(len(spots) != 1 for spots in known.values()):
        return _ask(lesson, question, known).after(sentences(*changed))
    matched = with_edges_at(
        cube, {edge: "".join(map(cube.face_of, there)) for edge, (there,) in known.items()}
    )
    in_lesson = lesson.stage if CourseLesson.ONE_EDGE <= (lesson.stage or 0) <= CourseLesson.SHORTER else None
    game = in_game(only_the_white_edges_known(same_game_again(lesson, matched, in_lesson)), entered=True)
    text = sentences(*changed, say("hand.resynced", count=len(placed_edges(matched))))
    return Reply(game, text, choices=choices("solved" if has_cross(matched) else "start"))


def correct(lesson: Lesson, question: Question, text: str) -> Reply:
    """Take a new answer for an earlier edge, or ask about it again."""
    known, told = _known(lesson.cube, question), descriptions(text, lesson.cube)[0]
    edge = told.edge or (asked if told.names_sticker(asked := _asked_edge(known)) else _last_told(known))
    if (only := only_edge(text)) and only in known:
        edge, known = only, _known(lesson.cube, replace(question, answers=arrangement(lesson.cube)))
    if told.spots(lesson.cube, edge) and (told.edge or CORRECTS.search(mended(text))):
        return hear_location(lesson, _holding(question, known), text)
    return _ask(lesson, question, {**known, edge: []}).after(say("repairs.declined"))


def ask_where(lesson: Lesson, question: Question) -> Reply:
    return _ask(lesson, question, _known(lesson.cube, question))


def help_with_where(lesson: Lesson, question: Question, key: str) -> Reply:
    colour = colour_name(_asked_edge(_known(lesson.cube, question)))
    return ask_where(lesson, question).after(tell(lesson, f"hand.{key}", colour=colour))


def _ask(lesson: Lesson, question: Question, known: _Known) -> Reply:
    edge = _asked_edge(known)
    key = ("where_white", "where_other")[_asked_sticker(lesson, known[edge]) or 0] if known[edge] else "where"
    text = tell(
        lesson,
        f"hand.{key}",
        number=list(known).index(edge) + 1,
        edge=edge_name(edge),
        colour=colour_name(edge),
    )
    return Reply(replace(lesson, question=_holding(question, known)), text, choices=choices("where"))


def _holding(question: Question, known: _Known) -> Question:
    return replace(question, answers=tuple(" ".join(spots) for spots in known.values()))


def _known(cube: Cube, question: Question) -> _Known:
    answers = (*question.answers, "", "", "", "")
    return {edge: answer.split() for edge, answer in zip(white_edges(cube), answers, strict=False)}


def _asked_edge(known: _Known) -> Edge:
    return next((edge for edge, spots in known.items() if len(spots) != 1), list(known)[-1])


def _last_told(known: _Known) -> Edge:
    return next((edge for edge in reversed(known) if known[edge]), _asked_edge(known))


def _asked_sticker(lesson: Lesson, possible: Sequence[str]) -> int | None:
    """0 if the question is about the white sticker alone, 1 if about the other, and None if about both."""
    if not possible:
        return 0 if lesson.style.wording is Wording.SIMPLE else None
    return int(len({spot[0] for spot in possible}) == 1)


def _by_centres(cube: Cube, spots: Sequence[str]) -> list[str]:
    return ["".join(map(cube.centre, spot)) for spot in spots]
