"""Values shots, rams and boardings, from the variations of a position that they could lead to."""

from collections.abc import Callable
from functools import cache

import numpy as np

from game.bots.naval.sea_tables import Floats, Indexes, Mask
from game.bots.skirmish.position import Change, Field, Position, Variations
from game.rules.naval import contact, gunnery
from game.rules.naval.cards import MUSKET, Ability
from game.rules.naval.gunnery import Volley
from game.rules.naval.ships import Ship
from game.rules.skirmish import bounties

# Gives the value of felling that many of a ship's masts if that settles the game, or else None.
# One more than it has stands for sinking it.
Verdict = Callable[[Ship, int], float | None]


class Shot:
    """Values firing on one target, from each of the `open_squares` that has a line on it."""

    def __init__(
        self, variations: Variations, ship: Ship, target: Ship, open_squares: Mask
    ) -> None:
        state, index = variations.position.state, variations.position.chart.tables.index
        lines = gunnery.sightlines(state, target.square, gunnery.longest_range(ship), ship)
        found = [(index[at], distance) for at, distance in lines if open_squares[index[at]]]
        volleys = {d: gunnery.volley(state, ship, target, d) for d in {d for _, d in found}}
        self.target = target
        self.volleys = {at: volleys[distance] for at, distance in found if volleys[distance].aims}
        self.squares: Indexes = np.array(list(self.volleys), np.intp)
        if not self.volleys:
            return
        odds = {distance: _outcomes(guns) for distance, guns in volleys.items()}
        distances = dict(found)
        self._odds = np.array([odds[distances[at]] for at in self.volleys]).T
        self._columns = {
            harm: variations.add(self.squares, *_harm(variations.position, ship, target, harm))
            for harm in range(1, len(self._odds))
            if self._odds[harm].any()
        }

    def evaluate(self, values: Floats, resting: Floats, verdict: Verdict) -> None:
        """Set `whole` and `careful`, by square. A careful ship stops when it has done enough."""
        after = resting[None, self.squares].repeat(len(self._odds), axis=0)
        for harm, columns in self._columns.items():
            settled = verdict(self.target, harm)
            after[harm] = values[columns] if settled is None else settled
        self.whole: Floats = (self._odds * after).sum(axis=0)
        self.careful: Floats = (self._odds * np.maximum.accumulate(after)).sum(axis=0)
        # A single gun with chain shot, or at a last mast, cannot stop short of what it does.
        self.first_hit: Floats = after[min(self._columns, default=0)]


@cache
def _outcomes(guns: Volley) -> tuple[float, ...]:
    """Return `gunnery.outcomes`, sharing the work between volleys that differ only in name."""
    aims = tuple(aim._replace(mast=0, gun=MUSKET) for aim in guns.aims)
    return gunnery.outcomes(guns._replace(aims=aims))


def _harm(position: Position, ship: Ship, target: Ship, harm: int) -> list[Change]:
    changes: list[Change] = [(Field.MASTS, target, -min(harm, target.masts))]
    if harm > target.masts:
        changes += [
            (Field.AFLOAT, target, -1),
            (Field.EARNED, ship, bounties.price(position.state, target, ship.seat)),
            *_loot(position, ship, target, min(ship.room, len(target.coins)), sinks=True),
        ]
    return changes


def _loot(
    position: Position, ship: Ship, foe: Ship, coins: int, sinks: bool = False
) -> list[Change]:
    gold = coins and coins * sum(coin or position.coin for coin in foe.coins) / len(foe.coins)
    holder = position.state.tug_of(foe) or foe
    return [
        (Field.CARGO, ship, gold),
        (Field.ROOM, ship, -coins),
        (Field.CARGO, holder, -position.cargo(foe) if sinks else -gold),
        (Field.ROOM, foe, coins),
    ]


class Boarding:
    """Values a boarding between the ship, on that square, and a foe."""

    def __init__(self, variations: Variations, ship: Ship, foe: Ship, square: Indexes) -> None:
        self._odds = contact.boarding_odds(ship, foe)
        self.before = variations.add(square).start
        self._won, self._lost = (
            [variations.add(square, *each).start for each in _spoils(variations.position, *pair)]
            for pair in ((ship, foe), (foe, ship))
        )

    def gain(self, values: Floats) -> float:
        (wins, losses), before = self._odds, values[self.before]
        won = max((values[column] for column in self._won), default=before)
        lost = min((values[column] for column in self._lost), default=before)
        return float(wins * (won - before) + losses * (lost - before))


def _spoils(position: Position, winner: Ship, loser: Ship) -> list[list[Change]]:
    found = []
    if coins := contact.coins_won(winner, loser):
        found.append(_loot(position, winner, loser, coins))
    if loser.crew:
        found.append([(Field.CREW, loser, -max(person.cost for person in loser.crew))])
    return found


class Ram:
    """Values a ram from that square, with its pin and the boarding that either side may choose."""

    def __init__(self, variations: Variations, ship: Ship, foe: Ship, square: Indexes) -> None:
        self.foe = foe
        self._chance = gunnery.chance_to_beat(contact.ram_beat(ship, foe))
        self._boarding = Boarding(variations, ship, foe, square)
        pins = not (ship.has(Ability.NIMBLE) or foe.derelict)
        self._missed = variations.add(square, (Field.STUCK, ship, pins)).start
        self._felled = variations.add(
            square,
            (Field.STUCK, ship, pins and foe.masts > 1),
            (Field.MASTS, foe, -bool(foe.masts)),
        ).start

    def gain(self, values: Floats, verdict: Verdict) -> float:
        settled = verdict(self.foe, 1) if self._chance else None
        felled = values[self._felled] if settled is None else settled
        after = self._chance * felled + (1 - self._chance) * values[self._missed]
        return float(after - values[self._boarding.before]) + self._boarding.gain(values)
