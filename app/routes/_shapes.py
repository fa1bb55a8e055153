"""The shapes of the API's answers. docs/reference.md says what a turn's fields mean."""

from datetime import datetime
from typing import Any, Literal, TypedDict

from privacy.access.viewer import Role
from privacy.study.design import Phase
from tutor.display.course_map import PlaceOnCourse
from tutor.display.prompt import Mode
from tutor.state.lesson import Bar, TimedSolve


class Problem(TypedDict):
    """RFC 9457. Some refusals have more members, which their routes describe."""

    type: str
    title: str
    status: int
    detail: str
    helpline: str


class Prompt(TypedDict):
    mode: Mode
    label: str
    text: str
    moves: list[str]


class Playback(TypedDict):
    cube: str
    moves: list[str]


class Closure(TypedDict):
    reason: str
    label: str
    text: str


class Lesson(TypedDict):
    text: str
    moves: list[str]
    shown: bool
    cube: str
    scramble: list[str] | None
    placed: int
    stage: str
    progress: str
    steps: tuple[int, int] | None
    at_goal: bool
    milestone: bool
    course: PlaceOnCourse
    prompt: Prompt
    description: str
    goal: str | None
    matters: list[str] | None
    edge: str | None
    lit: list[int]
    arrow: str | None
    playback: Playback | None
    bars: list[Bar]
    in_passing: bool
    choices: list[str]
    paused: bool
    closed: Closure | None


class ResumedLesson(Lesson):
    is_new: bool


class Turn(Lesson):
    intent: str
    sentiment: Literal["negative", "neutral", "positive"]
    flag: Literal["abuse", "distress", "private"] | None
    strikes: int
    reported: bool


class Mend(TypedDict):
    cube: str
    text: str


class Findings(TypedDict):
    reasons: list[str]
    usable: bool
    suspects: list[int]
    mends: list[Mend]


class Scramble(TypedDict):
    cube: str
    scramble: list[str] | None


class Times(TypedDict):
    times: list[TimedSolve]
    scramble: list[str]


class Hand(TypedDict):
    hand_up: bool


class Classroom(Hand):
    in_a_class: bool
    pause: Closure | None
    sent: str | None
    has_cube: bool


class Health(TypedDict):
    status: Literal["ok"]


class Session(TypedDict):
    token: str
    id: str
    role: Role


class WaitingReports(TypedDict):
    messages: int
    reports: dict[str, int]


class Export(TypedDict):
    """docs/privacy.md lists what is held. Any part that the caller may not see is empty or left out."""

    profile: dict[str, Any]
    classes: list[str]
    parents: list[str]
    consents: list[dict[str, Any]]
    conversations: list[dict[str, Any]]
    reports: list[dict[str, Any]]
    reads: list[dict[str, Any]]


class Allowance(TypedDict):
    allowed: bool
    obstacle: str | None
    policy_version: int


class Senses(TypedDict):
    student_id: str
    voice_missing: str | None
    images: Allowance
    voice: Allowance


class Scan(TypedDict):
    cube: str
    uncertain: list[int]
    notes: list[str]


class Transcript(TypedDict):
    text: str


class TestAttempt(TypedDict):
    number: int
    started_at: datetime
    cube: str
    moves: list[str]
    seconds_left: float
    ending: Literal["solved", "gave_up", "out_of_time"] | None


class StudyTest(TypedDict):
    test: Phase
    cubes: int
    most_moves: int
    attempt: TestAttempt | None
