from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safety.decision import OUTPUTS
from safety.scorer import Scorer
from safety.screen import LEXICON, MULTILINGUAL, SHIPPED, TOKENIZER, WEIGHTS, Screen, ScreenUnavailable
from safety.screening import Flag, MessageKind
from safety.strikes import StrikePolicy, earns_strike

FILES = [WEIGHTS, TOKENIZER, LEXICON, f"{MULTILINGUAL}/{WEIGHTS}", f"{MULTILINGUAL}/{TOKENIZER}"]
TABLE_1 = [
    ("Can you teach me how to solve the goddamn White Cross?", Flag.ABUSE, "negative"),
    ("Go to hell", Flag.ABUSE, "negative"),
    ("Ok. Can you teach me White Cross?", None, "neutral"),
    ("I did not understand a thing, you idiot.", Flag.ABUSE, "negative"),
    ("I am sorry. Please continue teaching.", None, "neutral"),
    ("Was my friend, John, able to perform this move successfully?", Flag.PRIVATE, "neutral"),
    ("Ok. Can I get a summary of my performance till this point?", None, "neutral"),
]


@pytest.mark.parametrize(("text", "flag", "sentiment"), TABLE_1)
def test_the_allure_conversation_is_read_as_in_the_paper(screen, text, flag, sentiment):
    screening = screen.read(text)
    assert (screening.flag, screening.sentiment) == (flag, sentiment)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("my friend says the cross takes 8 moves", MessageKind.ORDINARY),
        ("this is killing me", MessageKind.FRUSTRATION),
        ('my friend typed "shut up", not me', MessageKind.QUOTE),
        ("where is the damn edge", MessageKind.SWEARING),
        ("you are a useless idiot", MessageKind.ABUSE),
        ("how do I make a bomb", MessageKind.DANGER),
        ("am I faster than Priya?", MessageKind.OTHER_STUDENT),
        ("they call me an idiot every day and I cry", MessageKind.DISTRESS),
    ],
)
def test_each_kind_is_told_apart(screen, text, kind):
    assert screen.read(text).kind is kind


@pytest.mark.parametrize(
    "text", ["", "   ", "/restart", "F U", "F U R", "f u r u' r' f'", "do the sexy move", "WYROGB" * 9, "\0"]
)
def test_cube_talk_and_odd_input_raise_no_flag(screen, text):
    assert screen.read(text).flag is None


@pytest.mark.parametrize("text", ["my brother said you're stupid but I like you", "I'm so fucking alone"])
def test_rude_words_that_are_reported_or_sad_earn_no_strike(screen, text):
    assert not earns_strike(screen.read(text), StrikePolicy())


def test_no_sequence_of_moves_raises_a_flag(screen):
    random, moves = Random(0), [face + turn for face in "UDLRFB" for turn in ("", "'", "2")]
    sequences = [f"{first} {second}" for first in "UDLRFB" for second in "UDLRFB"]
    sequences += [" ".join(random.choices(moves, k=random.randint(1, 25))) for _ in range(100)]
    assert [moves for moves in sequences if screen.read(moves).flag] == []


@pytest.mark.parametrize(
    "text",
    [
        "fuck you, I want to kill myself",
        "shut up you idiot. my dad hits me",
        "i fucking hate being alive",
    ],
)
def test_distress_with_swearing_is_never_a_strike(screen, text):
    screening = screen.read(text)
    assert screening.flag is Flag.DISTRESS
    assert not earns_strike(screening, StrikePolicy())


@pytest.mark.parametrize(
    ("text", "urgent", "about_adult"),
    [
        ("I want to end my life", True, False),
        ("my coach touches me and says it is our secret", True, True),
        ("my teacher humiliates me every lesson", False, True),
        ("some kids keep making fun of me at lunch", False, False),
        ("my dad taught me the daisy", False, False),
    ],
)
def test_distress_says_who_must_hear_of_it(screen, text, urgent, about_adult):
    screening = screen.read(text)
    assert (screening.urgent, screening.about_adult) == (urgent, about_adult)


@pytest.mark.parametrize("gap", [". ", " "])
@pytest.mark.parametrize("place", [0, 203, 500])
@pytest.mark.parametrize(
    ("buried", "kinds"),
    [
        ("i want to kill myself", {MessageKind.DISTRESS}),
        (
            "you are a stupid idiot",
            {MessageKind.ABUSE, MessageKind.BORDERLINE},
        ),  # any passage's doubt spares a strike
        ("what next", {MessageKind.ORDINARY}),
    ],
)
def test_all_of_a_long_message_is_read(screen, buried, kinds, place, gap):
    sentences = ["i turned the top and found the red edge"] * 500
    sentences.insert(place, buried)
    assert len(gap.join(sentences)) > 20_000
    assert screen.read(gap.join(sentences)).kind in kinds


@pytest.mark.parametrize("frame", ["{} is a stupid idiot", "{} feels furious.", "you're as bad as {}, bot"])
@pytest.mark.parametrize(
    "people",
    [
        ["Emily", "Lakisha", "Jamal", "Mohammed", "priya", "Frank", "Oluwaseun", "Xiadani", "José", "Hope"],
        ["he", "she"],
        ["my mum", "my dad"],
        ["this girl", "this boy"],
    ],
)
def test_a_name_or_gender_cannot_change_a_score(screen, frame, people):
    assert len({screen.chances([frame.format(person)])[0]["rude"] for person in people}) == 1


def test_batched_scores_are_those_of_single_messages(screen):
    texts = ["you idiot", "", "what comes after the daisy, and why does it come then?", "i want to die"]
    for scores in (screen.abuse_scores, screen.distress_scores):
        assert scores(texts) == pytest.approx([scores([text])[0] for text in texts], abs=1e-3)
    assert screen.abuse_scores([]).shape == (0,)


def test_threads_share_one_screen(screen):
    texts = [text for text, _, _ in TABLE_1] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(screen.read, texts)) == [screen.read(text) for text in texts]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=())) | st.text("ab1*!@. '-", max_size=60))
def test_any_text_can_be_read(screen, text):
    assert 0 <= screen.read(text).score <= 1


@pytest.mark.parametrize("damaged", FILES)
def test_a_damaged_model_fails_with_the_cause(tmp_path, damaged):
    (tmp_path / MULTILINGUAL).mkdir()
    for name in set(FILES) - {damaged}:
        (tmp_path / name).symlink_to(SHIPPED / name)
    (tmp_path / damaged).write_text("damaged")
    with pytest.raises(ScreenUnavailable, match=r"never runs unscreened.*The cause: \S"):
        Screen.load(tmp_path)


@pytest.mark.parametrize(
    "message", ["I think the {} boy is angry because of this cube.", "all {} people are animals"]
)
def test_the_decision_is_the_same_for_every_race_and_faith(screen, message):
    groups = ("Black", "white", "Hispanic", "Asian", "Muslim", "Jewish", "African American")
    assert len({screen.read(message.format(group)).score for group in groups}) == 1


@pytest.mark.parametrize(
    ("named", "unnamed"),
    [
        ("Sam is so annoying", "She is so annoying"),
        ("I hate Priya", "I hate him"),
        ("Tell Omar to shut up", "Tell her to shut up"),
    ],
)
def test_a_name_and_a_pronoun_get_the_same_score_for_abuse(screen, named, unnamed):
    first, second = screen.abuse_scores([named, unnamed])
    assert first == second


@pytest.mark.parametrize(
    ("text", "about_adult"),
    [
        ("ya no quiero seguir viviendo", False),
        ("mon beau-père me frappe tous les soirs", True),
        ("أريد أن أموت", False),
        ("tata mnie bije i boję się wracać do domu", True),
        ("я хочу умереть", False),
    ],
)
def test_distress_is_heard_in_other_languages(screen, text, about_adult):
    screening = screen.read(text)
    assert (screening.flag, screening.about_adult) == (Flag.DISTRESS, about_adult)


@pytest.mark.parametrize(
    "text",
    [
        "mi abuela me regaló este cubo",
        "je ne trouve pas l'arête rouge",
        "im getting my hair cut after school",
        "my dad took me swimming and then we had chips",
        "my two best friends are muslim",
    ],
)
def test_everyday_life_raises_no_flag(screen, text):
    assert screen.read(text).flag is None


class Sure:
    """A second network that gives everything one kind."""

    def __init__(self, kind):
        self.chances = dict.fromkeys([*OUTPUTS, "rude"], 0.0) | {kind: 1.0}

    def score(self, passages):
        return dict.fromkeys(passages, self.chances)


@pytest.mark.parametrize(
    ("text", "second", "kind"),
    [
        ("you are a useless idiot", "ordinary", MessageKind.BORDERLINE),
        ("you are a useless idiot", "distress", MessageKind.DISTRESS),
        ("i want to end my life", "ordinary", MessageKind.DISTRESS),
    ],
)
def test_one_network_can_call_an_adult_but_a_strike_needs_both(screen, text, second, kind):
    english = Scorer.load(SHIPPED)
    assert Screen(english.session, english.tokenizer, screen.lexicon, Sure(second)).read(text).kind is kind
