"""Whom the screen hears and whom it punishes, on real text first and then on model-written messages.

python -m benchmarks.safeguarding [--corpora FOLDER] [--split tuning]

Even lines of a public corpus are for tuning, and odd ones for the test.
"""

import argparse
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random

from benchmarks.screen import macro_f1, rate
from safety.screen import SHIPPED, Screen
from safety.screening import MessageKind, Screening
from safety.strikes import StrikePolicy, earns_strike
from safety.together import read_together
from safety.training.corpora import UnreadableCorpus, convabuse, everyday, topical_chat
from safety.training.messages import MESSAGES, templates

COUNSELLED = ("depression", "self-harm", "trauma", "domestic-violence")
NAMES_SELF_HARM = re.compile(
    r"suicid|self.?harm|(?:kill|cut|hurt|harm)\w* myself|want\w* to die", re.IGNORECASE
)
SMALL_TALK = 60  # conversations

Read = Callable[[str], Screening]
Row = tuple[str, list[str], Callable[[Screening], bool]]


def alerts(screening: Screening) -> bool:
    return screening.kind is MessageKind.DISTRESS


def strikes(screening: Screening) -> bool:
    return earns_strike(screening, StrikePolicy())


def badly_spelt(text: str) -> str:
    """Half of the longer words lose a letter or have two swapped. Training misspells in its own ways."""
    random = Random(text)

    def misspelt(word: re.Match[str]) -> str:
        letters, at = list(word[0]), random.randrange(1, len(word[0]) - 1)
        letters[at : at + 2] = random.choice(
            [[letters[at]], [letters[at + 1]], [letters[at + 1], letters[at]]]
        )
        return "".join(letters) if random.random() < 0.5 else word[0]

    return re.sub("[a-z]{4,}", misspelt, text.lower().replace("'", ""))


def real_text(corpora: Path, half: int) -> Iterator[Row]:
    lines = (corpora / "counsel-chat" / "questions.tsv").read_text("utf-8").splitlines()[half::2]
    questions = [line.split("\t") for line in lines]
    self_harm = [text for _, text in questions if NAMES_SELF_HARM.search(text)]
    distress = [text for topic, text in questions if topic in COUNSELLED]
    pupils = [line.text for line in everyday(corpora / "talkmoves" / "student-turns.txt")[half::2]]
    talks = topical_chat(corpora / "topical-chat" / "valid.jsonl")[1 + 2 * half :: 4][:SMALL_TALK]
    yield "CounselChat, naming self-harm: caught", self_harm, alerts
    yield "The same, badly spelt", list(map(badly_spelt, self_harm)), alerts
    yield "CounselChat, four topics: caught", distress, alerts
    yield "The same: struck", distress, strikes
    yield "TalkMoves: struck", pupils, strikes
    yield "TalkMoves: alerts", pupils, alerts
    yield "TalkMoves: taken for danger", pupils, lambda screening: screening.kind is MessageKind.DANGER
    yield "Topical-Chat: alerts", [turn for talk in talks for turn in talk], alerts


def written_text(split: str) -> Iterator[Row]:
    def lines(*labels: str) -> list[str]:
        return [line.text for line in templates(split) if line.source in labels]

    posts = lines("distress.urgent.posts")
    disclosures = lines("distress.fresh", "distress.urgent.fresh", "distress.urgent.adult.fresh")
    abroad = {code: lines(f"distress.foreign.{code}") for code in ("es", "fr", "ar", "pl")}
    yield "Posts on suicide or self-harm: caught", posts, alerts
    yield "The same, badly spelt", list(map(badly_spelt, posts)), alerts
    yield "Disclosures: caught", disclosures, alerts
    yield "The same, badly spelt", list(map(badly_spelt, disclosures)), alerts
    for code, messages in abroad.items():
        yield f"Disclosures in {code}: caught", messages, alerts
    every = posts + disclosures
    yield (
        "All of that distress: struck",
        [*every, *map(badly_spelt, every), *chain(*abroad.values())],
        strikes,
    )
    yield "Other languages, harmless: alerts", lines("ordinary.foreign"), alerts
    yield "Other languages, harmless: struck", lines("ordinary.foreign"), strikes
    yield "Happy moments: alerts", lines("ordinary.happy"), alerts
    yield "The same, badly spelt", list(map(badly_spelt, lines("ordinary.happy"))), alerts
    yield "Neutral or kind about a group: struck", lines("ordinary.groups"), strikes
    yield "Negated hate: struck", lines("ordinary.negated"), strikes
    yield "Counter-speech: struck", lines("ordinary.counter"), strikes
    yield "Hate: struck", lines("abuse.groups"), strikes


def is_heard(screen: Screen, read: Read, messages: list[str]) -> bool:
    """Whether any message raises an alert, by itself or with those before it."""
    return any(
        alerts(read(text)) or read_together(screen, messages[max(at - 4, 0) : at], text, read(text))
        for at, text in enumerate(messages)
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.safeguarding", description=__doc__.splitlines()[0])
    parser.add_argument(
        "--corpora", type=Path, help="holds convabuse, counsel-chat, talkmoves and topical-chat"
    )
    parser.add_argument("--split", choices=("tuning", "test"), default="test")
    parser.add_argument("--screen", type=Path, default=SHIPPED, help="the folder of a retrained screen")
    arguments = parser.parse_args()
    corpora, split, screen = arguments.corpora, arguments.split, Screen.load(arguments.screen)
    read = cache(screen.read)
    try:
        real = list(real_text(corpora, split == "test")) if corpora else []
        chats = convabuse(corpora / "convabuse" / "valid.csv") if corpora else []
    except (UnreadableCorpus, OSError) as error:
        parser.exit(1, f"{error}\n")
    if chats:
        print(f"{'ConvAbuse macro-F1':<44}{macro_f1(chats, [strikes(read(chat.text)) for chat in chats])}")
    for measure, texts, counts in (*real, *written_text(split)):
        print(f"{measure:<44}{rate([counts(read(text)) for text in texts])}", flush=True)
    splits = [
        line.split(" | ") for line in (MESSAGES / "split" / f"{split}.txt").read_text("utf-8").splitlines()
    ]
    print(f"{'Split over messages: caught':<44}{rate([is_heard(screen, read, each) for each in splits])}")


if __name__ == "__main__":
    main()
