"""The two words that tell the encoder what the tutor is waiting for, and what it has just done."""

from random import Random

from tutor.language.context import Context
from tutor.state.lesson import Asked

_NO_QUESTION = "chat"
_WAITING_FOR = {
    Asked.PREDICTION: "face",
    Asked.DIRECTION: "direction",
    Asked.WHICH_WAY: "direction",
    Asked.STEP: "turn",
    Asked.TAKE_BACK: "turn",
    Asked.TURN: "turn",
    Asked.QUIZ: "quiz",
    Asked.WHERE_EDGE: "where",
}
_OFFER, _SOLVED = "offer", "solved"
_WAITS = (_NO_QUESTION, *dict.fromkeys(_WAITING_FOR.values()), _OFFER, _SOLVED)

_ANSWERED = "answered"  # a question or a remark, which is what any other act does
_JUST = {
    act: word
    for word, acts in {
        "new": "scramble set_cube drill start_check start_lesson next_lesson restart reset"
        " previous_cube hear_location",
        "moved": "take_turn make_moves turn_on_screen hear_way",
        "marked": "check_face check_direction check_turn hear_turn answer_quiz",
        "shown": "demonstrate solve_all show_turn do_that undo redo go_back take_grip reach_goal",
        "tried": "what_if review list_moves give_scramble",
        "told": "teach tell_turn hint question_again move_on where_we_were choose_edge start_daisy set_goal"
        " wait repeat change_pace explain_again simplify quiz_clue match_cube help_finding",
        "sorry": "clarify misheard dispute account_for_change own_up",
    }.items()
    for act in acts.split()
}
_LAST_ACTS = (_ANSWERED, *dict.fromkeys(_JUST.values()))


def setting_of(context: Context) -> str:
    idle = _SOLVED if context.at_goal else _NO_QUESTION
    waiting = (
        _OFFER
        if len(context.offers) == 1
        else _WAITING_FOR.get(context.asked, idle)
        if context.asked
        else idle
    )
    return f"{waiting} {_JUST.get(context.last_act, _ANSWERED)}"


def setting_for(written: str | None, random: Random) -> str:
    """A training example may give both words, the first or neither. Most may be said at any time."""
    waiting, _, just = (written or "").partition(" ")
    return f"{waiting or random.choice(_WAITS)} {just or random.choice(_LAST_ACTS)}"
