from random import Random

import numpy as np
import pytest

from benchmarks.photo_scenes import PIGMENTS
from perception.errors import NoCube
from perception.face import Face
from perception.layout import grips
from perception.scan import scan
from solver.puzzle.cube import COLOUR_NAMES, SOLVED, Cube, scramble

CUBE = SOLVED.after(scramble(Random(5)))


def seen(cube, pigments=PIGMENTS[0]):
    colours = np.array([pigments[letter] for letter in cube.stickers], float)
    return (colours * np.random.default_rng(0).uniform(0.85, 1, (54, 1))).reshape(6, 3, 3, 3)


def scanned(photos):
    return scan([Face(photo.reshape(9, 3).tolist(), [False] * 9) for photo in photos])


@pytest.mark.parametrize("cube", [CUBE, SOLVED, CUBE.after(grips()[17])])
@pytest.mark.parametrize("light", [(1, 1, 1), (1, 0.8, 0.5), (0.4, 0.45, 0.5)])
def test_a_clear_cube_is_read_as_it_was_held_in_any_light(cube, light):
    found = scanned(seen(cube) * light)
    assert (found.cube, found.doubtful) == (cube, [])


def test_a_shaded_orange_sticker_is_not_taken_for_red():
    photos = seen(CUBE, PIGMENTS[0] | {"R": (190, 25, 35), "O": (250, 120, 45)})
    photos.reshape(54, 3)[CUBE.stickers.index("O")] = (150, 70, 26)
    assert scanned(photos).cube == CUBE


@pytest.mark.parametrize("seed", range(6))
def test_photos_may_come_in_any_order_and_any_way_up(seed):
    cube, rng = SOLVED.after(scramble(Random(seed))), np.random.default_rng(seed)
    assert scanned([np.rot90(seen(cube)[n], rng.integers(4)) for n in rng.permutation(6)]).cube == cube


def test_a_top_that_was_photographed_turned_is_turned_back():
    sides = "GBBGRRGRRGGRGGRYYRRRWYYBYYBGGYOOYOOBOOOWBBWBB"
    assert scanned(seen(Cube("OWWOWWYWW" + sides))).cube.stickers == "WWWWWWOOY" + sides


def test_a_mirroring_camera_is_noticed():
    found = scanned(seen(CUBE)[:, :, ::-1])
    assert found.cube == CUBE
    assert "mirror" in found.notes[0]


@pytest.mark.parametrize("swap", [("YB", "BY"), ("RO", "OR")])
def test_other_colour_schemes_are_kept(swap):
    cube = Cube(CUBE.stickers.translate(str.maketrans(*swap)))
    assert scanned(seen(cube)).cube == cube


@pytest.mark.parametrize("sticker", [0, 10, 23, 35, 52])
def test_a_misread_sticker_is_repaired_and_marked(sticker):
    photos = seen(CUBE)
    photos.reshape(54, 3)[sticker] = PIGMENTS[0]["G" if CUBE.stickers[sticker] == "W" else "W"]
    found = scanned(photos)
    assert found.cube == CUBE
    assert sticker in found.doubtful


def test_a_flipped_edge_is_reported_and_not_repaired_away():
    stickers = list(CUBE.stickers)
    stickers[7], stickers[19] = stickers[19], stickers[7]
    found = scanned(seen(Cube("".join(stickers))))
    assert found.cube.stickers == "".join(stickers)
    assert "flipped" in found.notes[-1]


@pytest.mark.parametrize("seed", range(5))
def test_faces_of_two_different_cubes_are_never_certain(seed):
    other = seen(SOLVED.after(scramble(Random(seed))))
    assert scanned([*seen(CUBE)[: seed + 1], *other[seed + 1 :]]).doubtful


def refusal_of(photos):
    with pytest.raises(NoCube) as refusal:
        scanned(photos)
    return refusal.value


def test_a_face_shown_twice_is_named_with_the_one_that_is_missing():
    refusal = refusal_of(seen(CUBE)[[0, 1, 2, 3, 1, 5]])
    assert refusal.retake == [4]
    assert str(refusal) == (
        "Photos 2 and 5 show the same face, the one with the red centre. "
        "Take photo 5 again, and show me the face with the orange centre."
    )


@pytest.mark.parametrize(("twice", "missing"), [(0, 3), (3, 0), (4, 1), (2, 5), (5, 4)])
@pytest.mark.parametrize("light", [(1, 1, 1), (1, 0.85, 0.6)])
def test_a_face_shown_again_turned_and_in_other_light_is_the_only_one_to_retake(twice, missing, light):
    photos = seen(CUBE) * light
    photos[missing] = np.rot90(photos[twice]) * (0.7, 0.75, 0.8)
    refusal = refusal_of(photos)
    assert refusal.retake == [max(twice, missing)]
    assert str(refusal).endswith(f"the face with the {COLOUR_NAMES[CUBE.centres[missing]]} centre.")


@pytest.mark.parametrize(("order", "retake"), [([0, 1, 2, 2, 4, 2], [3, 5]), ([0, 0, 2, 2, 4, 1], [1, 3])])
def test_every_later_copy_is_to_be_retaken(order, retake):
    refusal = refusal_of(seen(CUBE)[order])
    assert refusal.retake == retake
    assert str(refusal).endswith("the faces with the yellow and blue centres.")


def test_a_missing_colour_that_cannot_be_known_is_not_guessed():
    refusal = refusal_of(np.full((6, 3, 3, 3), 240))
    assert refusal.retake == [1, 2, 3, 4, 5]
    photos = seen(SOLVED, PIGMENTS[0] | {"R": (215, 62, 35)})
    assert str(refusal_of(photos[[0, 1, 2, 3, 1, 5]])).endswith("the face that I haven't seen yet.")


def test_plain_red_and_orange_faces_are_not_taken_for_one_face_when_stickers_are_misread():
    photos = seen(SOLVED, PIGMENTS[0] | {"R": (140, 8, 4), "O": (200, 32, 8)})
    photos[0, 0, 0], photos[3, 0, 1] = PIGMENTS[0]["B"], PIGMENTS[0]["G"]
    assert scanned(photos).cube == SOLVED


def test_too_few_photos_blame_none_of_them():
    assert refusal_of(seen(CUBE)[:5]).retake == []
