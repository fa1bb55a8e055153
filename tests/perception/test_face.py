import io
import json
from random import Random

import numpy as np
import pytest
from PIL import Image

from app.cli import main
from benchmarks.photo_scenes import PIGMENTS, Setting, background, photos_of, saved
from perception.errors import NoCube, TooLarge, Unreadable
from perception.face import face_in
from perception.scan import scan
from solver.cube import SOLVED, scramble

CUBE = SOLVED.after(scramble(Random(3)))
COLOURS = np.array([PIGMENTS[0][letter] for letter in "RRGWOGBYY"], np.uint8)


def flat_face(colours=COLOURS):
    """With nothing between the colours."""
    picture = np.full((300, 400, 3), 90, np.uint8)
    picture[60:240, 150:330] = colours.reshape(3, 3, 3).repeat(60, 0).repeat(60, 1)
    return picture


@pytest.mark.parametrize(
    "setting",
    [
        Setting(size=(320, 240), fingers=True),
        Setting(light=(1, 0.8, 0.55), glare=True, logo=True),
        Setting(body="white", pigments=2),
        Setting(body="stickerless", pigments=1),
    ],
)
def test_a_cube_is_read_from_posed_photos(setting):
    photos = photos_of(CUBE, setting, np.random.default_rng(1))
    assert scan([face_in(saved(photo)) for photo in photos]).cube == CUBE


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_nine_stickers_are_found_with_no_black_between_them_in_every_format(kind):
    assert np.allclose(face_in(saved(flat_face(), kind)).colours, COLOURS, atol=12)


def test_a_photo_is_turned_as_its_exif_says():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert np.allclose(face_in(saved(np.rot90(flat_face()), exif=exif)).colours, COLOURS, atol=12)


def tiles():
    return np.where((np.mgrid[:480, :640] % 50 < 6).any(axis=0)[..., None], 20, [230, 230, 230])


@pytest.mark.parametrize(
    "picture",
    [
        np.zeros((240, 320, 3)),
        np.full((1, 1, 3), 255),
        np.random.default_rng(0).integers(256, size=(240, 320, 3)),
        background((640, 480), np.random.default_rng(2)),
        flat_face(COLOURS[[7] * 9]),
        tiles(),
    ],
    ids=["dark", "one pixel", "noise", "room", "sticky note", "tiles"],
)
def test_a_photo_with_no_cube_says_so(picture):
    with pytest.raises(NoCube):
        face_in(saved(picture.clip(0, 255).astype(np.uint8)))


def test_huge_photos_are_refused_before_they_are_decoded():
    file = io.BytesIO()
    Image.new("1", (8000, 7000)).save(file, "PNG")
    with pytest.raises(TooLarge, match="50 megapixels"):
        face_in(file.getvalue()[:200])
    with pytest.raises(TooLarge, match="25 MB"):
        face_in(bytes(26 * 2**20))


@pytest.mark.parametrize(
    ("file", "cause"), [(b"", "not a photo"), (saved(flat_face())[:1500], "cut short")], ids=["empty", "cut"]
)
def test_a_bad_file_names_its_fault(file, cause):
    with pytest.raises(Unreadable, match=cause):
        face_in(file)


def test_the_command_prints_the_cube_or_names_the_bad_file(tmp_path, capsys):
    files = [tmp_path / f"{number}.jpg" for number in range(6)]
    for file, photo in zip(files, photos_of(CUBE, Setting(), np.random.default_rng(2)), strict=True):
        file.write_bytes(saved(photo))
    assert main(["scan", "--json", *map(str, files)]) == 0
    assert json.loads(capsys.readouterr().out) == {"cube": CUBE.stickers, "uncertain": [], "notes": []}
    files[3].unlink()
    assert main(["scan", "--json", *map(str, files)]) == 1
    assert "3.jpg: No such file" in json.loads(capsys.readouterr().out)["error"]
