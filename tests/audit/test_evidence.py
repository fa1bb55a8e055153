import json

import pytest

from audit.evidence.grid import configurations
from audit.evidence.runner import gold_over_noise

OWN = """
def verify(evidence, claims):
    return [[0.9, 0.1] if f"not {claim}" in text else [0.1, 0.9] if claim in text else [0.5, 0.5]
            for text, claim in zip(evidence, claims)]
"""


@pytest.fixture
def own(saved):
    """A verifier that is always right, and data for it in the form of Fool Me Twice."""
    rows = [
        {
            "id": f"c{number}",
            "text": f"fact{number}.",
            "label": "REFUTES" if number % 2 else "SUPPORTS",
            "gold_evidence": [{"text": f"{'not ' * (number % 2)}fact{number}."}],
            "retrieved_evidence": [{"text": f"noise {other}"} for other in range(5)],
        }
        for number in range(20)
    ]
    return (
        "--data",
        saved("own.jsonl", "\n".join(map(json.dumps, rows))),
        "--model",
        f"{saved('own.py', OWN)}:verify",
    )


def test_gold_over_noise_counts_pairs_and_halves_ties():
    assert gold_over_noise([0.5, 0.1, 0.1, 0.3], [True, True, False, False]) == pytest.approx(2.5 / 4)
    assert gold_over_noise([0.5], [True]) is None


def test_an_experiment_is_the_cross_product_of_its_lists():
    grid = configurations({"id": "e", "noise": [1, 3], "explainer": ["lime", "shap"], "seed": 7})
    assert [(each.id, each.noise, each.explainer, each.seed) for each in grid] == [
        ("e.1", 1, "lime", 7), ("e.2", 1, "shap", 7), ("e.3", 3, "lime", 7), ("e.4", 3, "shap", 7),
    ]  # fmt: skip


def test_lime_and_shap_find_the_gold_among_noise_and_random_does_not(audit, own):
    lime, shap, random = audit("evidence", *own, "--noise", 4)["figures"]["configurations"]
    assert (shap["accuracy"], shap["majority"], lime["gold_over_noise"], shap["gold_over_noise"]) == (
        1,
        0.5,
        1,
        1,
    )
    assert 0.25 < random["gold_over_noise"] < 0.75
    assert sorted(shap["claims"][0]["contributions"]) == pytest.approx([0, 0, 0, 0, 0.4])


def test_one_claim_and_one_configuration_can_be_chosen(audit, own):
    (only,) = audit("evidence", *own, "--claim", "c3", "--experiment", "own.2")["figures"]["configurations"]
    assert (only["explainer"], [claim["id"] for claim in only["claims"]]) == ("shap", ["c3"])
    assert "c99" in audit("evidence", *own, "--claim", "c99")["error"]
    assert "own.1" in audit("evidence", *own, "--experiment", "other")["error"]


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("id: e\nnoize: 2", "noize"),
        ("id: e\nnoise: [-1]", "at least 0"),
        ("id: e\nexplainer: x", "lime"),
        ("[]", "id"),
    ],
)
def test_a_bad_configuration_is_refused_with_its_cause(audit, saved, config, cause):
    assert cause in audit("evidence", "--config", saved("grid.yml", config))["error"]


def test_the_handbook_runs_under_every_verifier(audit):
    report = audit("evidence", "--claim", "cube-06")
    figures = report["figures"]
    assert f"the tutor got {figures['tutor']['right']} right and 0 wrong" in report["verdict"].split(". ")[0]
    assert {each["verifier"] for each in figures["configurations"]} == {"joint", "separate", "tutor"}
    assert (figures["tutor"]["claims"], figures["tutor"]["wrong"]) == (1, 0)
