"""Experiments, each a grid of configurations, as in the paper's runner."""

from dataclasses import dataclass, fields
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from audit import CannotAudit
from audit.datasets import read_text
from audit.evidence.claims import HANDBOOK
from data import DATA
from explainer.attribution.perturbation import EXPLAINERS

BUILT_IN = DATA / "audit" / "evidence.yml"


@dataclass(frozen=True)
class Configuration:
    id: str
    data: str = HANDBOOK
    limit: int = 24
    verifier: str = "joint"
    noise: int = 2
    seed: int = 1
    samples: int = 500
    explainer: str = "shap"

    def __post_init__(self) -> None:
        for field in fields(self):
            value, least = getattr(self, field.name), 1 if field.name in ("limit", "samples") else 0
            if type(value) is not field.type or (isinstance(value, int) and value < least):
                wanted = "text" if field.type is str else f"a whole number of at least {least}"
                raise CannotAudit(
                    f"In the experiment {self.id}, {field.name} must be {wanted}, not {value!r}."
                )
        if self.explainer not in EXPLAINERS:
            raise CannotAudit(
                f"There is no explainer {self.explainer!r}. Use one of: {', '.join(EXPLAINERS)}."
            )


def read_experiments(path: Path) -> list[dict[str, Any]]:
    try:
        found = yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        raise CannotAudit(f"{path} is not YAML or JSON: {error}") from error
    experiments = found if isinstance(found, list) else [found]
    if not experiments or not all(isinstance(each, dict) and "id" in each for each in experiments):
        raise CannotAudit(f"{path} must list experiments, each with an id. {BUILT_IN} is an example.")
    return experiments


def configurations(experiment: dict[str, Any]) -> list[Configuration]:
    """Every combination of the experiment's lists, numbered ID.1, ID.2 and so on."""
    known = [field.name for field in fields(Configuration)]
    if unknown := experiment.keys() - set(known):
        raise CannotAudit(f"An experiment has no setting {unknown.pop()!r}. It has: {', '.join(known)}.")
    settings: dict[str, Any] = {"explainer": list(EXPLAINERS)} | experiment
    grid = {name: settings[name] for name in known[1:] if name in settings}
    combinations = product(*(values if isinstance(values, list) else [values] for values in grid.values()))
    return [
        Configuration(f"{experiment['id']}.{number}", **dict(zip(grid, values, strict=True)))
        for number, values in enumerate(combinations, 1)
    ]
