"""How every command reads lines, prints results and fails."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Iterator, Mapping


class CommandFailed(Exception):
    """Ends a command with this message and exit code 1, and no traceback."""


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, and nothing else")


def input_lines() -> Iterator[str]:
    """Standard input a line at a time, whichever line ending and byte-order mark it was saved with."""
    stream = sys.stdin.buffer
    start = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    for line in io.TextIOWrapper(stream, encoding, errors="replace"):
        yield line.rstrip("\n")


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result), flush=True)


def print_error(message: str, as_json: bool) -> None:
    """Report one bad line, where the reader of that format will look for it."""
    if as_json:
        print_json({"error": message})
    else:
        print(message, file=sys.stderr)
