"""Checks the deal, prize money, blockades and the lesser rules of the arcade preset."""

import pytest

import game
from game.core.grid import Square
from game.rules.conquest import blockades
from game.rules.conquest.events import Blockaded, EarnedPrizeMoney, Fought, Stationed
from tests.conquest_positions import NUMBER, ConquestGame, ship

HOMES = ("brazil", "japan", "quebec", "siam")


def arcade(*ships, **given):
    return ConquestGame(*ships, preset="arcade", **given)


def dealt(seed):
    match = game.new("conquest", players=4, preset="arcade", seed=seed)
    for home in HOMES:
        match.play(f"home {home}")
    return match


@pytest.mark.rule("AR-22")
@pytest.mark.parametrize("seed", range(3))
def test_two_thirds_of_the_world_is_dealt_evenly_and_the_rest_is_neutral(seed):
    view = dealt(seed).view(None)
    assert [view.name(home).lower() for home in view.capitals] == list(HOMES)
    for seat, home in enumerate((4, 6, 6, 6)):  # South America's bonus of 2 needs no ship
        assert sorted(view.holdings[land].armies for land in view.held(seat)) == [3] * 6 + [home]
        for continent in view.waters.continents:
            assert 2 * len(set(view.held(seat)) & set(continent.lands)) <= len(continent.lands)
    for land, holding in enumerate(view.holdings):
        if holding.holder is None:
            assert holding.armies == (0 if land >= 42 else 1 if view.is_wild(land) else 2)
        else:
            assert not view.is_wild(land)
    assert view.holders != dealt(seed + 3).view(None).holders


@pytest.mark.rule("AR-22")
def test_forty_points_go_on_ships_and_every_second_begins_off_the_next_seats_home():
    match = dealt(1)
    for _ in HOMES:
        match.play("buy black-gannet")
        match.play("buy old-perdition")
        match.play("buy spite")
        with pytest.raises(game.IllegalAction, match="At least 40 points"):
            match.play("ready")
        match.play("buy mudlark")
        events = match.play("ready")
    view = match.view(None)
    assert sum(isinstance(event, Stationed) for event in events) == 8
    assert [view.points[(view.first + place) % 4] for place in range(4)] == [6, 4, 2, 0]
    for seat in range(4):
        assert [view.at_home(each) for each in view.fleet(seat)] == [True, False, True, False]
        beaches = view.waters.lands[view.capitals[(seat + 1) % 4]].beaches
        assert 12 <= view.waters.lanes.miles(beaches)[view.fleet(seat)[1].square] < 15


@pytest.mark.rule("AR-22")
def test_an_island_home_pays_five_more_tax():
    position = arcade(players=3).round()
    assert [position.state.gold(seat) for seat in range(3)] == [3, 3, 8]


@pytest.mark.rule("AR-22")
def test_neutral_armies_bar_the_way_defend_and_earn_a_card():
    position = arcade(arden=(0, 5), brae=(None, 3))
    assert position.why_not("march arden brae") == "Brae is defended."
    position.do("attack arden brae", 6, 6, 6, 1, 1)
    assert position["brae"].armies == 1 and not position.state.campaign.detachment
    position.do("attack arden brae", 6, 6, 6, 1).do("send 3").end()
    assert position.held("brae") == (0, 3) and len(position.state.hands[0]) == 1
    assert {event.foe for event in position.events if isinstance(event, Fought)} == {None}


@pytest.mark.rule("AR-22")
def test_neutral_armies_must_be_fought_on_a_beach_and_do_not_guard_coins():
    position = arcade(ship(0, "p9", armies=2, hold=4), dune=(None, 2), piles={"dune": 4})
    assert position.can("explore p9") and not position.can("unload p9")
    position.do("invade dune", 6, 1, 5, 2)
    assert position.can("fight") and position.held("dune") == (None, 1)


@pytest.mark.rule("AR-23")
@pytest.mark.parametrize(("dice", "gold"), [((6, 6, 1), 4), ((1, 1, 1), 0)])
def test_a_ship_with_no_captain_moves_and_fires_and_each_hit_pays_two_gold(dice, gold):
    position = arcade(ship(0, "m4", "3S 3S 3S"), ship(1, "m8", "3S 3S 3S")).go("m4", "m6")
    position.do("fire m6 m8", *dice)
    assert position.state.gold(0) == gold
    assert any(isinstance(event, EarnedPrizeMoney) for event in position.events) is bool(gold)


@pytest.mark.rule("AR-23")
def test_a_ram_earns_prize_money_and_a_fort_does_not():
    position = arcade(ship(0, "m4"), ship(1, "m7", "3S 3S")).go("m4", "m6").do("ram m6 m7", 6)
    assert position.state.gold(0) == 2
    position = arcade(ship(1, "k5", "3S " * 5), fen=(0, 1), forts={"fen": ("gibraltar", 1)})
    assert position.do("salvo fen k5", 6).state.gold(0) == 0 and position.at("k5").masts == 4


@pytest.mark.rule("AR-24")
@pytest.mark.parametrize(
    ("raider", "guard", "taken"),
    [
        ("m9", None, True),
        ("n9", None, False),  # four squares off
        ("m9", ("k9", "3S 3S"), True),
        ("m9", ("k9", "3S 3S 3S"), False),  # as many masts
        ("m9", ("j9", "3S 3S 3S"), True),  # she is safely docked
    ],
)
def test_more_masts_within_three_squares_of_a_harbour_take_its_tax(raider, guard, taken):
    ships = [ship(0, raider, "3S 3S 3S"), *([ship(1, *guard)] if guard else [])]
    position = arcade(*ships)
    assert bool(blockades.of(position.state, 1)) is taken
    position.end()
    assert (position.state.gold(0), position.state.gold(1)) == ((3, 0) if taken else (0, 3))
    assert (Blockaded(0, NUMBER["cove"], 1, (0,), 3) in position.events) is taken


@pytest.mark.rule("AR-24")
def test_the_enemy_with_most_masts_has_the_blockade_and_classic_has_none():
    ships = ship(0, "m9", "3S"), ship(2, "l9", "3S 3S")
    assert [each.by for each in blockades.in_force(arcade(*ships, players=3).state)] == [2, 0]
    assert not blockades.in_force(ConquestGame(*ships, players=3).state)
    near = blockades.waters(arcade().state.waters, NUMBER["arden"])
    assert Square.named("f1") in near and Square.named("a11") not in near


@pytest.mark.rule("AR-24")
def test_partners_add_up_their_masts_to_blockade_and_to_guard():
    raiders, guard = (ship(0, "m9"), ship(2, "l9")), ship(1, "k9", "3S 3S 3S")
    assert not blockades.of(arcade(*raiders, guard, players=4).state, 1)
    assert blockades.of(arcade(*raiders, guard, players=4, teams=True).state, 1).masts == 4
    helped = arcade(*raiders, guard, ship(3, "k8", "3S"), players=4, teams=True)
    assert not blockades.of(helped.state, 1)


@pytest.mark.rule("AR-23")
@pytest.mark.rule("AR-24")
def test_a_faction_with_no_harbour_gains_neither_prize_money_nor_the_tax_that_it_stops():
    position = arcade(ship(0, "m9", "3S 3S 3S"), ship(1, "m7", "3S"), arden=(1, 1))
    position.do("fire m9 m7", 6, 1, 1).end()
    assert position.at("m7").derelict and not any(each.gold for each in position.state.holdings)


@pytest.mark.parametrize("preset", ["classic", "arcade"])
def test_in_arcade_a_ship_lands_as_she_docks_and_repairs_at_any_coast_held(preset):
    hurt = ship(0, "j6", "3S 3S", masts=1)
    position = ConquestGame(ship(0, "n9", armies=2), hurt, dune=(1, 1), fen=(0, 1), preset=preset)
    assert position.can("repair j6") is (preset == "arcade")
    position.go("n9", "p9")
    assert position.can("invade dune") is (preset == "arcade")
