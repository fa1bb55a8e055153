"""Acts that point things out on the cube as it is held: its faces, directions, letters and edges."""

from dataclasses import replace

from explainer.phrasebook import listed, say
from explainer.words import (
    colour_name,
    direction_name,
    edge_name,
    face_name,
    feel_of,
    grip_name,
    piece_name,
    position_name,
    slot_name,
)
from solver.puzzle.cross import placed_edges, spot_of, white_edges
from solver.puzzle.cube import COLOURS
from solver.puzzle.geometry import CENTRE, FACES, OPPOSITE, SPOT_STICKERS
from solver.puzzle.legality import why_no_such_piece
from solver.puzzle.moves import ROTATION_FOLLOWS, Move, written
from solver.puzzle.pieces import PIECE_STICKERS, home_of, spot_with
from tutor.coaching import daisy, matching
from tutor.coaching.asking import turn_words
from tutor.coaching.games import recent_moves
from tutor.coaching.mistakes import flipped_edges
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import turns_asked
from tutor.display.pictures import pieces_that_matter
from tutor.method.progress import colours_of, heart, petals, piece_with
from tutor.state.commands import Command
from tutor.state.lesson import Asked, Lesson, Playback, Reply, Subject, paragraphs
from tutor.wording import sentences, tell

MOST_MOVES_EXPLAINED = 3


@act(aside=True, explains=True)
def remind_grip(lesson: Lesson, command: Command) -> Reply:
    return matching.remind_grip(lesson)


@act(aside=True, explains=True)
def explain_grip(lesson: Lesson, command: Command) -> Reply:
    turned_over = lesson.follows_rules and lesson.cube.centre("D") == "W"
    key = "daisy" if turned_over else "white_up" if lesson.cube.centre("U") == "W" else "other"
    why = tell(lesson, f"pointing.grip_why.{key}")
    return Reply(lesson, say("pointing.grip_now", grip=grip_name(lesson.cube), why=why))


@act(aside=True, explains=True)
def point_at_face(lesson: Lesson, command: Command) -> Reply:
    cube, face = lesson.cube, command.face
    colours = {each: colour_name(cube.centre(each)) for each in FACES}
    if face is None:
        return Reply(lesson, say("pointing.faces", **colours), lit=tuple(CENTRE.values()))
    if command.word:
        text = say("pointing.opposite", colour=colours[face], other=colours[OPPOSITE[face]])
        return Reply(lesson, text, lit=(CENTRE[face], CENTRE[OPPOSITE[face]]))
    text = tell(
        lesson, "pointing.face", **turn_words(lesson, Move(face)), where=say(f"pointing.where.{face}")
    )
    first = 9 * FACES.index(face)
    return Reply(lesson, text, lit=tuple(range(first, first + 9)))


@act(explains=True)
def show_direction(lesson: Lesson, command: Command) -> Reply:
    cube, asked = lesson.cube, turns_asked(lesson)[:1]
    if asked and command.face in (None, asked[0].letter):
        words = turn_words(lesson, asked[0]) | {"face": face_name(cube, asked[0].letter)}
        text = tell(lesson, "pointing.this_turn", **words, direction=direction_name(asked[0]))
        return Reply(lesson, text, playback=Playback(cube, asked))
    question = lesson.asked(Asked.DIRECTION, Asked.WHICH_WAY)
    if face := command.face or (question.answers[0] if question else None):
        text = say("pointing.this_face", face=face_name(cube, face), feel=feel_of(Move(face)))
        return Reply(lesson, text, playback=Playback(cube, (Move(face),)))
    return Reply(lesson, tell(lesson, "pointing.clockwise"), playback=Playback(cube, (Move("F"),)))


@act(explains=True)
def how_to_turn(lesson: Lesson, command: Command) -> Reply:
    asked = next((move for move in turns_asked(lesson)[:1] if command.face in (None, move.letter)), None)
    if not (turn := asked or (Move(command.face) if command.face else None)):
        return Reply(lesson, tell(lesson, "beginners.controls"))
    words, twice = turn_words(lesson, turn), turn.quarters == 2
    again = say("pointing.how_to_turn.twice") if twice else ""
    screen = say("pointing.how_to_turn.screen", **words, button=turn.letter if twice else turn, again=again)
    real = say("pointing.how_to_turn.real", **words) if lesson.style.real_cube else ""
    return Reply(lesson, sentences(real, screen), playback=Playback(lesson.cube, (turn,)))


@act(explains=True)
def how_many_times(lesson: Lesson, command: Command) -> Reply:
    if not (moves := turns_asked(lesson)):
        return Reply(lesson, say("pointing.times.general"))
    if len(moves) > 1:
        return Reply(lesson, say("pointing.times.each", moves=written(moves)))
    turn = moves[0]
    key = "twice" if turn.quarters == 2 else "again" if recent_moves(lesson)[-1:] == (turn,) else "once"
    return Reply(
        lesson, say(f"pointing.times.{key}", face=face_name(lesson.cube, turn.letter), notation=turn)
    )


@act(aside=True, explains=True)
def explain_notation(lesson: Lesson, command: Command) -> Reply:
    if not (moves := command.moves[:MOST_MOVES_EXPLAINED]):
        return Reply(lesson, tell(lesson, "chat.small_talk.ask_notation"))
    if rotation := next((move for move in moves if move.is_rotation), None):
        like = Move(ROTATION_FOLLOWS[rotation.letter], rotation.quarters)
        text = say("pointing.rotation", notation=rotation, like=like)
    else:
        meanings = [
            tell(lesson, "pointing.move", **turn_words(lesson, move)) for move in dict.fromkeys(moves)
        ]
        text = sentences(*meanings, say("pointing.half") if moves[-1].quarters == 2 else "")
    return Reply(replace(lesson, subject=Subject(command.moves)), text, playback=Playback(lesson.cube, moves))


@act()
def list_edges(lesson: Lesson, command: Command) -> Reply:
    cube, lines = lesson.cube, []
    for edge in white_edges(cube):
        key = (
            "placed"
            if edge in placed_edges(cube)
            else "flipped"
            if edge in flipped_edges(cube)
            else "elsewhere"
        )
        spot = spot_of(cube, edge)
        lines.append(
            say(
                f"pointing.edges.{key}",
                edge=edge_name(edge),
                slot=slot_name(spot),
                position=position_name(spot[0]),
            )
        )
    lit = tuple(sticker for edge in white_edges(cube) for sticker in SPOT_STICKERS[spot_of(cube, edge)])
    return Reply(lesson, paragraphs(*lines), lit=lit)


@act()
def name_piece(lesson: Lesson, command: Command) -> Reply:
    """The piece whose sticker was tapped: what it is, where it belongs, and whether it matters yet."""
    cube, spot = lesson.cube, spot_with(command.number or 0)
    colours = cube.piece(spot)
    if len(colours) == 1:
        return Reply(lesson, say("pointing.tapped.centre", colour=colour_name(colours)), lit=(CENTRE[spot],))
    if why_no_such_piece(cube, colours):
        return Reply(lesson, say("pointing.tapped.impossible"), lit=PIECE_STICKERS[spot])
    named = say("pointing.tapped.piece", piece=piece_name(piece_with(colours)))
    if lesson.game.in_check:
        return Reply(lesson, named, lit=PIECE_STICKERS[spot])
    home = home_of(cube, colours)
    centres = listed([colour_name(colour) for colour in sorted(colours, key=COLOURS.index)])
    key = "home" if home == spot else "twisted" if set(home) == set(spot) else "away"
    if daisy.is_under_way(lesson) and piece_with(colours) in white_edges(cube):
        key = "petal" if piece_with(colours) in petals(cube) else "no_petal"
    matters = pieces_that_matter(lesson)
    is_idle = matters is not None and set(colours) not in map(set, matters)
    text = sentences(
        named,
        say(f"pointing.tapped.{key}", centres=centres, heart=colour_name(heart(cube))),
        say("pointing.tapped.later") if is_idle else "",
    )
    lit = PIECE_STICKERS[home] if key == "away" else ()
    return Reply(lesson, text, edge=colours_of(piece_with(colours)), lit=lit)
