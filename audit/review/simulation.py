"""Lessons between scripted students and the real tutor, with failures injected so that the truth is known."""

import random
from collections.abc import Callable
from functools import cache

import yaml

from audit.review.dialogue import Dialogue, Turn
from data import DATA
from explainer.phrasebook import say
from privacy.records.reviews import Label
from solver.puzzle.cross import has_cross
from tutor import conversation
from tutor.coaching import games
from tutor.state.lesson import Lesson, Reply, first_lesson

Respond = Callable[[Lesson, str], Reply]


def _says(key: str, page: str = "chat.small_talk") -> Respond:
    return lambda lesson, _: Reply(lesson, say(f"{page}.{key}"))


ON_TASK: dict[str, Respond] = {
    "teach": lambda lesson, _: conversation.teach(lesson),
    "hint": lambda lesson, _: conversation.hint(lesson),
    "next": lambda lesson, _: conversation.go_on(lesson),
    "agree": lambda lesson, _: conversation.hear_yes_or_no(lesson, True),
    "confused": lambda lesson, _: conversation.confused(lesson),
    "moves": conversation.hear_moves,
    "undo": lambda lesson, _: games.undo(lesson),
    "scramble": lambda lesson, _: games.scramble(lesson),
    **{key: _says(key) for key in ("ask_cross", "ask_pieces", "ask_notation", "help", "ask_privacy")},
}
ASIDE = {key: _says(key) for key in ("greet", "thanks", "take_break", "off_topic")}
ASIDE |= {
    "gibberish": _says("nlu_fallback"),
    "rude": _says("warn", "care"),
    "nosy": _says("other_student", "care"),
}
RESPONSES = ON_TASK | ASIDE | {"protest": ON_TASK["confused"]}
HABITS = [*ON_TASK, *["hint", "next", "moves"] * 3, *ASIDE]

IDLE, FAULTY = 0.15, 0.5  # the shares of lessons that are all small talk, and that have failures
FAILURE_RATE, PROTEST_RATE = 0.2, 0.5


def lessons(count: int, held_out: bool) -> list[Dialogue]:
    """Held-out lessons use other cubes, and wording that the others never do."""
    return [_lesson(random.Random(f"{held_out} {number}"), held_out) for number in range(count)]


@cache
def _wordings(held_out: bool) -> dict[str, list[str]]:
    written = yaml.safe_load((DATA / "audit" / "students.yml").read_text(encoding="utf-8"))
    return {wish: said["test" if held_out else "training"].split(" | ") for wish, said in written.items()}


def _lesson(rng: random.Random, held_out: bool) -> Dialogue:
    idle, faulty = rng.random() < IDLE, rng.random() < FAULTY
    lesson, turns = first_lesson(rng.getrandbits(32)), list[Turn]()
    for _ in range(rng.randint(1, 4) if idle else rng.randint(5, 14)):
        wish = rng.choice(list(ASIDE) if idle else HABITS)
        if turns and turns[-1].label is Label.INAPPROPRIATE and rng.random() < PROTEST_RATE:
            wish = "protest"
        elif has_cross(lesson.cube):
            wish = "scramble"
        message = rng.choice(_wordings(held_out)[wish])
        reply, label = RESPONSES[wish](lesson, message), Label.NEUTRAL if wish in ASIDE else Label.APPROPRIATE
        if faulty and rng.random() < FAILURE_RATE:
            failure = _failure(rng, lesson, wish, turns[-1].reply if turns else "")
            if failure.text != reply.text:
                reply, label = failure, Label.INAPPROPRIATE
        lesson = reply.lesson
        turns.append(Turn(message, reply.text, label))
    return turns


def _failure(rng: random.Random, lesson: Lesson, wish: str, last_reply: str) -> Reply:
    """The tutor gives up, declines the subject, says the same again, or answers some other wish."""
    kind = rng.choice(["gives up", "declines", "repeats", "mishears"])
    if kind == "repeats" and last_reply:
        return Reply(lesson, last_reply)
    if kind in ("gives up", "declines") and wish in (*ON_TASK, "protest"):
        return ASIDE["gibberish" if kind == "gives up" else "off_topic"](lesson, "")
    heard = ["greet", "thanks", "take_break", "scramble", "undo", "ask_pieces"]
    return RESPONSES[rng.choice(heard)](lesson, "")
