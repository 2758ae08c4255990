"""This brings a wave to its level and writes it as Ogg Vorbis."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from game.client.audio.files import SAMPLE_RATE
from sounds import dsp
from sounds.dsp import Wave

_ENCODER_MARGIN = 0.86  # the encoder's error can raise a peak by about this much


def master(wave: Wave, measure: Callable[[Wave], float], lufs: float, peak: float) -> Wave:
    """Return the wave at that loudness, limited so that it stays under `peak` once encoded."""
    for _ in range(2):  # limiting costs some loudness, which the second pass makes up
        wave = dsp.limit(wave * dsp.gain(lufs - measure(wave)), peak * _ENCODER_MARGIN)
    return wave


def save(wave: Wave, path: Path, quality: float) -> None:
    """Write a stereo wave at a Vorbis quality from 0 to 10, unless the file already holds it."""
    encoded, level = BytesIO(), 1 - quality / 10
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, 2, format="OGG", compression_level=level
    ) as file:
        for start in range(0, len(wave), SAMPLE_RATE):  # one long write overflows libvorbis's stack
            file.write(wave[start : start + SAMPLE_RATE])
    # Every encoding has a random serial number, so it is the samples that are compared.
    encoded.seek(0)
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(encoded.getvalue())
