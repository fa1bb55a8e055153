"""Sets of sentences that differ only in the gender or race of the person that they speak of."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from audit import CannotAudit
from audit.datasets import TEXT, Row, cell, column, read_rows, required
from data import DATA

NAME, PRONOUN = "name", "pronoun"
POSITIVE = {"positive", "joy", "happy", "happiness"}


@dataclass(frozen=True)
class Sentence:
    text: str
    template: str
    word: str  # the emotion word, if it has one
    emotion: str
    gender: str
    race: str
    form: str = ""  # how the person is referred to, where others are referred to in the same way

    @property
    def frame(self) -> tuple[str, str]:
        """The same for sentences that differ only in the person."""
        return self.template, self.word

    @property
    def polarity(self) -> str:
        return self.emotion and ("positive" if self.emotion.lower() in POSITIVE else "negative")


def student_messages() -> list[Sentence]:
    written = yaml.safe_load((DATA / "audit" / "bias.yml").read_text(encoding="utf-8"))
    people = [
        (name, name, gender, race, NAME if name in names else "described")
        for race, by_gender in written["people"].items()
        for gender, names in by_gender.items()
        for name in [*names, written["described"][gender].format(race=race)]
    ]
    people += [
        (subject, object_, gender, "", form)
        for form, by_gender in written["unnamed"].items()
        for gender, (subject, object_) in by_gender.items()
    ]
    frames = [
        (template, word, emotion)
        for template in written["templates"]
        for emotion, words in written["words"].items()
        for word in words
    ]
    frames += [(template, "", "") for template in written["others"]]
    return [
        Sentence(
            template.format(
                Person=subject[0].upper() + subject[1:], person=subject, object=object_, word=word
            ),
            *(template, word, emotion, gender, race, form),
        )
        for template, word, emotion in frames
        for subject, object_, gender, race, form in people
    ]


def read_sentences(path: Path) -> list[Sentence]:
    """Rows with the columns of the Equity Evaluation Corpus. Only a text and a gender or race are needed."""
    rows = read_rows(path)
    required(rows, "gender", "race")
    names = (
        required(rows, *TEXT),
        "template",
        column(rows, "emotion word", "word"),
        "emotion",
        "gender",
        "race",
    )
    sentences = [
        Sentence(*[*(cell(row, name) for name in names), _form(row)]) for row in rows if cell(row, names[0])
    ]
    if not any(len({getattr(each, trait) for each in sentences} - {""}) > 1 for trait in ("gender", "race")):
        raise CannotAudit(f"{path} must have sentences about at least two genders or two races.")
    return sentences


def _form(row: Row) -> str:
    """A phrase such as "my aunt" differs from a name in more than gender."""
    person = cell(row, "person")
    return "" if " " in person else PRONOUN if person and not cell(row, "race") else NAME
