"""Stickers as people write them: colour letters, face letters or colour words, labelled or not."""

import re

from solver.formats.layouts import NET, STANDARD, Layout, layout_of
from solver.formats.notation import tidied
from solver.puzzle.cube import COLOUR_NAMES, COLOURS, SOLVED, Cube, CubeError
from solver.puzzle.geometry import FACES, Face
from solver.puzzle.legality import POSITION_NAMES

FACE_WORDS = {name: face for face, name in POSITION_NAMES.items()} | {"up": "U", "upper": "U", "down": "D"}
COLOUR_WORDS = {name: colour for colour, name in COLOUR_NAMES.items()}
_SQUARES = str.maketrans("⬜🟨🟥🟧🟩🟦", COLOURS, "\ufe0f")

_BY_FACE_LETTER = str.maketrans(FACES, SOLVED.centres)
_COLOUR_WORD = "|".join(COLOUR_WORDS)
_FACE_NOUN = r"(?:[ ](?:face|side|centre|center))"
FACE_LABEL = re.compile(
    rf"""\b(?:(?P<word>{"|".join(FACE_WORDS)})\b{_FACE_NOUN}?(?:[ ]?\(\w+\))?(?:[ ]is\b)?
          | (?P<letter>[URFDLBWYOG])(?:[ ]?\(\w+\)|[ ]face)?"?[ ]?[:=]
          | (?:{_COLOUR_WORD})(?:{_FACE_NOUN}(?:[ ]is\b)?|"?[ ]?[:=])
          | (?:face[ ])?[1-6][.):](?=\s))""",
    re.IGNORECASE | re.VERBOSE,
)
_NET_ROWS = [3, 3, 3, 12, 12, 12, 3, 3, 3]


def are_stickers(text: str) -> bool:
    """Whether the text is meant as stickers, however badly counted, and not as moves."""
    body = FACE_LABEL.sub(" ", plain_stickers(text))
    letters = _letters(body)
    if _in_face_letters(letters):
        # Nobody makes this many turns with hardly a prime or a half turn among them.
        strays, faces = _strays(letters, FACES), len(set(letters))
        unbroken = re.search(r"[A-Za-z]{9}", body) and re.search(r"(.)\1", letters) and not strays
        return (len(letters) >= 40 and faces >= 5 and len(strays) <= 2) or (
            len(letters) >= 18 and faces >= 3 and bool(unbroken)
        )
    strays = _strays(letters, COLOURS)
    # R, B and y are moves too, and so is the w of Rw.
    only_colours = re.search(r"[OGog]|W|(?<![RB])w", body) or (len(letters) >= 40 and not strays)
    return bool(only_colours) and len(letters) >= 9 and len(strays) <= len(letters) / 5


def read_stickers(text: str) -> tuple[Cube, list[str]]:
    """The cube that some stickers show, and what had to be assumed. It may be one that no turns reach."""
    text = plain_stickers(text)
    faces = _labelled_faces(text)
    body = FACE_LABEL.sub(" ", text)
    letters = "".join(faces[face] for face in FACES) if faces else _letters(body)
    colours = _as_colours(letters)
    rows = [len(row) for row in map(_letters, body.splitlines()) if row]
    layout = STANDARD if faces else layout_of(colours, NET if rows == _NET_ROWS else STANDARD)
    cube = layout.cube(colours)
    notes = [] if layout == STANDARD else [_layout_note(layout, cube)]
    if colours != letters and cube.centres != SOLVED.centres:
        notes.append(f"I read U as white and F as green. Going by the centres, that puts {_grip(cube)}.")
    return cube, notes


def plain_stickers(text: str) -> str:
    """Tidied, with letters for coloured squares, and without a list's quotes, which would pass for primes."""
    return re.sub(r"(?<![\w'])'([A-Za-z]+)'", r"\1", tidied(text).translate(_SQUARES))


def _letters(text: str) -> str:
    short = re.sub(rf"\b(?:{_COLOUR_WORD})\b", lambda word: word[0][0], text, flags=re.IGNORECASE)
    return re.sub(r"[^\w']|_", "", short).upper()


def _strays(letters: str, alphabet: str) -> list[str]:
    return [letter for letter in letters if letter not in alphabet]


def _in_face_letters(letters: str) -> bool:
    return len(_strays(letters, FACES)) < len(_strays(letters, COLOURS))


def _as_colours(letters: str) -> str:
    by_face = _in_face_letters(letters)
    if strays := _strays(letters, FACES if by_face else COLOURS):
        advice = "no face. Use U, R, F, D, L and B" if by_face else "no colour. Use W, Y, R, O, G and B"
        raise CubeError(f'Sticker {letters.index(strays[0]) + 1} is "{strays[0]}", which is {advice}.')
    if len(letters) != 54:
        raise CubeError(f"I count {len(letters)} stickers, but a cube has 54: nine on each of six faces.")
    return letters.translate(_BY_FACE_LETTER) if by_face else letters


def _labelled_faces(text: str) -> dict[Face, str]:
    """Each face's letters, if labels give their positions. A colour's name says no more than the centre."""
    labels = list(FACE_LABEL.finditer(text))
    if not labels:
        letters = _letters(text)  # perhaps a letter before each face, with no colon
        headed = len(letters) == 60 and sorted(letters[::10]) == sorted(FACES)
        return {letters[at]: letters[at + 1 : at + 10] for at in range(0, 60, 10)} if headed else {}
    names = [
        FACE_WORDS.get((each["word"] or "").lower()) or (each["letter"] or "?").upper() for each in labels
    ]
    if not set(names) <= set(FACES):
        return {}
    ends = [each.start() for each in labels[1:]] + [len(text)]
    faces = {name: _letters(text[at.end() : end]) for name, at, end in zip(names, labels, ends, strict=True)}
    for face, position in POSITION_NAMES.items():
        if names.count(face) != 1:
            raise CubeError(
                f"I see {names.count(face)} faces marked {position} ({face}), but a cube has one."
            )
    for face, position in POSITION_NAMES.items():
        if len(faces[face]) != 9:
            raise CubeError(
                f"I count {len(faces[face])} stickers on the {position} face, but a face has nine."
            )
    if _letters(text[: labels[0].start()]):
        raise CubeError("Some stickers come before the first face's name. Which face are they on?")
    return faces


def _layout_note(layout: Layout, cube: Cube) -> str:
    if layout.is_flat_picture:
        return f"I read that as a flat picture of the cube, with {_grip(cube)}."
    return f"I read the faces in the order {''.join(layout.bands)}, because they fit together that way."


def _grip(cube: Cube) -> str:
    return f"{COLOUR_NAMES[cube.centre('U')]} on top and {COLOUR_NAMES[cube.centre('F')]} in front"
