"""Checks the campaign that comes with the game."""

from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game import campaign, cli
from game.client.base import assets
from game.missions import mission_of
from tests.benchmarks.campaign_balance import worst_fleet

(PATH,) = campaign.shipped()
CAMPAIGN = campaign.read(PATH)


def ways_to(stop):
    earlier = [way for id in stop.after for way in ways_to(CAMPAIGN.stop(id))]
    return [[*way, stop] for way in earlier or [[]]]


def test_the_campaign_passes_check(capsys):
    assert cli.main(["check", str(PATH)]) == 0
    assert CAMPAIGN.stops[-1].id in capsys.readouterr().out


def test_every_way_through_is_long_and_plays_four_games():
    modes = {stop.id: stop.read().mode for stop in CAMPAIGN.stops}
    ways = ways_to(CAMPAIGN.stops[-1])
    assert len(ways) >= 4
    assert {stop.id for way in ways for stop in way} == set(modes)
    for way in ways:
        assert len(way) >= 12
        assert {modes[stop.id] for stop in way} == {"skirmish", "raid", "duel", "conquest"}


@pytest.mark.parametrize("stop", CAMPAIGN.stops, ids=lambda stop: stop.id)
def test_a_mission_starts_with_its_story_and_three_stars_to_win(stop):
    match = campaign.Voyage(CAMPAIGN).new_match(stop, seed=1)
    assert match.to_act == 0
    match.play(match.legal()[0])
    assert match.result is None

    mission = mission_of(match.board)
    assert mission.stars == 3
    assert mission.briefing and mission.victory and mission.defeat
    for person in mission.people:
        assert (assets.SHEETS / "crew" / f"{person.portrait}.webp").is_file()
        assert person.name in CAMPAIGN.reserved


def test_the_worst_fleet_can_be_left_in_port_for_the_stock_one():
    poor, last = campaign.Voyage(CAMPAIGN), CAMPAIGN.stops[-1]
    poor.progress = replace(poor.progress, ships=worst_fleet(), gold=0)
    stock = game.new("skirmish", map=PATH.with_name(f"{last.id}.tmx"), seed=1).view(0).ships
    assert poor.new_match(last, seed=1).view(0).ships != stock
    for ship in range(len(poor.progress.ships)):
        poor.make(campaign.Deal(campaign.Trade.MOOR, ship))
    assert poor.new_match(last, seed=1).view(0).ships == stock


def test_no_ship_that_may_be_sunk_or_kept_comes_back_under_her_name():
    explained = {"Bad Penny"}  # Meg says why there is always another
    own = {ship.name for ship in (*CAMPAIGN.ships, *CAMPAIGN.market)}
    seen = Counter(own)
    for stop in CAMPAIGN.stops:
        for ship in stop.read().features:
            if ship.kind in ("ship", "reinforcement"):
                given = ship.properties
                ours = given.get("seat") == 0 or given.get("side") == "treasure"
                seen[ship.name] += not (ours and ship.name in own)
    assert {name for name, count in seen.items() if count > 1} == explained
