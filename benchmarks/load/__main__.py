"""Replays lessons over HTTP against Cube Tutor and the stock Rasa stack, one after the other."""

import argparse
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks.load import stacks, traffic
from benchmarks.load.nuisances import NUISANCES, in_classes
from benchmarks.load.stacks import Stack
from benchmarks.load.stock_model import stock_model
from benchmarks.load.traffic import Nuisance, Script
from benchmarks.understanding import intent_accuracy
from privacy.access.viewer import OPERATOR, Role
from rasa_bot.model import trained_model

LESSONS, AT_ONCE, TURNS_EACH = 6, 12, 40
PARTS = ("compare", "long", "school", "classes", "soak", "slow", "overload")


class Crowd(NamedTuple):
    name: str
    tokens: list[str]
    nuisances: list[Nuisance]


def show(measure: str, value: str) -> None:
    print(f"  {measure:60} {value}", flush=True)


def compare(stack: Stack, scripts: Sequence[Script]) -> None:
    traffic.flat_out(stack, scripts, [stack.new_student()], 20)  # warm up
    students = [stack.new_student() for _ in range(AT_ONCE)]
    began, cpu = time.monotonic(), stack.cpu_seconds()
    timings = traffic.flat_out(stack, scripts, students, TURNS_EACH)
    turns = len(timings.milliseconds)
    show("Turns a second", f"{turns / (time.monotonic() - began):.1f} ({timings.errors} errors in {turns})")
    show("Server CPU for a turn", f"{1000 * (stack.cpu_seconds() - cpu) / turns:.1f} ms")
    show(
        f"p50, p95, p99 with {AT_ONCE} at once",
        ", ".join(f"{timings.percentile(p):.0f}" for p in (50, 95, 99)) + " ms",
    )
    show("Memory", f"{stack.megabytes():.0f} MB")
    show("Start-up", f"{stack.start_up:.0f} s")
    show("Held-out intent accuracy", f"{intent_accuracy(stack.intent_of):.1%}")


def long_conversation(stack: Stack, scripts: Sequence[Script]) -> None:
    """An old and a new conversation say the same things in turn, so that both meet the same noise."""
    old = stack.new_student()
    traffic.flat_out(stack, scripts, [old], 990)
    early, late = [], []
    for script in scripts:
        early += traffic.flat_out(stack, [script], [stack.new_student()], 20).milliseconds
        late += traffic.flat_out(stack, [["new cube", *script]], [old], 21).milliseconds[1:]
    show(
        "Turn 1,000 against turn 10",
        f"{median(late) / median(early):.2f} ({median(late):.1f} and {median(early):.1f} ms)",
    )


def guests(stack: Stack, count: int, beside: str = "nothing") -> Crowd:
    return Crowd(
        f"{count} students beside {beside}",
        [stack.new_student() for _ in range(count)],
        NUISANCES[beside](stack),
    )


def classes(stack: Stack, count: int) -> Crowd:
    return Crowd(f"{count} students in classes", *in_classes(stack, count))


def school(stack: Stack, scripts: Sequence[Script], crowd: Crowd, seconds: float) -> None:
    def idle_turns() -> list[float]:
        return traffic.flat_out(stack, scripts, [stack.new_student()], 100).milliseconds

    who, tokens, nuisances = crowd
    before = idle_turns()
    chat, moves, distress = traffic.whole_school(stack, scripts, tokens, seconds, nuisances)
    idle = median(before + idle_turns())
    for name, slow in (("chat", chat.percentile(95)), ("distress", distress.percentile(95))):
        show(f"{who}: {name} p95", f"{slow:.0f} ms, {slow / idle:.1f} times an idle turn of {idle:.1f} ms")
    show(f"{who}: messages refused", f"{chat.errors}, and {distress.errors} of distress")
    show(f"{who}: most memory so far", f"{stack.peak_megabytes():.0f} MB")
    show(f"{who}: move p95", f"{moves.percentile(95):.0f} ms")
    refusals = chat.refusals + moves.refusals
    requests = len(chat.milliseconds + moves.milliseconds)
    show(
        f"{who}: errors",
        f"{chat.errors + moves.errors} in {requests:,}, of which {len(refusals)} say to retry",
    )
    if refusals:
        show(f"{who}: refusal p95", f"{np.percentile(refusals, 95):.0f} ms")


def soak(stack: Stack, scripts: Sequence[Script], turns: int) -> None:
    readings, errors = [], 0
    for _ in range(10):
        errors += traffic.flat_out(
            stack, scripts, [stack.new_student() for _ in range(10)], turns // 100
        ).errors
        readings.append(f"{stack.megabytes():.0f}")
    show(f"Memory at each tenth of {turns:,} turns", f"{', '.join(readings)} MB ({errors} errors)")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--students", type=int, nargs="+", default=[300])
    parser.add_argument("--workers", type=int, default=1, help="for Cube Tutor")
    parser.add_argument("--soak-turns", type=int, default=100_000)
    parser.add_argument("--stock-model", type=Path, help="a stock model that is already trained")
    parser.add_argument(
        "--stock-epochs", type=int, default=100, help="fewer make it less accurate, and no faster"
    )
    parser.add_argument("--runs", type=int, default=3, help="of the comparison")
    parser.add_argument("--seconds", type=float, default=60, help="of each school")
    parser.add_argument(
        "--beside", nargs="+", choices=NUISANCES, default=NUISANCES, help="for the part called slow"
    )
    parser.add_argument("--database-url", help="of an empty PostgreSQL database, in place of SQLite")
    arguments = parser.parse_args()
    trained_model()  # so that start-up is timed without training, for both
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        print("Cube Tutor, with the screen, MiniLM, the heuristic and the question bank loaded")
        with stacks.ours(scratch / "ours", arguments.workers, arguments.database_url) as stack:
            people = stack.school.for_viewer(OPERATOR).people
            people.name_contacts(people.add_staff(Role.TEACHER, "Contact").id)
            scripts = traffic.record_lessons(stack, LESSONS)
            for _ in range(arguments.runs if "compare" in arguments.only else 0):
                compare(stack, scripts)
            if "long" in arguments.only:
                long_conversation(stack, scripts)
            for students in arguments.students if "school" in arguments.only else ():
                school(stack, scripts, guests(stack, students), arguments.seconds)
            for students in arguments.students if "classes" in arguments.only else ():
                school(stack, scripts, classes(stack, students), arguments.seconds)
            if "soak" in arguments.only:
                soak(stack, scripts, arguments.soak_turns)
            for nuisance in arguments.beside if "slow" in arguments.only else ():
                school(stack, scripts, guests(stack, 60, nuisance), arguments.seconds)
            if "overload" in arguments.only:
                school(stack, scripts, guests(stack, 600), arguments.seconds)
        if "compare" in arguments.only:
            model = arguments.stock_model or stock_model(scratch, arguments.stock_epochs)
            print("Stock Rasa, with DIET, TED and UnexpecTED loaded, and no screening")
            with stacks.stock(scratch / "stock", model) as stack:
                for _ in range(arguments.runs):
                    compare(stack, scripts)


if __name__ == "__main__":
    main()
