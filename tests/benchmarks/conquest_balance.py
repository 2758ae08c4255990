"""Pace, fairness and bot strength in Empires of Sail. Prints Markdown table rows."""

import argparse
import time
from collections import Counter
from functools import cache
from math import ceil, sqrt
from multiprocessing import get_context
from statistics import fmean, median
from typing import NamedTuple

import game
from game.api import maps
from game.bots.conquest import Viceroy
from game.core.chance import derive_seed
from game.rules.conquest import events as told
from game.rules.conquest.battles import odds
from game.rules.naval.events import Fired, RoundBegan, Unloaded
from tests.benchmarks.raid_balance import share
from tests.benchmarks.skirmish_balance import row
from tests.rules.conquest.test_battles import CELLS, victories

SIGHTS = {
    "A landing": lambda e: isinstance(e, told.Landed),
    "A landing on a defended coast": lambda e: isinstance(e, told.Fought) and e.ships,
    "A battle ashore": lambda e: isinstance(e, told.Fought),
    "A shot at sea": lambda e: isinstance(e, Fired),
    "A fort built": lambda e: isinstance(e, told.Built),
    "A fort firing": lambda e: isinstance(e, told.FortFired),
    "A fort shelled": lambda e: isinstance(e, told.Shelled),
    "A fort stormed": lambda e: isinstance(e, told.Fought) and e.at_the_fort,
    "Armies bombarded": lambda e: type(e) is told.Bombarded,
    "A set traded": lambda e: isinstance(e, told.Traded),
    "A faction beaten": lambda e: isinstance(e, told.Beaten),
}


class Game(NamedTuple):
    board: str
    players: tuple  # a level, or a doctrine, for each seat
    seed: int
    options: dict = {}


class Played(NamedTuple):
    shares: list[float]  # of the win, by seat
    homes: list[str]
    first: int
    ending: str
    rounds: int
    firsts: dict[str, int]  # the round in which each sight was first seen
    by_sea: float  # the share of all gold that ships brought
    actions: int
    seconds: float
    longest_turn: float  # seconds of thought


@cache
def board_called(stem):
    return maps.read(maps.find("conquest", stem))


def bot(player, seed):
    return (
        game.bot("conquest", player, seed) if isinstance(player, str) else Viceroy("", seed, player)
    )


def play(plan):
    options = {**plan.options, "players": len(plan.players)}
    began, turn, longest = time.process_time(), 0.0, 0.0
    match = game.api.begin("conquest", board_called(plan.board), options, plan.seed)
    bots = [bot(player, plan.seed + seat) for seat, player in enumerate(plan.players)]
    while (seat := match.to_act) is not None:
        asked = time.process_time()
        action = bots[seat].choose(match.view(seat), match.legal())
        turn += time.process_time() - asked
        longest, turn = max(longest, turn), turn * (str(action) not in ("end", "ready"))
        match.play(action)
    view, winners, firsts, now = match.view(None), match.result.winners, {}, 0
    for event in match.events(None):
        now = event.round if isinstance(event, RoundBegan) else now
        firsts = {name: now for name, seen in SIGHTS.items() if seen(event)} | firsts
    shipped = sum(sum(e.coins) for e in match.events(None) if isinstance(e, Unloaded))
    taxed = sum(e.gold for e in match.events(None) if isinstance(e, told.Taxed))
    return Played(
        [(seat in winners) / max(1, len(winners)) for seat in range(match.players)],
        [view.name(home) for home in view.capitals],
        view.first, view.ending, view.round, firsts, shipped / (shipped + taxed),
        len(match.log),
        time.process_time() - began, longest,
    )  # fmt: skip


def pace(run, args):
    count = args.games or 100
    seats = ("normal",) * args.players
    games = run([Game(args.board, seats, derive_seed(args.seed, n)) for n in range(count)])
    print(f"{count} games: {dict(Counter(played.ending.value for played in games))}")
    for name in ("rounds", "actions", "seconds"):
        values = [getattr(played, name) for played in games]
        print(f"{name}: median {median(values):.1f}, from {min(values):.1f} to {max(values):.1f}")
    print(f"ships brought {fmean(played.by_sea for played in games):.0%} of the gold")
    row("Sight", "Games", "First seen in round", "In 19 of 20, by", "At the latest")
    for name in SIGHTS:
        rounds = [played.firsts[name] for played in games if name in played.firsts] or [0]
        nearly_all = sorted(rounds)[ceil(0.95 * len(rounds)) - 1]
        row(
            name,
            f"{sum(map(bool, rounds)) / count:.0%}",
            f"{median(rounds):g}",
            nearly_all,
            max(rounds),
        )
    row("Home", "Games", "Wins")
    results = [pair for played in games for pair in zip(played.homes, played.shares, strict=True)]
    for home, times in sorted(Counter(home for home, _ in results).items()):
        row(home, times, share(sum(won for where, won in results if where == home), times))
    row("Going first", count, share(sum(played.shares[played.first] for played in games), count))


def duel(run, pair, count, board, seed):
    """The first player's share of each game. Each deal is played from both seats."""
    plans = [
        Game(board, pair[:: -1 if n % 2 else 1], derive_seed(seed, n // 2)) for n in range(count)
    ]
    return [played.shares[number % 2] for number, played in enumerate(run(plans))]


def levels(run, args):
    row("Players", "Games", "First wins")
    for pair in (("normal", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        count = args.games or (200 if pair == ("normal", "easy") else 60)
        row(
            " v ".join(pair),
            count,
            share(sum(duel(run, pair, count, args.board, args.seed)), count),
        )


def thought(run, args):
    games = run([Game(args.board, ("hard",) * 6, args.seed + n) for n in range(args.games or 10)])
    longest, seconds = max(g.longest_turn for g in games), fmean(g.seconds for g in games)
    print(f"{len(games)} games of six: longest turn {longest:.2f} s, {seconds:.1f} s a game")


def domination(run, args):
    seats, options = ("normal",) * args.players, {"victory": "domination"}
    games = run([Game(args.board, seats, args.seed + n, options) for n in range(args.games or 20)])
    rounds = [played.rounds for played in games]
    print(f"{len(games)} games: median {median(rounds):g} rounds, longest {max(rounds)}")


def battles(_run, args):
    """The same number of battles for each cell of the table, in standard errors from it."""
    count, errors = (args.games or 100_000) // len(CELLS), []
    for seed, cell in enumerate(CELLS):
        chance = odds(*cell).wins
        won = victories(*cell, count, derive_seed(args.seed, seed))
        errors.append((won - count * chance) / sqrt(count * chance * (1 - chance)))
    squares, worst = sum(error**2 for error in errors), max(map(abs, errors))
    print(f"chi-squared {squares:.0f} on {len(errors)} cells; the worst is {worst:.1f} errors off")


def main():
    parts = {part.__name__: part for part in (pace, levels, thought, domination, battles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, help="instead of the part's usual number")
    parser.add_argument("--board", default="world")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    with get_context("spawn").Pool(args.jobs) as pool:
        parts[args.part](lambda plans: pool.map(play, plans, chunksize=1), args)


if __name__ == "__main__":
    main()
