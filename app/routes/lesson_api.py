"""The API of a lesson. Only messages go through Rasa; moves and painted cubes go straight to the tutor."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request
from pydantic import BaseModel, StrictStr, conlist

from app import chat
from app.access import Student, TheSchool
from app.problems import Problem
from solver.cube import CubeError
from solver.entry import read_cube
from solver.legality import ImpossibleCube
from solver.notation import MOST_MOVES, read_moves
from tutor import games, subgoals

router = APIRouter(prefix="/api/v1")

Json = dict[str, Any]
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


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except chat.CubeChanged as error:
        raise Problem(409, str(error), lesson=error.view) from error
    except CubeError as error:
        reasons = error.reasons if isinstance(error, ImpossibleCube) else [str(error)]
        raise Problem(422, str(error), reasons=list(reasons)) from error


@router.post("/chat")
def say(message: Message, request: Request, viewer: Student, key: Key = None) -> Json:
    """The tutor's reply, the moves that it made, and the cube after them."""
    return request.app.state.chat.say(viewer, message.text, key)


@router.get("/lesson")
def resume(viewer: Student, school: TheSchool) -> Json:
    """The student's cube, and where they had got to."""
    return chat.resume(school, viewer)


@router.post("/lesson/moves")
def make_moves(batch: Batch, viewer: Student, school: TheSchool, key: Key = None) -> Json:
    """Make moves. If `cube` is given and is not the student's cube, none is made and the answer is 409."""
    with _explaining():
        return chat.turn_cube(school, viewer, read_moves(" ".join(batch.moves)).moves, batch.cube, key)


@router.put("/lesson/cube")
def set_cube(new: NewCube, viewer: Student, school: TheSchool, key: Key = None) -> Json:
    """Start a game from a scramble or 54 stickers. An impossible cube gets 422, with its `reasons`."""
    with _explaining():
        entered = read_cube(new.cube)
        return chat.act(school, viewer, lambda lesson: games.set_cube(lesson, entered), key)


@router.post("/lesson/goal")
def reach_goal(goal: Pattern, viewer: Student, school: TheSchool, key: Key = None) -> Json:
    """Reach a pattern of 54 colours in which "." is any colour."""
    with _explaining():
        return chat.act(school, viewer, lambda lesson: subgoals.reach_painted(lesson, goal.pattern), key)


@router.post("/lesson/scramble")
def scramble(viewer: Student, school: TheSchool, key: Key = None) -> Json:
    return chat.act(school, viewer, games.scramble, key)


@router.post("/lesson/undo")
def undo(viewer: Student, school: TheSchool, key: Key = None) -> Json:
    return chat.act(school, viewer, games.undo, key)
