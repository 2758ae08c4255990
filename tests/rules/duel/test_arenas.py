import pytest

import game
from game.api import maps
from game.rules.battle.events import Battered
from game.rules.battle.geometry import SQUARE, bearing, turn
from game.rules.battle.state import Captain, Intent
from tests.duel_positions import SECOND, STARTS, beats, duel, feature, only, sea

pytestmark = pytest.mark.rule("DU-09")

WALL = sea(land=([7], range(12)))
HERO = feature("ship", "c3", seat=0)


def test_the_shipped_arenas_differ_and_are_the_same_from_either_end():
    boards = [game.new("duel", stem, players=4).board for stem in maps.shipped("duel")]
    assert len({board.rows for board in boards}) >= 5
    assert set("#^%~") <= {symbol for board in boards for symbol in "".join(board.rows)}
    assert any(board.all("fort") for board in boards)
    for board in boards:
        assert board.rows == tuple(row[::-1] for row in reversed(board.rows)), board.name


def test_the_wind_is_the_maps_or_else_favours_neither_side():
    assert duel(properties={"wind": 45}).view(0).battle.wind.origin == 450
    battles = [duel(seed=seed).view(0).battle for seed in range(8)]
    one, other = battles[0].ships
    line = bearing(other.x - one.x, other.y - one.y)
    assert {turn(line, battle.wind.origin) for battle in battles} == {900, -900}


@pytest.mark.parametrize("stem", maps.shipped("duel"))
def test_no_ship_begins_head_to_wind_or_bound_for_the_rocks(stem):
    match = game.new("duel", stem, players=4, seed=1)
    battle = match.view(None).battle
    assert all(abs(turn(ship.heading, battle.wind.origin)) > 350 for ship in battle.ships)
    beats(match, 3 * SECOND)
    assert not only(Battered, match.events())


def test_a_scenario_has_just_its_own_ships_and_the_rules_steer_those_without_a_seat():
    prey = feature("ship", "k8", kind="Fluyt", level="easy", intent="flee", heading=90, hull=50)
    match = duel(HERO, prey, feature("eye", "d4"), players=1, ships=["frigate"])
    view = match.view(0)
    hero, fluyt = view.ships
    assert not view.gauntlet and (hero.design.kind, hero.captain) == ("frigate", None)
    assert (fluyt.design.kind, fluyt.heading, 2 * fluyt.hull) == ("fluyt", 900, fluyt.design.hull)
    assert fluyt.captain == Captain("easy", Intent.FLEE, fluyt.captain.seed)
    assert view.battle.storm.x // SQUARE == 3
    assert beats(match, SECOND).ships[1].plan and len(match.log) == SECOND


def test_a_scenario_is_lost_when_the_seats_ships_are():
    match = duel(
        feature("ship", "c3", seat=0, hull=1), feature("ship", "k8"), players=1, time_limit=10
    )
    beats(match, 10 * SECOND)
    assert match.result.winners == () and match.view(0).ships[1].hull


@pytest.mark.parametrize(
    ("features", "more", "cause"),
    [
        (STARTS[:1], {}, 'no "start" object whose seat is 1'),
        (STARTS[:2], {"players": 3}, 'no "start" object whose seat is 2'),
        ([*STARTS, feature("start", "h6", seat=1)], {}, "h6: seat 1 already has the start at n10"),
        ([*STARTS, feature("start", "h6")], {}, 'h6: seat is "", not a whole number from 0 to 3'),
        ([STARTS[0], feature("start", "a9", seat=1)], {}, "a9: it needs water"),
        ([STARTS[0], feature("start", "z40", seat=1)], {}, "z40: it needs water"),
        ([STARTS[0], feature("start", "d3", seat=1)], {}, "d3: it is within two squares"),
        ([STARTS[0], feature("start", "h6", seat=1, heading="east")], {}, 'heading is "east"'),
        (STARTS, {"rows": WALL}, "n10: it has no way by sea to the start at c3"),
        (STARTS, {"rows": sea(70, 12)}, "70 by 12; each side must be 8 to 64"),
        (STARTS, {"properties": {"wind": 400}}, 'wind is "400"'),
        (STARTS, {"properties": {"wnid": 40}}, 'did you mean "wind"'),
        ([*STARTS, feature("fort", "h6")], {}, "h6: it must stand on land"),
        ([*STARTS, feature("flotsam", "h6")], {"rows": WALL}, "h6: it must be on the water"),
        ([*STARTS, feature("flotsam", "h6", cargo="powdr")], {}, 'did you mean "powder"'),
        ([*STARTS, feature("flotsom", "h6")], {}, 'did you mean "flotsam"'),
        ([*STARTS, feature("eye", "h6"), feature("eye", "h7")], {}, "h7: the storm already has"),
        ([HERO], {"players": 1}, "nobody to fight"),
        ([HERO, feature("ship", "h6", level="wily")], {"players": 1}, "easy, normal, hard"),
        ([HERO, feature("ship", "h6", crew=0)], {"players": 1}, 'crew is "0"'),
        ([HERO, feature("ship", "h6")], {"players": 1, "gauntlet": True}, "cannot be run"),
    ],
)
def test_a_fault_is_explained_with_its_place(features, more, cause):
    with pytest.raises(game.FileError, match=cause):
        duel(*features, **more)
