"""The course, from someone who has never held a cube to someone who can solve one."""

from dataclasses import replace

from explainer.phrasebook import entry, say
from explainer.words import colour_name, direction_name, face_name
from solver.patterns.precondition import OTHER_SIDES, Situation
from solver.puzzle.cross import has_cross
from solver.puzzle.cube import WHITE, Cube
from solver.puzzle.geometry import CENTRE, SPOT_STICKERS
from solver.puzzle.grip import white_up
from solver.puzzle.moves import Move, Moves, length, merged, moves_named
from solver.stages.plan import stage_at, yellow_up
from solver.stages.stage import DAISY, STAGE_CALLED
from tutor.coaching.asking import instruction, lead_on
from tutor.coaching.games import choices, in_game, in_play, is_in_doubt, new_game, turned
from tutor.coaching.lead import lead_of, stage_in_hand
from tutor.curriculum.drills import cube_at_distance, cube_showing, in_hand
from tutor.curriculum.lessons import CourseLesson, stage_done
from tutor.language.words import colours_in, number_in
from tutor.method import describing
from tutor.method.practice import cube_for
from tutor.method.progress import heart
from tutor.state.lesson import Asked, Lesson, Question, Reply, scrambled
from tutor.wording import sentences, tell

PRACTICE_TURNS = moves_named("F R' U D' L2")
QUIZ = ("stickers", "opposite", "home")
FIRST_EDGE = Situation("DR", frozenset(OTHER_SIDES))
SHORT_CROSS = 4


def begin(lesson: Lesson, number: int | None = None) -> Reply:
    """Start the stage with this number, counted from 1, or else the first that is not done."""
    if number is not None and not 1 <= number <= len(CourseLesson):
        return Reply(lesson, say("course.no_such_stage", most=len(CourseLesson)))
    stage = CourseLesson(min(lesson.stages_done, max(CourseLesson)) if number is None else number - 1)
    if stage < CourseLesson.DIRECT or stage is CourseLesson.WHOLE_CUBE:
        lesson = replace(lesson, style=replace(lesson.style, daisy_first=True))
    is_own = lesson.game.entered and not lesson.put_aside
    stays = is_own and _will_do(lesson, stage)
    own = {"entered": stays, "partly_known": stays and lesson.game.partly_known}
    lesson = in_game(_game_for(stage, lesson, lesson.cube if stays else None), **own)
    opening = say("course.opening", number=stage + 1, most=len(CourseLesson), title=stage.title)
    if stage < CourseLesson.ONE_EDGE:
        reply = first_question(lesson)
    elif stage is CourseLesson.SHORTER:
        reply = Reply(lesson, choices=choices("planning"))
    else:
        reply = lead_on(lead_of(in_play(lesson)), new_edge=True)
    start = tell(lesson, f"course.{stage.name.lower()}.start", turns=SHORT_CROSS)
    if is_own:
        start = say("course.own_cube.stays") if stays else sentences(start, say("course.own_cube.waits"))
    return reply.after(start).after(opening)


def _will_do(lesson: Lesson, stage: CourseLesson) -> bool:
    """Whether this lesson can be taught on the cube as it is."""
    if stage in (CourseLesson.DAISY, CourseLesson.DIRECT):
        return not has_cross(lesson.cube)
    if is_in_doubt(lesson) or not (due := stage_at(lesson.cube)):
        return False
    return stage is CourseLesson.WHOLE_CUBE or (stage > CourseLesson.SHORTER and due.id == stage.goal)


def begin_check(lesson: Lesson, number: int | None = None) -> Reply:
    """A fresh cube for the lesson with this number, or else the lesson or the stage in hand."""
    if number is not None and not 1 <= number <= len(CourseLesson):
        return begin(lesson, number)
    if (chosen := lesson.stage if number is None else number - 1) is None:
        in_hand, by_daisy = stage_in_hand(lesson), lesson.game.daisy_first
        cross = CourseLesson.DAISY if by_daisy else CourseLesson.DIRECT
        stage = CourseLesson[in_hand.id.upper()] if in_hand.keeps else cross
    elif (stage := CourseLesson(chosen)) < CourseLesson.ONE_EDGE or stage is CourseLesson.SHORTER:
        return begin(lesson, stage + 1)
    checking = in_game(in_play(_game_for(stage, lesson)), check=True)
    aim = describing.aim_of(checking)
    return Reply(checking, say("course.check.start", number=stage + 1, aim=aim))


def first_question(lesson: Lesson) -> Reply:
    """Of one of the first two lessons, which ask their own."""
    return _ask_quiz(lesson, ()) if lesson.stage == CourseLesson.PIECES else _ask_turn(lesson, ())


def _game_for(stage: CourseLesson, lesson: Lesson, cube: Cube | None = None) -> Lesson:
    started = new_game(lesson, cube or _cube_for(stage, lesson), stage)
    return in_game(
        started,
        goal=stage.goal,
        daisy_first=stage >= CourseLesson.ONE_EDGE
        and stage not in (CourseLesson.DIRECT, CourseLesson.SHORTER),
    )


def _cube_for(stage: CourseLesson, lesson: Lesson) -> Cube:
    upright, rng = white_up(lesson.cube), lesson.dice()
    match stage:
        case CourseLesson.PIECES | CourseLesson.TURNS:
            return upright.solved()
        case CourseLesson.ONE_EDGE:
            return yellow_up(cube_showing(FIRST_EDGE._replace(spot="D" + rng.choice("RBL")), upright, rng))
        case CourseLesson.DAISY | CourseLesson.WHOLE_CUBE:
            return cube_for(DAISY, upright, rng)
        case CourseLesson.DIRECT:
            return in_hand(lesson, scrambled(upright, rng))
        case CourseLesson.SHORTER:
            return in_hand(lesson, cube_at_distance(SHORT_CROSS, upright, rng))
    return cube_for(STAGE_CALLED[stage.goal], upright, rng)


def _ask_quiz(lesson: Lesson, answered: tuple[str, ...]) -> Reply:
    lit = (SPOT_STICKERS["UF"], (CENTRE["U"], CENTRE["D"]), SPOT_STICKERS["UR"])[len(answered)]
    waiting = replace(lesson, question=Question(Asked.QUIZ, answered))
    buttons = tuple(entry(f"course.pieces.{QUIZ[len(answered)]}.choices"))
    return Reply(waiting, _quiz_says(lesson, answered, "ask"), lit=lit, choices=buttons)


def _quiz_says(lesson: Lesson, answered: tuple[str, ...], key: str) -> str:
    colours = {face: colour_name(lesson.cube.centre(face)) for face in "UFRD"}
    return tell(lesson, f"course.pieces.{QUIZ[len(answered)]}.{key}", **colours)


def check_quiz(lesson: Lesson, question: Question, text: str) -> Reply:
    cube, named = lesson.cube, set(colours_in(text)) - {WHITE}
    right = (number_in(text) == 2, named == {heart(cube)}, named == {cube.centre("R")})
    if not right[len(question.answers)]:
        return _ask_quiz(lesson, question.answers).after(_quiz_says(lesson, question.answers, "wrong"))
    return _next_in_quiz(lesson, question).after(_quiz_says(lesson, question.answers, "right"))


def give_clue(lesson: Lesson, question: Question) -> Reply:
    return replace(_ask_quiz(lesson, question.answers), text=_quiz_says(lesson, question.answers, "clue"))


def give_answer(lesson: Lesson, question: Question) -> Reply:
    return _next_in_quiz(lesson, question).after(_quiz_says(lesson, question.answers, "answer"))


def _next_in_quiz(lesson: Lesson, question: Question) -> Reply:
    answered = (*question.answers, "right")
    return _ask_quiz(lesson, answered) if len(answered) < len(QUIZ) else _finish(lesson, CourseLesson.PIECES)


def _ask_turn(lesson: Lesson, made: tuple[str, ...], key: str = "first") -> Reply:
    turn = PRACTICE_TURNS[len(made)]
    asking = replace(lesson, question=Question(Asked.TURN, made, (turn,)))
    return Reply(asking, instruction(lesson, (turn,), key), arrow=turn)


def turn_asked(question: Question) -> Move:
    """The practice turn, or the half of it that is left."""
    return question.moves[0] if question.moves else PRACTICE_TURNS[len(question.answers)]


def check_turn(lesson: Lesson, question: Question, moves: Moves) -> Reply:
    wanted, result = turn_asked(question), turned(lesson, moves)
    is_wrong = merged(moves) != (wanted,) and not (wanted.quarters == 2 and moves[0].letter == wanted.letter)
    is_astray = is_wrong and bool(length(moves))
    slips = lesson.attempt.slips + is_astray if is_wrong else 0
    result = replace(result, attempt=replace(result.attempt, astray=is_astray, slips=slips))
    if not length(moves):
        return _ask_turn(result, question.answers).after("", moves)
    if merged(moves) == (wanted,):
        return skip_turn(result, question).after(tell(lesson, "course.turns.right"), moves)
    turn = next(move for move in moves if not move.is_rotation)
    if moves == (turn,) and turn.letter == wanted.letter and wanted.quarters == 2:
        half_way = replace(result, question=replace(question, moves=moves))
        return Reply(half_way, say("course.turns.half_way"), moves, arrow=turn)
    key = "wrong_direction" if turn.letter == wanted.letter else "wrong_face"
    named = say(f"course.turns.{key}", face=face_name(lesson.cube, turn.letter), made=direction_name(turn))
    return replace(_ask_turn(result, question.answers, "again"), mistake=key).after(
        named if len(moves) == 1 else say("course.turns.one_turn"), moves
    )


def skip_turn(lesson: Lesson, question: Question) -> Reply:
    made = (*question.answers, str(PRACTICE_TURNS[len(question.answers)]))
    return (
        _ask_turn(lesson, made, "next")
        if len(made) < len(PRACTICE_TURNS)
        else _finish(lesson, CourseLesson.TURNS)
    )


def repeat_question(lesson: Lesson, question: Question) -> Reply:
    return (_ask_quiz if question.about is Asked.QUIZ else _ask_turn)(lesson, question.answers)


def show_turn(lesson: Lesson, question: Question) -> Reply:
    return check_turn(lesson, question, (turn_asked(question),))


def _finish(lesson: Lesson, stage: CourseLesson) -> Reply:
    done, text = stage_done(lesson, stage)
    return Reply(done, text, choices=choices("stage_done"))
