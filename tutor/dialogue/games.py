"""Acts that put another cube on screen, or match it to a real one."""

from dataclasses import replace

from explainer.phrasebook import say
from explainer.words import edge_name, face_name, grip_name, slot_name
from solver.cross import spot_of, white_edges
from solver.cube import WHITE
from solver.entry import read_cube
from solver.exact import shortest
from solver.moves import undone, written
from tutor import course, drills, games, hand
from tutor.asking import lead_on, offer
from tutor.commands import Command
from tutor.dialogue.acts import act, open_question
from tutor.language.descriptions import descriptions
from tutor.language.places import gripped
from tutor.language.rules import case_said
from tutor.lead import edges_left, has_work, lead_of, working_on
from tutor.lesson import Lesson, Reply
from tutor.stages import Stage
from tutor.wording import tell


@act(changes_cube=True, ends_pause=True)
def set_cube(lesson: Lesson, command: Command) -> Reply:
    entered = read_cube(command.cube or command.text)
    if command.grip:
        entered = replace(entered, cube=gripped(entered.cube, command.grip))
        lesson = replace(lesson, white_down=entered.cube.centre("D") == WHITE)
    return games.set_cube(lesson, entered)


@act(changes_cube=True, ends_pause=True)
def scramble(lesson: Lesson, command: Command) -> Reply:
    return games.scramble(lesson)


@act(changes_cube=True)
def reset(lesson: Lesson, command: Command) -> Reply:
    return games.reset(lesson)


@act(changes_cube=True)
def restart(lesson: Lesson, command: Command) -> Reply:
    if lesson.stage is not None and lesson.stage < Stage.ONE_EDGE:
        return course.begin(lesson, lesson.stage + 1)
    return games.restart(lesson)


@act(changes_cube=True)
def previous_cube(lesson: Lesson, command: Command) -> Reply:
    return games.back_to_own_cube(lesson) if lesson.put_aside else games.earlier_cube(lesson)


@act(changes_cube=True)
def own_cube(lesson: Lesson, command: Command) -> Reply:
    return games.back_to_own_cube(lesson)


@act(changes_cube=True, ends_pause=True)
def start_lesson(lesson: Lesson, command: Command) -> Reply:
    return course.begin(lesson, command.number)


@act(changes_cube=True, ends_pause=True)
def next_lesson(lesson: Lesson, command: Command) -> Reply:
    if lesson.stage == max(Stage):
        return Reply(lesson, say("course.last_lesson"))
    return course.begin(lesson, None if lesson.stage is None else lesson.stage + 2)


@act(changes_cube=True, ends_pause=True)
def drill(lesson: Lesson, command: Command) -> Reply:
    case = case_said(command.word)
    return drills.drill(lesson, drills.Wish(command.number, None if case else command.word or None, case))


@act()
def offer_challenge(lesson: Lesson, command: Command) -> Reply:
    key, turns = ("harder", 7) if command.intent == "too_easy" else ("challenge", 4)
    return offer(lesson, tell(lesson, f"offers.{key}"), Command("drill", number=turns))


@act()
def offer_to_match(lesson: Lesson, command: Command) -> Reply:
    return offer(hand.with_real_cube(lesson), say("hand.has_one"), Command("resync"))


@act(changes_cube=True)
def match_cube(lesson: Lesson, command: Command) -> Reply:
    return hand.begin_resync(lesson, command.text)


@act(changes_cube=True)
def hear_location(lesson: Lesson, command: Command) -> Reply:
    return hand.hear_location(lesson, open_question(lesson), command.text)


@act(changes_cube=True)
def correct_location(lesson: Lesson, command: Command) -> Reply:
    return hand.correct(lesson, open_question(lesson), command.text)


@act()
def help_finding(lesson: Lesson, command: Command) -> Reply:
    key = "how_to_find" if command.intent in ("locate", "dont_know", "skip") else "how_to_say"
    return hand.help_with_where(lesson, open_question(lesson), key)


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
        return hand.begin_resync(lesson, command.text)
    edge = told[fitting.index(None)].edge or in_hand[0]
    spot = spot_of(cube, edge)
    text = say("hand.differs", edge=edge_name(edge), slot=slot_name(spot), face=face_name(cube, spot[0]))
    return replace(offer(lesson, text, Command("resync")), edge=WHITE + edge)


@act(explains=True)
def give_scramble(lesson: Lesson, command: Command) -> Reply:
    """The shortest way to the cross, backwards. It sets only the white edges, which are all that matter."""
    if not (moves := undone(shortest(lesson.cube))):
        return Reply(lesson, say("hand.scramble_solved"))
    return Reply(lesson, say("hand.scramble", grip=grip_name(lesson.cube), moves=written(moves)))
