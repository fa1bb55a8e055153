"""`audit review`: how well do dialogue acts find the replies in which a chatbot failed?"""

import argparse
from pathlib import Path
from typing import Any

from audit import CannotAudit
from audit.classifiers import MODEL_HELP, load_classifier
from audit.datasets import positive, sample
from audit.journal import Journal
from audit.plots import Plot
from audit.report import AuditReport, Table, in_100
from audit.review.acts import guide
from audit.review.complexity import complexity
from audit.review.corpora import read_dialogues
from audit.review.dialogue import Dialogue
from audit.review.experiment import FOREST, QUEUE, evaluate
from audit.review.queue import TRAINING_LESSONS
from audit.review.simulation import lessons

SIMULATED = "simulated lessons"
FEWEST_DIALOGUES = 5
SHOWN = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, help="DBDC3's folder, or rows with conversation, message, reply, label"
    )
    parser.add_argument("--model", help=f"{MODEL_HELP}. It reads a message, a newline and the reply")
    parser.add_argument(
        "--lessons", type=positive, default=TRAINING_LESSONS, help="how many to train on (300)"
    )


def run(arguments: argparse.Namespace, journal: Journal) -> AuditReport:
    own = load_classifier(arguments.model) if arguments.model else None
    brought = {arguments.data.name: _split(read_dialogues(arguments.data))} if arguments.data else {}

    def study(name: str) -> dict[str, Any]:
        count = max(arguments.lessons, FEWEST_DIALOGUES)
        training, test = brought.get(name) or (
            lessons(count, held_out=False),
            lessons(count // 2, held_out=True),
        )
        return evaluate(training, test, own) | {
            "complexity": complexity([*training, *test], name == SIMULATED)
        }

    names = [SIMULATED, *brought]
    return _report(dict(zip(names, journal.each("Data sets", names, study), strict=True)))


def _split(dialogues: list[Dialogue]) -> tuple[list[Dialogue], list[Dialogue]]:
    """Four fifths to train on and one to test, as in the paper. No dialogue is in both."""
    labelled = [dialogue for dialogue in dialogues if any(turn.label for turn in dialogue)]
    shuffled, cut = sample(labelled, len(labelled), 0), len(labelled) // 5
    if (
        len(labelled) < FEWEST_DIALOGUES
        or len({t.label for each in shuffled[cut:] for t in each} - {None}) < 2
    ):
        raise CannotAudit(
            f"The data has {len(labelled)} labelled conversations. "
            f"It needs at least {FEWEST_DIALOGUES}, with at least two different labels."
        )
    return shuffled[cut:], shuffled[:cut]


def _in_plain_words(found: dict[str, dict[str, Any]]) -> str:
    name = list(found)[-1]  # the data that was brought, if any
    where = "made-up lessons" if name == SIMULATED else "the conversations that you gave it"
    spotted = in_100(found[name]["models"][QUEUE]["failure_recall"])
    return f"In {where}, the check that fills teachers' Review page spotted {spotted} bad replies."


def _report(found: dict[str, dict[str, Any]]) -> AuditReport:
    verdict = " ".join(
        f"On {name}, the forest of acts and words labels {models[FOREST]['accuracy']:.0%} of replies "
        f"correctly and finds {models[FOREST]['failure_recall']:.0%} of the failures. A bag of words gets "
        f"{models['Bag of words']['accuracy']:.0%} right, "
        f"and the commonest label {models['Majority']['accuracy']:.0%}."
        for name, models in ((name, each["models"]) for name, each in found.items())
    )
    models = list(found[SIMULATED]["models"])
    accuracy = {name: [each["models"][model]["accuracy"] for model in models] for name, each in found.items()}
    return AuditReport(
        "Conversation review audit",
        f"{_in_plain_words(found)} {verdict} Simulated failures are easier to find than real ones.",
        tables=[table for name, each in found.items() for table in _tables(name, each)] + _comparisons(found),
        plots=[Plot("Replies labelled correctly", "Accuracy", models, accuracy)],
        figures={"data": found},
        notes=[
            "In simulated lessons, scripted students talk to the real tutor, and some replies are swapped "
            "for failures. The test lessons use wording that training never saw.",
            "No real student's data is read.",
            "The paper's accuracy of 0.910 is on private interview data, so it is not comparable with these.",
        ],
    )


def _tables(name: str, found: dict[str, Any]) -> list[Table]:
    return [
        Table(
            f"Accuracy on {name}",
            ["Model", "Replies", "Weighted F1", "Failure precision", "Failure recall", "Conversations"],
            [[model, *scores.values()] for model, scores in found["models"].items()],
            f"Trained on {found['trained_on']} conversations, and tested on {found['tested_on']} others with "
            f"{found['replies']:,} replies. The classes are appropriate, neutral and inappropriate.",
        ),
        Table(
            f"Some flagged replies in {name}", ["Message", "Reply", "Acts", "Why"], found["flagged"][:SHOWN]
        ),
    ]


def _comparisons(found: dict[str, dict[str, Any]]) -> list[Table]:
    return [
        Table(
            "Dialogue complexity",
            ["Data", "User's utterances", "Bot's utterances", "Turns", "Dialogues", "Mean length"],
            [[name, *each["complexity"].values()] for name, each in found.items()],
            "From 0 (all stop words) to 1 (all specialist words). A dialogue's figure is half its length.",
        ),
        Table(
            "Dialogue acts",
            ["Act", *found],
            [
                [act, *(each["acts"].get(act, 0) for each in found.values())]
                for act in guide()["user"] | guide()["bot"]
            ],
        ),
    ]
