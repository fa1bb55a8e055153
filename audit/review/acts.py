"""Tags each message with one of the paper's 12 user acts, and each reply with one of its 14 bot acts.

It reads only the words. The tutor's own idea of what was meant is the very thing under review.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from audit.review.dialogue import Dialogue, Turn
from data import DATA
from explainer.phrasebook import wordings
from safety.screen import shipped_lexicon

Acts = tuple[str, str]  # the user's, then the bot's

_MOVES = re.compile(r"\b[URFDLB]['2]?(?!\w)|^(?:[urfdlb]['2]? ?)+$")
_QUESTION = re.compile(r"\?|^\W*(?:what|why|how|who|where|when|which|is|are|do|does|did)\b")
_ABOUT_THE_LAST_REPLY = re.compile(r"^\W*(?:why|how come|how so|what if|what about|which way|and the)\b")


@cache
def guide() -> dict[str, Any]:
    return yaml.safe_load((DATA / "audit" / "acts.yml").read_text(encoding="utf-8"))


lexicon = shipped_lexicon


@cache
def subject_terms() -> frozenset[str]:
    return frozenset(term + ending for term in guide()["terms"].split() for ending in ("", "s"))


@cache
def stop_words() -> frozenset[str]:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return ENGLISH_STOP_WORDS - subject_terms()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)?", _plain(text))


def meaning(act: str) -> str:
    return (guide()["user"] | guide()["bot"])[act]["means"]


def protests(message: str) -> bool:
    return bool(re.search(guide()["protest"], _plain(message)))


def tag(dialogue: Dialogue) -> list[Acts]:
    found = []
    for previous, turn in zip([Turn("", ""), *dialogue], dialogue, strict=False):
        user = user_act(turn.message, previous.reply)
        found.append((user, bot_act(turn, user, previous)))
    return found


def user_act(message: str, last_reply: str) -> str:
    plain, words = _plain(message), words_of(message)
    if cued := _cued("user", plain):
        return cued
    relevant = _on_the_subject(message) or _share_a_word(message, last_reply)
    if not relevant and not any(word.replace("'", "") in lexicon().words and len(word) > 1 for word in words):
        return "user-gibberish"
    if _QUESTION.search(plain):
        follows_on = relevant or _ABOUT_THE_LAST_REPLY.search(plain)
        return "user-question-relevant" if follows_on else "user-question-irrelevant"
    if relevant or (last_reply.endswith("?") and len(words) <= 3):
        return "user-answer-relevant"
    return "user-respond-irrelevant" if len(words) > 2 else "user-other"


def bot_act(turn: Turn, user: str, previous: Turn) -> str:
    cued = _cued("bot", _plain(turn.reply))
    if not cued and turn.reply == previous.reply and words_of(turn.message) != words_of(previous.message):
        return "chatbot-repeat"
    if cued:
        return cued
    echoes = _share_a_word(turn.message, turn.reply)
    if echoes and user in ("user-respond-irrelevant", "user-question-irrelevant"):
        return "chatbot-echo-user-respond-irrelevant"
    if echoes or _on_the_subject(turn.reply):
        serves = {
            "user-request": "chatbot-handle-user-request",
            "user-command": "chatbot-handle-user-command",
        }
        return serves.get(user, "chatbot-respond-relevant")
    return "chatbot-ask-followup" if turn.reply.rstrip().endswith("?") else "chatbot-other"


def _plain(text: str) -> str:
    plain = text.lower().replace("’", "'").strip()
    return re.sub(r"\b(do|does|did|ca|is)nt\b", r"\1n't", re.sub(r"\bim\b", "i'm", plain))


def _on_the_subject(text: str) -> bool:
    return bool(_MOVES.search(text)) or not subject_terms().isdisjoint(words_of(text))


def _share_a_word(one: str, other: str) -> bool:
    shared = set(words_of(one)) & set(words_of(other))
    return any(len(word) > 2 and "'" not in word for word in shared - stop_words())


def _cued(side: str, plain: str) -> str | None:
    return next((act for act, cue in _cues(side).items() if cue.search(plain)), None)


@cache
def _cues(side: str) -> dict[str, re.Pattern[str]]:
    return {
        act: re.compile("|".join(found)) for act, about in guide()[side].items() if (found := _signs(about))
    }


def _signs(about: Mapping[str, Any]) -> list[str]:
    """An act's cue, and how each of its templates begins."""
    openings = [_plain(form).split("{")[0] for key in about.get("templates", ()) for form in wordings(key)]
    cue = [about["cue"].replace("| ", "|")] if "cue" in about else []
    return cue + [f"^{re.escape(opening)}" for opening in openings if opening]
