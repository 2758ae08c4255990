"""What shots are worth, to the ship that fires them and to the one that must take them."""

from collections import defaultdict
from collections.abc import Callable

from game.bots.conquest.appraisal import Appraisal
from game.core.grid import Square
from game.rules.conquest import bombardment, forts
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY
from game.rules.naval import gunnery, sailing
from game.rules.naval.gunnery import Volley
from game.rules.naval.ships import Ship

_A_FORT_GUN = 1.3
_SPITE = 0.7  # an enemy's loss is less than a gain, with others looking on


def harm(of: Appraisal, target: Ship, guns: Volley) -> float:
    """What those guns may be expected to cost her owner."""
    if not guns.aims:
        return 0.0
    mast, crippled = 0.5 * target.card.cost / len(target.card.guns), 0.4 * target.card.cost
    crippled += 0.8 * of.cargo(target)
    harms = [n * mast + crippled * (0 < n == target.masts) for n in range(target.masts + 1)]
    harms.append(harms[-1] + 0.1 * target.card.cost + 0.3 * of.cargo(target))
    return sum(map(float.__mul__, gunnery.outcomes(guns), map(float, harms)))


def broadside(of: Appraisal, ship: Ship, target: Ship, far: int) -> float:
    return _SPITE * harm(of, target, gunnery.volley(of.state, ship, target, far))


def at_the_shore(of: Appraisal, ship: Ship, decree: Decree) -> float:
    """A second miss costs a mast, and the last one is never risked."""
    found, land = bombardment.volley(of.state, decree), decree.land.number
    assert found
    hits = [gunnery.chance_to_beat(aim.beat) for aim in found[0].aims]
    if decree.verb is Deed.SHELL:
        return _A_FORT_GUN * min(sum(hits), max(0.2, found[0].masts))
    mast = 1.3 * ship.card.cost / ship.masts**1.5 if ship.masts > 1 else 99
    return (
        _SPITE * ARMY.cost * hits[0]
        - bombardment.at_risk(of.state, ship, land) * (1 - hits[0]) * mast
    )


def chances(of: Appraisal, ship: Ship) -> Callable[[Square], float]:
    """The best that she could do with her guns from each square."""
    state, world, reach = of.state, of.state.waters, gunnery.longest_range(ship)
    best = defaultdict[Square, float](float)
    for enemy in _near(of, ship, sailing.speed(state, ship) + reach):
        if not state.out_of_reach(enemy):
            by_range = {far: broadside(of, ship, enemy, far) for far in range(1, reach + 1)}
            for square, far in gunnery.sightlines(state, enemy.square, reach, ship):
                best[square] = max(best[square], by_range[far])

    def shore(square: Square) -> float:
        for mark, water in world.shores(square):
            land = world.land_at[mark]
            if of.hostile[land] and len(water) < reach and square not in world.island_at:
                holding = state.holdings[land]
                if holding.fort and holding.walls and mark == holding.fort.square:
                    return _A_FORT_GUN * ship.masts / 2
                if holding.armies > 1 and not holding.walls:
                    return _SPITE * ARMY.cost * min(holding.armies - 1, ship.masts / 3)
        return 0.0

    return lambda square: max(best.get(square, 0), shore(square))


def dangers(of: Appraisal, ship: Ship) -> Callable[[Square], float]:
    """The harm that she may expect on each square before her next turn."""
    state, grid, speed = of.state, of.state.waters.board.grid, sailing.speed(of.state, ship)
    covered, prowlers = defaultdict[Square, float](float), []
    for land, holding in enumerate(state.holdings):
        fort = holding.fort
        if fort and of.hostile[land] and grid.gap(fort.square, ship.square) < speed + 10:
            for square, far in forts.sightlines(state, fort):
                covered[square] += harm(of, ship, forts.volley(state, fort, ship, far))
    for enemy in _near(of, ship, speed + 12):
        reach = gunnery.longest_range(enemy)
        close = harm(of, ship, gunnery.volley(state, enemy, ship, 2))
        if state.has_captain(enemy):
            prowlers.append((enemy.square, sailing.speed(state, enemy) + reach - 1, close))
        elif not state.out_of_reach(enemy):
            for square, far in gunnery.sightlines(state, enemy.square, reach, ship):
                covered[square] += close if far < 4 else close / 2
    return lambda square: (
        covered.get(square, 0)
        + sum(cost * 0.6 for at, reach, cost in prowlers if grid.gap(at, square) <= reach)
    )


def _near(of: Appraisal, ship: Ship, within: float) -> list[Ship]:
    gap = of.state.waters.board.grid.gap
    return [enemy for enemy in of.enemies if gap(enemy.square, ship.square) <= within]
