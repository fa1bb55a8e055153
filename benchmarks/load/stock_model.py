"""Trains Rasa's default DIET and TED configuration on a sample of the tutor's own data."""

import random
import shutil
import subprocess
from pathlib import Path
from typing import Any

import rasa
import yaml

from benchmarks.load.stacks import BIN
from rasa_bot.model import HERE, bank_as_examples, cache_folder, fingerprint
from solver.puzzle.moves import QUARTER_TURNS

# The stock pipeline reads nothing by rule, so it needs more examples of moves to play at all.
EXACT = {"make_moves": [f"I did {turn}" for turn in QUARTER_TURNS]}
STORIES, STORY_TURNS = 30, 6
EXAMPLES_EACH = 8
DEFAULTS = "engine/recipes/config_files/default_config.yml"


def stock_model(scratch: Path, epochs: int = 100) -> Path:
    """It takes some minutes, so it is kept beside our own model."""
    model = cache_folder() / f"stock-{epochs}-{fingerprint()}.tar.gz"
    if not model.exists():
        shutil.copytree(HERE / "data" / "rules", scratch / "data" / "rules")
        exact = [
            {"intent": intent, "examples": "".join(f"- {text}\n" for text in texts)}
            for intent, texts in (_sample() | EXACT).items()
        ]
        files = {
            "config.yml": _defaults(epochs),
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


def _sample() -> dict[str, list[str]]:
    """All the examples would take it days."""
    files: list[Any] = [
        yaml.safe_load(path.read_bytes()) for path in sorted((HERE / "data" / "nlu").glob("*.yml"))
    ]
    files.append(bank_as_examples())
    found: dict[str, list[str]] = {}
    for block in (block for file in files for block in file["nlu"] if "intent" in block):
        found.setdefault(block["intent"], []).extend(line[2:] for line in block["examples"].splitlines())
    return {
        intent: random.Random(0).sample(texts, min(len(texts), EXAMPLES_EACH))
        for intent, texts in found.items()
    }


def _defaults(epochs: int) -> dict[str, object]:
    config = yaml.safe_load((Path(rasa.__file__).parent / DEFAULTS).read_bytes())
    for component in (*config["pipeline"], *config["policies"]):
        component.update({"epochs": epochs} if "epochs" in component else {})
    return {**config, "recipe": "default.v1", "assistant_id": "stock", "language": "en"}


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
