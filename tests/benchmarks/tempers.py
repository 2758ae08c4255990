"""Plays each temper against a plain `normal` bot, and prints what it does and how often it wins."""

import argparse
from collections import Counter
from functools import cache, partial
from multiprocessing import get_context

import game
from game.api import maps
from game.bots.tempers import CAPTAINS, named
from game.rules.naval.events import Unloaded
from tests.benchmarks.raid_balance import share
from tests.benchmarks.skirmish_balance import row

# A board, options, and what is counted: orders, gold landed, and shots at laden ships.
GAMES = {
    "skirmish": ("misty-keys", {"rules": "quick"}, ("fire", "laden", "gold")),
    "conquest": ("west-indies", {"rounds": 15}, ("fire", "invade", "buy", "build", "gold")),
}


@cache
def board(mode):
    return maps.read(maps.find(mode, GAMES[mode][0]))


def play(mode, temper, seed):
    match, ours = game.api.begin(mode, board(mode), GAMES[mode][1], seed // 2), seed % 2
    bots = [
        game.bot(mode, named("normal", temper * (seat == ours)), seed + seat) for seat in (0, 1)
    ]
    tally = Counter()
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        action = bots[seat].choose(view, match.legal())
        landed = [event for event in match.play(action) if isinstance(event, Unloaded)]
        tally["gold"] += sum(sum(event.coins) for event in landed if event.seat == ours)
        if seat == ours:
            tally[verb := str(action).split()[0]] += 1
            tally["laden"] += verb == "fire" and bool(view.on[action.target].coins)
    return tally + Counter(won=match.result.winners == (ours,))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=GAMES)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    orders = GAMES[args.mode][2]
    row("Temper", "Games", "Wins", *(f"`{order}` a game" for order in orders))
    with get_context("spawn").Pool(2) as pool:
        for temper in ("", *CAPTAINS):
            tally = sum(pool.map(partial(play, args.mode, temper), range(args.games)), Counter())
            given = (f"{tally[order] / args.games:.1f}" for order in orders)
            row(temper or "none", args.games, share(tally["won"], args.games), *given)


if __name__ == "__main__":
    main()
