"""A student says "done", and then finds that they made that turn wrongly on their real cube."""

from explainer.phrasebook import say
from explainer.words import turn_name
from solver.puzzle.moves import Move
from tutor.coaching import games, moving
from tutor.coaching.asking import offer
from tutor.dialogue.prompts import moves_asked
from tutor.language.answers import tells_of_the_wrong_way
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply

_TAKEN_ON_TRUST = ("take_turn", "check_turn", "check_direction", "check_face")


def corrected(lesson: Lesson, command: Command) -> Reply | None:
    """The turn that was really made takes the place of the one that was assumed. None if this is not that."""
    is_trusted = lesson.memory.changed_by in _TAKEN_ON_TRUST and games.recent_moves(lesson)
    was_asked = lesson.memory.act == "own_up"  # what they turned in its place
    if not (is_trusted and (was_asked or tells_of_the_wrong_way(command.text))) or command.word == "guess":
        return None
    assumed = lesson.history[-1].moves
    faces = {move.letter for move in command.moves} or {command.face or assumed[-1].letter}
    if not was_asked and not faces & {move.letter for move in assumed}:
        return None
    may_be_the_next = not was_asked and faces & {move.letter for move in moves_asked(lesson)[:1]}
    others = [move for move in command.moves if move != assumed[0]]
    told = Move(command.face or assumed[0].letter, command.quarters or assumed[0].inverse.quarters)
    made = others[0] if others else told
    is_a_guess = made.letter != assumed[0].letter and not (others or command.quarters)
    if len(assumed) > 1 or len(others) > 1 or may_be_the_next or is_a_guess or made == assumed[0]:
        return offer(lesson, say("repairs.mistake.real_cube"), Command("resync"))
    before = games.undo(lesson).lesson
    said = say("repairs.mistake.replaced", turn=turn_name(before.cube, made), assumed=assumed[0])
    return moving.make_moves(before, (made,), tell_next=True).after(said, (assumed[0].inverse,))
