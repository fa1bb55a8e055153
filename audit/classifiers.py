"""A researcher's own classifier: a Python callable, or a model from the hub or a folder."""

import importlib
import importlib.util
import runpy
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from audit import CannotAudit

MODEL_HELP = "your own model: FILE.py:FUNCTION, MODULE:FUNCTION, a hub model's name, or a model's folder"
NO_TORCH = "needs torch, which `pip install 'cubetutor[train]'` adds"


@dataclass(frozen=True)
class Classifier:
    name: str
    function: Callable[..., Any]
    labels: Sequence[str] = ()
    network: Any = None  # what gradient methods need, where there is such a thing

    def __call__(self, texts: Sequence[str], *paired: Sequence[str]) -> np.ndarray:
        """A row for each text: one score, or a probability for each class."""
        try:
            answers = self.function(list(texts), *map(list, paired))
            scores = np.array(list(answers), float)
        except CannotAudit:
            raise
        except Exception as error:  # it is someone else's code
            raise CannotAudit(
                f"{self.name} must take a list of texts and give a number, or a row of numbers, for each. "
                f"It raised {type(error).__name__}: {error}"
            ) from error
        if len(scores) != len(texts) or scores.ndim > 2 or not np.isfinite(scores).all():
            raise CannotAudit(
                f"{self.name} was given {len(texts)} texts, and must give finite scores for each."
            )
        return scores.reshape(len(texts), -1)

    def column(self, label: str, width: int) -> int:
        """Which of a row's scores a class's name or number means."""
        names = [name.lower() for name in self.labels]
        if label.lower() in names:
            return names.index(label.lower())
        if label.isdecimal() and int(label) < width:
            return int(label)
        known = ", ".join(self.labels or map(str, range(width)))
        raise CannotAudit(f"{self.name} has no class {label!r}. Its classes are: {known}.")


def has_torch() -> bool:
    return all(importlib.util.find_spec(name) for name in ("torch", "transformers", "captum"))


def load_classifier(name: str, examples: Sequence[tuple[str, str]] = ()) -> Classifier:
    """`examples` are texts with labels, which fit a head to a hub model that has none."""
    source, _, function = name.rpartition(":")
    if source and function.isidentifier():
        return Classifier(name, _function(source, function))
    if name.endswith(".py"):
        raise CannotAudit(f"Say which function of {name} to call, as in {name}:score.")
    if not has_torch():
        raise CannotAudit(f"The model {name} {NO_TORCH}.")
    from audit.transformer import Transformer

    network = Transformer.load(name, examples)
    return Classifier(name, network.probabilities, network.labels, network)


def _function(source: str, name: str) -> Callable[..., Any]:
    is_file = source.endswith(".py")
    sys.path.append(str(Path(source).parent.resolve() if is_file else Path.cwd()))
    try:
        defined = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    except Exception as error:  # it is someone else's code
        raise CannotAudit(f"Could not load {source}. {type(error).__name__}: {error}") from error
    if not callable(defined.get(name)):
        raise CannotAudit(f"{source} has no function named {name}.")
    return defined[name]
