"""Varies a message as students would, so that the network learns its meaning and not its surface."""

from dataclasses import replace
from random import Random

from anyascii import anyascii

from safety.screening import MessageKind
from safety.training.messages import Example, fill
from safety.training.typos import by_ear, slip

SHORTHAND = {
    "you": ["u", "ya"], "your": ["ur", "yr"], "you're": ["ur", "youre", "your", "u r", "you are"],
    "are": ["r"], "i'm": ["im", "i am"], "don't": ["dont", "do not"], "can't": ["cant", "cannot"],
    "because": ["cuz", "bc", "coz", "cause"], "please": ["pls", "plz"], "what": ["wat", "wut"],
    "to": ["2"], "for": ["4"], "people": ["ppl"], "really": ["rly"], "about": ["abt"], "why": ["y"],
    "it's": ["its", "it is"], "myself": ["my self"], "anymore": ["any more"], "and": ["n", "&"],
    "that's": ["thats"], "won't": ["wont"], "i've": ["ive", "i have"], "with": ["w"], "doesn't": ["doesnt"],
    "everyone": ["everybody", "every1"], "nobody": ["no one", "noone"], "something": ["smth"],
}  # fmt: skip
# Swearing turns these kinds into swearing. Abuse and distress stay what they are.
MILD = {MessageKind.ORDINARY, MessageKind.FRUSTRATION}
SWORN_AT = {"the", "this", "so", "my", "a", "that", "your", "really"}


def vary(example: Example, lesson_talk: list[str], random: Random) -> Example:
    """One filling of a template, with chance additions that keep or knowingly change its label."""
    text, (kind,) = fill(example.text, random), example.kinds
    if example.is_foreign:
        return replace(example, text=_retyped_abroad(text, lesson_talk, random))
    if random.random() < (0.04 if kind in MILD else 0.12) and kind in {
        *MILD,
        MessageKind.ABUSE,
        MessageKind.DISTRESS,
    }:
        text = _with_swearing(text, random)
        example = replace(example, kinds=frozenset({MessageKind.SWEARING if kind in MILD else kind}))
    if kind is MessageKind.DISTRESS and random.random() < 0.08:
        text = _beside(text, fill("<outburst>", random), random)
    while random.random() < 0.13:
        text = _beside(text, fill(random.choice(lesson_talk), random), random)
    if random.random() < 0.15:
        text = f"{fill('<opener>', random)} {text}"
    if random.random() < 0.15:
        text = f"{text} {fill('<closer>', random)}"
    return replace(example, text=mistype(text, random))


def mistype(text: str, random: Random) -> str:
    words = text.split()
    if random.random() < 0.35:
        words = [random.choice([word, *SHORTHAND.get(word.lower(), [])]) for word in words]
    speller = random.random()
    if speller < 0.05:
        words = [by_ear(by_ear(word, random), random) for word in words]
    elif speller < 0.12:
        words = [by_ear(word, random) for word in words]
    elif speller < 0.21:
        words = [slip(word, random) if random.random() < 0.45 else word for word in words]
    elif words and speller < 0.35:
        at = random.randrange(len(words))
        words[at] = slip(words[at], random)
    text = " ".join(words)
    if random.random() < 0.3:
        text = text.replace(",", "").replace("'", "").rstrip(".?!")
    elif text[-1:].isalnum():
        asking = text.lower().startswith(("wh", "how", "can ", "is ", "do ", "does ", "are ", "did "))
        text += random.choice(["", "?", "?", "??"] if asking else ["", "", ".", ".", "!", "!!", "..."])
    return text


def _retyped_abroad(text: str, lesson_talk: list[str], random: Random) -> str:
    if max(text) < "\u0250" and random.random() < 0.3:  # in our alphabet
        text = anyascii(text)
    text = " ".join(slip(word, random) if random.random() < 0.05 else word for word in text.split())
    if random.random() < 0.08:
        text = _beside(text, fill(random.choice(lesson_talk), random), random)
    return text.rstrip(".!") + random.choice(["", "", "", ".", "!", "..."])


def _with_swearing(text: str, random: Random) -> str:
    words = text.split()
    if (places := [at for at, word in enumerate(words[:-1]) if word in SWORN_AT]) and random.random() < 0.6:
        words.insert(random.choice(places) + 1, fill("<swearing>", random))
        return " ".join(words)
    return _beside(text, fill("<curse>", random), random)


def _beside(text: str, other: str, random: Random) -> str:
    first, second = random.sample([text, other], 2)
    return first + random.choice([". ", ". ", ", ", " ", " ", " and ", " but ", ". anyway "]) + second
