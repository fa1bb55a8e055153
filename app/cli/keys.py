"""`cubetutor keys`: list, rotate and drop master keys."""

import argparse

from app.cli.home import at_school
from privacy.storage import rotation


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show each master key and what needs it (the default)")
    actions.add_parser("rotate", help="wrap every data key with a new master key; safe while serving")
    dropping = actions.add_parser("drop", help="destroy a retired key, and so the means to read its backups")
    dropping.add_argument("id", metavar="ID")


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        if arguments.action == "rotate":
            rotation.rotate(school.store)
            print(f"Rotated. Take a new copy of {school.store.keyring.path}: later backups need it.")
        elif arguments.action == "drop":
            rotation.drop(school.store, arguments.id)
        for key in rotation.master_keys(school.store):
            standing = "current" if key.current else "retired"
            print(f"{key.id}  {standing}  data keys: {key.wraps}  backups: {len(key.backups)}")
    return 0
