"""Actions that answer questions about the tutor's decisions."""

from actions.base import Heard, TutorAction
from actions.sitting import Sitting
from data.hub import ModelUnavailable
from explainer import evidence
from explainer.phrasebook import counted, listed, say
from safety.screen import shared_screen
from safety.words import words_that_counted
from tutor.games import choices
from tutor.language.recognise import LONGEST_SENTENCE
from tutor.language.words import is_question
from tutor.lesson import Bar, Reply
from tutor.pace import Slow, takes_time
from tutor.questions import claims, routing


class AnswerQuestion(TutorAction):
    def reply(self, sitting: Sitting, heard: Heard) -> Reply:
        lesson, text = sitting.lesson, heard.text[:LONGEST_SENTENCE]
        unplaced = heard.intent == "nlu_fallback"
        if unplaced and not (is_question(text) or text.rstrip().endswith("?")):
            return Reply(lesson, say("chat.small_talk.nlu_fallback"), choices=choices("start"))
        topic = "claim" if heard.intent == "check_claim" else routing.topic_of(lesson, text)
        if topic is None:
            sitting.desk.keep_unknown_question(text)
            return routing.offer_nearest(lesson, text)
        if topic == "why_warned":
            return _why_warned(sitting)
        if topic == "claim":
            return claims.check_on_screen(lesson, text) or _check_against_handbook(sitting, text)
        return sitting.ask(lambda lesson: routing.answer(lesson, topic, text))


def _why_warned(sitting: Sitting) -> Reply:
    desk = sitting.desk
    if desk.last_strike_text is None:
        return Reply(sitting.lesson, say("questions.warned.none"), choices=choices("start"))
    takes_time(Slow.REASONING)
    words = [f'"{word}"' for word in words_that_counted(shared_screen(), desk.last_strike_text)]
    key = "questions.warned.words" if words else "questions.warned.no_words"
    text = say(key, strikes=counted(desk.strikes, "warning"), words=listed(words))
    after = say("questions.warned.after", hours=desk.settings.strike_hours)
    sitting.for_the_record = after  # a parent may be allowed to read replies, but not these words
    return Reply(sitting.lesson, f"{text} {after}", choices=choices("start"))


def _check_against_handbook(sitting: Sitting, claim: str) -> Reply:
    takes_time(Slow.CLAIM)
    try:
        checked = evidence.check(claim)
    except ModelUnavailable:
        return Reply(sitting.lesson, say("claims.no_model"))
    bars = tuple(Bar(label, round(value, 2)) for label, value in checked.bars)
    return Reply(sitting.lesson, checked.text, bars=bars, choices=choices("start"))
