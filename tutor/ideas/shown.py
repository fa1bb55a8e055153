"""Learning an algorithm from demonstrations, and asking about a cube wherever two rules still fit."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.rules import names_in_hand
from explainer.steps import whereabouts
from explainer.words import edge_name
from solver.learning.cross.induction import rules_that_fit
from solver.learning.cross.testers import covered_by_clingo
from solver.patterns.precondition import SITUATIONS, Situation, situation_of
from solver.puzzle.cross import placed_edges
from solver.puzzle.cube import WHITE
from solver.puzzle.grip import Grip, face_names, held
from solver.puzzle.moves import Moves, merged, renamed, undone, without_rotations, written
from solver.stages.stage import STAGE_CALLED
from tutor.coaching.games import choices, show_example, turned
from tutor.curriculum.drills import cube_showing, in_hand
from tutor.ideas import later
from tutor.ideas.verdict import MOST_MOVES, judge, works
from tutor.state.lesson import Asked, Attempt, Draft, Lesson, Question, Reply, paragraphs


def begin(lesson: Lesson) -> Reply:
    watching = replace(
        lesson,
        draft=Draft(),
        question=Question(Asked.DEMONSTRATION, beneath=lesson.asked(Asked.QUIZ, Asked.TURN)),
    )
    return Reply(
        watching,
        say("algorithms.later.show_me" if lesson.is_past_the_cross else "algorithms.show_me"),
        choices=choices("showing"),
    )


def watch(lesson: Lesson, draft: Draft, moves: Moves) -> Reply:
    """Follow a demonstration. It ends by itself once it has placed an edge and kept the others."""
    draft = replace(draft, showing=draft.showing + moves)
    moved = replace(lesson, cube=lesson.cube.after(moves)) if lesson.put_aside else turned(lesson, moves)
    lesson = replace(moved, draft=draft)
    if not lesson.put_aside:  # a demonstration is no slip, and no practice either
        game = replace(lesson.game, won=lesson.game.won or lesson.at_goal, begun=True, helped=True)
        is_midway = lesson.is_past_the_cross and not later.is_shown(lesson.cube, draft)
        lesson = replace(
            lesson, attempt=lesson.attempt if is_midway else Attempt(lesson.cube, lesson.cube), game=game
        )
    if len(draft.showing) > 3 * MOST_MOVES:
        return Reply(
            replace(lesson, draft=None, question=None), say("algorithms.too_long", most=MOST_MOVES), moves
        )
    start = lesson.cube.after(undone(draft.showing))
    places_an_edge = set(placed_edges(lesson.cube)) > set(placed_edges(start))
    if later.is_shown(lesson.cube, draft) if lesson.is_past_the_cross else places_an_edge:
        return finish(lesson, draft).after("", moves)
    return Reply(lesson, moves=moves, choices=choices("showing"))


def finish(lesson: Lesson, draft: Draft) -> Reply:
    """Take the demonstration as one example of the algorithm."""
    if lesson.is_past_the_cross:
        return later.judge_shown(lesson, draft, STAGE_CALLED[lesson.game.goal])
    start = lesson.cube.after(undone(draft.showing))
    new = [edge for edge in placed_edges(lesson.cube) if edge not in placed_edges(start)]
    if not new:
        key = "algorithms.placed_nothing" if draft.showing else "algorithms.show_me"
        return Reply(replace(lesson, draft=replace(draft, showing=())), say(key), choices=choices("showing"))
    edge = start.centre("F") if start.centre("F") in new else new[0]
    moves = merged(
        renamed(without_rotations(draft.showing), face_names(start, held(start, Grip(WHITE, edge))))
    )
    fresh_start = say("algorithms.other_moves") if draft.moves and draft.moves != moves else ""
    draft = draft if draft.moves == moves else Draft(moves)
    situation = situation_of(start, edge)
    others = tuple(each for each in draft.not_used_on if each != situation)
    draft = replace(draft, used_on=(*draft.used_on, situation), not_used_on=others, showing=())
    return _induce(lesson, draft).after(paragraphs(fresh_start, say("algorithms.seen", edge=edge_name(edge))))


def hear_would_use(lesson: Lesson, draft: Draft, question: Question, yes: bool) -> Reply:
    spot, placed = question.answers
    asked = Situation(spot, frozenset(placed))
    if yes:
        return _induce(lesson, replace(draft, used_on=(*draft.used_on, asked), showing=()))
    return _induce(lesson, replace(draft, not_used_on=(*draft.not_used_on, asked), showing=()))


def _induce(lesson: Lesson, draft: Draft) -> Reply:
    """Judge the simplest rule that fits, unless a cube could tell it from a rival that works."""
    fitting = list(rules_that_fit(draft.used_on, draft.not_used_on, covered_by_clingo))
    if not fitting:
        return Reply(
            replace(lesson, draft=None, question=None), say("algorithms.no_rule"), choices=choices("example")
        )
    simplest, covered = fitting[0]
    working = {each for each in SITUATIONS if works(draft.moves, each)}
    rival = next((rule for rule, cases in fitting if cases <= working), None)
    if rival is None or rival == simplest:
        return judge(lesson, simplest, draft.moves)
    # A "no" to the case that most rules share rules out the most.
    doubtful = [each for each in SITUATIONS if each in covered - working]
    telling = max(doubtful, key=lambda each: sum(each in cases for _, cases in fitting))
    cube = in_hand(lesson, cube_showing(telling, lesson.cube, lesson.dice()))
    edge = cube.centre("F")
    text = say(
        "algorithms.would_use",
        edge=edge_name(edge),
        where=whereabouts(cube, edge),
        moves=written(renamed(draft.moves, names_in_hand(lesson.white_down))),
    )
    question = Question(Asked.WOULD_USE, (telling.spot, "".join(sorted(telling.placed))))
    asking = replace(show_example(lesson, cube), draft=draft, question=question)
    return Reply(asking, text, edge=WHITE + edge, choices=choices("yes_no"))
