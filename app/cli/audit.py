"""`cubetutor audit NAME`: run one audit, and write its report as HTML and JSON."""

import argparse
import importlib.util
import sys
from contextlib import redirect_stdout
from pathlib import Path

from app.cli.terminal import CommandFailed, add_json_flag, print_json
from audit import AUDITS, CannotAudit
from audit.running import run_audit


def configure(parser: argparse.ArgumentParser) -> None:
    audits = parser.add_subparsers(title="audits", metavar="AUDIT", dest="audit", required=True)
    for name, question in AUDITS.items():
        options = audits.add_parser(name, help=question, description=question)
        options.add_argument("--out", type=Path, default=Path("audits"), help="the report's folder (audits)")
        options.add_argument("--fresh", action="store_true", help="do not go on from a run that was stopped")
        add_json_flag(options)
        if importlib.util.find_spec(f"audit.{name}"):
            importlib.import_module(f"audit.{name}").configure(options)


def run(arguments: argparse.Namespace) -> int:
    try:
        with redirect_stdout(sys.stderr):  # a researcher's own model may print
            report, page = run_audit(arguments)
    except CannotAudit as error:
        if not arguments.json:
            raise CommandFailed(str(error)) from error
        print_json({"error": str(error)})
        return 1
    if arguments.json:
        print_json({"html": str(page), "json": str(page.with_suffix(".json")), **report.as_json()})
    else:
        print(
            f"{report.verdict}\n\nThe report is {page}, and its figures are in {page.with_suffix('.json')}."
        )
    return 0
