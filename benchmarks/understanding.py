"""How often unseen wording reaches its intent, and how often stray talk changes the cube."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import yaml

from app.turn.chat import Chat, load_assistant
from app.turn.cube import act
from explainer.matching import bank
from privacy.school import School
from solver.formats.entry import read_cube
from tutor.coaching.games import set_cube
from tutor.questions.routing import METHODS, topic_of
from tutor.state.lesson import first_lesson

HELD_OUT = yaml.safe_load(Path(__file__).with_name("held_out.yml").read_text(encoding="utf-8"))
SCRAMBLE = "R U F2 D L B"
QUESTION_INTENTS = ("ask_why", "ask_tutor", "check_claim")


def intent_accuracy(intent_of: Callable[[str], str]) -> float:
    """The three intents for questions share one action, so they count as one."""
    wanted = [(text, (intent,)) for intent, texts in HELD_OUT["intents"].items() for text in texts]
    questions = [(text, QUESTION_INTENTS) for texts in HELD_OUT["questions"].values() for text in texts]
    verdicts = [intent_of(text) in intents for text, intents in [*wanted, *questions]]
    return sum(verdicts) / len(verdicts)


def routing_accuracy(intent_of: Callable[[str], str]) -> float:
    """From message to method, through Rasa and then the bank."""
    lesson = first_lesson(0)

    def method(topic: str | None) -> object:
        return METHODS.get(topic or "", topic)

    def reached(text: str) -> object:
        intent = intent_of(text)
        if intent not in (*QUESTION_INTENTS, "nlu_fallback"):
            return None
        return "claim" if intent == "check_claim" else method(topic_of(lesson, text))

    verdicts = [reached(text) == method(topic) for topic in bank() for text in HELD_OUT["questions"][topic]]
    return sum(verdicts) / len(verdicts)


def changes_of_cube(chat: Chat, school: School, lines: list[str], opening: str) -> list[str]:
    """The lines that change the cube, each sent by a new student who has just said the opening."""
    changed = []
    for line in lines:
        student = school.new_guest("Guest")
        act(school, student, lambda lesson: set_cube(lesson, read_cube(SCRAMBLE)))
        if chat.say(student, opening)["cube"] != chat.say(student, line)["cube"]:
            changed.append(line)
    return changed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--talk", type=Path, help="lines that are not about cubes, such as TalkMoves'")
    talk, assistant = parser.parse_args().talk, load_assistant()
    if talk:
        lines = talk.read_text(encoding="utf-8").splitlines()
        with tempfile.TemporaryDirectory() as home:
            school = School.open(Path(home))
            changed = changes_of_cube(Chat(school, assistant), school, lines, "teach me")
        print(*changed, f"Lines that changed the cube: {len(changed)} of {len(lines):,}", sep="\n")
    intent_of = assistant.intent_of
    messages, questions = (sum(map(len, HELD_OUT[part].values())) for part in ("intents", "questions"))
    print(f"Intents right: {intent_accuracy(intent_of):.1%} of {messages + questions} messages")
    print(f"Questions routed to the right answer: {routing_accuracy(intent_of):.1%} of {questions}")


if __name__ == "__main__":
    main()
