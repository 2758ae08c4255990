"""What a ship could do from each square, and what could be done to her there."""

from collections import defaultdict
from collections.abc import Callable

from game.bots.skirmish.appraisal import Appraisal
from game.core.grid import Square
from game.rules.naval import contact, gunnery, routes, sailing
from game.rules.naval.ships import Ship, Shore

Field = dict[Square, float]


def chances(of: Appraisal, ship: Ship, *, firing: bool) -> Field:
    """The best volley from each square, and the ram that might follow it."""
    state, best = of.state, defaultdict[Square, float](float)
    reach = gunnery.longest_range(ship) if firing else 0
    for enemy in of.enemies:
        if state.out_of_reach(enemy):
            continue
        worth = _by_range(of, ship, enemy)
        ram = max(0.0, of.ram(ship, enemy)) / 2 if state.options.full else 0.0
        for square, far in gunnery.sightlines(state, enemy.square, max(reach, 1), ship):
            gain = (worth(far) if firing else 0) + ram * (far == 1)
            best[square] = max(best[square], gain)
    return best


def ram_from(of: Appraisal, ship: Ship, origin: Square, to: Square) -> float:
    """What a ram is worth at the end of that leg, beyond the half that `chances` counted."""
    state = of.state
    beside = (state.on.get(near) for near in state.waters.lanes.around(to))
    foes = [f for f in beside if f and f in of.enemies and not state.out_of_reach(f)]
    if not foes or not state.options.full or state.hides(ship, to):
        return 0.0
    foe = contact.ahead(state, ship, to, sailing.heading_to(state, origin, to) or 0)
    counted = max(max(0.0, of.ram(ship, each)) for each in foes) / 2
    return (max(0.0, of.ram(ship, foe)) if foe else 0.0) - counted


def dangers(of: Appraisal, ship: Ship) -> Field:
    """The harm that she may expect on each square before her next turn."""
    state, total = of.state, defaultdict[Square, float](float)
    for enemy in of.enemies if of.caution else ():
        drawing = enemy.id in state.drawing or (
            enemy.shore is Shore.DOCKED and state.piles[state.island_of(enemy) or 0] and enemy.room
        )
        if enemy.guns and not (drawing and not state.options.full):
            for square, harm in _threat(of, enemy, ship).items():
                total[square] += harm * (of.doctrine.distraction if enemy.coins or drawing else 1)
    return total


def _threat(of: Appraisal, enemy: Ship, ship: Ship) -> Field:
    state, harm, reach = of.state, _by_range(of, enemy, ship), gunnery.longest_range(enemy)
    moves = state.has_captain(enemy) and not enemy.derelict
    if moves and not of.doctrine.lookout:
        speed, close, far_off = of.speed(enemy), harm(2), harm(reach)
        threat = {}
        for square, miles in routes.miles_to(state, enemy, (enemy.square,)).items():
            if miles < 1.5 * speed + reach:
                threat[square] = max(
                    close * _likely(miles - 2.5, speed), far_off * _likely(miles - reach, speed)
                )
        return threat
    field = defaultdict[Square, float](float)
    for origin, likely in (routes.prospects(state, enemy) if moves else {enemy.square: 1}).items():
        if not state.hides(enemy, origin):
            for square, far in gunnery.sightlines(state, origin, reach, ship):
                field[square] = max(field[square], likely * harm(far))
    return field


def _likely(miles: float, speed: float) -> float:
    """Roughly, that a ship of that speed gets so far and finds a line of fire."""
    return min(0.9, max(0.0, 1.35 - 0.9 * miles / max(speed, 1)))


def _by_range(of: Appraisal, ship: Ship, target: Ship) -> Callable[[int], float]:
    known: dict[int, float] = {}

    def worth(far: int) -> float:
        far = max(far, 2)  # nothing differs between one square and two
        if far not in known:
            known[far] = of.broadside(ship, target, far)
        return known[far]

    return worth
