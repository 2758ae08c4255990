from collections import Counter

import pytest

import game
from game.api import maps
from game.core.board import Terrain
from game.core.chance import Seeded
from game.core.grid import Square
from game.rules.naval.cards import Flag
from game.rules.naval.roster import CREW, SHIPS, TREASURES
from game.rules.skirmish import RULES
from game.rules.skirmish.islands import has_homes
from tests.raid_positions import playing
from tests.skirmish_positions import CHART, LoadedDice, board_from_text, feature

TABLES = [
    (stem, players)
    for stem, path in maps.shipped("skirmish").items()
    for players in (2, 3, 4)
    if has_homes(maps.read(path), players)
]


def begin(board, **options):
    return game.api.begin("skirmish", board, options, seed=1)


@pytest.mark.rule("SM-01")
def test_six_hulls_run_from_one_mast_to_five_with_a_gun_on_each():
    masts = {(card.hull, len(card.guns)) for card in SHIPS.values()}
    assert sorted(count for _, count in masts) == [1, 2, 3, 3, 4, 5]
    assert all(card.hold > 0 and card.speed for card in SHIPS.values())


def test_the_roster_is_as_large_as_promised():
    assert len(SHIPS) >= 36
    assert len({(card.flag, card.hull) for card in SHIPS.values()}) == 6 * len(Flag) == 24
    assert len({card.ability for card in SHIPS.values()}) >= 15
    assert sum(bool(person.link) for person in CREW.values()) >= 12
    assert len(TREASURES) >= 10
    assert {person.name: person.cost for person in CREW.values() if not person.flag} == {
        "Captain": 3, "Explorer": 1, "Helmsman": 2, "Cannoneer": 2, "Musketeer": 3, "Oarsman": 1,
        "Shipwright": 2,
    }  # fmt: skip


@pytest.mark.rule("SM-03")
def test_the_highest_roll_starts_and_those_who_tie_roll_again():
    dice = LoadedDice([5, 2, 5, 1, 3, 3, 2, 6])
    state = RULES.setup(board_from_text(), RULES.options({"players": 4}), dice)
    assert (RULES.to_act(state), dice.values) == (2, [])


@pytest.mark.rule("SM-03")
def test_play_goes_clockwise_round_the_board():
    match, corners = begin(board_from_text(), players=4), []
    for _ in range(8):
        lead = match.view(None).fleet(match.to_act)[0].square
        corners.append("SN"[lead.y > 5] + "WE"[lead.x > 7])
        match.play("end")
    assert " ".join(corners) in "SW NW NE SE " * 3


@pytest.mark.rule("SM-03")
@pytest.mark.parametrize(("stem", "players"), TABLES)
def test_equal_fleets_start_on_their_own_beaches_with_room_to_spare(stem, players):
    view = game.new("skirmish", stem, players).view(None)
    numbers = set()
    for seat in range(players):
        fleet, home = view.fleet(seat), view.waters.islands[view.homes[seat]]
        numbers.add(tuple((s.card.hold, s.card.speed, s.card.guns, s.card.ability) for s in fleet))
        assert {ship.square for ship in fleet} < set(home.beaches) and len(home.beaches) >= 4
    assert len(numbers) == 1


@pytest.mark.parametrize(("stem", "players"), TABLES)
def test_every_home_is_equally_far_from_the_gold(stem, players):
    view = game.new("skirmish", stem, players).view(None)
    board, islands = view.waters.board, view.waters.islands
    water = {square for square in board.grid.squares() if board.terrain(square) is not Terrain.LAND}
    ways = set()
    for home in view.homes:
        steps = [board.grid.distances(beach, water) for beach in islands[home].beaches]
        ways.add(
            tuple(
                sorted(
                    (min(far[beach] for far in steps for beach in island.beaches), pile)
                    for island, pile in zip(islands, view.piles, strict=True)
                    if pile
                )
            )
        )
    assert len(ways) == 1


def test_the_boards_have_every_kind_of_water_between_them():
    boards = [maps.read(path) for path in maps.shipped("skirmish").values()]
    assert len(boards) >= 5
    assert set("".join("".join(board.rows) for board in boards)) == {kind.value for kind in Terrain}


@pytest.mark.rule("SM-04")
@pytest.mark.parametrize(("players", "sets"), [(2, 1), (3, 2), (4, 2)])
def test_nine_coins_lie_on_the_wild_island_and_twice_that_for_three_or_four(players, sets):
    view = game.new("skirmish", players=players).view(0)
    assert Counter(view.chest) == Counter([1, 1, 1, 2, 2, 3, 4, 5, 6] * sets)
    assert [pile for pile in view.piles if pile] == [9 * sets]


def test_a_map_says_how_much_gold_there_is_and_where():
    rich = feature("wild", "d7", share=2)
    board = board_from_text(features=[rich], properties={"sets": 3}, d7="#", c7=":")
    assert sorted(begin(board).view(None).piles)[-2:] == [9, 18]


@pytest.mark.rule("SM-14")
def test_a_fleet_may_cost_thirty_points_or_what_the_option_says():
    dear = sorted(SHIPS, key=lambda name: -SHIPS[name].cost)[:2]
    total = sum(SHIPS[name].cost for name in dear)
    assert game.new("skirmish", rules="full").options.points == 30

    for points, fits in ((total, True), (total - 1, False)):
        match = game.new("skirmish", rules="full", points=points)
        match.play(f"buy {dear[0]}")
        assert (f"buy {dear[1]}" in map(str, match.legal())) is fits


@pytest.mark.rule("SM-14")
@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("buy mudlark", "she is in the fleet already"),
        ("hire spite magpie-jo", "Magpie Jo is in the fleet already"),
        ("hire spite bosun-pell", "sails only in English ships"),
        ("hire foxglove captain", "no such ship in the fleet"),
        ("hire spite cook", "no such crew"),
        ("move a1", "Fleets are being mustered"),
    ],
)
def test_what_may_not_join_a_fleet(step, cause):
    match = game.new("skirmish", rules="full", points=60)
    for done in ("buy mudlark", "hire mudlark magpie-jo", "buy spite"):
        match.play(done)
    with pytest.raises(game.IllegalAction, match=cause):
        match.play(step)


@pytest.mark.rule("SM-03")
def test_a_fleet_leaves_one_beach_of_its_home_free():
    match = begin(board_from_text(), rules="full", points=100)
    with pytest.raises(game.IllegalAction, match="needs a ship"):
        match.play("ready")
    for name in ("mudlark", "spite", "foxglove"):
        match.play(f"buy {name}")
    with pytest.raises(game.IllegalAction, match="room for 3 ships"):
        match.play("buy whimbrel")


def test_the_game_begins_when_every_fleet_is_mustered():
    match = game.new("skirmish", rules="full", seed=1)
    for seat in (0, 1):
        assert (match.to_act, match.view(None).round) == (seat, 0)
        match.play("buy mudlark")
        playing(match, "ready")
    assert match.view(None).round == 1 and "end" in map(str, match.legal())


def test_a_scenario_sets_out_its_own_ships():
    ships = [
        feature("ship", "e4", "black gannet", seat=0, crew="Captain, Oarsman", coins=2, masts=1),
        feature("ship", "k8", "Foxglove", seat="1"),
    ]
    match = begin(board_from_text(features=ships, properties={"to_act": 1}), rules="full")
    gannet = match.view(0).on[Square.named("e4")]
    assert (match.to_act, gannet.masts, len(gannet.crew), len(gannet.coins)) == (1, 1, 2, 2)
    assert sum(match.view(0).piles) == 9 + 3 - 2


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (board_from_text(h6="#"), 'needs an object of class "wild"'),
        (board_from_text(b1="#", n1="#", n11="#"), "not for 2 players"),
        (board_from_text(a2="."), "home at b1: it has 3 beach squares, and needs at least 4"),
        (
            board_from_text(features=[feature("wild", "e4")]),
            "wild at e4: a wild must stand on land",
        ),
        (board_from_text(features=[feature("wlid", "e4")]), 'did you mean "wild"'),
        (board_from_text(features=[feature("home", "a1", players="two")]), 'players is "two"'),
        (board_from_text(properties={"sets": 0}), 'sets is "0"'),
        (board_from_text(CHART.replace("...............", "###############")), "no way by sea"),
        (
            board_from_text(features=[feature("ship", "e4", "Mudlrak", seat=0)]),
            'did you mean "Mudlark"',
        ),
        (board_from_text(features=[feature("ship", "e4", "Mudlark")]), 'ship at e4: seat is ""'),
        (
            board_from_text(features=[feature("ship", "e4", "Mudlark", seat=0)]),
            "seat 1 has no ship",
        ),
        (board_from_text(features=[feature("ship", "e4", "Mudlark", seat=2)]), "needs 3 players"),
        (board_from_text(a3="#", b3="#", c3="#", d3="#"), "no way by sea to the beach at a2"),
        (
            board_from_text(features=[feature("ship", "h6", "Mudlark", seat=0)]),
            "needs a square of water",
        ),
    ],
)
def test_a_faulty_map_is_refused_with_the_place_and_the_cause(board, cause):
    with pytest.raises(game.FileError, match=cause):
        begin(board)


def test_piles_are_settled_only_when_drawn_from():
    states = [RULES.setup(board_from_text(), RULES.options({}), Seeded(seed)) for seed in range(5)]
    assert len({(state.chest, state.piles) for state in states}) == 1
