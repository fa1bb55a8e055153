"""Generated sounds that a classroom's microphone may pick up while nobody speaks."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.signal import butter, sawtooth, sosfilt, square

RATE = 16_000


def beep(hertz: float = 1000, seconds: float = 0.3, pause: float = 0.7) -> np.ndarray:
    """One tone, with silence before and after it."""
    return np.pad(0.4 * np.sin(_phase(hertz, seconds)), int(pause * RATE))


def sound_of(kind: str, rng: Generator) -> np.ndarray:
    """At any loudness, in a room that is silent or hisses."""
    sound = np.pad(KINDS[kind](rng), int(rng.uniform(0, 0.8) * RATE))
    hiss = rng.choice((0, 0.003, 0.03)) * rng.normal(size=len(sound))
    return (sound / np.abs(sound).max() + hiss) * 10 ** rng.uniform(-1.7, -0.1)


def _phase(hertz: float, seconds: float) -> np.ndarray:
    return 2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE


def _wave(phase: np.ndarray, rng: Generator) -> np.ndarray:
    return (np.sin, np.sin, square, sawtooth)[rng.integers(4)](phase)


def _fading(sound: np.ndarray) -> np.ndarray:
    return sound * np.exp(-np.linspace(0, 5, len(sound)))


def _band(seconds: float, rng: Generator) -> np.ndarray:
    lowest = 10 ** rng.uniform(1.7, 3.2)
    band = butter(1, (lowest, lowest * rng.uniform(1.5, 4.5)), "bandpass", fs=RATE, output="sos")
    return sosfilt(band, rng.normal(size=int(seconds * RATE)))


def _repeated(sound: np.ndarray, times: int, gap: float) -> np.ndarray:
    return np.tile(np.pad(sound, (0, int(gap * RATE))), times)


def _beeps(rng: Generator) -> np.ndarray:
    tone = _wave(_phase(10 ** rng.uniform(2.3, 3.5), rng.choice((0.03, 0.12, 0.3, 0.8))), rng)
    return _repeated(tone, rng.choice((1, 1, 3, 6)), rng.uniform(0.1, 0.6))


def _siren(rng: Generator) -> np.ndarray:
    hertz = rng.uniform(200, 1200) * (1 + 0.4 * np.sin(_phase(rng.uniform(0.3, 5), rng.uniform(0.6, 3))))
    return _wave(2 * np.pi * np.cumsum(hertz) / RATE, rng)


def _hum(rng: Generator) -> np.ndarray:
    phase = _phase(rng.choice((50, 60, 100, 120)), rng.uniform(0.6, 4))
    return np.sum([rng.random() / n * np.sin(n * phase) for n in range(1, 14)], axis=0)


def _clicks(rng: Generator) -> np.ndarray:
    click = [_fading(_band(rng.uniform(0.02, 0.15), rng)) for _ in range(rng.integers(1, 12))]
    return np.concatenate([_repeated(each, 1, rng.uniform(0.03, 0.4)) for each in click])


def _noise(rng: Generator) -> np.ndarray:
    noise = _band(rng.uniform(0.4, 4), rng)
    return noise * np.interp(np.linspace(0, 7, len(noise)), range(8), rng.random(8) ** 2)


def _music(rng: Generator) -> np.ndarray:
    key, beat = rng.uniform(110, 500), rng.uniform(0.15, 0.5)
    chord = ((1,), (1, 1.5), (0.5, 1, 1.26, 1.5))[rng.integers(3)]
    overtones = [(pitch * n, rng.random() / n) for pitch in chord for n in range(1, 5)]
    notes = key * 2 ** (rng.choice((0, 2, 4, 5, 7, 9, 12), rng.integers(3, 14)) / 12)
    return np.concatenate(
        [
            _fading(
                np.sum([level * np.sin(_phase(note * times, beat)) for times, level in overtones], axis=0)
            )
            for note in notes
        ]
    )


KINDS: dict[str, Callable[[Generator], np.ndarray]] = {
    "beeps": _beeps,
    "siren": _siren,
    "hum": _hum,
    "clicks": _clicks,
    "noise": _noise,
    "music": _music,
}
