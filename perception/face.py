"""The face of a cube in a photo: which guessed grid looks most like one, and the nine colours in it."""

from dataclasses import dataclass

import cv2
import numpy as np

from perception._slant import flattened, is_slanted
from perception.errors import NoCube
from perception.grids import Guess, from_lattices, from_lone_patches, nudges, upright
from perception.patches import Patch, patches_in
from perception.photo import pixels_of

NO_CUBE = (
    "I can't find a cube in that photo. Hold one face towards the camera, with all nine squares showing."
)
_SLANTED = (
    "I can't see one face straight on. Turn the cube so that one face looks right at the camera, "
    "and the other sides are hidden."
)
_LEAST_DROP = 1.25  # in likeness, when a grid slides off its face
LEAST_LIKENESS = 8.0  # out of 9
LEAST_PITCH = 14  # pixels from one sticker to the next
BLOWN_OUT = 215
MOST_LATTICES = 40
SAME_COLOUR = 28  # apart, in RGB
PATCHY = 0.6


@dataclass(frozen=True)
class Face:
    """Nine stickers, row by row as they lie in the photo."""

    colours: list[list[int]]
    """Red, green and blue."""
    patchy: list[bool]
    """Whether glare, a finger or a logo hides much of the sticker."""


def face_in(photo: bytes) -> Face:
    pixels = pixels_of(photo)
    cells = _cells(pixels, upright(grid_in(pixels)), 20, margin=0)
    distance = np.abs(np.mgrid[:20, :20] - 9.5).max(axis=0)
    middle, rim = distance < 6, (distance > 4) & (distance < 7)  # a logo leaves only a centre's rim clear
    readings = [_main_colour(cell[rim if number == 4 else middle]) for number, cell in enumerate(cells)]
    colours = [_unclipped(colour, cell) for (colour, _), cell in zip(readings, cells, strict=True)]
    return Face(np.round(colours).astype(int).tolist(), [share < PATCHY for _, share in readings])


def grid_in(pixels: np.ndarray) -> np.ndarray:
    patches = patches_in(pixels)
    lattices = sorted(from_lattices(patches), key=lambda guess: -guess.inside)
    # Tiles or keys go on beyond three by three. Near them, only a nearly whole grid is trusted.
    patterned = any(guess.inside >= 7 and guess.outside >= 6 for guess in lattices)
    fewest = 7 if patterned else 0
    guesses = [guess for guess in lattices if guess.outside < 5 and guess.inside >= fewest][:MOST_LATTICES]
    smooth = cv2.GaussianBlur(pixels, (0, 0), 0.8)
    rated = [(_likeness(smooth, guess), guess) for guess in guesses]
    if not patterned and not any(likeness > 7.5 and guess.inside >= 8 for likeness, guess in rated):
        rated += [(_likeness(smooth, guess), guess) for guess in from_lone_patches(patches)]
        rated += [_nudged(smooth, *each) for each in sorted(rated, key=lambda each: -each[0])[:3]]
    likely = [(likeness + _support(guess), guess) for likeness, guess in rated if likeness > _least(guess)]
    if not likely:
        raise NoCube(NO_CUBE)
    grid = max(likely, key=lambda each: each[0])[1].grid
    return _on_one_face(smooth, grid, patches) if is_slanted(grid) else grid


def _on_one_face(pixels: np.ndarray, grid: np.ndarray, patches: list[Patch]) -> np.ndarray:
    """A face is flat. And since opposite faces are never both in view, stickers never go on to both sides."""
    flat = flattened(grid, patches)
    if flat is None:
        raise NoCube(_SLANTED)

    def slid(columns: int, rows: int) -> float:
        return _likeness(pixels, Guess(flat @ np.array([(1, 0, columns), (0, 1, rows), (0, 0, 1)]), 9))

    if max(min(slid(-1, 0), slid(1, 0)), min(slid(0, -1), slid(0, 1))) > slid(0, 0) - _LEAST_DROP:
        raise NoCube(_SLANTED)
    return flat


def _nudged(pixels: np.ndarray, likeness: float, guess: Guess) -> tuple[float, Guess]:
    """A grid drawn from a few stickers drifts at its far side, so move it while that helps."""
    for nudge in nudges():
        moved = Guess(guess.grid @ nudge, guess.inside)
        if (rating := _likeness(pixels, moved)) > likeness + 0.02:
            likeness, guess = rating, moved
    return likeness, guess


def _least(guess: Guess) -> float:
    """The fewer stickers were found for themselves, the more the picture must look like a face."""
    return LEAST_LIKENESS - 0.025 * guess.inside**2


def _support(guess: Guess) -> float:
    return 0.12 * guess.inside + 0.5 * np.log(_pitch(guess.grid))


def _pitch(grid: np.ndarray) -> float:
    return abs(np.linalg.det(grid[:2, :2] / grid[2, 2])) ** 0.5


def _likeness(pixels: np.ndarray, guess: Guess) -> float:
    """How many of a grid's cells are of one colour, of a colour that cubes have, and fenced all round."""
    if _pitch(guess.grid) < LEAST_PITCH * (1 if guess.inside > 4 else 2):
        return 0
    cells = _cells(pixels, guess.grid, 10, margin=2)
    middles = cells[:, 4:10, 4:10].reshape(9, -1, 3)
    colours = np.median(middles, axis=1)
    brightness = colours.max(axis=1)
    apart = np.abs(cells - colours[:, None, None]).max(axis=3) / (brightness[:, None, None] + 60)
    even = (apart[:, 4:10, 4:10] < 0.14).mean(axis=(1, 2))
    even = 0.7 * even + 0.3 * (apart[:, 3:11, 3:11] < 0.1).mean(axis=(1, 2))
    even[4] = max(even[4], 0.7)  # there may be a logo

    across, down = np.median(apart[:, 5:9], axis=1), np.median(apart[:, :, 5:9], axis=2)
    steps = [np.abs(line[:, 2:] - line[:, :-2]) for line in (across, down)]
    fences = np.stack([step[:, part].max(axis=1) for step in steps for part in (np.s_[:4], np.s_[8:])])
    fenced = np.clip((fences - 0.025) / 0.07, 0, 1)
    left, right, top, bottom = fenced.reshape(4, 3, 3)
    outline = np.concatenate([left[:, 0], right[:, 2], top[0], bottom[2]])
    seams = np.concatenate([left[:, 1:].ravel(), top[1:].ravel()])
    is_plain = np.ptp(colours, axis=0).max() < 50
    if seams.sum() < (
        8 if is_plain else 2.5
    ):  # a plain square is more likely to be one sticker, or a sticky note
        return 0

    saturation = 1 - colours.min(axis=1) / (brightness + 1)
    vivid = np.clip((saturation - 0.2) / 0.2, 0, 1) * np.clip((brightness - 25) / 25, 0, 1)
    if guess.inside < 5:  # little but colour tells it from clutter, and few cubes have purple
        vivid *= colours[:, [0, 2]].min(axis=1) - colours[:, 1] < 0.25 * brightness
    white = np.clip((brightness / max(brightness.max(), 130) - 0.45) / 0.25, 0, 1)
    cell_likeness = even * np.maximum(vivid, white) * (0.85 + 0.15 * fenced.mean(axis=0))
    return float(cell_likeness.sum() - 0.2 * (12 - outline.sum()))


def _cells(pixels: np.ndarray, grid: np.ndarray, size: int, margin: int) -> np.ndarray:
    """Each cell seen square on, `size` pixels wide, with a margin of what lies around it."""
    width = 3 * size + 2 * margin
    origin = -(width - 1) / 2 / size
    to_cells = np.array([(1 / size, 0, origin), (0, 1 / size, origin), (0, 0, 1)])
    flat = cv2.warpPerspective(
        pixels, grid @ to_cells, (width, width), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    )
    spans = [np.s_[start : start + size + 2 * margin] for start in (0, size, 2 * size)]
    return np.array([flat[rows, columns] for rows in spans for columns in spans], np.float32)


def _main_colour(samples: np.ndarray) -> tuple[np.ndarray, float]:
    """The commonest colour, and its share of the sticker. An average would mix in glare and fingers."""
    alike = np.linalg.norm(samples[:, None] - samples, axis=2) < SAME_COLOUR
    main = alike[alike.sum(axis=1).argmax()]
    return samples[main].mean(axis=0), float(main.mean())


def _unclipped(colour: np.ndarray, cell: np.ndarray) -> np.ndarray:
    """Overexposed yellow is as white as white, except where the sticker fades into the black around it."""
    brightness = cell.max(axis=2)
    fading = cell[(brightness > 90) & (brightness < 235)]
    if colour.min() < BLOWN_OUT or colour.max() < 245 or (brightness < 90).mean() < 0.05 or len(fading) < 12:
        return colour
    tint = np.median(fading / fading.max(axis=1, keepdims=True), axis=0)
    return tint / tint.max() * colour.max()
