"""Measures Raid's balance on each board and its bot levels, and prints Markdown table rows."""

import argparse
import time

import game
from game.api import maps
from game.api.series import Series, Tally, interval
from game.bots.raid import RaidBot
from game.bots.raid.weights import Weights

SETUP_ACTIONS = 8

# A camper makes for the port and waits there, content with a stand-off. It fires when that pays.
CAMPING = Weights(
    pirate_close=0, pirate_route=0, pirate_astern=0, pirate_alongside=0, pirate_ahead=30, contempt=0
)


def make_bot(mode, level, seed):
    return RaidBot("normal", seed, CAMPING) if level == "camper" else game.bot(mode, level, seed)


def share(count, games):
    low, high = interval(count, games)
    return f"{count / games:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def measure(board, players, games, args, *, rotate=False):
    first = game.new("raid", board)
    series = Series("raid", first.board, first.options, args.seed, players, make_bot, rotate)
    began = time.perf_counter()
    tally = Tally.of(list(series.play(args.games or games, args.jobs)))
    seconds = (time.perf_counter() - began) * args.jobs / tally.games
    shares = (share(count, tally.games) for count in (*tally.wins, tally.no_winner))
    plies = tally.median_actions - SETUP_ACTIONS
    cells = (board, " v ".join(players), f"{tally.games} ({tally.distinct_games})", *shares, plies)
    print("|", " | ".join(map(str, cells)), f"| {seconds:.1f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["normal", "campers", "hard", "levels"])
    parser.add_argument("--games", type=int, help="instead of the part's usual number")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()

    print("| Board | Players | Games (distinct) | First | Second | Stand-off | Plies | Seconds |")
    boards = list(maps.shipped("raid"))
    if args.part == "hard":
        measure(boards[0], ("hard", "hard"), 40, args)
    elif args.part == "levels":
        for pair, games in (
            (("easy", "random"), 200),
            (("normal", "easy"), 200),
            (("hard", "normal"), 60),
        ):
            measure(boards[0], pair, games, args, rotate=True)
    else:
        for board in boards:
            measure(board, ("normal", "normal" if args.part == "normal" else "camper"), 200, args)


if __name__ == "__main__":
    main()
