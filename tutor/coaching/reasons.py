"""Why a turn is the one to make, said by what it does on this cube."""

from explainer.phrasebook import entry, say
from explainer.words import centre_name, colour_name, edge_name, face_name, slot_name
from solver.puzzle.cross import home_of, spot_of
from solver.puzzle.cube import WHITE
from solver.puzzle.geometry import OPPOSITE
from solver.puzzle.moves import Move, merged
from tutor.coaching.lead import Lead, done_edges
from tutor.method import describing
from tutor.method.progress import spot_of_piece


def purpose(lead: Lead) -> str:
    """What the next turn achieves, to follow "it"."""
    if not lead.place:
        return describing.purpose(lead)
    lesson, cube, edge, turn = lead.lesson, lead.lesson.cube, lead.edge, merged(lead.turns)[0]
    later = merged(lead.turns)[1:]
    after, white = cube.after([turn]), cube.face_of(WHITE)
    was, now = spot_of(cube, edge), spot_of(after, edge)
    kept = len(done_edges(lesson, after)) - len(done_edges(lesson))
    if edge in done_edges(lesson, after) and was != now:
        key = "direct.arrives"
    elif was == now:
        key = "direct.restores" if kept > 0 else "direct.makes_room"
    elif not later:
        key = "direct.arrives"
    elif was == home_of(cube, edge)[::-1]:
        key = "direct.unflips"
    elif now == (OPPOSITE[white] + home_of(cube, edge)[1]):
        key = "direct.lines_up"
    elif now[0] == white and turn.letter != white:
        key = "direct.lifts"
    elif now[1] == home_of(cube, edge)[1] and was[1] != now[1]:
        key = "direct.matches"
    elif white in was and white not in now and now[1] != home_of(cube, edge)[1]:
        key = "direct.takes_out"
    else:
        key = "moves"
    if key == "moves" and later and later[0].letter in now:
        key = "hands_on"
    return say(
        f"reasons.{key}",
        edge=edge_name(edge),
        colour=colour_name(edge),
        slot=slot_name(now),
        centre=centre_name(cube, now[0]),
        face=face_name(cube, (later or (turn,))[0].letter),
    )


def instead(lead: Lead, turn: Move) -> str:
    """What some other turn would do, to follow "that would"."""
    if not lead.colours:
        return say("reasons.instead.off_the_rule")
    cube = lead.lesson.cube
    was, now = (spot_of_piece(each, lead.edge) for each in (cube, cube.after([turn])))
    key = "moves" if now != was else "stays" if lead.place else "off_the_rule"
    return say(f"reasons.instead.{key}", slot=slot_name(now), kind=entry("recipe.step.kinds")[len(now)])
