"""Gives the last side that can sail the gold afloat, and the bounties on the beaten ships."""

from game.rules.naval.events import Salvaged
from game.rules.naval.transition import NavalTransition, with_item
from game.rules.skirmish import bounties, endings
from game.rules.skirmish.state import State


def collect(tx: NavalTransition[State]) -> None:
    """Bank every coin afloat and pay every bounty, if only one side can still sail."""
    if not (victor := endings.last_side_sailing(tx.state)):
        return
    for ship in tx.state.ships:
        if ship.coins:
            seat = victor.seat if tx.state.hostile(victor.seat, ship.seat) else ship.seat
            banked = tx.state.banked
            tx.update(banked=with_item(banked, seat, banked[seat] + ship.coins))
            tx.update_ship(ship, coins=())
            tx.emit(Salvaged(ship.id, seat, ship.coins))
        bounties.pay(tx, victor, ship)
