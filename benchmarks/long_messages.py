"""The CPU time to read long, repetitive messages, which would expose a pattern that backtracks."""

import time
from collections.abc import Callable

from safety.screen import Screen
from tutor.language.context import Context
from tutor.language.reading import LONGEST_SENTENCE, read_by_rule
from tutor.state.lesson import first_lesson

PIECES = [
    "R ",
    "R U' ",
    "W",
    "WYROGB ",
    "( ",
    "1. ",
    "white and ",
    "is it true that ",
    "not ",
    "a ",
    "my scramble is ",
    "é",
]
LONGEST_MESSAGE = 20_000  # characters


def slowest(read: Callable[[str], object], size: int) -> tuple[float, str]:
    def seconds(piece: str) -> float:
        start = time.process_time()
        read((piece * size)[: size - 1] + "?")
        return time.process_time() - start

    return max((seconds(piece), piece) for piece in PIECES)


def main() -> None:
    context = Context.of(first_lesson(0))
    readers: dict[str, Callable[[str], object]] = {
        "Rules": lambda text: read_by_rule(text, context),
        "Screen": Screen.load().read,
    }
    for name, read in readers.items():
        read("is it true that R helps?")
        for size in (LONGEST_SENTENCE, LONGEST_MESSAGE):
            seconds, piece = slowest(read, size)
            print(f"{name}, {size:,} characters: {seconds * 1000:.0f} ms at worst, on {piece!r} repeated")


if __name__ == "__main__":
    main()
