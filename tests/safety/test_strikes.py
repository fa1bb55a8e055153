from datetime import timedelta

import pytest

from safety.screening import FLAGS, MessageKind, Screening
from safety.strikes import Sanction, StrikePolicy, earns_strike, sanction


def struck_kinds(policy):
    screenings = [
        Screening(kind, FLAGS.get(kind), "negative", 1.0, False, False, "", ()) for kind in MessageKind
    ]
    return {screening.kind for screening in screenings if earns_strike(screening, policy)}


def test_only_abuse_and_swearing_earn_a_strike():
    assert struck_kinds(StrikePolicy()) == {MessageKind.ABUSE, MessageKind.SWEARING}


def test_an_admin_can_allow_swearing():
    assert struck_kinds(StrikePolicy(warn_for_swearing=False)) == {MessageKind.ABUSE}


@pytest.mark.parametrize(
    ("limit", "steps"),
    [(1, "report report"), (3, "warn final_warning report report"), (4, "warn warn final_warning report")],
)
def test_the_final_warning_is_the_last_before_a_report(limit, steps):
    expected = [Sanction(step) for step in steps.split()]
    assert [sanction(count + 1, StrikePolicy(limit)) for count in range(len(expected))] == expected


@pytest.mark.parametrize("setting", [{"limit": 0}, {"lasts": timedelta(0)}])
def test_a_policy_that_makes_no_sense_is_refused(setting):
    with pytest.raises(ValueError, match="must"):
        StrikePolicy(**setting)
