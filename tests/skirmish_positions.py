"""Builds positions of Spanish Main, and plays them with loaded dice."""

from msgspec.structs import replace

from game.core.board import Board, Feature
from game.core.chance import Chance, Seeded
from game.core.grid import Grid, Square
from game.core.match import Match
from game.core.record import Record
from game.core.saves import Saved
from game.rules.naval.cards import Ability, Flag, Gun, Hull, Length, ShipCard
from game.rules.naval.roster import CREW, TREASURES
from game.rules.naval.sea import Turn
from game.rules.naval.ships import Ship
from game.rules.skirmish import RULES

# With two players, Red's home is at the bottom left and Black's at the top right.
CHART = """
    #H:.........:H#
    :::.........:::
    ...............
    ...............
    ......:::......
    ......:W:......
    ......:::......
    ...............
    ...............
    :::.........:::
    #H:.........:H#
"""


def board_from_text(text=CHART, features=(), properties=None, **terrain):
    """Return a board on which `H` marks a home and `W` a wild island.

    Keywords give named squares other signs.
    """
    rows = [list(row) for row in text.split()]
    for name, sign in terrain.items():
        rows[-1 - Square.named(name).y][Square.named(name).x] = sign
    grid, marks = Grid(len(rows[0]), len(rows)), []
    for square in grid.squares():
        if kind := {"H": "home", "W": "wild"}.get(rows[-1 - square.y][square.x]):
            marks.append(feature(kind, str(square)))
            rows[-1 - square.y][square.x] = "#"
    properties = {"mode": "skirmish", **(properties or {})}
    return Board("drawn", grid, tuple(map("".join, rows)), properties, (*marks, *features))


def feature(kind, at, name="", /, **properties):
    square = Square.named(at)
    return Feature(kind, name, square, (square.x + 0.5, square.y + 0.5), properties=properties)


def ship(seat, at, guns="3S 3S", speed="S", hold=3, ability=None, crew="", has="", **fields):
    """Return a ship. `has` names its special treasures, and `masts` says how many still stand."""
    guns = tuple(map(Gun.parse, guns.split()))
    card = ShipCard(
        f"Ship {at}", fields.pop("flag", Flag.ENGLISH), Hull.FRIGATE, fields.pop("cost", 12), hold,
        tuple(map(Length, speed)), guns, ability and Ability(ability),
    )  # fmt: skip
    standing = tuple(range(fields.pop("masts", len(guns))))
    crew, treasures = tuple(CREW[c] for c in crew.split()), tuple(TREASURES[t] for t in has.split())
    return Ship(0, seat, card, Square.named(at), 2, standing, crew, treasures=treasures, **fields)


class LoadedDice(Chance):
    """Gives the faces, coins and treasures that it was told to."""

    def __init__(self, values):
        self.values = list(values)

    def pick(self, weights):
        return self.values.pop(0)

    def choice(self, options):
        value = self.values.pop(0)
        value = TREASURES.get(value, value)
        assert value in options, f"{value} is not among {options}"
        return value


class Game:
    """Plays from a given position with Red to act. A seat given no ship has one at home."""

    rules = RULES

    def __init__(self, *ships, terrain=None, gold=(), pile=None, **options):
        state = RULES.setup(board_from_text(**terrain or {}), RULES.options(options), Seeded(0))
        seats = range(state.options.players)
        idle = [seat for seat in seats if all(each.seat != seat for each in ships)]
        ships = [*ships, *(ship(seat, str(state.waters.berths(seat)[-1])) for seat in idle)]
        banked = tuple(gold[seat] if seat < len(gold) else () for seat in seats)
        chest = list(state.chest)
        for coin in [coin for held in (*banked, *(each.coins for each in ships)) for coin in held]:
            chest.remove(coin)
        chest, lost = (chest, []) if pile is None else (chest[:pile], chest[pile:])
        self.state = replace(
            state,
            ships=tuple(replace(each, id=number) for number, each in enumerate(ships)),
            chest=tuple(chest), lost=tuple(lost), banked=banked, hidden_treasures=0,
            piles=tuple(len(chest) * bool(count) for count in state.piles),
            mustering=(), first=0, round=1, turn=Turn(0),
        )  # fmt: skip
        self.events = []

    def do(self, notation, *rolls):
        """Play an action with those rolls and draws, all of which must be used."""
        actions, chance = {str(a): a for a in self.rules.legal(self.state)}, LoadedDice(rolls)
        assert notation in actions, f"{notation}: {self.why_not(notation)}"
        self.state, events = self.rules.apply(self.state, actions[notation], chance)
        assert not chance.values, f"{notation} left {chance.values} unused"
        self.events += events
        return self

    def go(self, origin, to, roll=None):
        """Play the whole move of a ship with one S die."""
        return self.do(f"move {origin}", roll or 4).do(f"sail {origin} {to}")

    def round(self, *rolls):
        """End every seat's turn, until it is Red's again."""
        for _ in range(self.state.options.players - 1 - self.state.turn.seat):
            self.do("end")
        return self.do("end", *rolls)

    def bury(self, treasures):
        piles = tuple(count + treasures * bool(count) for count in self.state.piles)
        self.state = replace(self.state, hidden_treasures=treasures, piles=piles)
        return self

    def legal(self, verb=""):
        return [str(a) for a in self.rules.legal(self.state) if str(a).startswith(verb)]

    def can(self, notation):
        return notation in self.legal()

    def reach(self):
        return {notation.split()[2] for notation in self.legal("sail")}

    def why_not(self, notation):
        assert not self.can(notation)
        return self.rules.why_not(self.rules.view(self.state, self.to_act), notation)

    def at(self, name):
        return self.state.on.get(Square.named(name))

    @property
    def to_act(self):
        return self.rules.to_act(self.state)

    @property
    def result(self):
        return self.rules.result(self.state)

    def match(self, seed=1):
        waters = self.state.waters
        record = Record(waters.board, waters.options, seed, (), [])
        return Match(self.rules, Saved(record, 0, self.state, {}))

    def last_gesture(self, *notations):
        """Play these actions in a match, and return how many of them one undo takes back."""
        match = self.match()
        for notation in notations:
            match.play(notation)
        return match.last_gesture(range(match.players))


def full(*ships, **options):
    return Game(*ships, rules="full", **options)
