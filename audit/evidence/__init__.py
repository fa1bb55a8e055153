"""`audit evidence`: are verdicts right, and do LIME and SHAP credit the gold passages over the noise?"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from audit import CannotAudit
from audit.classifiers import MODEL_HELP
from audit.datasets import positive, sample
from audit.evidence.claims import HANDBOOK, LabelledClaim, handbook_claims, load_claims
from audit.evidence.grid import BUILT_IN, Configuration, configurations, read_experiments
from audit.evidence.runner import explain, gold_over_noise
from audit.journal import Journal
from audit.plots import Plot
from audit.report import AuditReport, Table, in_100
from explainer.evidence import Verdict, check

Result = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, help="Fool Me Twice, or rows with claim, label and evidence")
    parser.add_argument("--model", help=f"{MODEL_HELP}. A function takes lists of evidence and of claims")
    parser.add_argument("--config", type=Path, default=BUILT_IN, help="a YAML or JSON list of experiments")
    parser.add_argument("--experiment", action="append", help="run only this experiment or configuration id")
    parser.add_argument("--claim", action="append", help="run only the claim with this id")
    parser.add_argument("--noise", type=positive, nargs="+", help="how many noise passages to inject")
    parser.add_argument("--limit", type=positive, help="how many claims to sample")


def run(arguments: argparse.Namespace, journal: Journal) -> AuditReport:
    grid = _grid(arguments)
    claims = {data: load_claims(data) for data in {configuration.data for configuration in grid}}
    if unknown := set(arguments.claim or ()) - {claim.id for each in claims.values() for claim in each}:
        raise CannotAudit(f"No claim has the id {', '.join(sorted(unknown))}.")
    results = [
        result for each in grid if (result := _result(each, claims[each.data], arguments.claim, journal))
    ]
    own_claims = [claim for claim in handbook_claims() if not arguments.claim or claim.id in arguments.claim]
    is_ours = HANDBOOK in claims and not arguments.model
    return _report(results, _as_students_see_it(own_claims, journal) if is_ours and own_claims else None)


def _grid(arguments: argparse.Namespace) -> list[Configuration]:
    chosen = {"noise": arguments.noise, "limit": arguments.limit, "verifier": arguments.model}
    if arguments.data:
        chosen["data"] = str(arguments.data)
        if arguments.config == BUILT_IN:
            chosen |= {"id": arguments.data.stem, "verifier": arguments.model or ["joint", "separate"]}
    overrides = {name: value for name, value in chosen.items() if value}
    grid = [
        each for found in read_experiments(arguments.config) for each in configurations(found | overrides)
    ]
    wanted = set(arguments.experiment or ())
    if selected := [each for each in grid if not wanted or wanted & {each.id, each.id.rpartition(".")[0]}]:
        return selected
    raise CannotAudit(f"That selects no configuration. There are: {', '.join(e.id for e in grid) or 'none'}.")


def _result(
    configuration: Configuration, claims: list[LabelledClaim], ids: list[str] | None, journal: Journal
) -> Result:
    labels = {claim.label for claim in claims} | {Verdict.SUPPORTED, Verdict.REFUTED}
    verdicts = [verdict for verdict in reversed(Verdict) if verdict in labels]
    chosen = (
        [c for c in claims if c.id in ids] if ids else sample(claims, configuration.limit, configuration.seed)
    )
    if not chosen:
        return {}
    runs = journal.each(configuration.id, chosen, lambda claim: explain(configuration, claim, verdicts))
    right = [run["predicted"] == claim.label for run, claim in zip(runs, chosen, strict=True)]
    ranks = [gold_over_noise(run["contributions"], run["gold"]) for run in runs]
    return asdict(configuration) | {
        "accuracy": np.mean(right),
        "majority": max(Counter(claim.label for claim in chosen).values()) / len(chosen),
        "gold_over_noise": _mean(ranks),
        "gold_over_noise_when_right": _mean([rank for rank, ok in zip(ranks, right, strict=True) if ok]),
        "claims": [
            {"id": claim.id, "text": claim.text, "label": claim.label.value, **run}
            for claim, run in zip(chosen, runs, strict=True)
        ],
    }


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if known else None


def _as_students_see_it(claims: list[LabelledClaim], journal: Journal) -> Result:
    """The whole check, with retrieval and the solver."""
    said = journal.each("The tutor's verdicts", claims, lambda claim: check(claim.text).verdict.value)
    misses = [
        [c.text, c.label.value, verdict]
        for c, verdict in zip(claims, said, strict=True)
        if verdict != c.label
    ]
    wrong = sum(verdict != Verdict.NOT_ENOUGH for *_, verdict in misses)
    return {
        "claims": len(claims),
        "right": len(claims) - len(misses),
        "declined": len(misses) - wrong,
        "wrong": wrong,
        "misses": misses,
    }


def _in_plain_words(best: Result, tutor: Result | None) -> str:
    if not tutor:
        return (
            f"Asked whether statements are true, the best checker was right about {in_100(best['accuracy'])}."
        )
    return (
        "Asked to check things said about the cube, the tutor got {right} right and {wrong} wrong, "
        "and said that it was not sure of {declined}.".format(**tutor)
    )


def _verdict(results: list[Result], tutor: Result | None) -> str:
    best = max(results, key=lambda result: result["accuracy"])
    sentences = [_in_plain_words(best, tutor)]
    sentences.append(
        f"With noise among the evidence, the best verifier ({best['verifier']}) "
        f"was right {best['accuracy']:.0%} of the time."
    )
    shares = [
        f"{share:.0%} for {explainer.upper() if explainer != 'random' else explainer}"
        for explainer in dict.fromkeys(result["explainer"] for result in results)
        if (share := _mean([each["gold_over_noise"] for each in results if each["explainer"] == explainer]))
        is not None
    ]
    return " ".join(
        sentences
        + [f"Gold evidence outranked noise in this share of pairs: {', '.join(shares)}."] * bool(shares)
    )


def _report(results: list[Result], tutor: Result | None) -> AuditReport:
    settings = ["id", "verifier", "explainer", "noise"]
    measures = ["accuracy", "majority", "gold_over_noise", "gold_over_noise_when_right"]
    names = [f"{each['id']}: {each['verifier'][-20:]}, {each['explainer']}" for each in results]
    tables = [
        Table(
            "Configurations",
            [
                "Id",
                "Verifier",
                "Explainer",
                "Noise",
                "Claims",
                "Accuracy",
                "Majority",
                "Gold over noise",
                "When right",
            ],
            [[*map(each.get, settings), len(each["claims"]), *map(each.get, measures)] for each in results],
            "Majority is the accuracy of always giving the commonest verdict. Gold over noise is how "
            "often a gold passage contributes more to the verdict than a noise one; chance is 0.5.",
        ),
        Table(
            "Claims that the tutor did not get right",
            ["Claim", "Truth", "Tutor"],
            tutor["misses"] if tutor else [],
        ),
    ]
    return AuditReport(
        "Evidence attribution audit",
        _verdict(results, tutor),
        tables=tables,
        plots=[
            Plot(
                "Verdicts and explanations",
                "Share (1 is best)",
                names,
                {
                    "Verdict accuracy": [e["accuracy"] for e in results],
                    "Gold outranks noise": [e["gold_over_noise"] for e in results],
                },
            ),
            _contributions(next((each for each in results if each["explainer"] == "shap"), results[0])),
        ],
        figures={"configurations": results, "tutor": tutor},
        notes=[
            f"Data: {', '.join(sorted({Path(each['data']).name for each in results}))}.",
            "The handbook and the claims about it are model-written.",
            "The joint verifier reads all the passages together, as the paper's does. The separate one "
            "reads each alone and goes by the surest. The tutor's adds its guards, but here has "
            "neither retrieval nor the solver.",
            "The JSON holds each passage's contribution to each claim.",
        ],
    )


def _contributions(result: Result) -> Plot:
    claim = result["claims"][0]
    labels = [f"{number}: {'gold' if gold else 'noise'}" for number, gold in enumerate(claim["gold"], 1)]
    return Plot(
        f"One claim under {result['id']}: “{claim['text']}”",
        f"Contribution of each passage to “{claim['predicted']}”",
        [*labels, "Intercept"],
        {"Contribution": [*claim["contributions"], claim["intercept"]]},
    )
