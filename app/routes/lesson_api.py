"""The API of a lesson. Only messages go through Rasa; moves and painted cubes go straight to the tutor."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictStr, conlist

from app import chat
from app.access import Student
from app.problems import Problem
from app.turns import Json, Lane, Turn
from privacy.school import School
from privacy.viewer import Viewer
from solver.cube import CubeError
from solver.entry import read_cube
from solver.legality import ImpossibleCube
from solver.notation import MOST_MOVES
from tutor import games, subgoals
from tutor.conversation import request as request_of

router = APIRouter(prefix="/api/v1")

Key = Annotated[str | None, Header(alias="Idempotency-Key", max_length=200)]


class Message(BaseModel):
    text: StrictStr


class Batch(BaseModel):
    moves: conlist(StrictStr, max_items=MOST_MOVES)  # type: ignore[valid-type]
    cube: StrictStr | None = None


class NewCube(BaseModel):
    cube: StrictStr


class Pattern(BaseModel):
    pattern: StrictStr


async def _take(request: Request, viewer: Viewer, turn: Turn, lane: Lane | None = None) -> JSONResponse:
    """Do a turn when its time comes. Its result is plain JSON already, so FastAPI need not go through it."""
    turns = request.app.state.turns
    try:
        return JSONResponse(await turns.take(viewer.id, lane or turns.cubes, turn))
    except chat.CubeChanged as error:
        raise Problem(409, str(error), lesson=error.view) from error
    except CubeError as error:
        reasons = error.reasons if isinstance(error, ImpossibleCube) else [str(error)]
        raise Problem(422, str(error), reasons=list(reasons)) from error


@router.post("/chat")
async def say(message: Message, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """The tutor's reply, the moves that it made, and the cube after them."""
    if len(message.text) > (most := request.app.state.limits.message_characters):
        raise Problem(413, f"That message is too long. Please send it in parts of up to {most:,} characters.")
    state = request.app.state
    return await _take(
        request, viewer, lambda _: state.chat.say(viewer, message.text, key), state.turns.messages
    )


@router.get("/lesson")
async def resume(request: Request, viewer: Student) -> JSONResponse:
    """The student's cube, and where they had got to."""
    return await _take(request, viewer, lambda school: chat.resume(school, viewer))


@router.post("/lesson/moves")
async def make_moves(batch: Batch, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Make moves. If `cube` is given and is not the student's cube, none is made and the answer is 409."""
    turn = partial(chat.turn_cube, viewer=viewer, moves=batch.moves, seen=batch.cube, key=key)
    return await _take(request, viewer, turn, request.app.state.turns.moves)


@router.put("/lesson/cube")
async def set_cube(new: NewCube, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Start a game from a scramble or 54 stickers. An impossible cube gets 422, with its `reasons`."""

    def turn(school: School) -> Json:
        entered = read_cube(new.cube)
        return chat.act(school, viewer, lambda lesson: games.set_cube(lesson, entered), key)

    return await _take(request, viewer, turn)


@router.post("/lesson/goal")
async def reach_goal(goal: Pattern, request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    """Reach a pattern of 54 colours in which "." is any colour."""

    def turn(school: School) -> Json:
        return chat.act(school, viewer, lambda lesson: subgoals.reach_painted(lesson, goal.pattern), key)

    return await _take(request, viewer, turn, request.app.state.turns.messages)


@router.post("/lesson/scramble")
async def scramble(request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    return await _take(
        request, viewer, lambda school: chat.act(school, viewer, partial(request_of, intent="scramble"), key)
    )


@router.post("/lesson/undo")
async def undo(request: Request, viewer: Student, key: Key = None) -> JSONResponse:
    return await _take(
        request, viewer, lambda school: chat.act(school, viewer, partial(request_of, intent="undo"), key)
    )
