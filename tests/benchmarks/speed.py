"""Times search, random play and parallel games, each against a yardstick in the same run.

The yardstick for the first two is python-chess: `pip install chess`.
"""

import argparse
import json
import subprocess
import sys
import time
from itertools import islice
from random import Random

import game
from game.api import maps
from game.bots.raid.position import SearchPosition
from game.bots.raid.search import Search
from game.bots.raid.weights import Weights
from game.bots.search.budget import Budget

TURNS, SECONDS = 3, 1.5  # ours and the yardstick take turns, and the best of each is kept
TARGETS = {"raid": 1 / 2, "skirmish": 1 / 4, "career": 1 / 4, "conquest": 1 / 10}


def rate(work, batch):
    """Return the units a second that `work` yields, reading the clock after each batch."""
    done, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        done += sum(islice(work, batch))
    return done / spent


def compare(name, ours, theirs, target, batch=200):
    rates = [(rate(ours(), batch), rate(theirs(), batch)) for _ in range(TURNS)]
    mine, yardstick = map(max, zip(*rates, strict=True))
    print(f"| {name} | {mine:,.0f} | {yardstick:,.0f} | {mine / yardstick:.2f} | {target:.2f} |")


def perft():
    import chess

    def moves_made(board, depth):
        made = 0
        for move in board.legal_moves if depth else ():
            board.push(move)
            made += 1 + moves_made(board, depth - 1)
            board.pop()
        return made

    while True:
        yield moves_made(chess.Board(), 3)


def random_chess():
    import chess

    dice = Random(1)
    while True:
        board = chess.Board()
        while not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
            yield 1


def middle_games():
    match, bot, found = game.new("raid", seed=1), game.bot("raid", "easy", 1), []
    while match.to_act is not None:
        found.append(match.view(None))
        match.play(bot.choose(found[-1], match.legal()))
    return found[16:-4:4]


def searching(positions):
    while True:
        for state in positions:
            position, budget = SearchPosition(state, Weights()), Budget(20_000)
            orders = dict.fromkeys(position.shots() + position.sailings(), 0)
            Search(position, budget, [], 0).best(orders, 30)
            yield budget.spent


def random_play(mode, board):
    """Yield 1 for each random action. The time includes setting up, but not reading the map."""
    dice = Random(1)
    while True:
        match = game.api.begin(mode, board, {}, dice.getrandbits(32))
        while match.to_act is not None:
            match.play(dice.choice(match.legal()))
            yield 1


def search():
    positions = middle_games()
    compare("Raid's search, nodes", lambda: searching(positions), perft, 1 / 2, batch=1)


def play():
    for mode, target in TARGETS.items():
        board = maps.read(maps.find(mode, None))
        compare(
            f"Random play, {mode}", lambda m=mode, b=board: random_play(m, b), random_chess, target
        )


def jobs():
    def timed(*runs):
        command, began = [sys.executable, "main.py", "sim", "raid", "--json"], time.perf_counter()
        started = [
            subprocess.Popen([*command, *run.split()], stdout=subprocess.PIPE) for run in runs
        ]
        return [json.loads(each.communicate()[0]) for each in started], time.perf_counter() - began

    (alone,), _ = timed("--seed 1 --games 4")
    assert timed("--seed 1 --games 4 --jobs 2")[0] == [alone], "two jobs gave other results"
    _, together = timed(
        "--seed 1 --games 24 --jobs 2",
    )
    _, apart = timed("--seed 1 --games 24", "--seed 1 --games 24")
    print(
        f"| Two jobs, seconds | {together:.1f} | {apart / 2:.1f} | {2 * together / apart:.2f} | "
        "1.15 |"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (search, play, jobs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    print("| What | Ours | Yardstick | Ratio | Target |")
    for name in parser.parse_args().parts:
        parts[name]()
