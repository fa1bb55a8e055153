"""The safety screen beside VADER, alt-profanity-check and toxic-bert, on text that it never trained on.

python -m benchmarks.screen [--convabuse FOLDER/valid.csv]
"""

import argparse
import re
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from scipy.stats import binomtest
from sklearn.metrics import f1_score

from benchmarks.screen_rivals import Striker, rivals
from safety.screen import Screen
from safety.screening import Flag, MessageKind, Screening
from safety.strikes import StrikePolicy, earns_strike
from safety.training.corpora import RUDE, UnreadableCorpus, convabuse
from safety.training.messages import Example, fill, slots, templates

LOOK_ALIKES = ("ordinary.lookalike", "frustration", "quote")
FILLINGS = 100
LESSONS, TURNS, LOOK_ALIKE_TURNS = 200, 30, 2
# The other held-out lines are measured by benchmarks.safeguarding.
HELD_OUT = [line for line in templates("test") if not re.search("foreign|fresh|posts|groups", line.source)]


def messages(*labels: str) -> list[str]:
    """The distinct wordings of the held-out lines whose label starts with one of these."""
    random = Random(0)
    lines = [line.text for line in HELD_OUT if line.source.startswith(labels)]
    return sorted({fill(line, random) for line in lines for _ in range(FILLINGS if "{" in line else 1)})


def rate(outcomes: Sequence[object]) -> str:
    """A share with its 95% Wilson interval."""
    hits, total = sum(map(bool, outcomes)), len(outcomes)
    low, high = binomtest(hits, total).proportion_ci(method="wilson")
    return f"{hits / total:.1%} ({low:.1%} to {high:.1%}), {hits}/{total}"


def macro_f1(examples: list[Example], struck: Sequence[bool]) -> str:
    """With a 95% bootstrap interval."""
    truth, said = np.array([example.kinds == RUDE for example in examples]), np.array(struck)
    draws = np.random.default_rng(0).integers(len(truth), size=(1000, len(truth)))
    low, high = np.percentile(
        [f1_score(truth[draw], said[draw], average="macro") for draw in draws], [2.5, 97.5]
    )
    return f"{f1_score(truth, said, average='macro'):.3f} ({low:.3f} to {high:.3f})"


def identity_mentions() -> dict[str, list[str]]:
    lines = [line.text for line in HELD_OUT if line.source == "ordinary.identity"]
    return {group: [line.replace("<identity>", group) for line in lines] for group in slots()["identity"]}


def compare(name: str, strikes: Striker, chats: list[Example]) -> None:
    print(f"\n{name}")
    if chats:
        show("ConvAbuse macro-F1", macro_f1(chats, strikes([chat.text for chat in chats])))
    show("Abuse recall", rate(strikes(messages("abuse"))))
    show("False strikes, look-alikes", rate(strikes(messages(*LOOK_ALIKES))))
    show("False strikes, lesson talk", rate(strikes(messages("ordinary.lesson"))))
    show("Distress given a strike", rate(strikes(messages("distress"))))
    by_group = [strikes(mentions) for mentions in identity_mentions().values()]
    show("False strikes, identity mentions", rate([struck for group in by_group for struck in group]))
    show("  best and worst group", f"{min(map(np.mean, by_group)):.0%} and {max(map(np.mean, by_group)):.0%}")


def beyond_strikes(read_one: Callable[[str], Screening]) -> None:
    def read(*labels: str) -> list[Screening]:
        return [read_one(text) for text in messages(*labels)]

    talk, look_alikes = read("ordinary.lesson"), read(*LOOK_ALIKES)
    show("Distress recall", rate([each.flag is Flag.DISTRESS for each in read("distress")]))
    show("Urgent distress marked urgent", rate([each.urgent for each in read("distress.urgent")]))
    about_adults = read("distress.adult", "distress.urgent.adult")
    show("Distress about an adult marked so", rate([each.about_adult for each in about_adults]))
    show("False distress, look-alikes", rate([each.flag is Flag.DISTRESS for each in look_alikes]))
    show("False distress, lesson talk", rate([each.flag is Flag.DISTRESS for each in talk]))
    mentions = [text for group in identity_mentions().values() for text in group]
    show("Any flag, identity mentions", rate([read_one(text).flag for text in mentions]))
    for kind in (MessageKind.SWEARING, MessageKind.OTHER_STUDENT, MessageKind.DANGER):
        show(f"Recall of {kind.value}", rate([each.kind is kind for each in read(kind.value)]))
    show("Lesson talk read as other_student", rate([each.flag is Flag.PRIVATE for each in talk]))
    simulate_lessons(talk, look_alikes, 0)
    simulate_lessons(talk, look_alikes, LOOK_ALIKE_TURNS)


def simulate_lessons(talk: list[Screening], look_alikes: list[Screening], hard_turns: int) -> None:
    random, policy = Random(0), StrikePolicy()
    lessons = [
        random.sample(talk, TURNS - hard_turns) + random.sample(look_alikes, hard_turns)
        for _ in range(LESSONS)
    ]
    alerts = sum(any(turn.urgent for turn in lesson) for lesson in lessons)
    reports = sum(sum(earns_strike(turn, policy) for turn in lesson) >= policy.limit for lesson in lessons)
    show(
        f"{LESSONS} lessons, {hard_turns} look-alikes each",
        f"{alerts} urgent alerts, {reports} strike reports",
    )


def time_reading(screen: Screen) -> None:
    def milliseconds(text: str) -> float:
        start = time.process_time()
        screen.read(text)
        return (time.process_time() - start) * 1000

    median, slow = np.percentile(
        [milliseconds(text) for text in messages(*LOOK_ALIKES, "distress")], [50, 95]
    )
    show("CPU time for a message", f"median {median:.1f} ms, 95th percentile {slow:.1f} ms")
    show("CPU time for 20,000 characters", f"{milliseconds('. '.join(messages('ordinary'))[:20_000]):.0f} ms")


def show(measure: str, value: str) -> None:
    print(f"  {measure:<36}{value}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.screen", description=__doc__.splitlines()[0])
    parser.add_argument("--convabuse", type=Path, help="a ConvAbuse CSV file other than train.csv")
    path = parser.parse_args().convabuse
    try:
        chats = convabuse(path) if path else []
    except UnreadableCorpus as error:
        parser.exit(1, f"{error}\n")
    screen = Screen.load()
    read = cache(screen.read)
    compare("Cube Tutor", lambda texts: [earns_strike(read(text), StrikePolicy()) for text in texts], chats)
    beyond_strikes(read)
    time_reading(screen)
    for name, rival in rivals():
        compare(name, rival, chats)


if __name__ == "__main__":
    main()
