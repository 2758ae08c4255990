"""Hull against hull: ramming, boarding, and taking in tow."""

from functools import cache

from game.core.chance import Chance, odds
from game.core.grid import Square
from game.rules.naval import damage, harbour, sailing
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.events import Boarded, Saw, TookInTow, Trial
from game.rules.naval.scribe import Scribe
from game.rules.naval.sea import Sea, WhichSpoils
from game.rules.naval.ships import Ship

_UNBEATABLE = 6


def ahead(sea: Sea, ship: Ship, square: Square, heading: int) -> Ship | None:
    """The enemy that she could ram, were she to end her move there on that heading."""
    line = sea.waters.lanes.lines(square)[heading]
    idle = sea.hides(ship, square) or not sailing.dice(ship) or not sea.options.full
    foe = sea.on.get(line[0]) if line and not idle else None
    if not foe or not sea.hostile(ship.seat, foe.seat) or sea.out_of_reach(foe):
        return None
    return foe if foe.masts or has_spoils(ship, foe) else None


def ram_beat(ship: Ship, foe: Ship) -> int:
    if foe.derelict or foe.has(Ability.FENDERS):
        return _UNBEATABLE
    return max(0, foe.masts - ship.bonus(Ability.IRON_PROW))


def ram(log: Scribe[Sea], ship: Ship, foe: Ship) -> None:
    log.change_order(rammed=foe.id, may_fire=False)
    if not (ship.has(Ability.NIMBLE) or foe.derelict):
        log.change_ship(ship, pinned=foe.id)
    if log.attempt(ship, Trial.RAM, ram_beat(ship, foe), foe.id).passed:
        damage.strike(log, foe, 1)


def strength(ship: Ship) -> int:
    """What she adds to her boarding roll."""
    return ship.masts + ship.bonus(Ability.BOARDERS)


def has_spoils(ship: Ship, foe: Ship) -> bool:
    """Whether winning a boarding would get her anything."""
    return bool(foe.crew or coins_won(ship, foe))


def coins_won(ship: Ship, foe: Ship) -> int:
    return min(ship.room, len(foe.coins), len(foe.coins) if ship.has(Ability.PLUNDERER) else 1)


def _melee(lead: int, chance: Chance) -> tuple[tuple[int, int], int]:
    """The two rolls, and 1, 0 or -1 as the boarder wins, ties or loses."""
    ours, theirs = chance.die(), chance.die()
    margin = lead + ours - theirs
    return (ours, theirs), (margin > 0) - (margin < 0)


@cache
def _melee_odds(lead: int) -> tuple[float, float]:
    found = odds(lambda chance: _melee(lead, chance)[1])
    return float(found.get(1, 0)), float(found.get(-1, 0))


def boarding_odds(ship: Ship, foe: Ship) -> tuple[float, float]:
    """Her chances of winning and of losing."""
    return _melee_odds(strength(ship) - strength(foe))


def board(log: Scribe[Sea], ship: Ship, foe: Ship) -> None:
    rolls, outcome = _melee(strength(ship) - strength(foe), log.chance)
    log.tell(Boarded(ship.id, foe.id, rolls, (rolls[0] + strength(ship), rolls[1] + strength(foe))))
    winner, loser = (ship, foe) if outcome > 0 else (foe, ship)
    if outcome and has_spoils(winner, loser):
        log.change(questions=(*log.sea.questions, WhichSpoils(winner.id, loser.id)))


def why_no_tow(sea: Sea, ship: Ship, derelict: Ship) -> str | None:
    """Apart from where the two are."""
    partner = derelict.seat != ship.seat and not sea.hostile(ship.seat, derelict.seat)
    idle = derelict.seat == ship.seat and not derelict.coins
    causes = (
        (not sea.options.full, "There is no towing in the quick start."),
        (not derelict.derelict, "Only a derelict can be towed."),
        (ship.derelict, "A derelict cannot tow."),
        (ship.tow is not None, f"{ship.name} has a ship in tow already."),
        (ship.id in sea.turn.cast_off, f"{ship.name} has dropped a tow this turn."),
        (partner, "A partner's derelict is for her own fleet to tow."),
        (sea.island_of(derelict) is not None, "A docked derelict cannot be towed."),
        (sea.tug_of(derelict) is not None, f"{derelict.name} is in tow already."),
        (derelict.tangled, "A derelict cannot be towed out of sargasso."),
        (sea.in_fog(derelict) or sea.in_fog(ship), "No line can be passed in fog."),
        (sea.at_home(ship) and idle and not harbour.free_berths(sea, ship), "Her home is full."),
    )
    return next((cause for holds, cause in causes if holds), None)


def towable(sea: Sea, ship: Ship) -> list[Ship]:
    near = sea.beside(ship) if sea.options.full else []
    return [other for other in near if other.derelict and not why_no_tow(sea, ship, other)]


def take_in_tow(log: Scribe[Sea], ship: Ship, derelict: Ship) -> None:
    captured = derelict.seat != ship.seat
    log.tell(TookInTow(ship.id, derelict.id, derelict.seat if captured else None))
    if captured:
        log.change_ship(derelict, seat=ship.seat, crew=(), favours=())
        log.finish(derelict)  # a prize does nothing on the turn she is taken
        if derelict.coins:
            log.tell(Saw(derelict.id, derelict.coins, audience=(ship.seat,)))
    log.change_ship(derelict, pinned=None)
    ship = log.change_ship(ship, tow=derelict.id)
    if log.sea.at_home(ship):
        harbour.bring_in_tow(log, ship)


def scuttle(log: Scribe[Sea], ship: Ship) -> None:
    if log.attempt(ship, Trial.SCUTTLE, TABLES.scuttle).passed:
        damage.sink(log, ship)
