"""Watches the student's own turns: praise for an edge placed, a name for a mistake, else nothing."""

from dataclasses import dataclass, replace

from explainer.phrasebook import say
from explainer.words import edge_names
from solver.cross import has_cross, placed_edges, white_edges
from solver.cube import WHITE, Cube
from solver.exact import distance, distance_to_place
from solver.moves import Move, Moves, in_quarters, length, merged, undone, without_rotations, written
from tutor import mistakes
from tutor.games import choices, helped, turned
from tutor.lesson import Asked, Attempt, Lesson, Question, Reply
from tutor.mastery import observed
from tutor.review import won
from tutor.route import Place, arrangement, located, places, planned_steps

ONE_MOVE_RUNG = 4  # from this hint on, the student has been told the exact turn
MOST_TURNS_JUDGED = 40  # a longer run is mixing, not solving, so only its end is looked at


@dataclass(frozen=True)
class _Remark:
    text: str = ""
    is_mistake: bool = False


def watch(lesson: Lesson, moves: Moves) -> Reply:
    """Make the student's moves and say what came of them."""
    if lesson.game.over:
        return _free_play(lesson, moves)
    result = turned(lesson, moves)
    if not length(moves):
        return Reply(result, moves=moves)
    if (asked := lesson.asked(Asked.TAKE_BACK)) and merged(moves) == asked.moves:
        return _taken_back(result, moves)
    judged, remarks = lesson, []
    as_told = (step := lesson.asked(Asked.STEP)) and moves == step.moves
    turns = in_quarters(moves) if as_told else moves  # as the plan has them
    for number, move in enumerate(turns if len(turns) <= MOST_TURNS_JUDGED else ()):
        if not move.is_rotation and not has_cross(judged.cube):
            judged, remark = _judge(helped(judged) if as_told else judged, move)
            remarks.append((number, _Remark() if as_told and remark.is_mistake else remark))
        judged = replace(judged, cube=judged.cube.after([move]), question=None)
    result = replace(
        result,
        attempt=judged.attempt,
        mastery=judged.mastery,
        question=None,
        game=replace(result.game, begun=True),
    )
    if has_cross(result.cube):
        return won(result).after(
            say("coach.cross_made" if result.game.helped else "coach.cross_made_alone"), moves
        )
    if has_cross(result.attempt.anchor):  # they made the cross and kept turning
        result = replace(result, attempt=Attempt(result.cube, result.cube))
    text, back = _summary(moves, remarks)
    result = replace(
        result,
        attempt=replace(result.attempt, astray=bool(back)),
        question=Question(Asked.TAKE_BACK, moves=back) if back else None,
    )
    edge = WHITE + result.attempt.edge if result.attempt.edge else ""
    arrow = back[0] if back else None
    return Reply(result, text, moves, edge, arrow=arrow, in_passing=True, choices=choices("working"))


def _taken_back(lesson: Lesson, moves: Moves) -> Reply:
    """Doing as the tutor said is never a mistake, whatever has been planned since."""
    if has_cross(lesson.cube):
        return won(lesson).after(say("coach.cross_made"), moves)
    attempt = replace(lesson.attempt, astray=False)
    if not places(lesson, lesson.cube):
        attempt = replace(attempt, anchor=lesson.cube)
    edge = WHITE + attempt.edge if attempt.edge else ""
    text = say("coach.back_on_track")
    return Reply(
        replace(lesson, attempt=attempt), text, moves, edge, in_passing=True, choices=choices("working")
    )


def _free_play(lesson: Lesson, moves: Moves) -> Reply:
    result = turned(lesson, moves)
    if has_cross(result.cube):
        return Reply(result, "" if has_cross(lesson.cube) else say("coach.cross_is_back"), moves)
    if not has_cross(lesson.cube):
        return Reply(result, moves=moves, choices=choices("start"))
    what = mistakes.sides_do_not_match(result.cube) or mistakes.knocked_out(lesson.cube, result.cube)
    return Reply(result, f"{what} {say('coach.free_play')}", moves, in_passing=True, choices=choices("start"))


def _summary(moves: Moves, remarks: list[tuple[int, _Remark]]) -> tuple[str, Moves]:
    """The last good news or, if there has been a mistake since, the first one and how to take it back."""
    news, slip = "", None
    for number, remark in remarks:
        if remark.is_mistake:
            slip = slip or (number, remark)
        elif remark.text:
            news, slip = remark.text, None
    if slip is None:
        return (news if remarks and remarks[-1][1].text else ""), ()
    number, remark = slip
    # Named in the grip that the student has now, which is where undoing starts from.
    back = merged(without_rotations(undone(moves[number:])))
    where = say("coach.at_move", number=number + 1, move=moves[number]) if len(moves) > 1 else ""
    advice = say("coach.take_back", moves=written(back)) if back else ""
    return " ".join(filter(None, [where, remark.text, advice])), back


def _judge(lesson: Lesson, move: Move) -> tuple[Lesson, _Remark]:
    before, after = lesson.cube, lesson.cube.after([move])
    lesson = replace(lesson, attempt=replace(lesson.attempt, turns=lesson.attempt.turns + move.cost))
    attempt = lesson.attempt
    was, now = places(lesson, before), places(lesson, after)
    onward = next((place for place in now if _is_further(place, was)), None)
    if onward and onward.done:  # in the middle of a macro, edges may be anywhere
        return _on_the_way(lesson, onward, after), _Remark("" if was else say("coach.back_on_track"))
    if len(placed_edges(after)) > len(placed_edges(attempt.good)) or has_cross(after):
        return _edge_placed(lesson, after)
    if not was and arrangement(after) == arrangement(attempt.good):
        return replace(lesson, attempt=replace(attempt, anchor=attempt.anchor if now else after)), _Remark(
            say("coach.back_on_track")
        )
    if onward:
        return _on_the_way(lesson, onward, after), _Remark("" if was else say("coach.back_on_track"))
    asked = lesson.asked(Asked.STEP)
    either_way = asked and asked.moves[0] == Move(move.letter, 2)
    told_the_turn = was and (attempt.rung >= ONE_MOVE_RUNG or asked) and not either_way
    if not told_the_turn and _is_purposeful(lesson, before, after):
        return _on_the_way(lesson, None, after), _Remark()
    return _slipped(lesson, move, was)


def _is_further(place: Place, was: list[Place]) -> bool:
    earlier = [each.turns_left for each in was if each.edge == place.edge]
    return place.turns_left < earlier[0] if earlier else not was or place.done > 0


def _is_purposeful(lesson: Lesson, before: Cube, after: Cube) -> bool:
    """Whether a turn is part of some shortest way to the cross, or to placing one more edge."""
    kept = placed_edges(lesson.attempt.good)
    aims = [[*kept, edge] for edge in white_edges(before) if edge not in kept]
    return distance(after) < distance(before) or any(
        distance_to_place(after, aim) < distance_to_place(before, aim) for aim in aims
    )


def _on_the_way(lesson: Lesson, place: Place | None, after: Cube) -> Lesson:
    attempt = lesson.attempt
    nothing_aside = set(placed_edges(after)) >= set(placed_edges(attempt.good))
    between_macros = nothing_aside and not (place and place.done)
    edge = place.edge if place else attempt.edge
    # Having made the turn that a hint named, the student may ask for one more before the whole answer.
    rung = min(attempt.rung, ONE_MOVE_RUNG - 1) if edge == attempt.edge else 0
    return replace(
        lesson, attempt=replace(attempt, edge=edge, rung=rung, good=after if between_macros else attempt.good)
    )


def _edge_placed(lesson: Lesson, after: Cube) -> tuple[Lesson, _Remark]:
    attempt, mastery = lesson.attempt, lesson.mastery
    new = [edge for edge in placed_edges(after) if edge not in placed_edges(attempt.good)]
    unaided = not attempt.aided and not attempt.slips
    if edge := next((edge for edge in new if edge not in placed_edges(attempt.anchor)), None):
        steps = planned_steps(lesson, edge)
        if not unaided or attempt.turns <= sum(length(step.turns) for step in steps):
            mastery = observed(mastery, {step.macro for step in steps}, unaided)
    count = len(placed_edges(after))
    text = say("coach.placed_alone" if unaided else "coach.placed", edges=edge_names(new), count=count)
    return replace(lesson, attempt=Attempt(after, after), mastery=mastery), _Remark(text)


def _slipped(lesson: Lesson, move: Move, was: list[Place]) -> tuple[Lesson, _Remark]:
    before, after = lesson.cube, lesson.cube.after([move])
    sentences = []
    if was or set(placed_edges(before)) >= set(placed_edges(lesson.attempt.good)):
        lesson, place = located(lesson)
        wanted = place.next_turn(before)
        if wanted == move:  # right for the cube as it is now, though not as first planned
            return _on_the_way(lesson, next(iter(places(lesson, after)), None), after), _Remark()
        # Of the edges that the student may have had in mind, take one that this face would have helped.
        alike = [
            each for each in was if each.next_turn(before).letter == move.letter and not lesson.attempt.rung
        ]
        place = place if wanted.letter == move.letter or not alike else alike[0]
        sentences.append(mistakes.wrong_turn(before, move, place.next_turn(before), place.edge))
    sentences += [
        mistakes.sides_do_not_match(after) or mistakes.knocked_out(before, after),
        mistakes.flipped(after, before),
    ]
    attempt = lesson.attempt
    attempt = replace(attempt, slips=attempt.slips + 1, rung=min(attempt.rung, ONE_MOVE_RUNG - 1))
    text = " ".join(filter(None, sentences))
    return replace(lesson, attempt=attempt), _Remark(text, is_mistake=bool(text))


def check_finished(lesson: Lesson) -> Reply:
    """The student says that the cross is done. The cube has the last word."""
    cube = lesson.cube
    if has_cross(cube):
        return Reply(lesson, say("coach.really_finished"), choices=choices("solved"))
    missing = [edge for edge in white_edges(cube) if edge not in placed_edges(cube)]
    verdict = mistakes.sides_do_not_match(cube) or " ".join(
        filter(None, [say("coach.count_placed", count=4 - len(missing)), mistakes.flipped(cube)])
    )
    text = say("coach.not_finished", verdict=verdict, edges=edge_names(missing))
    return Reply(lesson, text, edge=WHITE + missing[0], choices=choices("working"))
