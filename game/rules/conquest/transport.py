"""Armies and gold going between ship and shore."""

from collections.abc import Iterator, Sequence

from game.core.grid import Square
from game.rules.conquest import armies, battles
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.events import Cached, Landed, Loaded, Stowed, Withdrew
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Chronicle, Detachment, Landing, State, aboard
from game.rules.naval.scribe import without
from game.rules.naval.ships import Ship

_NOT_DOCKED = "she is not docked"


def proposals(state: State) -> Iterator[Decree]:
    laden: dict[int, list[Square]] = {}
    for ship in state.fleet(state.turn.seat):
        if (land := state.island_of(ship)) is None:
            continue
        if not state.is_enemy(ship.seat, land):
            deeds = (Deed.LOAD, Deed.UNLOAD, Deed.STOW, Deed.CACHE)
            yield from (Decree(deed, square=ship.square) for deed in deeds)
        elif not why_no_landing(state, ship):
            laden.setdefault(land, []).append(ship.square)
    for land, squares in laden.items():
        place = state.waters.lands[land].place
        yield Decree(Deed.INVADE, place)
        yield from (Decree(Deed.INVADE, place, square=each) for each in squares)


def berth(state: State, decree: Decree) -> tuple[Ship, int | None]:
    """The ship that it names, and where she is docked."""
    assert decree.square
    ship = state.on[decree.square]
    return ship, state.island_of(ship)


def room_for_armies(ship: Ship) -> int:
    return min(ship.room, ship.card.cost // ARMY.cost - aboard(ship))


def why_no_room(ship: Ship) -> str | None:
    if ship.room <= 0:
        return f"the hold of {ship.name} is full"
    if room_for_armies(ship) <= 0:
        return f"the armies in {ship.name} would cost more than her own {ship.card.cost} points"
    return None


def fresh(state: State, ship: Ship) -> int:
    """The armies aboard that may land this turn."""
    return max(0, aboard(ship) - state.campaign.embarked.count(ship.id))


def lands_freely(state: State, seat: int, land: int) -> bool:
    holding = state.holdings[land]
    return holding.holder == seat or land == state.capitals[seat] or seat in holding.invaders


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
    if not fresh(state, ship):
        return f"the armies in {ship.name} can do no more this turn"
    return None if lands_freely(state, ship.seat, land) else why_no_explore(state, ship)


def force(state: State, decree: Decree) -> list[Ship]:
    """The ships that an invasion would be made from."""
    return [
        ship
        for ship in state.fleet(state.turn.seat)
        if state.island_of(ship) == decree.land.number
        and decree.square in (None, ship.square)
        and not why_no_landing(state, ship)
    ]


def on_the_beach(state: State, landing: Landing) -> int:
    return sum(fresh(state, state.afloat[number]) for number in landing.ships)


def why_not_load(state: State, decree: Decree) -> str | None:
    ship, land = berth(state, decree)
    if land is None:
        return _NOT_DOCKED
    return armies.why_none_spare(state, land) or why_no_room(ship) or why_no_explore(state, ship)


def why_not_unload(state: State, decree: Decree) -> str | None:
    ship, land = berth(state, decree)
    if land is None:
        return _NOT_DOCKED
    return armies.why_no_entry(state, land) or why_no_landing(state, ship)


def why_not_invade(state: State, decree: Decree) -> str | None:
    land, seat = decree.land.number, state.turn.seat
    docked = [ship for ship in state.fleet(seat) if state.island_of(ship) == land]
    named = [ship for ship in docked if decree.square in (None, ship.square)]
    if not state.is_enemy(seat, land):
        return f"there is no enemy in {state.name(land)}"
    if not named:
        return f"no such ship of yours is docked at {state.name(land)}"
    if not force(state, decree):
        return why_no_landing(state, max(named, key=aboard))
    if decree.square and len(force(state, Decree(Deed.INVADE, decree.land))) == 1:
        return "hers is the only force there, so leave out her square"
    return None


def why_not_stow(state: State, decree: Decree) -> str | None:
    ship, land = berth(state, decree)
    if land is None or state.holders[land] != ship.seat or not state.holdings[land].gold:
        return "she must be docked where you have gold"
    return why_no_explore(state, ship) if ship.room > 0 else why_no_room(ship)


def why_not_cache(state: State, decree: Decree) -> str | None:
    ship, land = berth(state, decree)
    if land is None or state.holders[land] != ship.seat:
        return "she must be docked at a land that you hold"
    return None if ship.coins else f"{ship.name} has no coins aboard"


def load(log: Chronicle, decree: Decree) -> None:
    ship, land = berth(log.sea, decree)
    assert land is not None
    most = min(log.sea.spare(land), room_for_armies(ship))
    log.change_campaign(detachment=Detachment(land, None, most, ship=ship.id))


def unload(log: Chronicle, decree: Decree) -> None:
    ship, land = berth(log.sea, decree)
    log.change_campaign(detachment=Detachment(None, land, fresh(log.sea, ship), ship=ship.id))


def go_aboard(log: Chronicle, land: int, ship: Ship, count: int) -> None:
    _explore(log, ship)
    log.station(land, -count)
    embark(log, ship, count)
    log.tell(Loaded(log.seat, land, ship.id, count))


def embark(log: Chronicle, ship: Ship, count: int) -> None:
    log.change_ship(ship, crew=(*ship.crew, *[ARMY] * count))
    log.change_campaign(embarked=(*log.sea.campaign.embarked, *[ship.id] * count))


def go_ashore(log: Chronicle, ship: Ship, land: int, count: int) -> None:
    _pay_for_landing(log, [ship], land)
    _strike_off(log, ship, count)
    log.tell(Landed(log.seat, land, (ship.id,), count))
    armies.occupy(log, land, count)


def invade(log: Chronicle, decree: Decree) -> None:
    ships, land = force(log.sea, decree), decree.land.number
    _pay_for_landing(log, ships, land)
    log.change_campaign(landing=Landing(land, tuple(ship.id for ship in ships)))
    fight_on(log, decree)


def fight_on(log: Chronicle, decree: Decree) -> None:
    """One roll. The fullest ship takes each loss."""
    landing = log.sea.campaign.landing
    assert landing
    dice = min(battles.ATTACK_DICE, on_the_beach(log.sea, landing))
    for _ in range(armies.fight(log, landing.land, dice, ships=landing.ships)):
        ships = [log.sea.afloat[number] for number in landing.ships]
        _strike_off(log, max(ships, key=lambda ship: fresh(log.sea, ship)), 1)
    left = on_the_beach(log.sea, landing)
    if log.sea.holders[landing.land] is None:
        for ship in [log.sea.afloat[number] for number in landing.ships]:
            _strike_off(log, ship, fresh(log.sea, ship))
        log.change_campaign(landing=None)
        log.tell(Landed(log.seat, landing.land, landing.ships, left))
        armies.occupy(log, landing.land, left)
    elif not left:
        withdraw(log, decree)


def withdraw(log: Chronicle, _decree: Decree) -> None:
    """The landing was their crossing for this turn."""
    state, landing = log.sea, log.sea.campaign.landing
    assert landing
    back = [number for number in landing.ships for _ in range(fresh(state, state.afloat[number]))]
    log.change_campaign(landing=None, embarked=(*state.campaign.embarked, *back))
    log.tell(Withdrew(log.seat, landing.land, landing.ships, len(back)))


def stowable(state: State, ship: Ship, land: int) -> list[int]:
    """The gold there, in as few coins as may be, as far as her hold allows."""
    gold, largest = state.holdings[land].gold, max(NUMBERS.coins)
    return [min(largest, gold - taken) for taken in range(0, gold, largest)][: ship.room]


def stow(log: Chronicle, decree: Decree) -> None:
    ship, land = berth(log.sea, decree)
    assert land is not None
    coins = stowable(log.sea, ship, land)
    _explore(log, ship)
    log.pay(land, -sum(coins))
    log.change_ship(ship, coins=tuple(sorted([*ship.coins, *coins])))
    log.tell(Stowed(log.seat, land, ship.id, sum(coins)))


def cache(log: Chronicle, decree: Decree) -> None:
    ship, land = berth(log.sea, decree)
    assert land is not None
    log.change_ship(ship, coins=())
    log.pay(land, sum(ship.coins))
    log.tell(Cached(log.seat, land, ship.id, sum(ship.coins)))


def _pay_for_landing(log: Chronicle, ships: Sequence[Ship], land: int) -> None:
    for ship in () if lands_freely(log.sea, log.seat, land) else ships:
        _explore(log, ship)


def _explore(log: Chronicle, ship: Ship) -> None:
    if ship.id in log.sea.campaign.explorers:
        log.change_campaign(explorers=without(log.sea.campaign.explorers, ship.id))
    else:
        log.finish(ship)


def _strike_off(log: Chronicle, ship: Ship, count: int) -> None:
    hands = [person for person in ship.crew if not person.passenger]
    log.change_ship(ship, crew=(*hands, *[ARMY] * (aboard(ship) - count)))
