"""Hands seats over in a campaign's mission, and looks at the stars that the voyage is given."""

import pygame
import pytest

from game.missions.progress import HELPED_KEY
from tests.client.campaign_driver import alone, debriefed, in_campaign
from tests.client.test_campaign import stored


def hand_over(rig, *changes):
    rig.table.pause()
    rig.frame()
    for seat, label in changes:
        rig.press(label, nth=seat)
    assert not rig.table.session.voyage or rig.says("a win earns only one star")
    assert rig.layout_faults() == []
    rig.press("Resume")


@pytest.mark.parametrize(
    ("changes", "stars"),
    [
        ([(0, "Easy")], 1),
        ([(1, "Human")], 1),
        ([(0, "Easy"), (0, "Human"), (1, "Easy")], 2),  # a weaker rival is no help
    ],
)
def test_a_win_with_help_earns_one_star_and_the_debriefing_says_so(rig, changes, stars):
    rig.app.draw = rig.lay_out
    in_campaign(rig, "To the briefing", "Set sail")
    hand_over(rig, *changes)
    debriefed(rig)
    progress = stored().progress
    assert (progress.records["convoy"].stars, progress.gold) == (stars, 20 + 30 + 10 * stars)
    assert rig.says("won with help") == (stars == 1)


def test_a_bot_at_the_helm_is_help_too(rig):
    rig.app.draw = rig.lay_out
    alone(rig, "dispatches", "Set sail")
    match = rig.table.match
    rig.key(pygame.K_LEFT)
    rig.until(lambda: match.log)
    assert HELPED_KEY not in match.client
    rig.table.hand_over(0, "easy")
    rig.wait(0.2)
    assert match.client[HELPED_KEY]
