"""Checks how a truce is made, kept and broken."""

import pytest

from game.rules.conquest import RULES, blockades, endings
from game.rules.conquest.events import TruceEnded
from tests.conquest_positions import ConquestGame, ship

pytestmark = pytest.mark.rule("AR-25")


def three(*ships, **given):
    return ConquestGame(*ships, **{"preset": "arcade", "players": 3, **given})


def at_truce(*ships, tribute=0, **given):
    return three(*ships, **given).do(f"truce black 2 {tribute}").do("accept")


def test_the_other_faction_answers_at_once_and_takes_the_tribute():
    position = three(gold={"arden": 7}).do("truce black 2 3")
    assert RULES.to_act(position.state) == 1 and position.legal() == ["accept", "refuse"]
    assert "accept or refuse" in position.why_not("end")
    position.do("accept")
    assert (position.state.gold(0), position.state.gold(1)) == (4, 3)
    assert RULES.to_act(position.state) == 0 and position.can("recruit")


def test_after_a_refusal_only_a_higher_tribute_is_heard_that_turn():
    position = three(gold={"arden": 7}).do("truce black 2 3").do("refuse")
    offers = [each for each in position.legal() if each.startswith("truce black")]
    assert offers == ["truce black 2 6", "truce black 4 6"] and position.state.gold(0) == 7
    assert position.round().can("truce black 2 0")


def test_it_stops_every_kind_of_attack_and_says_why():
    ships = ship(0, "k5"), ship(0, "j7", armies=2), ship(1, "k3"), ship(1, "l5", masts=0)
    given = {"glen": (0, 4), "fen": (1, 3), "forts": {"fen": ("gibraltar", 0)}}
    war, peace = three(*ships, **given), at_truce(*ships, **given)
    attacks = "attack glen fen,invade fen,bombard fen k5,shell fen k5,fire k5 k3,tow k5 l5"
    for notation in attacks.split(","):
        assert war.can(notation) and not peace.can(notation)
        assert "truce" in peace.why_not(notation)
    assert not peace.can("march glen fen") and not peace.can("unload j7")


def test_it_stops_rams_and_the_fire_of_forts():
    ships = ship(0, "m4"), ship(1, "m7"), ship(1, "k5")
    given = {"fen": (0, 1), "forts": {"fen": "gibraltar"}}
    for position, allowed in ((three(*ships, **given), True), (at_truce(*ships, **given), False)):
        assert position.can("salvo fen k5") is allowed
        assert position.go("m4", "m6").can("ram m6 m7") is allowed


@pytest.mark.parametrize(("party", "lasts"), [("black", False), ("purple", True)])
def test_it_ends_when_a_party_is_out_but_not_when_another_faction_is(party, lasts):
    position = three(fen=(2, 2)).do(f"truce {party} 2 0").do("accept").end(2)
    position.do("attack fen cove", 6, 6, 1)
    assert position.state.beaten == (1,) and bool(position.state.truces) is lasts


def test_it_lifts_a_blockade_and_makes_no_partner():
    ships = ship(0, "k9"), ship(0, "j6")
    state = at_truce(*ships, fen=(1, 1), forts={"fen": "fort"}).state
    assert blockades.of(three(*ships).state, 1) and not blockades.of(state, 1)
    assert not state.out_of_reach(state.ships[1]) and state.partners(0) == [0]
    assert endings.crown_score(at_truce(cove=(0, 1), fen=(1, 1)).state, 0) == 2 + 5


def test_it_lasts_for_the_rest_of_the_round_and_as_many_more_as_were_agreed():
    position = at_truce().round().round().end(2)
    assert position.state.round == 3 and not position.state.hostile(1, 0)
    assert position.end().state.hostile(1, 0) and TruceEnded(0, 1) in position.events


def test_breaking_it_costs_a_fine_and_the_tribute_taken_and_bars_later_offers():
    position = at_truce(tribute=3, gold={"arden": 3}, cove=(1, 4), brae=(0, 1)).end()
    assert position.why_not("break red") == "Breaking that truce costs 8 gold, and you have 6."
    position.round().do("break red")
    assert (position.state.gold(0), position.state.gold(1)) == (3 + 8, 9 - 8)
    assert position.can("attack cove brae")
    assert "broken a truce" in position.why_not("truce purple 2 0")


def test_it_ends_when_a_party_holds_enough_to_win():
    position = at_truce(**dict.fromkeys(("brae", "esk", "glen", "fen"), (0, 1))).end()
    assert position.state.claimant == 0 and position.state.hostile(0, 1)
    assert "about to win" in position.why_not("truce red 2 0")


@pytest.mark.parametrize(
    ("given", "notation", "cause"),
    [
        ({"truces": False}, "truce black 2 0", "without truces"),
        ({"players": 2}, "truce black 2 0", "only two sides"),
        ({"players": 4, "teams": True}, "truce black 2 0", "only two sides"),
        ({}, "truce red 2 0", "with an enemy"),
        ({}, "truce green 2 0", "not in the game"),
        ({}, "truce black 9 0", "2 or 4 rounds"),
        ({}, "truce black 2 6", "you have 0"),
        ({}, "truce black", "FACTION ROUNDS GOLD"),
        ({}, "break black", "no truce"),
        ({}, "break nobody", "no truce"),
        ({}, "accept", "No truce has been offered"),
    ],
)
def test_a_refusal_gives_its_cause(given, notation, cause):
    position = three(**given)
    assert not position.can(notation) and cause in position.why_not(notation)
