"""Measure how time and memory grow with the map and the game, and what undo and saving cost."""

import argparse
import json
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import game
from game.core.saves import checksum
from tests.raid_positions import tmx

ACTIONS_IN_A_TURN = 20


def raid_on(width, height, folder):
    """Return a job that reads a board, sets it up, and has `normal` make ten moves."""
    rng = Random(1)
    rows = [[rng.choice(".....#") for _ in range(width)] for _ in range(height)]
    rows[0][:4], rows[1][:4], rows[-1][-4:], rows[-2][-4:] = "TFG.", "C...", "P.fg", "..ck"
    (path := folder / f"{width}.tmx").write_text(tmx("\n".join(map("".join, rows))))

    def job():
        match, bot = game.new("raid", path, seed=1), game.bot("raid", "normal", 1)
        while match.legal() and len(match.log) < 10:
            match.play(bot.choose(match.view(match.to_act), match.legal()))

    return job


def new_conquest():
    return game.new("conquest", players=6, seed=1, victory="domination")


def play_until(match, actions, level="random"):
    """Play until the log is that long and its last action can be taken back, or to the end."""
    bot = game.bot(match.mode, level, 1)
    while match.legal() and (len(match.log) < actions or match.log[-1].final):
        match.play(bot.choose(match.view(match.to_act), match.legal()))
    return match


def conquest_of(actions, folder):
    """Return a job that plays that many random actions, saves and loads."""

    def job():
        play_until(new_conquest(), actions).save(folder / "conquest.json")
        game.load(folder / "conquest.json")

    return job


def seconds(job):
    began = time.process_time()
    job()
    return time.process_time() - began


def peak_memory(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def print_growth(folder):
    raid_on(8, 8, folder)()  # so that neither pays for imports
    print("| Ten times | Time | Memory |")
    for name, small, large in (
        ("the area: Raid on 38x32 and 12x10", raid_on(12, 10, folder), raid_on(38, 32, folder)),
        ("the length: 5,000 actions and 500", conquest_of(500, folder), conquest_of(5000, folder)),
    ):
        ratios = (measure(large) / measure(small) for measure in (seconds, peak_memory))
        print(f"| {name} |", " | ".join(f"{ratio:.1f}x" for ratio in ratios), "|")


def without_checkpoints(path):
    """Write a copy of the save that has no checkpoints, as in version 1, and return its path."""
    content = json.loads(path.read_bytes()) | {"checkpoints": []}
    (copy := path.with_stem("bare")).write_text(
        json.dumps(content | {"checksum": checksum(content)}, separators=(",", ":"))
    )
    return copy


def first_use(path, use):
    """Return the median time that `use` takes on a game that has just been loaded."""
    return median(seconds(use(game.load(path))) for _ in range(3))


def print_save_costs(name, match, folder):
    match.save(path := folder / "game.json")
    length, bare = len(match.log), without_checkpoints(path)

    def autosave(loaded):
        return partial(play_until(loaded, length + ACTIONS_IN_A_TURN).save, folder / "auto.json")

    load = median(seconds(partial(game.load, path)) for _ in range(5))
    counts = {length - 1, *(length * tenth // 10 for tenth in range(10))}
    seek = max(first_use(path, lambda loaded, n=n: partial(loaded.after, n)) for n in counts)
    undo = bare_undo = None
    if not match.why_no_undo():
        undo, bare_undo = first_use(path, lambda loaded: loaded.undo), seconds(game.load(bare).undo)
    costs = (undo, seek, first_use(path, autosave), bare_undo)
    cells = [f"{cost / load:.2f}x ({cost * 1000:,.0f} ms)" if cost else "" for cost in costs]
    size, bare_size = path.stat().st_size, bare.stat().st_size
    sizes = f"{size / 1000:,.0f} kB | {1 - bare_size / size:.0%}"
    print(f"| {name} | {length:,} | {load * 1000:,.0f} ms | {' | '.join(cells)} | {sizes} |")


def print_saves(folder):
    print(
        "| Game | Actions | Load | First undo | Dearest seek | Autosave "
        "| First undo, no checkpoints | Size | Of which checkpoints |"
    )
    for mode, level, options in (
        ("raid", "easy", {}),
        ("skirmish", "normal", {"players": 4, "rules": "full"}),
        ("career", "hard", {}),
        ("conquest", "normal", {"players": 4}),
    ):
        finished = play_until(game.new(mode, seed=1, **options), 30_000, level)
        half = finished.after(len(finished.log) // 2)
        print_save_costs(f"{mode}, halfway", play_until(half, 1, level), folder)
        print_save_costs(f"{mode}, finished", finished, folder)
    match = new_conquest()
    for actions in (300, 3000, 30_000):
        print_save_costs("conquest for six, at random", play_until(match, actions), folder)


if __name__ == "__main__":
    tables = {"growth": print_growth, "saves": print_saves}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=tables, help="by default, both")
    chosen = parser.parse_args().table
    with tempfile.TemporaryDirectory() as scratch:
        for table in [chosen] if chosen else tables:
            tables[table](Path(scratch))
