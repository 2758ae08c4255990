"""Implements buying ships, crew, armies and forts. In the muster, fleet points stand for gold."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.board import Terrain
from game.core.grid import Square
from game.core.wording import slug
from game.rules.conquest import forts, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.events import Built, Recruited
from game.rules.conquest.options import ARMY, FORT, NAMED_FORTS, FortCard
from game.rules.conquest.state import Fort, Phase, State
from game.rules.conquest.transition import ConquestTransition
from game.rules.conquest.world import World
from game.rules.naval import harbour
from game.rules.naval.cards import Crew, ShipCard
from game.rules.naval.events import Bought, Hired
from game.rules.naval.fleets import CrewedShip
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship


def proposals(state: State) -> Iterator[LandAction]:
    """Yield the purchases that may be legal, for `choices` to check."""
    seat = state.turn.seat
    gold = state.gold(seat)
    yield LandAction(LandVerb.RECRUIT)
    yield from (
        LandAction(LandVerb.BUY, detail=name) for name, card in SHIPS.items() if card.cost <= gold
    )
    for ship in in_port(state):
        yield LandAction(LandVerb.RECRUIT, square=ship.square)
        flags = (None, ship.card.flag)
        names = (name for name, each in CREW.items() if each.cost <= gold and each.flag in flags)
        yield from (LandAction(LandVerb.HIRE, square=ship.square, detail=name) for name in names)
    for land in state.held(seat):
        yield from (each for each in build_actions(state, land) if price(each) <= gold)


def in_port(state: State) -> list[Ship]:
    """Return the ships that can take on crew: those at the harbour or just launched."""
    fleet = state.fleet(state.turn.seat)
    return [ship for ship in fleet if state.at_home(ship) or ship.id in state.campaign.launched]


def build_actions(state: State, land: int) -> list[LandAction]:
    """Return a build action for each fort that could stand in that land."""
    place = state.waters.lands[land].place
    return [
        LandAction(
            LandVerb.BUILD, place, square=site, detail="" if card is FORT else slug(card.name)
        )
        for site, card in forts.sites(state.waters, land)
    ]


def fort_card(action: LandAction) -> FortCard:
    return NAMED_FORTS.get(action.detail, FORT)


def price(action: LandAction) -> int:
    cards: dict[LandVerb, ShipCard | Crew | FortCard | None] = {
        LandVerb.BUY: SHIPS.get(action.detail),
        LandVerb.HIRE: CREW.get(action.detail),
        LandVerb.BUILD: fort_card(action),
    }
    return (cards.get(action.verb) or ARMY).cost


def owed_to_ships(state: State) -> int:
    """Return the points that the muster must still spend on ships."""
    least = state.waters.options.least_on_ships
    spent = sum(ship.card.cost for ship in state.fleet(state.turn.seat))
    return max(0, least - spent) if state.phase is Phase.MUSTER else 0


def launch_square(state: State) -> Square | None:
    """Return where a new ship would be launched: a free harbour beach, or the nearest sea."""
    berths = _berths(state.waters, state.homes[state.turn.seat])
    return next((square for square in berths if square not in state.on), None)


@lru_cache(maxsize=32)
def _berths(world: World, land: int) -> list[Square]:
    miles = world.lanes.miles(world.lands[land].beaches)
    open_sea = sorted((miles[s], s) for s in miles if world.lanes.water[s] is Terrain.SEA)
    return [*(beach for coast in world.coasts(land) for beach in coast), *(s for _, s in open_sea)]


def why_not(state: State, action: LandAction) -> str | None:
    seat, coin = state.turn.seat, "points" if state.phase is Phase.MUSTER else "gold"
    if state.harbour(seat) is None:
        return "you have no harbour"
    if action.verb is not LandVerb.BUY and owed_to_ships(state):
        return f"at least {state.waters.options.least_on_ships} points must go on ships first"
    if cause := _CHECKS[action.verb](state, action):
        return cause
    if (cost := price(action)) > state.gold(seat):
        return f"that costs {cost} {coin}, and you have {state.gold(seat)}"
    return None


def _why_not_buy(state: State, action: LandAction) -> str | None:
    if not (card := SHIPS.get(action.detail)):
        return "there is no such ship to buy"
    if any(ship.name == card.name for ship in state.fleet(state.turn.seat)):
        return f"{card.name} is in your fleet already"
    return None if launch_square(state) else "there is no water to launch her on"


def _why_not_hire(state: State, action: LandAction) -> str | None:
    ship, _ = transport.ship_and_land(state, action)
    if not (person := CREW.get(action.detail)):
        return "there is no such crew"
    if not (state.at_home(ship) or ship.id in state.campaign.launched):
        return "she must be docked at your harbour"
    if cause := state.why_not_join(ship, person):
        return cause
    crews = (state.ashore[ship.seat], *(each.crew for each in state.fleet(ship.seat)))
    serving = person.flag and any(person in crew for crew in crews)
    return f"{person.name} serves you already" if serving else None


def _why_not_recruit(state: State, action: LandAction) -> str | None:
    if not action.square:
        return None
    ship = state.on[action.square]
    if not state.at_home(ship):
        return "she is not docked at your harbour"
    return transport.why_no_room(state, ship)


def _why_not_build(state: State, action: LandAction) -> str | None:
    land = action.land.number
    if state.phase is Phase.MUSTER:
        return "forts are bought with gold, once the game has begun"
    if state.holders[land] != state.turn.seat:
        return f"you do not hold {state.name(land)}"
    if state.holdings[land].fort:
        return f"{state.name(land)} has a fort already"
    if action not in (possible := build_actions(state, land)):
        sites = ", ".join(map(str, possible))
        return f"its sites are: {sites}" if possible else "forts stand only on coasts"
    return None


_CHECKS = {
    LandVerb.BUY: _why_not_buy,
    LandVerb.HIRE: _why_not_hire,
    LandVerb.RECRUIT: _why_not_recruit,
    LandVerb.BUILD: _why_not_build,
}


def purchase(tx: ConquestTransition, action: LandAction) -> None:
    """Pay for a purchase and place it.

    It cannot act until next turn, and nor can a ship that takes on crew.
    """
    state, seat = tx.state, tx.seat
    port, ship = state.homes[seat], state.on.get(action.square) if action.square else None
    tx.pay(port, -price(action))
    match action.verb:
        case LandVerb.BUY if berth := launch_square(state):
            ship = harbour.launch(tx, seat, CrewedShip(SHIPS[action.detail]), berth)
            tx.finish(ship)
            tx.update_campaign(launched=(*state.campaign.launched, ship.id))
            tx.emit(Bought(seat, ship.id))
        case LandVerb.HIRE if ship:
            tx.update_ship(ship, crew=(*ship.crew, CREW[action.detail]))
            if ship.id not in state.turn.done:
                tx.finish(ship)
            tx.emit(Hired(ship.id, CREW[action.detail].name))
        case LandVerb.RECRUIT:
            if ship:
                transport.embark(tx, ship, 1)
            else:
                tx.station(port, 1, spent=True)
            tx.emit(Recruited(seat, port, ship.id if ship else None))
        case LandVerb.BUILD if action.square:
            card, land = fort_card(action), action.land.number
            guns = tuple(range(len(card.guns)))
            tx.update_holding(land, fort=Fort(card, action.square, guns))
            tx.update_campaign(fired=(*state.campaign.fired, *((land, gun) for gun in guns)))
            tx.emit(Built(seat, land, action.square, card.name, card.cost))
