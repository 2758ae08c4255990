"""Checks what the tiles of a chart look like, and that they fit together at any zoom."""

import time

import numpy as np
import pygame
import pytest
from pygame import Color, Rect, Surface

import game
from game.client.board import tile_cache
from game.client.board.camera import Camera
from game.client.board.painter import Painter
from game.client.board.renderer import Chart
from game.client.board.tiles import TilePainter, Tint
from game.client.modes.conquest.view.terrain import painter_of
from game.client.ui import palette
from game.core.board import Board
from game.core.grid import Grid

ROWS = ("..~~..^^..##", "..~~..^^.:##", "............", "%%%.....#...", "%%%.........")
BOARD = Board("", Grid(12, 5), ROWS)

pytestmark = pytest.mark.usefixtures("rig")  # for its display


def pixels(picture):
    return pygame.surfarray.array3d(picture).astype(int)


def paint(painter, scale, squares, tints=()):
    tile = painter.paint(scale, Rect(squares))
    tile.finish()
    if tile.needs_tinting(tints):
        tile.tint(tints)
    return pixels(tile.picture)


def islands():
    return TilePainter(Painter(BOARD), BOARD.grid, (), grid_lines=0.3)


def draw_sharp(chart, screen):
    chart.draw(screen, 0)
    while not chart.sharp:
        time.sleep(0.01)
        chart.draw(screen, 0)


@pytest.mark.parametrize("scale", [12, 64])
def test_tiles_meet_with_no_seam(scale):
    painter = islands()
    parts = [paint(painter, scale, (x, 0, width, 5)) for x, width in ((0, 3), (3, 4), (7, 5))]
    assert abs(np.concatenate(parts) - paint(painter, scale, (0, 0, 12, 5))).max() <= 6


def test_weed_is_green_gold_fog_is_grey_and_a_reef_has_rocks_in_pale_water():
    painter = islands()
    weed, fog, reef, sea = (
        paint(painter, 48, at).reshape(-1, 3)
        for at in ((2, 0, 2, 2), (0, 3, 2, 2), (6, 0, 2, 2), (4, 3, 2, 1))
    )
    assert (weed[:, 0] > weed[:, 2] + 30).mean() > 0.3 and (sea[:, 0] < sea[:, 2]).all()
    assert np.ptp(fog.mean(axis=0)) < np.ptp(sea.mean(axis=0)) / 2 and fog.mean() > 140
    assert (reef.max(axis=1) < 90).mean() > 0.01 and (reef.min(axis=1) > 180).mean() > 0.01


@pytest.mark.parametrize("seat", range(6))
def test_an_owner_has_a_border_of_full_colour_round_land_that_still_shows(seat):
    world = game.new("conquest").view(None).waters
    land, colour = next(each for each in world.lands if each.name == "Brazil"), palette.land(seat)
    squares = (land.heart.x - 5, world.board.grid.height - land.heart.y - 5, 12, 10)
    nobody = [Tint((0, 0, 0), 0)] * (len(world.lands) + 1)
    held = [Tint(Color(colour).rgb[:3], 1, seat) if e is land else nobody[0] for e in world.lands]
    bare, owned = (paint(painter_of(world), 28, squares, t) for t in (nobody, [*held, nobody[0]]))
    assert (abs(owned - Color(colour).rgb[:3]).max(axis=2) < 12).sum() > 20 * 28
    inland = np.s_[4 * 28 : 7 * 28, 3 * 28 : 6 * 28]
    assert 2 < abs(owned - bare)[inland].mean() < 45
    assert owned[inland].std(axis=(0, 1)).sum() > 0.65 * bare[inland].std(axis=(0, 1)).sum()


def test_a_zoom_leaves_no_hole_before_its_tiles_are_painted_and_then_is_sharp():
    screen = Surface((480, 240))
    whole = Camera.fitting(BOARD.grid, screen.get_rect())
    chart = Chart(BOARD, whole, 12)
    draw_sharp(chart, screen)
    for stretch in (0.8, 1.3, 1):
        chart.camera = chart.goal = whole._replace(scale=97, left=-411, top=-7, stretch=stretch)
        screen.fill("magenta")
        chart.draw(screen, 0)
        assert pygame.mask.from_threshold(screen, "magenta", (1, 1, 1)).count() == 0
    draw_sharp(chart, screen)
    drawn = pixels(screen)[171:268, 40:140]  # a part of the reef
    assert abs(drawn - paint(islands(), 97, (6, 0, 1, 2))[:, 47:147]).mean() < 3


def test_a_tile_that_rounding_leaves_just_off_the_screen_is_no_hole():
    screen = Surface((480, 240))
    whole = Camera.fitting(BOARD.grid, screen.get_rect())
    chart = Chart(BOARD, whole, 12)
    draw_sharp(chart, screen)
    # The first column of tiles ends 0.3 of a pixel inside the screen.
    chart.camera = whole._replace(scale=85, left=-300, top=0, stretch=300.3 / 255)
    screen.fill("magenta")
    chart.draw(screen, 0)
    assert pygame.mask.from_threshold(screen, "magenta", (1, 1, 1)).count() == 0


def test_the_cache_keeps_to_its_budget_and_drops_the_oldest_tile_first(monkeypatch):
    monkeypatch.setattr(tile_cache, "_LEAST_BUDGET", 3 * 32 * 32 * 4)
    cache, painter = tile_cache.TileCache(), islands()
    keys = [tile_cache.TileKey(painter, 32, (x, 9, 1, 1)) for x in range(5)]
    for key in keys:
        while cache.request([key]):
            cache.collect(Rect())
    assert [bool(cache.get(key)) for key in keys] == [False, False, True, True, True]


def test_no_band_of_the_whole_world_is_blank(rig):
    rig.begin(game.new("conquest"), "human", "human")
    rig.until_painted()
    chart = pixels(rig.app.window.screen.subsurface(rig.table.camera.area))
    assert all(band.std(axis=(0, 1)).sum() > 12 for band in np.array_split(chart, 20, axis=1))
