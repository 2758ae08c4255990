"""Fits the weights of Spanish Main's bots to games of self-play, and rewrites `weights.toml`.

Each round plays games with the weights so far, and then fits the chance of winning from every
position to how its game went on: a logistic regression on TD(lambda) returns. The luck of each
order, which is its result less its rating, is taken out of the returns, so few games are needed.
"""

import argparse
import pickle
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.api import maps
from game.bots.skirmish import features, fleet_builder
from game.bots.skirmish import weights as weights_module
from game.bots.skirmish.guide import SkirmishGuide
from game.bots.skirmish.position import Position, Variations
from game.bots.skirmish.weights import Style, parse_weights
from game.core.chance import Seeded, derive_seed
from game.rules.naval.actions import END, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.fleets import Fleet
from game.rules.skirmish import RULES, muster
from tests.benchmarks.skirmish_strength import SETTINGS, load_board

WEIGHTS_FILE = Path(weights_module.__file__).with_suffix(".toml")
MIX = ("classic", "classic-full", "arcade", "printed", "printed-picked", "printed-full", "classic")
TRACE = 0.9  # lambda, for each order
FLEET_TRACE = 0.97
STRAYING = 0.04  # the share of legs that are sailed at random, to show what bad positions cost
DECIDED, STAND_OFF = 0.49, 7  # a game is cut short at these odds from even, or idle rounds
HESSIAN_SAMPLE = 12_000


class Record(NamedTuple):
    """Holds one game as seat 0 saw it, with a row for the start of each order."""

    measured: np.ndarray  # by order, side and feature
    circumstances: np.ndarray
    luck: np.ndarray
    won: float
    kind: str
    fleet_lead: dict  # seat 0's traits, less seat 1's


def mustered(state, weights, rng):
    """Return the state after each seat has built a fleet, some with much more care than others."""
    chance = Seeded(rng.getrandbits(32))
    while state.mustering:
        drafts = rng.choice((1, 10, 60, 400))
        fleet = fleet_builder.best_fleet(state, Fleet(), drafts, chance, weights=weights)
        for step in muster.steps(fleet, Fleet()):
            state = RULES.apply(state, step, chance)[0]
    return state


def with_mean_draws(before, after):
    """Return the state as it would be if every coin just drawn had been of the mean worth."""
    mean, ships = sum(before.chest) / len(before.chest), []
    for ship in after.ships:
        held = before.afloat[ship.id].coins
        ships.append(replace(ship, coins=held + (mean,) * (len(ship.coins) - len(held))))
    return replace(after, ships=tuple(ships), chest=(mean,) * len(after.chest))


def self_play(board, options, weights, seed):
    """Play one game with all coins face up, and return its record."""
    rng, chance = Random(seed), Seeded(seed)
    state = RULES.setup(board, RULES.options(options), chance)
    state, guide = mustered(state, weights, rng), SkirmishGuide(weights, Style(), 0)
    lead, rules, judge = Counter(), state.waters.options, guide.policy(0).evaluator
    for seat, tally in enumerate((lead.update, lead.subtract)):
        for ship in muster.fleet_of(state, seat).ships:
            tally(fleet_builder.traits(ship, rules))
    rows, luck, stage, forecast = [], [], None, None

    def luck_since(seat, rating):
        # The same seat judges before and after, so that its boldness is not taken for luck.
        return (guide.policy(seat).evaluator.value(state) - rating) * (-1 if seat else 1)

    while not state.ending:
        rated = guide.rate(state)
        action = max(rated, key=rated.get)
        if guide.stage(state) not in (None, stage):
            if rows and (abs(rated[action] - 0.5) > DECIDED or state.idle_rounds > STAND_OFF):
                break
            luck += [luck_since(*forecast)] if forecast else []
            stage, variations = guide.stage(state), Variations(position := Position(state))
            variations.add(position.squares[:1])
            rows.append([a[..., 0].T for a in features.measure(position, 0, *variations.arrays())])
            forecast = state.turn.seat, rated[action]
        if action.verb is Verb.SAIL and rng.random() < STRAYING:
            action = rng.choice(list(rated))
        before, state = state, RULES.apply(state, action, chance)[0]
        if action == END:
            usual = with_mean_draws(before, state) if state.chest != before.chest else state
            forecast = 0, judge.value(usual)
    result = RULES.result(state)
    won = (0 in result.winners) / len(result.winners) if result else judge.value(state)
    measured, circumstances = (np.array(each, np.float32) for each in zip(*rows, strict=True))
    luck = np.array([*luck, luck_since(*forecast)])
    return Record(measured, circumstances, luck, won, fleet_builder.kind_of_game(rules), dict(lead))


def chances(signs, table, measured, circumstances):
    """Return the chance of winning in each position, and each side's terms in its log odds."""
    sides = np.float32([[1], [-1]]) * np.float32(signs)
    exponents = circumstances.reshape(-1, table.shape[1]) @ np.float32(table.T)
    terms = measured * sides * np.exp(exponents).reshape(measured.shape)
    return 1 / (1 + np.exp(-np.clip(terms.sum(axis=(1, 2)), -30, 30))), terms


def returns(records, values, trace):
    found, end = np.empty(len(values)), 0
    for record in records:
        start, end = end, end + len(record.luck)
        target = following = record.won
        for row, luck in zip(
            range(end - 1, start - 1, -1), record.luck[::-1].tolist(), strict=True
        ):
            target = found[row] = following - luck + trace * (target - following)
            following = float(values[row])
    return found


def fit_table(records, weights, anchor, args):
    """Return the table after some Gauss-Newton steps, held by a ridge towards `anchor`."""
    measured = np.concatenate([record.measured for record in records])
    circumstances = np.concatenate([record.circumstances for record in records])
    table, every = weights.table, max(1, len(measured) // HESSIAN_SAMPLE)
    ridge = np.broadcast_to([args.ridge / 5] + [args.ridge] * (table.shape[1] - 1), table.shape)
    for _ in range(args.steps):
        values, terms = chances(weights.signs, table, measured, circumstances)
        errors = np.float32(values - returns(records, values, args.trace))
        flat = (terms * errors[:, None, None]).reshape(-1, len(table))
        gradient = flat.T @ circumstances.reshape(len(flat), -1) + ridge * (table - anchor)
        spread = np.sqrt(values * (1 - values) + 0.01)[::every, None, None]
        slopes = (terms[::every] * spread).transpose(0, 2, 1) @ circumstances[::every]
        slopes = slopes.reshape(len(slopes), -1)
        hessian = every * (slopes.T @ slopes) + np.diag(2 * ridge.ravel())
        step = np.linalg.solve(hessian, gradient.ravel()).reshape(table.shape)
        table = table - step / max(1, np.abs(step).max() / 0.7)
    return table, float(np.sqrt(np.mean(errors**2)))


def fit_fleets(records, weights):
    """Return what each trait adds to the log odds at the start, by kind of game.

    An ability is in few fleets, so it is held close to a small worth.
    """
    fitted = dict(weights.fleets)
    for kind in {record.kind for record in records}:
        games = [record for record in records if record.kind == kind]
        names = sorted({name for record in games for name in record.fleet_lead})
        leads = np.array([[record.fleet_lead.get(name, 0) for name in names] for record in games])
        starts = [
            returns([game], chances(*weights[:2], *game[:2])[0], FLEET_TRACE)[0] for game in games
        ]
        rare = np.array([name in set(Ability) for name in names])
        ridge, anchor = np.diag(np.where(rare, 200, 20)), np.where(rare, 0.03, 0.05)
        errors = 4.5 * (np.array(starts) - 0.5) - leads @ anchor
        worth = anchor + np.linalg.solve(leads.T @ leads + ridge, leads.T @ errors)
        fitted[kind] = dict(zip(names, worth.tolist(), strict=True))
    return fitted


def as_toml(weights):
    lines = [
        "# Written by tests/benchmarks/skirmish_fit.py. See features.py for the names.",
        "# A weight is exp(its row @ the circumstances), which are:",
        f"# {', '.join(features.CIRCUMSTANCES)}",
    ]
    for section, sign in (("assets", 1), ("liabilities", -1)):
        lines += ["", f"[{section}]"]
        for name, its_sign, row in zip(features.FEATURES, *weights[:2], strict=True):
            if its_sign == sign:
                lines.append(f"{name} = [{', '.join(f'{number:.2f}' for number in row)}]")
    for kind, worth in sorted(weights.fleets.items()):
        lines += ["", f"[fleets.{kind}]", *(f"{name} = {n:.3f}" for name, n in worth.items())]
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=300, help="in each round")
    parser.add_argument("--memory", type=int, default=1500, help="the latest games that are fitted")
    parser.add_argument("--records", type=Path, help="a file that keeps the games between runs")
    parser.add_argument("--settings", nargs="+", choices=SETTINGS, default=MIX)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    parser.add_argument(
        "--anchor", type=Path, help="weights to stay near, if not those at the start"
    )
    parser.add_argument("--ridge", type=float, default=5)
    parser.add_argument("--trace", type=float, default=TRACE)
    parser.add_argument("--steps", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()
    weights, boards = parse_weights(args.weights.read_bytes()), list(maps.shipped("skirmish"))
    anchor = parse_weights((args.anchor or args.weights).read_bytes()).table
    kept = args.records and args.records.exists()
    records = [Record(*each) for each in pickle.loads(args.records.read_bytes())] if kept else []
    for _ in range(args.rounds):
        for number in range(args.games):
            board = load_board(boards[number * len(boards) // args.games])
            options = SETTINGS[args.settings[number % len(args.settings)]]
            records.append(self_play(board, options, weights, derive_seed(args.seed, len(records))))
        table, error = fit_table(records[-args.memory :], weights, anchor, args)
        weights = weights._replace(table=table)
        weights = weights._replace(fleets=fit_fleets(records, weights))
        args.weights.write_text(as_toml(weights))
        if args.records:
            args.records.write_bytes(pickle.dumps([tuple(record) for record in records]))
        print(f"{len(records)} games, error {error:.4f}, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
