"""These hold the shipped sound files to what can be measured, as the game's mixer decodes them."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.client.audio import Cue, Soundscape, files
from game.client.audio.ambience import load_loop
from game.client.audio.files import SAMPLE_RATE
from sounds import loudness

GAMES = [soundscape for soundscape in Soundscape if soundscape is not Soundscape.TITLE]


def decode(source, load=pygame.mixer.Sound):
    pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
    return pygame.sndarray.array(load(source)) / np.float32(32768)


def share_in_tune(wave):
    """Return the share of the power from 250 to 2000 Hz that is within 20 cents of a note."""
    size = 1 << 14
    blocks = wave[: len(wave) // size * size, 0].reshape(-1, size)[::3]
    power = (np.abs(np.fft.rfft(blocks * np.hanning(size))) ** 2).sum(axis=0)
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    heard = (hertz > 250) & (hertz < 2000)
    cents = (1200 * np.log2(hertz[heard] / 440) + 50) % 100 - 50
    return np.average(np.abs(cents) < 20, weights=power[heard])


def click_at_the_join(wave):
    """Return the sharpest kink where a loop joins, over the sharpest in the seconds round it."""
    kinks = np.abs(np.diff([*wave[-SAMPLE_RATE:], *wave[:SAMPLE_RATE]], 2, axis=0)).max(axis=1)
    join = np.arange(SAMPLE_RATE - 3, SAMPLE_RATE + 1)
    return kinks[join].max() / np.delete(kinks, join).max()


def test_the_folder_holds_just_the_files_that_are_played_in_11_mb():
    wanted = {path for cue in Cue for path in files.takes(cue)}
    wanted |= {*map(files.ambience, Soundscape), *map(files.calm_music, Soundscape)}
    assert set(files.FOLDER.iterdir()) == wanted | set(map(files.battle_music, GAMES))
    assert sum(path.stat().st_size for path in files.FOLDER.iterdir()) <= 11e6


@pytest.mark.parametrize("cue", Cue)
def test_a_cues_takes_differ_are_equally_loud_and_end_in_silence(cue):
    takes = [decode(path) for path in files.takes(cue)]
    levels = [loudness.momentary(take) for take in takes]
    assert -36 < min(levels) <= max(levels) < min(-14, min(levels) + 1.5)
    for take in takes:
        assert np.abs(take).max() <= files.EFFECT_PEAK
        assert np.abs(take[-50:]).max() < 0.001
    for first, second in combinations(takes, 2):
        assert np.corrcoef(first[:4000, 0], second[:4000, 0])[0, 1] < 0.9


def test_a_cannon_has_crack_body_and_tail():
    def power(wave, start, end, low, high):
        part = wave[int(start * SAMPLE_RATE) : int(end * SAMPLE_RATE), 0]
        hertz = np.fft.rfftfreq(len(part), 1 / SAMPLE_RATE)
        spectrum = np.abs(np.fft.rfft(part * np.hanning(len(part))) / len(part)) ** 2
        return 10 * np.log10(spectrum[(hertz > low) & (hertz < high)].sum())

    for wave in map(decode, files.takes(Cue.CANNON)):
        assert power(wave, 0, 0.02, 3000, 12_000) > power(wave, 0.1, 0.3, 3000, 12_000) + 15
        body = power(wave, 0, 0.25, 40, 500)
        assert body > -28
        assert body - 35 < power(wave, 1, 1.6, 40, 500) < body - 10


@pytest.mark.parametrize("soundscape", Soundscape)
def test_ambience_is_quiet_and_loops_without_a_click(soundscape):
    wave = decode(soundscape, load_loop)
    assert loudness.integrated(wave) == pytest.approx(-36, abs=0.5)
    assert np.abs(wave).max() <= files.AMBIENCE_PEAK
    assert click_at_the_join(wave) < 1


@pytest.mark.parametrize("soundscape", Soundscape)
def test_calm_music_is_long_level_and_in_tune(soundscape):
    wave = decode(files.calm_music(soundscape))
    assert len(wave) / SAMPLE_RATE > (180 if soundscape in GAMES else 60)
    assert loudness.integrated(wave) == pytest.approx(-24, abs=0.5)
    assert np.abs(wave).max() <= files.MUSIC_PEAK
    assert np.abs(wave[-SAMPLE_RATE // 2 :]).max() < 0.001
    assert share_in_tune(wave) > 0.85  # noise scores 0.4


@pytest.mark.parametrize("soundscape", GAMES)
def test_a_battle_theme_is_level_in_tune_and_loops_on_the_beat(soundscape):
    wave = decode(files.battle_music(soundscape))
    assert len(wave) == files.BATTLE_SECTIONS * files.BATTLE_SECTION_SECONDS * SAMPLE_RATE
    assert loudness.integrated(wave) == pytest.approx(-22, abs=0.5)
    assert np.abs(wave).max() <= files.MUSIC_PEAK
    assert click_at_the_join(wave) < 1
    assert share_in_tune(wave) > 0.8
