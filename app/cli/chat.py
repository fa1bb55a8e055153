"""`cubetutor chat`: a lesson in the terminal, as a new guest."""

import argparse

from app.cli.home import open_school
from app.cli.terminal import CommandFailed, add_json_flag, input_lines, print_error, print_json
from app.turn.chat import Chat
from app.turn.cube import act, resume
from privacy.errors import StorageError
from safety.screen import ScreenUnavailable
from solver.formats.entry import read_cube
from solver.puzzle.cube import CubeError
from solver.puzzle.geometry import FACES
from tutor.coaching.games import set_cube
from tutor.state.lesson import paragraphs


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cube", metavar="CUBE", help="a scramble or 54 stickers (default: a random scramble)"
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        entered = read_cube(arguments.cube) if arguments.cube is not None else None
    except CubeError as error:
        print_error(str(error), arguments.json)
        return 1
    school = open_school()
    try:
        chat = Chat.load(school)
    except ScreenUnavailable as error:
        raise CommandFailed(str(error)) from error
    guest = school.new_guest("Guest")
    opening = resume(school, guest)
    cube = (
        act(school, guest, lambda lesson: set_cube(lesson, entered))["cube"] if entered else opening["cube"]
    )
    warnings = " ".join(entered.warnings) if entered else ""
    if not arguments.json:
        print(f"{opening['text']}\n{net(cube)}", flush=True)

    failed = False
    for line in input_lines():
        try:
            turn = chat.say(guest, line)
        except StorageError as error:
            print_error(f"{error} {school.settings().helpline}", arguments.json)
            failed = True
            continue
        turn["text"], warnings = paragraphs(warnings, turn["text"]), ""  # with the first reply
        if arguments.json:
            print_json(turn)
        else:
            print(
                turn["text"] + ("" if turn["cube"] == cube else f"\n{net(turn['cube'])}") + "\n", flush=True
            )
            cube = turn["cube"]
    return int(failed)


def net(stickers: str) -> str:
    """The cube unfolded, as letters."""

    def row(face: str, number: int) -> str:
        start = 9 * FACES.find(face) + 3 * number
        return " ".join(stickers[start : start + 3]) if face in FACES else " " * 5

    return "\n".join(
        "  ".join(row(face, number) for face in band) for band in (".U", "LFRB", ".D") for number in range(3)
    )
