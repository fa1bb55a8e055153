"""Photos that show the same face, and what to tell the student about them."""

from collections.abc import Callable, Iterable
from itertools import permutations, product

import numpy as np

from perception.colours import CENTRES, ROUNDS, TYPICAL
from perception.errors import NoCube
from solver.puzzle.cube import COLOUR_NAMES, COLOURS

SAME_PHOTO, SAME_LIGHT = 14, 8  # apart, in RGB
SAME_TINT, OTHER_COLOUR = 0.13, 0.35
CASTS = np.array(list(product(np.linspace(0.85, 1.15, 5), (1,), np.linspace(0.85, 1.15, 5))))
LIGHTS = np.array(list(product(np.geomspace(0.75, 1.4, 8), (1,), np.geomspace(0.6, 1.35, 10))))
TINT_SPREAD, LIGHT_SPREAD = 0.09, 0.25
SURE = 2.0  # how much more, as a cost, any other name must be


def is_copy(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether two faces are alike in every sticker, and in their light."""
    apart = np.abs(_turns(one) - other).mean(axis=2).max(axis=1).min()
    return bool(apart < SAME_PHOTO and np.abs(one.mean(axis=0) - other.mean(axis=0)).max() < SAME_LIGHT)


def is_alike(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether two faces have one pattern, but for their light and what glare or a finger may hide."""
    if (np.abs(_tints(one) - _tints(one[4])).max(axis=1) > OTHER_COLOUR).sum() < 3:
        return False  # with no pattern to go by, a red face may pass for an orange one
    apart = np.abs(_tints(_turns(one) * CASTS[:, None, None]) - _tints(other)).max(axis=3)
    same = (apart < SAME_TINT).sum(axis=2)
    return bool((same >= np.where(apart[..., 4] < SAME_TINT, 7, 8)).any())


def refuse_repeats(rgb: np.ndarray, same: Callable[[np.ndarray, np.ndarray], bool]) -> None:
    faces = rgb.reshape(6, 9, 3)
    photos_of: dict[int, list[int]] = {}  # by the first photo of each face
    for photo, face in enumerate(faces):
        first = next((earlier for earlier in photos_of if same(faces[earlier], face)), photo)
        photos_of.setdefault(first, []).append(photo)
    if retake := sorted(photo for photos in photos_of.values() for photo in photos[1:]):
        raise NoCube(_advice(faces, list(photos_of.values()), retake), retake)


def _advice(faces: np.ndarray, groups: list[list[int]], retake: list[int]) -> str:
    namings = _likely_namings(faces[[photos[0] for photos in groups]])
    sentences = []
    for photos, names in zip(groups, zip(*namings, strict=True), strict=True):
        if len(photos) > 1:
            which = f", the one with the {names[0]} centre" if len(set(names)) == 1 else ""
            sentences.append(f"Photos {_numbers(photos)} show the same face{which}.")
    missing = [name for name in COLOUR_NAMES.values() if not any(name in naming for naming in namings)]
    plural = "s" if len(retake) > 1 else ""
    wanted = f"the face{plural} that I haven't seen yet"
    if len(missing) == len(retake):
        wanted = f"the face{plural} with the {_listed(missing)} centre{plural}"
    return " ".join([*sentences, f"Take photo{plural} {_numbers(retake)} again, and show me {wanted}."])


def _likely_namings(faces: np.ndarray) -> list[list[str]]:
    """The colours that the centres of these different faces may have, under whichever light suits them.

    `palette_of` cannot be asked, since it takes six centres and nine stickers of each colour for granted.
    """
    tints, typical = _tints(faces.reshape(-1, 3) / LIGHTS[:, None]), _tints(TYPICAL)
    colours = np.tile(typical, (len(LIGHTS), 1, 1))
    for _ in range(ROUNDS):  # k-means, since one cube's orange is another's red
        members = np.eye(6)[_costs(tints[:, :, None], colours[:, None]).argmin(axis=2)]
        colours = (members.transpose(0, 2, 1) @ tints + typical) / (members.sum(axis=1)[..., None] + 1)
    costs = _costs(tints[:, :, None], colours[:, None])  # by light, sticker and colour
    of_light = costs.min(axis=2).sum(axis=1) / 3 + _costs(colours, typical).sum(axis=1)
    of_light += ((np.log(LIGHTS) / LIGHT_SPREAD) ** 2).sum(axis=1) / 2
    namings = np.array(list(permutations(range(6), len(faces))))
    totals = (costs[:, CENTRES[: len(faces)], namings].sum(axis=2) + of_light[:, None]).min(axis=0)
    return [[COLOUR_NAMES[COLOURS[n]] for n in naming] for naming in namings[totals < totals.min() + SURE]]


def _costs(tints: np.ndarray, colours: np.ndarray) -> np.ndarray:
    return 3 * np.log1p((((tints - colours) / TINT_SPREAD) ** 2).sum(axis=-1) / 6)


def _turns(face: np.ndarray) -> np.ndarray:
    return np.array([np.rot90(face.reshape(3, 3, 3), turn).reshape(9, 3) for turn in range(4)])


def _tints(rgb: np.ndarray) -> np.ndarray:
    return rgb / (rgb.max(axis=-1, keepdims=True) + 4)


def _numbers(photos: list[int]) -> str:
    return _listed(str(photo + 1) for photo in photos)


def _listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last
