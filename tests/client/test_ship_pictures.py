"""Every ship, nation, owner and person has a picture, and the pictures can be told apart."""

from itertools import combinations
from math import tau

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.client.base import assets, layers, ship_pictures
from game.client.base.liveries import NATIONS, OWNERS
from game.client.base.ship_pictures import BAKED_HEADINGS, CARD, HEADINGS, sheet_of
from game.client.board.liveries import livery_of
from game.client.board.overlays import lost_rigging
from game.client.modes.career.view import looks as career_looks
from game.client.modes.naval import looks, ship_card, tokens
from game.client.modes.raid import looks as raid_looks
from game.client.ui import palette
from game.client.ui.layout import Layout
from game.rules.career.data.enums import Rig
from game.rules.conquest.options import ARMY
from game.rules.naval.cards import Flag, Hull
from game.rules.naval.fleets import CrewedShip
from game.rules.naval.roster import CREW, SHIPS
from game.rules.raid.ships import FLEETS
from tests.client.test_settings import least_difference

SEATS = range(len(looks.LIVERIES))
TERRAINS = {
    "sea": "#1a6a98", "deep": "#0f4470", "shallows": "#5cc8c8", "fog": "#dfe6ee", "weed": "#5c7c30",
    "beach": "#e8d8a0", **{f"wash {seat}": palette.land(seat) for seat in SEATS},
}  # fmt: skip

pytestmark = pytest.mark.usefixtures("display")


def on(ground, picture):
    """Return a picture's colours when it is drawn over a plain ground."""
    page = pygame.Surface(picture.size)
    page.fill(ground)
    page.blit(picture)
    return pygame.surfarray.array3d(page).astype(int)


def changed(one, other):
    """Return how many pixels differ plainly."""
    return (np.linalg.norm(one - other, axis=-1) > 70).sum()


def test_every_ship_in_the_roster_is_baked_in_every_view_and_state():
    for card in SHIPS.values():
        sheet = sheet_of(looks.sheet(0, card))
        assert ship_pictures.masts(looks.sheet(0, card)) == len(card.guns)
        views, states = (*BAKED_HEADINGS, CARD), range(len(card.guns) + 1)
        wanted = {f"{view}-{lost}" for view in views for lost in states}
        wanted |= {f"{view}-0.{NATIONS[card.flag].device}" for view in (0, CARD)}
        wanted |= {f"{view}-0.{owner.emblem}" for view in (0, CARD) for owner in OWNERS.values()}
        assert wanted <= layers.names(sheet), card.name


def test_the_ships_of_the_raid_and_the_career_bear_their_devices():
    ships = [raid_looks.sheet(side, kind) for side, kinds in FLEETS.items() for kind in kinds]
    for ship in {*ships, *map(career_looks.on_chart, Rig)}:
        assert f"0-0.{NATIONS[ship.split('/')[-1]].device}" in layers.names(sheet_of(ship)), ship
        assert max(assets.fitted(ship_pictures.portrait(ship), 90, 90).size) == 90


@pytest.mark.parametrize("hull", Hull)
def test_nations_and_owners_can_be_told_apart_on_the_board(hull):
    def seen(owner, nation):
        return on("black", assets.ship(ship_pictures.name(hull, owner, nation), 0, 100))

    nations, owners = [seen("blue", flag) for flag in Flag], [seen(o, "French") for o in OWNERS]
    assert min(changed(*pair) for pair in combinations(nations, 2)) > 60
    assert min(changed(*pair) for pair in combinations(owners, 2)) > 400


def test_owners_differ_without_colour():
    assert least_difference(owner.canvas for owner in OWNERS.values()) > 40
    assert len({owner.emblem for owner in OWNERS.values()}) == len(OWNERS)
    flags = [layers.load("ships/flags", owner).picture for owner in OWNERS]
    for one, other in combinations(map(pygame.mask.from_surface, flags), 2):
        assert one.overlap_area(other, (0, 0)) < 0.85 * max(one.count(), other.count())


@pytest.mark.parametrize("owner", OWNERS)
def test_an_owner_stands_out_on_every_terrain(owner):
    picture = assets.ship(ship_pictures.name("frigate", owner, "English"), 0, 100)
    area = pygame.mask.from_surface(picture, 200).count()
    for terrain, ground in TERRAINS.items():
        assert changed(on(ground, picture), np.array(pygame.Color(ground).rgb)) > area / 2, terrain


def test_no_heading_is_clipped_by_its_square():
    ship = ship_pictures.name(Hull.MAN_OF_WAR, "red", Flag.ENGLISH)
    for number in range(HEADINGS):
        picture = assets.ship(ship, number * tau / HEADINGS, 200)
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(200)), number


def test_a_card_shows_less_sail_with_each_mast_lost():
    ship, sail = ship_card.preview_ship(CrewedShip(SHIPS["oaken-maid"]), 4), []
    for masts in range(4, -1, -1):
        ui = Layout((1280, 720))
        ship_card.portrait(ui, pygame.FRect(0, 0, 99, 99), replace(ship, standing=(*range(masts),)))
        red, _, blue = on("black", ui.widgets[0].picture).transpose(2, 0, 1)
        sail.append((blue > red + 80).sum())
    assert sail == sorted(set(sail), reverse=True) and 0 < sail[-1] < sail[0] / 3


def test_each_of_the_crew_has_a_face_that_differs_even_in_a_hold():
    faces = {person.name: on("black", tokens.face(20, person)) for person in (*CREW.values(), ARMY)}
    alike = [pair for pair in combinations(faces, 2) if changed(*map(faces.get, pair)) < 70]
    assert alike == []


@pytest.mark.parametrize("hull", Hull)
def test_a_ship_bears_her_nations_device_in_the_close_up_too(hull):
    baked = {name.split(".")[-1] for name in layers.names(f"closeup/{hull}")}
    assert {livery_of("red", flag).emblem for flag in Flag} <= baked


def test_a_card_shows_crew_who_fill_no_space():
    ui, crew = (
        Layout((1280, 720)),
        (CREW["oarsman"], CREW["bosun-pell"], CREW["sir-piers-harkaway"]),
    )
    ship = ship_card.preview_ship(CrewedShip(SHIPS["oaken-maid"], crew), 0)
    ship_card.numbers(ui, pygame.FRect(0, 0, 300, 22), ship)
    assert {words.split(".")[0] for _, words in ui.tips} >= {person.name for person in crew}


def test_the_last_mast_falls_without_the_hull():
    ship = ship_pictures.name(Hull.FRIGATE, "red", Flag.ENGLISH)
    before, after = (assets.ship(ship, 0, 200, lost) for lost in (2, 3))
    mast, _ = lost_rigging(before, after, last=True)
    assert mast.height > 60 and mast.width < after.get_bounding_rect(110).width * 0.6


@pytest.mark.usefixtures("rig")
def test_a_small_card_from_a_thumbnail_looks_like_one_from_the_whole_portrait():
    name = looks.portrait(0, Hull.GALLEON)
    small = assets.fitted(name, 108, 108)
    exact = pygame.transform.smoothscale(ship_pictures.card_picture(name), small.size)
    ours, theirs = (pygame.surfarray.array3d(each.premul_alpha()) for each in (small, exact))
    assert max(small.size) == 108 and abs(ours.astype(int) - theirs).mean() < 5
