"""Spoken commands from synthetic voices in noise, through the same path as a browser's recording.

python -m benchmarks.voice [--seed N] [--only commands|sounds|hard]

A move is right if the tutor reads the same moves from the transcript. Any other command is right if the
transcript has its very words or, failing that, if the tutor's NLU gives both the same intent.
"""

import argparse
import io
import re
import time
from collections import Counter
from functools import cache
from random import Random
from typing import TYPE_CHECKING

import av
import numpy as np

from benchmarks.voice_sounds import KINDS, sound_of
from perception import voice
from perception.audio import RATE, decoded
from perception.speaker import Speaker
from solver.puzzle.cube import SOLVED, CubeError
from solver.puzzle.moves import FACE_TURNS, written
from tutor.language.moves import moves_said

if TYPE_CHECKING:
    from rasa_bot.assistant import Assistant

VOICES = (
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "en/en_US/john/medium/en_US-john-medium",
    "en/en_GB/cori/high/en_GB-cori-high",
)
REQUESTS = (
    "Teach me the white cross.", "What is the next step?", "Give me a hint.", "I don't understand.",
    "Why did you do that?", "How am I doing?", "Scramble the cube.", "Undo that.", "I finished.",
    "Can you show me again?", "What is an edge?", "I'm stuck.", "Let me try by myself.", "Thank you.",
    "Solve it for me.", "Slow down please.", "What does prime mean?", "Is my cross done?",
)  # fmt: skip
POSITIONS = {"top": "U", "bottom": "D", "left side": "L", "right side": "R", "front": "F", "back": "B"}
DIRECTIONS = {"clockwise": "", "anticlockwise": "'", "counterclockwise": "'", "twice": "2"}
SIGNAL_TO_NOISE_DB = (10, 15, 20)
SHORT = ("R, U, R prime.", "R.", "F two.", "L prime.", "Help.", "No.")
HARDSHIPS = ("quiet", "high and fast", "noisy", "over a sound")
SOUNDS_OF_A_KIND = 10


def commands(rng: Random) -> list[tuple[str, str, str | None]]:
    """For one voice: the kind of command, its words, and its moves if it has any."""
    drawn: list[tuple[str, str, str | None]] = [
        ("request", words, None) for words in rng.sample(REQUESTS, 10)
    ]
    for _ in range(10):
        moves = written(rng.sample(FACE_TURNS, rng.choice((1, 1, 2, 3))))
        words = moves.replace(" ", ", ").replace("'", " prime").replace("2", " two")
        drawn.append(("notation", f"{rng.choice(('', '', 'I did '))}{words}.", moves))
    for _ in range(5):
        position, direction = rng.choice(list(POSITIONS)), rng.choice(list(DIRECTIONS))
        drawn.append(
            ("in words", f"Turn the {position} {direction}.", POSITIONS[position] + DIRECTIONS[direction])
        )
    return drawn


def pink_noise(length: int, rng: Random) -> np.ndarray:
    spectrum = np.fft.rfft(np.random.default_rng(rng.getrandbits(32)).normal(size=length))
    noise = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(length, 1 / RATE).clip(50)), length)
    return noise / noise.std()


def in_noise(wav: bytes, rng: Random) -> np.ndarray:
    speech = 0.4 * decoded(wav, voice.LARGEST_RECORDING, voice.LONGEST_SECONDS)
    padded = np.pad(speech, RATE // 2)
    return padded + pink_noise(len(padded), rng) * speech.std() / 10 ** (rng.choice(SIGNAL_TO_NOISE_DB) / 20)


def hard_to_hear(wav: bytes, hardship: str, rng: Random) -> np.ndarray:
    speech = decoded(wav, voice.LARGEST_RECORDING, voice.LONGEST_SECONDS)
    if hardship == "high and fast":
        speech = np.interp(np.arange(0, len(speech), 1.3), np.arange(len(speech)), speech)
    padded = np.pad(speech, RATE // 2)
    noise = pink_noise(len(padded), rng)
    if hardship == "over a sound":
        sound = KINDS[rng.choice(list(KINDS))](np.random.default_rng(rng.getrandbits(32)))
        noise = np.resize(sound / sound.std(), len(padded))
    decibels = {"noisy": 3, "over a sound": 10}.get(hardship, 20)
    return (0.01 if hardship == "quiet" else 0.4) * (padded + noise * speech.std() / 10 ** (decibels / 20))


def recorded(sound: np.ndarray, container: str = "webm", codec: str = "libopus") -> bytes:
    """As a browser would send it. Chrome's format is the default."""
    file = io.BytesIO()
    options = {"movflags": "frag_keyframe+empty_moov"} if container == "mp4" else {}
    with av.open(file, "w", container, options) as output:
        stream = output.add_stream(codec, 48_000, layout="mono")
        assert isinstance(stream, av.AudioStream)
        frame = av.AudioFrame.from_ndarray(sound.astype(np.float32)[None], "flt", "mono")
        frame.sample_rate = RATE
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def is_understood(heard: str, words: str, moves: str | None) -> bool:
    if moves is None:
        same_words = re.findall(r"\w+", heard.lower()) == re.findall(r"\w+", words.lower())
        return same_words or assistant().intent_of(heard) == assistant().intent_of(words)
    try:
        reading = moves_said(heard, SOLVED)
    except CubeError:
        return False
    return reading is not None and written(reading.moves) == moves


@cache
def assistant() -> "Assistant":
    from app.turn.chat import load_assistant

    return load_assistant()


def measure_sounds(rng: Random) -> None:
    draws = np.random.default_rng(rng.getrandbits(32))
    for kind in KINDS:
        texts = [voice.transcribe(recorded(sound_of(kind, draws))) for _ in range(SOUNDS_OF_A_KIND)]
        print(f"{kind}: no text for {texts.count('')} of {len(texts)}", flush=True)


def measure_hard_speech(rng: Random) -> None:
    speakers = [Speaker(voice.piper_file(name)) for name in VOICES]
    wavs = [speaker.wav_of(words) for speaker in speakers for words in SHORT]
    for hardship in HARDSHIPS:
        texts = [voice.transcribe(recorded(hard_to_hear(wav, hardship, rng))) for wav in wavs]
        print(f"{hardship}: text for {sum(map(bool, texts))} of {len(texts)}", texts, flush=True)


def measure_commands(rng: Random) -> None:
    trials, seconds = [], []
    for name in VOICES:
        speaker = Speaker(voice.piper_file(name))
        for kind, words, moves in commands(rng):
            recording = recorded(in_noise(speaker.wav_of(words, rng.uniform(0.95, 1.3)), rng))
            started = time.process_time()
            heard = voice.transcribe(recording)
            seconds.append(time.process_time() - started)
            trials.append((kind, heard, words, moves))
            print(f"{words!r} -> {heard!r}", flush=True)
    print(f"Median CPU time for a command: {np.median(seconds):.1f} s", flush=True)
    right = Counter(kind for kind, *trial in trials if is_understood(*trial))  # type: ignore[arg-type]
    for kind, count in Counter(kind for kind, *_ in trials).items():
        print(f"{kind}: {right[kind]} of {count}")
    print(
        f"Understood: {right.total()} of {len(trials)} ({right.total() / len(trials):.0%}), synthetic speech"
    )


def main() -> None:
    parts = {"commands": measure_commands, "sounds": measure_sounds, "hard": measure_hard_speech}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else parts:
        parts[name](Random(arguments.seed))


if __name__ == "__main__":
    main()
