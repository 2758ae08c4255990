from collections import Counter

import pytest

import game
from game.core.grid import Square
from tests.benchmarks.campaign_balance import note_habits, play
from tests.missions.boards import (
    EXAMPLES,
    OURS,
    THEIRS,
    example,
    mission,
    objective,
    progress,
)
from tests.skirmish_positions import feature


def let_bot_play(match, seat, level="normal"):
    """Let a bot play one seat, while the other only ends its turns."""
    bot = game.bot(match.mode, level, 1)
    while match.to_act is not None:
        idle = next((a for a in match.legal() if str(a) == "end"), match.legal()[0])
        match.play(bot.choose(match.view(seat), match.legal()) if match.to_act == seat else idle)
    return progress(match).verdict


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("skirmish", "convoy"),
        ("skirmish", "cutting-out"),
        ("duel", "dispatches"),
        ("conquest", "landing"),
    ],
)
def test_normal_wins_an_example_that_random_loses(mode, name):
    ends = [
        play(game.new(mode, map=EXAMPLES / f"{name}.tmx", seed=2), level).won
        for level in ("normal", "random")
    ]
    assert ends == [True, False]


def test_hard_takes_a_prize_rather_than_sink_her():
    near = feature("ship", "g3", "Honest Trader", seat=1, masts=1)
    match = mission(objective(goal="take", ship="Honest Trader"), ships=(OURS, near), limit=5)
    assert let_bot_play(match, 0, "hard") == "won"


def test_the_enemy_runs_for_the_zone_that_it_must_never_reach():
    escape = objective(never="reach", side="enemy", ship="Mudlark", zone="Escape")
    wait = objective(goal="survive", rounds=3)
    match = mission(wait, feature("zone", "o3", "Escape"), escape, limit=3)
    assert let_bot_play(match, 1) == "failed"


def test_the_enemy_attacks_unless_it_has_a_post():
    for orders, stays in (({}, False), ({"post": "Station"}, True)):
        ships = OURS, feature("ship", "l9", "Toro Bravío", seat=1, **orders)
        wait = objective(goal="survive", rounds=4)
        match = mission(wait, feature("zone", "l9", "Station"), ships=ships, limit=4)
        let_bot_play(match, 1)
        fired = any(type(event).__name__ == "Fired" for event in match.events())
        assert (match.view(0).afloat[1].square == THEIRS.square, fired) == (stays, not stays)


def test_a_raid_bot_takes_an_escort_to_its_zone():
    goal = objective(goal="reach", ship="Guard", zone="North", by=3)
    match = example("plate-ship", feature("zone", "a7", "North"), goal, without=["objective"])
    assert let_bot_play(match, 0, "easy") == "won"


def test_an_empires_bot_takes_a_ship_to_its_zone():
    goal = objective(goal="reach", zone="North", by=3)
    match = example("landing", feature("zone", "a7", "North"), goal, without=["objective"])
    assert let_bot_play(match, 0) == "won"
    assert match.view(0).afloat[0].square == Square.named("a7")


def test_a_raid_bot_waits_outside_port_until_the_rest_is_done():
    ships = (
        feature("ship", "h4", side="treasure", kind="treasure"),
        feature("ship", "c4", "Guard", side="treasure", kind="frigate"),
        feature("ship", "a1", side="pirates", kind="caravel", post="Corner"),
    )
    zones = feature("zone", "a7", "North"), feature("zone", "a1", "Corner")
    goals = objective(goal="win"), objective(goal="reach", ship="Guard", zone="North")
    dropped = ["ship", "objective", "trigger", "reinforcement"]
    match = example("plate-ship", *ships, *zones, *goals, without=dropped)
    match.play(game.bot("raid", "normal", 1).choose(match.view(0), match.legal()))
    assert match.result is None


def habits_of(temper):
    """Return how a rival of that temper fights a ship that only waits."""
    ships = feature("ship", "g5", "Oaken Maid", seat=0), feature("ship", "l9", "Quickthorn", seat=1)
    match, habits = mission(objective(goal="survive", rounds=6), ships=ships, limit=6), Counter()
    bot = game.bot("skirmish", f"normal-{temper}", 1)
    while (seat := match.to_act) is not None:
        view, legal = match.view(seat), match.legal()
        idle = next((a for a in legal if str(a) == "end"), legal[0])
        note_habits(view, match.play(bot.choose(view, legal) if seat else idle), habits)
    return habits


def test_a_raider_closes_and_a_merchant_keeps_her_distance():
    raider, merchant = habits_of("raider"), habits_of("merchant")
    assert raider["gaps"] / raider["volleys"] < merchant["gaps"] / merchant["volleys"]
    assert merchant["rams"] == 0
