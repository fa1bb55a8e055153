"""The learned rules of every stage, as they are stored."""

import json
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from data import DATA
from solver.puzzle.moves import moves_named, written
from solver.stages.rules import Algorithm, LearnedStage, StageRule
from solver.stages.stage import CROSS, STAGES, Stage

SHIPPED = DATA / "solver" / "stages.json"
CROSS_METHODS = ("direct", "beginner")

Method: TypeAlias = tuple[LearnedStage, ...]


def up_to_the_cross(method: Method) -> Method:
    return tuple(learned for learned in method if CROSS not in learned.stage.keeps)


def after_the_cross(method: Method) -> Method:
    """The stages that follow either way of making the cross."""
    return tuple(learned for learned in method if CROSS in learned.stage.keeps)


def save(method: Method, path: Path) -> None:
    lines = [json.dumps(_as_json(each.stage, rule)) for each in method for rule in each.rules]
    path.write_text("[\n  " + ",\n  ".join(lines) + "\n]\n", encoding="utf-8")


def load(path: Path) -> Method:
    stored = json.loads(path.read_text(encoding="utf-8"))
    return tuple(
        LearnedStage(stage, tuple(_from_json(stage, rule) for rule in stored if rule["stage"] == stage.id))
        for stage in STAGES
    )


@cache
def beginners_method() -> Method:
    return load(SHIPPED)


def _as_json(stage: Stage, rule: StageRule) -> dict[str, Any]:
    parts = {part.value: list(map(str, literals)) for part, literals in rule.parts}
    repeated = {"repeated": True} if rule.algorithm.repeated else {}
    return {"stage": stage.id, **parts, "moves": written(rule.algorithm.moves), **repeated}


def _from_json(stage: Stage, stored: dict[str, Any]) -> StageRule:
    parts = tuple(
        (part, tuple({str(literal): literal for literal in known}[name] for name in stored[part.value]))
        for part, known in stage.vocabulary
        if part.value in stored
    )
    return StageRule(parts, Algorithm(moves_named(stored["moves"]), stored.get("repeated", False)))
