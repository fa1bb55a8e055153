"""Names for the parts of a cube, as a student sees them in the grip that it is in."""

from explainer.phrasebook import entry, listed, say
from solver.puzzle import legality
from solver.puzzle.cross import Edge
from solver.puzzle.cube import Colour, Cube
from solver.puzzle.geometry import Face, Spot
from solver.puzzle.moves import Move, Moves

_KINDS = {2: "edge", 3: "corner"}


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


def piece_name(piece: str) -> str:
    """A white edge by its other colour, any other piece by all its colours, or a layer by its stage's id."""
    if len(piece) == 1:
        return edge_name(piece)
    if not piece.isupper():
        return say(f"method.stages.{piece}.name")
    return say(f"words.pieces.{_KINDS[len(piece)]}", colours=legality.piece_name(piece))


def piece_names(pieces: list[str]) -> str:
    if len(pieces) == 1:
        return piece_name(pieces[0])
    if all(len(piece) == 1 for piece in pieces):
        return edge_names(pieces)
    colours = listed([legality.piece_name(piece) for piece in pieces])
    return say(f"words.pieces.{_KINDS[len(pieces[0])]}s", colours=colours)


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
    if move.is_rotation:
        return say("words.rotation", grip=grip_name(cube.after([move])), notation=move)
    return say("words.turn", face=face_name(cube, move.letter), direction=direction_name(move), notation=move)


def turn_names(cube: Cube, turns: Moves) -> str:
    return listed([turn_name(cube.after(turns[:at]), turn) for at, turn in enumerate(turns)], "then")


def feel_of(move: Move) -> str:
    """Which way a quarter turn goes, for someone who cannot yet picture clockwise."""
    return entry("words.feel")[move.letter][move.quarters == 3]
