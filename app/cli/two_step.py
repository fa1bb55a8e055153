"""`cubetutor two-step`: see who has two-step sign-in, and reset it when no admin can."""

import argparse

from app.cli.home import at_school
from privacy.access.viewer import OPERATOR


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show each member of staff, and whether it is on (the default)")
    resetting = actions.add_parser("reset", help="forget a lost phone, and let the password do for a day")
    resetting.add_argument("username", metavar="USERNAME")


def run(arguments: argparse.Namespace) -> int:
    with at_school() as school:
        sign_in = school.for_viewer(OPERATOR).sign_in
        required = sign_in.is_two_step_required()
        if arguments.action == "reset":
            person = sign_in.staff_called(arguments.username)
            sign_in.reset(person.id)
            how_long = " for a day" if required else ""
            print(f"{person.name} can sign in by password alone{how_long}, and set up a phone under Account.")
            return 0
        for each in sign_in.of_staff():
            print(f"{each.person.username}\t{each.person.role.value}\t{'on' if each.is_on else 'off'}")
        print(f"Two-step sign-in is {'required' if required else 'optional'}.")
    return 0
