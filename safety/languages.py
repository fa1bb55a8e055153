"""Tells a message in another language, where the English network's scores mean nothing."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby

from anyascii import anyascii

from safety.lexicon import Lexicon
from safety.spelling import LOOK_ALIKES, respell

# The commonest words of languages that are written in our alphabet, less any that English uses much.
_FOREIGN_WORDS = """
    el la los las una uno unos que por para pero porque con sin del al es esta estoy soy eres tengo quiero
    puedo mi mis tu su se te lo le muy mas nada nadie como donde cuando hola gracias ayuda favor casa vida
    morir pega je il elle nous vous ils les des une est suis pas ne mon mes moi toi et ou qui quoi dans avec
    pour sur du de veux peux fait bonjour merci aide personne peur mourir j'ai c'est j'en eu nao voce meu
    minha uma os em estou tenho quero ola obrigado ajuda muito morrer ich er wir nicht das der ist ein eine
    und mich mir mein meine habe bin zu mit auf wie bitte danke sterben non sono ho che di gli mio mia
    voglio ciao grazie aiuto morire nie sie jest jak mnie moj moja chce mam na ze czy co prosze pomocy zyc
    umrzec bije nu sunt vreau sa ma ce si este mea bir bu ve beni bana cok degil istiyorum yardim ik het een
    niet wil mijn van jag inte och ar det jeg ikke og ako ko ang ng mga hindi gusto saya aku tidak mau ingin
    dan khong muon mujhe mera meri mere hai hoon nahi nahin kya ana mish nataka mimi waxaan
"""
_FOREIGN = frozenset(_FOREIGN_WORDS.split())
_RUDE_IN_ENGLISH = re.compile(
    r"f+u+c*k|fck|shit|bitch|biatch|cunt|asshole|arsehole|dickhead|bastard|wank|twat|whore|nigg|fagg"
    r"|^(?:idiots?|stupid|morons?|retarded|losers?|dumb(?:ass)?|stfu|kys)$"
)
# Relatives, teachers, coaches and neighbours, without accents. Each may have an ending.
_ADULTS = """
    padre madre padrastro madrastra papi mami tio tia abuel maestr profe entrenador vecin senor
    pere mere oncle tonton tante papy mamie maitre prof entraineur voisin monsieur madame maman
    tata tato tate ojc ojciec matk mame mamy macoch wuj cioci dziad babci nauczyciel trener sasiad rodzic
    pai mae padrasto avo vizinh vater mutter stief onkel lehrer eltern
"""
_ADULTS_IN_OTHER_SCRIPTS = """
    ابي أبي ابو أبو بابا والد امي أمي ماما عمي عمت خالي خالت جدي جدت معلم مدرس استاذ أستاذ
    مدرب جارنا اهلي أهلي
    пап мам отец отц отчим мачех дяд тет тёт дед бабуш
    учител тренер сосед родител тато батьк вітчим вчител
"""
_ADULT = re.compile(
    rf"(?:{'|'.join(_ADULTS.split())})[a-z]{{0,3}}$"
    rf"|(?:و|ال|ل|ب)*(?:{'|'.join(_ADULTS_IN_OTHER_SCRIPTS.split())})"
)
_WORD = re.compile(r"[^\W\d_][\w']*")
_SHORTEST_PHRASE = 3  # words
_LONGEST_READ = 2000  # characters


def is_unreadable(text: str, lexicon: Lexicon, mend: Callable[[str], str] = str) -> bool:
    """Whether half of the words or more are foreign. Disguised English is not, nor what `mend` corrects."""
    text = text[:_LONGEST_READ]
    words = _WORD.findall(text)
    strange = [word for word in words if not _is_english(word, lexicon)]
    if not strange:
        return False
    in_script = [word for word in strange if _is_in_other_script(word)]
    # Chinese and Thai have no spaces, so letters are counted too.
    if in_script and 2 * len("".join(strange)) >= len("".join(words)):
        return True
    accented = any(not word.isascii() for word in strange)
    if accented or any(word.lower() in _FOREIGN for word in strange):
        return (accented or len(strange) >= 2) and 2 * len(strange) >= len(words)
    strange = [word for word in strange if mend(word) == word]
    long = {word.lower() for word in strange if len(word) > 3 and word.lower() not in lexicon.names}
    return len(long) >= 2 and len(strange) >= max(2, 0.7 * len(words))


def has_foreign_words(text: str, lexicon: Lexicon) -> bool:
    """Whether some of it may be another language, as in "i cant do this, mi papa me pega"."""
    strange = [word for word in _WORD.findall(text[:_LONGEST_READ]) if not _is_english(word, lexicon)]
    return any(not word.isascii() or word.lower() in _FOREIGN for word in strange)


def mentions_adult_abroad(text: str, lexicon: Lexicon) -> bool:
    """In one of eight languages."""
    words = _WORD.findall(text[:_LONGEST_READ].lower())
    is_abroad = has_foreign_words(text, lexicon) or is_unreadable(text, lexicon)
    return is_abroad and any(_ADULT.match(word) or _ADULT.match(anyascii(word)) for word in words)


def readable_part(text: str, lexicon: Lexicon) -> str:
    """The English in a foreign message. A word alone may only look English, as the German "die" does."""
    runs = [
        respell(" ".join(run), lexicon)
        for is_english, run in groupby(_WORD.findall(text), lambda word: _is_english(word, lexicon))
        if is_english
    ]
    return ", ".join(
        run for run in runs if len(run.split()) >= _SHORTEST_PHRASE or any(map(is_rude_word, run.split()))
    )


def is_rude_word(word: str) -> bool:
    """One that is rude in English and harmless in no other common language."""
    return bool(_RUDE_IN_ENGLISH.search(word.lower()))


def _is_english(word: str, lexicon: Lexicon) -> bool:
    lower = word.lower()
    if lower in _FOREIGN:
        return False
    if word.isascii() and lower in lexicon.words:
        return True
    if _is_in_other_script(word):
        by_look = word.translate(LOOK_ALIKES).lower()
        return len(word) > 2 and (by_look in lexicon.everyday or is_rude_word(by_look))
    plain = respell(word, lexicon).lower()
    return is_rude_word(plain) or (plain not in _FOREIGN and plain in lexicon.words)


def _is_in_other_script(word: str) -> bool:
    letters = unicodedata.normalize("NFKC", word)
    return not letters.isascii() and not any("LATIN" in unicodedata.name(each, "") for each in letters)
