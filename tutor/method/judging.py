"""One of the student's turns, judged against a stage's rules."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import piece_names
from solver.puzzle.cube import Cube
from solver.puzzle.moves import Move
from solver.stages.plan import StageStep, stage_at
from solver.stages.stage import DAISY, Focus
from tutor.coaching.lead import Lead, lead_of
from tutor.coaching.mistakes import Remark, how_wrong
from tutor.curriculum.mastery import practised
from tutor.method.describing import name_of_algorithm
from tutor.method.following import found, with_anchor
from tutor.method.progress import done, ground
from tutor.method.tasks import Job
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, ONE_MOVE_RUNG, Attempt, Lesson


def judge(lesson: Lesson, move: Move) -> tuple[Lesson, Remark]:
    """Any piece's rule, from any grip, is right. So is any turn of the top between algorithms."""
    attempt, after = lesson.attempt, lesson.cube.after([move])
    rung = min(attempt.rung, ONE_MOVE_RUNG - 1)
    lesson = replace(lesson, attempt=replace(attempt, turns=attempt.turns + move.cost, rung=rung))
    was, now = found(lesson, lesson.cube), found(lesson, after)
    recovered = Remark("" if was else say("coach.back_on_track"))
    if now and now.point and now.point.turns_left:
        return with_anchor(lesson, now.anchor, now.point.piece), recovered
    if now and not now.point:
        return with_anchor(lesson, after, attempt.edge), recovered
    if now or ground(after) > ground(attempt.anchor):
        lesson, news = _step_taken(lesson, after, now.point.step if now and now.point else None)
        return lesson, news if was or news.text else Remark(say("method.own_way"))
    is_harmless = ground(after) == ground(attempt.anchor)
    if is_harmless and not (was and lesson.asked(*ABOUT_THE_NEXT_TURN)):
        return with_anchor(lesson, after, attempt.edge), Remark("" if was else say("method.own_way"))
    if not was:  # the first turn off the way has been named, and this may be an algorithm of their own
        return lesson, Remark()
    lead = lead_of(lesson)
    slipped = replace(lead.lesson.attempt, slips=attempt.slips + 1)
    return replace(lesson, attempt=slipped), _mistake(lead, move)


def _step_taken(lesson: Lesson, after: Cube, step: StageStep | None) -> tuple[Lesson, Remark]:
    attempt, stage = lesson.attempt, stage_at(lesson.attempt.anchor)
    unaided = lesson.is_unaided
    if step:
        lesson = replace(lesson, mastery=practised(lesson.mastery, [step], unaided))
    if not stage or stage.focus is Focus.LAYER:
        return replace(lesson, attempt=Attempt(after, after)), Remark()
    new = [piece for piece in done(after, stage) if piece not in done(attempt.anchor, stage)]
    if not new:
        return with_anchor(lesson, after, attempt.edge), Remark()
    key = "method.petal" if stage is DAISY else "coach.placed_alone" if unaided else "coach.placed"
    text = say(key, edges=piece_names(new), count=len(done(after, stage)))
    return replace(lesson, attempt=Attempt(after, after)), Remark(text)


def _mistake(lead: Lead, move: Move) -> Remark:
    jobs, step = [task.job for task in lead.tasks], lead.step
    if not step:
        return Remark(is_mistake=True)
    wrong = how_wrong(move, lead.turn)
    if Job.REST in jobs[:2] and len(step.turns) > 1:
        text = say(f"method.mistake.{wrong}", name=name_of_algorithm(lead.lesson, step))
        return Remark(text, True, "in_algorithm")
    set_ups = jobs[: jobs.index(Job.ALGORITHM)] if Job.ALGORITHM in jobs else jobs
    if Job.TOP in set_ups and Job.REST not in jobs:
        return Remark(say("method.mistake.not_set_up"), True, "not_set_up")
    if set_ups and step.turns and move == step.turns[0]:
        return Remark(say("method.mistake.wrong_grip"), True, "wrong_grip")
    return Remark(say(f"coach.{wrong}", edge=lead.name), True, wrong)
