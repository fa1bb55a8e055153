"""Watches the student's own turns: praise for a piece placed, a name for a mistake, else nothing."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import edge_names
from solver.puzzle.cross import has_cross, placed_edges, white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.moves import Move, Moves, in_quarters, length, merged, undone, without_rotations, written
from solver.searching.exact import distance, distance_to_place
from solver.stages.plan import has_reached
from solver.stages.stage import STAGE_CALLED, STAGES
from tutor.coaching import mistakes
from tutor.coaching.games import choices, choices_at_goal, helped, in_game, turned
from tutor.coaching.lead import stage_in_hand
from tutor.coaching.mistakes import Remark
from tutor.coaching.review import won
from tutor.coaching.route import Place, arrangement, located, places, planned_steps
from tutor.curriculum.mastery import observed
from tutor.method import following, judging
from tutor.method.describing import about, what_is_lost
from tutor.method.progress import colours_of, ground
from tutor.state.lesson import ONE_MOVE_RUNG as ONE_MOVE_RUNG
from tutor.state.lesson import Asked, Attempt, Lesson, Question, Reply
from tutor.wording import sentences, tell

MOST_TURNS_JUDGED = 40  # a longer run is mixing, or a whole solution, so only its end is looked at


def watch(lesson: Lesson, moves: Moves) -> Reply:
    """Make the student's moves and say what came of them. In a check, nothing is said until the end."""
    if lesson.game.over:
        return _free_play(lesson, moves)
    result = turned(lesson, moves)
    if not length(moves):
        return Reply(result, moves=moves)
    taken_back = (asked := lesson.asked(Asked.TAKE_BACK)) and merged(moves) == asked.moves
    if taken_back and not result.at_goal:
        return _taken_back(result, moves)
    judged, remarks = _judged(lesson, moves)
    result = replace(
        in_game(result, begun=True), attempt=judged.attempt, mastery=judged.mastery, question=None
    )
    if result.at_goal:
        alone = "" if result.game.helped else "_alone"
        return won(result).after(tell(result, f"coach.cross_made{alone}", done=_goal_reached(result)), moves)
    if has_reached(result.attempt.anchor, result.game.goal):  # they got there and kept turning
        result = replace(result, attempt=Attempt(result.cube, result.cube))
    mistake = next((remark.kind for _, remark in remarks if remark.is_mistake), "")
    if result.game.check:
        return Reply(result, moves=moves, mistake=mistake)
    text, back = _summary(moves, remarks, _harm(lesson, result))
    if not back and (news := stage_news(lesson, result)):
        return Reply(replace(result, attempt=Attempt(result.cube, result.cube)), news, moves)
    is_off_the_way = result.follows_rules and not following.found(result, result.cube)
    result = replace(
        result,
        attempt=replace(result.attempt, astray=bool(back) or is_off_the_way),
        question=Question(Asked.TAKE_BACK, moves=back) if back else None,
    )
    arrow = back[0] if back else None
    reply = Reply(result, text, moves, _lit(result), arrow=arrow, in_passing=True, choices=choices("working"))
    return replace(reply, mistake=mistake if back else "")


def stage_news(before: Lesson, after: Lesson) -> str:
    """That a stage short of the goal has just been finished, if one has."""
    if not after.follows_rules:
        return ""
    was, now = (STAGES.index(stage_in_hand(lesson)) for lesson in (before, after))
    just_before = STAGES[now - 1]
    return (
        about(after, just_before, "reached") if now > was and has_reached(after.cube, just_before.id) else ""
    )


def _harm(before: Lesson, after: Lesson) -> str:
    """What the turns have broken, as they end. In the middle of an algorithm it was apart anyway."""
    was_whole = before.follows_rules and ground(before.cube) >= ground(before.attempt.anchor)
    lost = what_is_lost(before.cube, after.cube) if was_whole else ""
    return say("method.mistake.broke", lost=lost) if lost else ""


def _goal_reached(lesson: Lesson) -> str:
    return about(lesson, STAGE_CALLED[lesson.game.goal], "reached")


def _lit(lesson: Lesson) -> str:
    return colours_of(lesson.attempt.edge) if lesson.attempt.edge else ""


def _judged(lesson: Lesson, moves: Moves) -> tuple[Lesson, list[tuple[int, Remark]]]:
    remarks = []
    as_told = (step := lesson.asked(Asked.STEP)) and moves == step.moves
    turns = in_quarters(moves) if as_told and not lesson.follows_rules else moves  # as the plan has them
    lesson = helped(lesson) if as_told else lesson
    for number, move in enumerate(turns if len(turns) <= MOST_TURNS_JUDGED else ()):
        if not move.is_rotation and not lesson.at_goal:
            judge = judging.judge if lesson.follows_rules else _judge
            lesson, remark = judge(helped(lesson) if as_told else lesson, move)
            remarks.append((number, Remark() if as_told and remark.is_mistake else remark))
        lesson = replace(lesson, cube=lesson.cube.after([move]), question=None)
    return lesson, remarks


def _taken_back(lesson: Lesson, moves: Moves) -> Reply:
    """Doing as the tutor said is never a mistake, whatever has been planned since."""
    attempt = replace(lesson.attempt, astray=False)
    if not lesson.follows_rules and not places(lesson, lesson.cube):
        attempt = replace(attempt, anchor=lesson.cube)
    lesson, text = replace(lesson, attempt=attempt), say("coach.back_on_track")
    return Reply(lesson, text, moves, _lit(lesson), in_passing=True, choices=choices("working"))


def _free_play(lesson: Lesson, moves: Moves) -> Reply:
    result = turned(lesson, moves)
    if result.at_goal:
        back = tell(result, "coach.cross_is_back", done=_goal_reached(result))
        return Reply(result, "" if lesson.at_goal else back, moves)
    if not lesson.at_goal:
        return Reply(result, moves=moves, choices=choices("start"))
    what = mistakes.sides_do_not_match(result.cube) or mistakes.knocked_out(lesson.cube, result.cube)
    text = sentences(what, say("coach.free_play"))
    return Reply(result, text, moves, in_passing=True, choices=choices("start"))


def _summary(moves: Moves, remarks: list[tuple[int, Remark]], harm: str) -> tuple[str, Moves]:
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
    return " ".join(filter(None, [where, remark.text, harm, advice])), back


def _judge(lesson: Lesson, move: Move) -> tuple[Lesson, Remark]:
    before, after = lesson.cube, lesson.cube.after([move])
    lesson = replace(lesson, attempt=replace(lesson.attempt, turns=lesson.attempt.turns + move.cost))
    attempt = lesson.attempt
    was, now = places(lesson, before), places(lesson, after)
    onward = next((place for place in now if _is_further(place, was)), None)
    if onward and onward.done:  # in the middle of a macro, edges may be anywhere
        return _on_the_way(lesson, onward, after), Remark("" if was else say("coach.back_on_track"))
    if len(placed_edges(after)) > len(placed_edges(attempt.good)) or has_cross(after):
        return _edge_placed(lesson, after)
    if not was and arrangement(after) == arrangement(attempt.good):
        return replace(lesson, attempt=replace(attempt, anchor=attempt.anchor if now else after)), Remark(
            say("coach.back_on_track")
        )
    if onward:
        return _on_the_way(lesson, onward, after), Remark("" if was else say("coach.back_on_track"))
    asked = lesson.asked(Asked.STEP)
    either_way = asked and asked.moves[0] == Move(move.letter, 2)
    told_the_turn = was and (attempt.rung >= ONE_MOVE_RUNG or asked) and not either_way
    if not told_the_turn and _is_purposeful(lesson, before, after):
        return _on_the_way(lesson, None, after), Remark()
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


def _edge_placed(lesson: Lesson, after: Cube) -> tuple[Lesson, Remark]:
    attempt, mastery = lesson.attempt, lesson.mastery
    new = [edge for edge in placed_edges(after) if edge not in placed_edges(attempt.good)]
    unaided = lesson.is_unaided
    if edge := next((edge for edge in new if edge not in placed_edges(attempt.anchor)), None):
        steps = planned_steps(lesson, edge)
        if not unaided or attempt.turns <= sum(length(step.turns) for step in steps):
            mastery = observed(mastery, {step.macro for step in steps}, unaided)
    count = len(placed_edges(after))
    text = say("coach.placed_alone" if unaided else "coach.placed", edges=edge_names(new), count=count)
    return replace(lesson, attempt=Attempt(after, after), mastery=mastery), Remark(text)


def _slipped(lesson: Lesson, move: Move, was: list[Place]) -> tuple[Lesson, Remark]:
    before, after = lesson.cube, lesson.cube.after([move])
    sentences, kind = [], ""
    if was or set(placed_edges(before)) >= set(placed_edges(lesson.attempt.good)):
        lesson, place = located(lesson)
        wanted = place.next_turn(before)
        if wanted == move:  # right for the cube as it is now, though not as first planned
            return _on_the_way(lesson, next(iter(places(lesson, after)), None), after), Remark()
        # Of the edges that the student may have had in mind, take one that this face would have helped.
        alike = [
            each for each in was if each.next_turn(before).letter == move.letter and not lesson.attempt.rung
        ]
        place = place if wanted.letter == move.letter or not alike else alike[0]
        sentences.append(mistakes.wrong_turn(before, move, place.next_turn(before), place.edge))
        kind = mistakes.how_wrong(move, place.next_turn(before))
    sentences += [
        mistakes.sides_do_not_match(after) or mistakes.knocked_out(before, after),
        mistakes.flipped(after, before),
    ]
    attempt = lesson.attempt
    attempt = replace(attempt, slips=attempt.slips + 1, rung=min(attempt.rung, ONE_MOVE_RUNG - 1))
    text = " ".join(filter(None, sentences))
    kind = "knocked_out" if not kind and mistakes.knocked_out(before, after) else kind
    return replace(lesson, attempt=attempt), Remark(text, is_mistake=bool(text), kind=kind)


def check_finished(lesson: Lesson) -> Reply:
    """The student says that the cross is done. The cube has the last word."""
    cube = lesson.cube
    if has_cross(cube):
        return Reply(lesson, say("coach.really_finished"), choices=choices_at_goal(lesson))
    missing = [edge for edge in white_edges(cube) if edge not in placed_edges(cube)]
    verdict = mistakes.sides_do_not_match(cube) or " ".join(
        filter(None, [say("coach.count_placed", count=4 - len(missing)), mistakes.flipped(cube)])
    )
    text = say("coach.not_finished", verdict=verdict, edges=edge_names(missing))
    return Reply(lesson, text, edge=WHITE + missing[0], choices=choices("working"))
