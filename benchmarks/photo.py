"""How often a scan is exactly right, and whether a wrong one is ever called certain.

python -m benchmarks.photo [--cubes N] [--seed N] [--colours scans.jsonl] [--photos FOLDER --faces LETTERS]
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageOps

from benchmarks.photo_scenes import SIZES, Setting, background, photos_of, saved
from perception.errors import NoCube
from perception.face import Face, face_in
from perception.layout import grips
from perception.scan import Scan, scan
from solver.cube import SOLVED, Cube, scramble
from solver.geometry import FACES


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
    print("Scenes with no cube:", dict(Counter(empty_rooms(seeds))))


if __name__ == "__main__":
    main()
