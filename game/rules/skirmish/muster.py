"""Building a fleet, a ship or a hand at a time, and setting it on its beaches."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.core.wording import slug
from game.rules.naval import harbour
from game.rules.naval.events import Bought, Hired
from game.rules.naval.fleets import Commission, Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.scribe import Scribe
from game.rules.naval.ships import Ship
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State


class Enlist(Struct, frozen=True):
    """`buy black-gannet`, `hire black-gannet captain`, or with neither, `ready`."""

    ship: str = ""
    crew: str = ""

    def __str__(self) -> str:
        if self.crew:
            return f"hire {self.ship} {self.crew}"
        return f"buy {self.ship}" if self.ship else "ready"


READY = Enlist()


def squadron(seat: int) -> Fleet:
    cards = (replace(SHIPS[slug(name)], ability=None) for name in NUMBERS.squadrons[seat])
    return Fleet("", tuple(map(Commission, cards)))


def fleet_of(state: State, seat: int) -> Fleet:
    return Fleet("", tuple(Commission(ship.card, ship.crew) for ship in state.fleet(seat)))


def steps(fleet: Fleet, begun: Fleet) -> Iterator[Enlist]:
    """The actions that muster a fleet, of which `begun` is the start."""
    for index, ship in enumerate(fleet.ships):
        name, hired = slug(ship.card.name), 0
        if index < len(begun.ships):
            hired = len(begun.ships[index].crew)
        else:
            yield Enlist(name)
        yield from (Enlist(name, slug(person.name)) for person in ship.crew[hired:])
    yield READY


def why_not(state: State, step: Enlist) -> str | None:
    fleet = fleet_of(state, state.mustering[0])
    bought = [slug(ship.card.name) for ship in fleet.ships]
    if step == READY:
        return None if bought else "a fleet needs a ship"
    if step.ship not in (bought if step.crew else SHIPS):
        return f"there is no such ship {'in the fleet' if step.crew else 'to buy'}"
    if not step.crew:
        fleet = fleet.with_ship(SHIPS[step.ship])
    elif step.crew in CREW:
        index = bought.index(step.ship)
        fleet = fleet.with_crew(index, (*fleet.ships[index].crew, CREW[step.crew]))
    else:
        return "there is no such crew"
    return next(fleet.faults(state.waters.options.points, state.waters.most_ships), None)


def legal(state: State) -> list[Enlist]:
    fleet = fleet_of(state, state.mustering[0])
    purse = state.waters.options.points - fleet.cost
    offers = [Enlist(name) for name, card in SHIPS.items() if card.cost <= purse]
    for ship in fleet.ships:
        name = slug(ship.card.name)
        offers += [Enlist(name, crew) for crew, person in CREW.items() if person.cost <= purse]
    return [step for step in (*offers, READY) if not why_not(state, step)]


def enlist(log: Scribe[State], step: Enlist) -> None:
    seat = log.sea.mustering[0]
    if step == READY:
        log.change(mustering=log.sea.mustering[1:])
    elif step.crew:
        ship = next(ship for ship in log.sea.fleet(seat) if slug(ship.name) == step.ship)
        log.change_ship(ship, crew=(*ship.crew, CREW[step.crew]))
        log.tell(Hired(ship.id, CREW[step.crew].name))
    else:
        log.tell(Bought(seat, launch(log, seat, Commission(SHIPS[step.ship])).id))


def launch(log: Scribe[State], seat: int, ship: Commission) -> Ship:
    """On the best free beach of her home."""
    berth = next(beach for beach in log.sea.waters.berths(seat) if beach not in log.sea.on)
    return harbour.launch(log, seat, ship, berth)
