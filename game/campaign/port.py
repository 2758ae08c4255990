"""Lists and makes the deals of a stay in port: ships, crew, refits and the order of sailing."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.chart import Campaign
from game.campaign.fleet import NUMBERS, Hand, KeptShip, with_own_name
from game.campaign.progress import Progress
from game.core.wording import counted, sentence
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW


class Trade(StrEnum):
    BUY = "buy"  # `item` is an index into the campaign's market
    SELL = "sell"
    REFIT = "refit"  # `key` is in `NUMBERS.refits`
    HIRE = "hire"  # `key` is in `NUMBERS.names`
    DISMISS = "dismiss"  # `item` is an index into her crew
    TRANSFER = "transfer"  # the same, and `to` is another ship
    LEAD = "lead"  # she goes to the head of the fleet, and so has the first berth
    MOOR = "moor"  # she is left in port, or sails again if she was


class Deal(NamedTuple):
    trade: Trade
    ship: int = 0  # an index into the fleet, as is `to`
    item: int = 0
    key: str = ""
    to: int = 0


def deals(campaign: Campaign, progress: Progress) -> Iterator[Deal]:
    """Yield every deal that is on offer, whether or not it can be made now."""
    yield from (Deal(Trade.BUY, item=item) for item in range(len(campaign.market)))
    for number, ship in enumerate(progress.ships):
        yield from (Deal(Trade.REFIT, number, key=key) for key in NUMBERS.refits)
        yield from (Deal(Trade.HIRE, number, key=key) for key in NUMBERS.names)
        for hand in range(len(ship.crew)):
            yield Deal(Trade.DISMISS, number, hand)
            others = (to for to in range(len(progress.ships)) if to != number)
            yield from (Deal(Trade.TRANSFER, number, hand, to=to) for to in others)
        yield from (Deal(trade, number) for trade in (Trade.LEAD, Trade.MOOR, Trade.SELL))


def price(campaign: Campaign, progress: Progress, deal: Deal) -> int:
    """Return the gold that a deal costs, which for a sale is below 0."""
    match deal.trade:
        case Trade.BUY:
            return campaign.market[deal.item].cost * NUMBERS.ship_price
        case Trade.SELL:
            return -progress.ships[deal.ship].sale_price
        case Trade.REFIT:
            return NUMBERS.refits[deal.key].price
        case Trade.HIRE:
            return CREW[deal.key].cost * NUMBERS.crew_price
    return 0


def why_not(campaign: Campaign, progress: Progress, deal: Deal) -> str | None:
    """Return why a deal cannot be made, as a sentence, or None if it can."""
    if deal not in deals(campaign, progress):
        return "That is not on offer."
    if progress.under_way:
        return "The fleet is at sea. Finish the mission or give it up first."
    if cause := _hindrance(progress, deal):
        return sentence(cause)
    cost = price(campaign, progress, deal)
    return f"It costs {cost} gold, and you have {progress.gold}." if cost > progress.gold else None


def _hindrance(progress: Progress, deal: Deal) -> str | None:
    ships = progress.ships
    if deal.trade is Trade.BUY:
        full = len(ships) >= NUMBERS.most_ships
        return f"a fleet has at most {counted(NUMBERS.most_ships, 'ship')}" if full else None
    ship = ships[deal.ship]
    match deal.trade:
        case Trade.REFIT if deal.key in ship.refits:
            return "she has that refit already"
        case Trade.REFIT if NUMBERS.refits[deal.key].fitted(ship.card) == ship.card:
            return "it would do nothing for her"
        case Trade.HIRE:
            return _why_not_join(ship, Hand(CREW[deal.key]))
        case Trade.TRANSFER:
            return _why_not_join(ships[deal.to], ship.crew[deal.item])
        case Trade.LEAD if not deal.ship:
            return "she leads the fleet already"
    return None


def _why_not_join(ship: KeptShip, hand: Hand) -> str | None:
    crew = ship.crewed.crew
    if set(hand.card.abilities) <= {ability for person in crew for ability in person.abilities}:
        return "somebody aboard does that work already"
    return why_not_aboard(ship.card, (*crew, hand.card))


def made(campaign: Campaign, progress: Progress, deal: Deal) -> Progress:
    """Return the progress after a deal that `why_not` allows."""
    ships, at = list(progress.ships), deal.ship
    match deal.trade:
        case Trade.BUY:
            ships.append(KeptShip(with_own_name(campaign.market[deal.item], ships)))
        case Trade.SELL:
            del ships[at]
        case Trade.REFIT:
            card = NUMBERS.refits[deal.key].fitted(ships[at].card)
            ships[at] = replace(ships[at], card=card, refits=(*ships[at].refits, deal.key))
        case Trade.HIRE:
            ships[at] = replace(ships[at], crew=(*ships[at].crew, Hand(CREW[deal.key])))
        case Trade.DISMISS | Trade.TRANSFER:
            crew = list(ships[at].crew)
            hand = crew.pop(deal.item)
            ships[at] = replace(ships[at], crew=tuple(crew))
            if deal.trade is Trade.TRANSFER:
                ships[deal.to] = replace(ships[deal.to], crew=(*ships[deal.to].crew, hand))
        case Trade.LEAD:
            ships.insert(0, ships.pop(at))
        case Trade.MOOR:
            ships[at] = replace(ships[at], in_port=not ships[at].in_port)
    gold = progress.gold - price(campaign, progress, deal)
    return replace(progress, gold=gold, ships=tuple(ships))
