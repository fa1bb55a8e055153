"""Why and what if, for a student who is being taught a stage's rules."""

from dataclasses import replace

from explainer.phrasebook import counted, listed, say
from explainer.recipe import algorithm_name
from explainer.words import piece_name, piece_names, slot_name
from solver.puzzle.grip import grip_of
from solver.puzzle.moves import Moves, written
from solver.stages.plan import has_reached
from solver.stages.stage import DAISY, Focus
from tutor.coaching.games import choices, helped, recent_moves
from tutor.coaching.lead import Lead, done_edges, edges_left, has_work, lead_of, stage_in_hand
from tutor.curriculum.mastery import taught_algorithms
from tutor.language.phrases import bare
from tutor.method import describing
from tutor.method.following import found, own_algorithms
from tutor.method.progress import done, spot_of_piece
from tutor.method.tasks import turns_needed
from tutor.state.commands import Piece
from tutor.state.lesson import Asked, Attempt, Lesson, Reply
from tutor.wording import sentences, tell


def why(lesson: Lesson) -> Reply:
    if shown := just_shown(lesson):
        text = say("method.why.shown", piece=shown.name, rule=describing.rule_in_hand(shown))
        return Reply(lesson, text, edge=shown.colours)
    if not has_work(lesson):
        return Reply(lesson, describing.about(lesson, stage_in_hand(lesson), "idea"))
    if lesson.asked(Asked.TAKE_BACK):
        return Reply(lesson, say("method.why.take_back"))
    lead = lead_of(helped(lesson))
    text = tell(lesson, "method.why.because", purpose=describing.purpose(lead))
    return Reply(lead.lesson, text, edge=lead.colours, choices=choices("trying"))


def which_rule(lesson: Lesson) -> Reply:
    """The rule that fits, and that nothing else on the cube bears on it."""
    if not has_work(lesson) and not just_shown(lesson):
        return why(lesson)
    lead = just_shown(lesson) or lead_of(helped(lesson))
    step, rule = lead.step, describing.rule_in_hand(lead)
    moves = ""
    if step and len(step.turns) > 1:
        moves = say(
            "method.algorithm.is", name=describing.name_of_algorithm(lesson, step), moves=written(step.turns)
        )
    return Reply(helped(lesson), sentences(rule, moves), edge=lead.colours)


def why_piece(lesson: Lesson, other: Piece | None) -> Reply:
    lead = lead_of(lesson)
    stage, anchor = lead.stage, lead.lesson.attempt.anchor
    if stage.focus is Focus.LAYER:
        return Reply(lead.lesson, say("method.why.layer", aim=describing.about(lesson, stage, "aim")))
    text = say("method.why.piece", piece=lead.name, turns=counted(len(lead.turns), "quarter"))
    if other and other != lead.edge and other in edges_left(lesson) and anchor == lesson.cube:
        cost = counted(turns_needed(anchor, stage, other, own_algorithms(lesson, stage)), "quarter")
        text = sentences(text, say("questions.other_edge", edge=piece_name(other), cost=cost))
    return Reply(lead.lesson, text, edge=lead.colours)


def consequences(lead: Lead, moves: Moves) -> str:
    lesson, stage = lead.lesson, lead.stage
    anchor, after = lesson.attempt.anchor, lesson.cube.after(moves)
    if has_reached(after, stage.id):
        return say("method.what_if.finishes", stage=describing.about(lesson, stage, "name"))
    place = found(lesson, after)
    if place and place.point and place.point.turns_left:
        name = describing.name_of_algorithm(lesson, place.point.step)
        is_as_held = grip_of(place.point.step.ready) == grip_of(after)
        return say(f"method.what_if.{'on_the_way' if is_as_held else 'other_grip'}", name=name)
    effects = []
    if gained := [piece for piece in done(after, stage) if piece not in done_edges(lesson)]:
        effects.append(
            say(
                "method.what_if.petal" if stage is DAISY else "questions.would_gain",
                edges=piece_names(gained),
            )
        )
    elif lead.colours:
        was, now = (spot_of_piece(cube, lead.edge) for cube in (lesson.cube, after))
        effects.append(
            say(f"method.what_if.{'stays' if now == was else 'moves'}", piece=lead.name, slot=slot_name(now))
        )
    lost = describing.what_is_lost(anchor, after) if not place else ""
    effects.append(say("method.what_if.breaks", lost=lost) if lost else say("method.what_if.harmless"))
    return say("questions.effects", effects=listed(effects))


def algorithm_meant(lesson: Lesson, text: str) -> Moves:
    """One that is named or, in "what if I do it again", the last that was done."""
    if not lesson.is_past_the_cross:
        return ()
    said, made = bare(text), recent_moves(lesson)
    taught = {bare(algorithm_name(*each)): each[1].moves for each in taught_algorithms() if each[0].keeps}
    named = [moves for name, moves in taught.items() if name in said]
    last = [moves for moves in taught.values() if made[-len(moves) :] == moves and "again" in said]
    return next(iter(named + last), ())


def just_shown(lesson: Lesson) -> Lead | None:
    """The way that the tutor has demonstrated, if that is the last thing that happened."""
    subject, last = lesson.subject, lesson.history[-1] if lesson.history else None
    if not subject or not subject.edge or not last or last.moves != subject.moves or not last.anchor:
        return None
    attempt = Attempt(last.anchor, last.anchor, subject.edge)
    lead = lead_of(replace(lesson, cube=last.cube, attempt=attempt, game=replace(lesson.game, won=False)))
    return lead if lead.step and lead.edge == subject.edge else None
