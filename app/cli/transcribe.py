"""`cubetutor transcribe`: the words in a recording, with moves in notation."""

import argparse
from pathlib import Path

from app.cli.terminal import add_json_flag, print_error, print_json
from perception.errors import Unreadable, VoiceUnavailable
from perception.voice import LARGEST_RECORDING, transcribe


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("audio", type=Path, metavar="AUDIO", help="a WebM, Ogg, MP4, MP3, FLAC or WAV file")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        with arguments.audio.open("rb") as file:
            text = transcribe(file.read(LARGEST_RECORDING + 1))
    except (OSError, Unreadable, VoiceUnavailable) as error:
        print_error(f"{arguments.audio}: {getattr(error, 'strerror', None) or error}", arguments.json)
        return 1
    if arguments.json:
        print_json({"text": text})
    else:
        print(text)
    return 0
