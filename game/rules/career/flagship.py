"""Changing ships."""

from game.rules.career.actions import unless
from game.rules.career.scribe import Scribe
from game.rules.career.ships import Hulled, Prize, Ship
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import PORT, SHIPS
from game.rules.career.terms import FREIGHT, Rig, Skill, Ware, Waters

# What is moved first when there is not room for everything.
_BULK = (Ware.POWDER, Ware.PIRATES, Ware.CANNON, *FREIGHT[:-2])


def why_not_handle(state: State, rig: Rig) -> str:
    """A wound does not take away the right to command, or to send in a prize."""
    needed = SHIPS[rig].seamanship
    if (yours := state.captain.skills[Skill.SEAMANSHIP]) >= needed:
        return ""
    return f"To sail a {rig.label} needs Seamanship {needed}; yours is {yours}."


def why_not_command(state: State, rig: Rig) -> str:
    return unless(
        (rig is Rig.FLUYT, "A Fluyt cannot be a pirate's ship."),
        (state.tasks, "Work on your ship, or a cure, is unfinished."),
        (True, why_not_handle(state, rig)),
    )


def cut_off(state: State, rig: Rig) -> list[str]:
    """The places of his own that a ship of that class draws too much water to enter."""
    places = {"haven": state.haven, "stash": state.stash}
    zones = state.caribbean.zones
    return [
        name
        for name, place in places.items()
        if place and zones[place.cove].kind is Waters.SHALLOW and not SHIPS[rig].shallow
    ]


def as_prize(ship: Hulled, store: Store) -> Prize:
    return Prize(
        name=ship.name, rig=ship.rig, sails=ship.sails, hull=ship.hull, rot=ship.rot,
        upgraded=ship.upgraded, store=store,
        refit_by=ship.refit_by if isinstance(ship, Ship) else None,
    )  # fmt: skip


def shift_flag(scribe: Scribe, new: Prize) -> Prize:
    """Crew and stores go across as far as there is room. Returns the old ship, with the rest."""
    state = scribe.state
    old, left = state.ship, (state.ship.store + new.store).only(_BULK)
    ship = Ship(
        name=new.name, rig=new.rig, sails=new.sails, hull=new.hull, rot=new.rot,
        upgraded=new.upgraded, crew=min(old.crew, new.berths), loyalty=old.loyalty,
        refit_by=state.day + PORT.refit_every if new.refit_by is None else new.refit_by,
        store=old.store.without(_BULK),
    )  # fmt: skip
    scribe.amend(ship=ship)
    scribe.stow(left.wares)
    left = left.plus({ware: -scribe.state.ship.store[ware] for ware in _BULK})
    scribe.log("new-ship", name=new.name, rig=new.rig.label)
    return as_prize(old, left.without([Ware.PIRATES]))
