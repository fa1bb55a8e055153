"""Under `rasa shell`, a conversation starts by loading the slots. Our server loads them for every message."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecuted, SessionStarted, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.base import Event, slot_values
from actions.open_lesson import sitting_of
from tutor.state.lesson import Reply


class SessionStart(Action):
    def name(self) -> str:
        return "action_session_start"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[Event]:
        with sitting_of(tracker.sender_id) as sitting:
            slots = slot_values(sitting.keep(Reply(sitting.lesson)).lesson)
        return [
            SessionStarted(),
            *(SlotSet(*slot) for slot in slots.items()),
            ActionExecuted("action_listen"),
        ]
