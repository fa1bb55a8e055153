"""A Rasa action for each of the tutor's acts, so that an act needs no class of its own."""

from abc import ABC, abstractmethod
from typing import Any

from actions.base import Heard, LessonAction
from actions.open_lesson import OpenLesson
from tutor import conversation
from tutor.dialogue import ACTS, Act, act_for, slots_of
from tutor.language.words import is_question
from tutor.state.lesson import Lesson, Reply

# Released classes, and the intent that each served. One that is not an act now is passed on by the rules.
_RELEASED = {
    "Teach": "teach", "GoOn": "next_step", "SolveAll": "solve_all", "Hint": "hint",
    "ExplainAgain": "confused", "GoBack": "lost", "CheckFinished": "finished", "Review": "shortest",
    "Undo": "undo", "Scramble": "scramble", "Reset": "reset", "MakeMoves": "make_moves",
    "SetCube": "set_cube", "Grip": "set_grip", "Resync": "resync", "Answer": "answer", "Affirm": "affirm",
    "Deny": "deny", "Course": "course", "Drill": "drill", "Daisy": "daisy", "ListPatterns": "ask_patterns",
    "Subgoal": "subgoal", "WatchAlgorithm": "show_algorithm", "HearAlgorithm": "tell_algorithm",
    "ListAlgorithms": "my_algorithms",
}  # fmt: skip


class _ActAction(LessonAction, ABC):
    @property
    @abstractmethod
    def intent(self) -> str | None: ...

    def act(self, sitting: OpenLesson, heard: Heard) -> Act:
        command = heard.command
        unanswered = command.intent == "nlu_fallback" or (command.intent == "ask_tutor" and not command.word)
        if unanswered and (is_question(heard.text) or heard.text.rstrip().endswith("?")):
            sitting.transaction.keep_unknown_question(command.text)
        return self._act(sitting.lesson)

    def reply(self, sitting: OpenLesson, heard: Heard) -> Reply:
        return sitting.ask(lambda lesson: self._act(lesson).respond(lesson, heard.command))

    def teach(self, lesson: Lesson, text: str) -> Reply:
        return conversation.request(lesson, self.intent or "nlu_fallback", text)

    def _act(self, lesson: Lesson) -> Act:
        name = self.name().removeprefix("action_")
        return ACTS[name if name in ACTS else act_for(self.intent or name, slots_of(lesson))]


_BY_CLASS_NAME = {name.title().replace("_", ""): act for name, act in ACTS.items()}
_SLOW = {name for name, act in _BY_CLASS_NAME.items() if act.slow}

ACT_ACTIONS: dict[str, Any] = {
    name: type(
        name, (_ActAction,), {"intent": _RELEASED.get(name), "slow": name in _SLOW, "__module__": __name__}
    )
    for name in {*_RELEASED, *_BY_CLASS_NAME}
}


def __getattr__(name: str) -> Any:
    if name not in ACT_ACTIONS:
        raise AttributeError(name)
    return ACT_ACTIONS[name]
