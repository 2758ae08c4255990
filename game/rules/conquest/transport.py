"""Moves armies and gold between ship and shore."""

from collections.abc import Iterator, Sequence

from game.core.grid import Square
from game.rules.conquest import armies, battles
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import Cached, Landed, Loaded, Stowed, Withdrew
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Detachment, Landing, State, aboard
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship
from game.rules.naval.transition import without

_NOT_DOCKED = "she is not docked"


def proposals(state: State) -> Iterator[LandAction]:
    """Yield the loadings and landings that may be legal, for `choices` to check."""
    laden: dict[int, list[Square]] = {}
    for ship in state.fleet(state.turn.seat):
        if (land := state.island_of(ship)) is None:
            continue
        if not state.is_enemy(ship.seat, land):
            verbs = (LandVerb.LOAD, LandVerb.UNLOAD, LandVerb.STOW, LandVerb.CACHE)
            yield from (LandAction(verb, square=ship.square) for verb in verbs)
        elif not why_no_landing(state, ship):
            laden.setdefault(land, []).append(ship.square)
    for land, squares in laden.items():
        place = state.waters.lands[land].place
        yield LandAction(LandVerb.INVADE, place)
        yield from (LandAction(LandVerb.INVADE, place, square=each) for each in squares)


def ship_and_land(state: State, action: LandAction) -> tuple[Ship, int | None]:
    """Return the ship that the action names, and the land where it is docked, or None."""
    assert action.square
    ship = state.on[action.square]
    return ship, state.island_of(ship)


def room_for_armies(state: State, ship: Ship) -> int:
    together = state.waters.options.armies_are_crew
    spent = sum(person.cost for person in ship.crew if together or person.passenger)
    return min(ship.room, (ship.card.cost - spent) // ARMY.cost)


def why_no_room(state: State, ship: Ship) -> str | None:
    if ship.room <= 0:
        return f"the hold of {ship.name} is full"
    if room_for_armies(state, ship) <= 0:
        who = "crew and armies" if state.waters.options.armies_are_crew else "armies"
        return f"the {who} in {ship.name} would cost more than her own {ship.card.cost} points"
    return None


def armies_able_to_land(state: State, ship: Ship) -> int:
    """Return how many of the armies aboard may land this turn."""
    return max(0, aboard(ship) - state.campaign.embarked.count(ship.id))


def lands_freely(state: State, seat: int, land: int) -> bool:
    """Return whether the seat's armies can land there without an explore action."""
    holding = state.holdings[land]
    known = holding.holder == seat or land == state.capitals[seat] or seat in holding.invaders
    return known or state.waters.options.swift_landings


def lands_on_arrival(state: State, ship: Ship, land: int) -> bool:
    """Return whether the ship's armies could land there on the turn that she docks."""
    return ship.has(Ability.EXPLORER) or lands_freely(state, ship.seat, land)


def why_no_explore(state: State, ship: Ship) -> str | None:
    if state.tug_of(ship):
        return "a ship in tow cannot explore"
    if ship.id in state.turn.done and ship.id not in state.campaign.explorers:
        return f"that takes an explore action, and {ship.name} has had her action this turn"
    return None


def why_no_landing(state: State, ship: Ship) -> str | None:
    land = state.island_of(ship)
    if land is None:
        return _NOT_DOCKED
    if not aboard(ship):
        return f"{ship.name} has no army aboard"
    if not armies_able_to_land(state, ship):
        return f"the armies in {ship.name} can do no more this turn"
    return None if lands_freely(state, ship.seat, land) else why_no_explore(state, ship)


def invading_ships(state: State, action: LandAction) -> list[Ship]:
    """Return the ships that an invasion would be made from."""
    return [
        ship
        for ship in state.fleet(state.turn.seat)
        if state.island_of(ship) == action.land.number
        and action.square in (None, ship.square)
        and not why_no_landing(state, ship)
    ]


def on_the_beach(state: State, landing: Landing) -> int:
    return sum(armies_able_to_land(state, state.afloat[number]) for number in landing.ships)


def why_not_load(state: State, action: LandAction) -> str | None:
    ship, land = ship_and_land(state, action)
    if land is None:
        return _NOT_DOCKED
    cause = armies.why_none_spare(state, land) or why_no_room(state, ship)
    return cause or why_no_explore(state, ship)


def why_not_unload(state: State, action: LandAction) -> str | None:
    ship, land = ship_and_land(state, action)
    if land is None:
        return _NOT_DOCKED
    return armies.why_no_entry(state, land) or why_no_landing(state, ship)


def why_not_invade(state: State, action: LandAction) -> str | None:
    land, seat = action.land.number, state.turn.seat
    docked = [ship for ship in state.fleet(seat) if state.island_of(ship) == land]
    named = [ship for ship in docked if action.square in (None, ship.square)]
    if cause := armies.why_no_enemy(state, land):
        return cause
    if not named:
        return f"no such ship of yours is docked at {state.name(land)}"
    if not invading_ships(state, action):
        return why_no_landing(state, max(named, key=aboard))
    if action.square and len(invading_ships(state, LandAction(LandVerb.INVADE, action.land))) == 1:
        return "hers is the only force there, so leave out her square"
    return None


def why_not_stow(state: State, action: LandAction) -> str | None:
    ship, land = ship_and_land(state, action)
    if land is None or state.holders[land] != ship.seat or not state.holdings[land].gold:
        return "she must be docked where you have gold"
    return why_no_explore(state, ship) if ship.room > 0 else why_no_room(state, ship)


def why_not_cache(state: State, action: LandAction) -> str | None:
    ship, land = ship_and_land(state, action)
    if land is None or state.holders[land] != ship.seat:
        return "she must be docked at a land that you hold"
    return None if ship.coins else f"{ship.name} has no coins aboard"


def load(tx: ConquestTransition, action: LandAction) -> None:
    ship, land = ship_and_land(tx.state, action)
    assert land is not None
    most = min(tx.state.spare(land), room_for_armies(tx.state, ship))
    tx.update_campaign(detachment=Detachment(land, None, most, ship=ship.id))


def unload(tx: ConquestTransition, action: LandAction) -> None:
    ship, land = ship_and_land(tx.state, action)
    tx.update_campaign(
        detachment=Detachment(None, land, armies_able_to_land(tx.state, ship), ship=ship.id)
    )


def go_aboard(tx: ConquestTransition, land: int, ship: Ship, count: int) -> None:
    _explore(tx, ship)
    tx.station(land, -count)
    embark(tx, ship, count)
    tx.emit(Loaded(tx.seat, land, ship.id, count))


def embark(tx: ConquestTransition, ship: Ship, count: int) -> None:
    tx.update_ship(ship, crew=(*ship.crew, *[ARMY] * count))
    tx.update_campaign(embarked=(*tx.state.campaign.embarked, *[ship.id] * count))


def go_ashore(tx: ConquestTransition, ship: Ship, land: int, count: int) -> None:
    _pay_for_landing(tx, [ship], land)
    _remove_armies(tx, ship, count)
    tx.emit(Landed(tx.seat, land, (ship.id,), count))
    armies.occupy(tx, land, count)


def invade(tx: ConquestTransition, action: LandAction) -> None:
    ships, land = invading_ships(tx.state, action), action.land.number
    _pay_for_landing(tx, ships, land)
    tx.update_campaign(landing=Landing(land, tuple(ship.id for ship in ships)))
    fight_on(tx, action)


def fight_on(tx: ConquestTransition, action: LandAction) -> None:
    """Roll one round of a landing. The fullest ship takes each loss."""
    landing = tx.state.campaign.landing
    assert landing
    dice = min(battles.ATTACK_DICE, on_the_beach(tx.state, landing))
    for _ in range(armies.fight(tx, landing.land, dice, ships=landing.ships)):
        ships = [tx.state.afloat[number] for number in landing.ships]
        _remove_armies(tx, max(ships, key=lambda ship: armies_able_to_land(tx.state, ship)), 1)
    left = on_the_beach(tx.state, landing)
    if not tx.state.holdings[landing.land].defenders:
        for ship in [tx.state.afloat[number] for number in landing.ships]:
            _remove_armies(tx, ship, armies_able_to_land(tx.state, ship))
        tx.update_campaign(landing=None)
        tx.emit(Landed(tx.seat, landing.land, landing.ships, left))
        armies.occupy(tx, landing.land, left)
    elif not left:
        withdraw(tx, action)


def withdraw(tx: ConquestTransition, _action: LandAction) -> None:
    """End a landing. Its armies stay aboard, and may not land again this turn."""
    state, landing = tx.state, tx.state.campaign.landing
    assert landing
    back = [
        number
        for number in landing.ships
        for _ in range(armies_able_to_land(state, state.afloat[number]))
    ]
    tx.update_campaign(landing=None, embarked=(*state.campaign.embarked, *back))
    tx.emit(Withdrew(tx.seat, landing.land, landing.ships, len(back)))


def stowable(state: State, ship: Ship, land: int) -> list[int]:
    """Return the land's gold as the fewest coins, as many of them as the ship has room for."""
    gold, largest = state.holdings[land].gold, max(NUMBERS.coins)
    return [min(largest, gold - taken) for taken in range(0, gold, largest)][: ship.room]


def stow(tx: ConquestTransition, action: LandAction) -> None:
    ship, land = ship_and_land(tx.state, action)
    assert land is not None
    coins = stowable(tx.state, ship, land)
    _explore(tx, ship)
    tx.pay(land, -sum(coins))
    tx.update_ship(ship, coins=tuple(sorted([*ship.coins, *coins])))
    tx.emit(Stowed(tx.seat, land, ship.id, sum(coins)))


def cache(tx: ConquestTransition, action: LandAction) -> None:
    ship, land = ship_and_land(tx.state, action)
    assert land is not None
    tx.update_ship(ship, coins=())
    tx.pay(land, sum(ship.coins))
    tx.emit(Cached(tx.seat, land, ship.id, sum(ship.coins)))


def _pay_for_landing(tx: ConquestTransition, ships: Sequence[Ship], land: int) -> None:
    for ship in () if lands_freely(tx.state, tx.seat, land) else ships:
        _explore(tx, ship)


def _explore(tx: ConquestTransition, ship: Ship) -> None:
    """Spend the ship's explore action, which is free if its explorer has just docked."""
    if ship.id in tx.state.campaign.explorers:
        tx.update_campaign(explorers=without(tx.state.campaign.explorers, ship.id))
    else:
        tx.finish(ship)


def _remove_armies(tx: ConquestTransition, ship: Ship, count: int) -> None:
    hands = [person for person in ship.crew if not person.passenger]
    tx.update_ship(ship, crew=(*hands, *[ARMY] * (aboard(ship) - count)))
