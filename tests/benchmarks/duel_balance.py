"""Measure Broadside's pace, its bots, its ships and its shot.

python -m tests.benchmarks.duel_balance [--games N] [--seed N] [PART ...]
"""

import argparse
from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import median, quantiles

from msgspec.structs import replace

import game
from game import api
from game.api import maps
from game.api.series import interval
from game.bots.base import LEVELS
from game.core.chance import Seeded, derive_seed
from game.rules.battle.events import Fired, Grappled, Hit
from game.rules.battle.geometry import BEATS_A_SECOND, SQUARE
from game.rules.battle.numbers import DESIGNS, Kind
from game.rules.battle.orders import Shot
from game.rules.battle.state import Battle, Captain, Cause, Fate, Intent, Ship, Wind
from game.rules.battle.step import step
from game.rules.duel.options import KINDS
from tests.benchmarks.duel_scripts import SCRIPTS

ARENAS = tuple(maps.shipped("duel"))


@cache
def board(arena):
    return maps.read(maps.find("duel", arena))


def fight(players, seed, arena="open-water", **options):
    """Play one game through `Match`, and return it."""
    match = api.begin("duel", board(arena), {"players": len(players), **options}, seed)
    bots = [
        (SCRIPTS[name](own) if name in SCRIPTS else game.bot("duel", name, own))
        for name, own in ((name, derive_seed(seed, seat)) for seat, name in enumerate(players))
    ]
    while (seat := match.to_act) is not None:
        match.play(bots[seat].choose(match.view(seat), match.legal()))
    return match


def share(count, games):
    low, high = interval(count, games)
    return f"{count}/{games} = {count / games:.0%} ({low:.0%} to {high:.0%})"


def contest(seeds, players, ships=("sloop", "sloop"), arenas=ARENAS):
    """Return how often the first player wins, with seats and arenas taken in turn."""
    wins = 0
    for number, seed in enumerate(seeds):
        seat, arena = number % 2, arenas[number // 2 % len(arenas)]
        way = -1 if seat else 1
        wins += fight(players[::way], seed, arena, ships=ships[::way]).result.winners == (seat,)
    return share(wins, len(seeds))


def pace(seeds):
    arenas = [ARENAS[number % len(ARENAS)] for number in range(len(seeds))]
    seconds, first_shots, count = [], [], Counter()
    for seed, arena in zip(seeds, arenas, strict=True):
        match = fight(["normal"] * 2, seed, arena)
        outcome = match.view(None).battle.outcome
        seconds.append(outcome.beat / BEATS_A_SECOND)
        fired = (n for n, e in enumerate(match.log) if any(type(x) is Fired for x in e.events))
        first_shots.append(next(fired) / 2 / BEATS_A_SECOND)
        count.update([outcome.cause, f"seat {outcome.winner}"])
        for event in match.events():
            if isinstance(event, Fired):
                count.update({"balls": event.balls, event.shot: event.balls})
            elif isinstance(event, Hit) and event.by is not None:
                count.update(
                    {"hits": 1, "hull": event.hull, "raked": event.hull * bool(event.rake)}
                )
            count["boardings"] += isinstance(event, Grappled)
    low, middle, high = quantiles(seconds)
    print(f"length: median {middle:.0f} s, quartiles {low:.0f} to {high:.0f}")
    for arena in ARENAS:
        lengths = [each for each, name in zip(seconds, arenas, strict=True) if name == arena]
        print(f"  {arena}: median {median(lengths):.0f} s")
    print(f"first shot: median {median(first_shots):.1f} s, latest {max(first_shots):.1f}")
    print("decided by the storm:", share(count[Cause.STORM], len(seeds)))
    print("endings:", {str(cause): count[cause] for cause in Cause if count[cause]})
    print("won by seat 0:", share(count["seat 0"], len(seeds)))
    print(f"balls that hit: {count['hits'] / count['balls']:.0%}")
    print(f"harm to hulls done by raking: {count['raked'] / count['hull']:.0%}")
    print("shot fired:", {str(shot): f"{count[shot] / count['balls']:.0%}" for shot in Shot})
    print(f"boardings: {count['boardings'] / len(seeds):.1f} a battle")


def levels(seeds):
    for weaker, stronger in pairwise(LEVELS):
        print(f"{stronger} beats {weaker}:", contest(seeds, (stronger, weaker)))


def scripts(seeds):
    for name in SCRIPTS:  # in open water, since they cannot keep off the rocks
        print(f"{name} beats normal:", contest(seeds, (name, "normal"), arenas=["open-water"]))


def underdog(seeds):
    won = contest(seeds, ("hard", "easy"), ("sloop", "frigate"))
    print("a hard sloop beats an easy frigate:", won)


def ships(seeds):
    for kind in KINDS[1:]:
        print(f"{kind} beats sloop:", contest(seeds, ("normal", "normal"), (kind, "sloop")))


def set_piece(seed, ours, theirs, **terms):
    """Fight two ships, each given as a kind and a captain, on open sea. Return the last beat."""
    chance = Seeded(seed)
    launched = tuple(
        replace(
            Ship.launch(n, team=n, design=DESIGNS[kind], x=n * 3 * SQUARE, y=0, heading=0),
            captain=replace(captain, seed=derive_seed(seed, n)),
        )
        for n, (kind, captain) in enumerate((ours, theirs))
    )
    battle = Battle(ships=launched, wind=Wind(100 * chance.pick([1] * 36)), **terms)
    while not battle.outcome:
        battle, _ = step(battle, {}, chance)
    return battle


def shot(seeds):
    """Give one captain a single kind of shot, in a situation that should suit each kind."""
    situations = {
        "a sloop beats a sloop": (Intent.FIGHT, Kind.SLOOP, Intent.FIGHT),
        "a sloop stops a fleeing schooner": (Intent.FIGHT, Kind.SCHOONER, Intent.FLEE),
        "a sloop beats a fluyt": (Intent.FIGHT, Kind.FLUYT, Intent.FIGHT),
    }
    for name, (intent, her_kind, her_intent) in situations.items():
        chase = her_intent is Intent.FLEE
        terms = {"escape": 8 * SQUARE, "nightfall": 45 * BEATS_A_SECOND} if chase else {}
        terms.setdefault("nightfall", 180 * BEATS_A_SECOND)
        hers = her_kind, Captain(intent=her_intent)
        for loaded in Shot:
            ours = Kind.SLOOP, Captain(intent=intent, shot=loaded)
            ends = [set_piece(seed, ours, hers, **terms) for seed in seeds]
            wins = sum(
                end.ships[1].fate is not Fate.GONE if chase else end.outcome.winner == 0
                for end in ends
            )
            print(f"{name}, with {loaded}:", share(wins, len(seeds)))


def gauntlet(seeds):
    for players in (["easy"], ["normal"], ["hard"], ["normal", "normal"]):
        runs = (fight(players, seed, gauntlet=True) for seed in seeds[: len(seeds) // 12 + 1])
        print(f"waves beaten by {players}:", sorted(m.view(0).gauntlet.wave - 1 for m in runs))


PARTS = {part.__name__: part for part in (pace, levels, scripts, underdog, ships, shot, gauntlet)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.parts or PARTS:
        PARTS[name]([derive_seed(args.seed, number) for number in range(args.games)])
