"""Acts for a student's own goals and algorithms."""

from explainer.phrasebook import say
from explainer.rules import describe_precondition, names_in_hand
from explainer.words import grip_name, piece_name
from solver.patterns.macro import Macro
from solver.patterns.plan import first_macro
from solver.patterns.precondition import HOME, SITUATIONS
from solver.puzzle.moves import renamed, without_rotations, written
from solver.stages.stage import CROSS, STAGE_CALLED, Stage
from tutor.coaching import games
from tutor.coaching.asking import lead_on
from tutor.coaching.lead import edges_left, has_work, lead_of, stage_in_hand, working_on
from tutor.curriculum.mastery import algorithm_levels
from tutor.dialogue.acts import act, open_question
from tutor.dialogue.by_rules import recite_rules
from tutor.dialogue.prompts import ask_again
from tutor.ideas import later, shown, subgoals, told, verdict
from tutor.language.moves import notation_in
from tutor.language.rules import spoken_rule
from tutor.language.stages import stage_named
from tutor.state.commands import Command, Piece
from tutor.state.lesson import Asked, Draft, Lesson, Playback, Reply


@act(changes_cube=True, shows=True, helps=True, solves=True, slow=True)
def reach_goal(lesson: Lesson, command: Command) -> Reply:
    """A student who only asks how is shown the way on a copy."""
    reply = subgoals.reach_spoken(lesson, command.text)
    if command.ordered or not reply.moves:
        return reply
    text = say("repairs.goal_way", grip=grip_name(lesson.cube), moves=written(reply.moves))
    return Reply(lesson, text, edge=reply.edge, playback=Playback(lesson.cube, reply.moves))


@act(slow=True)
def watch_algorithm(lesson: Lesson, command: Command) -> Reply:
    if not command.moves:
        return shown.begin(lesson)
    if stage := _later_stage(lesson, command):
        return later.judge(lesson, command.moves, stage)
    moves = renamed(
        without_rotations(command.moves), {new: old for old, new in names_in_hand(lesson.white_down).items()}
    )
    key = (
        "sometimes"
        if any(verdict.works(moves, each) for each in SITUATIONS if each.spot != HOME)
        else "never"
    )
    return Reply(lesson, say(f"algorithms.moves_alone.{key}", moves=written(command.moves)))


@act(changes_cube=True, slow=True)
def finish_showing(lesson: Lesson, command: Command) -> Reply:
    if lesson.asked(Asked.WOULD_USE) and not _draft(lesson).showing:
        return ask_again(lesson)
    return shown.finish(lesson, _draft(lesson))


@act(changes_cube=True, slow=True)
def hear_would_use(lesson: Lesson, command: Command) -> Reply:
    return shown.hear_would_use(lesson, _draft(lesson), open_question(lesson), command.intent == "affirm")


@act(changes_cube=True, slow=True)
def hear_rule(lesson: Lesson, command: Command) -> Reply:
    if stage := _later_stage(lesson, command):
        moves = spoken_rule(command.text, lesson.cube, True).moves or notation_in(command.text)
        return (
            later.judge(lesson, moves, stage) if moves else Reply(lesson, say("algorithms.later.how_to_tell"))
        )
    return told.hear_rule(lesson, command.text)


@act(changes_cube=True, slow=True)
def hear_about_rule(lesson: Lesson, command: Command) -> Reply:
    return told.hear_yes_or_no(lesson, _draft(lesson), open_question(lesson), command.intent == "affirm")


@act(changes_cube=True, slow=True)
def keep_narrower(lesson: Lesson, command: Command) -> Reply:
    return verdict.judge(lesson, _draft(lesson).rule, _draft(lesson).moves)


@act()
def use_algorithm(lesson: Lesson, command: Command) -> Reply:
    (own,) = (each for each in lesson.algorithms if each.name == command.word)
    left = edges_left(lesson) if has_work(lesson) else []
    fitting = [piece for piece in left if _comes_first(lesson, own, piece)]
    if not fitting:
        rule = verdict.when_to_use(lesson, own)
        return Reply(lesson, say("repairs.own_algorithm.misfits", name=own.name, rule=rule))
    edge = command.edge if command.edge in fitting else fitting[0]
    onward = lead_on(lead_of(working_on(games.in_play(lesson), edge)), new_edge=False, told=True)
    return onward.after(say("repairs.own_algorithm.fits", name=own.name, edge=piece_name(edge)))


@act(explains=True)
def list_patterns(lesson: Lesson, command: Command) -> Reply:
    """The patterns that were named, in full, or else all of them in brief."""
    white_down = (
        command.grip.get("D") == "W" or command.grip.get("U") == "Y" if command.grip else lesson.white_down
    )
    if command.word in (*STAGE_CALLED, *algorithm_levels({})) and command.word != CROSS.id:
        return recite_rules(lesson, command)
    own = [macro for macro in lesson.algorithms if not macro.stage]
    macros, names = (*lesson.library.macros, *own), names_in_hand(white_down)
    asked = [macro for macro in macros if command.word in (macro.name, macro.name.split()[0])]
    lines = [
        say(
            "chat.pattern" if asked else "chat.pattern_in_brief",
            name=macro.name,
            moves=written(renamed(macro.moves, names)),
            when=describe_precondition(macro.precondition, white_down),
        )
        for macro in asked or macros
    ]
    grip = say("algorithms.white_down" if white_down else "algorithms.white_up")
    return Reply(lesson, say("chat.patterns", white=grip, patterns=("\n" if asked else ", ").join(lines)))


def _later_stage(lesson: Lesson, command: Command) -> Stage | None:
    """The stage after the cross that an algorithm is meant for, if any."""
    named = stage_named(command.text) or (
        "corners" if "corner" in command.text.lower() or command.word == "later" else ""
    )
    if named not in ("", CROSS.id):
        return STAGE_CALLED[named]
    return stage_in_hand(lesson) if lesson.is_past_the_cross and stage_in_hand(lesson).keeps else None


def _comes_first(lesson: Lesson, own: Macro, piece: Piece) -> bool:
    if not lesson.follows_rules:
        return first_macro(lesson.cube, piece, lesson.library) == own
    step = lead_of(working_on(lesson, piece)).step
    return bool(step and (step.stage.id, step.rule.algorithm.moves) == (own.stage, own.moves))


def _draft(lesson: Lesson) -> Draft:
    return lesson.draft or Draft()
