"""Acts that choose how far to go, and by which method."""

import re
from dataclasses import replace

from explainer.phrasebook import listed, say
from solver.puzzle.cross import has_cross
from solver.stages.plan import has_reached, stage_at
from solver.stages.stage import CORNERS, CROSS, STAGE_CALLED, STAGES, furthest
from tutor.coaching import daisy, teaching
from tutor.coaching.asking import lead_on, offer
from tutor.coaching.games import aiming_for, choices, in_game, in_play, is_in_doubt, same_game_again
from tutor.coaching.lead import has_work, lead_of, stage_in_hand
from tutor.curriculum.lessons import CourseLesson
from tutor.dialogue.acts import act
from tutor.dialogue.checking import status
from tutor.dialogue.learning import move_on
from tutor.dialogue.prompts import ask_again, reminded
from tutor.method.describing import about
from tutor.method.true_cube import explain_doubt
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply
from tutor.wording import sentences, tell


@act(ends_pause=True)
def set_goal(lesson: Lesson, command: Command) -> Reply:
    """The stage that was named, for this cube and those to come, or else the next one for this cube."""
    if lesson.put_aside:
        return teaching.nothing_to_teach(lesson)
    if command.word == "on_screen":
        if not command.ordered:
            return explain_doubt(lesson)
        lesson = replace(in_game(lesson, partly_known=False), style=replace(lesson.style, real_cube=False))
    goal = command.word if command.word in STAGE_CALLED else _next_goal(lesson, command)
    if goal == command.word:
        lesson = replace(lesson, style=replace(lesson.style, goal=goal))
    if goal == CROSS.id and (has_cross(lesson.cube) or lesson.is_past_the_cross):
        stopped = replace(lesson, question=None)
        return offer(stopped, say("offers.another_cross"), Command("scramble"))
    if is_in_doubt(lesson) and has_cross(lesson.cube):
        return explain_doubt(lesson)
    if has_reached(lesson.cube, goal) or lesson.asked(Asked.QUIZ, Asked.TURN):
        if goal == STAGES[-1].id:
            return offer(lesson, say("offers.whole_cube"), Command("scramble"))
        return offer(lesson, say("offers.stage_cube", stage=_name(lesson, goal)), Command("drill", word=goal))
    going_on = same_game_again(lesson, lesson.cube) if lesson.game.over else replace(lesson, stage=None)
    going_on = in_play(aiming_for(in_game(going_on, check=False), goal))
    lead = lead_of(going_on)
    first = STAGES[command.number] if command.number else None
    if first and STAGES.index(first) > STAGES.index(lead.stage):
        text = say("method.goal.later", goal=_name(lesson, first.id), stage=_name(lesson, lead.stage.id))
        skipping = offer(going_on, text, Command("course", number=CourseLesson[first.id.upper()] + 1))
        return replace(skipping, choices=choices("skip_ahead"))
    if is_in_doubt(lesson) and goal != CROSS.id:
        note = say("method.goal.cross_first")
    else:
        note = say("method.goal.whole", stage=_name(lesson, lead.stage.id)) if goal == STAGES[-1].id else ""
    return (teaching.teach(going_on) if lead.place else lead_on(lead, new_edge=True)).after(note)


@act(explains=True)
def offer_the_rest(lesson: Lesson, command: Command) -> Reply:
    """They ask what else there is, or in other words for more than the cross."""
    in_hand, asks_what_follows = (
        stage_in_hand(lesson),
        bool(re.search(r"\b(?:after|next)\b", command.text.lower())),
    )
    named = STAGES[command.number] if command.number else None
    if named and named.keeps and not re.search(r"\bafter\b", command.text.lower()):
        if named is in_hand and has_work(lesson):
            return lead_on(
                lead_of(replace(in_play(lesson), memory=replace(lesson.memory, introduced=""))), True
            )
        going_on = Command("learn_stage", word=command.word, number=command.number)
        is_one_stage = command.word == named.id
        asks = (
            say("offers.go_on_to", stage=_name(lesson, named.id))
            if is_one_stage
            else say("offers.go_all_the_way")
        )
        return offer(
            lesson, sentences("" if in_hand.keeps else tell(lesson, "beginners.whole_cube"), asks), going_on
        )
    stage = named or in_hand
    if not stage.keeps or (command.word == STAGES[-1].id and not named and not asks_what_follows):
        text = sentences(
            "" if stage.keeps else tell(lesson, "beginners.whole_cube"), say("offers.go_all_the_way")
        )
        return offer(lesson, text, Command("learn_stage", word=STAGES[-1].id))
    later = STAGES[STAGES.index(stage) + 1 :]
    names = listed([_name(lesson, each.id) for each in later], "then")
    return reminded(
        Reply(
            lesson,
            say(f"method.goal.{'then' if later else 'last'}", stage=_name(lesson, stage.id), later=names),
        )
    )


@act(ends_pause=True)
def start_daisy(lesson: Lesson, command: Command) -> Reply:
    if not has_work(lesson) or lesson.is_past_the_cross:
        chosen = replace(lesson, style=replace(lesson.style, daisy_first=True))
        return offer(chosen, say("offers.daisy_cube"), Command("course", number=CourseLesson.DAISY + 1))
    if lesson.game.daisy_first and lesson.memory.introduced and not lesson.game.over:
        return status(lesson, command).then(ask_again(lesson))
    begun = daisy.begin(lesson)
    return begun.then(lead_on(lead_of(begun.lesson), new_edge=True))


@act()
def leave_daisy(lesson: Lesson, command: Command) -> Reply:
    return move_on(daisy.with_method(lesson, daisy_first=False), command).after(say("course.daisy.left"))


def _next_goal(lesson: Lesson, command: Command) -> str:
    if command.word == "on_screen" and not has_reached(lesson.cube, lesson.style.goal):
        return lesson.style.goal
    if not has_cross(lesson.cube) and not lesson.is_past_the_cross:
        return CORNERS.id
    following = stage_in_hand(lesson) if has_work(lesson) else stage_at(lesson.cube) or STAGES[-1]
    return furthest(following.id, lesson.game.goal)


def _name(lesson: Lesson, stage: str) -> str:
    return about(lesson, STAGE_CALLED[stage], "name")
