"""The API of a lesson. Only messages go through Rasa; moves and painted cubes go straight to the tutor."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictStr, conint, conlist

from app.routes._message_route import MessageRoute, TurnRoute
from app.serving.scheduler import SLOW, Steps
from app.turn import cube, safeguarding
from app.turn.view import findings_for
from app.web.access import PresumedStudent, Student
from app.web.problems import Problem
from privacy.access.viewer import Viewer
from privacy.school import School
from solver.formats.notation import MOST_MOVES
from solver.puzzle.cube import Cube, CubeError
from solver.puzzle.legality import ImpossibleCube
from tutor import conversation
from tutor.ideas import subgoals
from tutor.state.lesson import Lesson, Reply

router = APIRouter(prefix="/api/v1", route_class=TurnRoute)

Json = dict[str, Any]
Key = Annotated[str | None, Header(alias="Idempotency-Key", max_length=200)]


class Message(BaseModel):
    text: StrictStr


class Batch(BaseModel):
    moves: conlist(StrictStr, max_items=MOST_MOVES)  # type: ignore[valid-type]
    cube: StrictStr | None = None


class NewCube(BaseModel):
    cube: StrictStr


class Tap(BaseModel):
    sticker: conint(strict=True, ge=0, lt=54)  # type: ignore[valid-type]


class Pattern(BaseModel):
    pattern: StrictStr


async def _answered(turn: Awaitable[Json]) -> JSONResponse:
    """The result is plain JSON already, so FastAPI need not go through it."""
    try:
        return JSONResponse(await turn)
    except cube.CubeChanged as error:
        raise Problem(409, str(error), lesson=error.view) from error
    except CubeError as error:
        reasons = error.reasons if isinstance(error, ImpossibleCube) else [str(error)]
        raise Problem(422, str(error), reasons=list(reasons)) from error


async def _take(request: Request, student_id: str, turn: Callable[[School], Json]) -> JSONResponse:
    """`turn` may be sent to another process, and so is never a lambda."""
    state = request.app.state
    return await _answered(state.scheduler.move(student_id, partial(state.move_runner.run, turn)))


async def _act(
    request: Request, viewer: Viewer, tutor: Callable[[Lesson], Reply], key: str | None, asked: str
) -> JSONResponse:
    return await _take(
        request, viewer.id, partial(cube.act, viewer=viewer, tutor=tutor, key=key, request=asked)
    )


async def say(message: Message, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """The tutor's reply, the moves that it made, and the cube after them."""
    state, most = request.app.state, request.app.state.limits.message_characters
    text = safeguarding.both_ends(message.text, most)
    is_too_long = len(message.text) > most or request.state.cut_short
    steps = state.chat.steps(viewer, text, key, most if is_too_long else None)
    return JSONResponse(await state.scheduler.message(viewer.id, steps))


router.add_api_route("/chat", say, methods=["POST"], route_class_override=MessageRoute)


@router.get("/lesson")
async def resume(request: Request, viewer: Student) -> JSONResponse:
    """The student's cube, and where they had got to."""
    return await _take(request, viewer.id, partial(cube.resume, viewer=viewer))


@router.post("/lesson/moves")
async def make_moves(
    batch: Batch, request: Request, viewer: PresumedStudent, key: Key = None
) -> JSONResponse:
    """Make moves. If `cube` is given and is not the student's cube, none is made and the answer is 409."""
    turn = partial(cube.turn_cube, moves=batch.moves, seen=batch.cube, key=key)
    return await _take(request, viewer.id, partial(viewer.confirmed, turn))


@router.put("/lesson/cube")
async def set_cube(new: NewCube, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Start a game from a scramble or 54 stickers. An impossible cube gets 422, with its `reasons`."""
    return await _take(request, viewer.id, partial(cube.enter_cube, viewer=viewer, text=new.cube, key=key))


@router.post("/lesson/cube/check")
def check_cube(painted: NewCube, viewer: Student) -> Json:
    """What is wrong with 54 stickers, which of them to doubt, and repaintings that would mend it."""
    try:
        return findings_for(Cube(painted.cube))
    except CubeError as error:
        raise Problem(422, str(error)) from error


@router.post("/lesson/piece")
async def name_piece(tap: Tap, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Ask about the piece that has this sticker."""
    tutor = partial(conversation.tap, sticker=tap.sticker)
    return await _act(request, viewer, tutor, key, f"piece {tap.sticker}")


@router.get("/lesson/scramble")
async def scramble_now(request: Request, viewer: Student) -> JSONResponse:
    """Moves that make the student's cube from a solved one, or null if none can."""
    return await _take(request, viewer.id, partial(cube.scramble_now, viewer=viewer))


@router.post("/lesson/goal")
async def reach_goal(goal: Pattern, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Reach a pattern of 54 colours in which "." is any colour."""

    state, tutor = request.app.state, partial(subgoals.reach_painted, pattern=goal.pattern)

    def steps() -> Steps[Json]:
        yield SLOW
        return cube.act(state.school, viewer, tutor, key, f"goal {goal.pattern}", solves=True)

    return await _answered(state.scheduler.message(viewer.id, steps()))


def _asking(intent: str) -> Callable[[Lesson], Reply]:
    """A button on the page does what its words would."""
    return partial(conversation.request, intent=intent)


@router.post("/lesson/scramble")
async def scramble(request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    return await _act(request, viewer, _asking("scramble"), key, "scramble")


@router.post("/lesson/undo")
async def undo(request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    return await _act(request, viewer, _asking("undo"), key, "undo")
