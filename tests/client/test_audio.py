"""These hold what is played, and when, through the real loop and the real mixer."""

import time
from itertools import groupby, pairwise

import numpy as np
import pygame
import pytest
from pygame.mixer import Channel, music

import game
from game.client.app.app import App
from game.client.audio import AudioPlayer, Cue, Soundscape, files
from game.client.modes.career.panels.journal import PROSE
from game.client.modes.career.view.cues import ENTRY_CUES
from tests.core.test_released_games import recorded_log, recording
from tests.core.test_saves import FIXTURE

MODES = ("raid", "skirmish", "conquest", "career")
CALM, BATTLE = files.calm_music(Soundscape.RAID), files.battle_music(Soundscape.RAID)


def wait_for_ambience(rig):
    """Run until the scene's loop is decoded, on a thread that the virtual clock does not hurry."""
    ambience = rig.app.audio.ambience
    while ambience.playing is not rig.app.scenes[0].soundscape or ambience.decoding:
        rig.frame(0.1)


def begin(rig, mode="raid"):
    rig.app.settings.music, rig.app.draw = True, rig.lay_out
    rig.begin(game.load(FIXTURE) if mode == "raid" else game.new(mode, seed=1), *["human"] * 6)
    wait_for_ambience(rig)
    rig.wait(2)


def tracks_heard(rig, seconds):
    heard = []
    for _ in range(round(seconds * 10)):
        rig.frame(0.1)
        heard.append(rig.app.audio.music.playing)
    return [track for track, _ in groupby(filter(None, heard))]


def effects_sounding():
    channels = map(Channel, range(1, pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def reopen_device(rig, monkeypatch, driver):
    wait_for_ambience(rig)
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    rig.app.audio = AudioPlayer(rig.app.settings)


@pytest.fixture
def mixer_output(rig, monkeypatch, tmp_path):
    """Send the mixer's output to a file, and give a function that stops and returns it."""
    path = tmp_path / "mixer.raw"
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    reopen_device(rig, monkeypatch, "disk")

    def finish():
        pygame.mixer.quit()
        return np.fromfile(path, np.int16).reshape(-1, 2) / 32768

    yield finish
    pygame.mixer.quit()


@pytest.mark.parametrize("mode", MODES)
def test_each_game_has_its_own_music_and_ambience_at_the_chosen_volumes(rig, mode):
    rig.app.settings.music_volume, rig.app.settings.sound_volume = 50, 71
    begin(rig, mode)
    assert rig.app.audio.ambience.playing is Soundscape[mode.upper()]
    assert rig.app.audio.music.playing == files.calm_music(Soundscape[mode.upper()])
    assert (music.get_busy(), music.get_volume(), Channel(0).get_volume()) == (True, 0.25, 0.5)
    rig.app.settings.music = rig.app.settings.sound = False
    pygame.mixer.stop()
    rig.app.scene.sound(Cue.CANNON)
    rig.wait(1)
    assert (music.get_busy(), Channel(0).get_volume(), effects_sounding()) == (False, 0, [])


def test_a_fight_raises_the_battle_theme_and_the_calm_music_resumes_in_place(rig, monkeypatch):
    begin(rig)
    starts, play = [], music.play
    monkeypatch.setattr(music, "get_pos", lambda: 40_000)  # the mixer runs on the real clock
    monkeypatch.setattr(music, "play", lambda **how: (starts.append(how["start"]), play(**how)))
    rig.click_squares("e4", "c6")
    assert tracks_heard(rig, 60) == [CALM, BATTLE, CALM]
    rig.app.audio.raise_battle_music()
    assert tracks_heard(rig, 25) == [CALM, BATTLE, CALM]
    assert starts == [0, 38, 3 * files.BATTLE_SECTION_SECONDS, 76]


@pytest.mark.parametrize(
    ("name", "fights"),
    [
        ("raid-1", {"Fired"}),
        ("skirmish-2", {"Fired", "Boarded"}),
        ("conquest-1", {"Fired", "Fought", "Bombarded", "Shelled", "FortFired"}),
        ("career-4", {"Fired", "Clashed"}),
    ],
)
def test_every_kind_of_fight_raises_the_battle_theme_and_is_placed(rig, monkeypatch, name, fights):
    def new_match():
        return game.new(recording(name)["mode"], **recording(name)["arguments"])

    notations, first, match = [entry["notation"] for entry in recorded_log(name)], {}, new_match()
    while first.keys() < fights:
        for kind in fights & {type(e).__name__ for e in match.play(notations[len(match.log)])}:
            first.setdefault(kind, len(match.log) - 1)
    rig.app.settings.close_ups, rig.app.draw = "never", rig.lay_out
    match, pans, raised = rig.begin(new_match(), *["human"] * 6), [], []
    scene = rig.app.scene
    monkeypatch.setattr(scene, "advance_game", lambda: None)
    monkeypatch.setattr(rig.app.audio, "play", lambda cue, pan=0.0: pans.append(pan))
    monkeypatch.setattr(rig.app.audio, "raise_battle_music", lambda: raised.append(True))
    for at in sorted(set(first.values())):
        for notation in notations[len(match.log) : at]:
            match.play(notation)
        scene.catch_up()
        App.draw(rig.app)
        del pans[:], raised[:]
        scene.play(notations[at])
        rig.until(lambda: not scene.animating)
        assert raised and any(pans), notations[at]


def test_the_battle_theme_lasts_while_a_captain_thinks_in_a_fight(rig):
    begin(rig)
    rig.begin(game.load(FIXTURE.with_name("career-v1.json")), "human")
    wait_for_ambience(rig)
    rig.wait(2)
    assert tracks_heard(rig, 20) == [files.battle_music(Soundscape.CAREER)]


def test_every_log_entry_that_has_a_sound_exists():
    assert ENTRY_CUES.keys() <= PROSE.keys()


@pytest.mark.parametrize(("gap", "changes"), [(3, 1), (13, 1), (25, 3)])
def test_a_run_of_fights_does_not_flap_the_music(rig, gap, changes):
    begin(rig)
    heard = []
    for _ in range(5):
        rig.app.scene.sound(Cue.CANNON)
        heard += tracks_heard(rig, gap)
    assert len(list(groupby(heard))) - 1 == changes


def test_the_music_makes_way_for_a_fanfare_and_leaving_ends_a_battle(rig):
    begin(rig)
    rig.app.scene.sound(Cue.RAM)
    rig.wait(1)
    rig.app.scene.sound(Cue.FANFARE)
    rig.wait(1)
    assert not music.get_busy()
    assert tracks_heard(rig, 6) == [CALM]
    rig.app.scene.sound(Cue.RAM)
    rig.wait(1)
    rig.app.nav.title()
    wait_for_ambience(rig)
    assert tracks_heard(rig, 2)[-1] == files.calm_music(Soundscape.TITLE)


def test_calm_music_that_has_played_to_its_end_begins_again(rig):
    begin(rig)
    music.stop()
    assert tracks_heard(rig, 1) == [CALM] and music.get_busy()


def test_no_take_is_played_twice_running(rig):
    begin(rig)
    takes = []
    for _ in range(100):
        pygame.mixer.stop()
        rig.app.scene.sound(Cue.CANNON)
        takes += effects_sounding()
        rig.frame()
    assert all(first is not second for first, second in pairwise(takes))
    assert len(set(takes)) == len(files.takes(Cue.CANNON))


@pytest.mark.parametrize(("x", "ratio"), [(0, 3.3), (512, 1), (1024, 0.3), (5000, 0.3)])
def test_an_effect_is_placed_by_where_it_is_on_screen(rig, mixer_output, x, ratio):
    rig.begin(game.load(FIXTURE), "human", "human")
    rig.app.scene.sound(Cue.REFUSAL, x)
    while effects_sounding():
        time.sleep(0.02)
    left, right = mixer_output().std(axis=0)
    assert left / right == pytest.approx(ratio, rel=0.1)


def test_a_dozen_guns_neither_clip_nor_silence_other_cues(rig, mixer_output):
    begin(rig)
    scene = rig.app.scene
    scene.sound(Cue.CHARGE)
    rig.wait(1)
    for gun in range(12):
        for cue in (Cue.CANNON, Cue.TIMBER, Cue.RAM, Cue.SPOUT, Cue.MUSKET, Cue.MAST_FALL):
            scene.sound(cue, 80 * gun)
        rig.frame()
        time.sleep(0.04)
    before = set(effects_sounding())
    scene.sound(Cue.BELL)
    assert len(set(effects_sounding()) - before) == 1
    assert 0.2 < np.abs(mixer_output()).max() < 0.99


def test_with_no_audio_device_the_game_is_silent_and_says_so(rig, monkeypatch):
    reopen_device(rig, monkeypatch, "none-such")
    rig.press("Settings")
    assert rig.says("No audio device")
    rig.begin(game.load(FIXTURE), "human", "human")
    rig.click_squares("e4", "c6")
    rig.until_my_turn()
    assert rig.says("Frigate sinks Galleon, c6")
