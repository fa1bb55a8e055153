"""What the tutor does about a command. The rules in rasa_bot/data/rules say which act answers which."""

from tutor.dialogue import (  # noqa: F401, since importing a module declares its acts
    by_rules,
    checking,
    course,
    follow_ups,
    games,
    goals,
    ideas,
    learning,
    naming,
    pointing,
    questions,
    real_cube,
    reasoning,
    repairs,
    rewording,
    talk,
    turning,
    undoing,
)
from tutor.dialogue.acts import ACTS, Act
from tutor.dialogue.guard import perform, remembered
from tutor.dialogue.rules import act_for, respond
from tutor.dialogue.state import slots_of

__all__ = ["ACTS", "Act", "act_for", "perform", "remembered", "respond", "slots_of"]
