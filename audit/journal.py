"""Shows a long run's progress, and saves each result so that a stopped run can go on where it was."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


class Journal:
    """`settings` stands for everything but the items that could change a result."""

    def __init__(self, folder: Path, name: str, settings: object = "") -> None:
        self._results_file = folder / f"{name}.journal"
        self._progress_file = folder / f"{name}.progress"
        self._settings = repr(settings)
        self._results: dict[str, Any] = {}
        if self._results_file.exists():
            for line in self._results_file.read_text(encoding="ascii", errors="replace").splitlines():
                with suppress(ValueError):  # the line that was being written when the run stopped
                    self._results.update(json.loads(line))

    def each(self, stage: str, items: Sequence[Item], work: Callable[[Item], Any]) -> list[Any]:
        """`work` of each item. An item's repr must identify it, and a result must fit in JSON."""
        keys = [hashlib.sha256(ascii((self._settings, stage, item)).encode()).hexdigest() for item in items]
        waiting = {key: item for key, item in zip(keys, items, strict=True) if key not in self._results}
        done = len(items) - len(waiting)
        with self._results_file.open("a", encoding="ascii") as results:
            for key, item in tqdm(waiting.items(), stage, len(items), initial=done, mininterval=1):
                self._progress_file.write_text(f"{stage}: {done} of {len(items)}", encoding="utf-8")
                line = json.dumps({key: work(item)}, default=lambda value: value.tolist())
                print(f"\n{line}", end="", file=results, flush=True)
                self._results.update(json.loads(line))
                done += 1
        return [self._results[key] for key in keys]

    def discard(self) -> None:
        self._results.clear()
        self._results_file.unlink(missing_ok=True)
        self._progress_file.unlink(missing_ok=True)
