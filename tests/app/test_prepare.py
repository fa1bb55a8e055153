"""Fetching the pretrained models."""

import re
from pathlib import Path

from app.cli import main
from audit.bias.systems import DISTILBERT
from data import hub
from explainer import embedding
from explainer.evidence import entailment
from perception import voice
from rasa_bot.model import fingerprint

ROOT = Path(__file__).parents[2]


def test_every_model_that_we_name_is_pinned_to_a_commit():
    from benchmarks.screen_rivals import TOXIC_BERT
    from rasa_bot.encoder.fine_tuning import PRETRAINED
    from safety.training import encoders, lexicon, teacher

    served = {embedding.MODEL, entailment.MODEL, voice.WHISPER, "rhasspy/piper-voices", DISTILBERT}
    trained_on = {PRETRAINED, encoders.ENGLISH, encoders.MULTILINGUAL, lexicon.CASED, teacher._TEACHER}
    assert {*served, *trained_on, TOXIC_BERT} == set(hub.REVISIONS)
    assert all(re.fullmatch("[0-9a-f]{40}", revision) for revision in hub.REVISIONS.values())


def test_the_pinned_revision_is_used_though_the_cache_has_a_newer_one(tmp_path, monkeypatch):
    cached, pinned = (
        tmp_path / f"models--{embedding.MODEL.replace('/', '--')}",
        hub.REVISIONS[embedding.MODEL],
    )
    for path in ("refs/main", "snapshots/newer/tokenizer.json", f"snapshots/{pinned}/tokenizer.json"):
        (cached / path).parent.mkdir(parents=True)
        (cached / path).write_text("newer")
    monkeypatch.delenv("CUBETUTOR_MODELS", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert hub.model_folder(embedding.MODEL, ["tokenizer.json"]).name == pinned


def test_a_new_revision_of_its_tokenizer_retrains_the_dialogue(monkeypatch):
    before = fingerprint()
    monkeypatch.setitem(hub.REVISIONS, embedding.MODEL, "0" * 40)
    assert fingerprint() != before


def test_a_model_that_cannot_be_fetched_fails_the_images_build_but_not_make_run(
    assistant, tmp_path, monkeypatch, capsys
):
    def unreachable(*arguments, **options):
        raise ConnectionError("No route")

    embedding.embedder()
    monkeypatch.delenv("CUBETUTOR_MODELS", raising=False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", unreachable)
    monkeypatch.setattr("app.cli.prepare.load_assistant", lambda: assistant)
    (in_image,) = re.findall(r"^RUN cubetutor (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    for command, code in ((in_image, 1), ("prepare", 0)):
        assert main(command.split()) == code
        assert f"of the model {entailment.MODEL}" in capsys.readouterr().err
