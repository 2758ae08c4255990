"""What gold buys at the harbour. In the muster, fleet points lie there in its place."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.board import Terrain
from game.core.grid import Square
from game.core.wording import slug
from game.rules.conquest import forts, transport
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.events import Built, Recruited
from game.rules.conquest.options import ARMY, FORT, NAMED_FORTS, NUMBERS, FortCard
from game.rules.conquest.state import Chronicle, Fort, Phase, State
from game.rules.conquest.world import World
from game.rules.naval import harbour
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.events import Bought, Hired
from game.rules.naval.fleets import Commission, why_not_aboard
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship


def proposals(state: State) -> Iterator[Decree]:
    seat = state.turn.seat
    gold = state.gold(seat)
    yield Decree(Deed.RECRUIT)
    yield from (Decree(Deed.BUY, detail=name) for name, card in SHIPS.items() if card.cost <= gold)
    for ship in in_port(state):
        yield Decree(Deed.RECRUIT, square=ship.square)
        names = (name for name, person in CREW.items() if person.cost <= gold)
        yield from (Decree(Deed.HIRE, square=ship.square, detail=name) for name in names)
    for land in state.held(seat):
        yield from (each for each in plans(state, land) if price(each) <= gold)


def in_port(state: State) -> list[Ship]:
    """Those that can take on crew: docked at the harbour, or just launched off it."""
    fleet = state.fleet(state.turn.seat)
    return [ship for ship in fleet if state.at_home(ship) or ship.id in state.campaign.launched]


def plans(state: State, land: int) -> list[Decree]:
    """For each fort that could stand there."""
    place = state.waters.lands[land].place
    return [
        Decree(Deed.BUILD, place, square=site, detail="" if card is FORT else slug(card.name))
        for site, card in forts.sites(state.waters, land)
    ]


def fort_card(decree: Decree) -> FortCard:
    return NAMED_FORTS.get(decree.detail, FORT)


def price(decree: Decree) -> int:
    wares: dict[Deed, ShipCard | Crew | FortCard | None] = {
        Deed.BUY: SHIPS.get(decree.detail),
        Deed.HIRE: CREW.get(decree.detail),
        Deed.BUILD: fort_card(decree),
    }
    return (wares.get(decree.verb) or ARMY).cost


def owed_to_ships(state: State) -> int:
    """The points that the muster has yet to spend on them."""
    spent = sum(ship.card.cost for ship in state.fleet(state.turn.seat))
    return max(0, NUMBERS.least_on_ships - spent) if state.phase is Phase.MUSTER else 0


def slipway(state: State) -> Square | None:
    """A free beach of the harbour, or else the nearest open sea."""
    berths = _berths(state.waters, state.homes[state.turn.seat])
    return next((square for square in berths if square not in state.on), None)


@lru_cache(maxsize=32)
def _berths(world: World, land: int) -> list[Square]:
    miles = world.lanes.miles(world.lands[land].beaches)
    offing = sorted((miles[s], s) for s in miles if world.lanes.water[s] is Terrain.SEA)
    return [*(beach for coast in world.coasts(land) for beach in coast), *(s for _, s in offing)]


def why_not(state: State, decree: Decree) -> str | None:
    seat, coin = state.turn.seat, "points" if state.phase is Phase.MUSTER else "gold"
    if state.harbour(seat) is None:
        return "you have no harbour"
    if decree.verb is not Deed.BUY and owed_to_ships(state):
        return f"at least {NUMBERS.least_on_ships} points must go on ships first"
    if cause := _CHECKS[decree.verb](state, decree):
        return cause
    if (cost := price(decree)) > state.gold(seat):
        return f"that costs {cost} {coin}, and you have {state.gold(seat)}"
    return None


def _why_not_buy(state: State, decree: Decree) -> str | None:
    if not (card := SHIPS.get(decree.detail)):
        return "there is no such ship to buy"
    if any(ship.name == card.name for ship in state.fleet(state.turn.seat)):
        return f"{card.name} is in your fleet already"
    return None if slipway(state) else "there is no water to launch her on"


def _why_not_hire(state: State, decree: Decree) -> str | None:
    ship, _ = transport.berth(state, decree)
    if not (person := CREW.get(decree.detail)):
        return "there is no such crew"
    if not (state.at_home(ship) or ship.id in state.campaign.launched):
        return "she must be docked at your harbour"
    if cause := why_not_aboard(ship.card, (*ship.crew, person), len(ship.coins)):
        return cause
    crews = (state.ashore[ship.seat], *(each.crew for each in state.fleet(ship.seat)))
    serving = person.flag and any(person in crew for crew in crews)
    return f"{person.name} serves you already" if serving else None


def _why_not_recruit(state: State, decree: Decree) -> str | None:
    if not decree.square:
        return None
    ship = state.on[decree.square]
    return (
        transport.why_no_room(ship) if state.at_home(ship) else "she is not docked at your harbour"
    )


def _why_not_build(state: State, decree: Decree) -> str | None:
    land = decree.land.number
    if state.phase is Phase.MUSTER:
        return "forts are bought with gold, once the game has begun"
    if state.holders[land] != state.turn.seat:
        return f"you do not hold {state.name(land)}"
    if state.holdings[land].fort:
        return f"{state.name(land)} has a fort already"
    if decree not in (possible := plans(state, land)):
        sites = ", ".join(map(str, possible))
        return f"its sites are: {sites}" if possible else "forts stand only on coasts"
    return None


_CHECKS = {
    Deed.BUY: _why_not_buy,
    Deed.HIRE: _why_not_hire,
    Deed.RECRUIT: _why_not_recruit,
    Deed.BUILD: _why_not_build,
}


def purchase(log: Chronicle, decree: Decree) -> None:
    """What is bought acts next turn, and so does a ship that takes on crew."""
    state, seat = log.sea, log.seat
    port, ship = state.homes[seat], state.on.get(decree.square) if decree.square else None
    log.pay(port, -price(decree))
    match decree.verb:
        case Deed.BUY if berth := slipway(state):
            ship = harbour.launch(log, seat, Commission(SHIPS[decree.detail]), berth)
            log.finish(ship)
            log.change_campaign(launched=(*state.campaign.launched, ship.id))
            log.tell(Bought(seat, ship.id))
        case Deed.HIRE if ship:
            log.change_ship(ship, crew=(*ship.crew, CREW[decree.detail]))
            if ship.id not in state.turn.done:
                log.finish(ship)
            log.tell(Hired(ship.id, CREW[decree.detail].name))
        case Deed.RECRUIT:
            if ship:
                transport.embark(log, ship, 1)
            else:
                log.station(port, 1, spent=True)
            log.tell(Recruited(seat, port, ship.id if ship else None))
        case Deed.BUILD if decree.square:
            card, land = fort_card(decree), decree.land.number
            guns = tuple(range(len(card.guns)))
            log.change_holding(land, fort=Fort(card, decree.square, guns))
            log.change_campaign(fired=(*state.campaign.fired, *((land, gun) for gun in guns)))
            log.tell(Built(seat, land, decree.square, card.name, card.cost))
