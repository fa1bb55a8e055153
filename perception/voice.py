"""Listening and speaking. Their libraries are in the `voice` extra, so they are imported on first use."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from data.hub import model_folder
from perception.errors import VoiceUnavailable
from perception.spoken import as_spoken, as_written

if TYPE_CHECKING:
    from perception.speaker import Speaker
    from perception.whisper import Whisper

WHISPER = "openai/whisper-base"
WHISPER_FILES = (
    "config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json",
    "model.safetensors",
)  # fmt: skip
TUTOR_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium"
LARGEST_RECORDING = 10 * 1024 * 1024
LONGEST_SECONDS = 60
HOW_TO_TURN_ON = "Voice is not turned on here. Whoever runs Cube Tutor can add it by running: make voice"


def installed() -> bool:
    return all(map(find_spec, ("av", "piper", "torch", "transformers")))


def fetch_models() -> None:
    """Download what voice needs. Without the extra there is nothing to fetch."""
    if installed():
        model_folder(WHISPER, WHISPER_FILES)
        piper_file(TUTOR_VOICE)


def piper_file(voice: str) -> Path:
    return model_folder("rhasspy/piper-voices", [f"{voice}.onnx", f"{voice}.onnx.json"]) / f"{voice}.onnx"


def transcribe(recording: bytes) -> str:
    """What was said, with moves in notation. A sound that is not speech gives no text."""
    _require_extra()
    from perception.audio import decoded, has_speech

    sound = decoded(recording, LARGEST_RECORDING, LONGEST_SECONDS)
    return as_written(_whisper().words_in(sound)) if has_speech(sound) else ""


def read_aloud(text: str) -> bytes:
    """A WAV file of the tutor saying this."""
    _require_extra()
    return _speaker().wav_of(as_spoken(text))


def _require_extra() -> None:
    if not installed():
        raise VoiceUnavailable(HOW_TO_TURN_ON)


@cache
def _whisper() -> "Whisper":
    from perception.whisper import Whisper

    return Whisper(model_folder(WHISPER, WHISPER_FILES))


@cache
def _speaker() -> "Speaker":
    from perception.speaker import Speaker

    return Speaker(piper_file(TUTOR_VOICE))
