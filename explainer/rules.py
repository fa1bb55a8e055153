"""Preconditions in English, for a card or for the cube on screen."""

from collections.abc import Callable

from explainer.phrasebook import listed, say
from explainer.words import face_name, position_name
from solver.patterns.macro import Macro
from solver.patterns.precondition import VOCABULARY, Precondition, Rule
from solver.puzzle.cross import Edge
from solver.puzzle.cube import SOLVED, WHITE, Cube
from solver.puzzle.geometry import Face
from solver.puzzle.grip import Grip, face_names, held, working_grip


def names_in_hand(white_down: bool) -> dict[Face, Face]:
    """What the faces in a macro are called by someone who works with white up, or with white down."""
    return face_names(SOLVED, held(SOLVED, working_grip(SOLVED, SOLVED.centre("F"), white_down)))


def effect_of(macro: Macro) -> str:
    """What a direct pattern does, to follow "it". Its family is the shape of its moves."""
    return say(f"steps.effects.{macro.name.split()[0]}")


def name_and_effect(macro: Macro) -> str:
    return say("steps.name_and_effect", name=macro.name, effect=effect_of(macro))


def describe_precondition(precondition: Precondition, white_down: bool = False) -> str:
    """When a macro applies, to follow the word "when"."""
    *others, last = (describe_rule(rule, white_down) for rule in precondition)
    for other in reversed(others):
        last = say("steps.any_rule", first=other, last=last)
    return last


def describe_rule(rule: Rule, white_down: bool = False) -> str:
    """A rule by positions, for someone who has the edge's own centre in front."""
    names = names_in_hand(white_down)
    return _describe(rule, lambda face: say("words.plain_face", position=position_name(names[face])))


def describe_rule_on(cube: Cube, edge: Edge, rule: Rule) -> str:
    """A rule as it reads for one edge of this cube, however the cube is held."""
    names = face_names(held(cube, Grip(WHITE, edge)), cube)
    return _describe(rule, lambda face: face_name(cube, names[face]))


def _describe(rule: Rule, name: Callable[[Face], str]) -> str:
    literals = sorted(rule, key=VOCABULARY.index)
    touched = [literal for literal in literals if literal.predicate == "touches"]
    clauses = []
    if len(touched) == 2:
        clauses.append(say("steps.touches_both", first=name(touched[0].face), second=name(touched[1].face)))
        literals = [literal for literal in literals if literal not in touched]
    clauses += [say(f"steps.literals.{predicate}", face=face and name(face)) for predicate, face in literals]
    return listed(clauses)
