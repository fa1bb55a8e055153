"""The school's policy on rude messages: what earns a strike, and what a strike leads to."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum

from safety.screening import MessageKind, Screening


@dataclass(frozen=True)
class StrikePolicy:
    limit: int = 3
    lasts: timedelta = timedelta(hours=24)
    warn_for_swearing: bool = True

    def __post_init__(self) -> None:
        if self.limit < 1:
            raise ValueError(f"The strike limit must be 1 or more, not {self.limit}.")
        if self.lasts <= timedelta(0):
            raise ValueError(f"A strike must last longer than no time at all, not {self.lasts}.")


class Sanction(str, Enum):
    WARN = "warn"
    FINAL_WARNING = "final_warning"
    REPORT = "report"


def earns_strike(screening: Screening, policy: StrikePolicy) -> bool:
    return screening.kind is MessageKind.ABUSE or (
        screening.kind is MessageKind.SWEARING and policy.warn_for_swearing
    )


def sanction(strikes: int, policy: StrikePolicy) -> Sanction:
    """What follows a strike, given how many now count, this one included."""
    if strikes >= policy.limit:
        return Sanction.REPORT
    return Sanction.FINAL_WARNING if strikes == policy.limit - 1 else Sanction.WARN
