"""The study's phases and groups, and the draw that fills the groups."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import timedelta
from enum import Enum
from itertools import pairwise

CUBES_A_TEST = 2
TIME_LIMIT = timedelta(minutes=4)
"""For each cube."""
ORDERS = (0, 1)
"""Which of the two sets of cubes a student meets first."""
QUESTIONS = ("enjoyment", "usefulness", "fairness", "honesty", "safety")
SCALE = range(1, 6)

TIME_TO_RECRUIT = timedelta(days=60)
TIME_IN_GROUPS = timedelta(days=21)
"""The study then ends by itself, so this is the longest that anyone goes without the tutor."""
KEPT_AFTER_THE_END = timedelta(days=90)


class Phase(str, Enum):
    ASKING = "asking"
    PRE_TEST = "pre_test"
    LEARNING = "learning"
    POST_TEST = "post_test"
    ENDED = "ended"

    @property
    def recruits(self) -> bool:
        """Students can join until the groups are drawn."""
        return self in (Phase.ASKING, Phase.PRE_TEST)

    @property
    def next(self) -> "Phase | None":
        return dict(pairwise(Phase)).get(self)


class Group(str, Enum):
    TUTOR = "tutor"
    GUIDE = "guide"


def next_order(taken: Iterable[int], rng: random.Random) -> int:
    """The order that fewer students have so far, or either if they are level."""
    counts = Counter(taken)
    return min(rng.sample(ORDERS, len(ORDERS)), key=counts.__getitem__)


def draw_groups(orders: Mapping[str, int], rng: random.Random) -> dict[str, Group]:
    """Shuffle and deal. The groups differ by at most one student, overall and within each order of cubes."""
    students = sorted(rng.sample(list(orders), len(orders)), key=orders.__getitem__)
    groups = rng.sample(list(Group), len(Group))
    return {student: groups[place % len(groups)] for place, student in enumerate(students)}
