"""Which pieces matter in a stage, and a picture of its goal. A picture is 54 colours and blanks."""

from collections.abc import Collection
from functools import lru_cache

from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import CENTRE, SIDES, SPOT_STICKERS, stickers_of
from solver.puzzle.grip import white_up
from solver.puzzle.moves import Move
from solver.searching.pattern import BLANK
from solver.stages.plan import yellow_up
from solver.stages.stage import CROSS, DAISY, STAGE_CALLED, Stage
from tutor.coaching.lead import stage_in_hand
from tutor.curriculum import lessons
from tutor.state.lesson import Lesson


def pieces_that_matter(lesson: Lesson) -> list[str] | None:
    """By their colours: the stage's own, and those that it keeps. None where they all do."""
    is_idle = lesson.at_goal and not lesson.game.won  # a finished cube, to play with
    if is_idle or lesson.is_untouched or is_before_the_cross(lesson):
        return None
    return list(_pieces_of(stage_in_hand(lesson), lesson.cube.solved()))


def is_before_the_cross(lesson: Lesson) -> bool:
    return lesson.stage is not None and lesson.stage < lessons.CourseLesson.ONE_EDGE


def goal_in_hand(lesson: Lesson) -> str | None:
    if is_before_the_cross(lesson):
        return None
    stage, solved = stage_in_hand(lesson), lesson.cube.solved()
    is_white_up = stage is CROSS and solved.centre("D") != WHITE
    return white_up_cross(solved) if is_white_up else goal_of(stage, solved)


@lru_cache(maxsize=512)
def goal_of(stage: Stage, like: Cube) -> str:
    """With white underneath."""
    solved = yellow_up(like).solved()
    shown = {int(sticker) for each in (*stage.keeps, stage) for sticker in each.stickers.ravel()}
    if stage is DAISY:
        return "".join(WHITE if at in shown else colour for at, colour in enumerate(showing(solved, ())))
    return showing(solved, shown)


def lesson_picture(number: lessons.CourseLesson, like: Cube) -> str:
    """What stands for a lesson on the course map."""
    upright = white_up(like).solved()
    match number:
        case lessons.CourseLesson.PIECES:
            return showing(upright, SPOT_STICKERS["UF"])
        case lessons.CourseLesson.TURNS:
            return upright.after([Move("R")]).stickers
        case lessons.CourseLesson.ONE_EDGE:
            return showing(upright, (*SPOT_STICKERS["UF"], *SPOT_STICKERS["UR"]))
        case lessons.CourseLesson.DAISY:
            return goal_of(DAISY, like)
        case lessons.CourseLesson.DIRECT | lessons.CourseLesson.SHORTER:
            return white_up_cross(like)
        case lessons.CourseLesson.WHOLE_CUBE:
            return upright.stickers
    return goal_of(STAGE_CALLED[number.goal], like)


def showing(cube: Cube, stickers: Collection[int]) -> str:
    """The centres and these stickers."""
    shown = {*CENTRE.values(), *stickers}
    return "".join(colour if at in shown else BLANK for at, colour in enumerate(cube.stickers))


def white_up_cross(like: Cube) -> str:
    return showing(white_up(like).solved(), [each for side in SIDES for each in stickers_of("U" + side)])


@lru_cache(maxsize=512)
def _pieces_of(stage: Stage, solved: Cube) -> tuple[str, ...]:
    upright = yellow_up(solved)
    return tuple(dict.fromkeys(upright.piece(home) for each in (*stage.keeps, stage) for home in each.pieces))
