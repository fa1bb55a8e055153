"""Why this step, what if I did something else, and when would the step be different."""

from dataclasses import replace

from explainer import decisions
from explainer.phrasebook import counted, listed, say
from explainer.rules import describe_rule_on
from explainer.steps import whereabouts
from explainer.words import edge_name, edge_names, face_name, slot_name, turn_names
from solver.patterns.plan import Step, first_macro, steps_for_edge
from solver.puzzle.cross import Edge, has_cross, placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import SPOT_STICKERS
from solver.puzzle.grip import grip_of, held
from solver.puzzle.moves import Moves, length, undone, without_rotations, written
from solver.searching.exact import distance
from tutor.coaching.asking import offer
from tutor.coaching.games import choices, choices_at_goal, helped
from tutor.coaching.lead import edges_left, lead_of, piece_meant
from tutor.coaching.reasons import purpose
from tutor.coaching.route import Place, arrangement, located
from tutor.language.questions import (
    asks_for_the_other_way,
    edge_named,
    macro_named,
    moves_asked_about,
    varied,
)
from tutor.language.stages import piece_named
from tutor.method.describing import what_is_lost
from tutor.questions import rules
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Attempt, Bar, Lesson, Playback, Question, Reply, Subject
from tutor.wording import sentences, tell

MOST_TURNS_SPELLED_OUT = 1


def why_step(lesson: Lesson, text: str) -> Reply:
    """What the turn in hand does on this cube, or what the turns just shown did."""
    if lesson.follows_rules and not _just_shown(lesson):
        return rules.why(lesson)
    if shown := _just_shown(lesson):
        first = shown[0]
        last = lesson.history[-1]
        slot = slot_name(spot_of(held(last.cube, grip_of(lesson.cube)), first.edge))
        why = tell(lesson, "reasons.shown", edge=edge_name(first.edge), slot=slot)
        return Reply(lesson, why, edge=WHITE + first.edge, choices=choices("asking"))
    if has_cross(lesson.cube):
        return _nothing_left(lesson)
    if lesson.asked(Asked.TAKE_BACK):
        return Reply(lesson, tell(lesson, "reasons.take_back"))
    lead = lead_of(helped(lesson))
    why = tell(
        lesson, "reasons.because", face=face_name(lesson.cube, lead.turn.letter), purpose=purpose(lead)
    )
    asking = lead.lesson
    if lesson.asked(Asked.PREDICTION):  # the reason has given the face away
        asking = replace(asking, question=Question(Asked.DIRECTION, (lead.turn.letter,)))
        why = sentences(why, say("reasons.which_way"))
    lit = SPOT_STICKERS[spot_of(lesson.cube, lead.edge)]
    return Reply(asking, why, edge=lead.colours, lit=lit, choices=choices("asking"))


def why_edge(lesson: Lesson, other: Edge | None = None) -> Reply:
    """Which edge is in hand, and whether it is the easiest."""
    if lesson.at_goal:
        return _nothing_left(lesson)
    if lesson.follows_rules:
        return rules.why_piece(lesson, piece_meant(lesson, other))
    lead = lead_of(lesson)
    if other not in (None, lead.edge) and other in white_edges(lesson.cube):
        return _compared(lesson, other)
    costs = [_cost(lesson, edge) for edge in edges_left(lesson)]
    key = "easiest" if len(lead.turns) <= min(costs) else "in_hand"
    text = say(f"reasons.{key}", edge=lead.name, turns=counted(len(lead.turns), "quarter"))
    return Reply(lead.lesson, text, edge=lead.colours)


def importance(lesson: Lesson, text: str) -> Reply:
    """The heuristic's estimate, shared out between the edges, beside the true distance."""
    if lesson.is_past_the_cross:
        return rules.which_rule(lesson)
    if has_cross(cube := lesson.cube):
        return Reply(lesson, say("questions.only_white_edges"), choices=choices("solved"))
    shares = decisions.shapley_values(cube)
    most = max(shares, key=lambda edge: shares[edge])
    answer = say(
        "questions.estimate",
        estimate=f"{sum(shares.values()):.1f}",
        truth=distance(cube),
        edge=edge_name(most),
        share=f"{shares[most]:.1f}",
    )
    bars = tuple(Bar(edge_name(edge), round(share, 2)) for edge, share in shares.items())
    return Reply(lesson, answer, edge=WHITE + most, bars=bars, choices=choices("asking"))


def what_if(lesson: Lesson, text: str) -> Reply:
    return try_out(lesson, moves_asked_about(text, lesson.cube), text)


def try_out(lesson: Lesson, moves: Moves, text: str) -> Reply:
    """Play moves on a copy, and say what comes of them. With none, the text may be a follow-up."""
    cube = lesson.cube
    moves = rules.algorithm_meant(lesson, text) or moves or _earlier_moves(lesson, text)
    if not moves or not length(moves):
        return _other_edge(lesson, text) or Reply(
            lesson, say("questions.which_moves" if not moves else "questions.only_grip")
        )
    after = cube.after(moves)
    spelled_out = len(moves) <= MOST_TURNS_SPELLED_OUT and moves == without_rotations(moves)
    tried = say("questions.if_did", moves=turn_names(cube, moves) if spelled_out else written(moves))
    lesson, mine = replace(lesson, subject=Subject(moves)), ""
    if not lesson.at_goal and not lesson.asked(Asked.TAKE_BACK, Asked.TURN):
        lead = lead_of(helped(lesson))
        lesson = lead.lesson
        mine = say("questions.same_as_mine") if without_rotations(moves) == lead.turns[: len(moves)] else ""
    if lesson.follows_rules and not lesson.at_goal:
        effects = [rules.consequences(lead_of(lesson), moves)]
    elif lesson.is_past_the_cross:
        lost = what_is_lost(cube, after)
        effects = [
            say(
                "questions.effects",
                effects=say(f"method.what_if.{'breaks' if lost else 'harmless'}", lost=lost),
            )
        ]
    else:
        effects = _consequences(cube, after)
    text = sentences(tried, *effects, mine)
    return Reply(lesson, text, playback=Playback(cube, moves), choices=choices("supposing"))


def counterfactual(lesson: Lesson, text: str) -> Reply:
    if lesson.follows_rules:
        return rules.which_rule(lesson)
    if has_cross(lesson.cube):
        return _nothing_left(lesson)
    lesson, place = _place(lesson)
    cube, edge, library = lesson.cube, place.edge, lesson.library
    wanted, now = macro_named(text, library), first_macro(cube, edge, library)
    if wanted and wanted == now:
        return anchor(lesson, text)
    if not (other := decisions.counterfactual(cube, edge, library, wanted)):
        return Reply(
            lesson, say("questions.no_counterfactual", edge=edge_name(edge)), choices=choices("asking")
        )
    step = steps_for_edge(other, edge, library, lesson.white_down)[0]
    answer = say(
        "questions.counterfactual",
        edge=edge_name(edge),
        now=now and now.name,
        changed=sum(a != b for a, b in zip(cube.stickers, other.stickers, strict=True)),
        where=whereabouts(other, edge),
        macro=step.macro.name,
        rule=describe_rule_on(other, edge, step.rule),
    )
    return Reply(
        helped(lesson),
        answer,
        edge=WHITE + edge,
        playback=Playback(other, step.moves),
        choices=choices("asking"),
    )


def anchor(lesson: Lesson, text: str) -> Reply:
    if lesson.follows_rules:
        return rules.which_rule(lesson)
    shown = _just_shown(lesson)
    if not shown and has_cross(lesson.cube):
        return _nothing_left(lesson)
    lesson, step = (lesson, shown[-1]) if shown else _whole_step(lesson)
    found = decisions.anchor(step.rule, step.macro, lesson.library)
    answer = say(
        "questions.anchor",
        macro=step.macro.name,
        edge=edge_name(step.edge),
        rule=describe_rule_on(lesson.cube, step.edge, step.rule),
        fits=f"{found.fits:,}",
        crosses=f"{found.crosses:,}",
        coverage=f"{found.coverage:.1%}",
        same=f"{found.same_choice:,}",
        precision=f"{found.precision:.1%}",
    )
    return Reply(lesson, answer, edge=WHITE + step.edge, choices=choices("asking"))


def _place(lesson: Lesson) -> tuple[Lesson, Place]:
    if lesson.put_aside or lesson.game.over:  # the attempt on record is for some other cube
        return lesson, located(replace(lesson, attempt=Attempt(lesson.cube, lesson.cube)))[1]
    return located(lesson)


def _whole_step(lesson: Lesson) -> tuple[Lesson, Step]:
    lesson, place = _place(lesson)
    return helped(lesson), place.steps[0]


def _just_shown(lesson: Lesson) -> list[Step]:
    """The steps of the tutor's demonstration, if that is the last thing that happened."""
    subject, last = lesson.subject, lesson.history[-1] if lesson.history else None
    if (
        not subject
        or not subject.edge
        or not last
        or last.moves != subject.moves
        or lesson.put_aside
        or last.anchor
    ):
        return []
    steps = steps_for_edge(last.cube, subject.edge, lesson.library, lesson.white_down)
    return steps if steps and arrangement(steps[-1].after) == arrangement(lesson.cube) else []


def _earlier_moves(lesson: Lesson, text: str) -> Moves:
    """What a follow-up is about: the moves last asked about, or else the turn that the tutor would make."""
    if lesson.subject and not lesson.subject.edge:
        earlier = lesson.subject.moves
    elif lesson.question and lesson.question.moves:
        earlier = lesson.question.moves
    elif lesson.at_goal:
        return ()
    else:
        earlier = (lead_of(lesson).turn,)
    is_a_half_turn = asks_for_the_other_way(text) and undone(earlier) == earlier  # the same either way
    return moves if (moves := varied(text, earlier)) != earlier or is_a_half_turn else ()


def _other_edge(lesson: Lesson, text: str) -> Reply | None:
    """Why not start with that edge, or use that pattern?"""
    if macro_named(text, lesson.library):
        return counterfactual(lesson, text)
    if lesson.follows_rules and (piece := piece_named(text, lesson.cube) or edge_named(text, lesson.cube)):
        return why_edge(lesson, piece)
    if has_cross(cube := lesson.cube) or not (edge := edge_named(text, cube)):
        return None
    return _compared(lesson, edge)


def _compared(lesson: Lesson, edge: Edge) -> Reply:
    if edge in placed_edges(lesson.cube):
        return Reply(lesson, say("steps.in_place", edge=edge_name(edge)), edge=WHITE + edge)
    lead = lead_of(lesson)
    answer = say("questions.other_edge", edge=edge_name(edge), cost=counted(_cost(lesson, edge), "quarter"))
    if edge == lead.edge:
        return Reply(lesson, answer, edge=WHITE + edge)
    mine = say("questions.my_edge", edge=lead.name, cost=len(lead.turns))
    return replace(
        offer(lesson, sentences(answer, mine), Command("choose_edge", edge=edge)), edge=WHITE + edge
    )


def _cost(lesson: Lesson, edge: Edge) -> int:
    return sum(length(step.turns) for step in steps_for_edge(lesson.cube, edge, lesson.library))


def _consequences(cube: Cube, after: Cube) -> list[str]:
    was, now = placed_edges(cube), placed_edges(after)
    lost, gained = [edge for edge in was if edge not in now], [edge for edge in now if edge not in was]
    effects = [
        say(f"questions.{key}", edges=edge_names(edges))
        for key, edges in (("would_lose", lost), ("would_gain", gained))
        if edges
    ]
    before, left = distance(cube), distance(after)
    trend = "stays" if left == before else "shorter" if left < before else "longer"
    if has_cross(after) and not has_cross(cube):
        return [say("questions.would_finish")]
    return [
        say("questions.effects", effects=listed(effects) or say("questions.would_keep")),
        say(f"questions.distance.{trend}", before=before, after=counted(left, "quarter")),
    ]


def _nothing_left(lesson: Lesson) -> Reply:
    return Reply(lesson, tell(lesson, "questions.no_step"), choices=choices_at_goal(lesson))
