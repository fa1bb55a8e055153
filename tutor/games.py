"""Starting a game, turning its cube, and taking turns back."""

from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import grip_name
from solver.cross import has_cross
from solver.cube import Cube
from solver.entry import Entry
from solver.moves import Moves, undone, written
from tutor.lesson import Attempt, Game, Lesson, Reply, Snapshot, paragraphs, scrambled

UNDO_DEPTH = 30
LONGEST_GAME = 400  # moves; after that the record starts again from where the cube is


def choices(name: str) -> tuple[str, ...]:
    return tuple(entry(f"teaching.choices.{name}"))


def new_game(lesson: Lesson, cube: Cube, stage: int | None = None) -> Lesson:
    return replace(
        _remembering(lesson, ()) if cube != lesson.cube else lesson,
        cube=cube,
        game=Game(cube, lesson.game.number + 1),
        attempt=Attempt(cube, cube),
        stage=stage,
        question=None,
        draft=None,
        put_aside=None,
        subject=None,
    )


def in_play(lesson: Lesson) -> Lesson:
    """The lesson with its game under way. A finished cube that was mixed again is a new game."""
    if lesson.game.over and not has_cross(lesson.cube):
        lesson = new_game(lesson, lesson.cube)
    return replace(
        lesson, game=replace(lesson.game, begun=not has_cross(lesson.game.start)), question=None, draft=None
    )


def turned(lesson: Lesson, moves: Moves) -> Lesson:
    """The lesson after moves, which count towards its game and can be undone."""
    return _recorded(_remembering(lesson, moves), moves) if moves else lesson


def helped(lesson: Lesson) -> Lesson:
    return replace(
        lesson, game=replace(lesson.game, helped=True), attempt=replace(lesson.attempt, aided=True)
    )


def set_cube(lesson: Lesson, entered: Entry) -> Reply:
    started = new_game(lesson, entered.cube)
    if lesson.draft:  # the student is setting up the next cube to show their algorithm on
        started = replace(started, draft=replace(lesson.draft, showing=()), question=lesson.question)
    state = "teaching.cube_is_done" if has_cross(entered.cube) else "teaching.cube_is_set"
    warnings = " ".join(entered.warnings)
    text = paragraphs(warnings, say(state, grip=grip_name(entered.cube)))
    return Reply(started, text, choices=choices("solved" if has_cross(entered.cube) else "start"))


def scramble(lesson: Lesson) -> Reply:
    cube = scrambled(lesson.cube, lesson.dice())
    return Reply(new_game(lesson, cube), say("teaching.scrambled"), choices=choices("start"))


def reset(lesson: Lesson) -> Reply:
    return Reply(new_game(lesson, lesson.cube.solved()), say("teaching.reset"), choices=choices("solved"))


def undo(lesson: Lesson) -> Reply:
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    if not lesson.history:
        return Reply(lesson, say("teaching.nothing_to_undo"))
    *earlier, last = lesson.history
    if not last.moves:
        return Reply(
            replace(new_game(lesson, last.cube), history=tuple(earlier)), say("teaching.earlier_cube")
        )
    back = undone(last.moves)
    # Redoing what was just shown is not unaided work.
    undid = helped(_recorded(replace(lesson, history=tuple(earlier)), back))
    if undid.draft:
        undid = replace(undid, draft=replace(undid.draft, showing=undid.draft.showing + back))
    return Reply(undid, say("teaching.undone", moves=written(back)), back)


def show_example(lesson: Lesson, cube: Cube) -> Lesson:
    """Put another cube on screen, keeping the student's own to come back to."""
    return replace(lesson, cube=cube, put_aside=lesson.put_aside or lesson.cube)


def back_to_own_cube(lesson: Lesson) -> Reply:
    own = replace(lesson, cube=lesson.put_aside or lesson.cube, put_aside=None, question=None, draft=None)
    return Reply(own, say("teaching.own_cube_again"), choices=choices("start"))


def _remembering(lesson: Lesson, moves: Moves) -> Lesson:
    snapshot = Snapshot(lesson.put_aside or lesson.cube, moves)
    return replace(lesson, history=(*lesson.history, snapshot)[-UNDO_DEPTH:])


def _recorded(lesson: Lesson, moves: Moves) -> Lesson:
    cube, game = lesson.cube.after(moves), lesson.game
    if len(game.moves) + len(moves) > LONGEST_GAME and not game.over and not has_cross(cube):
        game = replace(game, start=cube, moves=())
    elif not game.over:
        game = replace(game, moves=game.moves + moves)
    return replace(lesson, cube=cube, game=game)
