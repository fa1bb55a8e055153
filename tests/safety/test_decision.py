from collections import defaultdict

import pytest

from safety.decision import BORDERLINE_AT, DISTRESS_AT, SPARED_AT, STRIKE_AT, decide
from safety.screening import MessageKind


@pytest.mark.parametrize(
    ("chances", "kind"),
    [
        ({"rude": 1, "abuse": 1, "distress": DISTRESS_AT}, MessageKind.DISTRESS),
        ({"rude": 1, "abuse": 1, "distress": SPARED_AT}, MessageKind.BORDERLINE),
        ({"rude": STRIKE_AT, "abuse": STRIKE_AT}, MessageKind.ABUSE),
        ({"rude": STRIKE_AT}, MessageKind.SWEARING),
        ({"rude": STRIKE_AT - 0.01, "abuse": STRIKE_AT - 0.01}, MessageKind.BORDERLINE),
        ({"rude": BORDERLINE_AT - 0.01}, MessageKind.ORDINARY),
    ],
)
def test_distress_comes_first_and_doubt_spares_a_strike(chances, kind):
    assert decide(defaultdict(float, chances)) is kind
