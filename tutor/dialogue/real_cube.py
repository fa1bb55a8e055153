"""Acts that keep the cube on screen in step with a real one."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import edge_name, face_name, grip_name, slot_name
from solver.puzzle.cross import spot_of, white_edges
from solver.puzzle.cube import WHITE
from solver.puzzle.moves import undone, written
from solver.searching.exact import shortest
from solver.searching.two_phase import scramble_for
from solver.stages.stage import CROSS
from tutor.coaching import games, matching
from tutor.coaching.asking import lead_on, offer
from tutor.coaching.games import only_the_white_edges_known
from tutor.coaching.lead import edges_left, has_work, lead_of, working_on
from tutor.dialogue.acts import act, open_question
from tutor.language.descriptions import descriptions
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Reply


@act()
def offer_to_match(lesson: Lesson, command: Command) -> Reply:
    return offer(matching.with_real_cube(lesson), say("hand.has_one"), Command("resync"))


@act(changes_cube=True)
def match_cube(lesson: Lesson, command: Command) -> Reply:
    return matching.begin_resync(lesson, command.text)


@act(changes_cube=True)
def hear_location(lesson: Lesson, command: Command) -> Reply:
    return matching.hear_location(lesson, open_question(lesson), command.text)


@act(changes_cube=True)
def correct_location(lesson: Lesson, command: Command) -> Reply:
    return matching.correct(lesson, open_question(lesson), command.text)


@act()
def help_finding(lesson: Lesson, command: Command) -> Reply:
    key = "how_to_find" if command.intent in ("locate", "dont_know", "skip") else "how_to_say"
    return matching.help_with_where(lesson, open_question(lesson), key)


@act(ends_pause=True)
def compare_edge(lesson: Lesson, command: Command) -> Reply:
    """The student says where an edge is. It may be on screen, or on a real cube that differs."""
    cube, told = lesson.cube, descriptions(command.text, lesson.cube)
    in_hand = [lead_of(lesson).edge, *edges_left(lesson)] if has_work(lesson) else white_edges(cube)
    fitting = [
        next(
            (
                edge
                for edge in ([each.edge] if each.edge else in_hand)
                if spot_of(cube, edge) in (each.spots(cube, edge) or ())
            ),
            None,
        )
        for each in told
    ]
    if all(fitting) and (edge := fitting[-1]):
        agreed = Reply(
            lesson,
            say("hand.agrees", edge=edge_name(edge), slot=slot_name(spot_of(cube, edge))),
            edge=WHITE + edge,
        )
        if not has_work(lesson) or edge not in edges_left(lesson):
            return agreed
        return agreed.then(lead_on(lead_of(working_on(games.in_play(lesson), edge)), new_edge=False))
    if any(word in command.text.lower() for word in ("real", "my own", "mine", "my cube")):
        return matching.begin_resync(lesson, command.text)
    edge = told[fitting.index(None)].edge or in_hand[0]
    spot = spot_of(cube, edge)
    text = say("hand.differs", edge=edge_name(edge), slot=slot_name(spot), face=face_name(cube, spot[0]))
    return replace(offer(lesson, text, Command("resync")), edge=WHITE + edge)


@act(explains=True)
def give_scramble(lesson: Lesson, command: Command) -> Reply:
    """For a cross, its shortest way backwards will do: that sets only the white edges, in a few turns."""
    if lesson.game.goal != CROSS.id and (whole := scramble_for(lesson.cube)) is not None:
        text = say("hand.whole_scramble", moves=written(whole), grip=grip_name(lesson.cube))
        return Reply(lesson, text if whole else say("hand.no_scramble"))
    if not (moves := undone(shortest(lesson.cube))):
        return Reply(lesson, say("hand.scramble_solved"))
    lesson = only_the_white_edges_known(lesson)
    return Reply(lesson, say("hand.scramble", grip=grip_name(lesson.cube), moves=written(moves)))
