"""A stage's pieces, and how far a cube has got."""

from functools import lru_cache

from solver.puzzle.cross import placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE, Colour, Cube
from solver.puzzle.geometry import OPPOSITE
from solver.puzzle.pieces import is_home, spots_of
from solver.stages.method import beginners_method
from solver.stages.plan import has_reached, pieces_of, stage_at
from solver.stages.rules import LearnedStage
from solver.stages.stage import CROSS, DAISY, STAGE_CALLED, STAGES, Focus, Stage
from tutor.state.commands import Piece


def rules_for(stage: Stage) -> LearnedStage:
    return beginners_method()[STAGES.index(stage)]


def heart(cube: Cube) -> Colour:
    """The centre opposite white, which is yellow on most cubes."""
    return cube.centre(OPPOSITE[cube.face_of(WHITE)])


def petals(cube: Cube) -> list[Piece]:
    return [edge for edge in white_edges(cube) if cube.centre(spot_of(cube, edge)[0]) == heart(cube)]


def colours_of(piece: Piece) -> str:
    """Nothing, for a whole layer."""
    return "" if piece in STAGE_CALLED else WHITE + piece if len(piece) == 1 else piece


def piece_with(colours: str) -> Piece:
    return colours.replace(WHITE, "") if len(colours) == 2 else colours


def spot_of_piece(cube: Cube, piece: Piece) -> str:
    return spots_of(cube, colours_of(piece))[0]


@lru_cache(maxsize=1024)
def pieces(cube: Cube, stage: Stage) -> tuple[Piece, ...]:
    if stage in (DAISY, CROSS):
        return tuple(white_edges(cube))
    return tuple(pieces_of(cube, stage)) if stage.focus is Focus.PIECE else (stage.id,)


def done(cube: Cube, stage: Stage) -> list[Piece]:
    if stage in (DAISY, CROSS):
        return petals(cube) if stage is DAISY else placed_edges(cube)
    if stage.focus is Focus.LAYER:
        return [stage.id] if has_reached(cube, stage.id) else []
    return [piece for piece in pieces(cube, stage) if is_home(cube, piece)]


def left(cube: Cube, stage: Stage) -> list[Piece]:
    return [piece for piece in pieces(cube, stage) if piece not in done(cube, stage)]


def ground(cube: Cube) -> tuple[int, int]:
    """The number of the stage that the cube is at, and of its pieces that are done. No rule lowers it."""
    stage = stage_at(cube)
    return (STAGES.index(stage), len(done(cube, stage))) if stage else (len(STAGES), 0)


def finished_pieces(cube: Cube) -> list[str]:
    """The colours of each piece of the first two layers that the method has brought home."""
    begun = [stage for stage in STAGES[1 : max(ground(cube)[0], 1) + 1] if stage.focus is Focus.PIECE]
    return [colours_of(piece) for stage in begun for piece in done(cube, stage)]
