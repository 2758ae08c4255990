"""Pays for ships that are sunk or brought home as prizes. Each ship is paid for once."""

from game.rules.naval.events import Docked, EarnedBounty, Fired, Sank, TookInTow
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish.state import Claim, State


def price(state: State, ship: Ship, seat: int) -> int:
    """Return what the seat would be paid for sinking the ship, or for bringing her home.

    That is nothing for a ship that has been paid for, or that first sailed for the seat's side.
    """
    rate = state.waters.options.bounty
    if not rate or not state.hostile(seat, dict(state.prizes).get(ship.id, ship.seat)):
        return 0
    paid = any(claim.ship == ship.id for claim in state.claims)
    return 0 if paid else rate * len(ship.card.guns)


def unclaimed(state: State, seat: int) -> int:
    """Return all that the seat could still earn in bounties."""
    return sum(price(state, ship, seat) for ship in state.ships)


def pay(tx: NavalTransition[State], earner: Ship, prize: Ship) -> None:
    """Pay the owner of `earner` whatever is due for `prize`."""
    if gold := price(tx.state, prize, earner.seat):
        tx.update(claims=(*tx.state.claims, Claim(prize.id, earner.seat, gold)))
        tx.update(stirred=tx.state.round)
        tx.emit(EarnedBounty(earner.id, earner.seat, prize.id, gold))


def pay_for_action(tx: NavalTransition[State], before: State) -> None:
    """Pay for the ships that the events so far have sunk or brought home."""
    gunner = None
    for event in [*tx.events]:
        state = tx.state
        match event:
            case Fired(ship):
                gunner = state.afloat[ship]
            case Sank(ship) if gunner:
                pay(tx, gunner, before.afloat[ship])
            case TookInTow(tug, tow, captured_from):
                if captured_from is not None and tow not in dict(state.prizes):
                    tx.update(prizes=(*state.prizes, (tow, captured_from)))
                if state.at_home(state.afloat[tug]):
                    pay(tx, state.afloat[tug], state.afloat[tow])
            case Docked(ship) if state.at_home(docked := state.afloat[ship]):
                pay(tx, docked, docked)  # a prize may be refitted, and sail in by herself
                if (towed := before.afloat[ship].tow) is not None:
                    pay(tx, docked, state.afloat[towed])
