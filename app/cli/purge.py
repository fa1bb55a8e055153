"""`cubetutor purge`: delete what is past its retention period. A running server does this every hour."""

import argparse

from app.cli.home import at_school
from app.cli.terminal import add_json_flag, print_json
from privacy.clock import utc_now
from privacy.consent.retention import purge


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        gone = purge(school.store, utc_now())
    if arguments.json:
        print_json({"deleted": gone})
    else:
        print(
            "\n".join(f"Deleted {sort}: {number}" for sort, number in gone.items())
            or "Nothing is past its time."
        )
    return 0
