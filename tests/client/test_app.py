import time
import zlib

import pygame
import pytest
from msgspec.structs import replace

import game
from game.api import folders, maps
from game.client import launch
from game.client.app.app import App
from game.client.session import settings
from game.client.session.bot_runner import BotRequest, ProcessBotRunner
from tests.core.test_saves import FIXTURE


def picture(rig, area=None):
    screen = rig.app.window.screen
    return pygame.surfarray.array3d(screen.subsurface(area or screen.get_rect())).astype(int)


def fingerprint(rig):
    """Of the screen. Two that differ make a short report, as two pictures would not."""
    return zlib.crc32(rig.app.window.screen.get_buffer().raw)


def test_the_menu_lists_only_games_that_exist(rig):
    assert [b.name for b in rig.scene.buttons] == [
        "Broadside",
        "Set up",
        "Campaign",
        "Pirates' Raid",
        "Spanish Main",
        "Empires of Sail",
        "Golden Age 1718",
        "Learn to play",
        "Puzzles",
        "Records",
        "Load a game",
        "Settings",
        "Quit",
    ]


def test_menus_work_by_keyboard_alone(rig):
    rig.key(pygame.K_UP, pygame.K_LEFT, pygame.K_RETURN)
    assert rig.showing == "SettingsMenu"
    rig.key(pygame.K_ESCAPE, *[pygame.K_UP] * 5, pygame.K_SPACE, pygame.K_RETURN)
    assert rig.showing == "RaidScene"


def test_full_screen_comes_and_goes(rig):
    rig.resize((1100, 700))
    rig.key(pygame.K_F11)
    rig.frame()
    assert rig.app.window.screen.size == pygame.display.get_desktop_sizes()[0]
    rig.key(pygame.K_F11)
    rig.frame()
    assert rig.app.window.screen.size == (1100, 700)


def test_a_stall_is_not_all_caught_up_and_a_still_board_goes_idle(rig):
    rig.begin(game.load(FIXTURE))
    rig.frame(30)
    assert rig.app.time == pytest.approx(0.25, abs=0.02)
    rig.until_painted()
    rig.wait(6.5)
    assert rig.app.idle
    rig.point((5, 5))
    assert not rig.app.idle


def test_of_the_places_that_a_mouse_crosses_in_a_frame_only_the_last_counts(rig, monkeypatch):
    given = []
    monkeypatch.setattr(rig.scene, "dispatch_input", given.append)
    for x in range(1, 21):
        rig.post(pygame.MOUSEMOTION, pos=(x, 5), rel=(1, 0), buttons=(0, 0, 0))
        if x == 10:
            rig.post(pygame.MOUSEBUTTONDOWN, pos=(x, 5), button=1)
    rig.frame()
    assert [(each.command.name, each.pixel[0]) for each in given] == [
        ("POINT", 10), ("CLICK", 10), ("POINT", 20),
    ]  # fmt: skip


def test_the_chart_shows_land_as_land_and_its_water_moves(rig):
    match = rig.begin(game.new("raid"), "human", "human")
    rig.until_painted()
    rig.wait(0.5)  # for the title screen to fade
    for square, is_land in (("a5", True), ("h1", True), ("h5", False), ("d8", False)):
        _, green, blue = picture(rig)[rig.pixel_of(square)]
        assert (green > blue) == is_land, square
    coast = (
        rig.table.view.camera.rect(match.view(None).waters.port).move(-400, -250).inflate(150, 150)
    )
    before = picture(rig, coast)
    rig.wait(1)
    assert (picture(rig, coast) != before).any(axis=2).mean() > 0.02


def test_a_missing_picture_costs_only_the_scenery(rig):
    board = maps.read(maps.find("raid", None))
    lost = tuple(replace(piece, picture="gone.png") for piece in board.scenery)
    match = rig.begin(game.api.begin("raid", replace(board, scenery=lost), {}), "human", "human")
    rig.press("Set sail")
    assert len(match.log) == 4


def test_a_broken_shipped_map_is_explained_on_the_new_game_screen(rig, tmp_path, monkeypatch):
    (tmp_path / "raid").mkdir()
    (tmp_path / "raid" / "caribbean.tmx").write_text("<map")
    monkeypatch.setattr(folders, "MAPS", tmp_path)
    rig.press("Pirates' Raid", "Begin")
    assert rig.showing == "NewGame" and rig.says("caribbean.tmx: is not a Tiled map")


def test_version_1_settings_open(home):
    home.mkdir()
    (home / "settings.json").write_bytes(FIXTURE.with_name("settings-v1.json").read_bytes())
    assert settings.load() == settings.Settings(speed="fast", music=False)


@pytest.fixture
def launched(monkeypatch):
    """Runs the real start-up and loop with those events waiting, and gives the scenes left open."""
    run, apps = App.run, []

    def launched(*events):
        def run_them(app):
            apps.append(app)
            for event in (*events, pygame.Event(pygame.QUIT)):
                pygame.event.post(event)
            run(app)

        monkeypatch.setattr(App, "run", run_them)
        monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests still hold its fonts
        launch.launch(None, None)
        apps[-1].window.close()
        return apps[-1].scenes

    return launched


def test_settings_are_kept_from_one_run_to_the_next(launched):
    launched(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
    assert settings.load().full_screen


@pytest.mark.parametrize(("desktop", "kept"), [((1920, 1080), True), ((1024, 768), False)])
def test_the_window_opens_as_it_was_left_if_there_is_room(launched, monkeypatch, desktop, kept):
    sizes = []
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])

    def look_and_resize(app):
        sizes.append(app.window.screen.size)
        app.window.resize((1100, 700))

    monkeypatch.setattr(App, "draw", look_and_resize)
    launched(), launched()
    assert sizes[0] != (1100, 700) and sizes[-1] == ((1100, 700) if kept else sizes[0])


@pytest.mark.parametrize(("waited", "bars"), [(1, 3), (-60, 0)])
def test_a_game_that_is_slow_to_open_shows_its_progress(rig, monkeypatch, waited, bars):
    pictures, now = [], time.perf_counter()
    monkeypatch.setattr(time, "perf_counter", lambda: now + waited)
    window = rig.app.window
    window.flip = lambda: pictures.append(pygame.image.tobytes(window.screen, "RGB"))
    rig.begin(game.new("raid"), "human", "human")
    assert len(set(pictures[:-1])) == bars


def test_broken_settings_are_told_of_and_not_overwritten(launched, home):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "warp"}')
    words = launched()[-1].words
    assert "settings.json: it takes fast or instant or normal for speed" in words
    assert "Correct the file and start again, or change any setting" in words
    assert "warp" in (home / "settings.json").read_text()


@pytest.fixture
def worker():
    worker = ProcessBotRunner()
    yield worker
    worker.close()


def answer_of(worker):
    for _ in range(6000):
        if notation := worker.answer():
            return notation
        time.sleep(0.01)
    raise AssertionError("the worker never answered")


def test_the_worker_answers_only_the_latest_question_and_as_the_bot_would(worker):
    match = game.load(FIXTURE)
    worker.ask(match, "hard")
    assert worker.answer() is None  # asking does not wait for the thinking
    process = worker.workers[""].process
    match.play("e4c6")
    worker.ask(match, "normal")
    assert answer_of(worker) == BotRequest.for_match(match, "normal").answer()
    other = game.new("raid", "queens-gardens")
    worker.ask(other, "easy")
    assert answer_of(worker) == BotRequest.for_match(other, "easy").answer()
    assert worker.workers[""].process is process
    worker.close()
    assert not process.is_alive()


def test_a_worker_that_dies_is_started_again(worker):
    match = game.load(FIXTURE)
    worker.ask(match, "normal")
    first = worker.workers[""].process
    first.kill()
    assert answer_of(worker) == BotRequest.for_match(match, "normal").answer()
    assert worker.workers[""].process is not first


def test_a_rival_is_given_a_temper_and_keeps_it_through_a_change_of_level_and_a_save(rig):
    rig.press("Spanish Main", "Raider »")
    rig.press("Hard", nth=1)
    rig.press("Begin")
    assert rig.table.session.holder(1) == "hard-merchant"
    assert rig.table.session.name(1) == "Old Quill"
    rig.press("Menu", "Merchant »", "Title screen", "Continue")
    assert rig.table.session.holder(1) == "hard-hunter"


@pytest.mark.parametrize("reduced", [False, True])
def test_one_screen_dissolves_into_the_next_unless_motion_is_reduced(rig, reduced):
    rig.app.settings.reduced_motion = reduced
    rig.begin(game.new("raid"), "human", "human")
    panel = rig.app.window.screen.subsurface(800, 0, 200, 640)
    at_first = pygame.image.tobytes(panel, "RGB")
    rig.wait(0.5)
    assert (pygame.image.tobytes(panel, "RGB") == at_first) is reduced
