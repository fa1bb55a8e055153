"""Starting a game, turning its cube, and taking turns back."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from explainer.phrasebook import entry, say
from explainer.words import grip_name
from solver.formats.entry import Entry
from solver.puzzle.cube import Cube
from solver.puzzle.grip import grip_of, held, regrip
from solver.puzzle.legality import problems
from solver.puzzle.moves import Move, Moves, merged, undone, written
from solver.stages.plan import has_reached, stage_at
from solver.stages.stage import CROSS, STAGES, furthest
from tutor.method.progress import ground
from tutor.state.lesson import (
    ABOUT_THE_NEXT_TURN,
    Asked,
    Attempt,
    Bookmark,
    Game,
    Lesson,
    Reply,
    Snapshot,
    paragraphs,
    scrambled,
)
from tutor.wording import tell

UNDO_DEPTH = 30
LONGEST_GAME = 600  # moves; after that the record starts again from where the cube is


def choices(name: str) -> tuple[str, ...]:
    return tuple(entry(f"teaching.choices.{name}"))


def new_game(lesson: Lesson, cube: Cube, stage: int | None = None) -> Lesson:
    """By the student's own method, and to their own goal. Help still counts if a cube is begun again."""
    was, number = lesson.game, lesson.newest_game + 1
    told = was.goal if cube == was.start and (was.told or (was.helped and was.moves)) else ""
    started = replace(
        _remembering(lesson, ()) if cube != lesson.cube else lesson,
        cube=cube,
        game=Game(cube, number, helped=bool(told), daisy_first=lesson.style.daisy_first, told=told),
        last_game=number,
        attempt=Attempt(cube, cube),
        stage=stage,
        question=None,
        draft=None,
        put_aside=None,
        subject=None,
        memory=replace(lesson.memory, request=None, grip="", edge=None, undone=(), introduced=""),
    )
    return aiming_for(started, lesson.style.goal)


def aiming_for(lesson: Lesson, goal: str) -> Lesson:
    """A cube that is not wholly known, or cannot be solved, goes no further than its cross."""
    stops = goal != CROSS.id and is_in_doubt(lesson)
    return in_game(lesson, goal=CROSS.id if stops else goal)


def is_in_doubt(lesson: Lesson) -> bool:
    return lesson.game.partly_known or bool(problems(lesson.cube))


def in_game(lesson: Lesson, **changes: Any) -> Lesson:
    return replace(lesson, game=replace(lesson.game, **changes))


def same_game_again(lesson: Lesson, cube: Cube, stage: int | None = None) -> Lesson:
    """A new game with this one's method and goal, on what is still the same real cube."""
    game = lesson.game
    again = new_game(lesson, cube, stage)
    again = in_game(again, daisy_first=game.daisy_first, partly_known=game.partly_known, entered=game.entered)
    return aiming_for(again, game.goal)


def only_the_white_edges_known(lesson: Lesson) -> Lesson:
    return in_game(lesson, partly_known=True, goal=CROSS.id)


def in_play(lesson: Lesson) -> Lesson:
    """The lesson with its game under way. A finished cube that was mixed again is a new game."""
    if lesson.game.over and not lesson.at_goal:
        lesson = _reopened(lesson) or same_game_again(lesson, lesson.cube)
    begun = not has_reached(lesson.game.start, lesson.game.goal)
    return replace(in_game(lesson, begun=begun), question=None, draft=None)


def _reopened(lesson: Lesson) -> Lesson | None:
    """The game that was won, if the cube has only gone back along its moves. It cannot be won twice."""
    game, cube = lesson.game, lesson.cube
    earlier = game.start
    for made, move in enumerate(game.moves if game.won else ()):
        if held(earlier, grip_of(cube)) == cube:
            moves = game.moves[:made] + regrip(earlier, grip_of(cube))
            again = in_game(lesson, moves=moves, won=False, check=False, reopened=True)
            return told_the_way(replace(again, attempt=Attempt(cube, cube)), game.goal)
        earlier = earlier.after([move])
    return None


def turned(lesson: Lesson, moves: Moves) -> Lesson:
    """The lesson after moves, which count towards its game and can be undone."""
    return _recorded(_remembering(lesson, moves), moves) if moves else lesson


def helped(lesson: Lesson) -> Lesson:
    return replace(
        lesson, game=replace(lesson.game, helped=True), attempt=replace(lesson.attempt, aided=True)
    )


def told_the_way(lesson: Lesson, stage: str = CROSS.id) -> Lesson:
    """Every turn to the end of this stage has been shown, so none of its pieces will be done alone."""
    return in_game(helped(lesson), told=furthest(stage, lesson.game.told or stage))


def set_cube(lesson: Lesson, entered: Entry) -> Reply:
    """One who enters their real cube keeps the goal that they had."""
    goal = furthest(lesson.game.goal, lesson.style.goal)
    started = aiming_for(in_game(new_game(lesson, entered.cube), entered=True), goal)
    if lesson.draft:  # the student is setting up the next cube to show their algorithm on
        started = replace(started, draft=replace(lesson.draft, showing=()), question=lesson.question)
    state = "teaching.cube_is_done" if started.at_goal else "teaching.cube_is_set"
    text = paragraphs(" ".join(entered.warnings), tell(started, state, grip=grip_name(entered.cube)))
    return Reply(started, text, choices=choices_at_goal(started) if started.at_goal else choices("start"))


def choices_at_goal(lesson: Lesson, name: str = "solved") -> tuple[str, ...]:
    return choices(name) if stage_at(lesson.cube) is None else (*choices("onward"), *choices(name)[:2])


def scramble(lesson: Lesson) -> Reply:
    cube = scrambled(lesson.cube, lesson.dice())
    return Reply(new_game(lesson, cube), say("teaching.scrambled"), choices=choices("start"))


def reset(lesson: Lesson) -> Reply:
    return Reply(new_game(lesson, lesson.cube.solved()), say("teaching.reset"), choices=choices("solved"))


def restart(lesson: Lesson) -> Reply:
    """The same cube as it was at the start, and the same lesson of the course."""
    again = same_game_again(lesson, lesson.game.start, lesson.stage)
    again = in_game(again, check=lesson.game.in_check)
    return Reply(again, say("teaching.restarted", grip=grip_name(again.cube)))


def earlier_cube(lesson: Lesson) -> Reply:
    """The cube that this one replaced, however many turns have been made since."""
    swaps = [number for number, snapshot in enumerate(lesson.history) if not snapshot.moves]
    if not swaps:
        return Reply(lesson, say("teaching.no_earlier_cube"))
    earlier = lesson.history[swaps[-1]]
    restored = new_game(lesson, earlier.cube)
    if earlier.bookmark:
        restored = replace(restored, **vars(earlier.bookmark))
    elif earlier.partly_known:
        restored = only_the_white_edges_known(restored)
    elif earlier.anchor and restored.game.goal != CROSS.id:  # it may be in the middle of an algorithm
        restored = _anchored(restored, earlier.anchor)
    return Reply(replace(restored, history=lesson.history[: swaps[-1]]), say("teaching.earlier_cube"))


def undo(lesson: Lesson, turns: int | None = None) -> Reply:
    """Take back the last entry, or else so many turns, whichever entries they came in."""
    if lesson.put_aside:
        return back_to_own_cube(lesson)
    if not lesson.history:
        return Reply(lesson, say("teaching.nothing_to_undo"))
    if not lesson.history[-1].moves:
        return earlier_cube(lesson)
    history = list(lesson.history)
    wanted, back = turns or len(history[-1].moves), tuple[Move, ...]()
    while len(back) < wanted and history and history[-1].moves:
        last = history.pop()
        kept = last.moves[: max(0, len(last.moves) - wanted + len(back))]
        back += undone(last.moves[len(kept) :])
        history += [replace(last, moves=kept)] if kept else []
    # Redoing what was just shown is not unaided work.
    undid = _recorded(replace(lesson, history=tuple(history)), back)
    undid = undid if lesson.game.check else helped(undid)
    undoes_a_piece = lesson.cube == lesson.attempt.anchor and ground(undid.cube) < ground(lesson.cube)
    if undoes_a_piece and lesson.game.helped:
        undid = told_the_way(undid, (stage_at(lesson.cube) or STAGES[-1]).id)
    if last.anchor and not lesson.game.over:
        undid = _anchored(undid, last.anchor)
    undid = replace(
        undid, attempt=replace(undid.attempt, astray=False), memory=replace(undid.memory, undone=undone(back))
    )
    if undid.draft:
        undid = replace(undid, draft=replace(undid.draft, showing=undid.draft.showing + back))
    return Reply(undid, say("teaching.undone", moves=written(merged(back) or back)), back)


def recent_moves(lesson: Lesson) -> Moves:
    """The moves that can still be undone on this cube, oldest first."""
    entries = takewhile(bool, (snapshot.moves for snapshot in reversed(lesson.history)))
    return tuple(move for moves in reversed(list(entries)) for move in moves)


def show_example(lesson: Lesson, cube: Cube) -> Lesson:
    """Put another cube on screen, keeping the student's own to come back to."""
    return replace(lesson, cube=cube, put_aside=lesson.put_aside or lesson.cube, subject=None)


def back_to_own_cube(lesson: Lesson) -> Reply:
    cube = lesson.put_aside or lesson.cube
    own = replace(lesson, cube=cube, put_aside=None, question=None, draft=None, subject=None)
    return Reply(own, say("teaching.own_cube_again"), choices=choices("start"))


def _anchored(lesson: Lesson, anchor: Cube) -> Lesson:
    return replace(lesson, attempt=replace(lesson.attempt, anchor=anchor, good=anchor))


def _remembering(lesson: Lesson, moves: Moves) -> Lesson:
    anchor = lesson.attempt.anchor if lesson.follows_rules and not lesson.game.over else None
    question = lesson.asked(*ABOUT_THE_NEXT_TURN, Asked.QUIZ, Asked.TURN)
    bookmark = None if moves else Bookmark(lesson.game, lesson.attempt, lesson.stage, question)
    snapshot = Snapshot(lesson.put_aside or lesson.cube, moves, anchor, lesson.game.partly_known, bookmark)
    return replace(lesson, history=(*lesson.history, snapshot)[-UNDO_DEPTH:])


def _recorded(lesson: Lesson, moves: Moves) -> Lesson:
    cube, game = lesson.cube.after(moves), lesson.game
    if len(game.moves) + len(moves) > LONGEST_GAME and not game.over and not has_reached(cube, game.goal):
        game = replace(game, start=cube, moves=())
    elif not game.over:
        game = replace(game, moves=game.moves + moves)
    question = None if lesson.asked(*ABOUT_THE_NEXT_TURN) else lesson.question
    return replace(lesson, cube=cube, game=game, question=question, memory=replace(lesson.memory, undone=()))
