import io
import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image

from app.cli import main
from benchmarks.photo import angled_scenes, lies_on
from benchmarks.photo_scenes import PIGMENTS, Setting, angled, background, photos_of, saved
from perception.errors import NoCube, TooLarge, Unreadable
from perception.face import face_in, grid_in
from perception.photo import pixels_of
from perception.scan import scan
from solver.puzzle.cube import SOLVED, scramble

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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_as_its_exif_says(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert np.allclose(face_in(saved(np.rot90(flat_face()), kind, exif=exif)).colours, COLOURS, atol=12)


@pytest.mark.parametrize("distance", [5, 8, 30])
@pytest.mark.parametrize("turn", [(45, 0, 0), (40, 5, 90), (45, 35, 0), (50, -20, 10)])
def test_a_cube_held_edge_on_gives_one_of_its_faces_or_advice(turn, distance):
    photo, outlines = angled(CUBE, Setting(), np.random.default_rng(distance), turn, distance)
    try:
        grid = grid_in(pixels_of(saved(photo)))
    except NoCube as refusal:
        assert "one face" in str(refusal)
    else:
        assert any(lies_on(grid, outline) for outline in outlines.values())


@pytest.mark.parametrize("seed", [36, 63, 78, 140, 146, 182, 216, 260, 270])
def test_a_grid_that_fits_across_two_faces_is_not_taken_for_a_face(seed):
    assert "WRONG GRID" not in angled_scenes(range(seed, seed + 1))


@pytest.mark.parametrize("degrees", [20, 30, 38])
def test_a_face_that_is_turned_but_plainly_whole_is_still_read(degrees):
    photo, outlines = angled(CUBE, Setting(), np.random.default_rng(0), (degrees, 0, 0), 12)
    assert lies_on(grid_in(pixels_of(saved(photo))), outlines["F"])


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


def enlarged(size, kind, **options):
    file = io.BytesIO()
    Image.fromarray(flat_face()).resize(size, Image.Resampling.NEAREST).save(file, kind, **options)
    return file.getvalue()


MEMORY_TO_READ = """
import json, sys
from pathlib import Path
from perception.face import face_in
colours = face_in(sys.stdin.buffer.read()).colours
peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(json.dumps([colours, int(peak) / 1024]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize(("kind", "most_megabytes"), [("JPEG", 150), ("PNG", 350)])
def test_a_phones_full_size_photo_is_read_in_bounded_memory(kind, most_megabytes):
    photo = enlarged((8160, 6144), kind, compress_level=1)
    output = subprocess.check_output([sys.executable, "-c", MEMORY_TO_READ], input=photo)
    colours, megabytes = json.loads(output)
    assert np.allclose(colours, COLOURS, atol=12)
    assert megabytes < most_megabytes


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_what_is_transparent_is_black_in_every_band_of_a_large_photo(mode):
    image, file = Image.new("RGBA", (2700, 1001), (255, 255, 255, 0)), io.BytesIO()
    image.paste((200, 0, 0, 255), (0, 0, 1350, 1001))
    image.convert(mode).save(file, "PNG")
    pixels = pixels_of(file.getvalue())
    assert (pixels[:, :300] == (200, 0, 0)).all()
    assert not pixels[:, 340:].any()


@pytest.mark.parametrize(
    ("size", "kind", "options", "limit"),
    [
        ((8000, 7000), "PNG", {}, "52 megapixels"),
        ((8000, 7000), "JPEG", {"progressive": True}, "52 megapixels"),
        ((12000, 9500), "JPEG", {}, "110 megapixels"),
        ((1, 30000), "PNG", {}, "20,000 pixels long"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_huge_photos_are_refused_before_they_are_decoded(size, kind, options, limit):
    file = io.BytesIO()
    Image.new("1", size).save(file, kind, **options)
    with pytest.raises(TooLarge, match=limit):
        face_in(file.getvalue()[:1000])


def test_a_webp_has_a_lower_limit_since_it_costs_more_to_decode():
    with pytest.raises(TooLarge, match="17 megapixels"):
        face_in(enlarged((5000, 3500), "WEBP", method=0))


def test_a_huge_file_is_refused():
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
