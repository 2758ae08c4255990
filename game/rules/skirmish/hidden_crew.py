"""Keeps crew face down until they are used: turns them up, hides them and guesses at them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.core.board import Terrain
from game.core.chance import Chance
from game.core.events import Event
from game.rules.naval import gunnery, treasure
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability, Crew
from game.rules.naval.events import Fired, Repaired, Rolled, Sailed, TurnedUp
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW
from game.rules.naval.ships import Ship
from game.rules.naval.transition import NavalTransition
from game.rules.skirmish import muster
from game.rules.skirmish.state import State

UNKNOWN = Crew("Face-down crew", 0, (Ability.UNKNOWN,), face_down=True)

_GUNNERY = frozenset({
    Ability.CANNONEER, Ability.MUSKETEER, Ability.GRAPESHOT, Ability.LONG_GUNS, Ability.MARKSMEN,
    Ability.POINT_BLANK, Ability.PIRATE_HUNTER, Ability.GUN_DRILL,
})  # fmt: skip
_DEFENCES = frozenset({Ability.ELUSIVE, Ability.STOUT_OAK})
_HAZARDS = (Terrain.REEF, Terrain.SARGASSO)


def turn_up_before(tx: NavalTransition[State], action: Action) -> None:
    """Turn up the whole crew of ships that meet in a ram, or that change crew at home."""
    if action.verb in (Verb.RAM, Verb.LAND, Verb.EMBARK):
        for square in filter(None, (action.ship, action.target)):
            _turn_up(tx, tx.state.on[square], lambda _: True)


def turn_up_after(tx: NavalTransition[State], before: State) -> None:
    """Turn up everybody whose presence the events so far, or the new position, give away."""
    events = [*tx.events]
    for ship in tx.state.ships:
        if any(person.face_down for person in ship.crew):
            used = {*_used(before, ship, events), *_on_show(tx.state, ship)}
            _turn_up(tx, ship, _has_any(used))
            _turn_up_space_savers(tx, tx.state.afloat[ship.id])
    wrecks = (replace(w, crew=tuple(map(_face_up, w.crew))) for w in tx.state.wrecks)
    tx.update(wrecks=tuple(wrecks))


def _has_any(abilities: set[Ability]) -> Callable[[Crew], bool]:
    return lambda person: not abilities.isdisjoint(person.abilities)


def _used(before: State, ship: Ship, events: list[Event]) -> Iterator[Ability]:
    """Yield the abilities that had a part in those events, if the ship has them."""
    began, board = before.afloat.get(ship.id, ship), before.waters.board
    for event in events:
        match event:
            case Rolled(ship.id):
                yield from (Ability.HELMSMAN, Ability.HOMING if began.coins else Ability.OUTRUNNER)
                if began.tow is not None:
                    yield Ability.TUG
            case Sailed(ship.id, origin, to):
                if any(board.terrain(at) in _HAZARDS for at in board.grid.line_to(origin, to)):
                    yield Ability.PILOT
            case Fired(ship.id):
                yield from _GUNNERY
                order = before.order_of(ship)
                if order and order.sailed and not before.options.free_captains:
                    yield Ability.CAPTAIN
            case Fired(target=ship.id):
                yield from _DEFENCES
            case Repaired(ship.id):
                yield Ability.SHIPWRIGHT


def _on_show(state: State, ship: Ship) -> Iterator[Ability]:
    """Yield the abilities that others could tell from what the ship may do now."""
    if ship.derelict:  # they decide whether her owner is out
        yield from (Ability.OARSMAN, Ability.SHIPWRIGHT)
    elif ship.masts_lost:
        yield Ability.JURY_RIG
    order = state.order_of(ship)
    if order and not order.dice:  # her move is over, and her action is not
        if order.may_fire and any(gunnery.targets(state, ship)):
            yield from (Ability.MUSKETEER, Ability.LONG_GUNS)
            if order.sailed and not state.options.free_captains:
                yield Ability.CAPTAIN
        if order.sailed and treasure.may_draw(state, ship):
            yield Ability.EXPLORER


def _turn_up_space_savers(tx: NavalTransition[State], ship: Ship) -> None:
    """Turn up oarsmen and linked pairs, if the hold would be overfull without them."""
    if masked(ship).room < 0:
        names = [person.name for person in ship.crew]
        _turn_up(tx, ship, lambda person: not person.space or person.link in names)


def _turn_up(tx: NavalTransition[State], ship: Ship, wanted: Callable[[Crew], bool]) -> None:
    shown = [person for person in ship.crew if person.face_down and wanted(person)]
    if shown:
        tx.update_ship(ship, crew=tuple(_face_up(p) if p in shown else p for p in ship.crew))
    for person in shown:
        tx.emit(TurnedUp(ship.id, person.name))


def _face_up(person: Crew) -> Crew:
    return replace(person, face_down=False)


def masked(ship: Ship) -> Ship:
    """Return the ship with her crew as other seats see them."""
    return replace(ship, crew=tuple(UNKNOWN if p.face_down else p for p in ship.crew))


def view(state: State, seat: int | None) -> State:
    """Return the state with `UNKNOWN` in place of the face-down crew of other seats."""
    ships = (ship if ship.seat == seat else masked(ship) for ship in state.ships)
    return _with_ships(state, tuple(ships))


def guess(seen: State, chance: Chance) -> State:
    """Return the view with somebody who could be aboard in place of each `UNKNOWN`."""
    ships = list(seen.ships)
    for index, ship in enumerate(seen.ships):
        while UNKNOWN in ship.crew:
            serving = {p.name for s in ships if s.seat == ship.seat for p in s.crew if p.flag}
            ships[index] = ship = chance.choice(_possible_ships(seen, ship, serving))
    return _with_ships(seen, tuple(ships))


def _possible_ships(seen: State, ship: Ship, serving: set[str]) -> list[Ship]:
    """Return the ship with each person that her first `UNKNOWN` might be."""
    slot, options, would_show = ship.crew.index(UNKNOWN), seen.waters.options, _on_show(seen, ship)
    is_ruled_out = _has_any(set(would_show))
    # The cheapest and smallest of the crew can stand in for anybody.
    smallest = min(CREW.values(), key=lambda person: (person.cost, person.space))

    def with_person(person: Crew) -> Ship:
        hand = muster.signed_on(options, person)
        return replace(ship, crew=(*ship.crew[:slot], hand, *ship.crew[slot + 1 :]))

    def fits(guessed: Ship) -> bool:
        crew = [smallest if person == UNKNOWN else person for person in guessed.crew]
        return not why_not_aboard(ship.card, crew, len(ship.coins))

    people = muster.crew_cards(options).values()
    free = (person for person in people if person.name not in serving and not is_ruled_out(person))
    return list(filter(fits, map(with_person, free))) or [with_person(smallest)]


def _with_ships(state: State, ships: tuple[Ship, ...]) -> State:
    """Return the state with those ships, where the one under way may fire if her crew let her."""
    state, order = replace(state, ships=ships), state.turn.order
    if not order or order.fired or order.rammed is not None:
        return state
    order = replace(order, may_fire=state.has_captain(state.afloat[order.ship]))
    return replace(state, turn=replace(state.turn, order=order))
