"""The disk that an environment takes, and the memory of all the server's processes as it is put to work."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.load import stacks, traffic

LESSONS, AT_ONCE, TURNS_EACH = 6, 8, 60
CLAIM = "is it true that the centre pieces always stay where they are?"  # not in the handbook word for word
PAGES = " ".join(f"On day {day} I practised the white cross." for day in range(200))


def show(measure: str, megabytes: float) -> None:
    print(f"{measure:56}{megabytes:6,.0f} MB", flush=True)


def megabytes_in(folder: Path) -> float:
    return sum(path.lstat().st_blocks for path in folder.rglob("*")) * 512 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.footprint", description=__doc__)
    parser.add_argument(
        "--environment", type=Path, default=Path(sys.prefix), help="such as the .venv of a fresh `make run`"
    )
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    environment = arguments.environment.absolute()
    show("Installed", megabytes_in(environment))
    with (
        tempfile.TemporaryDirectory() as home,
        stacks.ours(Path(home), arguments.workers, programs=environment / "bin") as stack,
    ):
        scripts = traffic.record_lessons(stack, LESSONS)
        students = [stack.new_student() for _ in range(AT_ONCE)]
        for measure, talk, turns in (
            (f"Resident after {AT_ONCE} students have sent {TURNS_EACH} messages each", scripts, TURNS_EACH),
            (f"And then each a message of {len(PAGES):,} characters", [[PAGES]], 1),
            ("And then each a claim, which loads the entailment model", [[CLAIM]], 1),
        ):
            if errors := traffic.flat_out(stack, talk, students, turns).errors:
                raise SystemExit(f"{errors} messages were not answered.")
            show(measure, stack.megabytes())
        print(f"It started in {stack.start_up:.0f} s.")


if __name__ == "__main__":
    main()
