"""What the tutor does about a command. The rules in rasa_bot/data/rules say which act answers which."""

from tutor.dialogue import games, ideas, learning, pointing, questions, repairs, talk, turning  # noqa: F401, for their acts
from tutor.dialogue.acts import ACTS, Act
from tutor.dialogue.guard import perform, remembered
from tutor.dialogue.rules import act_for, respond
from tutor.dialogue.state import slots_of

__all__ = ["ACTS", "Act", "act_for", "perform", "remembered", "respond", "slots_of"]
