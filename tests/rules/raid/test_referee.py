"""Compares our legal moves with those of Fairy-Stockfish, through pyffish."""

import importlib
import os
import re
from random import Random

import pytest

from tests.raid_positions import random_scenario

# Uppercase is the Treasure Fleet. Endings are left out: only the moves are compared.
VARIANT = {
    "maxRank": 10, "maxFile": 12,
    "king": "-", "pawn": "-", "knight": "-", "bishop": "-", "rook": "-", "queen": "-",
    "customPiece1": "f:mWmFcW3cF3", "customPiece2": "g:mWmFcW2cF2",
    "customPiece3": "c:WF", "customPiece4": "t:mWmF",
    "castling": "false", "doubleStep": "false", "promotionPieceTypes": "-",
    "startFen": "c11/12/12/12/12/12/12/12/12/T11 w - - 0 1",
}  # fmt: skip
LETTERS = {"frigate": "f", "galleon": "g", "caravel": "c", "carack": "c", "treasure": "t"}


@pytest.fixture(scope="module")
def referee():
    load = importlib.import_module if os.environ.get("CI") else pytest.importorskip
    pyffish = load("pyffish")
    pyffish.load_variant_config("\n".join(["[raid]", *(f"{k} = {v}" for k, v in VARIANT.items())]))
    return pyffish


def fen(rows, view, extra=()):
    """Return the position as FEN, walling a smaller board in with land."""
    squares = [["*"] * 12 for _ in range(10)]
    for y, row in enumerate(reversed(rows)):
        squares[y][: len(row)] = ["*" if sign == "#" else "." for sign in row]
    for ship in view.ships:
        letter = LETTERS[ship.kind]
        squares[ship.square.y][ship.square.x] = letter if ship.side else letter.upper()
    for square, letter in dict(extra).items():
        squares[square.y][square.x] = letter
    ranks = "/".join(map("".join, reversed(squares)))
    ranks = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)
    return f"{ranks} {'wb'[view.side]} - - 0 1"


@pytest.mark.rule("PR-05", "PR-06")
def test_legal_moves_equal_the_referees_in_2000_positions(referee):
    dice, positions, long_shots = Random(2202), set(), 0
    while len(positions) < 2000:
        match, rows = random_scenario(dice)
        for _ in range(4):
            if match.result:
                break
            position = fen(rows, match.view(None))
            ours = [move for move in match.legal() if str(move) != "pass"]
            assert sorted(map(str, ours)) == sorted(referee.legal_moves("raid", position, [])), (
                position
            )
            positions.add(position)
            long_shots += any(
                max(abs(m.to.x - m.origin.x), abs(m.to.y - m.origin.y)) > 1 for m in ours
            )
            match.play(dice.choice(match.legal()))
    assert long_shots > 200
