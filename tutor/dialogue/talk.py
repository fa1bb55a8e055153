"""Acts whose answer is the same on any cube: small talk, words, and beginners' questions."""

from explainer.phrasebook import say
from solver.puzzle.cube import WHITE
from tutor.coaching.asking import offer
from tutor.coaching.lead import has_work
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import moves_asked, reminded
from tutor.questions import about_the_tutor
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply
from tutor.wording import sentences, tell


@act(aside=True, explains=True)
def small_talk(lesson: Lesson, command: Command) -> Reply:
    text = tell(lesson, f"chat.small_talk.{command.intent}")
    not_begun = command.intent == "greet" and not lesson.question and not lesson.game.begun
    return Reply(lesson, sentences(text, say("chat.invitation") if not_begun else ""))


@act()
def leave_be(lesson: Lesson, command: Command) -> Reply:
    """A goodbye, a break or sad news is not followed by a question about the cube."""
    return Reply(lesson, tell(lesson, f"chat.small_talk.{command.intent}"))


@act(aside=True, ends_pause=True)
def reassured(lesson: Lesson, command: Command) -> Reply:
    return leave_be(lesson, command)


@act()
def encourage(lesson: Lesson, command: Command) -> Reply:
    text = tell(
        lesson, "care.frustrated" if command.intent == "frustrated" else f"chat.small_talk.{command.intent}"
    )
    if command.intent == "bored" and not lesson.is_past_the_cross:
        return offer(lesson, sentences(text, say("offers.puzzle")), Command("drill", number=3))
    if lesson.style.one_turn or moves_asked(lesson) or not has_work(lesson):
        return reminded(Reply(lesson, text))
    return offer(lesson, sentences(text, say("offers.one_turn")), Command("slower"))


@act(aside=True, explains=True)
def define(lesson: Lesson, command: Command) -> Reply:
    return about_the_tutor.meanings(lesson, command.candidates)


@act(explains=True)
def answer_beginner(lesson: Lesson, command: Command) -> Reply:
    text = tell(lesson, f"beginners.{command.intent}")
    if command.intent == "cross_on_bottom" and not lesson.follows_rules and lesson.cube.centre("D") != WHITE:
        return offer(
            lesson, sentences(text, say("offers.white_down")), Command("set_grip", grip={"D": WHITE})
        )
    return Reply(lesson, text)


@act()
def english_only(lesson: Lesson, command: Command) -> Reply:
    note = say(f"languages.notes.{command.word}.note") if command.word else ""
    return Reply(lesson, sentences(note, tell(lesson, "languages.english")))
