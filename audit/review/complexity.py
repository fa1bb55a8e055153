"""Dialogue complexity after Liao, Srivastava and Kapanipathi (2017): how specialist and how long.

A word counts 1 if it belongs to the subject, 0 if it is a stop word, and a half otherwise.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import fmean

from audit.review.acts import lexicon, stop_words, subject_terms, words_of
from audit.review.dialogue import Dialogue, Turn

FREQUENT = 0.2  # the share of a corpus's uncommon words that are taken to be its subject's


def domain_terms(dialogues: Sequence[Dialogue]) -> set[str]:
    """The corpus's most frequent words that are not everyday English."""
    said = (
        word
        for dialogue in dialogues
        for turn in dialogue
        for word in words_of(f"{turn.message} {turn.reply}")
    )
    counts = Counter(word for word in said if word.isalpha() and word not in lexicon().everyday)
    return {word for word, _ in counts.most_common(round(FREQUENT * len(counts)))}


def utterance_complexity(text: str, terms: Collection[str]) -> float:
    weights = [0 if word in stop_words() else 1 if word in terms else 0.5 for word in words_of(text)]
    return fmean(weights or [0])


def turn_complexity(turn: Turn, terms: Collection[str]) -> float:
    return fmean([utterance_complexity(text, terms) for text in (turn.message, turn.reply) if text] or [0])


def dialogue_complexity(dialogue: Dialogue, terms: Collection[str], most_turns: int) -> float:
    """Half from its content, and half from its length against the longest in the corpus."""
    return (fmean(turn_complexity(turn, terms) for turn in dialogue) + len(dialogue) / most_turns) / 2


def complexity(dialogues: Sequence[Dialogue], about_cubes: bool) -> dict[str, float]:
    terms = subject_terms() if about_cubes else domain_terms(dialogues)
    turns, longest = [turn for dialogue in dialogues for turn in dialogue], max(map(len, dialogues))
    return {
        "user_utterance": fmean(utterance_complexity(turn.message, terms) for turn in turns),
        "bot_utterance": fmean(utterance_complexity(turn.reply, terms) for turn in turns),
        "turn": fmean(turn_complexity(turn, terms) for turn in turns),
        "dialogue": fmean(dialogue_complexity(dialogue, terms, longest) for dialogue in dialogues),
        "turns": len(turns) / len(dialogues),
    }
