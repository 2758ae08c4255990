"""Checks what the campaign's chart and a mission's screens show."""

from random import Random

import pygame
import pytest
from pygame import Rect

import game
from game import campaign
from game.campaign import Voyage
from game.client.campaign.chart_view import ChartView, drafted_board
from game.client.missions import goals
from game.client.modes.naval import words
from game.core.board import Terrain
from game.core.errors import FileError
from game.rules.naval.events import MastsFell, Sank
from tests.client.campaign_driver import TITLE, alone, install, pass_the_time, to_chart
from tests.missions.boards import mission, objective
from tests.skirmish_positions import feature


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


def edited(stem, old, new):
    path = install(short=False) / f"{stem}.tmx"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


@pytest.mark.parametrize(("size", "unit"), [((752, 640), 0.8), ((1410, 1080), 1.5)])
def test_routes_and_the_flagship_keep_off_land_and_medallions(display, size, unit):
    shipped, area = campaign.read(campaign.shipped()[0]), Rect((0, 0), size)
    view = ChartView(Voyage.open(shipped), shipped.read_chart(), area, area, unit)

    def ashore(pixel):
        square = view.chart.camera.square_at(tuple(map(round, pixel)))
        return square and view.board.terrain(square) is Terrain.LAND

    for (start, end), route in view.routes.items():
        points = (route.at(number / 50) for number in range(51))
        ends = [view.rect(shipped.stop(id)) for id in (start, end)]
        shown = [at for at in points if Rect(at, (1, 1)).collidelist(ends) < 0]
        assert not any(map(ashore, shown)), (start, end)
    for stop in shipped.stops:
        view.moor_at(stop, at_once=True)
        assert view.berth.collidelist([*map(view.rect, shipped.stops)]) < 0, stop.id
        assert not ashore(view.berth.move(0, -view.side // 6).midbottom), stop.id


def test_a_short_campaigns_drafted_chart_is_mostly_sea():
    path = install() / "trial.toml"
    path.write_text('[[mission]]\nmap = "convoy.tmx"\n')
    squares = "".join(drafted_board(campaign.read(path)).rows)
    assert 0.05 < squares.count(Terrain.LAND.value) / len(squares) < 0.3


def test_a_new_voyage_opens_with_its_story_and_a_briefing_with_no_counts(rig):
    rig.app.draw = rig.lay_out
    rig.press("Campaign")
    assert rig.scene.voyage.campaign.description in rig.words and rig.layout_faults() == []
    rig.press("To the briefing")
    figures = {goal.figure for goal in goals.goals(rig.scene._match.board, rig.scene._progress, 0)}
    assert any(figures) and not any(figures & set(rig.words))


def test_the_briefing_says_that_other_ships_sail_with_the_fleet(rig):
    rig.app.draw = rig.lay_out
    path = install() / "trial.toml"
    ship = '[[ship]]\nname = "Black Gannet"\n'
    path.write_text(f'title = "{TITLE}"\n{ship}[[mission]]\nmap = "convoy.tmx"\n')
    to_chart(rig, "To the briefing")
    assert "From your fleet: Black Gannet. The rest are provided." in rig.words


@pytest.mark.parametrize("stem", ["convoy", "plate-ship"])
def test_the_camera_finds_reinforcements_before_anybody_speaks(rig, stem):
    rig.app.settings.follow_camera = True
    alone(rig, stem, "Set sail", short=True)
    table, camera = rig.table, rig.table.camera_controller
    camera.zoom(9)
    camera.finish()
    camera.held = False
    pass_the_time(rig, "Dialogue")
    ids = [table.mission.progress.ships[number].id for number in table.mission.arrivals]
    assert ids and all(table.camera.shows(table.sprite_with_id(id).place) for id in ids)
    assert "Zoom in" not in [button.name for button in table.buttons]
    rig.key(pygame.K_ESCAPE)
    assert "Zoom in" in rig.words


def test_a_limit_on_losses_is_shown_as_what_can_be_spared():
    star = objective("Lose at most one ship.", never="lose", count=2, star=True)
    ships = [
        feature("ship", at, "Oaken Maid", seat=n // 2) for n, at in enumerate(("g5", "g6", "l9"))
    ]
    match = mission(objective("Wait.", goal="survive", rounds=3), star, ships=ships)
    assert goals.goals(match.board, match.view(None).mission, False)[1].figure == "1 to spare"


def test_a_battery_has_guns_and_no_masts():
    sea = game.new("skirmish", install(short=False) / "cutting-out.tmx").view(0)
    battery, ours = next(ship for ship in sea.ships if ship.card.is_battery), sea.fleet(0)[0]
    events = MastsFell(battery.id, (0,), 2), MastsFell(battery.id, (1,), 0), Sank(battery.id, ())
    told = [words.entry(event, sea.afloat)[0].removeprefix(battery.name) for event in events]
    assert told == [" loses 1 gun", " is silenced", " is razed"]
    assert "mast" not in words.ram_odds(ours, battery) and "mast" in words.ram_odds(battery, ours)


@pytest.mark.parametrize("stem", ["convoy", "plate-ship", "landing"])
def test_enter_does_what_the_hint_says(rig, stem):
    rig.app.draw, rig.app.settings.speed = rig.lay_out, "instant"
    rig.app.bot_runner = type(rig.app.bot_runner)(hurried=True)
    alone(rig, stem, "Set sail")
    table = rig.table
    for _ in range(8):
        rig.wait(0.3)
        if rig.scene is not table:
            rig.scene.cancel()
        rig.until(lambda: table.awaiting_human or rig.scene is not table)
        if rig.scene is table:
            rig.key(pygame.K_h)
            rig.until(lambda: table.hint and not table.thinking)
            hint, played = str(table.hint), len(table.match.log)
            rig.key(pygame.K_RETURN)
            assert table.match.log[played].notation == hint
    assert table.match.log


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name="card"', 'name="note"', '"Molasses" is not in the roster; for a name of your own'),
        ('"seat" type="int" value="1"', '"seat" value="2"', "seats count from 0"),
    ],
)
def test_a_first_missions_slips_are_explained_with_their_object(old, new, cause):
    with pytest.raises(FileError, match=f"layer .*, object .*{cause}"):
        game.new("skirmish", edited("convoy", old, new))
