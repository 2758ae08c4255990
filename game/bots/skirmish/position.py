"""Describes a position in arrays, with variations of it that differ in one ship's order."""

from enum import IntEnum
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.bots.naval.fire_table import fire_table_for
from game.bots.naval.sea_tables import Floats, Indexes, Throw, tables_for
from game.core.board import Terrain
from game.rules.naval import gunnery, sailing
from game.rules.naval.cards import TABLES, Ability, Boon, Length
from game.rules.naval.ships import Ship, Shore
from game.rules.skirmish import bounties
from game.rules.skirmish.islands import Islands
from game.rules.skirmish.state import State

_CHAIN_SHOT = 1.7  # its second mast is sometimes wasted
_SECOND_SHOT = 0.8  # the chance that a cannoneer has a miss to make good
_TREASURE_POINTS = 2
# The share of an ordinary volley's harm that gets past each defence.
_DEFENCES = {
    Ability.ELUSIVE: 0.7,
    Ability.LOW_HULL: 0.75,
    Ability.STOUT_OAK: 0.7,
    Ability.CHARM: 0.7,
}
# How much of a lost mast is as good as restored, away from home.
_REPAIRS = {Ability.SHIPWRIGHT: 0.5, Ability.JURY_RIG: 1.0}


class Field(IntEnum):
    """Names what a variation may change about a ship."""

    MASTS = 0
    AFLOAT = 1
    CARGO = 2  # in gold, with whatever its tow would bring
    ROOM = 3
    CREW = 4  # in points
    STUCK = 5  # pinned or tangled
    EARNED = 6  # bounties


Change = tuple[Field, Ship, float]  # the number is added to that field


class Traits(NamedTuple):
    """Holds the numbers of a ship that no variation changes, or a column of each for all ships."""

    short_hits: Floats  # the masts that it fells in a volley, with the guns that only reach short
    long_hits: Floats
    speed: Floats
    captain: Floats
    explorer: Floats
    rows: Floats
    exposure: Floats
    repairs: Floats
    hold: Floats
    built: Floats  # masts, when whole
    reach: Floats  # the squares that it covers in a turn, by sailing and firing
    wait: Floats  # the share of a round until it acts
    has_acted: Floats  # in this round
    bounty: Floats  # on its head
    towing: Floats  # the masts that its tow was built with
    towed: Floats
    hidden: Floats


class _Profile(NamedTuple):
    traits: tuple[float, ...]  # the first of `Traits`
    shooters: tuple[int, int]  # in the fire table, for its short guns and its long
    turns: Floats  # by island and square
    turns_home: Floats  # by island
    room: int  # with no coins aboard
    crew: int


class Chart:
    """Holds the tables for one board under one set of rules."""

    def __init__(self, waters: Islands, safe_islands: bool) -> None:
        self.tables = tables_for(waters.lanes)
        self.islands = waters.islands[: waters.wilds.stop]
        safe = self.islands if safe_islands else self.islands[: waters.wilds.start]
        self.fire = fire_table_for(self.tables, tuple(b for each in safe for b in each.beaches))
        self.beaches = [self.tables.indexes(island.beaches) for island in waters.islands]
        self._profiles: dict[object, _Profile] = {}

    def profile(self, state: State, ship: Ship) -> _Profile:
        key = (
            ship.seat, ship.card, ship.standing, ship.crew, ship.treasures,
            bool(ship.coins), ship.tow is None, ship.tangled or ship.pinned is not None,
        )  # fmt: skip
        if not (found := self._profiles.get(key)):
            found = self._profiles[key] = self._build_profile(state, ship)
        return found

    def _build_profile(self, state: State, ship: Ship) -> _Profile:
        alone, ship = replace(state, ships=()), replace(ship, id=-1, favours=())
        dice, captain = sailing.dice(ship), state.has_captain(ship)
        bonus, steady = sailing.move_bonus(ship), state.options.steady_wind
        throws: tuple[Throw, ...] = tuple(
            sailing.reach_odds(die, bonus, steady) for die in sorted(dice or [Length.S])
        )
        before_firing = throws if captain and sailing.is_free_to_move(alone, ship) else ()
        short, long = (TABLES.range[each] + ship.bonus(Ability.LONG_GUNS) for each in Length)
        close = (_hits(alone, ship, 1) + _hits(alone, ship, short)) / 2
        far = _hits(alone, ship, long)
        speed, room = sailing.speed(alone, ship), ship.room + len(ship.coins)
        traits = (
            close - far, far, speed, captain, ship.has(Ability.EXPLORER), ship.has(Ability.OARSMAN),
            float(np.prod([share for each, share in _DEFENCES.items() if ship.has(each)])),
            max((share for each, share in _REPAIRS.items() if ship.has(each)), default=0),
            room, len(ship.card.guns), speed * (1 if captain else 0.5) + short,
        )  # fmt: skip
        trial = sailing.trial_beat(ship) if self.tables.hazards.any() else 0
        pilot = ship.has(Ability.PILOT)
        turns = np.array(
            [self.tables.turns_to(i.beaches, throws, pilot, trial) for i in self.islands]
        )
        home = turns[state.homes[ship.seat]]
        treasures = sum(each.kind is not Boon.CURSE for each in ship.treasures)
        return _Profile(
            traits,
            (self.fire.shooter(before_firing, short), self.fire.shooter(before_firing, long)),
            turns,
            np.array([home[beaches].mean() for beaches in self.beaches[: len(turns)]]),
            room,
            sum(person.cost for person in ship.crew) + _TREASURE_POINTS * treasures,
        )


def _hits(state: State, ship: Ship, distance: int) -> float:
    aims = gunnery.aims_of(state, ship, None, distance)
    chances = [gunnery.chance_to_beat(aim.beat) for aim in aims]
    hits = sum(chances) + (_SECOND_SHOT * fmean(chances) if aims and aims[0].reloads else 0)
    return hits * (_CHAIN_SHOT if ship.has(Ability.CHAIN_SHOT) else 1)


_chart_for = lru_cache(maxsize=2)(Chart)


def chart_of(state: State) -> Chart:
    waters = state.waters
    return _chart_for(
        waters, state.shelters(state.ships[0], waters.islands[waters.wilds[0]].beaches[0])
    )


class Position:
    """Holds a state or a view as arrays with a row for each ship.

    `mover` is the ship whose square the variations change. It counts as having had its order.
    """

    def __init__(self, state: State, mover: Ship | None = None) -> None:
        self.state, self.chart = state, chart_of(state)
        ships = state.ships
        self.row = {ship.id: row for row, ship in enumerate(ships)}
        self.mover = self.row[mover.id] if mover else 0
        self.coin = sum(state.chest) / max(1, len(state.chest))  # what an unseen one is worth
        piled = sum(state.piles)
        self.coins_per_draw = (piled - state.hidden_treasures) / max(1, piled)
        self.buried = piled * self.coins_per_draw * self.coin  # the gold on the islands
        self.profiles = [self.chart.profile(state, ship) for ship in ships]
        self.squares = self.chart.tables.indexes([ship.square for ship in ships])
        self.sides = np.array([state.options.side(ship.seat) for ship in ships])
        self.homes = np.array([state.homes[ship.seat] for ship in ships])
        order = state.turn.order
        self._done = {*state.turn.done, mover and mover.id, order and order.ship}
        self._towed = {ship.tow for ship in ships}
        table = np.array([*map(self._numbers, ships, self.profiles)], float).T[..., None]
        self.fields, self.traits = table[: len(Field)], Traits(*table[len(Field) :])

    def cargo(self, ship: Ship) -> float:
        """Return the gold that the ship's owner would gain by bringing it home."""
        gold = sum(coin or self.coin for coin in ship.coins) if ship.coins else 0
        return gold + (bounties.price(self.state, ship, ship.seat) if self.state.prizes else 0)

    def _numbers(self, ship: Ship, profile: _Profile) -> tuple[float, ...]:
        state = self.state
        players, seat, towed = state.options.players, state.turn.seat, ship.id in self._towed
        tow = None if ship.tow is None else state.afloat[ship.tow]
        cargo = 0 if towed else self.cargo(ship) + (self.cargo(tow) if tow else 0)
        done = ship.seat == seat and ship.id in self._done
        has_acted = done or (ship.seat - state.first) % players < (seat - state.first) % players
        return (
            ship.masts, 1, cargo, profile.room - len(ship.coins), profile.crew,
            ship.tangled or ship.pinned is not None, 0,
            *profile.traits,
            1 if done else (ship.seat - seat) % players / players, has_acted,
            bounties.price(state, ship, (ship.seat + 1) % players),
            len(tow.card.guns) if tow else 0, towed, state.out_of_reach(ship),
        )  # fmt: skip

    def mover_hides(self, squares: Indexes) -> Floats:
        """Return 1 for each square on which fog or a harbour would hide the mover, or else 0."""
        state, chart = self.state, self.chart
        hides = chart.tables.terrain[Terrain.FOG].astype(float)
        for island, beaches in zip(state.waters.islands, chart.beaches, strict=True):
            if island.beaches and state.shelters(state.ships[self.mover], island.beaches[0]):
                hides[beaches] = 1
        return hides[squares]

    def delay_at_island(self, ship: Ship) -> float:
        """Return the rounds by which the ship's visit so far puts off a draw where it lies."""
        if ship.id in self.state.drawing:
            return -1
        return 3 if ship.shore in (Shore.ASHORE, Shore.DUE) else 0


class Variations:
    """Collects the variations of a position that are to be evaluated together."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._squares: list[Indexes] = []
        self._changes: list[tuple[slice, Change]] = []
        self._count = 0

    def add(self, squares: Indexes, *changes: Change) -> slice:
        """Add a variation for the mover on each square, and return where their values will be."""
        found = slice(self._count, self._count + len(squares))
        self._squares.append(squares)
        self._changes += [(found, change) for change in changes]
        self._count = found.stop
        return found

    def arrays(self) -> tuple[Indexes, Floats]:
        """Return the mover's squares, and the fields by field, ship and variation."""
        fields = self.position.fields.repeat(self._count, axis=2)
        for columns, (field, ship, amount) in self._changes:
            fields[field, self.position.row[ship.id], columns] += amount
        return np.concatenate(self._squares), fields
