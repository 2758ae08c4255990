"""Handle moving the captain and crew to another ship."""

from game.core.wording import counted
from game.rules.career.data.enums import FREIGHT, Rig, Skill, Ware, Waters
from game.rules.career.data.tables import PORT, SHIPS
from game.rules.career.engine.actions import first_reason
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import BaseShip, Prize, Ship
from game.rules.career.model.state import State

# What is moved first when there is not room for everything.
_BULK = (Ware.POWDER, Ware.PIRATES, Ware.CANNON, *FREIGHT[:-2])


def why_not_handle(state: State, rig: Rig) -> str:
    """Return why the captain lacks the Seamanship for this class, or "". Wounds do not count."""
    needed = SHIPS[rig].seamanship
    if (yours := state.captain.skills[Skill.SEAMANSHIP]) >= needed:
        return ""
    if points := points_to_handle(state, rig):
        return f"A {rig.label} needs Seamanship {needed}. Spend {counted(points, 'skill point')}."
    return f"To sail a {rig.label} needs Seamanship {needed}; yours is {yours}."


def points_to_handle(state: State, rig: Rig) -> int:
    """Return the skill points that would let him sail this class, or 0 unless he has them."""
    short = SHIPS[rig].seamanship - state.captain.skills[Skill.SEAMANSHIP]
    return short if 0 < short <= state.captain.points else 0


def why_not_command(state: State, rig: Rig) -> str:
    """Return why a ship of this class cannot become the flagship now, or ""."""
    return first_reason(
        (rig is Rig.FLUYT, "A Fluyt cannot be a pirate's ship."),
        (state.tasks, "Work on your ship, or a cure, is unfinished."),
        (True, why_not_handle(state, rig)),
    )


def unreachable_places(state: State, rig: Rig) -> list[str]:
    """Return which of "haven" and "stash" lie in coves too shallow for this class."""
    places = {"haven": state.haven, "stash": state.stash}
    zones = state.caribbean.zones
    return [
        name
        for name, place in places.items()
        if place and zones[place.cove].kind is Waters.SHALLOW and not SHIPS[rig].shallow
    ]


def as_prize(ship: BaseShip, store: Store) -> Prize:
    return Prize(
        name_id=ship.name_id, rig=ship.rig, sails=ship.sails, hull=ship.hull, rot=ship.rot,
        upgraded=ship.upgraded, store=store,
        refit_by=ship.refit_by if isinstance(ship, Ship) else None,
    )  # fmt: skip


def change_flagship(tx: CareerTransition, new: Prize) -> Prize:
    """Move the crew and stores that fit to the new ship. Return the old one, with the rest."""
    state = tx.state
    old, left = state.ship, (state.ship.store + new.store).only(_BULK)
    ship = Ship(
        name_id=new.name_id, rig=new.rig, sails=new.sails, hull=new.hull, rot=new.rot,
        upgraded=new.upgraded, crew=min(old.crew, new.berths), loyalty=old.loyalty,
        refit_by=state.day + PORT.refit_every if new.refit_by is None else new.refit_by,
        store=old.store.without(_BULK),
    )  # fmt: skip
    tx.update(ship=ship)
    tx.stow(left.wares)
    left = left.plus({ware: -tx.state.ship.store[ware] for ware in _BULK})
    tx.log("new-ship", name=new.name_id, rig=new.rig)
    return as_prize(old, left.without([Ware.PIRATES]))
