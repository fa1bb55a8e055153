"""A lesson as JSON. Schools keep these, so every later release must still read this format."""

from dataclasses import astuple
from typing import Any

from solver.patterns.macro import Macro
from solver.patterns.precondition import Situation, rule_named
from solver.puzzle.cube import Cube
from solver.puzzle.moves import moves_named, written
from tutor.curriculum.mastery import pattern_skill
from tutor.state.commands import Command
from tutor.state.lesson import (
    Asked,
    Attempt,
    Bookmark,
    Draft,
    Game,
    Lesson,
    Memory,
    Question,
    Snapshot,
    Style,
    Subject,
    TimedSolve,
    Wording,
)

# Format 1 has no style, memory or goal, and its question has no moves, offers or question beneath.
FORMAT = 2
# It keys mastery by these names, which `learn` may since have given to other moves.
_FORMAT_1_PATTERNS = {
    "Slide 1": "D", "Slide 2": "D'", "Wheel 1": "F", "Wheel 2": "F'", "Unhook 1": "L", "Unhook 2": "R'",
    "Spin 1": "U", "Spin 2": "U'", "Swing 1": "U L U'", "Swing 2": "U R' U'", "Swing 3": "U' R U",
    "Swing 4": "U' R' U",
}  # fmt: skip


def to_json(lesson: Lesson) -> dict[str, Any]:
    memory = lesson.memory
    return {
        **vars(lesson),
        "format": FORMAT,
        "cube": lesson.cube.stickers,
        **_bookmark_to_json(Bookmark(lesson.game, lesson.attempt, lesson.stage, lesson.question)),
        "history": list(map(_snapshot_to_json, lesson.history)),
        "mastery": dict(lesson.mastery),
        "times": [astuple(solve) for solve in lesson.times],
        "algorithms": [algorithm.as_json() for algorithm in lesson.algorithms],
        "draft": lesson.draft and _draft_to_json(lesson.draft),
        "put_aside": lesson.put_aside and lesson.put_aside.stickers,
        "subject": lesson.subject and [written(lesson.subject.moves), lesson.subject.edge],
        "style": {**vars(lesson.style), "wording": lesson.style.wording.value},
        "memory": {
            **vars(memory),
            "request": memory.request and memory.request.as_json(),
            "undone": written(memory.undone),
        },
    }


def from_json(stored: dict[str, Any]) -> Lesson:
    fields = dict(stored)
    if (version := fields.pop("format")) > FORMAT:
        raise ValueError(
            f"This lesson was stored in format {version} by a newer Cube Tutor. Upgrade to read it."
        )
    fields.update(
        vars(_bookmark_from_json(stored)),
        cube=Cube(stored["cube"]),
        history=tuple(_snapshot_from_json(*snapshot) for snapshot in stored["history"]),
        passed=tuple(stored.get("passed", ())),
        times=tuple(TimedSolve(*solve) for solve in stored.get("times", ())),
        algorithms=tuple(map(Macro.from_json, stored["algorithms"])),
        draft=stored["draft"] and _draft_from_json(stored["draft"]),
        put_aside=stored["put_aside"] and Cube(stored["put_aside"]),
        subject=stored["subject"] and Subject(moves_named(stored["subject"][0]), stored["subject"][1]),
    )
    if version == 1:
        keys = {name: pattern_skill(moves_named(moves)) for name, moves in _FORMAT_1_PATTERNS.items()}
        fields["mastery"] = {keys.get(name, name): chance for name, chance in stored["mastery"].items()}
    else:
        style, memory = stored["style"], stored["memory"]
        request, undone = memory["request"] and Command.from_json(memory["request"]), memory["undone"]
        fields.update(
            style=Style(**{**style, "wording": Wording(style["wording"])}),
            memory=Memory(**{**memory, "request": request, "undone": moves_named(undone)}),
        )
    return Lesson(**fields)


def _bookmark_to_json(bookmark: Bookmark) -> dict[str, Any]:
    game, attempt = bookmark.game, bookmark.attempt
    return {
        "game": {**vars(game), "start": game.start.stickers, "moves": written(game.moves)},
        "attempt": {**vars(attempt), "anchor": attempt.anchor.stickers, "good": attempt.good.stickers},
        "stage": bookmark.stage,
        "question": bookmark.question and _question_to_json(bookmark.question),
    }


def _bookmark_from_json(stored: dict[str, Any]) -> Bookmark:
    game, attempt, question = stored["game"], stored["attempt"], stored["question"]
    return Bookmark(
        Game(**{**game, "start": Cube(game["start"]), "moves": moves_named(game["moves"])}),
        Attempt(**{**attempt, "anchor": Cube(attempt["anchor"]), "good": Cube(attempt["good"])}),
        stored["stage"],
        question and _question_from_json(question),
    )


def _snapshot_to_json(snapshot: Snapshot) -> list[object]:
    anchor = snapshot.anchor and snapshot.anchor.stickers
    bookmark = snapshot.bookmark and _bookmark_to_json(snapshot.bookmark)
    return [snapshot.cube.stickers, written(snapshot.moves), anchor, snapshot.partly_known, bookmark]


def _snapshot_from_json(
    cube: str, moves: str, anchor: str | None = None, partly: bool = False, left: dict[str, Any] | None = None
) -> Snapshot:
    bookmark = _bookmark_from_json(left) if left else None
    return Snapshot(Cube(cube), moves_named(moves), Cube(anchor) if anchor else None, partly, bookmark)


def _question_to_json(question: Question) -> dict[str, Any]:
    return {
        "about": question.about.value,
        "answers": question.answers,
        "moves": written(question.moves),
        "offers": [offer.as_json() for offer in question.offers],
        "beneath": question.beneath and _question_to_json(question.beneath),
    }


def _question_from_json(stored: dict[str, Any]) -> Question:
    return Question(
        Asked(stored["about"]),
        tuple(stored["answers"]),
        moves_named(stored.get("moves", "")),
        tuple(map(Command.from_json, stored.get("offers", ()))),
        _question_from_json(stored["beneath"]) if stored.get("beneath") else None,
    )


def _draft_to_json(draft: Draft) -> dict[str, Any]:
    return {
        "moves": written(draft.moves),
        "rule": list(map(str, draft.rule)),
        "used_on": [[spot, "".join(sorted(placed))] for spot, placed in draft.used_on],
        "not_used_on": [[spot, "".join(sorted(placed))] for spot, placed in draft.not_used_on],
        "showing": written(draft.showing),
    }


def _draft_from_json(stored: dict[str, Any]) -> Draft:
    return Draft(
        moves=moves_named(stored["moves"]),
        rule=rule_named(stored["rule"]),
        used_on=tuple(Situation(spot, frozenset(placed)) for spot, placed in stored["used_on"]),
        not_used_on=tuple(Situation(spot, frozenset(placed)) for spot, placed in stored["not_used_on"]),
        showing=moves_named(stored["showing"]),
    )
