"""Implements building a fleet, a ship or a crew member at a time."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from game.core.wording import slug
from game.rules.naval import harbour
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.events import Bought, Hired
from game.rules.naval.fleets import CrewedShip, Fleet
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition, with_item
from game.rules.skirmish.options import NUMBERS, Options
from game.rules.skirmish.state import State


class Enlist(Struct, frozen=True):
    """Holds one step of the muster: `buy black-gannet`, `hire black-gannet captain` or `ready`."""

    ship: str = ""
    crew: str = ""

    def __str__(self) -> str:
        if self.crew:
            return f"hire {self.ship} {self.crew}"
        return f"buy {self.ship}" if self.ship else "ready"


def _veteran(person: Crew) -> Crew:
    learned = (NUMBERS.veterans[each] for each in person.abilities if each in NUMBERS.veterans)
    return replace(person, abilities=tuple(dict.fromkeys([*person.abilities, *learned])))


READY = Enlist()
PICKED_SHIPS = len(NUMBERS.squadrons[0])  # in the quick start

_EVEN_FLEETS = f"each fleet in the quick start has {PICKED_SHIPS} ships"
_PLAIN_SHIPS = {name: replace(card, ability=None) for name, card in SHIPS.items()}
_VETERANS = {name: _veteran(person) for name, person in CREW.items()}


def ship_cards(options: Options) -> Mapping[str, ShipCard]:
    """Return the ships that can be mustered, by slug, as they play under those options."""
    return SHIPS if options.full else _PLAIN_SHIPS


def crew_cards(options: Options) -> Mapping[str, Crew]:
    """Return the crew that can be hired, by slug, as they play under those options."""
    if not options.full:
        return {}
    return _VETERANS if options.veteran_crew else CREW


def signed_on(options: Options, person: Crew) -> Crew:
    """Return a person from the roster or a stored fleet, as the options put them aboard."""
    person = _veteran(person) if options.veteran_crew else person
    return replace(person, face_down=options.hidden_crew)


def squadron(seat: int) -> Fleet:
    """Return the seat's fixed fleet for the quick start."""
    cards = (_PLAIN_SHIPS[slug(name)] for name in NUMBERS.squadrons[seat])
    return Fleet("", tuple(map(CrewedShip, cards)))


def fleet_of(state: State, seat: int) -> Fleet:
    """Return the seat's fleet so far. In a blind muster, only its own view has any of it."""
    if state.drafts:
        return state.drafts[seat] or Fleet()
    return Fleet("", tuple(CrewedShip(ship.card, ship.crew) for ship in state.fleet(seat)))


def steps(fleet: Fleet, begun: Fleet) -> Iterator[Enlist]:
    """Yield the actions that turn the partial fleet `begun` into `fleet`."""
    for index, ship in enumerate(fleet.ships):
        name, hired = slug(ship.card.name), 0
        if index < len(begun.ships):
            hired = len(begun.ships[index].crew)
        else:
            yield Enlist(name)
        yield from (Enlist(name, slug(person.name)) for person in ship.crew[hired:])
    yield READY


def faults(state: State, fleet: Fleet) -> Iterator[str]:
    """Yield each way in which a fleet, whole or begun, is more than this game allows."""
    options = state.waters.options
    if options.full:
        yield from fleet.faults(options.points, state.waters.most_ships)
        return
    if any(ship.crew for ship in fleet.ships):
        yield "there are no crew in the quick start"
    if len(fleet.ships) > PICKED_SHIPS:
        yield _EVEN_FLEETS
    yield from fleet.faults(fleet.cost)


def why_not_ready(state: State, fleet: Fleet) -> str | None:
    """Return why the fleet may not sail, or None if it may."""
    if not state.options.full and len(fleet.ships) < PICKED_SHIPS:
        return _EVEN_FLEETS
    return next(faults(state, fleet), None) if fleet.ships else "a fleet needs a ship"


def why_not(state: State, step: Enlist) -> str | None:
    fleet = fleet_of(state, state.mustering[0])
    if step == READY:
        return why_not_ready(state, fleet)
    bought = [slug(ship.card.name) for ship in fleet.ships]
    if step.ship not in (bought if step.crew else SHIPS):
        return f"there is no such ship {'in the fleet' if step.crew else 'to buy'}"
    if step.crew and step.crew not in CREW:
        return "there is no such crew"
    return next(faults(state, _extended(state.waters.options, fleet, step)), None)


def _extended(options: Options, fleet: Fleet, step: Enlist) -> Fleet:
    if not step.crew:
        return fleet.with_ship(ship_cards(options)[step.ship])
    index = [slug(ship.card.name) for ship in fleet.ships].index(step.ship)
    return fleet.with_crew(index, (*fleet.ships[index].crew, CREW[step.crew]))


def legal(state: State) -> list[Enlist]:
    options, fleet = state.waters.options, fleet_of(state, state.mustering[0])
    points_left = options.points - fleet.cost if options.full else inf
    offers = [Enlist(name) for name, card in SHIPS.items() if card.cost <= points_left]
    crew = [name for name, person in crew_cards(options).items() if person.cost <= points_left]
    for ship in fleet.ships:
        offers += [Enlist(slug(ship.card.name), name) for name in crew]
    return [step for step in (*offers, READY) if not why_not(state, step)]


def begin(tx: NavalTransition[State], given: Sequence[Fleet | None]) -> None:
    """Launch the fleets that are already chosen, and queue the other seats to muster."""
    options = tx.state.waters.options
    seats = range(options.players)
    if options.full or options.pick_ships:
        fleets = [given[seat] if seat < len(given) else None for seat in seats]
    else:
        fleets = [squadron(seat) for seat in seats]
    tx.update(mustering=tuple(seat for seat in seats if not fleets[seat]))
    if options.blind_muster and tx.state.mustering:
        tx.update(drafts=tuple(fleet or Fleet() for fleet in fleets))
    else:
        _launch_fleets(tx, fleets)


def enlist(tx: NavalTransition[State], step: Enlist) -> None:
    state = tx.state
    seat, options = state.mustering[0], state.waters.options
    if step == READY:
        tx.update(mustering=state.mustering[1:])
        if not tx.state.mustering:
            tx.update(drafts=())
            _launch_fleets(tx, state.drafts)
    elif state.drafts:
        draft = _extended(options, fleet_of(state, seat), step)
        tx.update(drafts=with_item(state.drafts, seat, draft))
    elif step.crew:
        ship = next(ship for ship in state.fleet(seat) if slug(ship.name) == step.ship)
        _hire(tx, ship, CREW[step.crew])
    else:
        _launch(tx, seat, ship_cards(options)[step.ship])


def _launch_fleets(tx: NavalTransition[State], fleets: Sequence[Fleet | None]) -> None:
    for seat, fleet in enumerate(fleets):
        for crewed in fleet.ships if fleet else ():
            ship = _launch(tx, seat, crewed.card)
            for person in crewed.crew:
                ship = _hire(tx, ship, person)


def _launch(tx: NavalTransition[State], seat: int, card: ShipCard) -> Ship:
    """Add a ship on the best free beach of the seat's home, and return it."""
    berth = next(beach for beach in tx.state.waters.berths(seat) if beach not in tx.state.on)
    ship = harbour.launch(tx, seat, CrewedShip(card), berth)
    tx.emit(Bought(seat, ship.id))
    return ship


def _hire(tx: NavalTransition[State], ship: Ship, person: Crew) -> Ship:
    person = signed_on(tx.state.waters.options, person)
    tx.emit(Hired(ship.id, person.name, audience=(ship.seat,) if person.face_down else None))
    return tx.update_ship(ship, crew=(*ship.crew, person))
