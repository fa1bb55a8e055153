"""Generated photos of a cube's faces: posed, lit and spoiled as a student's webcam would."""

import io
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image

from solver.puzzle.cube import Cube

PIGMENTS = (
    {
        "W": (235, 235, 232),
        "Y": (240, 210, 20),
        "R": (185, 22, 36),
        "O": (250, 105, 22),
        "G": (10, 150, 72),
        "B": (12, 70, 172),
    },
    {
        "W": (240, 240, 240),
        "Y": (228, 235, 50),
        "R": (220, 38, 44),
        "O": (255, 135, 38),
        "G": (55, 205, 70),
        "B": (28, 120, 228),
    },
    {
        "W": (225, 222, 210),
        "Y": (222, 185, 35),
        "R": (150, 26, 28),
        "O": (215, 80, 28),
        "G": (22, 110, 60),
        "B": (24, 50, 125),
    },
)
LIGHTS = ((1, 1, 1), (1, 0.88, 0.68), (1, 0.8, 0.55), (0.84, 0.93, 1), (0.94, 1, 0.88))
SKINS = ((236, 190, 165), (198, 140, 105), (141, 92, 62), (88, 56, 40))
SIZES = ((320, 240), (640, 480), (640, 360), (480, 640))
BODIES = ("black", "black", "black", "white", "stickerless", "seamless")
CELL = 60
_CORNERS = {  # clockwise from each face's first sticker; the axes run right, down and away
    "U": ((-1, -1, 1), (1, -1, 1), (1, -1, -1), (-1, -1, -1)),
    "R": ((1, -1, -1), (1, -1, 1), (1, 1, 1), (1, 1, -1)),
    "F": ((-1, -1, -1), (1, -1, -1), (1, 1, -1), (-1, 1, -1)),
    "D": ((-1, 1, -1), (1, 1, -1), (1, 1, 1), (-1, 1, 1)),
    "L": ((-1, -1, 1), (-1, -1, -1), (-1, 1, -1), (-1, 1, 1)),
    "B": ((1, -1, 1), (-1, -1, 1), (-1, 1, 1), (1, 1, 1)),
}


@dataclass(frozen=True)
class Setting:
    """What stays the same over six photos."""

    body: str = "black"
    pigments: int = 0
    light: tuple[float, float, float] = (1, 1, 1)
    size: tuple[int, int] = (640, 480)
    logo: bool = False
    glare: bool = False
    fingers: bool = False

    @classmethod
    def drawn(cls, rng: Generator) -> "Setting":
        body, light, size = (among[rng.integers(len(among))] for among in (BODIES, LIGHTS, SIZES))
        logo, glare, fingers = rng.random(3) < (0.4, 0.35, 0.5)
        return cls(body, int(rng.integers(len(PIGMENTS))), light, size, logo, glare, fingers)  # type: ignore[arg-type]


def photos_of(cube: Cube, setting: Setting, rng: Generator) -> list[np.ndarray]:
    room = background(setting.size, rng)
    return [scene(cube.stickers[start : start + 9], setting, room, rng) for start in range(0, 54, 9)]


def angled(
    cube: Cube,
    setting: Setting,
    rng: Generator,
    turn: tuple[float, float, float] = (45, 0, 0),
    distance: float = 8,
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """A photo with several faces in view, edge on by default, and the corners of each of them in it.

    `turn` is in degrees: to bring the right face round, then to tip the top forward, then to lean.
    `distance` is from the camera, in halves of the cube's width.
    """
    yaw, pitch, roll = (
        cv2.Rodrigues(np.radians(angle * axis))[0]
        for angle, axis in zip(turn, np.eye(3)[[1, 0, 2]], strict=True)
    )
    picture, pose = background(setting.size, rng), _Pose(setting.size, rng)
    pose.turn, pose.pivot, pose.distance = roll @ pitch @ yaw, np.zeros(3), distance
    pose.width *= 0.85
    outlines = {}
    for number, (face, corners) in enumerate(_CORNERS.items()):
        if cv2.contourArea(outline := pose(np.array(corners)), oriented=True) > 0:
            stickers = cube.stickers[9 * number : 9 * number + 9]
            _paste(picture, rng.uniform(0.75, 1) * _face(stickers, setting, rng), outline)
            outlines[face] = outline
    if setting.fingers:
        _hold(picture, pose, rng)
    return _photographed(picture, setting, rng), outlines


def saved(pixels: np.ndarray, kind: str = "JPEG", **options: object) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind, **options)
    return file.getvalue()


def background(size: tuple[int, int], rng: Generator) -> np.ndarray:
    """A blotchy wall behind anything from nothing to a heap of things."""
    wall = rng.uniform(30, 220) + rng.normal(0, 14, 3) + rng.normal(0, 14, (4, 4, 1))
    room = cv2.resize(wall, size, interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.choice((0, 8, 30, 60))):
        colour = (rng.uniform(10, 230) + rng.normal(0, 40, 3)).tolist()
        box = (rng.uniform(0, size).tolist(), rng.uniform(3, min(size) / 3, 2).tolist(), rng.uniform(0, 90))
        if rng.random() < 0.7:
            cv2.fillConvexPoly(room, cv2.boxPoints(box).astype(np.int32), colour)
        else:
            cv2.ellipse(room, box, colour, -1)
    return room


def scene(stickers: str, setting: Setting, room: np.ndarray, rng: Generator) -> np.ndarray:
    picture, pose = room.copy(), _Pose(setting.size, rng)
    for corners, colours, shade in _sides(stickers, rng):
        outline = pose(corners)
        if cv2.contourArea(outline, oriented=True) > 0:
            _paste(picture, shade * _face(colours, setting, rng), outline)
    if setting.fingers:
        _hold(picture, pose, rng)
    return _photographed(picture, setting, rng)


def _sides(stickers: str, rng: Generator) -> list[tuple[np.ndarray, str, float]]:
    """The four faces that may peep round the edges, and then the one that is shown."""
    front = np.array([(-1, -1, -1), (1, -1, -1), (1, 1, -1), (-1, 1, -1)], float)
    back = front * (1, 1, -1)
    beside = [np.array([back[n - 1], back[n], front[n], front[n - 1]]) for n in range(4)]
    return [*((side, "".join(rng.choice(list("WYROGB"), 9)), 0.7) for side in beside), (front, stickers, 1)]


class _Pose:
    """A camera's view of a cube two units wide."""

    def __init__(self, size: tuple[int, int], rng: Generator) -> None:
        self.turn = cv2.Rodrigues(np.radians(rng.uniform(-1, 1, 3) * (22, 22, 25)))[0]
        self.width = rng.uniform(0.28, 0.6) * min(size)
        self.centre = np.array(size) / 2 + rng.uniform(-1, 1, 2) * (np.array(size) / 2 - 0.8 * self.width)
        self.pivot, self.distance = np.array([0, 0, -1.0]), 8.0

    def __call__(self, points: np.ndarray) -> np.ndarray:
        seen = (points - self.pivot) @ self.turn.T
        return (
            self.centre + seen[:, :2] / (seen[:, 2:] + self.distance) * self.distance / 2 * self.width
        ).astype(np.float32)


def _face(stickers: str, setting: Setting, rng: Generator) -> np.ndarray:
    face = np.full((3 * CELL, 3 * CELL, 3), 215.0 if setting.body == "white" else 18.0)
    gap, rim = {"black": (5, 0), "white": (4, 1), "stickerless": (0, 1), "seamless": (0, 0)}[setting.body]
    for number, letter in enumerate(stickers):
        top, left = (CELL * place for place in divmod(number, 3))
        colour = np.array(PIGMENTS[setting.pigments][letter]) * rng.normal(1, 0.02, 3)
        for inset, shade in ((gap, 0.6), (gap + rim, 1)):
            face[top + inset : top + CELL - inset, left + inset : left + CELL - inset] = shade * colour
    if setting.logo and stickers[4] == "W":
        ink = ((20, 60, 170), (200, 30, 30), (25, 25, 25))[rng.integers(3)]
        cv2.putText(face, "CU", (74, 88), cv2.FONT_HERSHEY_SIMPLEX, 0.75, ink, 3)
        cv2.putText(face, "BE", (74, 107), cv2.FONT_HERSHEY_SIMPLEX, 0.75, ink, 3)
    rows, columns = np.mgrid[: 3 * CELL, : 3 * CELL] / CELL
    face *= (1 + (rows - 1.5) * rng.uniform(-0.1, 0.1) + (columns - 1.5) * rng.uniform(-0.1, 0.1))[..., None]
    if setting.glare:
        spot = np.hypot(rows - rng.uniform(0, 3), columns - rng.uniform(0, 3)) / rng.uniform(0.15, 0.45)
        face += (270 - face) * rng.uniform(0.5, 1) * np.exp(-(spot**2))[..., None]
    return face


def _paste(picture: np.ndarray, face: np.ndarray, outline: np.ndarray) -> None:
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * (3 * CELL - 1)
    warp = cv2.getPerspectiveTransform(square, outline)
    smooth = cv2.GaussianBlur(face, (0, 0), 0.7)
    cv2.warpPerspective(smooth, warp, picture.shape[1::-1], picture, borderMode=cv2.BORDER_TRANSPARENT)


def _hold(picture: np.ndarray, pose: _Pose, rng: Generator) -> None:
    skin = SKINS[rng.integers(len(SKINS))]
    for side in (-1, 1, 1):
        height = rng.uniform(-0.8, 0.8)
        tip, knuckle = pose(
            np.array([(side * rng.uniform(0.9, 1.15), height, -1), (side * 2.5, height + 1, -1)])
        )
        cv2.line(picture, tip.astype(int).tolist(), knuckle.astype(int).tolist(), skin, int(pose.width / 4.5))


def _photographed(picture: np.ndarray, setting: Setting, rng: Generator) -> np.ndarray:
    lit = picture * setting.light * rng.normal(1, 0.03, 3) * rng.uniform(0.65, 1.15)
    blurred = cv2.GaussianBlur(lit, (0, 0), rng.uniform(0.4, 1.2))
    return (blurred + rng.normal(0, rng.uniform(1, 5), lit.shape)).clip(0, 255).astype(np.uint8)
