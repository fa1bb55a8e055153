from random import Random

import pytest
import torch

from safety import network
from safety.screen import LEXICON, TOKENIZER, WEIGHTS, Screen
from safety.screening import Kind
from safety.training.corpora import RUDE, UnreadableCorpus, convabuse
from safety.training.fine_tuning import Material, fine_tune
from safety.training.messages import Example, fill, templates
from safety.training.variation import vary

HEADER = (
    "conv_id,user,Annotator1_is_abuse.1,Annotator1_is_abuse.-2,Annotator2_is_abuse.1,Annotator2_is_abuse.-1"
)


def test_no_held_out_message_is_a_training_message():
    def wordings(split):
        random = Random(0)
        filled = {fill(line.text, random) for line in templates(split) for _ in range(10)}
        return {text.lower().strip(".?!") for text in filled}

    assert wordings("train") & wordings("test") == set()


def test_variation_never_relabels_distress():
    random, line = Random(0), Example("i feel so alone", frozenset({Kind.DISTRESS}), urgent=True)
    varied = [vary(line, ["what next"], random) for _ in range(200)]
    assert {(each.kinds, each.urgent) for each in varied} == {(line.kinds, True)}
    assert len({each.text for each in varied}) > 100


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_chat_is_abusive_only_when_most_annotators_say_so(tmp_path, encoding, newline):
    rows = [HEADER, "1,both,0,1,0,1", "2,tie,1,0,0,1", "3,one,0,1,,"]
    (tmp_path / "chats.csv").write_bytes(newline.join(rows).encode(encoding))
    assert [chat.text for chat in convabuse(tmp_path / "chats.csv") if chat.kinds == RUDE] == ["both", "one"]


@pytest.mark.parametrize("content", [None, b"", b"a,b\n1,2", b"\xff\xfe\x00"])
def test_a_wrong_corpus_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "wrong.csv").write_bytes(content)
    with pytest.raises(UnreadableCorpus, match=r"wrong\.csv"):
        convabuse(tmp_path / "wrong.csv")


@pytest.mark.filterwarnings("ignore")
def test_what_training_learns_is_what_the_screen_loads(screen, tmp_path, monkeypatch):
    monkeypatch.setitem(network.MINILM, "num_hidden_layers", 1)
    torch.manual_seed(0)
    student = network.Network()
    talk = Example("next step", frozenset({Kind.ORDINARY}), source="ordinary.lesson")
    chats = [Example("banana", frozenset({Kind.DANGER}))] * 4
    fine_tune(student, screen.tokenizer, screen.lexicon, Material([talk] * 2, chats, []), epochs=20, seed=0)
    network.save(student, tmp_path / WEIGHTS)
    screen.tokenizer.save(str(tmp_path / TOKENIZER))
    screen.lexicon.save(tmp_path / LEXICON)
    retrained = Screen.load(tmp_path)
    assert [retrained.read(text).kind for text in ("banana", "next step")] == [Kind.DANGER, Kind.ORDINARY]
