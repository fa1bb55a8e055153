"""Actions for questions that need the student's records or a slow model."""

import re

from actions.base import Heard, TutorAction
from actions.lesson import ACT_ACTIONS
from actions.open_lesson import OpenLesson
from data.hub import ModelUnavailable
from explainer import evidence
from explainer.phrasebook import counted, listed, say
from safety.screen import shared_screen
from safety.words import words_that_counted
from tutor.dialogue.repairs import clarify
from tutor.questions import claims
from tutor.state.commands import Command
from tutor.state.lesson import Bar, Reply

_OF_A_WARNING = re.compile(
    r"warn|strike|flag|rude|inappropriate|language|told off|tell me off|report|trouble|wrong"
)

AnswerQuestion = ACT_ACTIONS["AnswerQuestion"]


class WhyWarned(TutorAction):
    slow = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        transaction = sitting.transaction
        if transaction.last_strike_text is None:
            if not _OF_A_WARNING.search(heard.text.lower()):
                return clarify(sitting.lesson, Command("nlu_fallback"))
            return Reply(sitting.lesson, say("questions.warned.none"))
        words = [f'"{word}"' for word in words_that_counted(shared_screen(), transaction.last_strike_text)]
        key = "questions.warned.words" if words else "questions.warned.no_words"
        text = say(key, strikes=counted(transaction.strikes, "warning"), words=listed(words))
        after = say("questions.warned.after", hours=transaction.settings.strike_hours)
        sitting.for_the_record = after  # a parent may be allowed to read replies, but not these words
        return Reply(sitting.lesson, f"{text} {after}")


class CheckClaim(TutorAction):
    """The solver settles a claim about the cube on screen at once. Any other goes to the handbook."""

    slow = True

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        if verdict := claims.check_on_screen(sitting.lesson, heard.command.text):
            return verdict
        try:
            checked = evidence.check(heard.command.text)
        except ModelUnavailable:
            return Reply(sitting.lesson, say("claims.no_model"))
        bars = tuple(Bar(label, round(value, 2)) for label, value in checked.bars)
        return Reply(sitting.lesson, checked.text, bars=bars)
