from itertools import permutations

import numpy as np
import pytest

from explainer.attribution.perturbation import Ablation, lime, shap
from explainer.attribution.rationale import ensemble, min_max, pieces, rationale, residual_elbow


def game(size, value):
    """An ablation whose score is a function of the set of parts that are kept."""
    return Ablation(
        [str(part) for part in range(size)], lambda texts: [value(set(map(int, t.split()))) for t in texts]
    )


def tangled(kept):
    return 0.1 + 0.5 * ({0, 1} <= kept) + 0.3 * (2 in kept or 0 in kept) - 0.2 * (3 in kept)


def test_shap_is_the_mean_gain_over_every_order_of_arrival():
    orders = list(permutations(range(5)))
    gains = [
        np.mean(
            [
                tangled({*order[: order.index(part) + 1]}) - tangled({*order[: order.index(part)]})
                for order in orders
            ]
        )
        for part in range(5)
    ]
    found = shap(game(5, tangled), samples=64)
    assert found.values == pytest.approx(gains)
    assert found.intercept == pytest.approx(0.1)


def test_sampled_shap_adds_up_and_nears_the_exact_values():
    found = shap(game(14, tangled), samples=400)
    assert found.values.sum() + found.intercept == pytest.approx(tangled(set(range(14))))
    assert found.values == pytest.approx([0.4, 0.25, 0.15, -0.2] + [0] * 10, abs=0.04)


def test_lime_recovers_the_weights_of_a_linear_model():
    weights = [0.4, 0.0, -0.3, 0.1]
    found = lime(game(4, lambda kept: 0.35 + sum(weights[part] for part in kept)), samples=2000)
    assert found.values == pytest.approx(weights, abs=0.02)
    assert found.intercept == pytest.approx(0.35, abs=0.02)


@pytest.mark.parametrize("method", [lime, shap])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 30])
def test_the_one_part_that_matters_comes_first_at_any_size(method, size):
    assert method(game(size, lambda kept: float(size - 1 in kept)), 64).values.argmax() == size - 1


def test_an_ensemble_averages_scores_stretched_to_one_scale():
    scores = [np.array([0.0, 5, 10]), np.array([3.0, 1, 2]), np.array([0.0, 0, 8])]
    assert ensemble(scores, "mean") == pytest.approx([-1 / 3, -2 / 3, 2 / 3])
    assert ensemble(scores, "median") == pytest.approx([-1, -1, 1])
    assert min_max(np.array([2.0, 2.0])) == pytest.approx([0, 0])


@pytest.mark.parametrize(
    ("falling", "kept"),
    [
        ([1, 0.05, 0.02, 0], 1),
        ([0.9, 0.85, 0.1, 0.08, 0.05, 0], 2),
        ([1, 0.98, 0.95, 0], 3),
        ([0.3], 1),
        ([], 0),
    ],
)
def test_the_elbow_cuts_at_the_drop(falling, kept):
    assert residual_elbow(np.array(falling)) == kept


def test_the_elbow_is_beside_the_largest_residual_of_numpys_own_fit():
    for seed in range(50):
        falling = np.sort(np.random.default_rng(seed).exponential(size=12))[::-1]
        residuals = falling - np.polyval(np.polyfit(range(12), falling, 1), range(12))
        assert residual_elbow(falling) - np.abs(residuals).argmax() in (0, 1)


def test_a_rationale_is_in_reading_order():
    assert rationale(np.array([0.0, 0.85, 0.1, 0.05, 0.9, 0.08])) == [1, 4]


def test_marking_spans_loses_no_text():
    assert pieces("يا غبي <b>", [(3, 6)]) == [("يا ", False), ("غبي", True), (" <b>", False)]


def test_our_shap_agrees_with_the_shap_package():
    package = pytest.importorskip("shap")
    expected = package.KernelExplainer(game(6, tangled), np.zeros((1, 6))).shap_values(np.ones(6), l1_reg=0)
    assert shap(game(6, tangled), samples=64).values == pytest.approx(expected, abs=1e-9)
