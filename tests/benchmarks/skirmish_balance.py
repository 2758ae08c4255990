"""Measures fairness, bot strength, fleets and prices in Spanish Main, as Markdown table rows."""

import argparse
import time
from collections import Counter
from functools import cache
from itertools import combinations
from math import floor, sqrt
from statistics import median
from typing import NamedTuple

import numpy as np

import game
from game.api import fleets, maps
from game.bots.skirmish import SkirmishBot, fleet_builder
from game.bots.skirmish.weights import Style
from game.cli.arguments import parse_option
from game.core.chance import Seeded, derive_seed
from game.rules.naval import fleet_file
from game.rules.naval.cards import Length
from game.rules.naval.events import Fired, TurnBegan
from game.rules.naval.fleet_file import USUAL_POINTS
from game.rules.naval.fleets import Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.skirmish.islands import has_homes
from game.rules.skirmish.options import PRESETS
from tests.benchmarks.processes import process_pool
from tests.benchmarks.raid_balance import share

RULE_SETS = ("quick", "full")
FORBIDDEN = {"fight": Style(fights=False), "explore": Style(explores=False)}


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
    scores: tuple[int, ...]
    bounties: int  # the gold in those scores that was not coins
    volleys: int  # one for each ship that fired in a turn


@cache
def load_board(stem):
    return maps.read(maps.find("skirmish", stem))


def make_bot(level, seed):
    """Return a bot of that level, or a `normal` one that is forbidden to do what `level` names."""
    if level in FORBIDDEN:
        return SkirmishBot("normal", seed, FORBIDDEN[level])
    return game.bot("skirmish", level, seed)


def play(plan):
    options = {**plan.options, "players": len(plan.levels)}
    began, turn, longest = time.process_time(), 0.0, 0.0
    match = game.api.begin("skirmish", load_board(plan.board), options, plan.seed)
    bots = [make_bot(level, plan.seed + n) for n, level in enumerate(plan.levels)]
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
    return Played(
        shares, view.first, view.ending, view.round, seconds, longest, verbs,
        match.result.scores, sum(claim.gold for claim in view.claims), count_volleys(match),
    )  # fmt: skip


def count_volleys(match):
    """Count each ship once for each turn in which it fired, at however many targets."""
    turn, fired = 0, set()
    for event in match.events(None):
        turn += isinstance(event, TurnBegan)
        if isinstance(event, Fired):
            fired.add((turn, event.ship))
    return len(fired)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def seats(run, args):
    row("Board", "Rules", "Games", "Wins by home", "Going first", "Idle", "Rounds", "Seconds")
    for board in args.boards:
        counts = [count for count in (2, 3, 4) if has_homes(load_board(board), count)]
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
    """Play each pair of (level, fleet), rotating seats and boards.

    Return the games and the first's shares.
    """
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
    """Print the slowest turn of `hard` at its busiest, and how often `normal` gives each order."""
    full, few, many = {"rules": "full"}, args.games or 10, args.games or 40
    games = run([Game("sargasso-sea", ("hard",) * 4, full, args.seed + n) for n in range(few)])
    print(f"hard's longest turn in {few} games of four: {max(g.longest_turn for g in games):.2f} s")
    games = run([Game("four-harbours", ("normal",) * 4, full, args.seed + n) for n in range(many)])
    verbs = sum((played.verbs for played in games), Counter())
    print("orders a game:", ", ".join(f"{verb} {n / many:.1f}" for verb, n in verbs.most_common()))


def ready_made(run, args):
    files = {stem: fleet_file.read(path) for stem, path in fleets.ready_made().items()}
    made = {stem: fleet for stem, (fleet, points) in files.items() if points == USUAL_POINTS}
    pairs = [pair for pair in combinations(made, 2) for _ in range(args.games or 40)]
    sides = [tuple(("normal", made[stem]) for stem in pair) for pair in pairs]
    wins, games = Counter(), Counter(stem for pair in pairs for stem in pair)
    for (one, other), won in zip(pairs, duel(run, sides, args.boards, args.seed)[1], strict=True):
        wins.update({one: won, other: 1 - won})
    row("Fleet", "Games", "Wins")
    for stem in made:
        row(f"`{stem}`", games[stem], share(wins[stem], games[stem]))


def arcade_options(args):
    return {"preset": "arcade", **dict(args.option)}


def median_interval(values):
    """Return the median with its 95% interval, which is read from the sorted values."""
    ranked = sorted(values)
    edge = max(0, floor(len(ranked) / 2 - 0.98 * sqrt(len(ranked))) - 1)
    return f"{median(ranked):g} ({ranked[edge]}-{ranked[-1 - edge]})"


def arcade_boards(run, args):
    """Print how much fighting there is on each board, and how each seat fares."""
    row("Board", "Players", "Games", "Volleys", "Rounds", "0-0", "Idle", "Bounties", "Wins by home",
        "Going first", "Seconds")  # fmt: skip
    for players in args.players:
        everywhere, levels = [], (args.level,) * players
        for board in (stem for stem in args.boards if has_homes(load_board(stem), players)):
            seeds = (derive_seed(args.seed, board, players, n) for n in range(args.games or 100))
            games = run([Game(board, levels, arcade_options(args), seed) for seed in seeds])
            arcade_row(f"`{board}`", games)
            everywhere += games
        if everywhere:
            arcade_row("All", everywhere)


def arcade_row(title, games):
    count, players = len(games), len(games[0].shares)
    homes = (sum(g.shares[seat] for g in games) for seat in range(players))
    row(
        title, players, count, median_interval(g.volleys for g in games),
        f"{median(g.rounds for g in games):g}",
        share(sum(not any(g.scores) for g in games), count),
        f"{sum(g.ending == 'idle' for g in games) / count:.0%}",
        f"{sum(g.bounties for g in games) / sum(sum(g.scores) for g in games):.0%}",
        ", ".join(share(won, count) for won in homes),
        share(sum(g.shares[g.first] for g in games), count),
        f"{np.mean([g.seconds for g in games]):.1f}",
    )  # fmt: skip


def arcade_duels(run, args, count, level, fleet=None):
    """Return the wins of that level and fleet against the usual bot, over seats and boards."""
    plans = []
    for number in range(count):
        sides = [(level, fleet), (args.level, None)]
        levels, chosen = zip(*(sides[::-1] if number % 2 else sides), strict=True)
        board = args.boards[number // 2 % len(args.boards)]
        options = arcade_options(args) | {"fleets": chosen}
        plans.append(Game(board, levels, options, derive_seed(args.seed, number)))
    return sum(played.shares[number % 2] for number, played in enumerate(run(plans)))


def arcade_styles(run, args):
    """Print how a bot fares against its equal if it may not fight, or may not explore."""
    row("Forbidden to", "Games", "Wins")
    for name in FORBIDDEN:
        count = args.games or 200
        row(name, count, share(arcade_duels(run, args, count, name), count))


def arcade_fleets(run, args):
    """Print how each ready-made arcade fleet fares against the fleets that a bot musters."""
    row("Fleet", "Crew", "Games", "Wins")
    for stem, path in fleets.ready_made().items():
        fleet, points = fleet_file.read(path)
        if points == PRESETS["arcade"]["points"] and stem in (args.fleets or [stem]):
            count = args.games or 100
            won = arcade_duels(run, args, count, args.level, fleet)
            crew = {person.abilities[0].label for ship in fleet.ships for person in ship.crew}
            row(f"`{stem}`", ", ".join(sorted(crew)), count, share(won, count))


def traits(card):
    return Counter({
        "ship": 1, "masts": len(card.guns), "hold": card.hold, card.ability: 1,
        "speed": sum(1.6 if die is Length.L else 1 for die in card.speed),
        "hits": sum((6 - gun.rank) / 6 for gun in card.guns),
        "long guns": sum(gun.length is Length.L for gun in card.guns),
    })  # fmt: skip


def prices(run, args):
    """Fit wins between random fleets to their contents, and print each card's worth in points."""
    chance, count = Seeded(args.seed), args.games or 4000
    drafts = [
        [
            fleet_builder.draft(Fleet(), chance.choice(range(24, 37)), 5, chance, SHIPS.values())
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
    classic = (seats, levels, pace, ready_made, prices)
    parts = {p.__name__: p for p in (*classic, arcade_boards, arcade_styles, arcade_fleets)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, help="instead of the part's usual number")
    parser.add_argument("--boards", nargs="+", default=list(maps.shipped("skirmish")))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    arcade = parser.add_argument_group("for the arcade parts")
    arcade.add_argument("--level", default="normal")
    arcade.add_argument("--players", nargs="+", type=int, default=[2, 3, 4])
    arcade.add_argument("--fleets", nargs="+")
    arcade.add_argument("--option", type=parse_option, action="append", default=[])
    args = parser.parse_args()
    with process_pool(args.jobs) as pool:
        parts[args.part](lambda plans: pool.map(play, plans, chunksize=4), args)


if __name__ == "__main__":
    main()
