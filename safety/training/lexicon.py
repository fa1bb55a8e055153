"""Builds the lexicon from the training messages, a cased vocabulary and Faker's given names."""

import importlib
import re
from collections import Counter
from collections.abc import Iterable
from random import Random

from anyascii import anyascii

from data.hub import model_folder
from safety.lexicon import Lexicon
from safety.people import NEUTRAL
from safety.training.corpora import HARMLESS
from safety.training.messages import Example, fill, slots

CASED = "google-bert/bert-base-cased"  # its vocabulary has "table" in lower case, but "John" only capitalised
LOCALES = "en en_US en_GB en_IE en_IN en_KE en_NG en_NZ en_PK es_MX fr_FR it_IT pt_BR pl_PL tr_TR yo_NG zu_ZA"
FILLINGS = 40
# Other everyday words, such as "red" and "daisy", matter too much as words to be read as names.
NAMES_TOO = {"bill", "chase", "cliff", "hope", "mark", "max", "may", "mercy", "patience", "summer", "will"}
_TITLED = re.compile(r"\b(?:mrs?|ms|miss|dr|coach) \w+", re.IGNORECASE)  # a surname must not become a word
_WORDS_TOO = {"chuck", "daisy", "irl", "ramadan", "sim", "sunday", "tab"}  # the cased vocabulary lacks these


def build_lexicon(templates: list[Example], public: list[Example]) -> Lexicon:
    random = Random(0)
    vocabulary = (model_folder(CASED, ["vocab.txt"]) / "vocab.txt").read_text("utf-8").split()
    english = {word for word in vocabulary if re.fullmatch("[a-z]{2,}", word)}
    everyday: Counter[str] = Counter()
    for template in templates:
        if not template.is_foreign and not template.source.endswith(".by_ear"):
            everyday.update(
                set(_words(_TITLED.sub("", fill(template.text, random)) for _ in range(FILLINGS)))
            )
    in_slots = set(_words(entry for slot, entries in slots().items() if slot != "name" for entry in entries))
    everyday.update([*in_slots, *NEUTRAL])
    only_names = _given_names() - english - in_slots - NEUTRAL.keys() - _WORDS_TOO
    for name in {*map(str.lower, slots()["name"]), *only_names}:
        del everyday[name]
    counts = Counter(_words(example.text for example in public))
    seen_harmless = set(_words(example.text for example in public if example.kinds >= HARMLESS))
    names = _given_names() - (everyday.keys() - NAMES_TOO)
    common = {word for word, count in counts.items() if count >= 5 or (word in seen_harmless and count >= 3)}
    common = {word for word in common - names if not re.search(r"(.)\1\1", word)}
    return Lexicon(dict(everyday), frozenset(english | common | everyday.keys()), frozenset(names))


def _words(texts: Iterable[str]) -> Iterable[str]:
    return (word for text in texts for word in re.findall(r"\b[a-z]+\b", text.lower()))


def _given_names() -> set[str]:
    names = set(slots()["name"])
    for locale in LOCALES.split():
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        names.update(provider.first_names)
    return {name for name in (anyascii(name).lower() for name in names) if name.isalpha() and len(name) > 2}
