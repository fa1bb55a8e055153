"""A recording as samples, whichever browser or phone made it. It never touches the disk."""

import io
from collections.abc import Iterator

import av
import numpy as np
from scipy.signal import butter, sosfilt

from perception.errors import TooLarge, Unreadable

RATE = 16_000
FRAME = RATE // 50
# Playlists are left out: FFmpeg would open the files and addresses that they name.
CONTAINERS = "matroska,webm,ogg,mov,mp4,m4a,wav,w64,mp3,aac,flac,caf,aiff,amr,asf"
SPEECH_BAND = butter(2, (200, 3500), "bandpass", fs=RATE, output="sos")
QUIETEST_DB, LEAST_RISE_DB, LEAST_FRAMES = -62, 5, 5


def decoded(recording: bytes, most_bytes: int, most_seconds: int) -> np.ndarray:
    """One channel at Whisper's rate."""
    if len(recording) > most_bytes:
        raise TooLarge(f"That recording is too large. The most is {most_bytes // 2**20} MB.")
    pieces, length = [np.zeros(0, np.float32)], 0
    try:
        for piece in _pieces(recording):
            pieces.append(piece)
            length += len(piece)
            if length > most_seconds * RATE:
                raise TooLarge(f"That recording is too long. The most is {most_seconds} seconds.")
    except (av.FFmpegError, OSError) as error:
        if not length:  # one that was only cut short is still worth hearing
            raise Unreadable(
                "That is not a recording I can play. WebM, Ogg, MP4, MP3 and WAV work."
            ) from error
    return np.nan_to_num(np.concatenate(pieces)).clip(-1, 1)


def has_speech(sound: np.ndarray) -> bool:
    """Whether anything rises above the background. Given silence or a hum, Whisper invents words."""
    if len(sound) < LEAST_FRAMES * FRAME:
        return False
    frames = sosfilt(SPEECH_BAND, sound)[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    levels = 10 * np.log10((frames**2).mean(axis=1) + 1e-12)
    loud = levels > max(QUIETEST_DB, np.percentile(levels, 10) + LEAST_RISE_DB)
    return bool(loud.sum() >= LEAST_FRAMES)


def _pieces(recording: bytes) -> Iterator[np.ndarray]:
    with av.open(io.BytesIO(recording), "r", options={"format_whitelist": CONTAINERS}) as container:
        if not container.streams.audio:
            raise Unreadable("That file has no sound in it.")
        resampler = av.AudioResampler("flt", "mono", RATE)
        for frame in container.decode(audio=0):
            yield from (piece.to_ndarray()[0] for piece in resampler.resample(frame))
        yield from (piece.to_ndarray()[0] for piece in resampler.resample(None))
