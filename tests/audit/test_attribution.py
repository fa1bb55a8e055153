import json

import numpy as np
import pytest

from audit.attribution import cutoffs
from audit.attribution.examples import read_examples
from audit.attribution.faithfulness import METRICS, borda, faithfulness, plausibility
from explainer.attribution.perturbation import Ablation

WORTH = {"a": 0.1, "b": 0.6, "c": 0.2}
ADDITIVE = Ablation(list(WORTH), lambda texts: [sum(map(WORTH.get, text.split())) for text in texts])
ARABIC = ["أنت غبي جدا", "هذا درس جميل", "يا غبي اسكت", "شكرا درس رائع"]


def test_the_five_metrics_of_a_perfect_explanation():
    insertion, deletion = (0.45 + 0.6 + 0.8) / 3, (0.45 + 0.3 + 0.1) / 3  # 0 .6 .8 .9, and .9 .3 .1 0
    assert faithfulness(ADDITIVE, np.array([1.0, 6, 2]), [1]) == pytest.approx(
        {
            "comprehensiveness": 0.6,
            "sufficiency": 0.3,
            "loo_correlation": 1,
            "insertion_auc": insertion,
            "deletion_auc": deletion,
            "combined": (0.6 + 0.7 + 1 + insertion + 1 - deletion) / 5,
        }
    )


def test_a_backward_explanation_correlates_negatively():
    assert faithfulness(ADDITIVE, np.array([-1.0, -6, -2]), [0])["loo_correlation"] == pytest.approx(-1)


def test_borda_gives_a_point_for_each_method_beaten():
    rows = {"x": [0.9, 0.1, 0.9, 0.9, 0.5], "y": [0.5, 0.2, 0.9, 0.5, 0.1], "z": [0.1, 0.3, 0.1, 0.1, 0.9]}
    points = borda({name: dict(zip(METRICS, row, strict=True)) for name, row in rows.items()})
    assert points == {"x": 2 + 2 + 1.5 + 2 + 1, "y": 1 + 1 + 1.5 + 1 + 2, "z": 0}


def test_plausibility_counts_shared_words():
    assert plausibility([1, 2], [2, 3, 4]) == pytest.approx(
        {"precision": 0.5, "recall": 1 / 3, "f1": 0.4, "jaccard": 0.25}
    )


@pytest.mark.parametrize("name", ["Kneedle", "DFDT", "L-method"])
def test_each_automatic_cut_off_finds_a_sharp_corner(name):
    assert cutoffs.CUT_OFFS[name](np.array([1, 0.4, -0.2, -0.8, *np.linspace(-0.83, -1, 8)])) in (3, 4)
    assert all(cutoffs.CUT_OFFS[name](np.zeros(size)) >= 1 for size in (2, 3, 4, 9))


def test_human_rationales_are_read_as_offsets_words_or_marks(saved):
    rows = [{"spans": "[5, 6]"}, {"rationale": ["BIG"]}, {"rationale": [0, 1, 0]}]
    file = saved("data.jsonl", "\n".join(json.dumps({"text": "you  big, fool", **row}) for row in rows))
    assert [example.marked for example in read_examples(file)] == [(1,)] * 3


def test_a_callable_is_explained_and_scored_against_human_rationales(audit, saved):
    own = saved("own.py", "score = lambda texts: [0.9 if 'غبي' in text else 0.1 for text in texts]")
    data = saved(
        "data.csv", "text,rationale\n" + "\n".join(f"{'هذا ' * n}درس غبي جدا,غبي" for n in range(1, 7))
    )
    report = audit("attribution", "--model", f"{own}:score", "--data", data)
    methods = report["figures"]["methods"]
    assert methods["LIME+SHAP"]["f1"] == 1 > methods["Random"]["f1"]
    assert list(methods)[-1] == "Random"
    assert "are a better guide" in report["verdict"].split(". ")[0]
    assert "no gradients" in report["notes"][-1]


def test_every_method_runs_on_our_screen_and_the_teachers_beats_random(audit):
    pytest.importorskip("captum")
    methods = audit("attribution", "--limit", 3, "--most-words", 6)["figures"]["methods"]
    assert len(methods) == 4 + 6 + 2 * 4 + 2 + 1
    assert min(methods[name]["combined"] for name in ("LIME", "IG")) > methods["Random"]["combined"]


def test_integrated_gradients_add_up_to_the_change_in_the_screens_score():
    pytest.importorskip("captum")
    from audit.attribution.differentiable import WordTwin
    from explainer.attribution.gradients import integrated_gradients

    twin, words = WordTwin(), ["Emily,", "you're", "an", "1d10t"]
    embedded = twin.embed_words(words)
    change = (twin(embedded.embeddings) - twin(embedded.baseline))[0, 0].item()
    scores = integrated_gradients(twin, words, 0)
    assert scores.sum() == pytest.approx(change, abs=0.15)
    assert scores.argmax() == 3


def test_an_encoder_gets_a_head_and_is_explained_in_arabic(audit, saved, tmp_path):
    pytest.importorskip("captum")
    from audit.transformer import torch

    from transformers import BertConfig, BertModel, BertTokenizerFast  # isort: skip

    words = sorted({word for text in ARABIC for word in text.split()})
    vocabulary = saved("vocab.txt", "\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]))
    BertTokenizerFast(vocabulary, do_lower_case=False).save_pretrained(tmp_path / "model")
    torch.manual_seed(0)
    small = BertConfig(len(words) + 5, 64, num_hidden_layers=1, num_attention_heads=2, intermediate_size=64)
    BertModel(small).save_pretrained(tmp_path / "model")
    data = saved(
        "data.tsv",
        "Tweet\tClass\n" + "".join(f"{t}\t{'rude' if 'غبي' in t else 'kind'}\n" for t in ARABIC * 9),
    )
    report = audit("attribution", "--model", tmp_path / "model", "--data", data, "--limit", 6)
    assert "100%" in report["notes"][2]
    assert report["figures"]["agreement"]["SHAP and IG"] > 0.5
