"""Checks the rules of Empires of Sail that the printed preset restores."""

import pytest

import game
from game.rules.conquest.events import Taxed
from tests.conquest_positions import ConquestGame, ship

IN_EACH = pytest.mark.parametrize("preset", ["classic", "printed"])


@pytest.mark.rule("AR-20")
@pytest.mark.parametrize(
    ("preset", "out"), [("classic", True), ("printed", False), ("arcade", False)]
)
@pytest.mark.parametrize("forces", ["ship", "army"])
def test_a_faction_with_no_coast_fights_on_while_it_has_a_ship_or_an_army(preset, out, forces):
    ships, inland = ([ship(0, "m10")], {}) if forces == "ship" else ([], {"esk": (0, 1)})
    position = ConquestGame(*ships, arden=(1, 1), preset=preset, **inland)
    for _ in range(4):
        if not position.result:
            position.end().end(not position.result)
    assert (0 in position.state.beaten) is out


@pytest.mark.rule("AR-21")
@IN_EACH
def test_there_is_no_tax(preset):
    position = ConquestGame(preset=preset).round()
    assert position.state.gold(0) == (0 if preset == "printed" else 3)
    assert any(isinstance(event, Taxed) for event in position.events) is (preset == "classic")


@pytest.mark.rule("AR-21")
@IN_EACH
def test_armies_count_with_the_crew_against_the_ships_cost(preset):
    laden = ship(0, "a3", hold=5, cost=8, crew="captain", armies=1)  # 6 of her 8 points
    position = ConquestGame(laden, arden=(0, 3), gold={"arden": 9}, preset=preset)
    assert position.can("hire a3 helmsman")
    for notation in ("recruit a3", "load a3", "hire a3 musketeer"):
        assert position.can(notation) is (preset == "classic")
        assert preset == "classic" or "crew and armies" in position.why_not(notation)


@pytest.mark.rule("AR-21")
def test_guns_can_kill_a_lands_last_army():
    given = {"dune": (1, 1), "gold": {"dune": 4}}
    assert not ConquestGame(ship(0, "o8"), **given).can("bombard dune o8")
    position = ConquestGame(ship(0, "o8"), preset="printed", **given).do("bombard dune o8", 6)
    assert position.held("dune") == (None, 0) and position["dune"].gold == 4


@pytest.mark.rule("AR-21")
def test_guns_that_kill_a_factions_last_army_put_it_out():
    position = ConquestGame(ship(0, "k8"), preset="printed").do("bombard cove k8", 6)
    assert position.result.winners == (0,)


def test_bots_play_the_printed_game_to_its_end():
    match = game.new("conquest", "west-indies", seed=2, preset="printed", rounds=9)
    bot = game.bot("conquest", "normal", 1)
    while (seat := match.to_act) is not None:
        match.play(bot.choose(match.view(seat), match.legal()))
    assert match.result.winners and min(match.result.scores) > 0
