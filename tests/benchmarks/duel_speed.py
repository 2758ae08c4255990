"""Measure what Broadside's rules and bots cost, in processor time, and the size of its saves."""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import game
from game.rules.battle.geometry import BEATS_A_SECOND
from tests.benchmarks.duel_balance import ARENAS

FRAME = 1 / 60


def timed_beats(match, level):
    """Play the match out between bots, and return the cost of each beat with all their orders."""
    bots, costs = [game.bot("duel", level, seat) for seat in range(match.players)], []
    while match.to_act is not None:
        began = time.process_time()
        for seat in match.view(None).sailing:
            match.play(bots[seat].choose(match.view(seat), match.legal()))
        costs.append(time.process_time() - began)
    return costs


def measure(players, level, path):
    costs, sizes, saving, writing, actions = [], [], [], [], []
    for seed, arena in enumerate(ARENAS):
        match = game.new("duel", arena, players, seed)
        costs += timed_beats(match, level)
        began = time.process_time(), time.perf_counter()
        match.save(path)
        saving.append(time.process_time() - began[0])
        writing.append(time.perf_counter() - began[1])
        sizes.append(path.stat().st_size)
        actions.append(len(match.log))
    middle, slow, worst = median(costs), quantiles(costs, n=100)[-1], max(costs)
    print(f"{players} {level} bots, {len(ARENAS)} battles of {median(actions):.0f} actions:")
    print(f"  {len(costs) / BEATS_A_SECOND / sum(costs):.0f} times real time")
    print(f"  a beat, as a share of a 60 Hz frame: median {middle / FRAME:.1%}, ", end="")
    print(f"99th percentile {slow / FRAME:.1%}, worst {worst / FRAME:.0%}")
    print(f"  save: median {median(sizes) / 1000:.0f} kB, largest {max(sizes) / 1000:.0f} kB")
    print(f"  slowest first save: {max(saving) * 1000:.1f} ms, ", end="")
    print(f"or {max(writing) * 1000:.1f} ms by the clock")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for players, level in ((2, "normal"), (4, "hard")):
            measure(players, level, Path(folder) / "save.json")
