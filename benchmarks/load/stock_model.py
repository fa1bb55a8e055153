"""Trains Rasa's default DIET and TED configuration on the tutor's own data."""

import random
import shutil
import subprocess
from pathlib import Path

import yaml

from benchmarks.load.stacks import BIN
from rasa_bot.model import HERE, bank_as_examples, cache_folder, fingerprint
from solver.moves import QUARTER_TURNS

# The stock pipeline reads nothing by rule, so it needs more examples of moves to play at all.
EXACT = {"make_moves": [f"I did {turn}" for turn in QUARTER_TURNS]}
STORIES, STORY_TURNS = 30, 6


def stock_model(scratch: Path) -> Path:
    """It takes some minutes, so it is kept beside our own model."""
    model = cache_folder() / f"stock-{fingerprint()}.tar.gz"
    if not model.exists():
        shutil.copytree(HERE / "data", scratch / "data")
        exact = [
            {"intent": intent, "examples": "".join(f"- {text}\n" for text in texts)}
            for intent, texts in EXACT.items()
        ]
        files = {
            "config.yml": {
                "recipe": "default.v1",
                "assistant_id": "stock",
                "language": "en",
            },  # Rasa fills in its defaults
            "data/questions.yml": bank_as_examples(),
            "data/exact.yml": {"version": "3.1", "nlu": exact, "stories": _stories()},
        }
        for name, content in files.items():
            (scratch / name).write_text(yaml.safe_dump(content))
        command = [
            str(BIN / "rasa"),
            "train",
            "--domain",
            str(HERE / "domain.yml"),
            "--fixed-model-name",
            "stock",
        ]
        subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        shutil.move(scratch / "models" / "stock.tar.gz", model)
    return model


def _stories() -> list[dict[str, object]]:
    """TED learns from stories and ignores rules, so it gets runs of the same rules."""
    rules = yaml.safe_load((HERE / "data" / "rules" / "lesson.yml").read_text())["rules"]
    turns, rng = (
        [rule["steps"] for rule in rules if "intent" in rule["steps"][0] and "condition" not in rule],
        random.Random(0),
    )
    return [
        {
            "story": f"lesson {number}",
            "steps": [dict(step) for turn in rng.sample(turns, STORY_TURNS) for step in turn],
        }
        for number in range(STORIES)
    ]
