"""The games that the suite is run on. A new one joins with a line in `SUBJECTS`."""

from functools import partial

import game
from game.bots.base import RandomBot
from game.core.board import Board
from game.core.grid import Grid
from game.rules.raid.events import Fired, Placed
from tests.conformance.suite import Subject
from tests.conformance.toy import TOY


def mode(name, mode, conserved, known=None, **choices):
    match = game.new(mode, **choices)
    bot = partial(game.bot, mode, "easy")
    return Subject(name, match.rules, match.board, match.options, bot, conserved, known)


def ships_unaccounted_for(state, events):
    launched, sunk = (sum(isinstance(e, kind) for e in events) for kind in (Placed, Fired))
    return launched - sunk - len({ship.square for ship in state.ships})


def toy_knowledge(state, seat):
    own = None if seat is None else state.cards[seat]
    return state.gold, state.turn, state.challenged, own, tuple(map(bool, state.cards))


CUTPURSE = Subject(
    "toy", TOY, Board("none", Grid(1, 1), (".",)), TOY.options({}), RandomBot,
    conserved=lambda state, _: sum(state.gold), known=toy_knowledge,
)  # fmt: skip

SUBJECTS = [
    CUTPURSE,
    mode("raid", "raid", ships_unaccounted_for),
    mode("raid-printed", "raid", ships_unaccounted_for, map="queens-gardens", port_guns=False),
]
