"""The three things that can be said of a claim."""

from enum import Enum


class Verdict(str, Enum):
    """In the order of the entailment model's columns."""

    REFUTED = "refuted"
    SUPPORTED = "supported"
    NOT_ENOUGH = "not enough evidence"

    @classmethod
    def of(cls, true: bool) -> "Verdict":
        return cls.SUPPORTED if true else cls.REFUTED

    @property
    def column(self) -> int:
        return list(Verdict).index(self)
