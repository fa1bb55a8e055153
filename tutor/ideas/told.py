"""Learning an algorithm from words, with a question for each thing that they leave open.

Until the last question is answered, the draft is in the student's own grip, not the macros' grip.
"""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.rules import names_in_hand
from explainer.words import position_name
from solver.patterns.precondition import Literal, Rule
from solver.puzzle.geometry import SIDES, Face
from solver.puzzle.grip import faces_after_regrip
from solver.puzzle.moves import Move, Moves, merged, renamed, without_rotations
from tutor.coaching.games import choices
from tutor.ideas.verdict import failures, judge
from tutor.language.rules import spoken_rule
from tutor.state.lesson import Asked, Draft, Lesson, Question, Reply

# What is still open travels with the question: the face that "white is on ..." named, and the edge's home.
_SETTLED = ""


def hear_rule(lesson: Lesson, text: str) -> Reply:
    spoken = spoken_rule(text, lesson.cube, lesson.white_down)
    if not spoken.rule and not spoken.white_somewhere_on:
        return Reply(lesson, say("algorithms.how_to_tell"))
    draft = Draft(merged(without_rotations(spoken.moves)), spoken.rule)
    return _clarify(lesson, draft, spoken.white_somewhere_on, spoken.home)


def hear_moves(lesson: Lesson, draft: Draft, question: Question, moves: Moves) -> Reply:
    return _clarify(lesson, replace(draft, moves=merged(without_rotations(moves))), *question.answers)


def hear_yes_or_no(lesson: Lesson, draft: Draft, question: Question, yes: bool) -> Reply:
    layer, home = question.answers
    if question.about is Asked.WHITE_OUTWARDS:
        meant = [Literal("white_on", layer)] if yes else [Literal("other_on", layer)]
        return _clarify(lesson, replace(draft, rule=(*draft.rule, *meant)), _SETTLED, home)
    if yes:
        return _clarify(lesson, draft, layer, "F")
    # Their centre is somewhere else. Take the side for which the rule works, if there is one.
    readings = [_in_macro_grip(lesson, draft, side) for side in SIDES if side != "F"]
    return judge(lesson, *min(readings, key=lambda reading: bool(failures(*reading))))


def _clarify(lesson: Lesson, draft: Draft, layer: Face, home: Face) -> Reply:
    def ask(about: Asked, key: str, **values: str) -> Reply:
        waiting = replace(lesson, draft=draft, question=Question(about, (layer, home)))
        return Reply(
            waiting, say(key, **values), choices=() if about is Asked.WHICH_MOVES else choices("yes_no")
        )

    if not draft.moves:
        return ask(Asked.WHICH_MOVES, "algorithms.which_moves")
    if layer:
        return ask(Asked.WHITE_OUTWARDS, "algorithms.white_outwards", position=position_name(layer))
    if not home:
        return ask(
            Asked.OWN_CENTRE,
            "algorithms.own_centre" if _names_a_side(draft.rule) else "algorithms.by_own_centre",
        )
    return judge(lesson, *_in_macro_grip(lesson, draft, home))


def _names_a_side(rule: Rule) -> bool:
    return any(literal.face in tuple(SIDES) and literal.predicate != "free" for literal in rule)


def _in_macro_grip(lesson: Lesson, draft: Draft, home: Face) -> tuple[Rule, Moves]:
    """The rule and its moves with white up and the edge's own centre in front."""
    upright = {in_hand: face for face, in_hand in names_in_hand(lesson.white_down).items()}
    to_front = faces_after_regrip((Move("y"),) * SIDES.index(upright[home]))
    names = {face: to_front[upright[face]] for face in upright}
    rule = draft.rule if _names_a_side(draft.rule) else (*draft.rule, Literal("touches", "F"))
    literals = dict.fromkeys(literal.renamed(names) for literal in rule)
    literals.pop(Literal("free", "F"), None)  # the edge's own home is always free
    return tuple(literals), renamed(draft.moves, names)
