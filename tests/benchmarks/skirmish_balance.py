"""Fairness, bot strength, fleets and prices in Spanish Main. Prints Markdown table rows."""

import argparse
import time
from collections import Counter
from functools import cache
from itertools import combinations
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

import numpy as np

import game
from game.api import fleets, maps
from game.bots.skirmish import shipyard
from game.core.chance import Seeded, derive_seed
from game.rules.naval import fleet_file
from game.rules.naval.cards import Length
from game.rules.naval.fleets import Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish.islands import has_homes
from tests.benchmarks.raid_balance import share

RULE_SETS = ("quick", "full")


class Game(NamedTuple):
    board: str
    levels: tuple[str, ...]
    options: dict
    seed: int


class Played(NamedTuple):
    shares: list[float]  # of the win, by seat
    first: int
    ending: str
    rounds: int
    seconds: float
    longest_turn: float  # seconds of thought
    verbs: Counter


@cache
def board_called(stem):
    return maps.read(maps.find("skirmish", stem))


def play(plan):
    options = {**plan.options, "players": len(plan.levels)}
    began, turn, longest = time.process_time(), 0.0, 0.0
    match = game.api.begin("skirmish", board_called(plan.board), options, plan.seed)
    bots = [game.bot("skirmish", level, plan.seed + n) for n, level in enumerate(plan.levels)]
    while (seat := match.to_act) is not None:
        asked = time.process_time()
        action = bots[seat].choose(match.view(seat), match.legal())
        turn += time.process_time() - asked
        longest, turn = max(longest, turn), turn * (str(action) not in ("end", "ready"))
        match.play(action)
    view, winners = match.view(None), match.result.winners
    shares = [(seat in winners) / len(winners) for seat in range(match.players)]
    verbs = Counter(entry.notation.split()[0] for entry in match.log)
    seconds = time.process_time() - began
    return Played(shares, view.first, view.ending, view.round, seconds, longest, verbs)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def seats(run, args):
    row("Board", "Rules", "Games", "Wins by home", "Going first", "Idle", "Rounds", "Seconds")
    for board in args.boards:
        counts = [count for count in (2, 3, 4) if has_homes(board_called(board), count)]
        for players in counts[len(counts) > 2 :]:
            for rules in RULE_SETS:
                count = args.games or (200 if players == 2 else 120)
                seeds = (derive_seed(args.seed, board, players, rules, n) for n in range(count))
                games = run(
                    [Game(board, ("normal",) * players, {"rules": rules}, s) for s in seeds]
                )
                homes = (sum(g.shares[seat] for g in games) / count for seat in range(players))
                row(
                    f"`{board}`", rules, count, " ".join(f"{won:.0%}" for won in homes),
                    share(sum(g.shares[g.first] for g in games), count),
                    f"{sum(g.ending == 'idle' for g in games) / count:.0%}",
                    f"{median(g.rounds for g in games):g}",
                    f"{np.mean([g.seconds for g in games]):.1f}",
                )  # fmt: skip


def duel(run, pairs, boards, seed):
    """Each pair is two (level, fleet). Seats and boards go round. Gives the first's share too."""
    plans = []
    for number, pair in enumerate(pairs):
        levels, chosen = zip(*(pair[::-1] if number % 2 else pair), strict=True)
        options = (
            {"rules": "quick"} if chosen[0] == "quick" else {"rules": "full", "fleets": chosen}
        )
        options["points"] = max(30, *(getattr(fleet, "cost", 0) for fleet in chosen))
        board = boards[number // 2 % len(boards)]
        plans.append(Game(board, levels, options, derive_seed(seed, number)))
    games = run(plans)
    return games, [played.shares[number % 2] for number, played in enumerate(games)]


def levels(run, args):
    row("Players", "Rules", "Decided games", "First wins", "Longest turn")
    for pair in (("normal", "random"), ("easy", "random"), ("normal", "easy"), ("hard", "normal")):
        for rules in RULE_SETS:
            count = args.games or (100 if "random" in pair else 200)
            sides = tuple((level, "quick" if rules == "quick" else None) for level in pair)
            games, won = duel(run, [sides] * count, args.boards, args.seed)
            won = [each for each in won if each != 0.5]  # a shared win decides nothing
            longest = max(played.longest_turn for played in games)
            row(" v ".join(pair), rules, len(won), share(sum(won), len(won)), f"{longest:.2f} s")


def pace(run, args):
    """The slowest turn of `hard` at its busiest, and how often `normal` gives each order."""
    full = {"rules": "full"}
    games = run([Game("sargasso-sea", ("hard",) * 4, full, args.seed + n) for n in range(10)])
    print(f"hard's longest turn in 10 games of four: {max(g.longest_turn for g in games):.2f} s")
    games = run([Game("four-harbours", ("normal",) * 4, full, args.seed + n) for n in range(40)])
    verbs = sum((played.verbs for played in games), Counter())
    print("orders a game:", ", ".join(f"{verb} {n / 40:.1f}" for verb, n in verbs.most_common()))


def ready_made(run, args):
    made = {stem: fleet_file.read_legal(path) for stem, path in fleets.ready_made().items()}
    pairs = [pair for pair in combinations(made, 2) for _ in range(args.games or 40)]
    sides = [tuple(("normal", made[stem]) for stem in pair) for pair in pairs]
    wins, games = Counter(), Counter(stem for pair in pairs for stem in pair)
    for (one, other), won in zip(pairs, duel(run, sides, args.boards, args.seed)[1], strict=True):
        wins.update({one: won, other: 1 - won})
    row("Fleet", "Games", "Wins")
    for stem in made:
        row(f"`{stem}`", games[stem], share(wins[stem], games[stem]))


def traits(card):
    return Counter({
        "ship": 1, "masts": len(card.guns), "hold": card.hold, card.ability: 1,
        "speed": sum(1.6 if die is Length.L else 1 for die in card.speed),
        "hits": sum((6 - gun.rank) / 6 for gun in card.guns),
        "long guns": sum(gun.length is Length.L for gun in card.guns),
    })  # fmt: skip


def prices(run, args):
    """Fits wins between random fleets to what is in them, and turns the fit into points."""
    chance, count = Seeded(args.seed), args.games or 4000
    drafts = [
        [
            shipyard.draft(Fleet(), chance.choice(range(24, 37)), 5, chance, SHIPS.values())
            for _ in range(2)
        ]
        for _ in range(count)
    ]
    sides = [tuple(("normal", fleet) for fleet in pair) for pair in drafts]
    won = np.array(duel(run, sides, args.boards, args.seed)[1]) - 0.5

    def contents(fleet):
        crew = Counter(person.name for ship in fleet.ships for person in ship.crew)
        return sum((traits(ship.card) for ship in fleet.ships), crew)

    tallies = [[contents(fleet) for fleet in pair] for pair in drafts]
    names = list(dict.fromkeys(name for pair in tallies for tally in pair for name in tally))
    edge = np.array([[one[name] - other[name] for name in names] for one, other in tallies])
    spent = np.array([one.cost - other.cost for one, other in drafts])
    a_point = spent @ won / (spent @ spent)
    # The fit is to what the prices leave unexplained, and is damped where evidence is thin.
    damped = edge.T @ edge + 150 * np.eye(len(names))
    fit = np.linalg.solve(damped, edge.T @ (won - a_point * spent)) / a_point
    error = dict(zip(names, fit, strict=True))
    print(f"{count} games. A point is worth {a_point:.1%} of a win.")
    row("Card", "Price", "Worth")
    for card in SHIPS.values():
        worth = card.cost + sum(error.get(name, 0) * n for name, n in traits(card).items())
        row(card.name, card.cost, f"{worth:.1f}")
    for person in CREW.values():
        row(person.name, person.cost, f"{person.cost + error.get(person.name, 0):.1f}")


def main():
    parts = {part.__name__: part for part in (seats, levels, pace, ready_made, prices)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, help="instead of the part's usual number")
    parser.add_argument("--boards", nargs="+", default=list(maps.shipped("skirmish")))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    with get_context("spawn").Pool(args.jobs) as pool:
        parts[args.part](lambda plans: pool.map(play, plans, chunksize=4), args)


if __name__ == "__main__":
    main()
