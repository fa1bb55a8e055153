"""Steps in English. Every sentence is filled from the cube itself, so it is true in any grip."""

from collections.abc import Sequence

from explainer.phrasebook import say
from explainer.words import centre_name, colour_name, edge_name, grip_name, slot_name, turn_names
from solver.patterns.plan import Step
from solver.puzzle.cross import Edge, has_cross, placed_edges, spot_of, white_edges
from solver.puzzle.cube import Cube
from solver.puzzle.moves import written


def whereabouts(cube: Cube, edge: Edge) -> str:
    """Where the edge's two stickers are."""
    white, other = spot_of(cube, edge)
    centres = {"white_centre": centre_name(cube, white), "other_centre": centre_name(cube, other)}
    return say("steps.stickers", colour=colour_name(edge), **centres)


def introduce(cube: Cube, edge: Edge) -> str:
    return f"{say('steps.edge', edge=edge_name(edge))} {whereabouts(cube, edge)}"


def describe_cube(cube: Cube) -> str:
    """All that matters for the cross, for someone who cannot see the cube."""
    placed, sentences = placed_edges(cube), [say("steps.held", grip=grip_name(cube))]
    for edge in white_edges(cube):
        sentences.append(
            say("steps.in_place", edge=edge_name(edge)) if edge in placed else introduce(cube, edge)
        )
    return " ".join(sentences)


def explain_step(step: Step, previous: Step | None = None) -> str:
    """One step, to be read on its own."""
    opening = say(
        "steps.same_edge" if previous and previous.edge == step.edge else "steps.edge",
        edge=edge_name(step.edge),
    )
    return " ".join([opening, whereabouts(step.before, step.edge), _grip(step), _turns_and_effect(step)])


def explain_edge(steps: Sequence[Step], introduced: bool = False) -> str:
    """The steps that bring one edge home, a line each."""
    first = steps[0]
    opening = [] if introduced else [introduce(first.before, first.edge)]
    return "\n".join([" ".join([*opening, _grip(first)]), *map(_turns_and_effect, steps)])


def _grip(step: Step) -> str:
    key = "steps.hold" if step.regrip else "steps.keep_holding"
    return say(key, grip=grip_name(step.ready), notation=written(step.regrip))


def _turns_and_effect(step: Step) -> str:
    sentences = [say("steps.turns", macro=step.macro.name, turns=turn_names(step.ready, step.turns))]
    if len(aside := _moved_aside(step)) == 1:
        sentences.append(say("steps.aside", edges=edge_name(aside[0])))
    elif aside:
        sentences.append(say("steps.aside_several"))
    if step.edge in (placed := placed_edges(step.after)):
        sentences.append(say("steps.placed", edge=edge_name(step.edge), count=len(placed)))
    else:
        sentences.append(say("steps.moved", slot=slot_name(spot_of(step.after, step.edge))))
    if has_cross(step.after):
        sentences.append(say("steps.solved"))
    return " ".join(sentences)


def _moved_aside(step: Step) -> list[Edge]:
    midway = placed_edges(step.ready.after(step.turns[:1]))
    return [edge for edge in placed_edges(step.ready) if edge not in midway]
