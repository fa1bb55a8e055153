"""`cubetutor roster import`: enrol the students in a class list."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed, add_json_flag, print_error, print_json
from privacy.access.viewer import OPERATOR
from privacy.roster.choices import NO_COLUMN, Choices, NeedsChoice
from privacy.roster.columns import MEANINGS_SHOWN
from privacy.roster.entries import Roster, read_roster
from privacy.roster.matching import Plan
from privacy.roster.sheets import MOST_BYTES

_FLAGS = "To say how the file is read, give --column, --header-row, --encoding or --class."


def configure(parser: argparse.ArgumentParser) -> None:
    importing = parser.add_subparsers(required=True, metavar="ACTION").add_parser(
        "import", help="enrol a class list"
    )
    importing.add_argument("file", type=Path, metavar="FILE", help="CSV, XLSX, or a zip such as OneRoster's")
    importing.add_argument(
        "--dry-run", action="store_true", help="show what would be imported, and enrol nobody"
    )
    importing.add_argument(
        "--class", dest="class_name", default="", metavar="NAME", help="for rows that name no class"
    )
    importing.add_argument("--encoding", help="of a CSV file, if it is guessed wrongly, such as cp1250")
    importing.add_argument(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="MEANING=COLUMN",
        help=f"which column is which, such as last=Surname or class=C; may be repeated. MEANING is one of "
        f"{', '.join(MEANINGS_SHOWN)}. COLUMN is a heading, a letter, a number or {NO_COLUMN}",
    )
    importing.add_argument("--header-row", type=int, metavar="N", help="the row of headings, or 0 for none")
    add_json_flag(importing)


def _column(choice: str) -> tuple[str, str]:
    meaning, _, column = choice.partition("=")
    if meaning not in MEANINGS_SHOWN or not column:
        raise argparse.ArgumentTypeError(f"write MEANING=COLUMN, with one of: {', '.join(MEANINGS_SHOWN)}")
    return meaning, column


def run(arguments: argparse.Namespace) -> int:
    try:
        roster, plan = _import(arguments)
    except CommandFailed as error:
        print_error(str(error), arguments.json)
        return 1
    if arguments.json:
        students = [{"name": each.entry.name, "class": each.entry.class_name} for each in plan.placements]
        print_json(
            {
                "students": students,
                "skipped": list(map(asdict, plan.skipped)),
                "new": plan.new,
                "warnings": roster.warnings,
                "columns": {
                    meaning: each.heading or each.letter for meaning, each in roster.layout.used.items()
                },
            }
        )
    else:
        _describe(plan, arguments.dry_run)
        _explain(roster)
    return 0


def _import(arguments: argparse.Namespace) -> tuple[Roster, Plan]:
    try:
        with arguments.file.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandFailed(f"Cannot read {arguments.file}: {error.strerror}.") from error
    with at_school() as school:
        choices = Choices(dict(arguments.column), arguments.header_row)
        try:
            roster = read_roster(content, arguments.class_name, arguments.encoding, choices)
        except NeedsChoice as refusal:
            raise CommandFailed(f"{refusal} {_FLAGS}") from refusal
        rosters = school.for_viewer(OPERATOR).rosters
        return roster, rosters.preview(roster) if arguments.dry_run else rosters.enrol(roster)


def _explain(roster: Roster) -> None:
    used = (f"{meaning}={each.heading or each.letter}" for meaning, each in roster.layout.used.items())
    print(f"Columns: {', '.join(used)}", file=sys.stderr)
    for warning in roster.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if roster.warnings:
        print(_FLAGS, file=sys.stderr)


def _describe(plan: Plan, dry_run: bool) -> None:
    for each in plan.placements:
        status = "name changed" if each.renamed else "already here" if each.student_id else "new"
        print(f"{each.entry.name}\t{each.entry.class_name}\t{status}")
    for skipped in plan.skipped:
        print(f"Row {skipped.row} is left out. {skipped.reason}")
    print(f"{plan.new} new, {plan.already_here} already here, {len(plan.skipped)} left out.")
    print(
        "This was a dry run: nobody was enrolled."
        if dry_run
        else "Print sign-in cards from “Manage class” on the site."
    )
