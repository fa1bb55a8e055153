"""Actions for a student in a class: the teacher's cube, and a raised hand."""

from dataclasses import replace

from actions.base import Heard, TutorAction
from actions.open_lesson import OpenLesson
from explainer.phrasebook import say
from tutor.dialogue import Act
from tutor.state.lesson import Reply


class TakeClassCube(TutorAction):
    def act(self, sitting: OpenLesson, heard: Heard) -> Act:
        return replace(super().act(sitting, heard), changes_cube=True)

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        return sitting.class_work(say("classroom.again")) or Reply(
            sitting.lesson, say("classroom.nothing_sent")
        )


class MoveHand(TutorAction):
    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        if not sitting.transaction.controls.in_a_class:
            return Reply(sitting.lesson, say("classroom.hand.no_class"))
        sitting.transaction.raise_hand(is_up := heard.intent == "raise_hand")
        return Reply(sitting.lesson, say(f"classroom.hand.{'up' if is_up else 'down'}"))
