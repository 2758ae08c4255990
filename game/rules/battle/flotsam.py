"""Sets flotsam adrift, and gives it to the ship that sails over it."""

from msgspec.structs import replace

from game.rules.battle.events import Salvaged
from game.rules.battle.numbers import FLOTSAM, FOG
from game.rules.battle.state import Cargo, Flotsam, Ship
from game.rules.battle.transition import BattleTransition


def spill(tx: BattleTransition, wreck: Ship) -> None:
    """Leave something floating where a ship went down."""
    _set_adrift(tx, None, wreck.x, wreck.y)


def advance(tx: BattleTransition) -> None:
    battle = tx.state
    due = tx.beat >= FLOTSAM.first and (tx.beat - FLOTSAM.first) % FLOTSAM.every == 0
    if due and not _stormy(tx):
        taken = [(piece.x, piece.y) for piece in battle.flotsam]
        if free := [spot for spot in battle.flotsam_spots if (spot.x, spot.y) not in taken]:
            spot = tx.chance.choice(free)
            _set_adrift(tx, spot.cargo, spot.x, spot.y)
    for piece in tx.state.flotsam:
        finders = [
            (gap, ship.id)
            for ship in tx.ships
            if not ship.fate and (gap := ship.distance(piece.x, piece.y)) <= FLOTSAM.reach
        ]
        if finders:
            _salvage(tx, tx.ships[min(finders)[1]], piece)
        if finders or tx.beat >= piece.sinks:
            tx.update(flotsam=tuple(each for each in tx.state.flotsam if each is not piece))


def _stormy(tx: BattleTransition) -> bool:
    return tx.state.storm is not None and tx.beat >= tx.state.storm.rises


def _set_adrift(tx: BattleTransition, cargo: Cargo | None, x: int, y: int) -> None:
    # Repairs in the storm would let a battle outlast its limit.
    cargo = Cargo.GOLD if _stormy(tx) else cargo or tx.chance.choice(list(Cargo))
    piece = Flotsam(tx.new_ids(), cargo, x, y, tx.beat + FLOTSAM.lasts)
    tx.update(flotsam=(*tx.state.flotsam, piece))


def _salvage(tx: BattleTransition, ship: Ship, piece: Flotsam) -> None:
    design, found = ship.design, ship
    if piece.cargo is Cargo.REPAIRS:
        found = replace(
            ship,
            hull=min(design.hull, ship.hull + design.hull * FLOTSAM.repairs // 100),
            sails=min(design.sails, ship.sails + design.sails * FLOTSAM.repairs // 100),
        )
    elif piece.cargo is Cargo.POWDER:
        powder = None if ship.powder is None else ship.powder + FLOTSAM.powder
        found = replace(ship, powder=powder, double_shots=ship.double_shots + FLOTSAM.double_shots)
    else:
        found = replace(ship, gold=ship.gold + FLOTSAM.gold)
    tx.ships[ship.id] = replace(found, exposed_until=tx.beat + FOG.exposed)
    tx.emit(Salvaged(piece.id, ship.id, piece.cargo, piece.x, piece.y, found.hull - ship.hull))
