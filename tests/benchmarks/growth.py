"""What ten times the map, or ten times the game, costs in time and memory."""

import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

import game
from tests.boards import tmx


def raid_on(width, height, folder):
    """Reads a board, sets it up, and has `normal` make ten moves."""
    dice = Random(1)
    rows = [[dice.choice(".....#") for _ in range(width)] for _ in range(height)]
    rows[0][:4], rows[1][:4], rows[-1][-4:], rows[-2][-4:] = "TFG.", "C...", "P.fg", "..ck"
    (path := folder / f"{width}.tmx").write_text(tmx("\n".join(map("".join, rows))))

    def work():
        match, captain = game.new("raid", path, seed=1), game.bot("raid", "normal", 1)
        while match.legal() and len(match.log) < 10:
            match.play(captain.choose(match.view(match.to_act), match.legal()))

    return work


def war_of(actions, folder):
    """Plays that long at random, saves, and loads."""

    def work():
        match = game.new("conquest", players=6, seed=1, victory="domination")
        dice = Random(1)
        for _ in range(actions):
            match.play(dice.choice(match.legal()))
        match.save(folder / "war.json")
        game.load(folder / "war.json")

    return work


def cost(work):
    began = time.process_time()
    work()
    seconds = time.process_time() - began
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def main(folder):
    raid_on(8, 8, folder)()  # so that neither pays for imports
    print("| Ten times | Time | Memory |")
    for name, small, large in (
        ("the area: Raid on 38x32 and 12x10", raid_on(12, 10, folder), raid_on(38, 32, folder)),
        ("the length: 5,000 actions and 500", war_of(500, folder), war_of(5000, folder)),
    ):
        ratios = (after / before for before, after in zip(cost(small), cost(large), strict=True))
        print(f"| {name} |", " | ".join(f"{ratio:.1f}x" for ratio in ratios), "|")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
