from pathlib import Path
from unittest.mock import patch

import game
from game.rules.naval.roster import SHIPS
from tests.bots.test_skirmish import finish

FIXTURE = Path(__file__).parents[2] / "fixtures" / "skirmish-v1.json"


def test_a_version_1_save_opens_whole_and_plays_to_the_end():
    match = game.load(FIXTURE)
    view = match.view(0)
    assert (match.players, match.options.rules, view.round, len(match.log)) == (3, "full", 5, 83)
    assert [(ship.name, ship.coins) for ship in view.fleet(0)] == [("Light Fingers", (1, 5))]
    assert match.options.fleets[0].name == "Sea Wolves"
    assert finish(match, ["easy"] * 3).result


def test_a_save_needs_no_roster():
    with patch.dict(SHIPS, clear=True):  # which, unlike `monkeypatch`, puts them back in order
        assert finish(game.load(FIXTURE), ["easy"] * 3).result
