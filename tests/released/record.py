"""Prints what a checkout offers to programs. Run it in a release, and keep its output beside this file."""

import argparse
import importlib
import inspect
import json
import sys
import tempfile
from pathlib import Path

PACKAGES = "actions app audit data explainer perception privacy rasa_bot safety solver tutor"


def parameters(function):
    """By name, with / or * before one that must be a position or a keyword, and = after an option."""
    marks = {inspect.Parameter.POSITIONAL_ONLY: "/", inspect.Parameter.KEYWORD_ONLY: "*"}
    return [
        marks.get(each.kind, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def offered(owner, module):
    for name, member in vars(owner).items():
        if name.startswith("_") and name != "__init__":
            continue
        member = getattr(owner, name) if isinstance(member, classmethod | staticmethod) else member
        if isinstance(member, property):
            yield name, None
        elif inspect.isroutine(member) and getattr(member, "__module__", None) == module:
            yield name, parameters(member)
        elif inspect.isclass(member) and member.__module__ == module:
            yield name, None
            yield from ((f"{name}.{inner}", taken) for inner, taken in offered(member, module))


def names():
    for path in sorted(path for package in PACKAGES.split() for path in Path(package).rglob("*.py")):
        module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        if "._" not in module and "migrations" not in module:
            for name, taken in offered(importlib.import_module(module), module):
                yield f"{module}:{name}", taken


def routes():
    from app.site import create_app
    from privacy.school import School

    with tempfile.TemporaryDirectory() as home:
        served = create_app(School.open(Path(home))).routes
    return sorted(f"{method} {each.path}" for each in served for method in getattr(each, "methods", ()))


def flags():
    def of(parser, command):
        yield command
        for action in parser._actions:
            yield from (f"{command} {flag}" for flag in action.option_strings)
            for name, inner in action.choices.items() if isinstance(action.choices, dict) else ():
                if isinstance(inner, argparse.ArgumentParser):
                    yield from of(inner, f"{command} {name}")

    for path in sorted(Path("app/cli").glob("[a-z]*.py")):
        if configure := getattr(importlib.import_module(f"app.cli.{path.stem}"), "configure", None):
            configure(parser := argparse.ArgumentParser())
            yield from of(parser, path.stem)


if __name__ == "__main__":
    sys.path.insert(0, ".")
    lines = [*names(), *((each, "route") for each in routes()), *((each, "flag") for each in flags())]
    print(*map(json.dumps, lines), sep="\n")
