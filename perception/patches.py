"""Squarish patches of one colour, any of which may be a sticker.

No one way of cutting up a photo suits every cube, so it is cut in several ways and the finds are pooled.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

EDGE_STRENGTHS = (10, 18, 32, 56, 100)
BRIGHTNESSES = (35, 60, 90, 130, 175, 220)
SMALLEST_SIDE = 8
MOST_PATCHES = 150


@dataclass(frozen=True)
class Patch:
    centre: np.ndarray
    side: float
    corners: np.ndarray
    """Clockwise in the photo."""
    fill: float
    """The share of its four corners' area that it covers."""


def patches_in(pixels: np.ndarray) -> list[Patch]:
    """The largest first. Of a patch that was found more than once, the squarest find is kept."""
    found = [patch for mask in _masks(pixels) for patch in _patches_of(mask)]
    kept: list[Patch] = []
    centres, sides = np.array([p.centre for p in found]), np.array([p.side for p in found])
    spare = np.ones(len(found), bool)
    for number in np.argsort([-patch.side * patch.fill**2 for patch in found]):
        if spare[number] and len(kept) < MOST_PATCHES:
            patch = found[number]
            kept.append(patch)
            spare &= (np.hypot(*(centres - patch.centre).T) > 0.25 * patch.side) | (sides < 0.7 * patch.side)
    return kept


def _masks(pixels: np.ndarray) -> Iterator[np.ndarray]:
    smooth = cv2.GaussianBlur(cv2.medianBlur(pixels, 3), (0, 0), 1.0)
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    change = _brightest(cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, cross))
    brightness = _brightest(smooth)
    for strength in EDGE_STRENGTHS:  # whatever lies between edges, as on a stickerless or a white cube
        yield change < strength / 2
    for level in BRIGHTNESSES:  # stickers on black plastic
        yield brightness > level
    seams = cv2.morphologyEx(brightness, cv2.MORPH_BLACKHAT, np.ones((11, 11), np.uint8))
    for depth in (4, 12):  # the same in uneven light, and faint seams between pieces of one colour
        yield (seams < depth) & (change < 16)
    colourfulness = brightness - np.minimum.reduce(cv2.split(smooth))
    yield colourfulness > 60  # stickers on white plastic


def _brightest(pixels: np.ndarray) -> np.ndarray:
    return np.maximum.reduce(cv2.split(pixels))


def _patches_of(mask: np.ndarray) -> Iterator[Patch]:
    parted = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    outlines, _ = cv2.findContours(parted, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for outline in outlines:
        area = cv2.contourArea(outline)
        if area < SMALLEST_SIDE**2:
            continue
        hull = cv2.convexHull(outline)
        hull_area, box = cv2.contourArea(hull), cv2.minAreaRect(hull)
        short, long = sorted(box[1])
        if area > 0.8 * hull_area and hull_area > 0.72 * short * long and long < 1.6 * short:
            moments = cv2.moments(hull)
            centre = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
            yield Patch(centre, hull_area**0.5, cv2.boxPoints(box), area / (short * long))
