"""Values a position by a mission's aims, in log odds that are added to the usual evaluation."""

from functools import lru_cache

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes, SeaTables
from game.bots.skirmish.features import ShipFeatures
from game.bots.skirmish.position import Field, Position
from game.bots.skirmish.weights import Style
from game.core.grid import Square
from game.missions.aims import Aims
from game.rules.naval.cards import TABLES, Ability, Length
from game.rules.naval.ships import Ship

# For scale, the usual evaluation makes a frigate worth about 1.
_SUNK = 5.0  # a ship that decides the mission
_DISMASTED = 1.5
_HARM = 1.0  # for all her masts
_PRIZE = 3.0
_ADRIFT = 1.0  # a derelict that must be somewhere, and has no tug
_BURDEN = 1.5  # a tow that only slows a ship which must be somewhere
_MILE = 0.06  # from where a ship should be
_NOT_THERE = 0.15
_VITAL = 2.0  # times as much, if she decides the mission
_HOLDING = 0.7  # what `Style.gunnery` adds to a place to hold, so that no easy kill draws her off
_CHASE = 0.025  # for each mile from the ship that she follows
_IN_TOUCH = 2  # miles, from a friend
_CROWDED = 4.0  # times as much for each mile too near, if she has long guns and likes to use them
_GRAPPLE = 0.3  # what `Style.daring` multiplies, for a ship that has rammed
_HASTE = 3.0  # how much more a mile counts when time is up
_LAST_CHANCE = 10.0  # and more again in the last few rounds, since to wait in safety loses too
_MAST, _SAILING = 0.15, 0.6  # what `Style.gunnery` multiplies
_SCALE = 0.3  # a mission's lead is no forecast, and is kept where its odds are near even
_DAMPING = 0.2
_UNREACHABLE = 80.0


@lru_cache(maxsize=2048)
def _miles(tables: SeaTables, goals: tuple[Square, ...], careful: bool) -> Floats:
    miles = tables.lanes.miles(goals, careful)
    return np.array([miles.get(square, _UNREACHABLE) for square in tables.squares])


class Objectives:
    """Values the variations of one position for the side of `seat`."""

    def __init__(
        self,
        position: Position,
        seat: int,
        style: Style,
        squares: Indexes,
        fields: Floats,
        features: ShipFeatures,
    ) -> None:
        self._position, self._state, self._seat = position, position.state, seat
        self._squares, self._fields, self._features = squares, fields, features
        self._style = style
        self._ours = position.sides == self._state.options.side(seat)

    def lead(self, usual: Floats, aims: Aims) -> Floats:
        """Return the side's lead, given the `usual` one."""
        haste = 1 + _HASTE * aims.haste**2 + _LAST_CHANCE * aims.haste**6
        gunnery = self._style.gunnery
        vital = self._stakes(aims)
        lesser = usual + gunnery * self._strength()
        pinned = self._fields[Field.STUCK, self._ours].sum(axis=0)
        lesser += _GRAPPLE * (self._style.daring - 1) * pinned
        for id, zone in aims.courses.items():
            if (ship := self._state.afloat.get(id)) and id in aims.wards:
                vital = vital - self._off_course(ship, zone, aims, haste)
            elif ship and aims.holds:
                vital = vital - (1 + _HOLDING * gunnery) * self._off_course(ship, zone, aims, haste)
            elif ship:
                lesser -= self._off_course(ship, zone, aims, haste)
        for id, others in aims.follows.items():
            if (ship := self._own(id)) and ship.tow not in aims.courses:
                cost = _CHASE * haste * self._gap(ship, others, aims)
                if aims.prizes.isdisjoint(others):
                    lesser -= cost
                else:
                    vital = vital - cost
        # However much is made of the fighting, it must not drown what decides the mission.
        return _SCALE * (vital + lesser / (1 + _DAMPING * gunnery))

    def _stakes(self, aims: Aims) -> Floats:
        """Return how things stand with the ships that decide the mission."""
        state, total = self._state, np.zeros(len(self._squares))
        for id in aims.wards:
            total -= self._harm(ship) if (ship := self._own(id)) else _SUNK
        for id in aims.targets:
            ship = state.afloat.get(id)
            total += self._harm(ship) if ship and not self._own(id) else _SUNK
        for id in aims.prizes:
            total += self._prize(state.afloat.get(id))
        for id in aims.moored:
            total -= _SUNK * bool((ship := self._own(id)) and state.tug_of(ship))
        return total

    def _strength(self) -> Floats:
        """Return the side's lead in masts and ships, as they may stand after the next volleys."""
        ships = self._features
        masts = self._fields[Field.MASTS] - ships.masts_under_fire
        masts -= ships.masts_under_later_fire / 2
        worth = _MAST * np.maximum(masts, 0) + _SAILING * (ships.ships - ships.ships_dismasted)
        lead: Floats = np.where(self._ours, 1.0, -1.0) @ worth
        return lead

    def _own(self, id: int) -> Ship | None:
        ship = self._state.afloat.get(id)
        return ship if ship and self._state.allied(self._seat, ship.seat) else None

    def _harm(self, ship: Ship) -> Floats:
        """Return what has befallen her, and what may before she next acts, up to `_SUNK`."""
        row, features = self._position.row[ship.id], self._features
        masts, afloat = self._fields[Field.MASTS, row], self._fields[Field.AFLOAT, row]
        felled = 1 - (masts - features.masts_under_fire[row]) / len(ship.card.guns)
        dismasted = (masts == 0) + features.ships_dismasted[row]
        return np.where(afloat > 0, _HARM * felled + _DISMASTED * dismasted, _SUNK)

    def _prize(self, ship: Ship | None) -> Floats | float:
        if not ship:
            return -_SUNK
        if self._own(ship.id):
            return _DISMASTED + _HARM + _PRIZE
        afloat = self._fields[Field.AFLOAT, self._position.row[ship.id]]
        return np.where(afloat > 0, self._harm(ship), -_SUNK)

    def _miles_to(self, ship: Ship, goals: tuple[Square, ...]) -> Floats:
        position, row = self._position, self._position.row[ship.id]
        miles = _miles(position.chart.tables, goals, not ship.has(Ability.PILOT))
        return miles[self._squares if row == position.mover else position.squares[[row]]]

    def _off_course(self, ship: Ship, zone: tuple[Square, ...], aims: Aims, haste: float) -> Floats:
        tug, vital = self._state.tug_of(ship), ship.id in aims.wards
        miles = self._miles_to(tug or ship, zone)
        cost = (_MILE * miles + _NOT_THERE * (miles > 0)) * haste * (_VITAL if vital else 1)
        if vital and ship.derelict:
            # Even a tug that is sure to be dismasted is better than none.
            cost = cost + _ADRIFT * (self._harm(tug) / _SUNK if tug and self._own(tug.id) else 1)
        return cost + _BURDEN * (ship.tow is not None and ship.tow not in aims.wards)

    def _gap(self, ship: Ship, others: tuple[int, ...], aims: Aims) -> Floats | float:
        """Return how many miles too far she is from the nearest of those ships, or too near."""
        gaps, crowding = [], np.zeros(1)
        has_long_guns = any(ship.card.guns[mast].length is Length.L for mast in ship.standing)
        distance = min(self._style.distance, TABLES.range[Length.L if has_long_guns else Length.S])
        for other in filter(None, map(self._state.afloat.get, others)):
            to_tow = other.derelict and not self._state.tug_of(other)
            miles, near = self._miles_to(ship, (other.square,)), distance
            if to_tow and other.id in (*aims.prizes, *aims.wards):
                near = 1
            elif self._own(other.id):
                near = _IN_TOUCH
            elif distance > TABLES.range[Length.S] and not other.derelict:
                crowding = np.maximum(crowding, distance - miles)
            gaps.append(np.maximum(0, miles - near))
        return np.min(gaps, axis=0) + _CROWDED * crowding if gaps else 0.0
