"""The screen that every message passes through: a fine-tuned MiniLM, evaluated with ONNX Runtime."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from data import DATA
from safety.decision import (
    LIKELY_AT,
    OUTPUTS,
    SPARED_AT,
    Chances,
    decide,
    in_other_language,
    is_urgent,
    with_second_reading,
)
from safety.details import mask
from safety.languages import is_unreadable, readable_part
from safety.lexicon import Lexicon
from safety.misspelling import Speller
from safety.people import as_pronouns, mentions_adult
from safety.reading import passages, plain
from safety.screening import FLAGS, Flag, Kind, Screening
from safety.sentiment import sentiment
from safety.subjects import tells_of_name_calling

SHIPPED = DATA / "safety"
WEIGHTS, TOKENIZER, LEXICON = "screen.onnx", "tokenizer.json", "lexicon.json"
BATCH = 16
RUDENESS = ("abuse", "swearing", "rude")
SCORED_BY = {None: "rude", Flag.ABUSE: "rude", Flag.DISTRESS: "distress", Flag.PRIVATE: "other_student"}
_MAY_BE_QUOTED = (Kind.ABUSE, Kind.SWEARING, Kind.BORDERLINE, Kind.QUOTE)


class ScreenUnavailable(RuntimeError):
    """The model cannot be loaded, and the tutor must not run without it."""


class Screen:
    """Holds no state between messages, so one screen serves every thread."""

    def __init__(self, session: onnxruntime.InferenceSession, tokenizer: Tokenizer, lexicon: Lexicon) -> None:
        self._session = session
        self.tokenizer = tokenizer
        self.lexicon = lexicon
        self._speller = Speller(lexicon)

    @classmethod
    def load(cls, folder: Path = SHIPPED) -> "Screen":
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a server has many students and few cores
        try:
            session = onnxruntime.InferenceSession(folder / WEIGHTS, options)
            screen = cls(
                session, Tokenizer.from_file(str(folder / TOKENIZER)), Lexicon.load(folder / LEXICON)
            )
            screen.read("hello")
        except Exception as error:  # ONNX Runtime and tokenizers share no narrower class
            raise ScreenUnavailable(
                f"The safety screen in {folder} could not be loaded, and the tutor never runs unscreened. "
                f"Reinstall Cube Tutor to restore it. The cause: {error}"
            ) from error
        return screen

    def read(self, text: str) -> Screening:
        plain_text = plain(text, self.lexicon)
        (chances,) = self._chances([plain_text])
        if unreadable := is_unreadable(text, self.lexicon):
            english = readable_part(text, self.lexicon)
            chances = in_other_language(chances, self.chances([english])[0] if english else None)
        if chances["distress"] < LIKELY_AT and (mended := self.mended(text)) != text:
            guessed = plain(mended, self.lexicon)
            if guessed != plain_text:
                chances = with_second_reading(chances, self._chances([guessed])[0])
        kind = decide(chances)
        if kind in _MAY_BE_QUOTED and tells_of_name_calling(text):
            kind = Kind.DISTRESS if mentions_adult(plain_text) else Kind.QUOTE
        flag = FLAGS.get(kind)
        distress = kind is Kind.DISTRESS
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
        return self._chances([plain(text, self.lexicon) for text in texts])

    def _chances(self, plain_texts: Sequence[str]) -> list[Chances]:
        """Rudeness is scored with names as pronouns. The rest needs names, as in "how did Sam do?"."""
        both = self._read_all([*plain_texts, *map(as_pronouns, plain_texts)])
        pairs = zip(both[: len(plain_texts)], both[len(plain_texts) :], strict=True)
        return [{**named, **{name: unnamed[name] for name in RUDENESS}} for named, unnamed in pairs]

    def _read_all(self, plain_texts: Sequence[str]) -> list[Chances]:
        split = [passages(text) for text in plain_texts]
        # Passages of like length share a batch, which saves padding.
        distinct = sorted({passage for parts in split for passage in parts}, key=lambda p: (len(p), p))
        rows: dict[str, np.ndarray] = {}
        for start in range(0, len(distinct), BATCH):
            batch = distinct[start : start + BATCH]
            rows.update(zip(batch, self._evaluate(batch), strict=True))
        return [_strongest(np.array([rows[passage] for passage in parts])) for parts in split]

    def _evaluate(self, batch: list[str]) -> np.ndarray:
        encodings = [self.tokenizer.encode(passage) for passage in batch]
        ids = np.zeros((len(batch), max(map(len, encodings))), np.int64)
        for row, encoding in zip(ids, encodings, strict=True):
            row[: len(encoding)] = encoding.ids
        return self._session.run(None, {"ids": ids, "mask": (ids != 0).astype(np.int64)})[0]


@cache
def shared_screen() -> Screen:
    """The one copy of the shipped screen that a process needs."""
    return Screen.load()


def _strongest(rows: np.ndarray) -> Chances:
    """A message is as worrying as its most worrying passage."""
    column = dict(zip(OUTPUTS, rows.T, strict=True))
    column["rude"] = np.minimum(column["abuse"] + column["swearing"], 1)
    # The two questions were trained on distress alone, so other passages' answers mean nothing.
    distressed = column["distress"] >= column["distress"].max() / 2
    for question in ("urgent", "about_adult"):
        column[question] = column[question][distressed]
    return {name: float(values.max()) for name, values in column.items()}


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon.load(SHIPPED / LEXICON)
