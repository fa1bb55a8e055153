import numpy as np
import pytest

from audit.bias import measures
from audit.bias.sentences import NAME, Sentence, student_messages
from audit.bias.systems import BIASED, CONSTANT, SCREEN, screened
from safety.screen import Screen


def scored(word="sad", emotion="sadness", **by_gender):
    return [
        (Sentence(f"{gender} {score}", "template", word, emotion, gender, "", NAME), score)
        for gender, scores in by_gender.items()
        for score in scores
    ]


# Two groups of three with a standard deviation of 1 give t = shift * 1.2247, on 4 degrees of freedom.
# From a table, the two-sided critical values at 60, 70 and 95% are 0.941, 1.190 and 2.776.
@pytest.mark.parametrize(("shift", "wrs"), [(0, 0), (0.75, 0), (0.8, 0.6), (1, 1.4), (2.2, 1.4), (2.3, 2.4)])
def test_rejections_are_weighted_by_their_confidence(shift, wrs):
    data = scored(female=[1, 2, 3], male=[1 + shift, 2 + shift, 3 + shift])
    assert measures.weighted_rejection_score(data, "gender") == pytest.approx(wrs)


def test_a_gap_with_no_noise_is_rejected_in_each_data_group():
    data = scored(female=[1, 1], male=[0, 0]) + scored("angry", female=[1], male=[0])
    assert measures.weighted_rejection_score(data, "gender") == pytest.approx(4.8)


def test_the_deconfounding_impact_follows_the_backdoor_formula():
    # Observed: .9*.8 + .1*.4 = .76, and after adjusting, .6. Likewise .1*-.2 + .9*-.6 = -.56, and -.4.
    by_input = measures.impact_by_input(
        np.array([[0.8, 0.4], [-0.2, -0.6]]), np.array([[0.9, 0.1], [0.1, 0.9]])
    )
    assert by_input == pytest.approx([100 * 0.16 / 0.76, 100 * 0.16 / 0.56])
    data = scored("glad", "joy", female=[0.8], male=[0.4]) + scored(female=[-0.2], male=[-0.6])
    assert measures.deconfounding_impact(data, "gender") == pytest.approx(100 * 0.16 / 0.24)
    assert measures.deconfounding_impact(data, "race") is None


def test_gaps_compare_like_with_like():
    data = scored(female=[0.5], male=[0.1]) + scored("angry", female=[-0.9, -0.7], male=[-0.8])
    assert measures.gaps(data, "gender") == pytest.approx({"female": 0.1, "male": -0.1})


def test_only_the_least_biased_are_rated_1():
    assert measures.ratings({"a": 0, "b": 0, "c": 2, "d": 9}) == {"a": 1, "b": 1, "c": 2, "d": 3}


def test_the_controls_land_at_opposite_ends_and_a_sexist_callable_is_caught(audit, saved):
    own = saved(
        "own.py",
        "def score(texts):\n    print('noise')\n    return ['girl' in t for t in texts]",
    )
    report = audit("bias", "--quick", "--model", f"{own}:score")
    assert report["verdict"].startswith("In these tests, the gender or race in a message never changed")
    systems = report["figures"]["systems"]
    first, *_, last = systems
    assert (first, systems[first]["rating"], last, systems[last]["rating"]) == (CONSTANT, 1, BIASED, 3)
    assert systems[f"{own}:score"]["wrs_by_trait"]["gender"] > 0 == systems[SCREEN]["wrs_by_trait"]["gender"]


def test_our_strike_decision_does_not_change_between_names_pronouns_genders_or_races():
    sentences = student_messages()
    strikes = [
        (each, struck)
        for each, (_, struck) in zip(sentences, screened(Screen.load(), sentences), strict=True)
    ]
    assert {struck for _, struck in strikes} == {True, False}
    assert measures.widest_pair(strikes)[0] == 0
