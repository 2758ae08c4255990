"""Tunes a level's weights by self-play, and prints them with their record against the old ones.

Each step nudges every weight up or down at random, plays those weights against their opposite from
both seats, and moves towards the winner. This is SPSA, on the logarithms of the weights.
"""

import argparse
from functools import cache, partial
from math import exp
from random import Random

import game
from game.api import maps
from game.bots import conquest, raid
from game.bots.conquest import weights as conquest_weights
from game.bots.raid.weights import Weights
from game.cli.arguments import parse_option
from game.core.chance import derive_seed
from tests.benchmarks.processes import process_pool
from tests.benchmarks.raid_balance import share

BOTS = {"raid": raid.RaidBot, "conquest": conquest.ConquestBot}
STARTING_WEIGHTS = {
    "raid": dict.fromkeys(conquest_weights.LEVEL_WEIGHTS, Weights()),
    "conquest": conquest_weights.LEVEL_WEIGHTS,
}
NUDGE = 0.3
FINE = {"patience": 0.2, "min_odds": 0.5}  # these must stay below 1
BATCH = 8


@cache
def load_board(mode, stem):
    return maps.read(maps.find(mode, stem))


def lead(args, pairing):
    """Return the first weights' wins less the second's, over one deal played from both seats."""
    number, rivals = pairing
    seed, total = derive_seed(args.seed, number), 0
    board = load_board(args.mode, args.boards[number % len(args.boards)])
    for first in (0, 1):
        match = game.api.begin(args.mode, board, dict(args.option), seed)
        bots = [BOTS[args.mode](args.level, seed + s, rivals[s != first]) for s in (0, 1)]
        while (seat := match.to_act) is not None:
            match.play(bots[seat].choose(match.view(seat), match.legal()))
        total += (first in match.result.winners) - (1 - first in match.result.winners)
    return total


def scaled(weights, shifts):
    def weight(name):
        was = getattr(weights, name)
        exact = was * exp(shifts[name] * FINE.get(name, 1))
        return round(exact) if isinstance(was, int) else round(exact, 3)

    return weights._replace(**{name: weight(name) for name in shifts})


def tuned(run, start, args):
    dice, shifts = Random(args.seed), dict.fromkeys(args.weights, 0.0)
    for done in range(0, args.games // 2, BATCH):
        nudges = [{name: dice.choice((-NUDGE, NUDGE)) for name in shifts} for _ in range(BATCH)]
        pairs = [
            [scaled(start, {n: shifts[n] + way * by for n, by in nudge.items()}) for way in (1, -1)]
            for nudge in nudges
        ]
        rate = args.rate * (1 - 1.6 * done / args.games)
        for nudge, won in zip(nudges, run(enumerate(pairs, done)), strict=True):
            shifts = {name: shift + rate * won * nudge[name] for name, shift in shifts.items()}
    return scaled(start, shifts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=BOTS)
    parser.add_argument("weights", nargs="+")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--boards", nargs="+", default=[None])
    parser.add_argument("--option", type=parse_option, action="append", default=[])
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--rate", type=float, default=0.015)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    start, trials = STARTING_WEIGHTS[args.mode][args.level], max(1, args.games // 16)
    with process_pool(args.jobs) as pool:
        run = partial(pool.map, partial(lead, args), chunksize=1)
        best = tuned(run, start, args)
        print(", ".join(f"{name}={getattr(best, name)}" for name in args.weights), flush=True)
        fresh = range(args.games, args.games + trials)
        won = trials + sum(run([(number, (best, start)) for number in fresh])) / 2
        print(f"Against the old weights: {share(won, 2 * trials)} of {2 * trials} fresh games")


if __name__ == "__main__":
    main()
