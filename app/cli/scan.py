"""`cubetutor scan`: a cube from six photos."""

import argparse
from pathlib import Path

from app.cli.terminal import add_json_flag, print_error, print_json
from perception.errors import Unreadable
from perception.face import Face, face_in
from perception.photo import LARGEST_PHOTO
from perception.scan import Scan, scan
from solver.puzzle.geometry import FACES
from solver.puzzle.legality import POSITION_NAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "images",
        nargs="+",
        type=Path,
        metavar="IMAGE",
        help="one photo of each face, in URFDLB order or in any order",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        found = scan([_face(path) for path in arguments.images])
    except Unreadable as error:
        print_error(str(error), arguments.json)
        return 1
    if arguments.json:
        print_json({"cube": found.cube.stickers, "uncertain": found.doubtful, "notes": found.notes})
    else:
        _print_plainly(found)
    return 0


def _face(path: Path) -> Face:
    try:
        with path.open("rb") as file:
            return face_in(file.read(LARGEST_PHOTO + 1))
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}.") from error
    except Unreadable as error:
        raise Unreadable(f"{path}: {error}") from error


def _print_plainly(found: Scan) -> None:
    print(*(found.cube.stickers[start : start + 9] for start in range(0, 54, 9)))
    for note in found.notes:
        print(f"Note: {note}")
    for number, face in enumerate(FACES):
        if places := [str(sticker % 9 + 1) for sticker in found.doubtful if sticker // 9 == number]:
            print(
                f"Check the {POSITION_NAMES[face]} face at {', '.join(places)}, counting row by row from 1."
            )
