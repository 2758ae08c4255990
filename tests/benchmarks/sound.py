"""Measure the shipped sound files with ffmpeg, and each instrument's tuning and aliasing.

python -m tests.benchmarks.sound
"""

import re
import subprocess

import numpy as np
import soundfile

from game.client.audio import files
from game.client.audio.files import SAMPLE_RATE
from sounds.music import instruments


def ffmpeg_levels(path):
    """Return the integrated loudness, the loudest 400 ms and the true peak."""
    meter = ["-af", "apad=pad_dur=0.4,ebur128=peak=true", "-f", "null", "-"]
    command = ["ffmpeg", "-nostdin", "-nostats", "-i", path, *meter]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    integrated, momentary, peak = (
        [float(value) for value in re.findall(rf" {label}: *(-?[\d.]+)", log)]
        for label in ("I", "M", "Peak")
    )
    return integrated[-1], max(momentary), peak[-1]


def report_files():
    print("| Files | Count | Seconds | MB | LUFS | Loudest 400 ms | True peak, dB |")
    for kind in ("music", "battle", "ambience", "effect"):
        paths = sorted(files.FOLDER.glob(f"{kind}-*.ogg"))
        integrated, momentary, peaks = np.transpose([ffmpeg_levels(path) for path in paths])
        seconds = [soundfile.info(path).duration for path in paths]
        print(
            f"| {kind} | {len(paths)} | {min(seconds):.1f} to {max(seconds):.1f} "
            f"| {sum(path.stat().st_size for path in paths) / 1e6:.2f} "
            f"| {min(integrated)} to {max(integrated)} | {min(momentary)} to {max(momentary)} "
            f"| {max(peaks)} |"
        )


def measure_note(instrument, pitch):
    """Return the fundamental's error in cents, and the strongest thing above 14 kHz in decibels.

    No partial is written above 11 kHz, so whatever is up there is noise, distortion or an alias.
    """
    wave = instrument.play(np.random.default_rng(pitch), pitch, 2, 1, 0)
    power = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), 1 << 19)) ** 2
    hertz = np.fft.rfftfreq(1 << 19, 1 / SAMPLE_RATE) + 1e-9
    cents = 1200 * np.log2(hertz / instruments.hertz(pitch))
    near = np.abs(cents) < 100
    stray = 10 * np.log10(power[hertz > 14_000].max() / power.max())
    return abs(np.average(cents[near], weights=power[near])), stray


def report_instruments():
    print("| Instrument | Worst tuning, cents | Worst above 14 kHz, dB |")
    for name, instrument in vars(instruments).items():
        if isinstance(instrument, instruments.Plucked | instruments.Sustained):
            notes = [measure_note(instrument, instrument.low + step) for step in range(25)]
            cents, stray = np.max(notes, axis=0)
            print(f"| {name} | {cents:.1f} | {stray:.0f} |")


if __name__ == "__main__":
    report_files()
    report_instruments()
