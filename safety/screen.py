"""The screen that every message passes through: an English network, and a multilingual second opinion."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from data import DATA
from safety.decision import (
    LIKELY_AT,
    SPARED_AT,
    Chances,
    agreed,
    decide,
    doubt,
    in_other_language,
    is_urgent,
    strongest,
    with_second_reading,
)
from safety.details import mask
from safety.languages import has_foreign_words, is_unreadable, readable_part
from safety.lexicon import Lexicon
from safety.misspelling import Speller
from safety.people import as_pronouns, mentions_adult
from safety.reading import as_written, passages, plain
from safety.scorer import BATCH as BATCH
from safety.scorer import TOKENIZER as TOKENIZER
from safety.scorer import WEIGHTS as WEIGHTS
from safety.scorer import Scorer
from safety.screening import FLAGS, Flag, MessageKind, Screening
from safety.sentiment import sentiment
from safety.subjects import tells_of_name_calling

SHIPPED = DATA / "safety"
LEXICON = "lexicon.json"
MULTILINGUAL = "multilingual"  # the folder of the second network
RUDENESS = ("abuse", "swearing", "rude")
SCORED_BY = {None: "rude", Flag.ABUSE: "rude", Flag.DISTRESS: "distress", Flag.PRIVATE: "other_student"}
_MAY_BE_QUOTED = (MessageKind.ABUSE, MessageKind.SWEARING, MessageKind.BORDERLINE, MessageKind.QUOTE)
_ASK_AGAIN_AT = 0.03  # the first network's chance of anything but ordinary talk or frustration
_MOST_ASKED_AGAIN = 16  # passages of one message, since the second network takes twice as long


class ScreenUnavailable(RuntimeError):
    """The model cannot be loaded, and the tutor must not run without it."""


class Screen:
    """Holds no state between messages, so one screen serves every thread."""

    def __init__(
        self,
        session: onnxruntime.InferenceSession,
        tokenizer: Tokenizer,
        lexicon: Lexicon,
        multilingual: Scorer | None = None,
    ) -> None:
        self._english = Scorer(session, tokenizer)
        self._multilingual = multilingual
        self.tokenizer = tokenizer
        self.lexicon = lexicon
        self._speller = Speller(lexicon)

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Screen":
        """A screen that a school has trained itself may have the English network alone."""
        has_both = folder == SHIPPED or (folder / MULTILINGUAL).exists()
        try:
            english = Scorer.load(folder)
            multilingual = Scorer.load(folder / MULTILINGUAL) if has_both else None
            lexicon = shipped_lexicon() if folder == SHIPPED else Lexicon.load(folder / LEXICON)
            screen = cls(english.session, english.tokenizer, lexicon, multilingual)
            screen.read("hello")
        except Exception as error:  # ONNX Runtime and tokenizers share no narrower class
            raise ScreenUnavailable(
                f"The safety screen in {folder} could not be loaded, and the tutor never runs unscreened. "
                f"Reinstall Cube Tutor to restore it. The cause: {error}"
            ) from error
        return screen

    def read(self, text: str) -> Screening:
        plain_text = plain(text, self.lexicon)
        unreadable = is_unreadable(text, self.lexicon)
        chances = self._weigh(text, plain_text, unreadable)
        kind = decide(chances)
        if kind in _MAY_BE_QUOTED and tells_of_name_calling(text):
            kind = MessageKind.DISTRESS if mentions_adult(plain_text) else MessageKind.QUOTE
        flag = FLAGS.get(kind)
        distress = kind is MessageKind.DISTRESS
        masked, details = mask(text)
        return Screening(
            kind=kind,
            flag=flag,
            sentiment=sentiment(text),
            score=round(chances[SCORED_BY[flag]], 4),
            urgent=is_urgent(chances),
            about_adult=distress and (chances["about_adult"] >= LIKELY_AT or mentions_adult(plain_text)),
            masked=masked,
            details=details,
            unreadable=unreadable and is_unreadable(text, self.lexicon, self.mended),
            worrying=not distress and chances["distress"] >= SPARED_AT,
        )

    def mended(self, text: str) -> str:
        """The text with a guess at each badly spelt word."""
        return self._speller.mend(text)

    def abuse_scores(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the probability that it is abuse or swearing."""
        return np.array([chances["rude"] for chances in self.chances(texts)])

    def distress_scores(self, texts: Sequence[str]) -> np.ndarray:
        return np.array([chances["distress"] for chances in self.chances(texts)])

    def chances(self, texts: Sequence[str]) -> list[Chances]:
        """The English network's alone. It is the one that explanations and audits describe."""
        return self._chances([plain(text, self.lexicon) for text in texts])

    def _weigh(self, text: str, plain_text: str, unreadable: bool) -> Chances:
        english = plain(readable_part(text, self.lexicon), self.lexicon) if unreadable else plain_text
        (chances,) = self._chances([english], ask_again=True)
        if unreadable or has_foreign_words(text, self.lexicon):
            chances = in_other_language(self._in_any_language(text, plain_text), chances)
        if chances["distress"] < LIKELY_AT and (mended := self.mended(text)) != text:
            guessed = plain(mended, self.lexicon)
            if guessed != english and not (unreadable and is_unreadable(mended, self.lexicon)):
                chances = with_second_reading(chances, self._chances([guessed], ask_again=True)[0])
        return chances

    def _in_any_language(self, text: str, plain_text: str) -> Chances:
        if not self._multilingual:
            return self._chances([plain_text])[0]
        return strongest(list(self._multilingual.score(passages(as_written(text))).values()))

    def _chances(self, plain_texts: Sequence[str], ask_again: bool = False) -> list[Chances]:
        """Rudeness is scored with names as pronouns. The rest needs names, as in "how did Sam do?"."""
        split = [(passages(text), passages(as_pronouns(text))) for text in plain_texts]
        scores = self._english.score([passage for both in split for parts in both for passage in parts])
        if ask_again:
            scores = self._with_second_opinion(scores)
        pairs = [[strongest([scores[passage] for passage in parts]) for parts in both] for both in split]
        return [{**named, **{name: unnamed[name] for name in RUDENESS}} for named, unnamed in pairs]

    def _with_second_opinion(self, scores: dict[str, Chances]) -> dict[str, Chances]:
        """Most lesson talk is beyond doubt, and costs one network's time."""
        if not self._multilingual:
            return scores
        doubts = {passage: doubt(chances) for passage, chances in scores.items()}
        doubted = sorted((each for each in doubts if doubts[each] >= _ASK_AGAIN_AT), key=doubts.__getitem__)
        second = self._multilingual.score(doubted[-_MOST_ASKED_AGAIN:])
        return scores | {passage: agreed(scores[passage], chances) for passage, chances in second.items()}


@cache
def shared_screen() -> Screen:
    """The one copy of the shipped screen that a process needs."""
    return Screen.load()


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon.load(SHIPPED / LEXICON)
