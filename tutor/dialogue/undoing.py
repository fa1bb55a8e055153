"""Acts that take turns back, and make them again."""

from explainer.phrasebook import say
from solver.puzzle.moves import Moves, written
from tutor.coaching import games, moving, teaching
from tutor.coaching.asking import offer
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import ask_again, in_the_same_place
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Reply


@act(changes_cube=True, ends_pause=True)
def undo(lesson: Lesson, command: Command) -> Reply:
    count, recent = command.number, games.recent_moves(lesson)
    if command.moves and not lesson.put_aside:
        if (count := _how_far_back(recent, command.moves)) is None:
            return Reply(lesson, say("repairs.undo.not_last", move=written(command.moves)))
        if count > len(command.moves):
            later, every = recent[len(command.moves) - count :], recent[-count:]
            text = say(
                "repairs.undo.not_alone",
                move=written(command.moves),
                later=written(later),
                all=written(every),
            )
            return offer(lesson, text, Command("undo", number=count))
    advised = lesson.asked(Asked.TAKE_BACK)
    if (
        advised
        and count is None
        and "back" in command.text
        and len(advised.moves) < len(lesson.history[-1].moves)
    ):
        return moving.make_moves(lesson, advised.moves).after(
            say("teaching.undone", moves=written(advised.moves))
        )
    reply = games.undo(lesson, count)
    if not reply.moves:
        return in_the_same_place(reply) if reply.lesson.game != lesson.game else reply
    return (
        reply.then(ask_again(reply.lesson, in_brief=True))
        if reply.lesson.asked(Asked.TURN)
        else moving.carry_on(lesson, reply)
    )


def _how_far_back(recent: Moves, named: Moves) -> int | None:
    """How many turns must come off to undo these. "The U" may be a U' as well."""
    letters, wanted = "".join(move.letter for move in recent), "".join(move.letter for move in named)
    return len(letters) - at if (at := letters.rfind(wanted)) >= 0 else None


@act(changes_cube=True)
def redo(lesson: Lesson, command: Command) -> Reply:
    if not (moves := lesson.memory.undone):
        return Reply(lesson, say("repairs.redo.nothing"))
    return moving.make_moves(lesson, moves).after(say("repairs.redo.done", moves=written(moves)))


@act(changes_cube=True, ends_pause=True, shows=True, helps=True)
def go_back(lesson: Lesson, command: Command) -> Reply:
    reply = teaching.go_back(lesson)
    return moving.carry_on(lesson, reply) if reply.moves else reply
