"""Set up battles and arenas for Broadside's tests. Places are in squares, and angles in degrees."""

from msgspec.structs import replace

from game import api
from game.core.board import Board, Feature
from game.core.chance import Seeded
from game.core.grid import Grid, Square
from game.rules.battle.geometry import BEATS_A_SECOND, SQUARE
from game.rules.battle.numbers import DESIGNS
from game.rules.battle.orders import BY_NOTATION, Order
from game.rules.battle.state import Battle, Ship, Wind
from game.rules.battle.step import step
from game.rules.battle.waters import Waters

SECOND = BEATS_A_SECOND


def order(words=""):
    """Return the order that differs from the plainest by these words."""
    given = set(words.split())
    plain = set(str(Order()).split())
    return next(o for text, o in BY_NOTATION.items() if given <= set(text.split()) <= given | plain)


def ship(x=0, y=0, heading=0, kind="sloop", *, still=False, design=None, **fields):
    """Return a ship. One that is `still` cannot move, which makes her an easy mark."""
    numbers = replace(DESIGNS[kind], **({"speed": 1} if still else {}), **design or {})
    place = {"x": round(x * SQUARE), "y": round(y * SQUARE), "heading": heading * 10}
    return replace(Ship.launch(0, team=-1, design=numbers, **place), **fields)


def battle(*ships, wind=270, rows=(), **fields):
    """Return a battle in a steady wind, with a far-off enemy added if there is only one ship."""
    if len(ships) == 1:
        ships += (ship(1.5, 1.5, still=True) if rows else ship(900, 900, still=True),)
    numbered = (replace(s, id=n, team=n if s.team < 0 else s.team) for n, s in enumerate(ships))
    wind = Wind(wind * 10, steady=True) if isinstance(wind, int) else wind
    return Battle(ships=tuple(numbered), wind=wind, waters=Waters(tuple(rows)), **fields)


def run(state, beats, *orders, seed=1):
    """Give each ship in turn its order for so many beats, and return the battle and its events."""
    chance, events, given = Seeded(seed), [], dict(enumerate(map(order, orders)))
    for _ in range(beats):
        state, happened = step(state, given, chance)
        events += happened
    return state, events


def broadside(state, words="fire-starboard", hers=""):
    """Fire once, and wait for the balls to come down."""
    state, fired = run(state, 1, words, hers)
    state, landed = run(state, 2 * SECOND, "", hers)
    return state, fired + landed


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def sea(width=16, height=12, **patches):
    """Return the rows of a sea. Each patch is a terrain's columns and rows, as two ranges."""
    symbols = {"land": "#", "reef": "^", "fog": "%", "weed": "~"}
    return tuple(
        "".join(
            next((symbols[k] for k, (xs, ys) in patches.items() if x in xs and y in ys), ".")
            for x in range(width)
        )
        for y in reversed(range(height))
    )


def feature(class_name, square, **properties):
    at = Square.named(square)
    return Feature(class_name, "", at, (at.x + 0.5, at.y + 0.5), properties=properties)


STARTS = [feature("start", name, seat=n) for n, name in enumerate(("c3", "n10", "c10", "n3"))]


def duel(*features, rows=None, properties=None, seed=1, **options):
    """Begin a match on a made-up arena, which has four starts unless given other objects."""
    rows = rows or sea()
    properties = {"mode": "duel", **(properties or {})}
    board = Board(
        "arena", Grid(len(rows[0]), len(rows)), rows, properties, (*(features or STARTS),)
    )
    return api.begin("duel", board, {"players": 2, **options}, seed)


def beats(match, count, *orders):
    """Play so many beats, in which each seat gives its order or the plainest."""
    given = dict(enumerate(map(order, orders)))
    for _ in range(count):
        if match.result or match.view(None).refitting:
            break
        for seat in match.view(None).sailing:
            match.play(given.get(seat, Order()))
    return match.view(None)
