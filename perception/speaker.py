"""A Piper voice that runs on the school's server."""

import io
import wave
from pathlib import Path

from piper import PiperVoice, SynthesisConfig

PAUSE_SECONDS = 0.2


class Speaker:
    def __init__(self, model: Path) -> None:
        self._voice = PiperVoice.load(model)

    def wav_of(self, words: str, slowness: float = 1.05) -> bytes:
        rate, file = self._voice.config.sample_rate, io.BytesIO()
        pause = bytes(2 * int(PAUSE_SECONDS * rate))
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, rate, 0, "NONE", ""))
            for sentence in self._voice.synthesize(words, SynthesisConfig(length_scale=slowness)):
                wav.writeframes(sentence.audio_int16_bytes + pause)
        return file.getvalue()
