"""The stages' rules in English: as a recipe to take away, and as steps on the cube in hand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explainer.phrasebook import entry, listed, say
from explainer.rules import describe_precondition
from explainer.words import colour_name, direction_name, grip_name, position_name, slot_name
from solver.patterns.macro import Library
from solver.puzzle.legality import piece_name
from solver.puzzle.moves import Moves, written
from solver.stages.method import Method
from solver.stages.plan import StageStep, view_of
from solver.stages.rules import Algorithm, StageRule
from solver.stages.stage import CROSS, Stage
from solver.stages.vocabulary import Literal


class RecipeLine(NamedTuple):
    stage: str
    macro: str
    moves: Moves
    text: str


def recipe(method: Method, opposite_white: str = "Y") -> Iterator[RecipeLine]:
    """A line for each rule. A stage's first line opens with what to repeat, and for how long."""
    yellow = colour_name(opposite_white)
    for learned in method:
        stage = learned.stage
        for number, rule in enumerate(learned.rules):
            text = _rule(stage, rule, yellow)
            if number:
                text = _sentence(say("recipe.otherwise", rule=text))
            else:
                text = f"{say(f'recipe.stages.{stage.id}.opening', yellow=yellow)} {_sentence(text)}"
            yield RecipeLine(stage.id, algorithm_name(stage, rule.algorithm), rule.algorithm.moves, text)


def direct_recipe(library: Library) -> Iterator[RecipeLine]:
    for number, macro in enumerate(library.macros):
        when = describe_precondition(macro.precondition)
        text = say("recipe.direct.rule", precondition=when, action=_action(macro.moves))
        opening = "" if number else say("recipe.direct.opening") + " "
        yield RecipeLine(CROSS.id, macro.name, macro.moves, opening + text)


def algorithm_name(stage: Stage, algorithm: Algorithm) -> str:
    """What cubers call it, or else what it does."""
    if not algorithm.moves:
        return say("recipe.no_algorithm")
    names = entry(f"recipe.stages.{stage.id}")
    name = names.get("repeated" if algorithm.repeated else "algorithm", names["algorithm"])
    face = next((move.letter for move in algorithm.moves if move.letter != "U"), "U")
    own = name.format(face=position_name(face).capitalize())
    return entry("recipe.cubers_names").get(written(algorithm.moves), own)


def explain_stage_step(step: StageStep, previous: StageStep | None = None) -> str:
    """One step, to be read on its own."""
    yellow = colour_name(step.ready.centre("U"))
    sentences = []
    if step.piece:
        is_same = previous and (previous.stage, previous.piece) == (step.stage, step.piece)
        key, kind = "same_piece" if is_same else "piece", entry("recipe.step.kinds")[len(step.piece)]
        sentences.append(say(f"recipe.step.{key}", colours=piece_name(step.piece), kind=kind))
    grip = "steps.hold" if step.regrip else "steps.keep_holding"
    sentences.append(say(grip, grip=grip_name(step.ready), notation=written(step.regrip)))
    sentences += [say("recipe.step.top", direction=direction_name(move), moves=move) for move in step.top]
    if step.reasons:
        sentences.append(say("recipe.step.facts", literals=_literals(step.reasons, yellow)))
    if step.turns:
        name = algorithm_name(step.stage, step.rule.algorithm)
        sentences.append(say("recipe.step.algorithm", name=name, action=_action(step.turns)))
    return " ".join([*sentences, *_outcome(step, yellow)])


def _outcome(step: StageStep, yellow: str) -> Iterator[str]:
    stage, after = step.stage, view_of(step.after, step.piece)
    if step.piece and stage.focus_is_done(after)[0]:
        yield say(f"recipe.stages.{stage.id}.progress", count=stage.done(after).sum())
    if stage.is_reached(after)[0]:
        yield say(f"recipe.stages.{stage.id}.reached", yellow=yellow)


def _rule(stage: Stage, rule: StageRule, yellow: str) -> str:
    """Built from the end, since a test governs all that follows it."""
    actions = [_action(rule.algorithm.moves)] if rule.algorithm.moves else []
    if rule.algorithm.repeated:
        actions = [say("recipe.until", action=actions[0], goal=say(f"recipe.stages.{stage.id}.goal"))]
    for part, literals in reversed(rule.parts):
        clause = say(
            f"recipe.parts.{part.value}", literals=_literals(literals, yellow), rest=listed(actions, "then")
        )
        actions = [clause, *actions] if part.set_ups else [clause]
    return listed(actions, "then")


def _action(moves: Moves) -> str:
    if len(moves) > 1:
        return say("recipe.do", moves=written(moves))
    (move,) = moves
    return say("recipe.turn", position=position_name(move.letter), direction=direction_name(move), moves=move)


def _literals(literals: Sequence[Literal], yellow: str) -> str:
    return listed([describe_literal(literal, yellow) for literal in literals])


def describe_literal(literal: Literal, yellow: str, kind: str = "") -> str:
    """The piece in hand is "it", unless it is given a kind to go by, such as "corner"."""
    predicate, argument = literal
    wording = entry(f"recipe.literals.{predicate}")
    if isinstance(wording, dict):
        wording = wording[argument]
    subject = {
        word: form.format(kind=kind)
        for word, form in entry(f"recipe.subject.{'named' if kind else 'it'}").items()
    }
    if not argument.isupper():
        return wording.format(argument=argument, yellow=yellow, **subject)
    towards = entry("recipe.towards")[argument[0]]
    return wording.format(position=slot_name(argument), towards=towards, yellow=yellow, **subject)


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
