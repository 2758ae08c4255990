"""Names each action, and says what it would come to."""

from game.client.modes.naval import words as at_sea
from game.client.modes.naval.words import percent, shot_odds
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import battles, bombardment, cards, forts, market, transport, truces
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.options import ARMY, NUMBERS, FortCard, Power
from game.rules.conquest.state import State, Truce
from game.rules.naval import gunnery
from game.rules.naval.actions import Action, Verb
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.sea import Order

FOR_A_SHIP = (
    LandVerb.LOAD,
    LandVerb.UNLOAD,
    LandVerb.STOW,
    LandVerb.CACHE,
    LandVerb.MEND,
    LandVerb.BOMBARD,
    LandVerb.SHELL,
)

COINS_COME = "Her coins come when the round ends."

_POWERS = {
    Power.PICKS_MASTS: "You pick the masts it fells.",
    Power.ONE_LONG_SHOT: "One gun a turn has double range.",
    Power.DOUBLE_RANGE: "Double range.",
    Power.FIRES_OVER_SHIPS: "Fires over ships.",
    Power.CASEMATES: "Ships cannot knock out its L guns.",
}
_SHORT = {
    LandVerb.LOAD: "Load army",
    LandVerb.UNLOAD: "Land army",
    LandVerb.INVADE: "Invade",
    LandVerb.STOW: "Load gold",
    LandVerb.CACHE: "Land gold",
    LandVerb.MEND: "Mend fort",
    LandVerb.SHELL: "Shell fort",
    LandVerb.SALVO: "Fire fort",
    LandVerb.READY: "Set sail",
    LandVerb.FIGHT: "Fight on",
    LandVerb.TRADE: "Trade a set of cards",
}


def short_label(action: LandAction) -> str:
    return _SHORT.get(action.verb, action.verb.capitalize())


def label(state: State, action: Choice) -> str:
    if isinstance(action, Action):
        return at_sea.label(state, action)
    land, to = (state.name(place.number) for place in (action.land, action.to))
    ship = state.on.get(action.square) if action.square else None
    match action.verb:
        case LandVerb.HOME | LandVerb.HARBOUR:
            return f"Make {land} your {action.verb}"
        case LandVerb.PLACE:
            return f"Place an army in {land}"
        case LandVerb.BUY:
            return f"Buy {SHIPS[action.detail].name}"
        case LandVerb.HIRE if ship:
            return f"Hire {CREW[action.detail].name} for {ship.name}"
        case LandVerb.RECRUIT:
            return f"Buy an army {f'aboard {ship.name}' if ship else 'ashore'}"
        case LandVerb.BUILD:
            return f"{market.fort_card(action).name} in {land}"
        case LandVerb.MARCH | LandVerb.ATTACK:
            return f"{'March to' if action.verb is LandVerb.MARCH else 'Attack'} {to} from {land}"
        case LandVerb.SEND:
            return f"Send {counted(int(action.detail), 'army')}"
        case LandVerb.INVADE | LandVerb.BOMBARD:
            return f"{short_label(action)} {land}"
        case LandVerb.SHELL:
            return f"Shell {land}'s fort"
        case LandVerb.SALVO if ship:
            return f"Fire the fort at {ship.name}"
        case LandVerb.TRUCE:
            terms = truces.terms(state, action)
            name, length = NUMBERS.seats[terms.to], counted(terms.rounds, "round")
            tribute = f" and {terms.tribute} gold" * bool(terms.tribute)
            return f"Offer {name} {length} of truce{tribute}"
        case LandVerb.BREAK:
            return f"Break the truce with {NUMBERS.seats[truces.other_party(action)]}"
    return short_label(action)


def defenders(state: State, land: int) -> str:
    holding = state.holdings[land]
    fort = f"a fort worth {holding.walls}" * bool(holding.walls)
    return " and ".join(
        filter(None, [counted(holding.armies, "army") * bool(holding.armies), fort])
    )


def nearest_land(state: State, square: Square) -> str:
    """Return the name of the land nearest to a square, as the chart shows no names of squares."""
    waters = state.waters
    shore = min(waters.land_at, key=lambda each: waters.board.grid.gap(square, each))
    return state.name(waters.land_at[shore])


def chance(state: State, force: int, land: int, keep: int = 0) -> str:
    """Return a force's chance of taking the land, as a percentage that is never 100."""
    holding = state.holdings[land]
    return percent(min(battles.odds(force, holding.armies, holding.walls, keep).wins, 0.999))


def fort_guns(card: FortCard) -> str:
    guns = [str(gun) for gun in card.guns]
    return " ".join([f"Guns {' '.join(guns)}.", *(_POWERS[power] for power in card.powers)])


def prize_money(state: State) -> str:
    gold = state.waters.options.prize_money
    return f"Each hit earns {gold} gold." if gold else ""


def standing(state: State, seat: int) -> str:
    """Return how strong a faction is, in one sentence."""
    held = counted(state.territories(seat), "territory")
    forces = f"{counted(state.armies(seat), 'army')} and {counted(len(state.fleet(seat)), 'ship')}"
    return f"{NUMBERS.seats[seat]} has {held}, {forces}."


def truce_terms(truce: Truce, reader: int) -> str:
    """Return a truce's length, its tribute, and what it would cost the reader to break."""
    tribute = f" {NUMBERS.seats[truce.seat]} pays {truce.tribute} gold for it." * bool(
        truce.tribute
    )
    breach = f"Breaking it would cost you {truces.breach_price(truce, reader)} gold."
    return f"Neither attacks the other until round {truce.last_round} ends.{tribute} {breach}"


def meaning(state: State, action: Choice) -> str:
    """Return what the action would do, with its price or odds."""
    if isinstance(action, Action):
        prize = prize_money(state) if action.verb is Verb.FIRE else ""
        return f"{at_sea.meaning(state, action)} {prize}".strip()
    land, ship = action.land.number, state.on.get(action.square) if action.square else None
    berth = state.island_of(ship) if ship else None
    match action.verb:
        case LandVerb.BUILD:
            card = market.fort_card(action)
            reach = f"Range {forts.longest_range(card)}."
            return f"{label(state, action)}, for {card.cost} gold. {fort_guns(card)} {reach}"
        case LandVerb.ACCEPT if offer := state.campaign.offer:
            return truce_terms(offer, offer.to)
        case LandVerb.INVADE:
            force = sum(
                transport.armies_able_to_land(state, each)
                for each in transport.invading_ships(state, action)
            )
            odds = chance(state, force, land)
            return f"Land {force} against {defenders(state, land)}: {odds} to take it."
        case LandVerb.UNLOAD if ship and berth is not None:
            free = transport.lands_freely(state, ship.seat, berth)
            price = "is free" if free else "takes her action"
            return f"Put armies ashore in {state.name(berth)}. It {price}."
        case LandVerb.STOW if ship and berth is not None:
            gold = sum(transport.stowable(state, ship, berth))
            return f"Take {gold} gold aboard. It takes her action."
        case LandVerb.BOMBARD | LandVerb.SHELL if ship:
            return _bombardment_meaning(state, action)
        case LandVerb.SALVO if ship:
            guns = forts.targets(state, land)[ship]
            return f"{counted(len(guns.aims), 'gun')} at {ship.name}: {shot_odds(guns, [])}"
    return {
        LandVerb.LOAD: "Take armies aboard. It takes her action, and they cannot land this turn.",
        LandVerb.CACHE: "Leave her coins here. Gold is spent only at your harbour.",
        LandVerb.MEND: "Restore one of the fort's guns. It takes her action.",
        LandVerb.RECRUIT: f"An army costs {ARMY.cost}, and acts from next turn.",
        LandVerb.REFUSE: "The war goes on. Refusing costs nothing.",
        LandVerb.WITHDRAW: "The survivors go back aboard.",
        LandVerb.TRADE: f"A set brings {cards.set_worth(state)} armies.",
    }.get(action.verb, f"{label(state, action)}.")


def _bombardment_meaning(state: State, action: LandAction) -> str:
    found, land = bombardment.volley(state, action), action.land.number
    assert found and action.square
    guns, outcomes = found[0], gunnery.outcomes(found[0])
    hit = percent(1 - outcomes[0])
    if action.verb is LandVerb.BOMBARD:
        risk = bombardment.at_risk(state, state.on[action.square], land)
        warning = (
            "Another miss costs her a mast!" if risk else "Two misses running cost her a mast."
        )
        ship = state.on[action.square]
        left = len(ship.guns.keys() - set((state.order_of(ship) or Order(ship.id)).fired))
        gun = f"1 of {counted(left, 'gun')} at {state.name(land)}"
        return f"{gun}: {hit} to kill an army. {warning}"
    if guns.sinks:
        return f"{hit} to raze the abandoned fort."
    return f"{counted(len(guns.aims), 'gun')} at the fort: {hit} to knock out a gun."
