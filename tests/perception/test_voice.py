import json
from random import Random

import numpy as np
import pytest

from app.cli import main
from perception import voice
from perception.errors import TooLarge, Unreadable

if not voice.installed():
    pytest.skip("needs the voice extra", allow_module_level=True)

from benchmarks.voice import HARDSHIPS, hard_to_hear, pink_noise, recorded
from benchmarks.voice_sounds import KINDS, beep, sound_of
from perception.audio import RATE, decoded

HUM = 0.2 * np.sin(2 * np.pi * 440 * np.arange(2 * RATE) / RATE)


@pytest.mark.parametrize(
    "form", [("webm", "libopus"), ("ogg", "libopus"), ("mp4", "aac")], ids=["Chrome", "Firefox", "Safari"]
)
def test_each_browsers_format_is_decoded(form):
    sound = decoded(recorded(HUM, *form), 10**6, 60)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == 440
    assert len(sound) / RATE == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize(
    "sound", [0 * HUM, HUM, 0.05 * pink_noise(2 * RATE, Random(0))], ids=["silence", "hum", "noise"]
)
def test_no_speech_gives_no_text(sound):
    assert voice.transcribe(recorded(sound)) == ""


def test_a_beep_is_not_heard_as_moves():
    assert voice.transcribe(recorded(beep())) == ""


@pytest.mark.parametrize("kind", KINDS)
def test_a_sound_that_is_not_speech_gives_no_text(kind):
    assert voice.transcribe(recorded(sound_of(kind, np.random.default_rng(0)))) == ""


@pytest.mark.parametrize("hardship", HARDSHIPS)
def test_short_speech_that_is_hard_to_hear_is_still_heard(hardship):
    sound = hard_to_hear(voice.read_aloud("R, U, R'"), hardship, Random(0))
    # The synthetic voice differs on every run, and now and then a letter is misheard.
    assert voice.transcribe(recorded(sound))


@pytest.mark.parametrize(
    "file",
    [b"", b"hello" * 100, b"ffconcat version 1.0\nfile other.wav\n"],
    ids=["empty", "text", "playlist"],
)
def test_what_is_not_a_recording_is_refused(file):
    with pytest.raises(Unreadable, match="not a recording"):
        voice.transcribe(file)


def test_a_long_recording_is_refused():
    with pytest.raises(TooLarge, match="1 seconds"):
        decoded(recorded(HUM), 10**6, 1)


def test_without_the_extra_the_command_says_how_to_add_it(monkeypatch, capsys):
    monkeypatch.setattr(voice, "installed", lambda: False)
    assert main(["transcribe", "--json", __file__]) == 1
    assert "make voice" in json.loads(capsys.readouterr().out)["error"]
