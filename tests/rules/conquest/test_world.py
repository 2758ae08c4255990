from itertools import combinations

import pytest

import game
from game.core.board import Terrain
from game.core.errors import BoardError
from game.core.grid import Square
from game.rules.conquest import RULES
from game.rules.conquest.world import World
from tests.conquest_positions import LANDS, MARKS, WORLD, board_from_text
from tests.skirmish_positions import feature

BORDERS = """
    Alaska: Northwest Territory, Alberta
    Northwest Territory: Alberta, Ontario
    Alberta: Ontario, Western US
    Ontario: Quebec, Western US, Eastern US
    Quebec: Eastern US
    Western US: Eastern US, Central America
    Eastern US: Central America
    Central America: Venezuela
    Venezuela: Peru, Brazil
    Peru: Brazil, Argentina
    Brazil: Argentina
    Scandinavia: Ukraine
    Northern Europe: Western Europe, Southern Europe, Ukraine
    Western Europe: Southern Europe
    Southern Europe: Ukraine, Middle East
    Ukraine: Ural, Afghanistan, Middle East
    North Africa: Egypt, East Africa, Congo
    Egypt: East Africa, Middle East
    East Africa: Congo, South Africa
    Congo: South Africa
    Ural: Siberia, Afghanistan, China
    Siberia: Yakutsk, Irkutsk, Mongolia, China
    Yakutsk: Kamchatka, Irkutsk
    Kamchatka: Irkutsk, Mongolia
    Irkutsk: Mongolia
    Mongolia: China
    Afghanistan: China, Middle East, India
    China: India, Siam
    Middle East: India
    India: Siam
    Western Australia: Eastern Australia
"""


@pytest.fixture(scope="module")
def world():
    return game.new("conquest").view(None).waters


def land(world, name):
    return next(each for each in world.lands if each.name == name)


def sailing(world, one, other):
    """Return the distance between two lands' beaches, with a diagonal counted a little long."""
    miles = world.lanes.miles(one.beaches, False)
    return min(miles[beach] for beach in other.beaches)


@pytest.mark.rule("CQ-01")
@pytest.mark.rule("CQ-05")
def test_the_land_borders_are_the_58_and_no_sea_line_is_one(world):
    listed = (line.strip().split(": ") for line in BORDERS.strip().splitlines())
    expected = {frozenset((one, other)) for one, rest in listed for other in rest.split(", ")}
    found = {frozenset((a.name, world.lands[b].name)) for a in world.lands for b in a.borders}
    assert len(expected) == 58
    assert found == expected


@pytest.mark.rule("CQ-02")
def test_the_world_has_its_continents_outposts_and_coasts(world):
    assert {c.name: (len(c.lands), c.bonus) for c in world.continents} == {
        "North America": (9, 5), "South America": (4, 2), "Europe": (7, 5), "Africa": (6, 3),
        "Asia": (12, 7), "Australia": (4, 2),
    }  # fmt: skip
    assert {"Cuba", "Martinique"} <= {each.name for each in world.lands if each.continent is None}
    assert {each.name for each in world.lands if not each.beaches} == {"Afghanistan", "Irkutsk"}
    assert sailing(world, land(world, "Alaska"), land(world, "Kamchatka")) < 12


@pytest.mark.rule("CQ-02")
def test_the_atlantic_takes_three_turns_and_gold_is_within_two_of_each_suggested_home(world):
    assert 12 < sailing(world, land(world, "Western Europe"), land(world, "Eastern US")) <= 18
    homes = [each for each in world.lands if each.suggested]
    assert len(homes) == 6
    assert not any(world.lands[near].suggested for home in homes for near in home.borders)
    for home in homes:
        wilds = [each for each in world.lands if each.wild and not each.suggested]
        assert min(sailing(world, home, wild) for wild in wilds) <= 12, home.name


@pytest.mark.rule("CQ-02")
@pytest.mark.parametrize("stem", ["world", "west-indies"])
def test_two_ships_abreast_can_reach_every_coast(stem):
    """Check that every strait is two squares wide, that of Gibraltar included."""
    world = game.new("conquest", stem).view(None).waters
    grid, water = world.board.grid, world.lanes.water

    def block(corner):
        return [corner, *(grid.step(corner, way) for way in ((0, 1), (1, 0), (1, 1)))]

    wide = {
        s for s in water if all(water.get(b, Terrain.BEACH) is not Terrain.BEACH for b in block(s))
    }
    reached = [
        min(wide, key=lambda s: (abs(s.x - grid.width * 0.4) + abs(s.y - grid.height / 2), s))
    ]
    for corner in reached:
        beside = {grid.step(corner, way) for way in ((0, 1), (1, 0), (0, -1), (-1, 0))} & wide
        wide -= beside
        reached += beside
    near = {n for corner in reached for square in block(corner) for n in grid.neighbours(square)}
    coasts = [(each.name, coast) for n, each in enumerate(world.lands) for coast in world.coasts(n)]
    assert [name for name, coast in coasts if not near.intersection(coast)] == []


@pytest.mark.rule("CQ-03")
@pytest.mark.rule("CQ-15")
def test_islands_and_australia_start_wild_with_four_coins_unless_they_are_homes():
    match = game.new("conquest", seed=1)
    match.play("home japan")
    match.play("home brazil")
    view = match.view(None)
    piles = {view.name(n): view.piles[n] for n in view.waters.territories if view.piles[n]}
    assert piles == dict.fromkeys(
        [
            "Greenland", "Iceland", "Great Britain", "Madagascar", "Indonesia", "New Guinea",
            "Western Australia", "Eastern Australia",
        ],
        4,
    )  # fmt: skip
    assert set(view.piles[42:]) == {4}


@pytest.mark.rule("CQ-10")
def test_the_named_forts_have_their_sites(world):
    sites = {
        card.name: world.lands[world.land_at[at]].name for at, card in world.named_sites.items()
    }
    assert sites == {
        "Gibraltar": "Western Europe",
        "Diamond Rock": "Martinique",
        "El Morro": "Cuba",
    }


def test_the_west_indies_are_for_two_or_three():
    world = game.new("conquest", "west-indies", 3).view(None).waters
    homes = [each for each in world.lands if each.suggested]
    assert (len(world.territories), len(homes)) == (16, 3)
    assert all(sailing(world, *pair) > 12 for pair in combinations(homes, 2))
    with pytest.raises(game.FileError, match="for 3 players at most, not 4"):
        game.new("conquest", "west-indies", 4)


def test_land_that_touches_only_at_a_corner_has_no_border():
    text = "AA:.......\nAA........\n..BB:.....\n..BB......\n.........."
    board = board_from_text(text, {"Arden": "West", "Brae": "West"}, MARKS[:1])
    assert [each.borders for each in World(board, RULES.options({})).lands] == [(), ()]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"lands": {}}, 'it needs shapes of class "territory"'),
        ({"lands": LANDS | {"Fen": "Eest"}}, 'continent is "eest".*did you mean "east"'),
        ({"lands": LANDS | {"Zed": "West"}}, "it has no land"),
        ({"lands": LANDS | {"Alder": "West"}}, 'overlaps "Arden" at a4'),
        ({"lands": {k: v for k, v in LANDS.items() if k != "Otter"}}, "beach at p5 is in no"),
        ({"text": WORLD.replace("II:", "II.")}, "neither a border nor a beach"),
        ({"features": (*MARKS, feature("continent", "a1", "South", bonus=1))}, "no territory has"),
        ({"features": (feature("continent", "a1", "West"), *MARKS[1:])}, 'bonus is ""'),
        ({"features": (*MARKS, feature("fort", "i9", "Kronborg"))}, "not one of the named forts"),
        ({"features": (*MARKS[:3], feature("fort", "e6", "Gibraltar"))}, "stands by the water"),
        ({"features": (*MARKS, feature("teritory", "a1"))}, 'did you mean "territory"'),
        ({"players": "many"}, 'players is "many"'),
        ({"features": (*MARKS, feature("garrison", "a5", seat=0, home=True))}, "seat 1 needs one"),
        ({"features": (*MARKS, feature("garrison", "a1", seat=0))}, "a garrison needs a territory"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(changes, fault):
    with pytest.raises(BoardError, match=fault):
        RULES.setup(board_from_text(**changes), RULES.options({}), None)


def test_a_scenario_sets_out_its_own_armies_and_ships():
    pieces = (
        feature("garrison", "a5", seat=0, home=True, armies=4, gold=7),
        feature("garrison", "h9", seat=1, home="yes", fort=True),
        feature("ship", "m4", "Black Gannet", seat=1, armies=2, coins=1),
    )
    view = game.api.begin(
        "conquest", board_from_text(features=(*MARKS, *pieces), to_act=1), {}
    ).view(None)
    assert (view.round, view.turn.seat, view.gold(0), view.gold(1)) == (1, 1, 7, 3)
    assert (view.armies(0), view.armies(1), view.holdings[2].walls) == (4, 3, 2)
    assert (view.ships[0].square, view.ships[0].room) == (Square.named("m4"), 1)
