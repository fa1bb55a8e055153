"""How far a student has got, for the chat, the page's badge and a screen reader."""

from explainer.phrasebook import counted, listed, say
from explainer.steps import describe_cube
from explainer.words import (
    colour_name,
    grip_name,
    position_name,
    slot_name,
)
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CORNER_SLOTS, EDGE_SLOTS
from solver.stages.stage import CROSS, DAISY, STAGES, Focus
from tutor.coaching.lead import lead_of, stage_in_hand
from tutor.method.describing import about, locate
from tutor.method.progress import done, heart, left
from tutor.state.lesson import Lesson
from tutor.wording import sentences


def how_far(lesson: Lesson) -> str:
    """Counted between algorithms, since pieces that have stepped aside are not lost."""
    stage = stage_in_hand(lesson)
    if lesson.at_goal:
        return about(lesson, stage, "reached")
    count, name = len(done(_settled(lesson), stage)), about(lesson, stage, "name")
    values = {"stage": name, "count": count, "later": counted(len(STAGES) - 1 - STAGES.index(stage), "stage")}
    now = say(f"method.how_far.{stage.focus.name.lower()}", **values)
    return sentences(
        now, say("method.how_far.last" if stage is STAGES[-1] else "method.how_far.then", **values)
    )


def badge(lesson: Lesson) -> str:
    """How far the student has got, in a few words for the page."""
    stage = stage_in_hand(lesson)
    if stage is STAGES[-1] and lesson.at_goal:
        return say("method.badge.solved")
    title = say(f"recipe.stages.{stage.id}.title")
    key = stage.id if stage in (DAISY, CROSS) else "done" if lesson.at_goal else stage.focus.name.lower()
    return say(f"method.badge.{key}", title=title, count=pieces_done(lesson))


def pieces_done(lesson: Lesson) -> int:
    counted_on = _settled(lesson) if lesson.is_past_the_cross and not lesson.at_goal else lesson.cube
    return len(done(counted_on, stage_in_hand(lesson)))


def in_words(lesson: Lesson) -> str:
    """All that matters for the stage in hand, for someone who cannot see the cube."""
    cube, stage = lesson.cube, stage_in_hand(lesson)
    if not stage.keeps:
        return describe_cube(cube)
    if stage.focus is Focus.PIECE:
        facts = [locate(lesson, piece).text for piece in left(cube, stage)]
    else:
        top = cube.face_of(heart(cube))
        spots = [spot for spot in (*EDGE_SLOTS, *CORNER_SLOTS) if top in spot]
        facts = [_stickers_at(cube, spot) for spot in spots]
    return sentences(say("steps.held", grip=grip_name(cube)), how_far(lesson), *facts)


def _stickers_at(cube: Cube, spot: str) -> str:
    stickers = [
        say("method.sticker", colour=colour_name(colour), position=position_name(face))
        for colour, face in zip(cube.piece(spot), spot, strict=True)
    ]
    return say("method.stickers", slot=slot_name(spot), stickers=listed(stickers))


def _settled(lesson: Lesson) -> Cube:
    return lesson.cube if lesson.game.over else lead_of(lesson).lesson.attempt.anchor
