"""How much one server takes on. Each limit can be set in the environment, as CUBETUTOR_TURNS_A_MINUTE is."""

import os
from dataclasses import fields

from pydantic import PositiveInt, ValidationError
from pydantic.dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_characters: PositiveInt = 50_000
    turns_a_minute: PositiveInt = 3000
    """From one student: this many messages, and as many other turns."""
    sign_ups_a_minute: PositiveInt = 1000
    """From one address, which a whole school may share."""
    waiting_for_one_student: PositiveInt = 64
    waiting_messages: PositiveInt = 400
    waiting_moves: PositiveInt = 400
    other_requests: PositiveInt = 400
    message_threads: PositiveInt = 2
    move_threads: PositiveInt = 1
    """A second fights the first for the interpreter, and in a busy school makes chat twice as slow."""
    seconds_for_a_turn: PositiveInt = 20
    seconds_to_send: PositiveInt = 10
    """For a request's headers, and for each part of its body."""
    upload_megabytes: PositiveInt = 100
    """Of all the photos, recordings and class lists that are held at once."""
    busy_moves_a_second: PositiveInt = 40
    """At this rate, which is about 80 students who never stop turning, moves get a process of their own."""

    @classmethod
    def from_environment(cls) -> "Limits":
        given = {each.name: os.environ.get(_variable(each.name), "").strip() for each in fields(cls)}
        try:
            return cls(**{name: text for name, text in given.items() if text})  # type: ignore[arg-type]
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise ValueError(
                f"{_variable(name)} must be a whole number, 1 or more. It is {given[name]!r}."
            ) from None


def _variable(name: str) -> str:
    return f"CUBETUTOR_{name.upper()}"
