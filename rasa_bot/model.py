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
from filelock import FileLock
from rasa.model_training import train
from tqdm import tqdm

from data.hub import REVISIONS
from explainer.embedding import MODEL
from explainer.matching import BANK
from rasa_bot.encoder import WEIGHTS
from rasa_bot.importer import bank_as_examples

__all__ = ["HERE", "bank_as_examples", "cache_folder", "fingerprint", "trained_model"]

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
    folders = ("*.yml", "data/*/*.yml", "components/*.py")
    sources = sorted([BANK, WEIGHTS, *(path for pattern in folders for path in HERE.glob(pattern))])
    versions = f"{rasa.__version__} {REVISIONS[MODEL]}"  # the encoder's tokenizer is that model's
    return hashlib.sha256(versions.encode() + b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]


def _train(model: Path) -> None:
    tqdm.write("Training the dialogue model. This happens once, and takes a few minutes.", file=sys.stderr)
    with (
        tempfile.TemporaryDirectory(dir=model.parent) as scratch,
        contextlib.redirect_stdout(io.StringIO()),  # Rasa prints pages of progress bars
        contextlib.redirect_stderr(io.StringIO()),
    ):
        result = train(str(HERE / "domain.yml"), str(HERE / "config.yml"), str(HERE / "data"), scratch)
        Path(result.model).replace(model)
