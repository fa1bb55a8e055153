"""The web application: its routes, its guards, and what starts and stops with it."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles

from app.routes import (
    account,
    admin,
    api,
    assignments,
    audits,
    classes,
    entrance,
    lesson,
    lesson_api,
    moves,
    perception,
    policy,
    reports,
    results,
    reviews,
    rollover,
    room,
    rosters,
    setup,
    students,
    study,
    study_api,
    times,
    two_step,
)
from app.routes._openapi import describe_answers
from app.serving._move_runner import MoveRunner
from app.serving._work_queue import WorkQueue
from app.serving.guards import Guard, HeadAsGet
from app.serving.limits import Limits
from app.serving.rates import Rate
from app.serving.scheduler import Scheduler
from app.serving.shared_state import SharedState
from app.serving.traffic import MOVES, ConcurrencyLimit, Stopwatch
from app.web.access import rules_of
from app.web.problems import handle_problems
from app.web.resubmission import answer_forms_once
from privacy.chores import running as running_chores
from privacy.school import School

PAGES = [
    entrance.router,
    setup.router,
    account.router,
    results.router,
    two_step.router,
    lesson.router,
    students.router,
    classes.router,
    room.router,
    assignments.router,
    reports.router,
    rosters.router,
    moves.router,
    rollover.router,
    policy.router,
    admin.router,
    audits.router,
    reviews.router,
    study.router,
]
API = [lesson_api.router, room.api, api.router, perception.router, times.router, study_api.router]

TOO_MANY_SIGN_UPS = "A lot of people here have just signed up. Please wait a minute, then try again."


def create_app(
    school: School,
    load_chat: Callable[[School], object] | None = None,
    chores: bool = True,
    second_core: bool = False,
) -> FastAPI:
    """With `second_core`, a busy school's moves are made in a process of their own."""
    limits, shared = Limits.from_environment(), SharedState.from_environment()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with ExitStack() as running:
            running.callback(app.state.move_runner.close)
            if load_chat:
                app.state.chat = await run_in_threadpool(load_chat, school)
                running.callback(getattr(app.state.chat, "close", lambda: None))
            if chores:
                running.enter_context(running_chores(school.store))
            yield

    # The interactive API pages are off because they load their scripts from a CDN.
    app = FastAPI(
        title="Cube Tutor", version=version("cubetutor"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.school, app.state.settings = school, school.settings()
    app.state.log = logging.getLogger("cubetutor")
    app.state.limits, app.state.scheduler = limits, Scheduler(limits, shared)
    app.state.move_runner = MoveRunner(school, limits, may_use_process=second_core)
    # It has a thread of its own, since all the others may be waiting for the database.
    app.state.outage_screening = WorkQueue(1, limits.waiting_messages)
    _surround(app, limits, shared)
    handle_problems(app)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for router in API:  # Routes are tried in order, so the busiest come first.
        app.include_router(router)
    for router in PAGES:
        app.include_router(router, include_in_schema=False)
    describe_answers(app)
    answer_forms_once(app)
    require_rules(app)
    return app


def _surround(app: FastAPI, limits: Limits, shared: SharedState) -> None:
    app.state.sign_ups = Rate(limits.sign_ups_a_minute, TOO_MANY_SIGN_UPS, shared)
    app.add_middleware(ConcurrencyLimit, most=limits.other_requests)  # The last one added is the outermost.
    # Refusing a move here, before its sender is looked up, keeps chat at 600 students from taking seconds.
    app.add_middleware(ConcurrencyLimit, most=limits.waiting_moves, path=MOVES)
    app.add_middleware(Guard, limits=limits)
    app.add_middleware(Stopwatch)
    app.add_middleware(HeadAsGet)


def require_rules(app: FastAPI) -> None:
    """Deny by default: a route that does not say who may call it stops the site from starting."""
    for route in app.routes:
        if isinstance(route, APIRoute) and not any(rules_of(route.dependant)):
            raise RuntimeError(f"{route.path} has no access rule. Give it one from app.access.")
