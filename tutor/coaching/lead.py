"""The stage and the piece in hand, and its moves by the direct patterns or by a stage's rules."""

from dataclasses import dataclass, replace

from explainer.words import piece_name
from solver.puzzle.cross import has_cross, placed_edges
from solver.puzzle.cube import Cube
from solver.puzzle.grip import face_names, grip_of, regrip
from solver.puzzle.moves import Move, Moves, in_quarters, merged, renamed, without_rotations
from solver.stages.plan import StageStep, stage_at
from solver.stages.stage import CROSS, STAGE_CALLED, Stage
from tutor.coaching.route import Place, located
from tutor.method import following, progress
from tutor.method.following import own_algorithms
from tutor.method.tasks import Job, Task, easiest, tasks_for, tasks_from
from tutor.state.commands import Piece
from tutor.state.lesson import Attempt, Lesson


@dataclass(frozen=True)
class Lead:
    lesson: Lesson  # with the plan that this follows
    stage: Stage
    edge: Piece
    tasks: tuple[Task, ...]
    place: Place | None = None  # among the direct method's patterns

    @property
    def name(self) -> str:
        return piece_name(self.edge)

    @property
    def colours(self) -> str:
        return progress.colours_of(self.edge)

    @property
    def step(self) -> StageStep | None:
        return self.tasks[0].step

    @property
    def moves(self) -> Moves:
        return tuple(move for task in self.tasks for move in task.moves)

    @property
    def turns(self) -> Moves:
        """The quarter turns that are left, for a cube that stays in the grip that it is in."""
        return in_quarters(without_rotations(self.moves))

    @property
    def turn(self) -> Move:
        return self.place.next_turn(self.lesson.cube) if self.place else self.turns[0]

    def as_on_the_cards(self) -> "Lead":
        """A direct way of several turns, begun in the grip that its rule assumes."""
        place, cube = self.place, self.lesson.cube
        if not place or place.done or len(self.moves) < 2 or self.lesson.style.real_cube:
            return self
        ready = place.steps[0].ready
        tasks = (
            Task(Job.GRIP, regrip(cube, grip_of(ready))),
            Task(Job.PATTERN, renamed(self.moves, face_names(cube, ready))),
        )
        return replace(self, tasks=tuple(task for task in tasks if task.moves))


def has_work(lesson: Lesson) -> bool:
    """Whether the student's own cube is on screen, short of its goal."""
    return not lesson.put_aside and not lesson.at_goal


def lead_of(lesson: Lesson) -> Lead:
    """Only for a cube that is short of its goal."""
    own = _for_this_cube(lesson)
    lead = _by_rules(own) if own.follows_rules else _by_patterns(own)
    return replace(lead, lesson=lesson) if lesson.put_aside or lesson.game.over else lead


def stage_in_hand(lesson: Lesson) -> Stage:
    """Once the goal is reached, the goal's stage."""
    if not lesson.follows_rules:
        return CROSS
    if lesson.at_goal:
        return STAGE_CALLED[lesson.game.goal]
    lesson = following.located(_for_this_cube(lesson))[0]
    return (lesson.follows_rules and stage_at(lesson.attempt.anchor)) or CROSS


def done_edges(lesson: Lesson, cube: Cube | None = None) -> list[Piece]:
    """The pieces of the stage in hand that are done."""
    return progress.done(cube or lesson.cube, stage_in_hand(lesson))


def edges_left(lesson: Lesson) -> list[Piece]:
    return progress.left(lesson.cube, stage_in_hand(lesson))


def piece_meant(lesson: Lesson, named: Piece | None) -> Piece | None:
    """After the cross, "the red one" is the piece in hand if that has red, or else any that is left."""
    if not named or len(named) > 1 or not lesson.is_past_the_cross:
        return named
    pieces = sorted(edges_left(lesson), key=lambda piece: piece != lesson.attempt.edge)
    return next((piece for piece in pieces if named in progress.colours_of(piece)), named)


def working_on(lesson: Lesson, edge: Piece) -> Lesson:
    """The lesson with this piece in hand."""
    if edge == lesson.attempt.edge:
        return lesson
    if lesson.follows_rules:
        lesson, point, back = following.located(lesson)
        if back or (point and progress.ground(lesson.cube) < progress.ground(lesson.attempt.anchor)):
            return lesson  # an algorithm that is left half done would lose finished pieces
    return replace(lesson, attempt=replace(lesson.attempt, anchor=lesson.cube, edge=edge, rung=0))


def _for_this_cube(lesson: Lesson) -> Lesson:
    """The attempt on record may be for some other cube."""
    cube = lesson.cube
    crossed_unseen = has_cross(cube) and not has_cross(lesson.attempt.anchor)
    is_stale = lesson.put_aside or lesson.game.over or crossed_unseen
    return replace(lesson, attempt=Attempt(cube, cube)) if is_stale else lesson


def _by_rules(lesson: Lesson) -> Lead:
    lesson, point, back = following.located(lesson)
    if not lesson.follows_rules:  # the cross itself has been lost
        return _by_patterns(lesson)
    cube, anchor = lesson.cube, lesson.attempt.anchor
    stage = stage_at(anchor) or STAGE_CALLED[lesson.game.goal]
    own = own_algorithms(lesson, stage)
    piece = lesson.attempt.edge or easiest(anchor, stage, own)
    tasks: tuple[Task, ...]
    if back:
        tasks = (Task(Job.BACK, back),)
    else:
        tasks = tuple(tasks_from(cube, point, own) if point else tasks_for(cube, stage, piece, own))
    return Lead(replace(lesson, attempt=replace(lesson.attempt, edge=piece)), stage, piece, tasks)


def _by_patterns(lesson: Lesson) -> Lead:
    lesson, place = located(lesson)
    placed, attempt = set(placed_edges(lesson.cube)), lesson.attempt
    if placed > set(placed_edges(attempt.anchor)):  # one came home by luck, and the plan knows nothing of it
        lesson, place = located(
            replace(lesson, attempt=replace(attempt, anchor=lesson.cube, good=lesson.cube))
        )
    turns = [
        turn
        for step in place.steps
        for turn in renamed(in_quarters(step.turns), face_names(step.ready, lesson.cube))
    ]
    return Lead(lesson, CROSS, place.edge, (Task(Job.PATTERN, merged(turns[place.done :])),), place)
