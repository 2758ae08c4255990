"""Check the pixels that a map's scenery is drawn with."""

import pygame
import pytest

from game.api import maps
from game.client.board.camera import Camera
from game.client.board.landmarks import draw_landmarks, stretched
from game.client.board.painter import Painter
from game.client.board.scenery import PalmSites, clearings
from game.client.board.tiles import TilePainter
from tests.tiled import features
from tests.tiled.features import (
    ART,
    HEIGHT,
    LAND,
    SHEET,
    WIDTH,
    art,
    colour_at,
    layer,
    objects,
    tmx,
)

SEA = (0, 0, 99)


@pytest.fixture
def drawn(display, tmp_path):
    features.write_pictures(tmp_path)

    def drawn(text, scale=32, squash=1.0):
        (tmp_path / "cove.tmx").write_text(text)
        board = maps.read(tmp_path / "cove.tmx")
        picture = pygame.Surface((WIDTH * scale, HEIGHT * scale))
        picture.fill(SEA)
        pieces = [stretched(piece, squash, HEIGHT) for piece in board.scenery]
        draw_landmarks(picture, pieces, Camera.fitting(board.grid, picture.get_rect()))
        return picture

    return drawn


def test_the_transparent_colour_is_left_out_and_the_tint_multiplies_the_rest(drawn):
    keyed = art(inside=SHEET.replace("source", 'trans="ff00ff" source'))
    picture = drawn(tmx(layer({(0, 0): ART}, 'tintcolor="#ff00ff"'), tileset=keyed))
    red, _, blue = colour_at(24, 8)
    assert (picture.get_at((24, 8))[:3], picture.get_at((24, 24))[:3]) == ((red, 0, blue), SEA)


def test_an_object_turns_clockwise_about_its_bottom_left_corner(drawn):
    picture = drawn(tmx(objects(f'gid="{ART}" x="32" y="32" rotation="90"')))
    assert picture.get_at((63, 32))[:3] == colour_at(0, 0)
    assert picture.get_at((32, 63))[:3] == colour_at(31, 31)


@pytest.mark.parametrize(("scale", "squash"), [(13, 1.0), (37, 1.0), (37, 0.77)])
def test_tiles_meet_with_no_gap_and_lie_flat_on_slanted_ground(drawn, scale, squash):
    everywhere = {(x, y): ART for x in range(WIDTH) for y in range(HEIGHT)}
    picture = drawn(tmx(layer(everywhere)), scale, squash)
    uncovered = pygame.mask.from_threshold(picture, SEA, (1, 1, 1))
    assert uncovered.count() == picture.width * (picture.height - round(picture.height * squash))


@pytest.mark.parametrize("covered", [False, True])
def test_no_palm_or_wavelet_shows_through_tiles(display, tmp_path, covered):
    features.write_pictures(tmp_path)
    cover = {(x, y): ART for x in range(WIDTH) for y in range(HEIGHT) if covered}
    island = dict.fromkeys([(1, 1), (1, 2), (2, 1), (2, 2)], LAND)
    (tmp_path / "cove.tmx").write_text(tmx(layer(island), layer(cover)))
    board = maps.read(tmp_path / "cove.tmx")
    palms = PalmSites(painter := Painter(board), clearings(board))
    tiles = TilePainter(painter, board.grid, board.scenery, grid_lines=0, palms=palms)
    tile = tiles.paint(96, pygame.Rect(0, 0, WIDTH, HEIGHT))
    tile.wavelets.draw(crests := pygame.Surface(tile.picture.size, pygame.SRCALPHA), 1, (0, 0))
    assert (not tile.palms, not crests.get_bounding_rect()) == (covered, covered)
