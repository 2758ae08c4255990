"""Builds positions of Empires of Sail on a small world, and plays them with loaded dice."""

from msgspec.structs import replace

from game.core.board import Board, Feature
from game.core.chance import Seeded
from game.core.grid import Grid, Square
from game.rules.conquest import RULES, forts
from game.rules.conquest.options import ARMY, FORT, NAMED_FORTS
from game.rules.conquest.state import Fort, Holding, Phase, aboard
from game.rules.naval.sea import Turn
from tests import skirmish_positions
from tests.skirmish_positions import Game, feature

# The seats' homes are Arden, Cove, Dune and Isle. Otter is an outpost.
WORLD = """
    ......................
    AAABBBCCC:.....:DDD...
    AAABBBCCC:.....:DDD...
    AAABBBCCC.......DDD...
    AAAEEEFFF:............
    AAAEEEFFF:.....:OO....
    AAAGGGFFF......:OO....
    AAAGGGFFF.............
    :::.::..........II:...
    ................II:...
    ......................
"""
LANDS = {
    "Arden": "West", "Brae": "West", "Cove": "East", "Dune": "Isles", "Esk": "West", "Fen": "East",
    "Glen": "West", "Isle": "Isles", "Otter": None,
}  # fmt: skip
NUMBER = {name.lower(): number for number, name in enumerate(LANDS)}
HOMES = ("arden", "cove", "dune", "isle")
MARKS = (
    feature("continent", "a11", "West", bonus=2),
    feature("continent", "i11", "East", bonus=1),
    feature("continent", "r11", "Isles", bonus=3),
    feature("fort", "i5", "Gibraltar"),
    feature("fort", "r5", "El Morro"),
    feature("fort", "q3", "Diamond Rock"),
)


def board_from_text(text=WORLD, lands=LANDS, features=MARKS, **properties):
    rows = text.split()
    grid, shapes = Grid(len(rows[0]), len(rows), properties.get("wrap", False)), []
    for name, continent in lands.items():
        covers = tuple(s for s in grid.squares() if rows[-1 - s.y][s.x] == name[0])
        east = (Square(s.x + 1, s.y) for s in covers if s.x + 1 < grid.width)
        covers += tuple(s for s in east if rows[-1 - s.y][s.x] == ":")
        kind, details = ("territory", {"continent": continent}) if continent else ("outpost", {})
        at = covers[0] if covers else Square(0, 0)
        shapes.append(Feature(kind, name, at, at, properties=details, covers=covers))
    terrain = tuple("".join("#" if sign.isalpha() else sign for sign in row) for row in rows)
    return Board("drawn", grid, terrain, {"mode": "conquest", **properties}, (*shapes, *features))


def ship(seat, at, *args, armies=0, **fields):
    made = skirmish_positions.ship(seat, at, *args, **fields)
    return replace(made, crew=(*made.crew, *[ARMY] * armies))


class ConquestGame(Game):
    """Plays from a given position with Red to act. A land is given as `fen=(seat, armies)`.

    A seat of None is neutral. `forts` names each land's fort, with the number of its guns that
    stand if not all do.
    """

    rules = RULES

    def __init__(self, *ships, forts=(), gold=(), hands=(), piles=(), board=None, **given):
        lands = {name: given.pop(name) for name in NUMBER if name in given}
        state = RULES.setup(board or board_from_text(), RULES.options(given), Seeded(0))
        seats, self.events = range(state.options.players), []
        homes = tuple(NUMBER[HOMES[seat]] for seat in seats)
        holdings = [Holding(gold=dict(gold).get(name, 0)) for name in NUMBER]
        for name, (seat, armies) in ({HOMES[s]: (s, 1) for s in seats} | lands).items():
            fort = _fort(state.waters, name, dict(forts).get(name))
            holdings[NUMBER[name]] = replace(
                holdings[NUMBER[name]],
                seat=seat,
                armies=armies,
                fort=fort,
                invaders=(seat,) * (seat is not None),
            )
        hands = tuple(
            tuple(sorted(NUMBER.get(card, -1) for card in dict(hands).get(seat, "").split()))
            for seat in seats
        )
        deck = list(state.deck)
        for card in sum(hands, ()):
            deck.remove(card)
        piles = tuple(dict(piles).get(name, 0) for name in NUMBER)
        self.state = replace(
            state,
            ships=tuple(replace(each, id=number) for number, each in enumerate(ships)),
            holdings=tuple(holdings), homes=homes, capitals=homes, hands=hands, deck=tuple(deck),
            piles=piles, chest=(2,) * sum(piles), phase=Phase.BUYING, round=1, turn=Turn(0),
        )  # fmt: skip

    def go(self, origin, to):
        return self.do(f"move {origin}").do(f"sail {origin} {to}")

    def end(self, turns=1):
        """End that many turns, with seeded dice and the first answer to any decision."""
        for _ in range(turns):
            while not self.can("end"):
                self.do(self.legal()[0])
            (end,) = (action for action in RULES.legal(self.state) if str(action) == "end")
            self.state, events = RULES.apply(self.state, end, Seeded(len(self.events)))
            self.events += events
        return self

    def round(self):
        return self.end(self.state.options.players - len(self.state.beaten))

    def __getitem__(self, name):
        return self.state.holdings[NUMBER[name]]

    def held(self, name):
        return self[name].holder, self[name].armies

    def aboard(self, at):
        return aboard(self.at(at))


def _fort(world, land, given):
    if not given:
        return None
    name, standing = given if isinstance(given, tuple) else (given, None)
    card = NAMED_FORTS.get(name, FORT)
    site = next(site for site, each in forts.sites(world, NUMBER[land]) if each is card)
    return Fort(card, site, tuple(range(len(card.guns)))[:standing])
