"""`cubetutor roster import`: enrol the students in a class list."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path

from app.cli.home import at_school
from app.cli.terminal import CommandFailed, add_json_flag, print_error, print_json
from privacy.roster.entries import read_roster
from privacy.roster.matching import Plan
from privacy.roster.sheets import MOST_BYTES
from privacy.viewer import OPERATOR


def configure(parser: argparse.ArgumentParser) -> None:
    importing = parser.add_subparsers(required=True, metavar="ACTION").add_parser(
        "import", help="enrol a class list"
    )
    importing.add_argument("file", type=Path, metavar="FILE", help="CSV or XLSX")
    importing.add_argument(
        "--dry-run", action="store_true", help="show what would be imported, and enrol nobody"
    )
    importing.add_argument(
        "--class", dest="class_name", default="", metavar="NAME", help="for rows that name no class"
    )
    importing.add_argument("--encoding", help="of a CSV file, if it is guessed wrongly, such as cp1250")
    add_json_flag(importing)


def run(arguments: argparse.Namespace) -> int:
    try:
        plan = _import(arguments)
    except CommandFailed as error:
        print_error(str(error), arguments.json)
        return 1
    if arguments.json:
        students = [{"name": each.entry.name, "class": each.entry.class_name} for each in plan.placements]
        print_json({"students": students, "skipped": list(map(asdict, plan.skipped)), "new": plan.new})
    else:
        _describe(plan, arguments.dry_run)
    return 0


def _import(arguments: argparse.Namespace) -> Plan:
    try:
        with arguments.file.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandFailed(f"Cannot read {arguments.file}: {error.strerror}.") from error
    with at_school() as school:
        roster = read_roster(content, arguments.class_name, arguments.encoding)
        if roster.guessed_encoding:
            print(
                f"Read as {roster.guessed_encoding}. If accents look wrong, give --encoding.", file=sys.stderr
            )
        rosters = school.for_viewer(OPERATOR).rosters
        return rosters.preview(roster) if arguments.dry_run else rosters.enrol(roster)


def _describe(plan: Plan, dry_run: bool) -> None:
    for each in plan.placements:
        status = "name changed" if each.renamed else "already here" if each.student_id else "new"
        print(f"{each.entry.name}\t{each.entry.class_name}\t{status}")
    for skipped in plan.skipped:
        print(f"Row {skipped.row} is left out. {skipped.reason}")
    print(f"{plan.new} new, {len(plan.placements) - plan.new} already here, {len(plan.skipped)} left out.")
    print(
        "This was a dry run: nobody was enrolled."
        if dry_run
        else "Print sign-in cards from “Manage class” on the site."
    )
