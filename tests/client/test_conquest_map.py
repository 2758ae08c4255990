"""Checks that the world reads at a glance, and that a click finds what is drawn under it."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

import game
from game.client.board.camera import middle
from game.client.modes.conquest.view import badges, icons
from game.client.modes.conquest.view.terrain import painter_of
from game.core.grid import Square
from game.rules.conquest.state import Holding, Truce
from game.rules.naval.transition import with_item
from tests.client.board_faults import board_faults
from tests.conquest_positions import NUMBER, WORLD, ConquestGame, board_from_text, ship

# The small world, in so much ocean that its whole view is as far off as the real one's.
OCEAN = "\n".join(["." * 104] * 50 + [row.ljust(104, ".") for row in WORLD.split()])
CROWD = ("j6", "j7", "k6", "k7", "l6", "l7", "m6")


def crowd(rig, level):
    ships = (ship(number % 2, at, armies=number % 2) for number, at in enumerate(CROWD))
    position = ConquestGame(*ships, board=board_from_text(OCEAN))
    rig.begin(position.match(1), "human", "human")
    look_at(rig, "k6", level)
    return rig.table.view


def look_at(rig, square, level):
    rig.table.camera_controller.look(middle(Square.named(square)), level)
    rig.table.camera_controller.finish()
    rig.wait(0.5)


def labels(rig):
    return {label.key: label for label in rig.table.view.labels.placed}


@pytest.mark.parametrize("level", [0, 2, 5])
def test_ships_side_by_side_do_not_merge_and_a_click_finds_each(rig, level):
    view = crowd(rig, level)
    pieces = [each.piece(view.camera, 1, view.least) for each in rig.table.animator.sprites]
    for one, other in combinations(pieces, 2):
        offset = other.rect.x - one.rect.x, other.rect.y - one.rect.y
        assert one.mask.overlap_area(other.mask, offset) < 0.04 * one.mask.count()
    assert [str(rig.table.square_at(piece.rect.center)) for piece in pieces] == list(CROWD)
    assert {("badges", number) for number in (1, 3, 5)} <= set(labels(rig))
    assert board_faults(rig.table) == []


def test_zoomed_right_out_a_click_on_the_middle_of_a_ship_chooses_her(rig):
    view = crowd(rig, 0)
    rect = view.ship_rects[rig.table.animator.afloat[0]]
    assert view.camera.square_at(rect.center) != Square.named("j6")
    rig.click(rect.center)
    assert rig.table.ship_controller.selected.id == 0


def test_from_close_by_every_square_round_a_ship_can_be_clicked(rig):
    crowd(rig, 5)
    round_them = {
        n for at in CROWD for n in rig.table.match.board.grid.neighbours(Square.named(at))
    }
    assert all(rig.table.square_at(rig.pixel_of(square)) == square for square in round_them)


def test_badges_are_laid_out_again_only_when_something_has_changed(rig):
    rig.begin(ConquestGame(arden=(0, 5)).match(), "human", "human")
    rig.wait(0.3)
    before = labels(rig)["armies", NUMBER["arden"]]
    rig.frame(0.1)
    assert labels(rig)["armies", NUMBER["arden"]] is before
    for action in ("march arden brae", "send 2"):
        rig.table.play(action)
    rig.until_my_turn()
    assert labels(rig)["armies", NUMBER["arden"]].picture is not before.picture


def test_neither_the_minimap_nor_the_recap_lies_over_the_chart(rig):
    rig.begin(ConquestGame(ship(1, "j6", armies=2), fen=(0, 1)).round().match(), "human", "human")
    chart = Rect(rig.table.camera.area)
    assert rig.says("Since your last turn") and rig.says("minimap")
    over = {w.name for w in rig.scene.widgets if w.rect.colliderect(chart)}
    assert over == {"chart", "Zoom in", "Zoom out", "Whole board"}


def test_a_badge_gives_armies_fort_neutrals_and_truces_and_a_blockade_is_marked(rig):
    position = ConquestGame(
        ship(0, "l9"), players=3, blockade=True, fen=(1, 3), forts={"fen": "gibraltar"}
    )
    position.state = replace(
        position.state,
        holdings=with_item(position.state.holdings, NUMBER["brae"], Holding(armies=2)),
        truces=(Truce(0, 2, 1, 2, 0),),
    )
    rig.begin(position.match(), "human", "human", "human")
    size, shown = rig.table.view.size, labels(rig)
    for land, seat, armies, walls, truce in (
        ("fen", 1, 3, 5, False), ("brae", None, 2, 0, False), ("dune", 2, 1, 0, True),
    ):  # fmt: skip
        wanted = badges.defence(badges.count(size, seat, armies), size, walls, truce=truce)
        assert shown["armies", NUMBER[land]].picture is wanted
    marked = [key[1] for key, each in shown.items() if each.picture is icons.blockade(size * 1.5)]
    assert marked == [NUMBER["cove"]]


@pytest.mark.usefixtures("display")
def test_continents_differ_in_colour_and_a_beach_from_other_coast():
    world = game.new("conquest").view(None).waters
    grid = world.board.grid
    tile = painter_of(world).paint(4, Rect(0, 0, grid.width, grid.height), draft=True)
    pixels = pygame.surfarray.array3d(tile.picture)

    def colour(squares):
        return np.mean([pixels[s.x * 4 + 2, (grid.height - s.y) * 4 - 2] for s in squares], 0)

    grounds = [
        colour(square for square, land in world.land_at.items() if land in continent.lands)
        for continent in world.continents
    ]
    touching = {
        (land.continent, world.lands[other].continent)
        for land in world.lands
        for other in land.borders
    }
    assert all(abs(grounds[a] - grounds[b]).sum() > 25 for a, b in touching if a != b)
    beaches = set(world.island_at)
    coast = {n for square in world.land_at for n in grid.neighbours(square)} & {*world.lanes.water}
    assert (colour(beaches) - colour(coast - beaches)).sum() > 100
