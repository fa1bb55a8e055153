"""Practice cubes: for the weakest skill, a chosen stage or case, or a chosen shortest length."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from explainer.phrasebook import counted, say
from explainer.recipe import algorithm_name
from explainer.words import edge_name
from solver.patterns.macro import Library, Macro, shipped_library
from solver.patterns.plan import edges_to_place
from solver.patterns.precondition import HOME, OTHER_SIDES, SITUATIONS, Rule, Situation, holds, situation_of
from solver.puzzle.cross import random_cross, with_cross
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import SPOTS
from solver.puzzle.grip import held, white_up, working_grip
from solver.searching.exact import distances
from solver.stages.rules import Algorithm
from solver.stages.stage import CROSS, DAISY, STAGE_CALLED, STAGES, Stage
from tutor.coaching.games import choices, in_game, new_game
from tutor.coaching.lead import stage_in_hand
from tutor.curriculum import lessons
from tutor.curriculum.mastery import known, known_algorithm, taught_algorithms
from tutor.method import describing
from tutor.method.practice import cube_needing
from tutor.method.progress import colours_of
from tutor.state.lesson import Lesson, Reply, scrambled


@dataclass(frozen=True)
class Wish:
    """What a student asked to practise. With nothing set, the tutor chooses."""

    turns: int | None = None
    macro: str | None = None
    case: Rule = ()
    stage: str = ""
    goal: str = ""  # if it is further than that stage


def drill(lesson: Lesson, wish: Wish) -> Reply:
    if skills := _algorithms_for(lesson, wish):
        return _of_algorithm(lesson, skills, STAGE_CALLED.get(wish.goal))
    if wish.turns is not None:
        return _of_length(lesson, wish.turns)
    if wish.case:
        return _of_case(
            lesson, [each for each in SITUATIONS if holds(wish.case, each)], lesson.library, "case"
        )
    named = [
        macro for macro in (*lesson.algorithms, *shipped_library().macros) if _is_called(macro, wish.macro)
    ]
    macros = named or list(shipped_library().macros)
    lesson.dice().shuffle(macros)
    macro = min(macros, key=lambda each: known(lesson.mastery, each))
    library = lesson.library if macro in lesson.algorithms else shipped_library()
    return _of_case(
        lesson, situations_for(macro, library), library, "macro" if named else "weakest", macro=macro.name
    )


def situations_for(macro: Macro, library: Library) -> list[Situation]:
    return [situation for situation in SITUATIONS if (library.chain(situation) or ())[:1] == (macro,)]


def cube_showing(situation: Situation, like: Cube, rng: random.Random) -> Cube:
    """A cube, white up, whose front edge is in this situation."""
    mixed = scrambled(white_up(like), rng)
    while True:
        loose = iter(random_cross(rng))
        cross = (
            situation.spot,
            *("U" + side if side in situation.placed else next(loose) for side in OTHER_SIDES),
        )
        if len(set(map(frozenset, cross))) == 4:
            cube = with_cross(mixed, cross)
            if situation_of(cube, cube.centre("F")) == situation:
                return cube


def cube_at_distance(turns: int, like: Cube, rng: random.Random) -> Cube:
    crosses = np.argwhere(distances() == turns)
    return with_cross(
        scrambled(like, rng), tuple(SPOTS[spot] for spot in crosses[rng.randrange(len(crosses))])
    )


def in_hand(lesson: Lesson, cube: Cube) -> Cube:
    """A white-up cube, turned over for a student who works with white down."""
    return held(cube, working_grip(cube, cube.centre("F"), lesson.white_down))


def _algorithms_for(lesson: Lesson, wish: Wish) -> list[tuple[Stage, Algorithm]]:
    """Those of the stages' rules that would do. With none, the drill is of the direct cross."""
    taught, called = taught_algorithms(), (wish.macro or "").casefold()
    if named := [each for each in taught if algorithm_name(*each).casefold() == called]:
        return named
    if own := [macro.stage for macro in lesson.algorithms if macro.stage and _is_called(macro, wish.macro)]:
        wish = Wish(stage=own[0])
    if wish == Wish() and lesson.follows_rules:
        wish = Wish(stage=stage_in_hand(lesson).id)
    has_met_the_daisy = lesson.stage != lessons.CourseLesson.ONE_EDGE or wish.stage == DAISY.id
    wanted = (
        (DAISY.id, CROSS.id) if wish.stage in (DAISY.id, CROSS.id) and has_met_the_daisy else (wish.stage,)
    )
    return [(stage, algorithm) for stage, algorithm in taught if stage.id in wanted]


def _of_algorithm(lesson: Lesson, skills: list[tuple[Stage, Algorithm]], goal: Stage | None) -> Reply:
    rng = lesson.dice()
    stage, algorithm = min(
        rng.sample(skills, len(skills)), key=lambda each: known_algorithm(lesson.mastery, *each)
    )
    cube, piece = cube_needing(algorithm, stage, lesson.cube, rng)
    goal = max(goal or stage, CROSS, key=STAGES.index)
    started = in_game(
        new_game(lesson, cube), goal=goal.id, daisy_first=lesson.style.daisy_first or not stage.keeps
    )
    started = replace(started, attempt=replace(started.attempt, edge=piece))
    text = say(
        "teaching.drill.stage",
        aim=describing.about(started, stage, "aim") if stage is DAISY else describing.aim_of(started),
    )
    return Reply(started, text, edge=colours_of(piece), choices=choices("trying"))


def _direct_game(lesson: Lesson, cube: Cube) -> Lesson:
    return in_game(new_game(lesson, cube), goal=CROSS.id, daisy_first=False)


def _is_called(macro: Macro, name: str | None) -> bool:
    return name is not None and name.casefold() in (macro.name.casefold(), macro.name.casefold().split()[0])


def _of_length(lesson: Lesson, turns: int) -> Reply:
    if not 1 <= turns <= (most := int(distances().max())):
        return Reply(lesson, say("teaching.drill.no_such_length", most=most))
    cube = in_hand(lesson, cube_at_distance(turns, lesson.cube, lesson.dice()))
    text = say("teaching.drill.length", turns=counted(turns, "quarter"))
    return Reply(_direct_game(lesson, cube), text, choices=choices("working"))


def _of_case(
    lesson: Lesson, situations: Sequence[Situation], library: Library, key: str, **values: str
) -> Reply:
    if not (situations := [each for each in situations if each.spot != HOME]):
        return Reply(lesson, say("teaching.drill.no_such_case"))
    rng = lesson.dice()
    spot = rng.choice(sorted({each.spot for each in situations}))
    situation = max((each for each in situations if each.spot == spot), key=lambda each: len(each.placed))
    tries = (cube_showing(situation, lesson.cube, rng) for _ in range(30))
    cube = next((each for each in tries if edges_to_place(each, library)[0] == each.centre("F")), None)
    cube = in_hand(lesson, cube or cube_showing(situation, lesson.cube, rng))
    edge, started = cube.centre("F"), _direct_game(lesson, cube)
    text = say(f"teaching.drill.{key}", edge=edge_name(edge), **values)
    started = replace(started, attempt=replace(started.attempt, edge=edge))
    return Reply(started, text, edge=WHITE + edge, choices=choices("working"))
