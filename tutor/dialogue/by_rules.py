"""Acts for a student who is being taught a stage's rules, where the direct cross has acts of its own."""

from dataclasses import replace

from explainer.chunks import in_chunks
from explainer.phrasebook import counted, entry, say
from explainer.recipe import algorithm_name, recipe
from explainer.words import grip_name, piece_name, slot_name
from solver.puzzle.moves import length, written
from solver.stages.rules import Algorithm
from solver.stages.stage import CROSS, DAISY, STAGE_CALLED, STAGES, Focus, Stage
from tutor.coaching import teaching
from tutor.coaching.games import helped, in_play
from tutor.coaching.lead import done_edges, has_work, lead_of, stage_in_hand
from tutor.coaching.matching import with_real_cube
from tutor.curriculum.mastery import taught_algorithms
from tutor.dialogue.acts import act
from tutor.dialogue.prompts import moves_asked, reminded
from tutor.method import describing
from tutor.method.progress import pieces, rules_for, spot_of_piece
from tutor.questions import rules
from tutor.state.commands import Command
from tutor.state.lesson import Lesson, Playback, Reply, paragraphs
from tutor.wording import sentences, tell

_SHORT_ENOUGH = 4  # moves, to say in one breath


@act(explains=True)
def explain_regrip(lesson: Lesson, command: Command) -> Reply:
    moves = moves_asked(lesson)
    text = tell(lesson, "pointing.regrip", grip=grip_name(lesson.cube.after(moves)))
    aim = say("teaching.for_edge", edge=lead_of(lesson).name) if has_work(lesson) else ""
    return Reply(lesson, sentences(aim, text), playback=Playback(lesson.cube, moves))


@act(aside=True, explains=True)
def explain_rule(lesson: Lesson, command: Command) -> Reply:
    return rules.which_rule(lesson)


@act(explains=True)
def recite_rules(lesson: Lesson, command: Command) -> Reply:
    """One algorithm by its name, or else the rules of a stage, as they are on the cards."""
    named = [each for each in taught_algorithms() if algorithm_name(*each) == command.word]
    if named:
        return reminded(Reply(helped(lesson), _named(lesson, *named[0])))
    stage = STAGE_CALLED.get(command.word) or stage_in_hand(lesson)
    if command.word == STAGES[-1].id and command.number != len(STAGES) - 1:
        wanted = [
            each
            for each in taught_algorithms()
            if each[0].keeps and STAGES.index(each[0]) >= (command.number or 0)
        ]
        return Reply(helped(lesson), paragraphs(*(_named(lesson, *each) for each in wanted)))
    method = tuple(map(rules_for, (DAISY, CROSS) if stage in (DAISY, CROSS) else (stage,)))
    sights = (
        describing.about(lesson, stage, "sights") if "sights" in entry(f"method.stages.{stage.id}") else ""
    )
    lines = (line.text for line in recipe(method))
    return Reply(helped(lesson), paragraphs(sights, *lines, say("method.on_the_cards")))


@act(explains=True)
def help_remember(lesson: Lesson, command: Command) -> Reply:
    """The algorithm that is named, or else the one in hand, in chunks."""
    names = {algorithm.moves: algorithm_name(stage, algorithm) for stage, algorithm in taught_algorithms()}
    step = lead_of(lesson).step if has_work(lesson) else None
    in_hand = (step.rule if step else rules_for(stage_in_hand(lesson)).rules[0]).algorithm.moves
    moves = next((moves for moves, name in names.items() if name == command.word), in_hand)
    if moves not in names or len(moves) <= _SHORT_ENOUGH:
        return Reply(lesson, tell(lesson, "beginners.memorise"))
    return Reply(
        helped(lesson), sentences(f"{names[moves]}:", in_chunks(moves, names), say("method.remember.how"))
    )


@act(aside=True, explains=True)
def count_by_rules(lesson: Lesson, command: Command) -> Reply:
    """Nothing here knows the shortest way past the cross, so it is never claimed."""
    if not has_work(lesson):
        return Reply(lesson, say("coach.review.took", took=counted(length(lesson.game.moves), "quarter")))
    turns = counted(length(teaching.demonstrate_all(in_play(lesson)).moves), "quarter")
    return Reply(lesson, sentences(say("coach.review.unknown"), say("method.turns_left", turns=turns)))


@act(aside=True)
def list_pieces(lesson: Lesson, command: Command) -> Reply:
    cube, stage = lesson.cube, stage_in_hand(lesson)
    if stage.focus is Focus.LAYER:
        return (
            describing.look_at_the_top(lead_of(lesson))
            if has_work(lesson)
            else teaching.nothing_to_teach(lesson)
        )
    lines = [
        say("pointing.edges.placed", edge=piece_name(piece))
        if piece in done_edges(lesson)
        else say("method.is_at", piece=piece_name(piece), slot=slot_name(spot_of_piece(cube, piece)))
        for piece in pieces(cube, stage)
    ]
    return Reply(lesson, paragraphs(*lines))


@act(explains=True)
def ask_for_whole_cube(lesson: Lesson, command: Command) -> Reply:
    """Four answers set the white edges, and the stages after the cross need every piece."""
    return Reply(with_real_cube(lesson), tell(lesson, "method.true_cube.differs"))


@act(aside=True)
def compare_piece(lesson: Lesson, command: Command) -> Reply:
    if not has_work(lesson):
        return ask_for_whole_cube(lesson, command)
    shown = teaching.locate(lesson, command.edge or lead_of(lesson).edge)
    return replace(shown, text=sentences(shown.text, say("method.true_cube.if_it_differs")))


def _named(lesson: Lesson, stage: Stage, algorithm: Algorithm) -> str:
    name, serves = algorithm_name(stage, algorithm), describing.about(lesson, stage, "name")
    return say("method.algorithm.named", name=name, moves=written(algorithm.moves), stage=serves)
