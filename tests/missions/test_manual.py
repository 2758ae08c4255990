"""Makes the mission of the manual's ten minutes from its tables, and plays it."""

import re

from msgspec.structs import replace

from game import api
from game.api import folders, maps, starters
from game.missions import mission_of
from tests.benchmarks.campaign_balance import play
from tests.skirmish_positions import feature

SQUARES = {
    "Black Gannet": "e5",
    "Honest Trader": "e6",
    "La Garza Real": "p13",
    "Roads": "r8",
    "Toro Bravío": "n4",
}


def objects_in_the_manual():
    page = (folders.DOCS / "maps.md").read_text("utf-8")
    section = page.partition("## A mission in ten minutes")[2].partition("\n## ")[0]
    for kind, name, listed in re.findall(r"\| `(\w+)` \|(.*?)\|.*?\|(.*)\|", section):
        properties = dict(re.findall(r"`(\w+)` (.*?)(?:, (?=`)| $)", listed))
        yield feature(kind, SQUARES.get(name.strip(), "j10"), name.strip(), **properties)


def test_the_mission_in_ten_minutes_is_sound_and_plays_to_its_end():
    starter = maps.read(starters.copy("skirmish", "The Rum Run"))
    board = replace(starter, features=(*starter.features, *objects_in_the_manual()))
    told = mission_of(board)
    assert (told.stars, told.bot(1), len(told.ships)) == (2, "normal-hunter", 4)
    ended = play(api.begin("skirmish", board, {}, seed=1), "random")
    assert ended.verdict and ended.ships[-1].id is not None  # the ambush has come
