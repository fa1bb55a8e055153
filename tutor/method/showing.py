"""The tutor's own turns under a stage's rules: a demonstration, and the way back for one who is lost."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import (
    grip_name,
)
from solver.puzzle.moves import merged, undone, written
from solver.stages.plan import has_reached
from tutor.coaching.games import choices, helped, turned
from tutor.coaching.lead import Lead
from tutor.coaching.review import won
from tutor.curriculum.mastery import practised
from tutor.method import describing, progress
from tutor.method.tasks import Job
from tutor.state.lesson import Attempt, Reply, Subject
from tutor.wording import sentences


def demonstrate(lead: Lead, in_brief: bool) -> Reply:
    lesson, stage, moves = lead.lesson, lead.stage, lead.moves
    shown = turned(helped(lesson), moves)
    if lead.tasks[0].job is Job.BACK:
        back = replace(shown, attempt=replace(shown.attempt, astray=False))
        return Reply(back, say("method.shown.back", moves=written(moves)), moves)
    steps = [task.step for task in lead.tasks if task.step]
    shown = replace(
        shown,
        attempt=Attempt(shown.cube, shown.cube),
        mastery=practised(lesson.mastery, steps, unaided=False),
        subject=Subject(moves, lead.edge),
    )
    finished = progress.done(shown.cube, stage)
    count = (
        describing.about(lesson, stage, "progress", piece=lead.name, count=len(finished))
        if lead.colours
        else ""
    )
    reached = describing.about(lesson, stage, "reached") if has_reached(shown.cube, stage.id) else ""
    same_grip = in_brief and lesson.subject
    made = say(
        f"teaching.shown.{'turns' if same_grip else 'from_grip'}",
        grip=grip_name(lesson.cube),
        turns=written(moves),
    )
    return (won(shown) if shown.at_goal else Reply(shown)).after(sentences(made, count, reached), moves)


def go_back(lead: Lead) -> Reply | None:
    """To before a slip, or to the start of an algorithm in which they have lost their place."""
    task = lead.tasks[0]
    if task.job is Job.BACK:
        return demonstrate(lead, in_brief=False)
    if task.job is not Job.REST or not task.step:
        return None
    moves = merged(task.moves + undone(task.step.turns))
    back = replace(turned(helped(lead.lesson), moves), question=None)
    return Reply(
        back, say("method.shown.start_again", moves=written(moves)), moves, choices=choices("working")
    )
