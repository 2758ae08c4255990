"""Plays `hard` against a UCI engine that reads Fairy-Stockfish's variant files, under our rules."""

import argparse
import shlex
import subprocess
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, stdev

import game
from game.core.chance import derive_seed
from game.rules.raid.ships import Side
from game.rules.raid.state import STAND_OFF_PLIES
from tests.benchmarks.processes import process_pool
from tests.rules.raid.test_referee import VARIANT, fen


class Engine:
    def __init__(self, command, waters, folder):
        endings = {
            "extinctionValue": "loss", "extinctionPieceTypes": "t", "flagPieceWhite": "t",
            "flagPieceBlack": "t", "flagRegionWhite": waters.port, "stalemateValue": "loss",
            "nMoveRule": STAND_OFF_PLIES // 2,
        }  # fmt: skip
        lines = (f"{name} = {value}" for name, value in (VARIANT | endings).items())
        (variant := folder / "raid.ini").write_text("\n".join(["[raid]", *lines, ""]))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(shlex.split(command), text=True, bufsize=1, **pipes)
        self.ask("uci", until="uciok")
        self.ask(f"setoption name VariantPath value {variant}", "isready", until="readyok")
        self.ask("setoption name UCI_Variant value raid", "ucinewgame", "isready", until="readyok")

    def ask(self, *commands, until):
        print(*commands, sep="\n", file=self.process.stdin)
        for line in self.process.stdout:
            if line.startswith(until):
                return line.split()
        raise SystemExit(f"The engine stopped before it said {until}.")

    def move(self, position, moves, nodes):
        set_up = f"position fen {position} moves {' '.join(moves)}"
        return self.ask(set_up, f"go nodes {nodes}", until="bestmove")[1]

    def close(self):
        self.process.communicate("quit\n")


def position_of(view):
    """Return the view as FEN.

    The engine needs a Treasure Ship on both sides, so the pirates' is put inland.
    """
    grid, sea = view.board.grid, view.waters.sea
    inland = next(s for s in grid.squares() if not sea & {s, *grid.neighbours(s)})
    return fen(view.board.rows, view, {inland: "t"})


def opening(seed):
    """Return a match with random formations and every ship brought out of harbour, with no shot
    fired.
    """
    match, dice = game.new("raid", port_guns=False, seed=seed), Random(seed)
    while match.view(None).phase == "formation":
        match.play(dice.choice(match.legal()))
    while not all(ship.at_sea for ship in match.view(None).ships):
        view = match.view(None)
        quiet = [move for move in match.legal() if not view.ship_on(move.to)]
        start = view.waters.starts[view.side]
        waiting = not all(ship.at_sea for ship in view.fleet(view.side))
        useful = [m for m in quiet if m.origin == start or not view.ship_on(m.origin).at_sea]
        match.play(dice.choice(useful if waiting and useful else quiet))
    return match if not match.result else opening(derive_seed(seed))


def play(args, nodes, pairing):
    """Play one game, and return our score and our mean seconds a move."""
    number, ours = pairing
    match = opening(derive_seed(args.seed, number))
    bot, seconds = game.bot("raid", args.level, number), []
    with tempfile.TemporaryDirectory() as folder:
        engine = Engine(args.engine, match.view(None).waters, Path(folder))
        position, moves = position_of(match.view(None)), []
        while (seat := match.to_act) is not None:
            legal, began = match.legal(), time.process_time()
            if seat == ours or len(legal) == 1:
                move = str(bot.choose(match.view(seat), legal))
                seconds += [time.process_time() - began] * (seat == ours)
            else:
                move = engine.move(position, moves, nodes)
            match.play(move)
            moves.append(move)
            if move == "pass":  # which the engine does not know
                position, moves = position_of(match.view(None)), []
        engine.close()
    winners = match.result.winners
    return (ours in winners if winners else 0.5), mean(seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the command that starts it")
    parser.add_argument("--nodes", type=int, nargs="+", default=[2_000, 20_000])
    parser.add_argument("--openings", type=int, default=30, help="each is played from both sides")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1718)
    args = parser.parse_args()

    pairings = [(number, side) for number in range(args.openings) for side in Side]
    print(
        "| Nodes | Games | Won | Drawn | Lost | Score | As convoy | As pirates | Seconds a move |"
    )
    with process_pool(args.jobs) as pool:
        for nodes in args.nodes:
            scores, seconds = zip(*pool.map(partial(play, args, nodes), pairings, 1), strict=True)
            count, pairs = Counter(scores), list(map(mean, zip(*[iter(scores)] * 2, strict=True)))
            score, margin = mean(pairs), 1.96 * stdev(pairs) / len(pairs) ** 0.5
            cells = (
                f"{nodes:,}", len(scores), count[1], count[0.5], count[0],
                f"{score:.0%} "
                f"({100 * max(0, score - margin):.0f}-{100 * min(1, score + margin):.0f})",
                f"{mean(scores[::2]):.0%}", f"{mean(scores[1::2]):.0%}", f"{mean(seconds):.2f}",
            )  # fmt: skip
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
