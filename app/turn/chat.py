"""A student's turn, from their message to what the page and the API are given."""

import warnings
from typing import TYPE_CHECKING, Any

from actions.base import setting_of
from actions.open_lesson import OpenLesson, seated
from app.serving.scheduler import SLOW, Steps
from app.turn import safeguarding
from app.turn._warm_up import warm_up
from app.turn.cube import CubeChanged as CubeChanged
from app.turn.cube import act as act
from app.turn.cube import resume as resume
from app.turn.cube import turn_cube as turn_cube
from app.turn.view import closure_of, view_of
from app.web.problems import Problem
from privacy.access.viewer import Viewer
from privacy.school import School
from safety.cost import seconds_to_screen
from safety.together import longest_reading

if TYPE_CHECKING:
    from rasa_bot.assistant import Assistant, Parsed


def load_assistant() -> "Assistant":
    with warnings.catch_warnings(record=True):  # Rasa's pinned dependencies have much to say as they load
        from rasa_bot.assistant import Assistant

        return Assistant()


class Chat:
    def __init__(self, school: School, assistant: "Assistant") -> None:
        self._school = school
        self._assistant = assistant

    @classmethod
    def load(cls, school: School) -> "Chat":
        from explainer.matching import matcher  # not above, since most commands have no need of scikit-learn

        matcher()
        assistant = load_assistant()
        warm_up()
        return cls(school, assistant)

    def steps(
        self, viewer: Viewer, text: str, key: str | None, cut_to: int | None = None
    ) -> Steps[dict[str, Any]]:
        """`say`, for a server. The message is understood with no lock, and so each cost is known beforehand.

        One that was `cut_to` a length is answered only if it shows distress.
        """
        with self._school.read_only_transaction(viewer) as transaction:
            setting = setting_of(OpenLesson(transaction))
        yield seconds_to_screen(longest_reading(setting["recent"], text))
        parsed = self._assistant.parse(safeguarding.storable(text), setting)
        if cut_to and not parsed.is_distress:
            raise Problem(
                413, f"That message is too long. Please send it in parts of up to {cut_to:,} characters."
            )
        if parsed.is_slow:
            yield SLOW
        return self.say(viewer, text, key, parsed)

    def say(
        self, viewer: Viewer, text: str, key: str | None = None, parsed: "Parsed | None" = None
    ) -> dict[str, Any]:
        """Answer a message. All that it changes is stored together, or not at all."""
        text = safeguarding.storable(text)
        with self._school.transaction(viewer, idempotency_key=key, request=text) as transaction:
            if transaction.replay is not None:
                return transaction.replay
            safeguarding.hear(transaction, text)
            sitting = OpenLesson(transaction)
            before = sitting.lesson
            with seated(sitting):
                understood = self._assistant.handle(viewer.id, text, {}, parsed)
            flag = understood.flag
            if understood.intent == "other_student":
                flag = "private"
            elif flag == "abuse" and understood.intent != "abuse":  # swearing that the school lets pass
                flag = None
            kept = sitting.for_the_record or sitting.reply.text
            routine = sitting.about_the_cube and not sitting.lesson.paused
            transaction.record_exchange(understood.masked, kept, understood.intent, flag, routine)
            result: dict[str, Any] = {
                "intent": understood.intent,
                "sentiment": understood.sentiment,
                "flag": flag,
                "strikes": transaction.strikes,
                "reported": sitting.reported or transaction.reported,
            }
            view = view_of(sitting.reply, before, is_entered=understood.intent == "set_cube")
            result = {
                "text": view.pop("text"),
                **result,
                **view,
                "closed": closure_of(transaction.closed_because),
            }
            transaction.answer(result)
            return result
