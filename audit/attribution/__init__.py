"""`audit attribution`: which way of finding the words that counted is most faithful to the model?"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from audit import CannotAudit
from audit.attribution.examples import Example, read_examples, rude_messages
from audit.attribution.experiment import Experiment
from audit.attribution.findings import Findings
from audit.classifiers import MODEL_HELP, NO_TORCH, Classifier, has_torch, load_classifier
from audit.datasets import positive, sample
from audit.journal import Journal
from audit.report import AuditReport
from safety.decision import STRIKE_AT
from safety.screen import Screen
from safety.words import SAMPLES

HEAD_EXAMPLES = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, help="CSV or JSONL with text, and perhaps label, spans or rationale"
    )
    parser.add_argument("--model", help=f"{MODEL_HELP}. An encoder gets a head fitted to the data's labels")
    parser.add_argument("--label", help="the class to explain (the one predicted)")
    parser.add_argument("--limit", type=positive, default=40, help="how many texts to explain (40)")
    parser.add_argument("--most-words", type=positive, default=40, help="leave out longer texts (40)")
    parser.add_argument("--samples", type=positive, default=SAMPLES, help=f"for LIME and SHAP ({SAMPLES})")
    parser.add_argument("--seed", type=positive, default=1)


def run(arguments: argparse.Namespace, journal: Journal) -> AuditReport:
    everything = read_examples(arguments.data) if arguments.data else rude_messages()
    fitting = [example for example in everything if 2 <= len(example.words) <= arguments.most_words]
    shuffled = sample(fitting, len(fitting), arguments.seed)
    if arguments.model:
        examples, spare = shuffled[: arguments.limit], shuffled[arguments.limit :][:HEAD_EXAMPLES]
        classifier = load_classifier(
            arguments.model, [(each.text, each.label) for each in spare if each.label]
        )
    else:
        classifier = _screen()
        examples = _flagged(classifier, shuffled, arguments.limit)
    if not examples:
        which = "text" if arguments.model else "text that our screen flags"
        raise CannotAudit(f"There is no {which} with between 2 and {arguments.most_words} words to explain.")

    experiment = Experiment(classifier, arguments.label, arguments.samples, arguments.seed)
    findings = Findings(examples, journal.each("Explaining", examples, experiment.explain))
    best = list(zip(examples, findings.scores(findings.winner), strict=True))
    cuts = journal.each("Cut-offs", best, lambda each: experiment.cut(*each))
    source = arguments.data.name if arguments.data else "the screen's model-written test messages"
    notes = [
        f"{classifier.name}, on {len(examples)} texts of 2 to {arguments.most_words} words from {source}.",
        f"LIME and SHAP take {arguments.samples} samples. A word is left out by deleting it.",
        *_accuracy(classifier, examples),
    ]
    if not classifier.network:
        reason = "a Python callable has no gradients" if arguments.model else f"each {NO_TORCH}"
        notes.append(f"Integrated Gradients and DeepLIFT were skipped: {reason}.")
    return findings.report(cuts, notes, is_our_screen=not arguments.model)


def _screen() -> Classifier:
    twin = None
    if has_torch():
        from audit.attribution.differentiable import WordTwin

        twin = WordTwin().requires_grad_(False)
    return Classifier("Our screen", Screen.load().abuse_scores, ["abuse"], twin)


def _flagged(screen: Classifier, examples: Sequence[Example], limit: int) -> list[Example]:
    """Teachers see highlights only in messages that earned a strike."""
    found = (example for example in examples if screen([example.text])[0, 0] >= STRIKE_AT)
    return [example for _, example in zip(range(limit), found, strict=False)]


def _accuracy(classifier: Classifier, examples: Sequence[Example]) -> list[str]:
    if not {example.label for example in examples} <= set(classifier.labels):
        return []
    predicted = np.array(classifier.labels)[classifier([example.text for example in examples]).argmax(axis=1)]
    share = np.mean(predicted == [example.label for example in examples])
    return [f"The model gives the data's label to {share:.0%} of them."]
