"""Why this step, what if I did something else, and when would the step be different."""

from dataclasses import replace

from explainer import decisions
from explainer.phrasebook import counted, listed, say
from explainer.rules import describe_rule_on
from explainer.steps import whereabouts
from explainer.words import edge_name, edge_names, turn_name, turn_names
from solver.cross import Edge, has_cross, placed_edges, spot_of
from solver.cube import WHITE, Cube
from solver.exact import distance
from solver.geometry import SPOT_STICKERS
from solver.moves import Moves, length, without_rotations, written
from solver.plan import Step, first_macro, steps_for_edge
from tutor.games import choices, helped
from tutor.language.questions import edge_named, macro_named, moves_asked_about, varied
from tutor.lesson import Attempt, Bar, Lesson, Playback, Reply, Subject, paragraphs
from tutor.route import Place, located
from tutor.teaching import reason

MOST_TURNS_SPELLED_OUT = 3


def why_step(lesson: Lesson, text: str) -> Reply:
    if shown := _just_shown(lesson):
        lines = [
            say("questions.used", macro=step.macro.name, edge=edge_name(step.edge), rule=_rule(step))
            for step in shown
        ]
        return importance(lesson, text).after(paragraphs(*dict.fromkeys(lines)))
    if has_cross(lesson.cube):
        return _nothing_left(lesson)
    lesson, place = _place(lesson)
    lit = SPOT_STICKERS[spot_of(lesson.cube, place.edge)]
    reply = importance(helped(lesson), text).after(reason(lesson, place))
    return replace(reply, edge=WHITE + place.edge, lit=lit)


def importance(lesson: Lesson, text: str) -> Reply:
    """The heuristic's estimate, shared out between the edges, beside the true distance."""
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
    """Play moves on a copy, and say what breaks and how the distance changes."""
    cube = lesson.cube
    moves = moves_asked_about(text, cube) or _earlier_moves(lesson, text)
    if not moves or not length(moves):
        return _other_edge(lesson, text) or Reply(
            lesson, say("questions.which_moves" if not moves else "questions.only_grip")
        )
    after = cube.after(moves)
    spelled_out = len(moves) <= MOST_TURNS_SPELLED_OUT and moves == without_rotations(moves)
    sentences = [
        say("questions.if_turned", turns=turn_names(cube, moves))
        if spelled_out
        else say("questions.if_did", moves=written(moves))
    ]
    sentences += _consequences(cube, after)
    lesson = replace(lesson, subject=Subject(moves))
    if not has_cross(cube):
        lesson, place = _place(helped(lesson))
        mine = place.next_turn(cube)
        key = "questions.same_as_mine" if without_rotations(moves)[0] == mine else "questions.mine"
        sentences.append(say(key, edge=edge_name(place.edge), turn=turn_name(cube, mine)))
    return Reply(lesson, " ".join(sentences), playback=Playback(cube, moves), choices=choices("supposing"))


def counterfactual(lesson: Lesson, text: str) -> Reply:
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


def _rule(step: Step) -> str:
    return describe_rule_on(step.ready, step.edge, step.rule)


def _just_shown(lesson: Lesson) -> list[Step]:
    """The steps of the tutor's demonstration, if that is the last thing that happened."""
    subject, last = lesson.subject, lesson.history[-1] if lesson.history else None
    if not subject or not subject.edge or not last or last.moves != subject.moves or lesson.put_aside:
        return []
    steps = steps_for_edge(last.cube, subject.edge, lesson.library, lesson.white_down)
    return steps if steps and steps[-1].after == lesson.cube else []


def _earlier_moves(lesson: Lesson, text: str) -> Moves:
    """What a follow-up is about: the moves last asked about, or else the turn that the tutor would make."""
    if lesson.subject and not lesson.subject.edge:
        earlier = lesson.subject.moves
    elif has_cross(lesson.cube):
        return ()
    else:
        earlier = (_place(lesson)[1].next_turn(lesson.cube),)
    return moves if (moves := varied(text, earlier)) != earlier else ()


def _other_edge(lesson: Lesson, text: str) -> Reply | None:
    """Why not start with that edge, or use that pattern?"""
    if macro_named(text, lesson.library):
        return counterfactual(lesson, text)
    if has_cross(cube := lesson.cube) or not (edge := edge_named(text, cube)):
        return None
    if edge in placed_edges(cube):
        return Reply(lesson, say("steps.in_place", edge=edge_name(edge)), edge=WHITE + edge)
    lesson, place = _place(lesson)

    def cost(each: Edge) -> str:
        return counted(
            sum(length(step.turns) for step in steps_for_edge(cube, each, lesson.library)), "quarter"
        )

    mine = say("questions.my_edge", edge=edge_name(place.edge), cost=counted(place.turns_left, "quarter"))
    answer = say("questions.other_edge", edge=edge_name(edge), cost=cost(edge))
    return Reply(lesson, f"{answer} {mine}" if edge != place.edge else answer, edge=WHITE + edge)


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
    return [
        say("questions.effects", effects=listed(effects) or say("questions.would_keep")),
        say(f"questions.distance.{trend}", before=before, after=counted(left, "quarter")),
    ]


def _nothing_left(lesson: Lesson) -> Reply:
    return Reply(lesson, say("questions.no_step"), choices=choices("solved"))
