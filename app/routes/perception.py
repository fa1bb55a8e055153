"""Photos and speech. Each file is a request's whole body, is read in memory, and is then discarded."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import asdict
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, conint, conlist, constr

from app.serving.pool import Pool
from app.turn.safeguarding import storable
from app.web.access import FORM_TYPES, Student, TheSchool
from app.web.problems import Problem
from data.hub import ModelUnavailable
from perception import voice
from perception.errors import NoCube, TooLarge, Unreadable, VoiceUnavailable
from perception.face import Face, face_in
from perception.scan import scan
from privacy.access.viewer import Role, Viewer
from privacy.consent.policy import DataKind
from privacy.records.consents import Permission
from privacy.school import School

Json = dict[str, Any]
Result = TypeVar("Result")

NAMES = {DataKind.IMAGES: "photos", DataKind.VOICE: "your voice"}
RAW_BODY = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


@asynccontextmanager
async def _pools(app: FastAPI) -> AsyncIterator[None]:
    # Speech has processes of its own, which keeps torch out of the server.
    with (
        closing(Pool(workers=2, waiting=30, retry_after=2)) as app.state.looking,
        closing(Pool(workers=1, waiting=5, retry_after=5, isolated=True)) as app.state.listening,
        closing(Pool(workers=1, waiting=8, retry_after=3, isolated=True)) as app.state.speaking,
    ):
        yield


async def _no_forms(request: Request) -> None:
    """A form's parser would spool a large file to the disk, so a form is refused before it is read."""
    if request.headers.get("content-type", "").lower().startswith(FORM_TYPES):
        raise Problem(415, "Send the file itself as the body, with Content-Type application/octet-stream.")


router = APIRouter(prefix="/api/v1", lifespan=_pools, dependencies=[Depends(_no_forms)])


class SeenFace(BaseModel):
    colours: conlist(conlist(conint(ge=0, le=255), min_items=3, max_items=3), min_items=9, max_items=9)  # type: ignore[valid-type]
    patchy: conlist(bool, min_items=9, max_items=9) = [False] * 9  # type: ignore[valid-type]


class SeenFaces(BaseModel):
    faces: list[SeenFace]


class Words(BaseModel):
    text: constr(strict=True, min_length=1, max_length=1000)  # type: ignore[valid-type]


def _permission(school: School, student: Viewer, kind: DataKind) -> Permission:
    return next(each for each in school.for_viewer(student).consents.of(student.id) if each.kind is kind)


def _obstacle(permission: Permission) -> str | None:
    """What stands in the way, other than the student's own yes."""
    name = NAMES[permission.kind]
    if not permission.terms.collected:
        return f"Your school has turned off the use of {name}."
    if Role.PARENT in permission.awaits | permission.refused_by:
        return f"A parent or guardian needs to agree before I can use {name}."
    return None


async def _consented_body(request: Request, school: School, student: Viewer, kind: DataKind) -> bytes:
    permission = await run_in_threadpool(_permission, school, student, kind)
    if not permission.allowed:
        # Not 403: the route is open to them, and it is the state of their consent that conflicts.
        raise Problem(
            409, _obstacle(permission) or f"I need your yes before I use {NAMES[kind]}.", consent=kind
        )
    return await request.body()


async def _photo(request: Request, school: TheSchool, viewer: Student) -> bytes:
    return await _consented_body(request, school, viewer, DataKind.IMAGES)


async def _recording(request: Request, school: TheSchool, viewer: Student) -> bytes:
    return await _consented_body(request, school, viewer, DataKind.VOICE)


async def _done_in(pool: Pool, work: Callable[[Any], Result], given: object) -> Result:
    try:
        return await pool.run(work, given)
    except NoCube as error:
        raise Problem(422, str(error), retake=error.retake) from error
    except Unreadable as error:
        raise Problem(413 if isinstance(error, TooLarge) else 422, str(error)) from error
    except (VoiceUnavailable, ModelUnavailable) as error:
        raise Problem(501, voice.HOW_TO_TURN_ON) from error


@router.get("/perception")
def what_is_allowed(school: TheSchool, viewer: Student) -> Json:
    """For photos and for voice: whether they may be used, and any `obstacle` that a yes would not remove."""
    answer: Json = {
        "student_id": viewer.id,
        "voice_missing": None if voice.installed() else voice.HOW_TO_TURN_ON,
    }
    for kind in NAMES:
        permission = _permission(school, viewer, kind)
        answer[kind.value] = {
            "allowed": permission.allowed,
            "obstacle": _obstacle(permission),
            "policy_version": permission.policy_version,
        }
    return answer


@router.post("/scan/face", openapi_extra=RAW_BODY)
async def read_face(request: Request, photo: Annotated[bytes, Depends(_photo)]) -> Json:
    """The nine colours of the face in one photo."""
    return asdict(await _done_in(request.app.state.looking, face_in, photo))


@router.post("/scan")
async def read_cube(seen: SeenFaces, request: Request, viewer: Student) -> Json:
    """The cube that six such faces make. It is not used until the student has checked it.

    A refusal's `retake` lists the positions in `faces`, from 0, of those to take again.
    """
    found = await _done_in(request.app.state.looking, scan, [Face(**face.dict()) for face in seen.faces])
    return {"cube": found.cube.stickers, "uncertain": found.doubtful, "notes": found.notes}


@router.post("/transcribe", openapi_extra=RAW_BODY)
async def transcribe(request: Request, recording: Annotated[bytes, Depends(_recording)]) -> Json:
    """The words in a recording. They reach the tutor only if the student sends them."""
    return {"text": await _done_in(request.app.state.listening, voice.transcribe, recording)}


@router.post("/speak", response_class=Response, responses={200: {"content": {"audio/wav": {}}}})
async def speak(words: Words, request: Request, viewer: Student) -> Response:
    """Text read aloud, with its moves said as a cuber says them."""
    text = storable(words.text)
    return Response(
        await _done_in(request.app.state.speaking, voice.read_aloud, text), media_type="audio/wav"
    )
