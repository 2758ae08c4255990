"""What a player can set, and the devices that they play with."""

from itertools import combinations

import numpy as np
import pygame
import pytest

import game
from game.client.base.input import BINDABLE, Command, key_of
from game.client.session import settings
from game.client.ui import palette
from tests import conquest_positions
from tests.client.test_app import fingerprint, picture
from tests.client.test_layout import replaying
from tests.core.test_saves import FIXTURE
from tests.raid_positions import raid
from tests.skirmish_positions import Game, ship

OPEN_SEA = "T . . P\n. . . .\n. F . .\n. . . c"
# Machado, Oliveira and Fernandes (2009): sight with no red, no green and no blue cones.
CONES = np.array([
    np.eye(3),
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
])  # fmt: skip
TO_XYZ = np.array([[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def test_settings_are_on_the_disk_as_soon_as_their_screen_is_closed(rig):
    rig.resize((1280, 720))
    rig.press("Settings", "Low", "Reduced", "70%", "Colour-blind", "Keys", "U")
    rig.key(pygame.K_z)
    rig.press("Done", "Done")
    assert settings.load() == settings.Settings(
        music=False, sound_volume=40, reduced_motion=True, scale="small", colour_blind=True,
        keys={"undo": "z"}, follow_camera=False, close_ups="never",
    )  # fmt: skip


def test_a_key_that_is_taken_changes_places_and_buttons_show_the_new_one(rig):
    rig.press("Settings", "Keys", "U")
    rig.key(pygame.K_RETURN, pygame.K_LSHIFT, pygame.K_F11)
    keys = rig.app.settings.keys
    assert (key_of(Command.FULL_SCREEN, keys), rig.app.key_for(Command.UNDO)) == ("u", "F11")
    assert len({key_of(command, keys) for command in BINDABLE}) == len(BINDABLE)
    match = rig.begin(raid(OPEN_SEA), "human", "human")
    rig.click_squares("a4", "b4")
    rig.key(pygame.K_F11)
    assert not match.log and not rig.app.settings.full_screen


@pytest.mark.parametrize(("label", "scale"), [("70%", 0.7), ("120%", 1.2)])
def test_the_panel_shrinks_and_grows_with_the_interface(rig, label, scale):
    rig.app.draw = rig.lay_out
    rig.resize((1920, 1080))
    rig.begin(raid(OPEN_SEA), "human", "human")
    before = rig.table.camera.area[2]
    rig.press("Menu", "Settings", label, "Done", "Resume")
    assert 1920 - rig.table.camera.area[2] == pytest.approx(scale * (1920 - before), abs=2)
    assert settings.SCALES[settings.load().scale] == scale


def test_words_grow_on_a_screen_that_already_fills_the_window(rig):
    def ink():
        rig.press("Records")
        words = next(widget for widget in rig.scene.widgets if widget.name == "Records")
        rig.key(pygame.K_ESCAPE)
        return words.picture.get_bounding_rect().width / words.rect.width

    rig.app.draw = rig.lay_out
    before = ink()
    rig.press("Settings")
    assert "70%" not in rig.words  # in the smallest window, text is as small as may be
    rig.press("120%", "Done")
    assert ink() > 1.04 * before


def test_a_replay_names_the_keys_that_the_player_chose(rig):
    rig.app.draw, rig.app.settings.keys = rig.lay_out, {"left": "j", "right": "l"}
    replaying(rig, "raid")
    assert rig.says("J and L step through it")


def test_reduced_motion_stills_the_sea(rig):
    rig.app.settings.reduced_motion = True
    rig.app.apply_settings()
    rig.begin(raid(OPEN_SEA), "human", "human")
    rig.until_painted()
    rig.wait(0.2)
    before = picture(rig)
    rig.wait(1)
    assert (picture(rig) == before).all()


def least_difference(colours):
    """In CIELAB, over every pair and every kind of sight."""
    linear = (np.array([pygame.Color(colour).rgb for colour in colours]) / 255) ** 2.2
    x, y, z = np.cbrt((TO_XYZ @ (CONES @ linear.T).clip(0, 1)).clip(0.009)).transpose(1, 2, 0)
    seen = np.stack([116 * y, 500 * (x - y), 200 * (y - z)], -1)
    return min(np.linalg.norm(one - other, axis=-1).min() for one, other in combinations(seen, 2))


@pytest.mark.parametrize("colour", [palette.land, palette.mark])
def test_the_colour_blind_palette_keeps_six_factions_apart_where_the_usual_does_not(colour):
    palette.use(colour_blind=True)
    assert least_difference(map(colour, range(6))) > 40
    palette.use(colour_blind=False)
    assert least_difference(map(colour, range(6))) < 15


def test_a_tooltip_comes_when_the_pointer_rests_or_is_asked_for_by_key(rig):
    rig.app.settings.reduced_motion = True
    rig.begin(Game(ship(0, "d4", "2L")).match(), "human")
    rig.wait(2)
    gun = next(rect for rect, words in rig.scene.tips if "above 2, up to 5 squares" in words)
    rig.point(gun.center)
    before = picture(rig)
    rig.wait(0.5)
    assert (picture(rig) != before).any()
    told = set()
    for _ in rig.scene.tips:
        rig.key(pygame.K_t)
        told.add(rig.scene.tip_at(rig.app.pointer))
    assert told == {words for _, words in rig.scene.tips}


def pad(rig, *buttons):
    for button in buttons:
        code = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
        rig.post(pygame.CONTROLLERBUTTONDOWN, button=code)
        rig.post(pygame.CONTROLLERBUTTONUP, button=code)
        rig.frame()


def steer(rig, rect):
    for _ in range(600):
        way = pygame.Vector2(rect.center) - rig.app.pointer
        way = way.normalize() * 20_000 if way.length() > 6 else way * 0
        for axis, tilt in enumerate(way):
            rig.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=int(tilt))
        rig.frame(1 / 60)
        if not way:
            return


def test_a_gamepad_gives_commands_and_its_stick_points_and_clicks(rig):
    match = rig.begin(raid(OPEN_SEA), "human", "human")
    pad(rig, "DPAD_UP", "A", "DPAD_RIGHT", "A")
    assert len(match.log) == 1
    pad(rig, "BACK")
    for square in ("b2", "c3"):
        steer(rig, rig.table.find_widget_rect(square))
        pad(rig, "A")
    assert [entry.notation for entry in match.log] == ["b2c3"]
    pad(rig, "B", "RIGHTSHOULDER", "A")
    assert rig.scene is rig.table


def test_a_trigger_zooms_once_for_each_pull(rig):
    rig.app.settings.follow_camera = True
    rig.begin(game.load(FIXTURE.with_name("conquest-v1.json")), *["human"] * 6)
    rig.wait(0.2)
    level = rig.table.camera_controller.level
    for value in (9_000, 20_000, 32_767, 0):
        rig.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=value)
        rig.frame()
    assert rig.table.camera_controller.level == level - 1


def test_bots_fight_behind_the_title_and_a_winner_gets_fireworks(rig):
    battle = rig.scene.battle
    rig.until(lambda: any(sail.sunk for sail in battle.afloat.values()), seconds=90)
    for holders, cheered in ((("human", "hard"), True), (("hard", "human"), False)):
        rig.begin(raid("T P\n. .\nc ."), *holders).play("a3b3")
        rig.until(lambda: rig.showing == "Ending")
        rig.wait(0.6)
        assert bool(rig.scene.fireworks.particles) is cheered


def secret_frames(rig, hands, coins):
    """Every view of a hot-seat war that needs no peeking, and then the cards turned up."""
    fleet = (
        conquest_positions.ship(seat, at, coins=(coins[seat],))
        for seat, at in enumerate(("j6", "m8"))
    )
    rig.point((-1, -1))
    rig.begin(
        conquest_positions.ConquestGame(*fleet, hands=dict(enumerate(hands))).match(),
        "human",
        "human",
    )
    rig.until(lambda: rig.says("Give orders"), seconds=10)
    rig.until_painted()
    for step in ("", "m8", "j6", "Standings", "Close", "Recap", "Close", "Cards 3", "Turn them up"):
        if step in ("m8", "j6"):
            rig.click_squares(step)
            rig.point(rig.pixel_of(step))
        elif step:
            rig.press(step)
        rig.wait(0.5)
        yield fingerprint(rig)


def test_in_a_hot_seat_war_no_picture_depends_on_cards_or_coins_until_they_are_turned_up(rig):
    rig.app.settings.reduced_motion = True
    with_a_set = list(secret_frames(rig, ("wild arden brae", "cove dune"), (2, 3)))
    without = list(secret_frames(rig, ("arden brae dune", "wild esk"), (6, 5)))
    assert [a == b for a, b in zip(with_a_set, without, strict=True)] == [True] * 8 + [False]


def typed_settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(text, "utf-16", newline="\r\n")
    return settings.load()


def test_settings_are_read_as_they_were_meant(home, display):
    text = '{"Color_blind": "Yes", "full screen": true,\n" SPEED ": " Fast", "keys": {"undo": "H"}}'
    meant = {"colour_blind": True, "full_screen": True, "speed": "fast"}
    read = typed_settings(home, text)
    assert read == settings.Settings(**meant, keys={"undo": "h"})
    assert key_of(Command.HINT, read.keys) == "u"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 2}', "newer Four Winds"),
        ('{"keys": {"undo": "page dwon"}}', 'did you mean "page down"'),
        ('{"sound_volume": 150}', 'a whole number from 0 to 100 for sound_volume, not "150"'),
        ('{"scale": "120%"}', 'largest or medium or small for scale, not "120%"'),
        pytest.param('{"a":' * 700 + "1" + "}" * 700, "nested too deeply", id="deep"),
    ],
)
def test_settings_that_cannot_be_read_name_the_cause_and_are_set_aside(home, text, cause):
    with pytest.raises(game.FileError, match=cause):
        typed_settings(home, text)
    settings.save(settings.Settings())
    assert (home / "settings.unreadable.json").read_text("utf-16") == text
