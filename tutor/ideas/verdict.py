"""A student's rule is said back, checked on every cross, and then kept or refuted with a cube."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.rules import describe_rule, names_in_hand
from explainer.steps import whereabouts
from explainer.words import edge_name, grip_name
from solver.learning.cross.induction import rules_that_fit
from solver.learning.cross.testers import covered_by_clingo
from solver.patterns.census import all_crosses, crosses_where
from solver.patterns.macro import Macro, shipped_library
from solver.patterns.precondition import HOME, SITUATIONS, Rule, Situation, holds
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import WHITE
from solver.puzzle.moves import Moves, renamed, written
from tutor.coaching import mistakes
from tutor.coaching.games import back_to_own_cube, choices, show_example
from tutor.curriculum.drills import cube_showing, in_hand
from tutor.state.lesson import Asked, Draft, Lesson, Playback, Question, Reply, Subject, paragraphs

MOST_ALGORITHMS = 30
MOST_MOVES = 20
LONGEST_NAME = 30


def works(moves: Moves, situation: Situation) -> bool:
    return situation.after(moves).spot == HOME and situation.is_kept_by(moves)


def failures(rule: Rule, moves: Moves) -> list[Situation]:
    """Every cross puts its front edge in exactly one situation, so this looks at them all."""
    return [each for each in SITUATIONS if holds(rule, each) and not works(moves, each)]


def said_back(lesson: Lesson, rule: Rule, moves: Moves) -> str:
    return say(
        "algorithms.said_back",
        white=say("algorithms.white_down" if lesson.white_down else "algorithms.white_up"),
        rule=describe_rule(rule, lesson.white_down),
        moves=written(renamed(moves, names_in_hand(lesson.white_down))),
    )


def judge(lesson: Lesson, rule: Rule, moves: Moves) -> Reply:
    lesson = replace(lesson, draft=None, question=None)
    if len(moves) > MOST_MOVES:
        return Reply(lesson, say("algorithms.too_long", most=MOST_MOVES))
    heard = say("algorithms.as_heard", rule=said_back(lesson, rule, moves))
    if not any(holds(rule, each) for each in SITUATIONS):
        return Reply(lesson, paragraphs(heard, say("algorithms.never_applies")))
    failing = failures(rule, moves)
    reply = _refute(lesson, rule, moves, failing) if failing else _keep(lesson, rule, moves)
    return reply.after(heard)


def _refute(lesson: Lesson, rule: Rule, moves: Moves, failing: list[Situation]) -> Reply:
    situation = max(failing, key=lambda each: (each.after(moves).spot != HOME, len(each.placed)))
    cube = in_hand(lesson, cube_showing(situation, lesson.cube, lesson.dice()))
    edge, turns = cube.centre("F"), renamed(moves, names_in_hand(lesson.white_down))
    after = cube.after(turns)
    missed = say("algorithms.not_placed", edge=edge_name(edge), where=whereabouts(after, edge))
    harm = [
        "" if edge in placed_edges(after) else missed,
        mistakes.flipped(after, cube),
        mistakes.knocked_out(cube, after),
    ]
    text = say(
        "algorithms.counterexample",
        grip=grip_name(cube),
        moves=written(turns),
        harm=" ".join(filter(None, harm)),
    )
    lesson, offered = replace(show_example(lesson, cube), subject=Subject(turns, edge)), choices("example")
    if narrower := _narrowed(rule, moves, failing):
        text = paragraphs(text, say("algorithms.narrower", rule=describe_rule(narrower, lesson.white_down)))
        lesson = replace(lesson, draft=Draft(moves, narrower), question=Question(Asked.KEEP_NARROWER))
        offered = choices("yes_no")
    return Reply(lesson, text, edge=WHITE + edge, playback=Playback(cube, turns), choices=offered)


def _narrowed(rule: Rule, moves: Moves, failing: list[Situation]) -> Rule | None:
    """The simplest rule that keeps the cases where the student's one works, and only such cases."""
    if not (working := [each for each in SITUATIONS if holds(rule, each) and each not in failing]):
        return None
    wrong = [each for each in SITUATIONS if not works(moves, each)]
    return next((found for found, _ in rules_that_fit(working, wrong, covered_by_clingo)), None)


def _keep(lesson: Lesson, rule: Rule, moves: Moves) -> Reply:
    fits = crosses_where(lambda each: holds(rule, each))
    checked = say("algorithms.checked", fits=f"{fits:,}", all=f"{all_crosses():,}")
    return keep(lesson, Macro("", moves, (rule,)), checked)


def keep(lesson: Lesson, algorithm: Macro, checked: str) -> Reply:
    """One that is taught again keeps its name."""
    if lesson.put_aside:
        lesson = back_to_own_cube(lesson).lesson
    same = [
        each for each in lesson.algorithms if (each.moves, each.stage) == (algorithm.moves, algorithm.stage)
    ]
    others = tuple(each for each in lesson.algorithms if each not in same)
    if len(others) >= MOST_ALGORITHMS:
        return Reply(lesson, paragraphs(checked, say("algorithms.library_full", most=MOST_ALGORITHMS)))
    if same:
        kept = replace(lesson, algorithms=(*others, replace(algorithm, name=same[0].name)))
        return Reply(kept, paragraphs(checked, say("algorithms.known", name=same[0].name)))
    defaults = (say("algorithms.default_name", number=number) for number in range(1, MOST_ALGORITHMS + 2))
    name = next(name for name in defaults if name not in [each.name for each in others])
    kept = replace(lesson, algorithms=(*others, replace(algorithm, name=name)), question=Question(Asked.NAME))
    return Reply(kept, paragraphs(checked, say("algorithms.ask_name", name=name)))


def when_to_use(lesson: Lesson, algorithm: Macro) -> str:
    if not algorithm.stage:
        return said_back(lesson, algorithm.precondition[0], algorithm.moves)
    stage = say(f"method.stages.{algorithm.stage}.name")
    return say("algorithms.later.said_back", stage=stage, moves=written(algorithm.moves))


def name_last(lesson: Lesson, name: str) -> Reply:
    return renamed_to(lesson, lesson.algorithms[-1], name) if lesson.algorithms else list_algorithms(lesson)


def renamed_to(lesson: Lesson, algorithm: Macro, name: str) -> Reply:
    others = [each for each in lesson.algorithms if each != algorithm]
    taken = [each.name.casefold() for each in (*others, *shipped_library().macros)]
    if len(name) > LONGEST_NAME or name.casefold() in taken:
        return asked_to_name(lesson, algorithm, say("algorithms.bad_name", most=LONGEST_NAME))
    algorithms = tuple(replace(each, name=name) if each == algorithm else each for each in lesson.algorithms)
    question = asked.beneath if (asked := lesson.asked(Asked.NAME)) else lesson.question
    return Reply(
        replace(lesson, algorithms=algorithms, question=question), say("algorithms.named", name=name)
    )


def asked_to_name(lesson: Lesson, algorithm: Macro, text: str) -> Reply:
    beneath = asked.beneath if (asked := lesson.asked(Asked.NAME)) else lesson.question
    return Reply(replace(lesson, question=Question(Asked.NAME, (algorithm.name,), beneath=beneath)), text)


def list_algorithms(lesson: Lesson) -> Reply:
    lines = [f"{each.name}: {when_to_use(lesson, each)}" for each in lesson.algorithms]
    return Reply(lesson, paragraphs(*lines, say("algorithms.can_change" if lines else "algorithms.none_yet")))
