"""Names for the parts of a cube, as a student sees them in the grip that it is in."""

from explainer.phrasebook import entry, listed, say
from solver.cross import Edge
from solver.cube import Colour, Cube
from solver.geometry import Face, Spot
from solver.moves import Move, Moves


def colour_name(colour: Colour) -> str:
    return entry("words.colours")[colour]


def position_name(face: Face) -> str:
    return entry("words.positions")[face]


def slot_name(spot: Spot) -> str:
    """Such as "bottom-left"."""
    return "-".join(map(position_name, sorted(spot, key="UDFBRL".index)))


def edge_name(edge: Edge) -> str:
    return say("words.edge", colour=colour_name(edge))


def edge_names(edges: list[Edge]) -> str:
    if len(edges) == 1:
        return edge_name(edges[0])
    return say(
        "words.edges", names=listed([say("words.edge_colours", colour=colour_name(edge)) for edge in edges])
    )


def face_name(cube: Cube, face: Face) -> str:
    """Such as "yellow bottom face"."""
    return say("words.face", colour=colour_name(cube.centre(face)), position=position_name(face))


def centre_name(cube: Cube, face: Face) -> str:
    """Such as "yellow centre (bottom)"."""
    return say("words.centre", colour=colour_name(cube.centre(face)), position=position_name(face))


def grip_name(cube: Cube) -> str:
    return say("words.grip", up=colour_name(cube.centre("U")), front=colour_name(cube.centre("F")))


def direction_name(move: Move) -> str:
    return entry("words.directions")[move.quarters]


def turn_name(cube: Cube, move: Move) -> str:
    """Such as "the yellow bottom face anticlockwise (D')"."""
    return say("words.turn", face=face_name(cube, move.letter), direction=direction_name(move), notation=move)


def turn_names(cube: Cube, turns: Moves) -> str:
    """Several face turns in one grip."""
    return listed([turn_name(cube, turn) for turn in turns], "then")


def feel_of(move: Move) -> str:
    """Which way a quarter turn goes, for someone who cannot yet picture clockwise."""
    return entry("words.feel")[move.letter][move.quarters == 3]
