"""Bake the effects, the ambience and the music: all of them, or the groups that are named."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from game.client.audio import Soundscape, files
from sounds import ambience, dsp, loudness
from sounds.effects.catalogue import EFFECTS
from sounds.music.performance import perform_loop, perform_suite
from sounds.music.scores import career, conquest, raid, skirmish, title
from sounds.output import master, save

_AMBIENCE_LUFS, _CALM_LUFS, _BATTLE_LUFS = -36, -24, -22
_SUITES = {
    Soundscape.TITLE: [title.THEME],
    Soundscape.RAID: [raid.SARABANDE, raid.AIR],
    Soundscape.SKIRMISH: [skirmish.HORNPIPE, skirmish.JIG],
    Soundscape.CONQUEST: [conquest.MARCH, conquest.MINUET],
    Soundscape.CAREER: [career.BALLAD, career.TAVERN_DANCE],
}
_BATTLES = {
    Soundscape.RAID: raid.BATTLE,
    Soundscape.SKIRMISH: skirmish.BATTLE,
    Soundscape.CONQUEST: conquest.BATTLE,
    Soundscape.CAREER: career.BATTLE,
}


def _rng(path: Path) -> np.random.Generator:
    """Return a generator seeded by a file's name, so that each file bakes the same every time."""
    return np.random.default_rng(zlib.crc32(path.name.encode()))


def bake_effects() -> None:
    for cue, (recipe, lufs) in EFFECTS.items():
        for path in files.takes(cue):
            wave = dsp.trim(dsp.filtered(recipe(_rng(path)), "highpass", 30), -48)
            save(master(wave, loudness.momentary, lufs, files.EFFECT_PEAK), path, 2)


def bake_ambience() -> None:
    for soundscape in Soundscape:
        path = files.ambience(soundscape)
        wave = ambience.render(soundscape, _rng(path))
        save(master(wave, loudness.integrated, _AMBIENCE_LUFS, files.AMBIENCE_PEAK), path, 0)


def bake_music() -> None:
    for soundscape, pieces in _SUITES.items():
        path = files.calm_music(soundscape)
        wave = perform_suite(pieces, _rng(path))
        save(master(wave, loudness.integrated, _CALM_LUFS, files.MUSIC_PEAK), path, 1.5)
    for soundscape, piece in _BATTLES.items():
        path = files.battle_music(soundscape)
        wave = perform_loop(piece, _rng(path))
        save(master(wave, loudness.integrated, _BATTLE_LUFS, files.MUSIC_PEAK), path, 1.5)


GROUPS = {"effects": bake_effects, "ambience": bake_ambience, "music": bake_music}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sounds", description=__doc__)
    parser.add_argument(
        "--only", choices=GROUPS, action="append", help="May be given more than once."
    )
    for name in parser.parse_args().only or GROUPS:
        print(f"Baking {name}")
        GROUPS[name]()


if __name__ == "__main__":
    main()
