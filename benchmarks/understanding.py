"""How often unseen wording reaches the right intent, and a question the right answer."""

from collections.abc import Callable
from pathlib import Path

import yaml

from app.chat import load_assistant
from explainer.matching import bank
from tutor.lesson import first_lesson
from tutor.questions.routing import METHODS, topic_of

HELD_OUT = yaml.safe_load(Path(__file__).with_name("held_out.yml").read_text(encoding="utf-8"))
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


def main() -> None:
    intent_of = load_assistant().intent_of
    messages, questions = (sum(map(len, HELD_OUT[part].values())) for part in ("intents", "questions"))
    print(f"Intents right: {intent_accuracy(intent_of):.1%} of {messages + questions} messages")
    print(f"Questions routed to the right answer: {routing_accuracy(intent_of):.1%} of {questions}")


if __name__ == "__main__":
    main()
