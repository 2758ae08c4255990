"""Moves the camera of every game with real input, and watches it follow the action."""

from itertools import groupby, pairwise

import pygame
import pytest
from pygame import Rect, Vector2

import game
from game.client.base import assets
from game.client.board.camera import middle
from game.client.board.camera_controller import Zoom
from game.client.tutorial.lesson_controller import LessonController
from game.client.tutorial.lessons import lessons
from game.client.tutorial.screens import Lessons
from game.core.grid import Square
from game.rules.naval import routes
from tests.career_positions import Career
from tests.conquest_positions import ConquestGame
from tests.raid_positions import raid
from tests.skirmish_positions import Game, ship

SPOT = (330, 280)  # on every board, at every zoom
BOARDS = {
    "raid": lambda: game.new("raid", seed=1),
    "skirmish": lambda: Game(ship(0, "e4")).match(1),
    "conquest": lambda: game.new("conquest", seed=1),
    "career chart": lambda: Career(at="havana", docked=False).match(),
    "career town": lambda: Career().raids().match(),
    "career island": lambda: Career().hunts().match(),
}
every_board = pytest.mark.parametrize("board", BOARDS)


@pytest.fixture
def rig(rig):
    """Follow the action, and draw nothing, since these tests look only at the camera."""
    rig.app.settings.follow_camera = True
    rig.app.draw = rig.lay_out
    return rig


def begin(rig, match, *holders):
    rig.begin(match, *holders or ["human"] * match.players)
    rig.wait(1.5)
    return match


def camera(rig):
    return rig.table.camera_controller.camera


def wheel(rig, clicks, pixel=SPOT):
    rig.point(pixel)
    for _ in range(abs(clicks)):
        rig.post(pygame.MOUSEWHEEL, x=0, y=1 if clicks > 0 else -1)
    rig.wait(0.3)


def drag(rig, start, end):
    rig.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    rig.point(end)
    rig.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    rig.frame(0.02)


def tilt(rig, axis, value, seconds):
    for push, time in ((value, seconds), (0, 0.5)):
        rig.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=push)
        rig.wait(time)


def watch(rig, seconds, each_step=lambda: None):
    """Return the camera at every step of that time."""
    seen = []
    for _ in range(round(seconds * 60)):
        each_step()
        rig.frame(1 / 60)
        seen.append(camera(rig))
    return seen


def duel():
    return Game(ship(0, "d3", guns="4L"), ship(1, "h3", guns="3S 3S 3S")).match(1)


@every_board
def test_the_wheel_zooms_about_the_pointer_and_a_button_shows_the_whole_board_again(rig, board):
    match = begin(rig, BOARDS[board]())
    whole = camera(rig)
    rig.point(SPOT)
    rig.post(pygame.MOUSEWHEEL, x=0, y=1)
    seen = watch(rig, 0.3)
    assert len({view.pitch for view in seen}) > 5 and seen[-1].scale > whole.scale
    assert all(view.pixel(whole.place_at(SPOT)).distance_to(SPOT) < 2 for view in seen)
    assert rig.layout_faults() == []
    rig.press("Whole board")
    rig.wait(0.5)
    assert (camera(rig).scale, camera(rig).top, match.log) == (whole.scale, whole.top, [])


@every_board
def test_a_drag_keys_and_the_stick_pan_and_give_no_order(rig, board):
    match = begin(rig, BOARDS[board]())
    wheel(rig, 9)
    held = camera(rig).place_at(SPOT)
    drag(rig, SPOT, (300, 300))
    assert camera(rig).pixel(held).distance_to((300, 300)) < 1

    before = camera(rig)
    rig.key(pygame.K_d)
    rig.wait(0.5)
    tapped = camera(rig)
    assert tapped.left < before.left - 20 and tapped.top == before.top
    rig.post(pygame.KEYDOWN, key=pygame.K_a)
    rig.wait(0.2)
    rig.post(pygame.KEYUP, key=pygame.K_a)
    rig.wait(0.5)
    assert camera(rig).left > before.left and not rig.table.camera_busy

    tilt(rig, pygame.CONTROLLER_AXIS_RIGHTY, 32767, 0.1)
    assert camera(rig).top < before.top - 20
    assert match.log == [] and rig.layout_faults() == []


@every_board
def test_keys_triggers_and_buttons_step_through_the_same_levels(rig, board):
    begin(rig, BOARDS[board]())
    controller = rig.table.camera_controller
    rig.key(pygame.K_EQUALS)
    assert controller.level == 1
    tilt(rig, pygame.CONTROLLER_AXIS_TRIGGERLEFT, 32767, 0.1)
    assert controller.level == 0
    rig.press("Zoom in")
    assert controller.level == 1
    rig.key(pygame.K_0)
    assert controller.level == 0


@pytest.mark.parametrize("board", ["raid", "skirmish", "conquest"])
def test_zooming_by_keys_keeps_the_keyboards_cursor_in_view(rig, board):
    begin(rig, BOARDS[board]())
    rig.key(*[pygame.K_LEFT] * 5, *[pygame.K_DOWN] * 9)
    rig.wait(1)
    for _ in range(rig.table.camera_controller.closest_level):
        rig.key(pygame.K_EQUALS)
        rig.wait(0.3)
        assert Rect(camera(rig).area).collidepoint(camera(rig).rect(rig.table.pointed).center)


def test_zoomed_in_the_coordinates_stand_clear_of_the_windows_edge(rig):
    begin(rig, BOARDS["raid"]())
    wheel(rig, 5)
    rects = [rect for _, rect in rig.table.view.chart.coordinates]
    assert rects and all(Rect(camera(rig).area).inflate(-6, -6).contains(each) for each in rects)


def test_no_pan_loses_the_board_and_a_key_is_let_go_with_the_window(rig):
    begin(rig, BOARDS["raid"]())
    wheel(rig, 9)
    rig.post(pygame.KEYDOWN, key=pygame.K_w)
    rig.wait(3)
    assert 0 < camera(rig).top <= camera(rig).area[3] / 5
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(0.1)
    assert not rig.table.camera_busy


def test_on_the_panel_the_wheel_and_the_stick_scroll_the_log(rig):
    match, bot = game.new("raid", seed=1), game.bot("raid", "easy", 1)
    while len(match.log) < 28:
        match.play(bot.choose(match.view(None), match.legal()))
    begin(rig, match)
    wheel(rig, 1)
    before = camera(rig)
    tilt(rig, pygame.CONTROLLER_AXIS_RIGHTY, -32767, 0.1)
    assert rig.table.log_scroll == 0 and camera(rig) != before
    before = camera(rig)
    wheel(rig, 1, (900, 500))
    tilt(rig, pygame.CONTROLLER_AXIS_RIGHTY, -32767, 0.1)
    assert (rig.table.log_scroll, camera(rig)) == (6, before)


def test_zoomed_in_a_click_still_orders_and_a_ship_can_still_be_dragged(rig):
    rig.app.settings.follow_camera = False
    match = begin(rig, raid(". . . . P\n. T . . .\n. . . . .\n. . . . c"))
    wheel(rig, 1, rig.pixel_of("b3"))
    before = camera(rig)
    drag(rig, rig.pixel_of("b3"), rig.pixel_of("c3"))
    assert ([entry.notation for entry in match.log], camera(rig)) == (["b3c3"], before)


def test_a_resize_keeps_the_zoom_and_the_place(rig):
    begin(rig, BOARDS["conquest"]())
    wheel(rig, 3)
    centre, level = camera(rig).centre, rig.table.camera_controller.level
    rig.resize((1600, 900))
    assert rig.table.camera_controller.level == level
    assert camera(rig).centre.distance_to(centre) < 0.1


def test_a_shot_is_framed_close_with_its_target_and_then_the_board_comes_back(rig):
    begin(rig, duel())
    whole, ships = camera(rig), [middle(Square.named(name)) for name in ("d3", "h3")]
    rig.click_squares("h3")
    seen = watch(rig, 1)
    assert seen[-1].scale >= rig.table.close_scale * rig.table.unit - 1 > whole.scale
    assert all(view.shows(place, -0.5) for view in seen for place in ships)
    assert max(b.pitch / a.pitch for a, b in pairwise(seen)) < 1.05
    rig.until_my_turn()
    rig.wait(1.5)
    assert camera(rig) == whole


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest"])
def test_every_ship_that_sails_is_shown_at_least_80_pixels_long(rig, mode):
    match, bot = game.new(mode, seed=2), game.bot(mode, "easy", 2)
    while len(match.log) < (8 if mode == "raid" else 40):
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    rig.resize((1280, 720))
    rig.begin(match, *["easy"] * match.players)
    scene, lengths = rig.table, {}
    if mode == "conquest":
        scene.orders.watch = "all"
    for _ in range(3600):
        if len(lengths) == 10:
            break
        before = {sprite: Vector2(sprite.place) for sprite in scene.animator.sprites}
        rig.frame(1 / 60)
        for sprite in (each for each, place in before.items() if each.place != place):
            size = round(sprite.size * camera(rig).pitch)
            drawn = assets.ship(sprite.sheet, -0.4, size).get_bounding_rect(50).width
            seen = drawn * camera(rig).shows(sprite.place)
            if type(scene.animating_event).__name__ == "Sailed":
                lengths[len(match.log)] = max(seen, lengths.get(len(match.log), 0))
    assert len(lengths) == 10 and min(list(lengths.values())[:-1]) >= 80


@pytest.mark.parametrize(("setting", "value"), [("follow_camera", False), ("reduced_motion", True)])
def test_a_setting_keeps_the_camera_still(rig, setting, value):
    setattr(rig.app.settings, setting, value)
    match = begin(rig, duel())
    whole = camera(rig)
    rig.click_squares("h3")
    assert set(watch(rig, 4)) == {whole} and match.log


def test_the_first_of_a_players_two_legs_is_framed_too(rig):
    match = begin(rig, Game(ship(0, "d3", speed="SS"), ship(0, "d8")).match(1))
    whole = camera(rig)
    rig.click_squares("m4")
    rig.frame_time = 1 / 60
    rig.until(lambda: rig.table.shown.ships[0].square != Square.named("d3"))
    assert [entry.notation.split()[0] for entry in match.log] == ["move", "sail"]
    assert camera(rig).scale > whole.scale


def test_the_settings_screen_turns_following_off(rig):
    rig.press("Settings", "Stays put", "Done")
    assert not rig.app.settings.follow_camera


def test_the_camera_gives_way_in_mid_glide_until_the_players_next_order(rig):
    position = Game(ship(0, "d3", guns="4L"), ship(1, "h3", guns="3S 3S 3S"), ship(1, "l9"))
    match = begin(rig, position.match(1), "human", "normal")
    rig.click_squares("h3")
    watch(rig, 0.3)
    drag(rig, SPOT, (380, 300))
    held = camera(rig)
    assert held.stretch == 1 and set(watch(rig, 12)) == {held}
    assert rig.table.awaiting_human
    rig.press("End turn")
    if rig.says("Press again"):
        rig.press("End turn")
    assert len(set(watch(rig, 6))) > 10 and any(entry.seat == 1 for entry in match.log)


def test_the_board_stays_under_a_pointer_that_is_being_aimed(rig):
    begin(rig, Game(ship(0, "d3", speed="SS"), ship(0, "d8")).match(1))
    whole, steps = camera(rig), iter(range(999))
    rig.click_squares("l4")
    assert set(watch(rig, 4, lambda: rig.point((200 + next(steps), 200)))) == {whole}
    assert rig.table.shown.ships[0].square != Square.named("d3")


def test_a_click_on_a_board_that_is_moving_only_brings_it_to_rest(rig):
    match = begin(rig, Game(ship(0, "d3", guns="4L"), ship(0, "d8"), ship(1, "h3")).match(1))
    whole = camera(rig)
    rig.click_squares("h3")
    rig.frame_time = 1 / 60
    rig.until(lambda: rig.table.awaiting_human and rig.table.camera_controller.goal == whole)
    played = len(match.log)
    rig.click(SPOT)
    assert (len(match.log), camera(rig)) == (played, whole)
    rig.click_squares("k8")
    assert len(match.log) > played


def test_a_player_who_zoomed_in_is_shown_the_whole_reach_of_the_next_ship(rig):
    begin(rig, Game(ship(0, "d3", guns="4L"), ship(0, "l8"), ship(1, "h3")).match(1))
    wheel(rig, 9, rig.pixel_of("f3"))
    rig.click_squares("h3")
    rig.wait(8)
    if rig.table.shown.turn.order:
        rig.press("Done")
        rig.wait(2)
    state = rig.table.shown
    likely = [at for at, p in routes.prospects(state, state.ships[1]).items() if p >= 0.5]
    assert len(likely) > 20
    assert all(rig.table.square_at(rig.pixel_of(square)) == square for square in likely)


def test_a_bots_turn_of_many_ships_closes_in_once(rig):
    fleet = [ship(1, at, guns="3S") for at in ("l9", "k8", "l7", "m6", "k3")]
    match = begin(rig, Game(ship(0, "b4"), *fleet).match(1), "human", "normal")
    rig.press("End turn", "End turn")
    seen = []
    while not (seen and rig.table.awaiting_human and len(match.log) > 5):
        seen += watch(rig, 0.1)
    zooming_in = [b.pitch > a.pitch for a, b in pairwise(seen) if a.pitch != b.pitch]
    assert [inward for inward, _ in groupby(zooming_in)] in ([True], [True, False])
    speeds = [a.pixel(a.centre).distance_to(b.pixel(a.centre)) for a, b in pairwise(seen)]
    assert 0 < max(speeds) * 60 < 2.2 * camera(rig).area[2]


def test_the_world_is_crossed_by_the_short_way_and_by_a_cut_when_that_is_far(rig):
    begin(rig, BOARDS["conquest"]())
    controller = rig.table.camera_controller
    controller.look(Vector2(3, 30), controller.level_for(40))
    rig.wait(1)
    controller.frame([Vector2(90, 30)])
    assert all(view.shows(Vector2(100, 30)) for view in watch(rig, 1))
    controller.frame([Vector2(40, 30)])
    assert len(set(watch(rig, 1))) == 2 and camera(rig).shows(Vector2(40, 30))


def test_the_next_unit_is_brought_into_view(rig):
    begin(rig, ConquestGame(ship(0, "c3")).match(1))
    wheel(rig, 9, (500, 200))
    square = Square.named("c3")
    assert rig.table.square_at(rig.pixel_of(square)) != square
    rig.key(pygame.K_n)
    rig.wait(1)
    assert rig.table.first_square() == square == rig.table.square_at(rig.pixel_of(square))


def test_the_careers_camera_follows_a_voyage_and_hotspots_follow_the_camera(rig):
    match = begin(rig, BOARDS["career chart"]())
    whole, stage = camera(rig), rig.table.stage
    wheel(rig, 1, tuple(map(round, stage.pixel("havana"))))
    assert "San Juan" not in rig.words
    goal = stage.network.links["havana"][0]
    rig.click(tuple(map(round, stage.pixel(goal))))
    assert match.log[0].notation == f"sail {goal}" and camera(rig) != whole


@pytest.mark.parametrize("mode", ["raid", "skirmish", "conquest"])
def test_what_a_lesson_rings_comes_back_into_view(rig, mode):
    lesson = next(each for each in lessons(mode) if each.steps[0].show[0][0] != "#")
    controller = LessonController(lesson, Lessons.reopen)
    controller.begin(rig.app)
    rig.wait(1)
    area = Rect(camera(rig).area)
    ring = controller.highlights(rig.table)[0]
    wheel(rig, 9, (20 if ring.centerx > area.centerx else area.right - 60, area.centery))
    drag(rig, area.center, (area.centerx + (300 if ring.centerx > area.centerx else -300), 20))
    rig.wait(1.5)
    rings = controller.highlights(rig.table)
    assert rings and all(rig.table.square_at(ring.center) for ring in rings)


def test_the_whole_world_is_shown_as_its_map_is_drawn(rig):
    begin(rig, BOARDS["conquest"]())
    controller = rig.table.camera_controller
    controller.look(Vector2(20, 30), 3)
    rig.wait(1)
    rig.press("Whole board")
    rig.wait(1)
    assert camera(rig).pixel((20, 30)) == controller.whole.pixel((20, 30))


def test_the_world_comes_back_from_a_close_view_turned_as_the_player_left_it(rig):
    begin(rig, BOARDS["conquest"]())
    controller = rig.table.camera_controller
    drag(rig, SPOT, (SPOT[0] + 90, SPOT[1]))
    left = camera(rig).pixel((20, 30))
    assert left != controller.whole.pixel((20, 30))
    for come_back in (
        lambda place: controller.frame([place], Zoom.PLAYERS),
        lambda place: controller.look(place, 0),
    ):
        controller.frame([Vector2(60, 30)], Zoom.CLOSE)
        rig.wait(1)
        assert controller.level
        come_back(Vector2(60, 30))
        rig.wait(1)
        assert camera(rig).pixel((20, 30)) == left


def test_a_game_that_opens_at_a_question_shows_the_land_it_is_about(rig):
    match, bot = game.new("conquest", seed=2), game.bot("conquest", "easy", 2)
    while not (sent := match.view(None).campaign.detachment) or sent.to is None:
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    begin(rig, match)
    heart = middle(match.view(None).waters.lands[sent.to].heart)
    assert heart in rig.table.choice_focus().places and rig.table.camera_controller.shows(heart)


def test_after_the_bots_the_camera_has_the_zoom_that_the_turn_ended_at(rig):
    position = Game(ship(0, "h7"), ship(1, "l9"))
    match = begin(rig, position.match(1), "human", "easy")
    controller = rig.table.camera_controller
    wheel(rig, 9)
    controller.frame([Vector2(0.5, 0.5), Vector2(match.board.grid.width, match.board.grid.height)])
    rig.wait(1)
    assert controller.level == 0
    rig.press("End turn", "End turn")
    rig.until_my_turn()
    rig.wait(1.5)
    assert controller.level == 0 and any(entry.seat == 1 for entry in match.log)
