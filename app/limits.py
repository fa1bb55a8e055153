"""How much one server takes on. Each limit can be set in the environment, as CUBETUTOR_TURNS_A_MINUTE is."""

import os
from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Limits:
    message_characters: int = 50_000
    turns_a_minute: int = 3000
    """From one student: this many messages, and as many other turns."""
    sign_ups_a_minute: int = 1000
    """From one address, which a whole school may share."""
    waiting_for_one_student: int = 64
    waiting_messages: int = 400
    waiting_moves: int = 400
    other_requests: int = 400
    message_threads: int = 2
    move_threads: int = 2

    @classmethod
    def from_environment(cls) -> "Limits":
        chosen = {}
        for limit in fields(cls):
            variable = f"CUBETUTOR_{limit.name.upper()}"
            if text := os.environ.get(variable, "").strip():
                if not text.isdecimal() or int(text) < 1:
                    raise ValueError(f"{variable} must be a whole number, 1 or more. It is {text!r}.")
                chosen[limit.name] = int(text)
        return cls(**chosen)
