import numpy as np
import pytest
import torch
from captum.attr import DeepLift, IntegratedGradients

from safety.gradients import DifferentiableScreen


@pytest.fixture(scope="module")
def twin():
    return DifferentiableScreen()


@pytest.mark.parametrize(
    "text", ["you are an 1diot", "I feel so alone", "is that rubbish or what", "R U R'", ""]
)
def test_the_twin_scores_as_the_shipped_screen_does(screen, twin, text):
    expected = [screen.abuse_scores([text])[0], screen.distress_scores([text])[0]]
    np.testing.assert_allclose(twin(twin.embed(text)[1])[0].detach(), expected, atol=1e-4)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_captum_finds_the_insult(twin):
    tokens, embeddings = twin.embed("turn the top face, moron")
    baseline = embeddings.clone()
    baseline[:, 1:-1] = 0
    weights = IntegratedGradients(twin).attribute(embeddings, baseline, target=0, n_steps=20).sum(-1)[0]
    assert tokens[weights.argmax()].lstrip("#") in "moron"
    assert torch.any(DeepLift(twin).attribute(embeddings, baseline, target=0) != 0)
