"""Plays Long careers at the helm, and prints the size of each save and the slowest steps."""

import argparse
import gc
import tempfile
import time
from pathlib import Path

import game
from game.rules.career.model.decisions import Helm


def timed(call, *arguments):
    """Return the milliseconds of processor time that the call takes."""
    began = time.process_time()
    call(*arguments)
    return 1000 * (time.process_time() - began)


def measure(seed, path):
    match, bot = game.new("career", preset="arcade", seed=seed), game.bot("career", "hard", seed)
    beats, saves, battles = [], [], 0
    while legal := match.legal():
        action = bot.choose(match.view(0), legal)
        took = timed(match.play, action)
        battles += action.verb == "helm"
        if action.verb == "steer":
            beats.append(took)
        if action.verb == "helm" or not isinstance(match.view(0).scene, Helm):
            saves.append(timed(match.save, path))
    beats.sort()
    return (
        f"Seed {seed}: {battles} fights, {len(beats):,} beats, {path.stat().st_size / 1e6:.2f} MB."
        f" A beat takes {beats[len(beats) // 2]:.2f} ms, and {beats[-1]:.1f} at worst."
        f" A save takes {max(saves):.1f} ms at worst, and a load {timed(game.load, path):.0f}."
        f" {match.result.reason}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=2)
    gc.freeze()  # as the window does
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(parser.parse_args().careers):
            print(measure(seed, Path(folder) / "career.json"), flush=True)


if __name__ == "__main__":
    main()
