"""A stage's pieces, rules and tasks in words, filled from the cube in hand."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.phrasebook import counted, entry, listed, say
from explainer.recipe import algorithm_name, describe_literal
from explainer.words import (
    centre_name,
    colour_name,
    direction_name,
    face_name,
    piece_name,
    piece_names,
    slot_name,
    turn_name,
)
from solver.puzzle.cube import Cube
from solver.puzzle.geometry import CENTRE
from solver.puzzle.moves import Moves, written
from solver.puzzle.pieces import PIECE_STICKERS, home_of
from solver.stages.plan import StageStep, has_reached, stage_at, view_of
from solver.stages.stage import CROSS, DAISY, STAGE_CALLED, STAGES, Focus, Stage
from solver.stages.vocabulary import Literal, Part
from tutor.coaching.games import recent_moves
from tutor.coaching.lead import Lead
from tutor.method.following import own_algorithms
from tutor.method.progress import colours_of, done, ground, heart, spot_of_piece
from tutor.method.tasks import Job, steps_left
from tutor.state.commands import Piece
from tutor.state.lesson import Lesson, Reply
from tutor.wording import sentences, tell

_PART_FOR = {Job.TOP: Part.TURN_UNTIL, Job.HOLD: Part.HOLD}


def about(lesson: Lesson, stage: Stage, key: str, **values: object) -> str:
    """One of the stage's own sentences in method.yml."""
    return tell(lesson, f"method.stages.{stage.id}.{key}", yellow=colour_name(heart(lesson.cube)), **values)


def aim_of(lesson: Lesson) -> str:
    """The game's goal, to follow "to"."""
    goal = STAGE_CALLED[lesson.game.goal]
    is_whole = goal is STAGES[-1] and stage_at(lesson.game.start) is not goal
    return say("method.goal.aim") if is_whole else about(lesson, goal, "aim")


def name_of_algorithm(lesson: Lesson, step: StageStep) -> str:
    own = (
        macro.name
        for macro in lesson.algorithms
        if (macro.stage, macro.moves) == (step.stage.id, step.rule.algorithm.moves)
    )
    return next(own, algorithm_name(step.stage, step.rule.algorithm))


def next_piece(lead: Lead) -> str:
    if lead.stage.focus is Focus.LAYER or lead.tasks[0].job is Job.BACK:
        return ""
    slot = slot_name(spot_of_piece(lead.lesson.cube, lead.edge))
    is_in_its_grip = lead.tasks[0].job is not Job.GRIP
    return tell(
        lead.lesson,
        "method.next_piece" if is_in_its_grip else "teaching.next_edge",
        edge=lead.name,
        slot=slot,
    )


def reasoned_instruction(lead: Lead, moves: Moves) -> str:
    """The next task with the rule's reason for it. Nothing where the bare moves say it all."""
    lesson, task, step = lead.lesson, lead.tasks[0], lead.step
    if not step or task.job not in (Job.HOLD, Job.TOP, Job.ALGORITHM):
        return ""
    if task.job is Job.ALGORITHM:
        if len(moves) == 1:
            return ""
        name, seen = name_of_algorithm(lesson, step), _seen(step)
        is_again = recent_moves(lesson)[-len(moves) :] == moves
        key = "algorithm.again" if is_again else "algorithm.because" if seen else "algorithm.plain"
        is_last = not lead.colours or lead.edge in done(step.after, lead.stage)
        text = _opened(tell(lesson, f"method.{key}", seen=seen, name=name, moves=written(moves)))
        is_by_luck = lead.stage.focus is Focus.LAYER and step.before == step.ready
        if is_by_luck and not _has_just_regripped(lesson) and (aim := _facts(step, Part.HOLD)):
            text = sentences(say("method.algorithm.held", aim=aim), text)
        return text if is_last else sentences(text, say("method.algorithm.not_in_yet"))
    if not (aim := _facts(step, _PART_FOR[task.job])):
        return ""
    front = colour_name(lesson.cube.after(moves).centre("F"))
    turn = turn_name(lesson.cube, moves[0])
    values = {"direction": direction_name(moves[0]), "moves": written(moves), "turn": turn, "front": front}
    key = "top_slowly" if task.job is Job.TOP and lesson.style.one_turn else task.job.value
    return tell(lesson, f"method.{key}", aim=aim, **values)


def _has_just_regripped(lesson: Lesson) -> bool:
    return any(move.is_rotation for move in recent_moves(lesson)[-1:])


def rule_in_hand(lead: Lead) -> str:
    """The rule as it applies here, with no direction and no moves."""
    if not (step := lead.step):
        return say("method.rule.back")
    clauses = [
        say(f"recipe.parts.{part.value}", literals=facts)
        for part in step.stage.set_ups
        if (facts := _facts(step, part))
    ]
    if step.turns:
        single = about(lead.lesson, step.stage, "action") if len(step.turns) == 1 else ""
        clauses.append(single or say("method.rule.use", name=name_of_algorithm(lead.lesson, step)))
    case, rule = _facts(step, Part.IF), listed(clauses, "then")
    return _opened(say("method.rule.case" if case else "method.rule.plain", case=case, rule=rule))


def purpose(lead: Lead) -> str:
    """What the next task achieves, to follow "it"."""
    lesson, task, step = lead.lesson, lead.tasks[0], lead.step
    if task.job is Job.BACK or not step:
        return say(f"method.purpose.{task.job.value}")
    if task.job in (Job.GRIP, Job.HOLD):
        then = purpose(replace(lead, tasks=lead.tasks[1:]))
        return say("method.purpose.hold", then=then)
    if task.job is Job.TOP:
        aims = _facts(step, Part.TURN_UNTIL)
        return about(lesson, lead.stage, "top", piece=lead.name) if aims else say("method.purpose.set_up")
    if lead.edge in done(step.after, lead.stage):
        effect = about(lesson, lead.stage, "finishes", piece=lead.name)
    elif lead.stage.focus is Focus.LAYER:
        effect = about(lesson, lead.stage, "changes")
    else:
        slot = slot_name(spot_of_piece(step.after, lead.edge))
        effect = say("method.purpose.moves", piece=lead.name, slot=slot)
    if len(step.turns) == 1:
        return effect
    key = "begins" if task.job is Job.ALGORITHM else "goes_on"
    return say(f"method.purpose.{key}", name=name_of_algorithm(lesson, step), effect=effect)


def locate(lesson: Lesson, piece: Piece) -> Reply:
    cube, colours = lesson.cube, colours_of(piece)
    spot = spot_of_piece(cube, piece)
    values = {"slot": slot_name(spot), "colour": colour_name(colours[0]), "face": face_name(cube, spot[0])}
    return Reply(lesson, tell(lesson, "method.piece", piece=piece_name(piece), **values), edge=colours)


def show_home(lesson: Lesson, piece: Piece) -> Reply:
    cube, colours = lesson.cube, colours_of(piece)
    home = home_of(cube, colours)
    centres = listed([colour_name(colour) for colour in colours])
    text = say("method.home", piece=piece_name(piece), slot=slot_name(home), centres=centres)
    return Reply(lesson, text, edge=colours, lit=(*PIECE_STICKERS[home], *(CENTRE[face] for face in home)))


def show_daisy(lesson: Lesson, edge: Piece) -> Reply:
    face = lesson.cube.face_of(heart(lesson.cube))
    text = say("course.daisy.home", edge=piece_name(edge), heart=centre_name(lesson.cube, face))
    return Reply(lesson, text, edge=colours_of(edge), lit=(CENTRE[face],))


def look_at_the_top(lead: Lead) -> Reply:
    """What there is to notice on the last layer, between algorithms."""
    lesson, stage = lead.lesson, lead.stage
    anchor = lesson.attempt.anchor
    goes = sum(
        bool(step.turns) for step in steps_left(anchor, stage, lead.edge, own_algorithms(lesson, stage))
    )
    seen = view_of(anchor)
    cases = [literal for literal in dict(stage.vocabulary)[Part.IF] if literal.holds(seen)[0]]
    case = listed([describe_literal(literal, colour_name(heart(anchor))) for literal in cases])
    is_as_it_was = lead.tasks[0].job not in (Job.REST, Job.BACK) and anchor == lesson.cube
    key = "top_now" if is_as_it_was and case and goes else "top_goal"
    return Reply(
        lesson, say(f"method.{key}", case=case, goes=counted(goes, "go"), aim=about(lesson, stage, "aim"))
    )


def what_is_lost(before: Cube, after: Cube) -> str:
    """The first finished work that a cube no longer has, as a noun. `before` is between algorithms."""
    stage = stage_at(before) or STAGES[-1]
    if ground(after) >= ground(before):
        return ""
    if broken := next(
        (each for each in STAGES[1 : STAGES.index(stage)] if not has_reached(after, each.id)), None
    ):
        return say(f"method.stages.{broken.id}.name")
    counted_in = (CROSS, DAISY) if stage is CROSS else (stage,)
    lost = [piece for each in counted_in for piece in done(before, each) if piece not in done(after, each)]
    return piece_names(lost) if lost else say(f"method.stages.{stage.id}.name")


def _facts(step: StageStep, part: Part) -> str:
    """What the rule has the student see or bring about in this part, of the piece in hand."""
    of_the_part = dict(step.stage.vocabulary).get(part, ())
    literals = dict(step.rule.parts).get(part, ()) if part is Part.IF else step.reasons
    return _in_words(step, [literal for literal in literals if literal in of_the_part])


def _in_words(step: StageStep, literals: Sequence[Literal]) -> str:
    kind, yellow = entry("recipe.step.kinds").get(len(step.piece), ""), colour_name(step.ready.centre("U"))
    return listed([describe_literal(literal, yellow, kind) for literal in literals])


def _seen(step: StageStep) -> str:
    """Why this algorithm and no other. A rule that is only an "otherwise" has no such reason of its own."""
    ready = view_of(step.ready, step.piece)
    checked = [each for each in dict(step.stage.vocabulary).get(Part.CHECK, ()) if each.holds(ready)[0]]
    return _facts(step, Part.IF) or _in_words(step, checked if step.reasons else ())


def _opened(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
