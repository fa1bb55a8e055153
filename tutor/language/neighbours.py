"""Intents that lie so close together that one word, or the tutor's last act, tells them apart."""

import re
from collections.abc import Callable
from dataclasses import replace

from tutor.language.answers import face_in, tells_of_a_slip, turn_answer
from tutor.language.context import Context
from tutor.language.moves import notation_in
from tutor.language.orders import is_order, will_do_it_themselves
from tutor.language.phrases import bare
from tutor.language.stages import first_stage_named, stage_named
from tutor.language.words import PLACE
from tutor.state.commands import Command
from tutor.state.lesson import ABOUT_THE_NEXT_TURN, Asked

EASY = 3  # quarter turns in a drill
_THEN_DID_IT = re.compile(
    r"\b(?:back|undid|fixed)\b.*\b(?:and|then)\b.*\b(?:right|proper|correct|like you said)"
)


def _next_step(command: Command, context: Context) -> Command:
    said = bare(command.text)
    if re.search(r"\bslow(?:ly|er)?\b|\bone (?:\w+ )?at a time\b", said):
        return Command("slower")
    if re.search(r"\bwith me\b|\btogether\b", said):
        return replace(command, intent="teach")
    if re.search(r"\bwhich way\b", said):
        return Command("ask_direction")
    for_them = re.search(r"\bfor me\b|\b(?:you|u) (?:do|turn)\b", said)
    if for_them and context.moves and not command.edge and "edge" not in said:
        return replace(command, intent="do_that")
    shows = for_them or command.edge or re.search(r"\bshow|demonstrat", said)
    return replace(command, intent="show_me") if shows else command


def _solve_all(command: Command, context: Context) -> Command:
    if re.search(r"\b(?:this|that|one|the \w+) (?:edge|corner)\b", bare(command.text)):
        return replace(command, intent="show_me")
    command = replace(command, word=stage_named(command.text))
    return replace(command, intent="let_me_try") if will_do_it_themselves(command.text) else command


def _half_turns(command: Command, context: Context) -> Command:
    """Just after a solution, this asks for it in the other count."""
    return replace(command, intent="shortest", word="htm") if context.last_act == "review" else command


def _mistake(command: Command, context: Context) -> Command:
    """One who says which face they turned on a real cube can be followed on screen."""
    report = turn_answer(command.text, context)
    names_face = re.search(rf"\b(?:turned|moved|did) (?:the )?{PLACE}\b", bare(command.text))
    on_real_cube = context.moves and context.last_act not in ("turn_on_screen", "make_moves")
    went_the_other_way = len(context.moves) == 1 and report.quarters == context.moves[0].inverse.quarters != 2
    if on_real_cube and went_the_other_way and report.word == "made" and report.face in (None, context.face):
        return report
    if names_face and on_real_cube and report.face not in (None, context.face):
        return replace(report, word="made")
    return command


def _too_easy(command: Command, context: Context) -> Command:
    wants_easy = re.search(r"\btoo? hard\b|easier|\b(?:no|said|want|an?) easy", bare(command.text))
    return Command("drill", number=EASY) if wants_easy else command


def _why(command: Command, context: Context) -> Command:
    said = bare(command.text)
    if re.search(r"\b(?:0|zero|score|i had [234])\b", said):
        return replace(command, intent="edges_moved")
    return command


def _check_turn_asked(command: Command, context: Context) -> Command:
    """With no turn asked for, what sounds like a check is a guess."""
    said = turn_answer(command.text, context)
    if context.moves:
        named = notation_in(command.text)
        face, quarters = (
            (named[0].letter, named[0].quarters) if len(named) == 1 else (said.face, said.quarters)
        )
        return replace(command, face=face, quarters=said.quarters or quarters)
    is_guess = context.asked in ABOUT_THE_NEXT_TURN and (said.face or said.quarters)
    return replace(said, word="guess") if is_guess else replace(command, intent="check_fact")


def _why_not_mine(command: Command, context: Context) -> Command:
    if moves := notation_in(command.text):
        return replace(command, intent="what_if", moves=moves)
    return replace(
        command,
        face=face_in(re.sub(r"\b(?:not|isnt|wasnt|was|is) right\b", "", bare(command.text)), context.cube),
    )


def _keep_my_turn(command: Command, context: Context) -> Command:
    return command if context.asked is Asked.TAKE_BACK else replace(command, intent="let_me_try")


def _back_in_step(command: Command, context: Context) -> Command:
    """Turning it back is the very thing that was asked for, after a slip on screen."""
    if (fell := _why(command, context)) is not command:
        return fell
    if context.moves and _THEN_DID_IT.search(bare(command.text)):
        return Command("done", "?" not in command.text)
    took_back = context.asked is Asked.TAKE_BACK
    return Command("done", is_order("done", command.text), text=command.text) if took_back else command


def _which_edge(command: Command, context: Context) -> Command:
    """All four edges are white, so one who asks only which colour to start with means the cross."""
    said = bare(command.text)
    of_the_cross = re.search(r"\bcolou?r\b", said) and not re.search(r"\b(?:edge|piece|one|next|we)\b", said)
    return replace(command, intent="other_colours") if of_the_cross else command


def _counts_turns(command: Command, context: Context) -> Command:
    if re.search(r"\bi had [234]\b", bare(command.text)):
        return replace(command, intent="edges_moved")
    of_turns = re.search(r"\b(?:optimal|shortest|many (?:more )?(?:moves|turns))\b", bare(command.text))
    return replace(command, intent="how_many_moves") if of_turns else command


def _locate(command: Command, context: Context) -> Command:
    """Yellow alone means its face, since no white edge has it. So does the colour that is to turn."""
    if not command.edge and re.search(r"\b(?:edges|pieces|all (?:four|4))\b", bare(command.text)):
        return replace(command, intent="all_edges")
    said, turning = bare(command.text), context.face and context.cube.centre(context.face)
    if (
        command.edge in ("Y", turning)
        and command.edge
        and not re.search(r"edge|piece|white|one|corner", said)
    ):
        return Command("ask_face", face=context.cube.face_of(command.edge))
    return command


def _rate_me(command: Command, context: Context) -> Command:
    """Praise that starts with a yes is no answer to one who asks if it is bad."""
    fears = re.search(r"\b(?:bad|worse|0|zero)\b", bare(command.text)) and not context.at_goal
    return replace(command, intent="broke_it") if fears else command


def _sides_mismatch(command: Command, context: Context) -> Command:
    """On a finished cross, the question is whether their own sides match."""
    is_of_theirs = context.at_goal and not re.search(r"\b(?:why|if|dont|not|wrong)\b", bare(command.text))
    return replace(command, intent="finished") if is_of_theirs else command


def _made_the_turns_spoken_of(command: Command, context: Context) -> bool:
    just_spoken_of = context.last_act == "review" or (context.last_act == "what_if" and not context.moves)
    return just_spoken_of and bool(re.search(r"\b(?:that|those|it)\b", bare(command.text)))


def _lose_progress(command: Command, context: Context) -> Command:
    """In the middle of an edge, the fear is for the cross, unless they speak of a change."""
    of_a_change = re.search(
        r"\b(?:if|new|lesson|grip|sav\w+|log\w*|clos\w+|switch|chang\w+)\b", bare(command.text)
    )
    is_at_work = context.asked in ABOUT_THE_NEXT_TURN
    return replace(command, intent="broke_it") if is_at_work and not of_a_change else command


def _finished(command: Command, context: Context) -> Command:
    """While a turn is awaited, it is the turn that is finished, unless they speak of more."""
    of_more = re.search(r"\b(?:cross|cube|all|whole|lesson|plus|daisy|edges?|think)\b", bare(command.text))
    is_a_report = context.moves and not of_more and is_order("done", command.text) and "?" not in command.text
    return _done(Command("done", True, text=command.text), context) if is_a_report else command


def _done(command: Command, context: Context) -> Command:
    """A report that names a face or a direction is checked against the turn that was asked for."""
    if context.moves and _THEN_DID_IT.search(bare(command.text)):
        return command
    if tells_of_a_slip(command.text):
        return Command("mistake", text=command.text)
    if context.asked is not Asked.TAKE_BACK and re.search(r"\b(?:it|that) back\b|undid", bare(command.text)):
        return Command("back_in_step")  # they have mended a slip of their own
    if re.search(
        r"\b(?:friend|brother|sister|someone|somebody|he|she|they)\b.*\b(?:did|turned|moved|grabbed|took)",
        bare(command.text),
    ):
        return Command("mistake")
    if context.last_act == "give_scramble":
        return Command("back_in_step")
    if _made_the_turns_spoken_of(command, context):
        return replace(command, intent="do_that")
    clause = re.split(r"[,.!?;]", command.text)[0]
    report = turn_answer(clause, context)
    plainly = re.search(rf"\b(?:turn\w*|mov\w+|did|pushed) (?:it |the )*(?:{PLACE}|clock|anti)", bare(clause))
    names_turn = plainly and (report.quarters or report.face) and len(context.moves) < 2
    return replace(report, ordered=command.ordered, word="made") if names_turn else command


def _whole_cube(command: Command, context: Context) -> Command:
    """After the cross, the names of the later stages and their pieces come up in any sort of message."""
    said, stage = bare(command.text), stage_named(command.text)
    if re.match(r"(?:\w+ )?(?:solve|finish|do) .*\bfor me\b|solve the\b", said) and stage:
        return Command("solve_all", is_order("solve_all", command.text), word=stage)
    if re.search(r"\b(?:drill|practi[sc]e)", said) and stage:
        return Command("drill", is_order("drill", command.text), word=stage, number=first_stage_named(said))
    if not stage and context.moves and re.fullmatch(r"(?:\w+ )?(?:you|u) do the rest(?: for me)?", said):
        return Command("solve_all", True)
    return replace(command, word=stage, number=first_stage_named(command.text))


def _came_out_wrong(command: Command, context: Context) -> Command:
    """The screen has not moved, so turns that they have made and that went wrong were on a real cube."""
    has_made_them = (
        re.search(r"\bi (?:did it|did them|finished)\b", bare(command.text)) and len(context.moves) > 1
    )
    is_elsewhere = has_made_them and context.last_act not in ("turn_on_screen", "make_moves")
    return Command("resync") if is_elsewhere or tells_of_a_slip(command.text) else command


def _sad_news(command: Command, context: Context) -> Command:
    is_an_interruption = re.match(r"(?:brb|hang on|hold on|one sec|wait)\b", bare(command.text))
    is_sad = re.search(r"\b(?:died|dead|dying|sick|ill|sad|hurt|lost|cry\w*|hospital)\b", bare(command.text))
    return replace(command, intent="take_break") if is_an_interruption and not is_sad else command


def _ask_time(command: Command, context: Context) -> Command:
    return replace(command, word="timer") if re.search(r"\btime me|timer", bare(command.text)) else command


def _made_already(command: Command, context: Context) -> Command:
    """One who has made the turn already is asked about it, so that it is not made twice."""
    has_made_it = context.moves and re.search(
        r"\b(?:just|already) (?:did|done|turn)|\b(?:do|did) already", bare(command.text)
    )
    return Command("done") if has_made_it and context.last_act != "take_turn" else command


NEIGHBOURS: dict[str, Callable[[Command, Context], Command]] = {
    "ask_why": _why,
    "back_in_step": _back_in_step,
    "check_turn_asked": _check_turn_asked,
    "why_not_mine": _why_not_mine,
    "check_move": _counts_turns,
    "done": _done,
    "broke_it": _came_out_wrong,
    "edges_moved": _came_out_wrong,
    "lost": _came_out_wrong,
    "finished": _finished,
    "keep_my_turn": _keep_my_turn,
    "locate": _locate,
    "lose_progress": _lose_progress,
    "status": _counts_turns,
    "ask_time": _ask_time,
    "dispute": _made_already,
    "how_many_times": _made_already,
    "half_turns": _half_turns,
    "frustrated": _why,
    "mistake": _mistake,
    "next_step": _next_step,
    "rate_me": _rate_me,
    "sad_news": _sad_news,
    "sides_mismatch": _sides_mismatch,
    "solve_all": _solve_all,
    "too_easy": _too_easy,
    "unwanted_change": _why,
    "which_edge": _which_edge,
    "whole_cube": _whole_cube,
}
