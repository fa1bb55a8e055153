"""A short course for someone who has never held a cube."""

from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import colour_name, direction_name, edge_name, face_name, feel_of, grip_name, turn_name
from solver.cube import WHITE, Cube
from solver.geometry import CENTRE, SPOT_STICKERS
from solver.grip import held, white_up, working_grip
from solver.moves import Moves, length, merged, moves_named
from solver.precondition import OTHER_SIDES, Situation
from tutor import daisy
from tutor.drills import cube_at_distance, cube_showing, in_hand
from tutor.games import choices, new_game, turned
from tutor.language.words import colours_in, number_in
from tutor.lesson import Asked, Lesson, Question, Reply, scrambled
from tutor.stages import Stage, stage_done

PRACTICE_TURNS = moves_named("F R' U D' L2")
FIRST_EDGE = Situation("DR", frozenset(OTHER_SIDES))
SHORT_CROSS = 4


def begin(lesson: Lesson, number: int | None = None) -> Reply:
    """Start the stage with this number, counted from 1, or else the first that is not done."""
    if number is not None and not 1 <= number <= len(Stage):
        return Reply(lesson, say("course.no_such_stage", most=len(Stage)))
    stage = Stage(min(lesson.stages_done, max(Stage)) if number is None else number - 1)
    lesson = new_game(lesson, _cube_for(stage, lesson), stage)
    cube = lesson.cube
    opening = say("course.opening", number=stage + 1, most=len(Stage), title=stage.title)
    idea = say(f"course.{stage.name.lower()}.start", edge=edge_name(cube.centre("F")), turns=SHORT_CROSS)
    if stage is Stage.PIECES:
        reply = _ask_quiz(lesson, ())
    elif stage is Stage.TURNS:
        reply = _ask_turn(lesson, ())
    elif stage is Stage.DAISY:
        reply = daisy.begin(lesson)
    else:
        reply = Reply(
            lesson,
            edge=WHITE + cube.centre("F") if stage is Stage.ONE_EDGE else "",
            choices=choices("working"),
        )
    return reply.after(idea).after(opening)


def _cube_for(stage: Stage, lesson: Lesson) -> Cube:
    upright, rng = white_up(lesson.cube), lesson.dice()
    if stage <= Stage.TURNS:
        return upright.solved()
    if stage is Stage.DAISY:
        return held(scrambled(upright, rng), working_grip(upright, upright.centre("F"), white_down=True))
    if stage is Stage.ONE_EDGE:
        return in_hand(lesson, cube_showing(FIRST_EDGE, upright, rng))
    return in_hand(
        lesson,
        scrambled(upright, rng) if stage is Stage.DIRECT else cube_at_distance(SHORT_CROSS, upright, rng),
    )


def _ask_quiz(lesson: Lesson, answered: tuple[str, ...]) -> Reply:
    cube, asked = lesson.cube, entry("course.pieces.quiz")[len(answered)]
    lit = (SPOT_STICKERS["UF"], (CENTRE["U"], CENTRE["F"]), (CENTRE["U"], CENTRE["R"]))[len(answered)]
    colours = {face: colour_name(cube.centre(face)) for face in "UFR"}
    waiting = replace(lesson, question=Question(Asked.QUIZ, answered))
    return Reply(waiting, asked["ask"].format(**colours), lit=lit, choices=tuple(asked["choices"]))


def check_quiz(lesson: Lesson, question: Question, text: str) -> Reply:
    """Three questions: an edge's stickers, the centre opposite white, and where an edge belongs."""
    cube, number = lesson.cube, len(question.answers)
    named = set(colours_in(text))
    right = (
        number_in(text) == 2,
        named - {WHITE} == {daisy.heart(cube)},
        named - {WHITE} == {cube.centre("R")},
    )
    asked, colours = (
        entry("course.pieces.quiz")[number],
        {face: colour_name(cube.centre(face)) for face in "UFRD"},
    )
    if not right[number]:
        return _ask_quiz(lesson, question.answers).after(asked["wrong"].format(**colours))
    answered = (*question.answers, "right")
    onward = _ask_quiz(lesson, answered) if len(answered) < len(right) else _finish(lesson, Stage.PIECES)
    return onward.after(asked["right"].format(**colours))


def _ask_turn(lesson: Lesson, made: tuple[str, ...]) -> Reply:
    turn = PRACTICE_TURNS[len(made)]
    feel = say("course.turns.half") if turn.quarters == 2 else feel_of(turn)
    text = say("course.turns.ask", grip=grip_name(lesson.cube), turn=turn_name(lesson.cube, turn), feel=feel)
    return Reply(replace(lesson, question=Question(Asked.TURN, made)), text, arrow=turn)


def check_turn(lesson: Lesson, question: Question, moves: Moves) -> Reply:
    wanted, result = PRACTICE_TURNS[len(question.answers)], turned(lesson, moves)
    if not length(moves):
        return _ask_turn(result, question.answers).after("", moves)
    last = lesson.history[-1].moves if lesson.history else ()
    if merged(moves) == (wanted,) or (wanted.quarters == 2 and merged(last + moves) == (wanted,)):
        made = (*question.answers, str(wanted))
        onward = _ask_turn(result, made) if len(made) < len(PRACTICE_TURNS) else _finish(result, Stage.TURNS)
        return onward.after(say("course.turns.right"), moves)
    turn = next(move for move in moves if not move.is_rotation)
    if moves == (turn,) and turn.letter == wanted.letter and wanted.quarters == 2:
        return Reply(result, say("course.turns.half_way"), moves, arrow=turn)
    key = "wrong_direction" if turn.letter == wanted.letter else "wrong_face"
    named = say(f"course.turns.{key}", face=face_name(lesson.cube, turn.letter), made=direction_name(turn))
    return _ask_turn(result, question.answers).after(
        named if len(moves) == 1 else say("course.turns.one_turn"), moves
    )


def repeat_question(lesson: Lesson, question: Question) -> Reply:
    return (_ask_quiz if question.about is Asked.QUIZ else _ask_turn)(lesson, question.answers)


def show_turn(lesson: Lesson, question: Question) -> Reply:
    return check_turn(lesson, question, (PRACTICE_TURNS[len(question.answers)],))


def _finish(lesson: Lesson, stage: Stage) -> Reply:
    done, text = stage_done(lesson, stage)
    return Reply(done, text, choices=choices("stage_done"))
