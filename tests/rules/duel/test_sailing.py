import ast
import math
from pathlib import Path

import pytest

import game.rules.battle
from game.rules.battle import geometry
from game.rules.battle.events import Battered, Rammed
from game.rules.battle.geometry import SQUARE, turn
from game.rules.battle.state import Cause, Wind
from tests.duel_positions import SECOND, battle, only, run, sea, ship

rule = pytest.mark.rule


def cruising(off_the_wind, kind="sloop", words="", **fields):
    start = battle(ship(heading=off_the_wind, kind=kind, **fields), wind=0)
    return run(start, 8 * SECOND, words)[0].ships[0].speed


def turned(kind="sloop", words=""):
    settled, _ = run(battle(ship(heading=90, kind=kind), wind=0), SECOND, words)
    return turn(900, run(settled, SECOND, f"starboard {words}")[0].ships[0].heading)


@rule("DU-02")
def test_the_tables_agree_with_trigonometry():
    for angle in range(0, 3600, 7):
        radians = math.radians(angle / 10)
        assert geometry.SIN[angle] == round(math.sin(radians) * geometry.ONE)
        assert geometry.COS[angle] == round(math.cos(radians) * geometry.ONE)
        assert abs(turn(angle, geometry.bearing(*geometry.offset(angle, 50_000)))) <= 1


@rule("DU-02")
def test_a_battle_is_worked_out_without_fractions():
    for path in Path(game.rules.battle.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            assert not isinstance(getattr(node, "value", None), float), path
            if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Div):
                assert ".toml" in ast.unparse(node), path
            if isinstance(node, ast.ImportFrom) and node.module == "math":
                assert [alias.name for alias in node.names] == ["isqrt"], path


@rule("DU-03")
def test_a_sloop_points_high_and_turns_fast_and_a_galleon_runs_well():
    sloop, galleon = ([cruising(off, kind) for off in (45, 180)] for kind in ("sloop", "galleon"))
    assert sloop[0] > 1.4 * galleon[0] and galleon[1] > sloop[1]
    assert turned("sloop") > 1.5 * turned("galleon") > 0


@rule("DU-03")
def test_she_gathers_way_and_carries_it():
    top = cruising(90)
    assert 0 < run(battle(ship(speed=0)), 5)[0].ships[0].speed < top / 2
    assert run(battle(ship(speed=top), wind=0), 5)[0].ships[0].speed > 0.8 * top


@rule("DU-03")
def test_head_to_wind_she_crawls_and_even_a_hulk_turns_out_of_it():
    assert 0 < cruising(0) < cruising(90) / 3
    hulk = battle(ship(kind="man-of-war", speed=0, sails=0), wind=0)
    assert 450 < run(hulk, 8 * SECOND, "starboard")[0].ships[0].heading < 2700


@rule("DU-03")
def test_the_wind_shifts_slowly():
    state, origins = battle(ship(), wind=Wind(0)), [0]
    for seed in range(40):
        state, _ = run(state, SECOND, seed=seed)
        assert abs(turn(origins[-1], state.wind.origin)) <= 30
        origins.append(state.wind.origin)
    assert len(set(origins)) > 3


def test_the_helm_shows_on_the_very_next_beat():
    assert run(battle(ship(heading=90)), 1, "port")[0].ships[0].heading < 900


@rule("DU-04")
def test_full_sail_is_fast_and_battle_sail_is_handy():
    assert cruising(90) > 1.15 * cruising(90, words="battle")
    assert turned(words="battle") > 1.15 * turned()


@rule("DU-07")
def test_lost_masts_slow_her():
    whole = ship(kind="frigate").sails
    speeds = [cruising(90, "frigate", sails=whole * masts // 3) for masts in (3, 2, 1, 0)]
    assert speeds == sorted(set(speeds), reverse=True) and speeds[-1] > 0


@rule("DU-08")
def test_ramming_hurts_both_and_the_rammed_the_more():
    state, events = run(battle(ship(-2, 0, 90), ship(still=True), wind=0), 3 * SECOND)
    ram = only(Rammed, events)[0]
    assert (ram.by, ram.ship) == (0, 1) and ram.hull > ram.own_hull > 0
    assert all(each.hull < each.design.hull for each in state.ships)


@rule("DU-08")
def test_friends_bump_without_harm_and_never_pass_through_each_other():
    state = battle(ship(-2, 0, 90, team=0), ship(2, 0, 270, team=0), ship(90, 90), wind=0)
    for _ in range(4 * SECOND):
        state, events = run(state, 1)
        one, other = state.ships[:2]
        assert not events and one.distance(other.x, other.y) > one.design.beam * 0.8


@rule("DU-09")
@pytest.mark.parametrize("kind", ["sloop", "man-of-war"])
@pytest.mark.parametrize("heading", [45, 60, 90])
def test_land_and_the_edge_stop_a_ship_but_never_hold_her(kind, heading):
    rows = sea(land=(range(9, 16), range(12)))
    state, events = battle(ship(6, 9, heading, kind), rows=rows), []
    for _ in range(30):
        state, happened = run(state, 6)
        events += happened
        assert state.ships[0].x < 9 * SQUARE and state.ships[0].y < 12 * SQUARE
    assert {event.cause for event in only(Battered, events)} <= {Cause.LAND}
    assert events or heading == 45
    stopped = state.ships[0]
    later = (run(state, seconds * SECOND, "port")[0].ships[0] for seconds in (4, 8, 12))
    assert any(each.distance(stopped.x, stopped.y) > SQUARE for each in later)


@rule("DU-09")
@pytest.mark.parametrize(("kind", "deep"), [("sloop", False), ("frigate", True)])
def test_a_reef_hurts_only_a_deep_hull(kind, deep):
    rows = sea(reef=(range(16), range(5, 8)))
    state, events = run(battle(ship(8, 4.5, kind=kind), rows=rows), 3 * SECOND)
    assert (state.ships[0].hull < state.ships[0].design.hull) == deep
    assert {event.cause for event in events} == ({Cause.REEF} if deep else set())


@rule("DU-09")
def test_weed_slows_every_ship():
    clear, weedy = (
        run(battle(ship(8, 3), rows=rows), 3 * SECOND)[0].ships[0].speed
        for rows in (sea(), sea(weed=(range(16), range(12))))
    )
    assert weedy < 0.7 * clear
