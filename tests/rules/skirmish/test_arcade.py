"""Checks the rules that the printed and arcade presets add, each by its own option."""

import pytest
from msgspec.structs import replace

import game
from game.core.board import Terrain
from game.rules.naval.cards import Ability, Hull
from game.rules.naval.events import EarnedBounty, Fired, Salvaged
from game.rules.skirmish import muster
from tests.skirmish_positions import Game, full, ship

HIT, MISS = 6, 1
REEF = Terrain.REEF.value


def events(position, kind):
    return [event for event in position.events if isinstance(event, kind)]


@pytest.mark.rule("AR-10")
@pytest.mark.parametrize("safe", [False, True])
def test_safe_islands_protect_a_ship_at_a_wild_island_in_the_full_game(safe):
    position = full(ship(0, "e6"), ship(1, "g6"), safe_islands=safe)
    assert position.can("fire e6 g6") is not safe
    if safe:
        assert position.why_not("fire e6 g6") == "Ship g6 is safe while docked at an island."


@pytest.mark.rule("AR-10")
def test_a_derelict_is_still_a_ship_until_she_sinks():
    position = Game(ship(0, "c6"), ship(1, "e6", masts=1), gold=[(), (1,)], derelicts_count=True)
    position.do("fire c6 e6", HIT, MISS)
    assert position.at("e6").derelict and position.result is None
    position.round().do("fire c6 e6", HIT)
    assert position.result.winners == (1,)


@pytest.mark.rule("AR-10")
def test_a_game_of_derelicts_alone_still_ends():
    ships = ship(0, "c6", masts=1, guns="3S 3S 3S"), ship(1, "m6", masts=0)
    position = Game(*ships, terrain={"d6": REEF}, derelicts_count=True)
    position.do("move c6", 1).do("sail c6 d6", 1)
    assert position.result.reason.startswith("No ship of Red and Black can sail.")


@pytest.mark.rule("AR-10")
@pytest.mark.parametrize("early", [False, True])
def test_without_an_early_finish_play_goes_on_until_every_coin_is_home(early):
    position = Game(ship(0, "e2", coins=(4, 5, 6)), early_finish=early).go("e2", "c2")
    assert position.state.gold(0) == 15 and position.state.gold_in_play == 10
    assert (position.result is not None) is early


@pytest.mark.rule("AR-11")
def test_players_pick_three_ships_each_of_any_kind_for_the_quick_start():
    match = game.new("skirmish", seed=1, pick_ships=True)
    cards = muster.ship_cards(match.options)
    assert {cards[step.ship].hull for step in match.legal()} == set(Hull)
    for names in (
        ("mudlark", "honest-trader", "crown-imperious"),
        ("spite", "quickthorn", "mudlark"),
    ):
        for name in names:
            with pytest.raises(game.IllegalAction, match="has 3 ships"):
                match.play("ready")
            with pytest.raises(game.IllegalAction):
                match.play(f"hire {names[0]} captain")
            match.play(f"buy {name}")
        assert [str(step) for step in match.legal()] == ["ready"]
        match.play("ready")
    view = match.view(None)
    assert [each.card.hull for each in view.fleet(0)] == [Hull.SLOOP, Hull.FLUYT, Hull.MAN_OF_WAR]
    assert view.round == 1 and not any(each.card.ability for each in view.ships)


@pytest.mark.rule("AR-12")
@pytest.mark.parametrize(("salvage", "scores"), [(False, (0, 3)), (True, (13, 3))])
def test_the_last_side_sailing_banks_its_own_gold_and_that_of_the_derelicts(salvage, scores):
    ships = (
        ship(0, "c6", coins=(6,)), ship(0, "c8", masts=0, coins=(2,)),
        ship(1, "e6", masts=1, coins=(5,)),
    )  # fmt: skip
    position = Game(*ships, gold=[(), (3,)], salvage=salvage).do("fire c6 e6", HIT, MISS)
    assert position.result.scores == scores
    assert position.result.reason.startswith("No ship of Black can sail.")
    assert len(events(position, Salvaged)) == 3 * salvage


@pytest.mark.rule("AR-12")
def test_a_last_side_that_is_still_behind_plays_on_for_the_islands_gold():
    ships = ship(0, "c6", coins=(1,)), ship(1, "e6", masts=1)
    position = Game(*ships, gold=[(), (6,)], salvage=True, last_afloat=True)
    position.do("fire c6 e6", HIT, MISS)
    assert position.state.gold(0) == 1 and position.result is None


@pytest.mark.rule("AR-12")
def test_nothing_is_salvaged_while_two_sides_can_sail():
    ships = ship(0, "c6", coins=(6,)), ship(1, "e6", masts=1, coins=(5,))
    position = Game(*ships, players=3, salvage=True, last_afloat=True).do("fire c6 e6", HIT, MISS)
    assert position.state.gold(0) == 0 and position.at("e6").coins == (5,)


@pytest.mark.rule("AR-13")
@pytest.mark.parametrize(
    ("guns", "rate", "gold"), [("3S", 2, 2), ("3S 3S 3S 3S", 2, 8), ("3S", 0, 0)]
)
def test_sinking_a_ship_earns_a_bounty_for_each_mast_she_was_built_with(guns, rate, gold):
    ships = ship(0, "c6"), ship(1, "e6", guns, masts=0), ship(1, "m6")
    position = Game(*ships, bounty=rate).do("fire c6 e6", HIT)
    assert position.state.gold(0) == gold
    assert events(position, EarnedBounty) == [EarnedBounty(0, 0, 1, gold)] * bool(gold)


@pytest.mark.rule("AR-13")
def test_a_prize_earns_her_bounty_when_she_is_towed_home_and_only_once():
    ships = ship(0, "d2"), ship(1, "e2", "3S 3S 3S", masts=0), ship(1, "m6")
    position = full(*ships, bounty=1).do("tow d2 e2")
    assert position.state.gold(0) == 0
    position.go("d2", "c2")
    assert position.state.gold(0) == 3
    prize = position.state.afloat[1].square
    position.round().do(f"repair {prize}").round()
    assert [claim.gold for claim in position.state.claims] == [3]


@pytest.mark.rule("AR-13")
def test_no_bounty_is_paid_for_scuttling_or_for_a_ship_that_was_ones_own():
    ships = ship(0, "d6"), ship(0, "d9", masts=0), ship(1, "e6", masts=0), ship(1, "e8")
    position = full(*ships, bounty=2).do("tow d6 e6").do("scuttle d9", HIT).do("end")
    position.do("fire e8 e6", HIT)
    assert len(position.state.wrecks) == 2 and position.state.claims == ()


@pytest.mark.rule("AR-13")
@pytest.mark.parametrize(("rate", "over"), [(2, True), (3, False)])
def test_the_leader_is_not_out_of_reach_while_bounties_could_close_the_gap(rate, over):
    position = Game(ship(0, "e2", coins=(4, 5, 6)), bounty=rate).go("e2", "c2")
    assert (position.result is not None) is over  # 15 against 10 in play, and two masts


@pytest.mark.rule("AR-13")
def test_the_last_side_sailing_is_paid_for_the_derelicts():
    ships = ship(0, "c6"), ship(1, "e6", masts=1), ship(1, "m6", "3S", masts=0)
    position = Game(*ships, bounty=2, salvage=True).do("fire c6 e6", HIT, MISS)
    assert position.result.scores == (6, 0)


def with_veterans(*ships, **options):
    position = full(*ships, veteran_crew=True, **options)
    chosen = position.state.waters.options
    signed = (
        replace(each, crew=tuple(muster.signed_on(chosen, person) for person in each.crew))
        for each in position.state.ships
    )
    position.state = replace(position.state, ships=tuple(signed))
    return position


@pytest.mark.rule("AR-14")
def test_a_veteran_captain_adds_one_to_hit():
    position = with_veterans(ship(0, "c6", "3S", crew="captain"), ship(1, "e6")).do("fire c6 e6", 3)
    assert events(position, Fired)[0].shots[0].beat == 2 and position.at("e6").masts == 1


@pytest.mark.rule("AR-14")
@pytest.mark.parametrize(("masts", "after"), [(0, 0), (1, 2), (3, 3)])
def test_a_veteran_shipwright_restores_a_mast_a_turn_unless_she_is_a_derelict(masts, after):
    position = with_veterans(ship(0, "c6", "3S 3S 3S", crew="shipwright", masts=masts)).round()
    assert position.at("c6").masts == after and 0 not in position.state.turn.done


@pytest.mark.rule("AR-14")
def test_veterans_cost_no_more_and_stored_fleets_gain_their_skills():
    match = game.new("skirmish", rules="full", veteran_crew=True, fleets="sea-wolves,sea-wolves")
    assert muster.fleet_of(match.view(0), 0).cost == 30
    assert match.view(0).fleet(0)[0].has(Ability.GUN_DRILL)


@pytest.mark.rule("AR-14")
@pytest.mark.parametrize(("board", "sets"), [("doubloon-bay", 2), ("serpent-reefs", 3)])
def test_a_board_with_fewer_than_the_least_sets_of_coins_is_topped_up(board, sets):
    assert game.new("skirmish", board, least_sets=2).view(None).gold_in_play == 25 * sets


@pytest.mark.rule("AR-14")
@pytest.mark.parametrize(("pile", "rounds"), [(0, 6), (1, 15)])
def test_a_short_endgame_begins_when_the_islands_are_bare(pile, rounds):
    position = Game(ship(0, "c6", coins=(6,)), gold=[(), (1,)], pile=pile, short_endgame=True)
    for _ in range(rounds):
        assert position.result is None
        position.round()
    assert position.result.winners == (1,) and f"for {rounds} rounds" in position.result.reason
