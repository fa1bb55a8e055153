"""The trained dialogue model: built once from this package's YAML, then kept in the user's cache."""

import contextlib
import hashlib
import io
import os
import sys
import tempfile
from pathlib import Path

import platformdirs
import rasa
import yaml
from filelock import FileLock
from rasa.model_training import train
from tqdm import tqdm

from explainer.matching import BANK, bank

HERE = Path(__file__).parent


def trained_model() -> Path:
    """The model for the present training data, which is trained now if there is none."""
    folder = cache_folder()
    model = folder / f"dialogue-{fingerprint()}.tar.gz"
    with FileLock(folder / "dialogue.lock"):  # several workers may start at once
        if not model.exists():
            _train(model)
    return model


def cache_folder() -> Path:
    folder = Path(os.environ.get("CUBETUTOR_CACHE") or platformdirs.user_cache_path("cubetutor"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fingerprint() -> str:
    sources = sorted([BANK, *HERE.rglob("*.yml"), *HERE.glob("components/*.py")])
    return hashlib.sha256(rasa.__version__.encode() + b"".join(map(Path.read_bytes, sources))).hexdigest()[
        :16
    ]


def _train(model: Path) -> None:
    tqdm.write("Training the dialogue model. This happens once, and takes about a minute.", file=sys.stderr)
    with (
        tempfile.TemporaryDirectory(dir=model.parent) as scratch,
        contextlib.redirect_stdout(io.StringIO()),  # Rasa prints pages of progress bars
        contextlib.redirect_stderr(io.StringIO()),
    ):
        questions = Path(scratch) / "questions.yml"
        questions.write_text(yaml.safe_dump(bank_as_examples()), encoding="utf-8")
        result = train(
            str(HERE / "domain"), str(HERE / "config.yml"), [str(HERE / "training"), str(questions)], scratch
        )
        Path(result.model).replace(model)


def bank_as_examples() -> dict[str, object]:
    """Rasa has only to tell that a message is a question for the bank, and the bank says which."""
    nlu = [
        {
            "intent": topic.intent,
            "examples": "".join(f"- {question.lower()}\n" for question in topic.questions),
        }
        for topic in bank().values()
    ]
    return {"version": "3.1", "nlu": nlu}
