"""What a decree is called, and what it would come to."""

from math import atan2, tau

from game.client.naval import words as at_sea
from game.client.naval.words import percent, shot_odds
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import battles, bombardment, cards, forts, market, transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.options import ARMY, FORT, FortCard, Power
from game.rules.conquest.state import State
from game.rules.conquest.world import World
from game.rules.naval import gunnery
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.sea import Order

FOR_A_SHIP = (Deed.LOAD, Deed.UNLOAD, Deed.STOW, Deed.CACHE, Deed.MEND, Deed.BOMBARD, Deed.SHELL)

_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_POWERS = {
    Power.PICKS_MASTS: "You pick the masts it fells.",
    Power.ONE_LONG_SHOT: "One gun a turn has double range.",
    Power.DOUBLE_RANGE: "Double range.",
    Power.FIRES_OVER_SHIPS: "Fires over ships.",
    Power.CASEMATES: "Ships cannot knock out its L guns.",
}
_SHORT = {
    Deed.LOAD: "Load army", Deed.UNLOAD: "Land army", Deed.INVADE: "Invade", Deed.STOW: "Load gold",
    Deed.CACHE: "Land gold", Deed.MEND: "Mend fort", Deed.SHELL: "Shell fort",
    Deed.SALVO: "Fire fort", Deed.READY: "Set sail", Deed.FIGHT: "Fight on",
    Deed.TRADE: "Trade a set of cards",
}  # fmt: skip


def short_label(decree: Decree) -> str:
    return _SHORT.get(decree.verb, decree.verb.capitalize())


def label(state: State, decree: Decree) -> str:
    land, to = (state.name(place.number) for place in (decree.land, decree.to))
    ship = state.on.get(decree.square) if decree.square else None
    match decree.verb:
        case Deed.HOME | Deed.HARBOUR:
            return f"Make {land} your {decree.verb}"
        case Deed.PLACE:
            return f"Place an army in {land}"
        case Deed.BUY:
            return f"Buy {SHIPS[decree.detail].name}"
        case Deed.HIRE if ship:
            return f"Hire {CREW[decree.detail].name} for {ship.name}"
        case Deed.RECRUIT:
            return f"Buy an army {f'aboard {ship.name}' if ship else 'ashore'}"
        case Deed.BUILD:
            return f"{market.fort_card(decree).name} in {land}"
        case Deed.MARCH | Deed.ATTACK:
            return f"{'March to' if decree.verb is Deed.MARCH else 'Attack'} {to} from {land}"
        case Deed.SEND:
            return f"Send {counted(int(decree.detail), 'army')}"
        case Deed.INVADE | Deed.BOMBARD:
            return f"{short_label(decree)} {land}"
        case Deed.SHELL:
            return f"Shell {land}'s fort"
        case Deed.SALVO if ship:
            return f"Fire the fort at {ship.name}"
    return short_label(decree)


def in_full(state: State, choice: Choice) -> str:
    return label(state, choice) if isinstance(choice, Decree) else at_sea.label(state, choice)


def defenders(state: State, land: int) -> str:
    holding = state.holdings[land]
    fort = f"a fort worth {holding.walls}" * bool(holding.walls)
    return " and ".join(
        filter(None, [counted(holding.armies, "army") * bool(holding.armies), fort])
    )


def chance(state: State, force: int, land: int, keep: int = 0) -> str:
    holding = state.holdings[land]
    return percent(min(battles.odds(force, holding.armies, holding.walls, keep).wins, 0.999))


def fort_guns(card: FortCard) -> str:
    guns = [str(gun) for gun in card.guns]
    return " ".join([f"Guns {' '.join(guns)}.", *(_POWERS[power] for power in card.powers)])


def _which_site(world: World, site: Square) -> str:
    """How it lies among the ordinary sites of its land, if there are several."""
    sites = [each for each, card in forts.sites(world, world.land_at[site]) if card is FORT]
    turn = atan2(sum(site.x - s.x for s in sites), sum(site.y - s.y for s in sites)) / tau
    return f"The {_POINTS[round(turn * 8) % 8]} site. " * (len(sites) > 1)


def meaning(state: State, decree: Decree) -> str:
    land, ship = decree.land.number, state.on.get(decree.square) if decree.square else None
    berth = state.island_of(ship) if ship else None
    match decree.verb:
        case Deed.BUILD if decree.square:
            card = market.fort_card(decree)
            site = "" if decree.detail else _which_site(state.waters, decree.square)
            return f"{card.cost} gold. {site}{fort_guns(card)} Range {forts.longest_range(card)}."
        case Deed.INVADE:
            force = sum(transport.fresh(state, each) for each in transport.force(state, decree))
            odds = chance(state, force, land)
            return f"Land {force} against {defenders(state, land)}: {odds} to take it."
        case Deed.UNLOAD if ship and berth is not None:
            free = transport.lands_freely(state, ship.seat, berth)
            price = "is free" if free else "takes her action"
            return f"Put armies ashore in {state.name(berth)}. It {price}."
        case Deed.STOW if ship and berth is not None:
            gold = sum(transport.stowable(state, ship, berth))
            return f"Take {gold} gold aboard. It takes her action."
        case Deed.BOMBARD | Deed.SHELL if ship:
            return _at_the_shore(state, decree)
        case Deed.SALVO if ship:
            guns = forts.targets(state, land)[ship]
            return f"{counted(len(guns.aims), 'gun')} at {ship.name}: {shot_odds(guns, [])}"
    return {
        Deed.LOAD: "Take armies aboard. It takes her action, and they cannot land this turn.",
        Deed.CACHE: "Leave her coins here. Gold is spent only at your harbour.",
        Deed.MEND: "Restore one of the fort's guns. It takes her action.",
        Deed.RECRUIT: f"An army costs {ARMY.cost}, and acts from next turn.",
        Deed.WITHDRAW: "The survivors go back aboard.",
        Deed.TRADE: f"A set brings {cards.set_worth(state)} armies.",
    }.get(decree.verb, f"{label(state, decree)}.")


def _at_the_shore(state: State, decree: Decree) -> str:
    found, land = bombardment.volley(state, decree), decree.land.number
    assert found and decree.square
    guns, outcomes = found[0], gunnery.outcomes(found[0])
    hit = percent(1 - outcomes[0])
    if decree.verb is Deed.BOMBARD:
        risk = bombardment.at_risk(state, state.on[decree.square], land)
        warning = (
            "Another miss costs her a mast!" if risk else "Two misses running cost her a mast."
        )
        ship = state.on[decree.square]
        left = len(ship.guns.keys() - set((state.order_of(ship) or Order(ship.id)).fired))
        return f"1 of {counted(left, 'gun')} left: {hit} to kill an army. {warning}"
    if guns.sinks:
        return f"{hit} to raze the abandoned fort."
    return f"{counted(len(guns.aims), 'gun')} at the fort: {hit} to knock out a gun."
