"""Finds and values a ship's warlike goals: to hunt, escort, blockade or bombard."""

from collections.abc import Iterator

from game.bots.conquest import combat
from game.bots.conquest.evaluation import Evaluator
from game.bots.conquest.goal import Goal, Purpose
from game.rules.conquest import blockades, rounds
from game.rules.naval import sailing
from game.rules.naval.ships import Ship

SIGHT = 24.0  # squares beyond which a ship is not followed
_SQUADRON = 9  # squares within which ships fight together
_STAY = 3.0  # turns that a ship expects to keep a station
_NO_CAPTAIN = 0.3  # what a hunt is worth to a ship that cannot move and fire
_OUTSAILED = 0.6  # or to one that is slower than her prey
_ESCORT = 0.7  # the share of a friend's danger that an escort takes away


def goals(evaluator: Evaluator, ship: Ship) -> Iterator[Goal]:
    if ship.masts:
        yield from _hunts(evaluator, ship)
        yield from _escorts(evaluator, ship)
        yield from _blockades(evaluator, ship)
        yield from _bombardments(evaluator, ship)


def _around(evaluator: Evaluator, ship: Ship, others: list[Ship], within: float) -> list[Ship]:
    gap = evaluator.state.waters.board.grid.gap
    return [o for o in others if o.id != ship.id and gap(o.square, ship.square) <= within]


def _hunts(evaluator: Evaluator, ship: Ship) -> Iterator[Goal]:
    """Yield a goal at each enemy that the ship and her consorts would get the better of."""
    state, ours = evaluator.state, combat.firepower(ship)
    blockade, harms = blockades.of(state, evaluator.seat), combat.harms(evaluator, ship)
    for prey in _around(evaluator, ship, evaluator.enemies, SIGHT * 0.75):
        if state.out_of_reach(prey):
            continue
        help_ = sum(
            map(combat.firepower, _around(evaluator, prey, evaluator.fleet, _SQUADRON)), 0.0
        )
        hits = max(ours, help_)
        consorts = [
            o for o in _around(evaluator, prey, evaluator.enemies, _SQUADRON) if o.seat == prey.seat
        ]
        reply = combat.firepower(prey) * max(0.0, 1 - hits / max(1, prey.masts))
        reply += sum(map(combat.firepower, consorts)) * ours / max(hits, 0.1) / 2
        worth = combat.for_hits(combat.gains(evaluator, prey), 1.7 * ours)
        worth -= 2 * evaluator.weights.caution * combat.for_hits(harms, reply)
        if blockade and prey.id in blockade.ships:
            worth += _STAY * rounds.income(state, evaluator.seat)
        worth *= 1 if state.has_captain(ship) else _NO_CAPTAIN
        worth *= _OUTSAILED if sailing.speed(state, prey) > sailing.speed(state, ship) + 1 else 1
        if worth > 0:
            yield Goal(Purpose.HUNT, None, evaluator.weights.chase * worth, prey.id)


def _escorts(evaluator: Evaluator, ship: Ship) -> Iterator[Goal]:
    """Yield a goal at each laden friend that enemies are near enough to catch."""
    if evaluator.cargo(ship) or not evaluator.state.has_captain(ship):
        return
    for friend in _around(evaluator, ship, evaluator.fleet, SIGHT * 0.75):
        if evaluator.cargo(friend) and friend.masts and not evaluator.state.out_of_reach(friend):
            theirs = sum(map(combat.firepower, _around(evaluator, friend, evaluator.enemies, 16)))
            if theirs:
                peril = combat.for_hits(combat.harms(evaluator, friend), theirs)
                cover = min(1.0, combat.firepower(ship) / theirs)
                yield Goal(Purpose.ESCORT, None, _ESCORT * peril * cover, friend.id)


def station_value(evaluator: Evaluator, ship: Ship, seat: int) -> float:
    """Return the tax that turns on the ship's lying off that seat's harbour for a turn."""
    state, land, us = evaluator.state, evaluator.state.harbour(seat), evaluator.seat
    if land is None or not (seat == us or state.hostile(us, seat)):
        return 0.0
    there = [other for other in blockades.ships_off(state, land) if other.id != ship.id]
    ours = sum(other.masts for other in there if state.allied(other.seat, us))
    if seat == us:
        raiders = [s for s in evaluator.enemies if evaluator.miles(land, s.square) < _SQUADRON]
        theirs = sum(raider.masts for raider in raiders)
        return rounds.income(state, us) * (ours < theirs <= ours + ship.masts)
    guard = sum(other.masts for other in there if state.allied(other.seat, seat))
    needed = ours <= guard < ours + ship.masts
    return rounds.income(state, seat) * (1 + evaluator.share(seat)) * needed


def _blockades(evaluator: Evaluator, ship: Ship) -> Iterator[Goal]:
    state = evaluator.state
    for seat in range(evaluator.options.players) if evaluator.options.blockade else ():
        land = state.harbour(seat)
        if land is None or seat == evaluator.seat:
            continue
        if tax := station_value(evaluator, ship, seat):
            near = (s for s in state.fleet(seat) if evaluator.miles(land, s.square) < _SQUADRON)
            against = sum(map(combat.firepower, near)) + state.holdings[land].walls / 2
            stay = min(_STAY, evaluator.rounds_left, 1 + ship.masts / (0.1 + 2 * against))
            yield Goal(Purpose.BLOCKADE, land, evaluator.weights.blockade * tax * stay)


def _bombardments(evaluator: Evaluator, ship: Ship) -> Iterator[Goal]:
    """Yield a goal off each coast with armies to kill, beyond those that nearer ships will."""
    state, stay = evaluator.state, min(_STAY, evaluator.rounds_left + 1)
    for land in evaluator.chart.coasts_near(ship.square)[:12]:
        if not (evaluator.hostile[land] and (kills := combat.kills_a_turn(evaluator, ship, land))):
            continue
        far = evaluator.miles(land, ship.square)
        nearer = (s for s in evaluator.fleet if evaluator.miles(land, s.square) < min(far, 6))
        recruits = 2 * (land in state.homes)
        exposed = state.holdings[land].armies - 1 + recruits - sum(map(combat.firepower, nearer))
        if exposed > 0:
            worth = min(exposed, kills * stay) * combat.kill_value(evaluator, land)
            yield Goal(Purpose.BOMBARD, land, evaluator.weights.bombard * worth)
