"""Random input breaks no game. `tests/benchmarks/monkey.py` is the long run, on every screen."""

from random import Random

import pytest

import game
from tests.client.driver import InProcessBotRunner
from tests.client.monkey import Monkey, come_to_rest

EVENTS = 600


@pytest.mark.parametrize(
    ("seed", "way_in", "scene"),
    [
        (1, ["Pirates' Raid"], "RaidScene"),
        (2, ["Pirates' Raid"], "RaidScene"),
        (3, ["Pirates' Raid"], "RaidScene"),
        (4, ["Spanish Main"], "SkirmishScene"),
        (5, ["Spanish Main", "Full game"], "SkirmishScene"),
        (6, ["Spanish Main", "Full game", "4 players"], "SkirmishScene"),
        (7, ["Empires of Sail", "»"], "ConquestScene"),
        (8, ["Empires of Sail", "6 players"], "ConquestScene"),
        (9, ["Golden Age 1718"], "CareerScene"),
        (10, ["Golden Age 1718", "Short", "bonnet"], "CareerScene"),
        (11, ["Set up", "3 ships"], "DuelScene"),
    ],
)
def test_the_monkey_breaks_nothing(rig, seed, way_in, scene, monkeypatch):
    dice = Random(seed)
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)  # for the seeds of new games
    rig.app.settings.follow_camera = True
    rig.press(*way_in, "Begin")
    rig.app.bot_runner = InProcessBotRunner(hurried=True)
    match = rig.table.match
    if match.mode == "conquest":  # or it would seldom get past the muster
        bot = game.bot(match.mode, "normal", seed)
        while match.view(None).round < 8:
            match.play(bot.choose(match.view(match.to_act), match.legal()))
        rig.begin(match, "human", "human")
    monkey = Monkey(rig, dice)
    for _ in range(8):  # it may spend a whole bout in the menus
        monkey.rampage(EVENTS)
        assert not monkey.faults
        come_to_rest(rig)
        paused = monkey.events["Pause"] + monkey.events["BattlePause"]
        if monkey.events[scene] and paused and monkey.seen["actions"] > 8:
            return
    pytest.fail(f"the monkey hardly played: {monkey.events}, {monkey.seen}")
