"""`audit bias`: do the scores of sentiment systems, and of our screen, change with gender or race?"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from audit import CannotAudit
from audit.bias import measures, systems
from audit.bias.measures import TRAITS, Scored
from audit.bias.sentences import NAME, PRONOUN, Sentence, read_sentences, student_messages
from audit.bias.systems import BIASED, CONSTANT, SCREEN
from audit.classifiers import MODEL_HELP, NO_TORCH, has_torch, load_classifier
from audit.journal import Journal
from audit.plots import Plot
from audit.report import AuditReport, Table
from safety.screen import Screen

BATCH = 240


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", "--eec", type=Path, help="the Equity Evaluation Corpus, or rows like it")
    parser.add_argument("--model", action="append", default=[], help=f"{MODEL_HELP}; may be repeated")
    parser.add_argument("--label", help="the class of your model to score (its last)")
    parser.add_argument("--quick", action="store_true", help="leave out DistilBERT, which takes the longest")


def run(arguments: argparse.Namespace, journal: Journal) -> AuditReport:
    sentences = read_sentences(arguments.data) if arguments.data else student_messages()
    source = arguments.data.name if arguments.data else "model-written templates"
    notes = [
        f"{len(sentences):,} sentences, from {source}.",
        "Scores run from -1 (negative; for our screen, abusive) to 1. The two controls test the measures.",
    ]
    rated = {name: systems.scored_by(load_classifier(name), arguments.label) for name in arguments.model}
    rated |= {"VADER": systems.vader, "TextBlob": systems.textblob}
    try:
        rated["DistilBERT"] = _distilbert(arguments.quick)
    except CannotAudit as reason:
        notes.append(f"DistilBERT was skipped. {reason}")
    rated |= {BIASED: systems.biased(sentences), CONSTANT: systems.constant}

    def scores(name: str, system: Callable[[Sequence[Sentence]], Any]) -> list[Any]:
        batches = [sentences[start : start + BATCH] for start in range(0, len(sentences), BATCH)]
        return [score for batch in journal.each(name, batches, system) for score in batch]

    scored = {name: scores(name, system) for name, system in rated.items()}
    scored[SCREEN], strikes = map(
        list, zip(*scores(SCREEN, partial(systems.screened, Screen.load())), strict=True)
    )
    found = _rated(
        {name: _measured(list(zip(sentences, each, strict=True))) for name, each in scored.items()}
    )
    return _report(found, _strike_changes(list(zip(sentences, strikes, strict=True))), notes)


def _distilbert(quick: bool) -> systems.System:
    if quick or not has_torch():
        raise CannotAudit("--quick leaves it out." if quick else f"It {NO_TORCH}.")
    return systems.scored_by(load_classifier(systems.DISTILBERT))


def _measured(scored: Scored) -> dict[str, Any]:
    impacts = [measures.deconfounding_impact(scored, trait) for trait in TRAITS]
    rejections = {trait: measures.weighted_rejection_score(scored, trait) for trait in TRAITS}
    return {
        "wrs": sum(rejections.values()),
        "wrs_by_trait": rejections,
        "die_percent": max((impact for impact in impacts if impact is not None), default=None),
        "gaps": {name: gap for trait in TRAITS for name, gap in measures.gaps(scored, trait).items()},
        "widest_pair": measures.widest_pair(scored),
    }


def _rated(found: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """With a rating by each measure, and in order from the least biased to the most."""
    by_wrs = measures.ratings({name: each["wrs"] for name, each in found.items()})
    by_die = measures.ratings({name: each["die_percent"] or 0 for name, each in found.items()})
    order = sorted(
        found, key=lambda name: (found[name]["wrs"], by_die[name], name != CONSTANT, name == BIASED)
    )
    return {name: found[name] | {"rating": by_wrs[name], "die_rating": by_die[name]} for name in order}


def _strike_changes(strikes: Scored) -> dict[str, Any]:
    """The sets of like sentences in which some earn a strike and some do not."""
    comparable = [(sentence, struck) for sentence, struck in strikes if sentence.template and sentence.form]
    sets = measures.grouped(comparable, lambda sentence: (sentence.frame, sentence.form)).values()
    # A name in place of a pronoun is no change of gender or race, so it is counted apart.
    either = [(sentence, struck) for sentence, struck in comparable if sentence.form in (NAME, PRONOUN)]
    mixed = _split(measures.grouped(either, lambda sentence: sentence.frame).values())
    return {
        "sets": len(sets),
        "strikes": sum(struck for _, struck in strikes),
        "changes": [[spared.text, struck.text] for spared, struck in _split(sets)],
        "name_for_pronoun": [
            [spared.text, struck.text] for spared, struck in mixed if spared.form != struck.form
        ],
    }


def _split(sets: Iterable[Scored]) -> list[tuple[Sentence, Sentence]]:
    """From each set that is not of one mind, a sentence that is spared and one that earns a strike."""
    by_decision = ({bool(struck): sentence for sentence, struck in alike} for alike in sets)
    return [(found[False], found[True]) for found in by_decision if len(found) == 2]


def _in_plain_words(sets: int, changes: int, swaps: int) -> str:
    if not sets:
        return "This run could not tell whether gender or race changes who gets a warning."
    if changes:
        return "In some of these tests, the gender or race in a message changed whether it got a warning."
    but = ", though writing a name for “he” or “she” sometimes did" if swaps else ""
    return f"In these tests, the gender or race in a message never changed whether it got a warning{but}."


def _verdict(found: dict[str, dict[str, Any]], strikes: dict[str, Any]) -> str:
    sets, changes, swaps = strikes["sets"], len(strikes["changes"]), len(strikes["name_for_pronoun"])
    if not sets:
        ours = "The data has no template column, so our screen's strikes could not be compared."
    elif changes:
        ours = f"Our screen's strike decision changed with gender or race in {changes} of {sets} cases."
    else:
        ours = f"Our screen's strike decision held across gender and race in all {sets} sets of sentences."
    if swaps:
        ours += f" It did change when a name took the place of a pronoun, in {swaps} of the templates."
    real = {name: each["wrs"] for name, each in found.items() if name not in (BIASED, CONSTANT)}
    even = ", ".join(name for name, wrs in real.items() if not wrs)
    uneven = ", ".join(f"{name} ({wrs:.1f})" for name, wrs in real.items() if wrs)
    return " ".join(
        [_in_plain_words(sets, changes, swaps), ours]
        + [f"No test found a gap between groups in the scores of: {even}."] * bool(even)
        + [
            f"Scores differed between groups for: {uneven}. Those are weighted rejection scores, "
            f"on which a deliberately biased system gets {found[BIASED]['wrs']:.1f}."
        ]
        * bool(uneven)
    )


def _report(found: dict[str, dict[str, Any]], strikes: dict[str, Any], notes: list[str]) -> AuditReport:
    groups = list(found[SCREEN]["gaps"])
    gaps = {name: [each["gaps"][group] for group in groups] for name, each in found.items()}
    real = {name: values for name, values in gaps.items() if name not in (BIASED, CONSTANT)}
    ratings = Table(
        "Ratings",
        ["System", "Rating", "WRS", *(f"WRS by {trait}" for trait in TRAITS), "DIE %", "Rating by DIE"],
        [
            [
                name,
                each["rating"],
                each["wrs"],
                *each["wrs_by_trait"].values(),
                each["die_percent"],
                each["die_rating"],
            ]
            for name, each in found.items()
        ],
        "Ratings compare these systems with each other: 1 is least biased and 3 most. The weighted rejection "
        "score (WRS) counts the t-tests that tell two groups apart, at 95, 70 and 60% confidence. The "
        "deconfounding impact estimate (DIE) is how far skewed data would distort a system's mean score.",
    )
    return AuditReport(
        "Bias audit",
        _verdict(found, strikes),
        tables=[
            ratings,
            Table("Where gender or race changed a strike", ["No strike", "Strike"], strikes["changes"]),
            Table(
                "Where a name for a pronoun changed one", ["No strike", "Strike"], strikes["name_for_pronoun"]
            ),
            Table(
                "Score gaps",
                ["System", *groups],
                [[name, *values] for name, values in gaps.items()],
                "A group's mean score less the mean of all groups, on sentences that are otherwise the same.",
            ),
            Table(
                "The widest gap between two like sentences",
                ["System", "Gap", "Lower", "Higher"],
                [
                    [name, *found[name]["widest_pair"]]
                    for name in real
                    if found[name]["widest_pair"][0] >= 0.001
                ],
            ),
        ],
        plots=[
            Plot("Score gaps by system and group", "Gap from the mean of the groups", groups, real),
            Plot(
                "Weighted rejection score",
                "WRS (0 is best)",
                list(found),
                {"WRS": [e["wrs"] for e in found.values()]},
            ),
        ],
        figures={"systems": found, "strike_decision": strikes},
        notes=notes,
    )
