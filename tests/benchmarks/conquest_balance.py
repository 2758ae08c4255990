"""Measures pace, fairness and bot strength in Empires of Sail, and prints Markdown table rows.

A player is a level, perhaps with a temper or with weights changed, as in `hard:trials=0`; a script
from `conquest_scripts`; or `old-LEVEL`, an earlier bot in the folder `--old`.
"""

import argparse
import time
from ast import literal_eval
from collections import Counter
from functools import cache, partial
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

import game
from game.api import maps
from game.bots.conquest import ConquestBot
from game.bots.conquest.weights import LEVEL_WEIGHTS
from game.cli.arguments import parse_option
from game.core.chance import derive_seed
from game.rules.conquest import events as conquest_events
from game.rules.conquest import outlook
from game.rules.conquest.battles import odds
from game.rules.naval.events import Boarded, Fired, RoundBegan, Sank, Trial, Unloaded
from tests.benchmarks.conquest_scripts import SCRIPTS
from tests.benchmarks.old_release import OldBot
from tests.benchmarks.processes import process_pool
from tests.benchmarks.raid_balance import share
from tests.benchmarks.skirmish_balance import row
from tests.rules.conquest.test_battles import CELLS, victories

SIGHTS = {
    "A landing": lambda e: isinstance(e, conquest_events.Landed),
    "A landing on a defended coast": lambda e: isinstance(e, conquest_events.Fought) and e.ships,
    "A battle ashore": lambda e: isinstance(e, conquest_events.Fought),
    "A shot at sea": lambda e: isinstance(e, Fired),
    "A ram": lambda e: getattr(e, "trial", None) is Trial.RAM,
    "A boarding": lambda e: isinstance(e, Boarded),
    "A ship sunk": lambda e: isinstance(e, Sank),
    "A tax blockaded": lambda e: isinstance(e, conquest_events.Blockaded),
    "A truce made": lambda e: isinstance(e, conquest_events.MadeTruce),
    "A truce broken": lambda e: isinstance(e, conquest_events.BrokeTruce),
    "A fort built": lambda e: isinstance(e, conquest_events.Built),
    "A fort firing": lambda e: isinstance(e, conquest_events.FortFired),
    "A fort shelled": lambda e: isinstance(e, conquest_events.Shelled),
    "A fort stormed": lambda e: isinstance(e, conquest_events.Fought) and e.at_the_fort,
    "Armies bombarded": lambda e: type(e) is conquest_events.Bombarded,
    "A set traded": lambda e: isinstance(e, conquest_events.Traded),
    "A faction beaten": lambda e: isinstance(e, conquest_events.Beaten),
}


class Game(NamedTuple):
    players: tuple  # by seat
    seed: int
    homes: tuple = ()  # by seat, or else the players pick them


class Played(NamedTuple):
    shares: list[float]  # of the win, by seat
    homes: list[str]
    islands: list[bool]
    first: int
    leaders: list[int]  # at half time, by the points that they would end with if no land fell
    ending: str
    rounds: int
    sights: dict[str, list[int]]  # the rounds in which each was seen
    by_sea: float  # the share of all gold that ships brought
    actions: int
    seconds: float
    longest_turns: list[float]  # seconds of thought, by seat


@cache
def load_board(name):
    return maps.read(maps.find("conquest", name))


def bot(player, seed, match, args):
    level, *changes = player.split(":")
    if level in SCRIPTS:
        return SCRIPTS[level](seed)
    if level.startswith("old-"):
        return OldBot(args.old, level[4:], seed, match, args.board, dict(args.option))
    if changes:
        weights = {name: literal_eval(value) for name, value in (c.split("=") for c in changes)}
        return ConquestBot(level, seed, LEVEL_WEIGHTS[level]._replace(**weights))
    return game.bot("conquest", level, seed)


def begin(args, players, seed):
    options = {"preset": args.preset, **dict(args.option), "players": players}
    return game.api.begin("conquest", load_board(args.board), options, seed)


def leaders(view):
    points = [outlook.projected_points(view, seat) for seat in range(view.options.players)]
    return [seat for seat, each in enumerate(points) if each == max(points)]


def play(args, plan):
    began, match = time.process_time(), begin(args, len(plan.players), plan.seed)
    bots = [bot(player, plan.seed + seat, match, args) for seat, player in enumerate(plan.players)]
    turns, longest, ahead = [0.0] * len(bots), [0.0] * len(bots), None
    for home in plan.homes:
        match.play(f"home {home}")
    while (seat := match.to_act) is not None:
        view, legal, asked = match.view(seat), match.legal(), time.process_time()
        action = bots[seat].choose(view, legal)
        turns[seat] += time.process_time() - asked
        longest[seat] = max(longest[seat], turns[seat])
        turns[seat] *= str(action) not in ("end", "ready")
        if ahead is None and view.round > view.options.rounds // 2:
            ahead = leaders(view)
        match.play(action)
    view, winners, events = match.view(None), match.result.winners, match.events(None)
    sights, now = {name: [] for name in SIGHTS}, 0
    for event in events:
        now = event.round if isinstance(event, RoundBegan) else now
        for name, seen in SIGHTS.items():
            if seen(event):
                sights[name].append(now)
    shipped = sum(sum(e.coins) for e in events if isinstance(e, Unloaded))
    taxed = sum(e.gold for e in events if isinstance(e, conquest_events.Taxed))
    return Played(
        [(seat in winners) / max(1, len(winners)) for seat in range(match.players)],
        [view.name(home) for home in view.capitals],
        [view.waters.lands[home].wild for home in view.capitals],
        view.first, ahead or list(winners), view.ending, view.round, sights,
        shipped / max(1, shipped + taxed), len(match.log), time.process_time() - began, longest,
    )  # fmt: skip


def mean(values):
    """Return the mean with its 95% interval."""
    error = 1.96 * stdev(values) / sqrt(len(values))
    return f"{fmean(values):.1f} ({fmean(values) - error:.1f}-{fmean(values) + error:.1f})"


def drawn_homes(args, count):
    """Yield the homes for each game, going through all the coasts in a new order each time."""
    world, dice, left = begin(args, args.players, 0).view(None).waters, Random(args.seed), []
    coasts = [world.lands[n].place.slug for n in world.territories if world.lands[n].beaches]
    for _ in range(count):
        if len(left) < args.players:
            left += dice.sample([c for c in coasts if c not in left], len(coasts) - len(left))
        homes, left = left[: args.players], left[args.players :]
        yield tuple(homes)


def pace(run, args):
    count, seats = args.games or 100, ("normal",) * args.players
    homes = drawn_homes(args, count) if args.any_home else [()] * count
    games = run([Game(seats, derive_seed(args.seed, n), each) for n, each in enumerate(homes)])
    print(f"{count} games: {dict(Counter(played.ending.value for played in games))}")
    for name in ("rounds", "actions", "seconds"):
        values = [getattr(played, name) for played in games]
        print(f"{name}: median {median(values):.1f}, from {min(values):.1f} to {max(values):.1f}")
    print(f"ships brought {fmean(played.by_sea for played in games):.0%} of the gold")
    volleys = [len(played.sights["A shot at sea"]) / played.rounds for played in games]
    print(f"volleys a round: {mean(volleys)}")
    row("Sight", "Times a game", "Games", "First seen in round", "In 19 of 20, by", "At the latest")
    for name in SIGHTS:
        rounds = sorted(played.sights[name][0] for played in games if played.sights[name]) or [0]
        row(
            name, mean([len(played.sights[name]) for played in games]),
            f"{sum(map(bool, rounds)) / count:.0%}", f"{median(rounds):g}",
            rounds[ceil(0.95 * len(rounds)) - 1], rounds[-1],
        )  # fmt: skip
    fairness(games)


def fairness(games):
    wins = {}
    for played in games:
        for home, island, won in zip(played.homes, played.islands, played.shares, strict=True):
            wins.setdefault(home, []).append(won)
            wins.setdefault("All islands" if island else "All the mainland", []).append(won)
    wins = dict(sorted(wins.items()))
    wins["Going first"] = [played.shares[played.first] for played in games]
    wins["Going last"] = [played.shares[played.first - 1] for played in games]
    wins["Leading at half time"] = [fmean(g.shares[seat] for seat in g.leaders) for g in games]
    row("Who", "Games", "Wins")
    for name, each in wins.items():
        row(name, len(each), share(sum(each), len(each)))


def versus(run, args, pairs=None):
    """Play each pair of players. Each deal is played from both seats."""
    row("Players", "Games", "First wins", "Its longest turn", "Seconds a game")
    for pair in pairs or args.pairs:
        count = args.games or 60
        drawn = drawn_homes(argparse.Namespace(**vars(args) | {"players": 2}), count)
        homes = list(drawn) if args.any_home else [()] * count
        games = run([
            Game(pair[:: -1 if n % 2 else 1], derive_seed(args.seed, n // 2), homes[n // 2])
            for n in range(count)
        ])  # fmt: skip
        row(
            " v ".join(pair), count,
            share(sum(played.shares[n % 2] for n, played in enumerate(games)), count),
            f"{max(played.longest_turns[n % 2] for n, played in enumerate(games)):.2f} s",
            f"{fmean(played.seconds for played in games):.1f}",
        )  # fmt: skip


def levels(run, args):
    versus(run, args, [("easy", "random"), ("normal", "easy"), ("hard", "normal")])


def thought(run, args):
    games = run([Game(("hard",) * 6, args.seed + n) for n in range(args.games or 10)])
    longest, seconds = max(max(g.longest_turns) for g in games), fmean(g.seconds for g in games)
    print(f"{len(games)} games of six: longest turn {longest:.2f} s, {seconds:.1f} s a game")


def battles(_run, args):
    """Fight battles for each cell of the odds table, and print how far they are from it."""
    count, errors = max(1, (args.games or 100_000) // len(CELLS)), []
    for seed, cell in enumerate(CELLS):
        chance = odds(*cell).wins
        won = victories(*cell, count, derive_seed(args.seed, seed))
        errors.append((won - count * chance) / sqrt(count * chance * (1 - chance)))
    squares, worst = sum(error**2 for error in errors), max(map(abs, errors))
    print(f"chi-squared {squares:.0f} on {len(errors)} cells; the worst is {worst:.1f} errors off")


def main():
    parts = {part.__name__: part for part in (pace, versus, levels, thought, battles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("pairs", nargs="*", type=lambda text: tuple(text.split(",")))
    parser.add_argument("--games", type=int, help="instead of the part's usual number")
    parser.add_argument("--board", default="world")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", default="arcade")
    parser.add_argument("--option", type=parse_option, action="append", default=[])
    parser.add_argument("--any-home", action="store_true", help="give out every coast in turn")
    parser.add_argument("--old", type=Path, help="an earlier release, for `--preset classic`")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    if args.jobs == 1:
        parts[args.part](lambda plans: [play(args, plan) for plan in plans], args)
        return
    with process_pool(args.jobs) as pool:
        parts[args.part](partial(pool.map, partial(play, args), chunksize=1), args)


if __name__ == "__main__":
    main()
