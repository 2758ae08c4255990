"""Values shots and rams, and what could be fired on a ship in return."""

from functools import lru_cache

from game.bots.conquest.evaluation import Evaluator
from game.bots.naval import combat_value
from game.rules.conquest import bombardment
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import aboard
from game.rules.naval import contact, gunnery
from game.rules.naval.cards import Ability
from game.rules.naval.gunnery import Volley
from game.rules.naval.ships import Ship

FORT_GUN_VALUE = 1.3
_SUPPORT_RANGE = 12  # squares from a coast within which laden friends are about to land on it
_SUPPORT = 0.12  # of a land's worth, for each defender killed before it is attacked
_PINNED = 1.5  # the cost of staying fast to a ship that is still afloat


@lru_cache(maxsize=1024)
def firepower(ship: Ship) -> float:
    """Return the hits that the ship scores with a whole volley, on average."""
    bonus = ship.bonus(Ability.MARKSMEN)
    return sum(gunnery.chance_to_beat(max(1, gun.rank - bonus)) for gun in ship.guns.values())


def harms(evaluator: Evaluator, target: Ship) -> list[float]:
    """Return the cost to its owner of the ship's losing 0, 1... all masts, and then of sinking."""
    cost, cargo = target.card.cost, evaluator.cargo(target)
    mast, crippled = 0.6 * cost / len(target.card.guns), 0.35 * cost + 0.8 * cargo
    found = [n * mast + crippled * (0 < n == target.masts) for n in range(target.masts + 1)]
    return [*found, found[-1] + 0.1 * cost + 0.3 * cargo]


def gains(evaluator: Evaluator, target: Ship) -> list[float]:
    """Return what each of `harms` is worth to the faction that does it, with its prize money."""
    share, prize = evaluator.share(target.seat), evaluator.options.prize_money
    return [share * harm + prize * hits for hits, harm in enumerate(harms(evaluator, target))]


def for_hits(values: list[float], hits: float) -> float:
    """Return the value of about that many hits, from a list such as `harms` gives."""
    whole = min(int(hits), len(values) - 2)
    return values[whole] + min(1.0, hits - whole) * (values[whole + 1] - values[whole])


def harm(evaluator: Evaluator, target: Ship, guns: Volley) -> float:
    """Return the volley's expected cost to the target's owner."""
    return combat_value.expected_harm(guns, harms(evaluator, target)) if guns.aims else 0.0


def broadside(evaluator: Evaluator, ship: Ship, target: Ship, distance: int) -> float:
    guns = gunnery.volley(evaluator.state, ship, target, distance)
    return combat_value.expected_harm(guns, gains(evaluator, target)) if guns.aims else 0.0


def ram_value(evaluator: Evaluator, ship: Ship, foe: Ship) -> float:
    """Return the value of ramming the foe, and of the boarding that may follow."""
    fells = gunnery.chance_to_beat(contact.ram_beat(ship, foe)) * bool(foe.masts)
    wins, losses = contact.boarding_odds(ship, foe)
    ours, theirs = (_spoils(each, other) for each, other in ((ship, foe), (foe, ship)))
    stuck = foe.masts and not ship.has(Ability.NIMBLE)
    pinned = (_PINNED + evaluator.cargo(ship) / 4) * (1 - fells * (foe.masts == 1)) * bool(stuck)
    boarding = wins * ours * evaluator.share(foe.seat) - losses * theirs
    return fells * gains(evaluator, foe)[1] + boarding - pinned


def _spoils(winner: Ship, loser: Ship) -> float:
    return max([2 * ARMY.cost * contact.coins_won(winner, loser), *(p.cost for p in loser.crew)])


def kill_value(evaluator: Evaluator, land: int) -> float:
    """Return the value of killing one army there, which is more if an attack is to follow."""
    holdings = evaluator.state.holdings
    force = sum(
        holdings[n].armies - 1 for n in evaluator.lands[land].borders if evaluator.is_ours(n)
    )
    if evaluator.lands[land].beaches:
        laden = filter(aboard, evaluator.fleet)
        force += sum(aboard(s) for s in laden if evaluator.miles(land, s.square) < _SUPPORT_RANGE)
    support = _SUPPORT * min(30, evaluator.worth[land]) * min(1, force / evaluator.defence(land))
    return ARMY.cost * evaluator.share(holdings[land].seat) + max(0, support)


def shore_shot_value(evaluator: Evaluator, ship: Ship, action: LandAction) -> float:
    """Return the value of shelling or bombarding.

    A second miss costs a mast, and the last is never risked.
    """
    found, land = bombardment.volley(evaluator.state, action), action.land.number
    assert found
    hits = [gunnery.chance_to_beat(aim.beat) for aim in found[0].aims]
    if action.verb is LandVerb.SHELL:
        return FORT_GUN_VALUE * min(sum(hits), max(0.2, found[0].masts))
    mast = 2 * ship.card.cost / ship.masts**1.2 if ship.masts > 1 else 99
    risk = bombardment.at_risk(evaluator.state, ship, land) * (1 - hits[0]) * mast
    fresh = not (order := evaluator.state.order_of(ship)) or not order.fired
    kills = max(hits[0], kills_a_turn(evaluator, ship, land)) if fresh else hits[0]
    return kill_value(evaluator, land) * kills - risk


def kills_a_turn(evaluator: Evaluator, ship: Ship, land: int) -> float:
    """Return about how many armies the ship would kill there, stopping when a mast is at risk."""
    holding = evaluator.state.holdings[land]
    exposed = 0 if holding.walls else holding.armies - (not evaluator.options.guns_clear_land)
    return min(exposed, 0.75 * firepower(ship))
