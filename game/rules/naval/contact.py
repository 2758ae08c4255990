"""Implements ramming, boarding, towing and scuttling."""

from functools import cache

from game.core.chance import Chance, odds
from game.core.grid import Square
from game.rules.naval import damage, harbour, sailing
from game.rules.naval.cards import TABLES, Ability
from game.rules.naval.events import Boarded, Saw, TookInTow, Trial
from game.rules.naval.sea import Sea, WhichSpoils
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition

_UNBEATABLE = 6


def ram_target(sea: Sea, ship: Ship, square: Square, heading: int) -> Ship | None:
    """Return the enemy that the ship could ram from that square and heading, or None."""
    line = sea.waters.lanes.lines(square)[heading]
    idle = sea.hides(ship, square) or not sailing.dice(ship) or not sea.options.full
    foe = sea.on.get(line[0]) if line and not idle else None
    if not foe or not sea.hostile(ship.seat, foe.seat) or sea.out_of_reach(foe):
        return None
    return foe if foe.masts or has_spoils(ship, foe) else None


def ram_beat(ship: Ship, foe: Ship) -> int:
    """Return the number that a roll must beat for the ram to fell a mast."""
    if foe.derelict or foe.has(Ability.FENDERS):
        return _UNBEATABLE
    return max(0, foe.masts - ship.bonus(Ability.IRON_PROW))


def ram(tx: NavalTransition[Sea], ship: Ship, foe: Ship) -> None:
    tx.update_order(rammed=foe.id, may_fire=False)
    if not (ship.has(Ability.NIMBLE) or foe.derelict):
        tx.update_ship(ship, pinned=foe.id)
    if tx.attempt(ship, Trial.RAM, ram_beat(ship, foe), foe.id).passed:
        damage.lose_masts(tx, foe, 1)


def boarding_strength(ship: Ship) -> int:
    """Return what the ship adds to its boarding roll."""
    return ship.masts + ship.bonus(Ability.BOARDERS)


def has_spoils(ship: Ship, foe: Ship) -> bool:
    """Return whether the ship would gain anything by winning a boarding."""
    return bool(foe.crew or coins_won(ship, foe))


def coins_won(ship: Ship, foe: Ship) -> int:
    return min(ship.room, len(foe.coins), len(foe.coins) if ship.has(Ability.PLUNDERER) else 1)


def _roll_boarding(lead: int, chance: Chance) -> tuple[tuple[int, int], int]:
    """Return the two rolls, and 1, 0 or -1 as the boarder wins, ties or loses."""
    ours, theirs = chance.die(), chance.die()
    margin = lead + ours - theirs
    return (ours, theirs), (margin > 0) - (margin < 0)


@cache
def _odds_for_lead(lead: int) -> tuple[float, float]:
    found = odds(lambda chance: _roll_boarding(lead, chance)[1])
    return float(found.get(1, 0)), float(found.get(-1, 0))


def boarding_odds(ship: Ship, foe: Ship) -> tuple[float, float]:
    """Return the ship's chances of winning and of losing a boarding."""
    return _odds_for_lead(boarding_strength(ship) - boarding_strength(foe))


def board(tx: NavalTransition[Sea], ship: Ship, foe: Ship) -> None:
    rolls, outcome = _roll_boarding(boarding_strength(ship) - boarding_strength(foe), tx.chance)
    tx.emit(
        Boarded(
            ship.id,
            foe.id,
            rolls,
            (rolls[0] + boarding_strength(ship), rolls[1] + boarding_strength(foe)),
        )
    )
    winner, loser = (ship, foe) if outcome > 0 else (foe, ship)
    if outcome and has_spoils(winner, loser):
        tx.update(questions=(*tx.state.questions, WhichSpoils(winner.id, loser.id)))


def why_no_tow(sea: Sea, ship: Ship, derelict: Ship) -> str | None:
    """Return why the ship may not tow the derelict, or None. Distance is not checked."""
    allied = sea.allied(ship.seat, derelict.seat)
    partner = allied and derelict.seat != ship.seat
    idle = derelict.seat == ship.seat and not derelict.coins
    causes = (
        (not sea.options.full, "There is no towing in the quick start."),
        (not derelict.derelict, "Only a derelict can be towed."),
        (ship.derelict, "A derelict cannot tow."),
        (ship.card.is_battery, "A battery cannot tow."),
        (ship.tow is not None, f"{ship.name} has a ship in tow already."),
        (ship.id in sea.turn.cast_off, f"{ship.name} has dropped a tow this turn."),
        (partner, "A partner's derelict is for her own fleet to tow."),
        (not (allied or sea.hostile(ship.seat, derelict.seat)), "Your truce protects her."),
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


def take_in_tow(tx: NavalTransition[Sea], ship: Ship, derelict: Ship) -> None:
    captured = derelict.seat != ship.seat
    tx.emit(TookInTow(ship.id, derelict.id, derelict.seat if captured else None))
    if captured:
        tx.update_ship(derelict, seat=ship.seat, crew=(), favours=())
        tx.finish(derelict)  # a prize does nothing on the turn she is taken
        if derelict.coins:
            tx.emit(Saw(derelict.id, derelict.coins, audience=(ship.seat,)))
    tx.update_ship(derelict, pinned=None)
    ship = tx.update_ship(ship, tow=derelict.id)
    if tx.state.at_home(ship):
        harbour.bring_in_tow(tx, ship)


def scuttle(tx: NavalTransition[Sea], ship: Ship) -> None:
    if tx.attempt(ship, Trial.SCUTTLE, TABLES.scuttle).passed:
        damage.sink(tx, ship)
