"""Acts that give reasons beyond the next turn: how to choose, why not that, and how a solution works."""

from dataclasses import replace

from explainer.phrasebook import counted, listed, say
from explainer.rules import name_and_effect
from explainer.words import edge_name, edge_names, face_name, slot_name
from solver.patterns.plan import steps_for_edge
from solver.puzzle.cross import has_cross, placed_edges, spot_of, white_edges
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import SPOT_STICKERS, Face
from solver.puzzle.moves import Move, Moves, carried, merged, written
from solver.searching.exact import distance, shortest
from tutor.coaching.games import helped, recent_moves
from tutor.coaching.lead import done_edges, edges_left, has_work, lead_of
from tutor.coaching.reasons import instead, purpose
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import moves_asked, reminded
from tutor.questions import steps
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Playback, Reply
from tutor.wording import sentences, tell


@act(explains=True)
def how_to_choose(lesson: Lesson, command: Command) -> Reply:
    if not has_work(lesson) or lesson.asked(Asked.TURN, Asked.QUIZ, Asked.WHERE_EDGE, Asked.TAKE_BACK):
        return reminded(Reply(lesson, say("reasons.choosing.general")))
    lead = lead_of(helped(lesson))
    spot = spot_of(lesson.cube, lead.edge)
    key = "way" if lesson.asked(Asked.DIRECTION) else "face" if lead.turn.letter in spot else "room"
    text = say(f"reasons.choosing.{key}", edge=lead.name, purpose=purpose(lead))
    return Reply(lead.lesson, text, edge=lead.colours, lit=SPOT_STICKERS[spot])


@act(explains=True)
def why_not_mine(lesson: Lesson, command: Command) -> Reply:
    """What the student's own guess, or their last turn, does for the edge in hand."""
    if not has_work(lesson) or lesson.asked(Asked.TURN, Asked.QUIZ, Asked.WHERE_EDGE):
        return _about_the_course(lesson)
    if lesson.follows_rules:
        turn = (Move(command.face),) if command.face and command.face != lead_of(lesson).turn.letter else ()
        return steps.try_out(lesson, turn, "") if turn else steps.why_step(lesson, command.text)
    if lesson.asked(Asked.TAKE_BACK):
        return reminded(_what_the_last_turn_did(lesson).after(say("reasons.not_yours.slip")))
    lead, question = lead_of(lesson), lesson.asked(Asked.PREDICTION, Asked.DIRECTION)
    guesses = [face for face in (question.answers if question else ()) if face != lead.turn.letter]
    face = command.face or (guesses[-1] if guesses else None)
    if face and face != lead.turn.letter:
        return reminded(Reply(lesson, _about_a_face(lesson, face)))
    if lesson.memory.act == "check_direction" and moves_asked(lesson):
        if distance(lesson.cube.after([lead.turn.inverse])) <= distance(lesson.cube.after([lead.turn])):
            return Reply(lesson, say("reasons.not_yours.as_good", purpose=purpose(lead)))
        other = instead(lead, lead.turn.inverse)
        return Reply(lesson, say("reasons.not_yours.way", instead=other, purpose=purpose(lead)))
    return steps.why_step(lesson, command.text)


def _about_the_course(lesson: Lesson) -> Reply:
    key = "quiz" if lesson.asked(Asked.QUIZ) else "turn" if lesson.asked(Asked.TURN) else "nothing"
    return reminded(Reply(lesson, say(f"reasons.not_yours.{key}")))


def _about_a_face(lesson: Lesson, face: Face) -> str:
    cube, lead = lesson.cube, lead_of(lesson)
    spot, turns = spot_of(cube, lead.edge), [Move(face, way) for way in (1, 3)]
    helps = lead.place and any(distance(cube.after([turn])) < distance(cube) for turn in turns)
    first, second = (slot_name(carried(spot, [turn])) for turn in turns)
    key = "works" if helps else "elsewhere" if face in spot else "misses"
    values = {"face": face_name(cube, face), "edge": lead.name, "purpose": purpose(lead)}
    return say(f"reasons.not_yours.{key}", first=first, second=second, **values)


@act(explains=True)
def why_last(lesson: Lesson, command: Command) -> Reply:
    if not recent_moves(lesson) or lesson.memory.changed_by == "demonstrate":
        return steps.why_step(lesson, command.text)
    if lesson.asked(Asked.TURN):
        return reminded(Reply(lesson, say("reasons.course")))
    return reminded(_what_the_last_turn_did(lesson))


def _what_the_last_turn_did(lesson: Lesson) -> Reply:
    last, cube = lesson.history[-1], lesson.cube
    before = replace(lesson, cube=last.cube, game=replace(lesson.game, won=False))
    if last.anchor:
        before = replace(before, attempt=replace(lesson.attempt, anchor=last.anchor))
    if not has_work(before):
        return Reply(lesson, say("reasons.last.mixed", moves=written(last.moves)))
    lead = lead_of(before)
    if not lead.place or lesson.follows_rules:
        is_mine = last.moves[0] == lead.moves[0]
        text = say(
            f"reasons.last.{'mine' if is_mine else 'not_mine'}",
            moves=written(last.moves),
            purpose=purpose(lead),
        )
        return Reply(lesson, text)
    new = [edge for edge in done_edges(lesson) if edge not in done_edges(lesson, last.cube)]
    edge = new[0] if new else lead.edge
    was, now = slot_name(spot_of(last.cube, edge)), slot_name(spot_of(cube, edge))
    if edge == lead.edge and last.moves == merged(lead.turns)[:1]:
        key = "mine"
    else:
        key = "placed" if new and edge in placed_edges(cube) else "moved" if was != now else "other"
    values = {"moves": written(last.moves), "edge": edge_name(edge), "edges": edge_names(new or [edge])}
    text = say(f"reasons.last.{key}", **values, was=was, now=now, purpose=purpose(lead))
    return Reply(lesson, text, edge=WHITE + edge)


@act(aside=True, explains=True)
def why_so_many(lesson: Lesson, command: Command) -> Reply:
    if lesson.follows_rules:
        return Reply(lesson, say("reasons.many.rules"))
    if not has_work(lesson):
        return Reply(lesson, say("reasons.many.done"))
    key = "keeping" if done_edges(lesson) else "patterns"
    return Reply(lesson, say(f"reasons.many.{key}", best=counted(distance(lesson.cube), "quarter")))


@act(explains=True)
def explain_solution(lesson: Lesson, command: Command) -> Reply:
    """At which turn each edge comes home for good."""
    cube, subject = lesson.cube, lesson.subject
    if has_cross(cube) and lesson.game.won and not (subject and subject.edge):
        cube, moves = lesson.game.start, shortest(lesson.game.start)
    else:
        moves = subject.moves if subject and not subject.edge else moves_asked(lesson)
    if len(moves) < 2 or not (arrivals := _arrivals(cube, moves)):
        return steps.why_step(lesson, command.text)
    text = sentences(tell(lesson, "reasons.solution.idea"), *arrivals, say("reasons.solution.watch"))
    return Reply(lesson, text, playback=Playback(cube, moves))


def _arrivals(cube: Cube, moves: Moves) -> list[str]:
    placed = [set(placed_edges(cube.after(moves[:count]))) for count in range(len(moves) + 1)]
    for_good = [set.intersection(*placed[count:]) for count in range(len(placed))]
    return [
        say("reasons.solution.arrives", number=number, move=move, edges=edge_names(sorted(new)))
        for number, move in enumerate(moves, 1)
        if (new := for_good[number] - for_good[number - 1])
    ]


@act(aside=True, explains=True)
def name_pattern(lesson: Lesson, command: Command) -> Reply:
    """The patterns for the edge that was just shown, the one in hand, or a finished drill's."""
    subject = lesson.subject
    if subject and subject.edge in white_edges(lesson.cube) and subject.edge and recent_moves(lesson):
        cube, edge = lesson.history[-1].cube, subject.edge
    elif has_work(lesson) and (lead := lead_of(lesson)).place:
        cube, edge = lead.lesson.attempt.anchor, lead.edge
    elif len(left := edges_left(replace(lesson, cube=lesson.game.start))) == 1:
        cube, edge = lesson.game.start, left[0]
    else:
        return Reply(lesson, say("reasons.pattern.none"))
    macros = dict.fromkeys(step.macro for step in steps_for_edge(cube, edge, lesson.library))
    names = [macro.name if macro in lesson.algorithms else name_and_effect(macro) for macro in macros]
    if not names:
        return Reply(lesson, say("reasons.pattern.none"))
    return Reply(
        helped(lesson), say("reasons.pattern.named", edge=edge_name(edge), names=listed(names, "then"))
    )
