"""Plays pairs of Spanish Main's bots, and prints each pair's record as a Markdown table row.

A pair is written `hard,normal`. A player is a level, perhaps with a temper; a script from
`skirmish_scripts`; `pacifist` or `landless`, which are `normal` forbidden to fight or to explore;
a file of weights for `normal`; or `old-LEVEL`, the first release's bot, unpacked in `--old`.
Every deal is played twice, with the seats swapped, and the deals go round the boards.
"""

import argparse
import sys
import time
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import game
import game.bots
from game.api import maps
from game.bots.skirmish import SkirmishBot
from game.bots.skirmish.weights import Style, parse_weights
from game.core.chance import derive_seed
from game.rules.naval import contact, fleets, routes
from tests.benchmarks.raid_balance import share
from tests.benchmarks.skirmish_balance import load_board, row
from tests.benchmarks.skirmish_scripts import SCRIPTS

SETTINGS = {
    "classic": {},
    "classic-full": {"rules": "full"},
    "printed": {"preset": "printed", "pick_ships": False},
    "printed-full": {"preset": "printed", "rules": "full"},
    "printed-picked": {"preset": "printed"},
    "arcade": {"preset": "arcade"},
}
FORBIDDEN = {"pacifist": Style(fights=False), "landless": Style(explores=False)}


@cache
def old_bot(folder):
    """Import the first release's bot, to play by today's rules and so in any preset."""
    # It knows three things by their earlier names.
    fleets.Commission, contact.ahead = fleets.CrewedShip, contact.ram_target
    routes.Navigator.outlook = routes.Navigator.expected_value
    packages = ("game.bots.skirmish", "game.bots.tempers")
    path = [str(folder / "game" / "bots"), *game.bots.__path__]
    with patch.dict(sys.modules), patch.dict(vars(game.bots), __path__=path):
        for name in [name for name in sys.modules if name.startswith(packages)]:
            del sys.modules[name]
        return import_module(packages[0]).Commodore


def make_bot(name, seed, old):
    if name in SCRIPTS:
        return SCRIPTS[name](seed)
    if name.startswith("old-"):
        return old_bot(old)(name.removeprefix("old-"), seed)
    if name.endswith(".toml"):
        return SkirmishBot("normal", seed, weights=parse_weights(Path(name).read_bytes()))
    return SkirmishBot(name, seed, FORBIDDEN.get(name))


def play(names, setting, number, args):
    """Play a pair's game of that number, and return its tally and the first's longest turn."""
    deal, first = divmod(number, 2)
    seed, board = derive_seed(args.seed, setting, deal), args.boards[deal % len(args.boards)]
    match = game.api.begin("skirmish", load_board(board), SETTINGS[setting], seed)
    bots = [make_bot(names[seat != first], seed + seat, args.old) for seat in (0, 1)]
    tally, turn, longest = Counter(), 0.0, 0.0
    while (seat := match.to_act) is not None:
        view, legal, asked = match.view(seat), match.legal(), time.process_time()
        action = bots[seat].choose(view, legal)
        if seat == first:
            tally["seconds"] += (thought := time.process_time() - asked)
            longest, turn = max(longest, turn + thought), turn + thought
            turn *= str(action) not in ("end", "ready")
            tally[str(action).split()[0]] += 1
        match.play(action)
    result, view = match.result, match.view(None)
    tally["won"] = (first in result.winners) / len(result.winners)
    tally.update(scoreless=not any(result.scores), idle=view.ending == "idle", rounds=view.round)
    return tally, longest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+", type=lambda text: text.split(","))
    parser.add_argument("--settings", nargs="+", choices=SETTINGS, default=["arcade"])
    parser.add_argument("--boards", nargs="+", default=list(maps.shipped("skirmish")))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--old", type=Path, help="a folder that holds game/bots")
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    row(
        "Players",
        "Rules",
        "Games",
        "First wins",
        "0-0",
        "Idle",
        "Rounds",
        "Shots",
        "Its seconds a game",
        "Its longest turn",
    )
    for names in args.pairs:
        for setting in args.settings:
            games, total = args.games, Counter()
            played = [play(names, setting, number, args) for number in range(games)]
            for tally, _ in played:
                total.update(tally)
            row(
                " v ".join(names), setting, games, share(total["won"], games),
                total["scoreless"], total["idle"],
                *(f"{total[name] / games:.1f}" for name in ("rounds", "fire", "seconds")),
                f"{max(longest for _, longest in played):.2f} s",
            )  # fmt: skip
    print(f"{time.process_time():.0f} s in all")


if __name__ == "__main__":
    main()
