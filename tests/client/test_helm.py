"""Steers a ship in real time, by keys, mouse and gamepads, and looks at what is drawn."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from game.client.base import hulls
from game.client.modes.battle import marks, weather
from game.client.modes.battle.framing import place
from game.client.session import settings
from game.core.errors import FileError
from game.rules.battle.events import Clashed, Fired, Grappled, Hit, Parted
from game.rules.battle.geometry import turn
from game.rules.battle.numbers import DESIGNS
from game.rules.battle.orders import Helm, Sail, Shot, Side
from game.rules.battle.state import Sighting, Wind
from tests.client.duel_driver import abeam, begin, hold, pad, position, run, run_until, tap

A, X, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_START
CORNERS = [{"x": x, "y": y} for x, y in ((4, 3), (24, 15), (5, 13), (22, 5))]


def happened(scene, kind):
    return [event for event in scene.match.events() if isinstance(event, kind)]


def orders(scene, part):
    return [getattr(ship.order, part) for ship in scene.battle.ships]


def test_one_person_has_both_sets_of_keys_and_a_tap_between_beats_counts(rig):
    scene = begin(rig, abeam(), "human", "random")
    for key, helm in ((pygame.K_LEFT, Helm.PORT), (pygame.K_d, Helm.STARBOARD)):
        hold(rig, key)
        run(rig, 0.2)
        assert scene.battle.ships[0].order.helm is helm
        hold(rig, key, False)
    run(rig, 0.1)
    assert scene.battle.ships[0].order.helm is Helm.STEADY
    for key in (pygame.K_a, pygame.K_DOWN, pygame.K_q, pygame.K_RETURN):
        tap(rig, key)
    run(rig, 1 / 30)
    assert scene.match.log[-2].notation == "port battle chain fire"
    assert rig.says("At battle sail")


def test_fire_waits_a_moment_for_the_guns_and_no_longer(rig):
    scene = begin(rig, abeam())
    tap(rig, pygame.K_SPACE)
    run(rig, 1)
    tap(rig, pygame.K_z)  # far too soon
    ready = scene.battle.ships[0].batteries[Side.PORT].ready
    run_until(rig, lambda: scene.battle.beat == ready - 4)
    tap(rig, pygame.K_z)
    tap(rig, pygame.K_x)
    run(rig, 0.5)
    assert [shot.side for shot in happened(scene, Fired)] == [Side.PORT, Side.STARBOARD, Side.PORT]
    assert scene.battle.ships[0].batteries[Side.PORT].fired == ready


def test_two_at_one_keyboard_have_a_ship_each(rig):
    scene = begin(rig, abeam())
    for key in (pygame.K_a, pygame.K_RIGHT, pygame.K_PERIOD, pygame.K_s):
        hold(rig, key)
    run(rig, 0.1)
    assert orders(scene, "helm") == [Helm.PORT, Helm.STARBOARD]
    assert orders(scene, "shot") == [Shot.ROUND, Shot.CHAIN]
    assert orders(scene, "sail") == [Sail.BATTLE, Sail.FULL]


def test_a_mouse_alone_steers_fires_and_gives_every_order(rig):
    scene = begin(rig, abeam(), "human", "random")
    south = tuple(map(round, scene.view.camera.pixel(place(100_000, 20_000))))
    rig.click(south)
    run(rig, 0.5)
    assert turn(900, scene.battle.ships[0].heading) > 100
    assert not [shot for shot in happened(scene, Fired) if shot.ship == 0]
    rig.click(south, button=3)
    rig.post(pygame.MOUSEWHEEL, x=0, y=-1)
    rig.click(south)
    run(rig, 1 / 30)
    assert scene.match.log[-2].notation == "starboard battle chain fire"
    rig.press("Grape shot", "At battle sail")
    run(rig, 1 / 30)
    assert scene.match.log[-2].notation.split()[1:3] == ["full", "grape"]


def test_four_gamepads_keep_their_ships_when_one_is_unplugged(rig):
    for each in (7, 8, 9, 10):
        pad(rig, each, X)
    scene = begin(rig, position(*(corner | {"heading": 900} for corner in CORNERS)))
    pad(rig, 9, X)
    rig.post(pygame.CONTROLLERAXISMOTION, instance_id=10, axis=1, value=-32768)
    pad(rig, 8, A)
    run(rig, 0.1)
    assert orders(scene, "shot") == [Shot.ROUND, Shot.ROUND, Shot.CHAIN, Shot.ROUND]
    assert orders(scene, "helm") == [Helm.STEADY] * 3 + [Helm.PORT]
    assert [shot.ship for shot in happened(scene, Fired)] == [1]

    rig.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=8)
    rig.frame()
    assert rig.says("A gamepad was unplugged.")
    pad(rig, 11, START)
    run(rig, 0.6)
    for each in (11, 9):
        pad(rig, each, X)
    run(rig, 0.1)
    assert orders(scene, "shot") == [Shot.ROUND, Shot.CHAIN, Shot.GRAPE, Shot.ROUND]


def test_losing_the_focus_pauses_and_lets_go_of_the_helm(rig):
    scene = begin(rig, abeam())
    hold(rig, pygame.K_a)
    run(rig, 0.1)
    rig.post(pygame.WINDOWFOCUSLOST)
    beat = scene.battle.beat
    run(rig, 1)
    assert (rig.showing, scene.battle.beat) == ("BattlePause", beat)
    rig.press("Resume")
    run(rig, 1)
    assert scene.battle.beat > beat and scene.battle.ships[0].order.helm is Helm.STEADY


def test_keys_speed_and_assisted_aim_are_chosen_and_kept(rig):
    rig.press("Set up", "Controls", "Space")
    rig.key(pygame.K_a)
    rig.press("Half", "Player 1", "Done", "Begin")
    kept, scene = settings.load(), rig.table
    assert kept.helm_keys == {"left_fire": "a", "left_port": "space"}
    assert (kept.battle_speed, scene.match.options.assist) == (50, (0,))
    hold(rig, pygame.K_SPACE)
    run(rig, 3)
    assert scene.battle.beat == 30 and scene.battle.ships[0].order.helm is Helm.PORT


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('{"fire": "f"}', 'no control "fire"'),
        ('{"left_fire": "spcae"}', 'did you mean "space"'),
        ('{"left_fire": "escape"}', "kept for the menus"),
    ],
)
def test_a_bad_key_in_the_settings_is_named(home, keys, cause):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"helm_keys": {keys}}}')
    with pytest.raises(FileError, match=f"settings.json.*helm_keys: .*{cause}"):
        settings.load()


def test_with_assisted_aim_holding_fire_waits_for_a_target(rig):
    scene = begin(rig, abeam(hers={"x": 16, "heading": 2700}, assist=[0]))
    hold(rig, pygame.K_SPACE)
    run(rig, 0.3)  # the press itself fires, at the nearer side
    ready = scene.battle.ships[0].batteries[Side.PORT].ready
    run_until(rig, lambda: scene.battle.beat > ready + 5)
    assert len(happened(scene, Fired)) == 1
    scene = begin(rig, abeam(assist=[0]))
    tap(rig, pygame.K_w)  # to keep up with her
    hold(rig, pygame.K_SPACE)
    run_until(rig, lambda: len(happened(scene, Fired)) == 2, 7)


def test_an_assisted_crew_take_in_sail_near_an_enemy_until_the_player_sets_it(rig):
    scene = begin(rig, abeam(9, assist=[0, 1]))
    run(rig, 0.1)
    assert orders(scene, "sail") == [Sail.FULL, Sail.FULL]
    scene = begin(rig, abeam(4, assist=[0]))
    run(rig, 0.1)
    assert orders(scene, "sail") == [Sail.BATTLE, Sail.FULL]
    tap(rig, pygame.K_w)
    run(rig, 0.2)
    assert orders(scene, "sail") == [Sail.FULL, Sail.FULL]


def test_chain_shot_in_full_sails_brings_advice_until_it_is_taken(rig):
    scene = begin(rig, abeam(2), "human", "hard")
    run_until(rig, lambda: any(hit.shot is Shot.CHAIN for hit in happened(scene, Hit)), 8)
    assert "battle sail (W or S)" in scene.prompt()
    tap(rig, pygame.K_s)
    run(rig, 0.1)
    assert "battle sail" not in scene.prompt()


def test_a_forts_hit_is_explained(rig):
    match = abeam(arena="kings-narrows")
    fort = match.view(None).battle.forts[0]
    near = {"x": fort.x / 10_000, "y": fort.y / 10_000 + (2 if fort.y < 90_000 else -2)}
    scene = begin(rig, position(near, {}, arena="kings-narrows"), "human", "easy")
    tap(rig, pygame.K_s)
    run_until(rig, lambda: any((h.ship, h.by) == (0, None) for h in happened(scene, Hit)), 10)
    assert "A fort is firing" in scene.prompt()


def test_the_gauges_make_room_for_a_south_winds_arrow(rig):
    scene = begin(rig, abeam())
    view, south = scene.view, replace(scene.battle, wind=Wind(1800))
    feet = [marks.under_ring(view.camera, b, view.actors[0], 1) for b in (scene.battle, south)]
    assert feet[1].y - feet[0].y > 25


def test_fog_drifts_and_clear_water_has_none(rig):
    def fog(arena, time):
        scene = begin(rig, abeam(arena=arena))
        screen = pygame.Surface(rig.app.window.screen.size)
        weather.draw_fog(screen, scene.view.camera, scene.battle, time)
        return pygame.image.tobytes(screen, "RGB")

    assert fog("ghost-bank", 0) != fog("ghost-bank", 1)
    assert not any(fog("open-water", 1))


def test_a_boarding_is_timed_with_the_fire_key_and_the_weaker_cuts_loose(rig):
    scene = begin(rig, abeam(0.6, hers={"crew": 5500}))
    tap(rig, pygame.K_e)
    run(rig, 0.1)
    assert happened(scene, Grappled) == [Grappled(1, 0)]
    for key, early in ((pygame.K_SPACE, 1), (pygame.K_SPACE, 6), (pygame.K_COMMA, 1)):
        blow = scene.battle.boardings[0].blow
        run_until(rig, lambda: scene.battle.beat == blow - early)  # noqa: B023
        tap(rig, key)
        run(rig, 0.6)
    first, second, _ = happened(scene, Clashed)
    assert (first.attack, first.parry, second.attack) == (100, 0, 0) and 0 < second.parry < 100
    assert happened(scene, Parted)[0].cut_by == 1


def test_the_camera_keeps_every_ship_clear_of_the_panels(rig):
    rig.app.settings.follow_camera = True
    apart = [{"x": 13 + n, "y": 8 + 1.6 * (n % 2), "heading": 450 + 900 * n} for n in range(4)]
    scene, pitches = begin(rig, position(*apart)), []
    for _ in range(8):
        run(rig, 1)
        camera, panels = scene.view.camera, [widget.rect for widget in scene.widgets]
        pitches.append(camera.pitch)
        for ship in scene.battle.ships:
            spot = Rect(0, 0, camera.pitch, camera.pitch / 2)
            spot.center = camera.pixel(place(ship.x, ship.y))
            assert Rect(camera.area).contains(spot) and spot.collidelist(panels) < 0
    assert pitches[-1] < pitches[0] * 0.7


def test_an_arc_turns_gold_only_when_its_shot_would_hit(rig):
    assert begin(rig, abeam(), "human", "random").view.targets == {0: 1}
    gold = sail_pixels(rig, "#d0a830")
    assert begin(rig, abeam(hers={"x": 15}), "human", "random").view.targets == {}
    assert gold > sail_pixels(rig, "#d0a830") + 1000


def sail_pixels(rig, colour):
    return pygame.mask.from_threshold(
        rig.app.window.screen.subsurface(0, 60, 1024, 480), colour, (40, 40, 40)
    ).count()


def test_sails_show_their_trim_and_their_loss_and_fog_hides_them(rig):
    rig.app.settings.follow_camera = True

    def yellow(**hers):
        others = ({"x": 9 + 3 * n, "y": 6} for n in range(3))
        begin(
            rig,
            position(*others, {"x": 12, "y": 9, "heading": 900} | hers),
            "human",
            *["random"] * 3,
        )
        return sail_pixels(rig, "#ffd82e")

    hidden = yellow(hidden=Sighting(120_000, 90_000, 900))
    assert yellow() > yellow(canvas=0) > yellow(sails=0) > hidden


def test_every_kind_of_ship_has_a_hull_and_the_masts_of_her_design(display):
    for kind, design in DESIGNS.items():
        assert len(hulls.plan(kind).masts) == design.masts
        east, north = (hulls.sprite(kind, "red", n).rect for n in (0, hulls.HEADINGS // 4))
        assert east.width > 2 * north.width
