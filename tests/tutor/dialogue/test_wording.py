import re
from collections import Counter

import pytest
import yaml

from data import DATA
from explainer.phrasebook import entry, wordings
from rasa_bot.encoder.examples import written_examples
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import SOLVED
from solver.puzzle.moves import moves_named, undone
from tutor import conversation
from tutor.language.phrases import terms_in
from tutor.state.lesson import first_lesson

# Words that the examples of pupils' messages seldom use, and that a child of nine still knows.
PLAIN = """children depends deserve favours hours hungarian joined makers orders public raise rename
safety settings within"""
FOR_TEACHERS = ("plans", "standing", "study")


def texts(node):
    if isinstance(node, dict | list):
        node = {**node, "notes": [], "cubers_names": []} if isinstance(node, dict) else node  # not English
        for each in node.values() if isinstance(node, dict) else node:
            yield from texts(each)
    else:
        yield re.sub(r"\{.*?\}", "", str(node).lower())


def stem(word):
    return re.sub(r"(?:ing|ed|es|ly|er|s|e)$", "", word)


def test_every_word_that_the_tutor_uses_is_one_that_pupils_use_or_can_be_asked_about():
    used = Counter(
        stem(word) for each in written_examples() for word in re.findall("[a-z]+", each.text.lower())
    )
    pages = [
        path
        for path in (DATA / "templates").glob("*.yml")
        if path.stem not in ("languages", "care_abroad", "glossary", *FOR_TEACHERS)
    ]
    said = " ".join(text for path in pages for text in texts(yaml.safe_load(path.read_bytes())))
    words = set(re.findall(r"\b[a-z]{5,}\b(?!')", said)) - set(PLAIN.split())
    assert sorted(word for word in words if not used[stem(word)] and not terms_in(word)) == []


@pytest.mark.parametrize("key", entry("glossary"))
def test_every_form_of_a_term_gets_its_one_sentence(key):
    for form in key.split(", "):
        reply = conversation.request(first_lesson(0), "define", f"what does {form} mean")
        assert reply.text == wordings(f"glossary.{key}")[0], form
    assert len(re.findall(r"[.!?](?: |$)", reply.text)) == 1


@pytest.mark.parametrize("question", entry("beginners"))
def test_a_beginners_question_can_be_answered_in_fewer_words(question):
    first = conversation.request(first_lesson(0), question)
    simpler = conversation.request(first.lesson, "simpler")
    assert len(simpler.text.split()) < len(first.text.split())


def test_the_advice_for_a_flipped_edge_works():
    advice = moves_named(re.search(r"do (.+)\.$", wordings("beginners.flipped_edge")[0])[1])
    flipped = SOLVED.after(undone(advice))
    assert flipped.piece("FU") == "WG" and has_cross(flipped.after(advice))
