from random import Random

import pytest
import torch
from tokenizers import Tokenizer

from safety import network
from safety.screen import LEXICON, MULTILINGUAL, SHIPPED, TOKENIZER, WEIGHTS, Screen
from safety.screening import MessageKind
from safety.training.corpora import HARMLESS, RUDE, UnreadableCorpus, convabuse, goemotions
from safety.training.encoders import pruned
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
    random, line = Random(0), Example("i feel so alone", frozenset({MessageKind.DISTRESS}), urgent=True)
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
    talk = Example("next step", frozenset({MessageKind.ORDINARY}), source="ordinary.lesson")
    chats = [Example("banana", frozenset({MessageKind.DANGER}))] * 4
    fine_tune(student, screen.tokenizer, screen.lexicon, Material([talk] * 2, chats, []), epochs=40, seed=0)
    network.save(student, tmp_path / WEIGHTS)
    screen.tokenizer.save(str(tmp_path / TOKENIZER))
    screen.lexicon.save(tmp_path / LEXICON)
    retrained = Screen.load(tmp_path)
    assert [retrained.read(text).kind for text in ("banana", "next step")] == [
        MessageKind.DANGER,
        MessageKind.ORDINARY,
    ]


def test_the_teacher_makes_a_comment_rude_only_if_it_swears_or_is_aimed_at_someone(tmp_path):
    scores = {"nice cat": 0.0, "you are pathetic": 0.99, "what a stupid film": 0.99}
    (tmp_path / "train.tsv").write_text("".join(f"{text}\t27\tid\n" for text in scores))
    comments = goemotions(tmp_path / "train.tsv", lambda texts: [scores[text] for text in texts])
    assert [each.kinds for each in comments] == [HARMLESS, RUDE, RUDE | HARMLESS]


def test_a_pruned_tokenizer_spells_out_what_it_has_lost_and_padding_cannot_be_typed():
    whole = Tokenizer.from_file(str(SHIPPED / MULTILINGUAL / TOKENIZER))
    lost = whole.token_to_id("▁casa")
    tokenizer = pruned(whole, [number for number in range(whole.get_vocab_size()) if number != lost])
    pieces = tokenizer.encode("casa", add_special_tokens=False).tokens
    assert len(pieces) > 1 and "".join(pieces) == "▁casa"
    assert 0 not in whole.encode("<pad>").ids


def test_training_can_go_on_from_either_saved_network():
    saved = [network.load(SHIPPED / folder / WEIGHTS) for folder in ("", MULTILINGUAL)]
    assert [len(each.encoder.encoder.layer) for each in saved] == [6, 12]
