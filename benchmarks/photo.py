"""How often a scan is exactly right, and whether a wrong one is ever called certain.

python -m benchmarks.photo [--cubes N] [--angled N] [--seed N] [--colours scans.jsonl]
                           [--photos FOLDER --faces LETTERS]
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageOps

from benchmarks.photo_scenes import SIZES, Setting, angled, background, photos_of, saved
from perception.errors import NoCube
from perception.face import Face, face_in, grid_in
from perception.grids import CELLS, placed
from perception.layout import grips
from perception.photo import LONGEST_SIDE, pixels_of
from perception.scan import Scan, scan
from solver.puzzle.cube import COLOUR_NAMES, SOLVED, Cube, scramble
from solver.puzzle.geometry import FACES


def by_face(cube: Cube) -> str:
    """Each sticker as the letter of the face whose centre it matches, as the corpora give them."""
    return cube.stickers.translate(str.maketrans(cube.centres, FACES))


def verdict(found: Scan, is_right: bool) -> str:
    return f"{'right' if is_right else 'WRONG'} and {'marked for checking' if found.doubtful else 'certain'}"


def real_colours(scans: Path) -> Iterator[str]:
    for line in map(json.loads, scans.read_text().splitlines()):
        found = scan([Face(line["rgb"][start : start + 9], [False] * 9) for start in range(0, 54, 9)])
        yield verdict(found, by_face(found.cube) == line["faces"])


def real_photos(folder: Path, truth: str) -> Iterator[str]:
    files = [(folder / f"{face}.jpg") for face in FACES]
    started = time.process_time()
    found = scan([face_in(file.read_bytes()) for file in files])
    seconds = time.process_time() - started
    yield f"as taken: {verdict(found, by_face(found.cube) == truth)}, {seconds:.2f} s of CPU"
    small = [ImageOps.pad(Image.open(file), (320, 240)) for file in files]
    for name, images in (("320 by 240", small), ("and mirrored", map(ImageOps.mirror, small))):
        found = scan([face_in(saved(np.asarray(image))) for image in images])
        yield f"{name}: {verdict(found, by_face(found.cube) == truth)}"


def generated(seed: int) -> tuple[Cube, Setting, list[bytes]]:
    """A third of the sets are shuffled and turned at random, and a tenth of the rest are mirrored."""
    rng = np.random.default_rng(seed)
    cube, setting = SOLVED.after(scramble(Random(seed))), Setting.drawn(rng)
    photos = photos_of(cube, setting, rng)
    if rng.random() < 1 / 3:
        photos = [np.rot90(photos[number], rng.integers(4)) for number in rng.permutation(6)]
    elif rng.random() < 0.1:
        photos = [photo[:, ::-1] for photo in photos]
    return cube, setting, [saved(photo, quality=int(rng.integers(60, 92))) for photo in photos]


def generated_scenes(seeds: range, seconds: list[float]) -> Iterator[str]:
    for cube, _, photos in map(generated, seeds):
        started = time.process_time()
        try:
            found = scan([face_in(photo) for photo in photos])
        except NoCube:
            yield "asked for another photo"
        else:
            seconds.append(time.process_time() - started)
            yield verdict(found, any(cube.after(way) == found.cube for way in grips()))


def angled_scene(seed: int) -> tuple[bytes, dict[str, np.ndarray]]:
    """Even seeds show two faces and odd ones three. Half of them are plain, as a drawing is."""
    rng = np.random.default_rng(seed)
    setting = Setting.drawn(rng) if seed % 4 < 2 else Setting(pigments=int(rng.integers(3)))
    pitch = rng.uniform(15, 45) if seed % 2 else rng.uniform(0, 10)
    turn = (rng.uniform(25, 65), pitch * rng.choice((-1, 1)), rng.uniform(-20, 20) + 90 * rng.integers(4))
    photo, outlines = angled(SOLVED.after(scramble(Random(seed))), setting, rng, turn, rng.uniform(4.5, 16))
    scale = LONGEST_SIDE / max(setting.size)
    return saved(photo, quality=int(rng.integers(60, 92))), {
        face: scale * at for face, at in outlines.items()
    }


def lies_on(grid: np.ndarray, outline: np.ndarray) -> bool:
    """Whether the middles of a grid's cells fall on the nine stickers of one face."""
    square = np.array([(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5)], np.float32)
    stickers = placed(cv2.getPerspectiveTransform(outline, square) @ grid, CELLS).round()
    return set(map(tuple, stickers)) == set(map(tuple, CELLS))


def angled_scenes(seeds: range) -> Iterator[str]:
    for photo, outlines in map(angled_scene, seeds):
        try:
            grid = grid_in(pixels_of(photo))
        except NoCube:
            yield "gave advice"
        else:
            yield "one true face" if any(lies_on(grid, each) for each in outlines.values()) else "WRONG GRID"


def one_face_twice(seed: int) -> tuple[list[Face], int, str, str]:
    """A set where one face was photographed afresh in another's place: which to retake, and both colours."""
    rng = np.random.default_rng(seed)
    cube, setting = SOLVED.after(scramble(Random(seed))), Setting.drawn(rng)
    twice, missing = rng.permutation(6)[:2].tolist()
    photos = photos_of(cube, setting, rng)
    photos[missing] = np.rot90(photos_of(cube, setting, rng)[twice], rng.integers(4))
    faces = [face_in(saved(photo)) for photo in photos]
    return faces, max(twice, missing), COLOUR_NAMES[cube.centres[twice]], COLOUR_NAMES[cube.centres[missing]]


def repeat_verdict(faces: list[Face], later: int, twice: str, missing: str) -> str:
    try:
        scan(faces)
    except NoCube as refusal:
        named = re.findall(r"the (\w+) centre", str(refusal))
        if refusal.retake != [later] or named not in ([twice, missing], [twice], [missing], []):
            return "WRONG ADVICE"
        return f"asked for the later photo, naming {len(named)} of the 2 colours"
    return "not noticed"


def repeated_faces(seeds: range) -> Iterator[str]:
    for seed in seeds:
        try:
            yield repeat_verdict(*one_face_twice(seed))
        except NoCube:
            yield "a photo was refused"


def empty_rooms(seeds: range) -> Iterator[str]:
    for seed in seeds:
        room = background(SIZES[seed % len(SIZES)], np.random.default_rng(seed))
        try:
            face_in(saved(room.clip(0, 255).astype(np.uint8)))
            yield "SAW A FACE"
        except NoCube:
            yield "said so"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cubes", type=int, default=100)
    parser.add_argument("--angled", type=int, default=400, help="how many photos show two or three faces")
    parser.add_argument("--seed", type=int, default=10_000)
    parser.add_argument("--colours", type=Path, help="scans from rubiks-color-resolver, as JSON lines")
    parser.add_argument("--photos", type=Path, help="a folder of U.jpg, R.jpg, F.jpg, D.jpg, L.jpg and B.jpg")
    parser.add_argument("--faces", help="the true state of those photos, as 54 face letters")
    arguments = parser.parse_args()
    if arguments.colours:
        print("Real colour scans:", dict(Counter(real_colours(arguments.colours))))
    if arguments.photos:
        print("Real photos", *real_photos(arguments.photos, arguments.faces), sep="\n  ", flush=True)
    seeds = range(arguments.seed, arguments.seed + arguments.cubes)
    seconds: list[float] = []
    print("Generated sets of six:", dict(Counter(generated_scenes(seeds, seconds))))
    print(f"CPU time for six photos: median {np.median(seconds):.2f} s, longest {max(seconds):.2f} s")
    print("Sets with one face twice:", dict(Counter(repeated_faces(seeds))), flush=True)
    more_seeds = range(arguments.seed, arguments.seed + arguments.angled)
    print("Two or three faces in view:", dict(Counter(angled_scenes(more_seeds))))
    print("Scenes with no cube:", dict(Counter(empty_rooms(seeds))))


if __name__ == "__main__":
    main()
