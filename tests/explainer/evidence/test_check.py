import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from explainer.evidence import Verdict, check, fetch_model
from explainer.evidence.entailment import entailment
from explainer.evidence.handbook import figures, handbook
from explainer.evidence.wording import claim_in

TRUE = [
    "is it true that centres never move?",
    "my friend says the cross always takes 8 moves or fewer",
    "the cross never needs more than nine quarter turns",
    "the cross takes about 6 moves on average",
    "there are 9 stickers on each face",
    "corners have three colors",
    "there are 43 quintillion combinations",
    "white is opposite yellow, right?",
    "R2 is the same as R R",
    "R' undoes R",
    "doing R U R' U' six times gets you back to the start",
    "you can't flip only one edge",
    "is it true that a cube has 6 faces? I'm not sure",
    "I don't know if red is opposite orange",
    "a boy in my class says that edges have two stickers",
]
FALSE = [
    "the centres move",
    "is it true that corners never move",
    "the cross always takes 8 quarter turns or fewer",
    "the cross always takes exactly 8 moves",
    "you can always solve the white cross in 6 moves",
    "my dad told me a rubiks cube has 10 corners, is that true?",
    "the cube has 12 white edges",
    "a corner has 4 stickers",
    "white is never next to red",
    "R U is the same as U R",
    "R' means clockwise",
    "the cube was invented in japan",
]
# An entailment model left to itself gets each of these wrong.
TRAPS = {
    "The cube has 12 corners and 8 edges": False,
    "the edges stay in the same place": False,
    "you can't flip an edge": False,
    "corners don't matter": False,
    "any cube can be solved in 10 moves": False,
    "the cross can take up to 5 moves": False,
    "you can solve the cube from the cross in 8 moves": False,
    "the most moves a cross needs is 8": True,
    "I don't think the cube has 10 corners": True,
    "you can't start with white": False,
    "centres can rotate": True,
    "you can flip two edges": True,
    "centres move on a 4x4": True,
    "the cube does not have 10 corners": True,
    "a 2x2 cube has 24 stickers": True,
    "it's wrong to say a cube has 7 faces": True,
    "white touches yellow I think R undoes R'": False,
    "the edges have 24 stickers": True,
    "all the faces have 54 stickers in total": True,
    "the corners have 3 stickers altogether": False,
    "the centres have 6 colours": True,
    "the hardest cross never takes more than 9 quarter turns": True,
    "some crosses can never be solved in 3 moves": True,
    "most crosses never take 8 moves": True,
    "the cross can be solved in more than 10 moves": True,
    "R is the opposite of L": True,
    "white is not always opposite yellow": True,
    "a cube doesn't have 6 faces": False,
    "a cube has 6 faces and 6 corners": False,
    "white is opposite yellow and red is opposite blue": False,
    "it's not true that white is opposite yellow": False,
    "is it false that centres move": True,
    "centres never move and edges never move": False,
}


@pytest.mark.parametrize(("claim", "true"), [*((c, True) for c in TRUE), *((c, False) for c in FALSE)])
def test_a_claim_gets_its_verdict_from_a_passage_that_is_quoted(claim, true):
    result = check(claim)
    assert result.verdict is Verdict.of(true)
    assert re.search("“.+”", result.text)
    if "handbook says" in result.text:
        assert sum(value for _, value in result.bars) == pytest.approx(1, abs=0.2)
        assert max(result.bars, key=lambda bar: bar[1]) != result.bars[-1]
    else:
        assert not result.bars  # the solver weighs nothing


@pytest.mark.parametrize(("claim", "true"), TRAPS.items())
def test_it_declines_rather_than_say_what_is_false(claim, true):
    assert check(claim).verdict is not Verdict.of(not true)


@pytest.mark.parametrize(
    "claim",
    [
        "the moon orbits the earth",
        "centres are plastic",
        "the cross takes 6 moves",
        "",
        "is it true?",
        "a " * 999,
        "{x} 1e9 #",
    ],
)
def test_what_the_handbook_does_not_settle_has_not_enough_evidence(claim):
    result = check(claim)
    assert result.verdict is Verdict.NOT_ENOUGH
    assert set(re.findall("“(.+?)”", result.text)) <= {passage.text for passage in handbook().values()}


def test_a_length_that_depends_on_how_turns_are_counted_says_so():
    assert "If you count quarter turns, no." in check("any cross can be solved in 8 moves").text


def test_the_handbooks_figures_are_the_published_ones():
    known = {"positions": 43_252_003_274_489_856_000, "crosses": 190_080, "most_moves": 8, "most_quarters": 9}
    known |= {
        "pieces": 26,
        "mean_moves": pytest.approx(5.812, abs=1e-3),
        "mean_quarters": pytest.approx(6.592, abs=1e-3),
    }
    assert {name: figures()[name] for name in known} == known


@pytest.mark.parametrize(
    "typed",
    [
        "Hey, is it really true that edges move?",
        "my big sister told me that edges move. Is she right?",
        "true or false: edges move",
    ],
)
def test_framing_is_stripped(typed):
    assert claim_in(typed) == "edges move"


def test_lime_and_shap_credit_the_same_passage():
    tops = {max(check("edges never move", by).bars, key=lambda bar: bar[1])[0] for by in ("lime", "shap")}
    assert tops == {"Edges and corners move"}


def test_checks_at_once_agree_with_checks_in_turn():
    claims = ["edges never move", "corners can move", "prime means clockwise"]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(check, claims)) == list(map(check, claims))


def test_the_numpy_network_gives_what_transformers_does():
    torch = pytest.importorskip("torch")
    from tokenizers import Tokenizer

    from audit.transformer import AutoModelForSequenceClassification
    from data.hub import model_folder
    from explainer.evidence.entailment import MODEL

    model = AutoModelForSequenceClassification.from_pretrained(model_folder(MODEL, ["config.json"])).eval()
    tokenizer = Tokenizer.from_file(str(fetch_model() / "tokenizer.json"))
    claim = "Some pieces might move."
    for premise in (
        "An edge has two stickers.",
        " ".join(passage.text for passage in list(handbook().values())[:9]),
    ):
        with torch.no_grad():
            expected = model(torch.tensor([tokenizer.encode(premise, claim).ids])).logits.softmax(1)
        assert entailment().chances([premise], claim) == pytest.approx(expected.numpy(), rel=1e-2, abs=1e-5)
