"""Mistakes by name. Each is worked out from the cubes before and after a turn."""

from dataclasses import dataclass

from explainer.phrasebook import say
from explainer.words import colour_name, edge_name, edge_names
from solver.puzzle.cross import Edge, has_cross, home_of, placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.moves import Move


@dataclass(frozen=True)
class Remark:
    """What the tutor makes of one turn."""

    text: str = ""
    is_mistake: bool = False
    kind: str = ""  # of the mistake


def how_wrong(made: Move, wanted: Move) -> str:
    if made.letter != wanted.letter:
        return "wrong_face"
    return "too_far" if made.quarters == 2 else "wrong_direction"


def wrong_turn(cube: Cube, made: Move, wanted: Move, edge: Edge) -> str:
    """How a turn differs from the one that the pattern needs."""
    return say(f"coach.{how_wrong(made, wanted)}", edge=edge_name(edge))


def knocked_out(before: Cube, after: Cube) -> str:
    edges = [edge for edge in placed_edges(before) if edge not in placed_edges(after)]
    return say("coach.knocked_out", edges=edge_names(edges)) if edges else ""


def flipped_edges(cube: Cube) -> list[Edge]:
    """The edges that are in their own slot, the wrong way round."""
    return [edge for edge in white_edges(cube) if spot_of(cube, edge) == home_of(cube, edge)[::-1]]


def flipped(cube: Cube, already: Cube | None = None) -> str:
    edges = [edge for edge in flipped_edges(cube) if not already or edge not in flipped_edges(already)]
    return " ".join(say("coach.flipped", edge=edge_name(edge), colour=colour_name(edge)) for edge in edges)


def sides_do_not_match(cube: Cube) -> str:
    looks_done = all(spot_of(cube, edge)[0] == cube.face_of(WHITE) for edge in white_edges(cube))
    return say("coach.sides", count=len(placed_edges(cube))) if looks_done and not has_cross(cube) else ""
