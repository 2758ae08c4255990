import pytest
from msgspec.structs import replace

from game.rules.battle import gunnery
from game.rules.battle.damage import hopeless
from game.rules.battle.events import (
    Fired,
    FortFired,
    FortHit,
    GunLost,
    Hit,
    MastFell,
    Missed,
    Sank,
    Struck,
)
from game.rules.battle.geometry import SQUARE
from game.rules.battle.orders import Shot, Side
from game.rules.battle.state import Ball, Battery, Cause, Fate, Fort
from tests.duel_positions import SECOND, battle, broadside, only, run, sea, ship

rule = pytest.mark.rule


def abeam(squares=2, heading=0, gunner=None, **fields):
    """Return a battle with a mark that lies to starboard. The wind helps neither side's reach."""
    mark = ship(squares, 0, heading, **{"still": True, **fields})
    return battle(ship(still=True, **gunner or {}), mark, wind=0)


def hits(state, words="fire-starboard", hers=""):
    return only(Hit, broadside(state, words, hers)[1])


@rule("DU-05")
def test_the_batteries_reload_apart():
    state, first = run(battle(ship()), 1, "fire-port")
    state, second = run(state, SECOND, "fire-both")
    assert [e.side for e in only(Fired, first + second)] == [Side.PORT, Side.STARBOARD]
    wait = state.ships[0].batteries[Side.PORT].ready - state.beat
    assert not only(Fired, run(state, wait - 1, "fire-port")[1])
    assert only(Fired, run(state, wait, "fire-port")[1])


@rule("DU-05")
@rule("DU-07")
def test_a_short_crew_reloads_slowly():
    whole = ship().crew
    ready = [
        run(battle(ship(crew=crew)), 1, "fire-port")[0].ships[0].batteries[0].ready
        for crew in (whole, whole // 2, whole // 5)
    ]
    assert ready[0] < ready[1] < ready[2]


@rule("DU-05")
def test_balls_take_time_and_spread_and_a_hard_turn_spreads_them_more():
    state, events = run(abeam(4, gunner={"kind": "man-of-war"}), 5, "fire-starboard")
    assert not only(Hit, events) and len({ball.heading for ball in state.balls}) > 2
    steady, turning = (run(battle(ship()), 6, helm)[0].ships[0] for helm in ("", "port"))
    assert gunnery.spread(turning) > 1.5 * gunnery.spread(steady)


def crossing(lead, *, assisted=False):
    """Return a battle with a fast mark at long range, that many squares short of the beam."""
    mark = ship(4.5, -lead, kind="schooner", speed=450)
    return battle(ship(still=True, assisted=assisted, design={"spread": 0}), mark, wind=270)


@rule("DU-05")
def test_a_shot_must_be_led_and_can_be_dodged():
    assert not hits(crossing(0)) and not gunnery.bears(crossing(0), crossing(0).ships[0], Side(1))
    led = crossing(1.3)
    assert gunnery.bears(led, led.ships[0], Side.STARBOARD).id == 1
    assert len(hits(led)) == led.ships[0].design.guns
    barely = crossing(0.8)
    assert len(hits(barely, hers="starboard battle")) != len(hits(barely))


def test_assisted_aim_leads_the_shot():
    assert len(hits(crossing(0, assisted=True))) == ship().design.guns


@rule("DU-05")
def test_a_rake_does_more_harm_and_most_from_astern():
    side, bow, stern = (hits(abeam(heading=heading))[0] for heading in (0, 270, 90))
    assert (side.rake, bow.rake, stern.rake) == (None, "bow", "stern")
    assert side.hull < bow.hull < stern.hull


def test_one_key_fires_the_side_that_faces_the_enemy():
    for squares, side in ((3, Side.STARBOARD), (-3, Side.PORT), (-30, Side.PORT)):
        assert [event.side for event in run(abeam(squares), 1, "fire")[1]] == [side]


def test_shot_passes_through_a_friend():
    friend, enemy = ship(1.5, still=True, team=0), ship(3, still=True)
    assert {hit.ship for hit in hits(battle(ship(still=True), friend, enemy))} == {2}


def test_shot_carries_further_down_the_wind():
    state = battle(ship(), wind=270)
    port, starboard = (gunnery.reach(state, state.ships[0], side) for side in Side)
    assert starboard > port


@rule("DU-06")
def test_each_shot_has_its_own_work():
    ball = {shot: hits(abeam(1.2), f"fire-starboard {shot}")[0] for shot in Shot}
    for part, best in (("hull", Shot.ROUND), ("sails", Shot.CHAIN), ("crew", Shot.GRAPE)):
        others = [getattr(hit, part) for shot, hit in ball.items() if shot is not best]
        assert getattr(ball[best], part) > 2 * max(others)


@rule("DU-06")
def test_round_shot_reaches_furthest_and_grape_least():
    def reaches(shot):
        misses = only(Missed, broadside(battle(ship(still=True), wind=0), f"fire-port {shot}")[1])
        return -misses[0].x

    assert reaches("round") > reaches("chain") > reaches("grape") > SQUARE


@rule("DU-04")
def test_full_sail_is_easily_torn():
    full = hits(abeam(), "fire-starboard chain")[0]
    furled = hits(abeam(canvas=0), "fire-starboard chain", "battle")[0]
    assert full.sails >= 1.5 * furled.sails


@rule("DU-06")
@rule("DU-07")
def test_round_shot_dismounts_guns_on_the_side_it_hits_and_that_thins_her_broadside():
    state, events = broadside(abeam(batteries=(Battery(301), Battery(301))))
    assert only(GunLost, events) == [GunLost(1, Side.PORT)]
    assert [event.balls for event in only(Fired, run(state, 1, "", "fire-both")[1])] == [3, 4]


@rule("DU-07")
def test_chain_brings_down_a_mast():
    third = ship(kind="frigate").sails // 3
    state, events = broadside(abeam(kind="frigate", sails=2 * third + 5), "fire-starboard chain")
    assert only(MastFell, events)[0] == MastFell(1, standing=2) and state.ships[1].masts < 3


@rule("DU-07")
@rule("DU-10")
def test_with_no_hull_she_sinks_and_the_last_afloat_wins():
    state, events = broadside(abeam(hull=1))
    assert only(Sank, events) == [Sank(1, 0, Cause.SHOT)] and len(only(Hit, events)) == 1
    assert state.ships[1].fate is Fate.SUNK and state.outcome.winner == 0
    assert state.ships[0].gold == state.ships[1].design.bounty


@rule("DU-07")
def test_only_a_hopeless_ship_can_strike():
    assert not run(abeam(), 1, "", "strike")[1]
    beaten = abeam(hull=30, sails=0)
    assert hopeless(beaten, beaten.ships[1])
    assert run(beaten, 1, "", "strike")[1] == [Struck(1, 0, Cause.SURRENDER)]
    assert not run(abeam(hull=30, sails=0, gunner={"hull": 30, "sails": 0}), 1, "", "strike")[1]


def test_a_ship_that_counts_her_powder_fires_what_is_left_and_then_nothing():
    state, events = run(battle(ship(powder=2)), 1, "fire-both")
    assert [event.balls for event in only(Fired, events)] == [2] and state.ships[0].powder == 0
    assert not only(Fired, run(state, 10 * SECOND, "fire-both")[1])


def test_a_double_shot_does_more_harm_once():
    state, events = broadside(abeam(gunner={"double_shots": 1}))
    assert only(Hit, events)[0].hull > hits(abeam())[0].hull and not state.ships[0].double_shots


@rule("DU-09")
def test_land_stops_shot():
    rows = sea(land=([7], range(12)))
    _, events = broadside(battle(ship(5.5, 6, still=True), ship(9.5, 6, still=True), rows=rows))
    assert not only(Hit, events) and {miss.ashore for miss in only(Missed, events)} == {True}


def under_a_fort(**fields):
    fort = Fort(0, 10 * SQUARE + SQUARE // 2, 6 * SQUARE + SQUARE // 2, ready=0)
    rows = sea(land=(range(10, 16), range(12)))
    return battle(ship(8, 6.5, still=True), rows=rows, forts=(replace(fort, **fields),))


@rule("DU-09")
def test_a_fort_fires_on_all_but_its_own_side():
    _, events = run(under_a_fort(), 2 * SECOND)
    assert len(only(FortFired, events)) == 1
    assert {(hit.ship, hit.by) for hit in only(Hit, events)} == {(0, None)}
    assert not run(under_a_fort(team=0), 2 * SECOND)[1]


@rule("DU-09")
def test_a_fort_can_be_silenced():
    state, events = broadside(under_a_fort(strength=1, ready=3 * SECOND))
    assert [hit.ruined for hit in only(FortHit, events)] == [True]
    assert not run(state, 3 * SECOND)[1]


@rule("DU-05")
@pytest.mark.parametrize("nearer", [1, 2])
def test_a_ball_between_two_hulls_hits_the_nearer_whatever_their_seats(nearer):
    marks = [ship(0.23, 3, still=True), ship(-0.26, 3, still=True)][:: 1 if nearer == 1 else -1]
    ball = Ball(0, 0, 0, Shot.ROUND, 100, 0, 3 * SQUARE, 0, 0, 0, fired=0, spent=9, lands=9)
    _, events = run(battle(ship(still=True), *marks, balls=(ball,)), 1)
    assert [hit.ship for hit in only(Hit, events)] == [nearer]
