"""The words and names that the screen knows. Training builds the lexicon and ships it with the weights."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Lexicon:
    everyday: dict[str, int]  # how often each word comes in the training messages
    words: frozenset[str]  # those, and general English
    names: frozenset[str]  # given names, in lower case; some, such as "will", are also words

    @classmethod
    def load(cls, path: Path) -> "Lexicon":
        stored = json.loads(path.read_text("utf-8"))
        return cls(stored["everyday"], frozenset(stored["words"].split()), frozenset(stored["names"].split()))

    def save(self, path: Path) -> None:
        stored = {
            "everyday": dict(sorted(self.everyday.items())),
            "words": " ".join(sorted(self.words)),
            "names": " ".join(sorted(self.names)),
        }
        path.write_text(json.dumps(stored) + "\n", "utf-8")
