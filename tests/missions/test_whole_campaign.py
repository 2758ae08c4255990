"""Plays the shipped campaign by its real rules, from the first mission to the last.

To be quick, the player begins rich and sets each rival's level to random, as the menu allows.
"""

from dataclasses import replace
from itertools import islice

import game
from game import campaign
from game.campaign import Voyage
from tests.benchmarks.campaign_balance import shop

CAMPAIGN = replace(campaign.read(campaign.shipped()[0]), gold=200)
# The player's level for each try. Hard wins every mission at least half the time.
LEVELS = ["easy", *["normal"] * 3, *["hard"] * 20]


def moves(match, level):
    """Play the mission, and yield after each action."""
    levels = [level, *["random"] * (match.players - 1)]
    bots = [game.bot(match.mode, each, match.seed) for each in levels]
    while (seat := match.to_act) is not None:
        yield match.play(bots[seat].choose(match.view(seat), match.legal()))


def reopened(voyage):
    again = Voyage.open(CAMPAIGN)
    assert again.progress == voyage.progress and not again.notice
    return again


def attempt(voyage, stop):
    """Try a mission, quitting in the middle of it. Return the voyage and its report."""
    tries = voyage.record(stop).tries
    assert tries < len(LEVELS), f"{stop.id} cannot be won"
    match = voyage.begin(stop, seed=tries)
    assert len([*islice(moves(match, LEVELS[tries]), 5)]) == 5
    voyage.save(match)

    voyage = reopened(voyage)
    resumed = voyage.resume()
    assert (voyage.under_way, resumed.view(0)) == (stop, match.view(0))
    for _ in moves(resumed, LEVELS[tries]):
        pass
    return voyage, voyage.finish(resumed)


def test_it_is_won_from_end_to_end_with_a_break_in_every_port_and_mission():
    voyage, won = Voyage.open(CAMPAIGN), []
    ahead = voyage.ahead
    while not voyage.finished:
        shop(voyage)
        voyage = reopened(voyage)
        assert voyage.resume() is None
        before = voyage.progress
        # At a fork, Broadside is the slower way.
        stop = min(ahead, key=lambda stop: stop.read().mode == "duel") if ahead[1:] else ahead[0]
        voyage, report = attempt(voyage, stop)
        assert voyage.progress.gold == before.gold + report.gold
        if report.stars:
            assert report.reward == stop.reward
            ahead, won = report.opened, [*won, report]
        else:
            assert (report.gold, voyage.progress.ships) == (0, before.ships)

    assert reopened(voyage).finished and len(won) >= 12
    # Whether the fleet has room for a prize depends on the dice.
    assert any(report.spoils.gained or report.spoils.sold for report in won)
    names = [naming.after.card.name for report in won for naming in report.spoils.named]
    assert names and set(names).isdisjoint(CAMPAIGN.reserved)
