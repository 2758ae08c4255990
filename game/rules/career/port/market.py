"""Handle Nassau's market and tavern."""

from collections.abc import Iterator

from game.rules.career.captain import flagship, news
from game.rules.career.data.enums import FREIGHT, GOODS, MEN_PER_UNIT, SEVERE, Ware
from game.rules.career.data.tables import PORT
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action, ActionGroup, first_reason, handy_amounts
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State

_PRIZE, _CARGO = "prize", "cargo"


def _market_offers(state: State) -> Iterator[Action]:
    ship = state.ship
    for number, prize in enumerate(state.prizes, 1):
        yield Action("sell", _PRIZE, number, gold=-prices.prize_price(state, prize))
        yield Action("command", _PRIZE, number, barred=flagship.why_not_command(state, prize.rig))
    if cargo := ship.store.only(GOODS):
        yield Action("sell", _CARGO, gold=-prices.sale_price(state, cargo))
    for cove in dict.fromkeys(ship.store.maps):
        yield Action("sell-map", cove, gold=-PORT.sells[Ware.TREASURE_MAP])
    for ware in ship.store.held(PORT.sells):
        for count in handy_amounts(ship.store[ware], *((1, 5, 10) if ware in FREIGHT else (1,))):
            yield Action(
                "sell", ware, count, gold=-prices.sale_price(state, _lot(state, ware, count))
            )
    for ware, price in PORT.buys.items():
        most = ship.fits(ware, state.gold // price)
        for count in handy_amounts(
            most, *((1, 2, 3, 4, 6) if ware is Ware.CANNON else (1, 5, 12, 16))
        ):
            yield Action("buy", ware, count, gold=price * count)
        if not most:
            full = first_reason((not ship.room_for(ware), "She has no room for more."))
            yield Action("buy", ware, 1, gold=price, barred=full)


def _lot(state: State, ware: Ware, count: int) -> Store:
    return state.ship.store.split(ware, count)[1]


def _sell(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    if action.what == _PRIZE:
        prizes = list(state.prizes)
        tx.log("sold-prize", name=prizes.pop((action.count or 0) - 1).name_id, gold=-action.gold)
        tx.update(prizes=tuple(prizes))
        return
    if action.what == _CARGO:
        left, sold = state.ship.store.without(GOODS), state.ship.store.only(GOODS)
    else:
        left, sold = state.ship.store.split(Ware(action.what), action.count or 0)
    tx.update_ship(store=left)
    entry = "sold-prisoners" if action.what == Ware.PRISONERS else "sold"
    tx.log(entry, cargo=sold.counts, gold=-action.gold)


def _sell_map(tx: CareerTransition, action: Action) -> None:
    tx.update_ship(store=tx.state.ship.store.without_map(action.what))
    tx.log("sold", cargo=Store(maps=(action.what,)).counts, gold=-action.gold)


def _buy(tx: CareerTransition, action: Action) -> None:
    bought = Store({Ware(action.what): action.count or 0})
    tx.gain(bought)
    tx.log("bought", cargo=bought.counts, gold=action.gold)


def _command(tx: CareerTransition, action: Action) -> None:
    prizes, slot = list(tx.state.prizes), (action.count or 0) - 1
    prizes[slot] = flagship.change_flagship(tx, prizes[slot])
    tx.update(prizes=tuple(prizes))


def _tavern_offers(state: State) -> Iterator[Action]:
    ship, done = state.ship, state.done_today
    berths = ship.free_berths
    for units in range(max(1, berths), 0, -1):
        full = first_reason((not berths, "Every berth is taken."))
        yield Action("hire", "crew", units, gold=units * PORT.hire, barred=full)
    room = ship.fits(Ware.PIRATES, ship.hold)
    for units in handy_amounts(room, 1, 2, 4, 6, 10) or [1]:
        full = first_reason((not room, "The hold is full."))
        yield Action("hire", Ware.PIRATES, units, gold=units * PORT.hire, barred=full)
    for stake in PORT.stakes:
        barred = first_reason(
            (done.count("gamble") >= PORT.throws, "Nobody will play you again today.")
        )
        yield Action("gamble", count=stake, gold=stake, barred=barred)
    barred = first_reason(("carouse" in done, "One such night is enough."))
    yield Action("carouse", gold=PORT.carousal * ship.crew, barred=barred)
    for town in state.caribbean.towns:
        yield Action("gossip", town, gold=PORT.rumour)


def _hire(tx: CareerTransition, action: Action) -> None:
    units = action.count or 0
    if action.what == Ware.PIRATES:
        tx.stow({Ware.PIRATES: units})
    else:
        tx.update_ship(crew=tx.state.ship.crew + units)
    tx.log("hired", men=units * MEN_PER_UNIT)


def _gamble(tx: CareerTransition, action: Action) -> None:
    tx.update(done_today=(*tx.state.done_today, action.verb))
    won = tx.passes(odds(tx.state, "gamble"))
    tx.stow({Ware.GOLD: 2 * action.gold * won})
    tx.log("won-at-dice" if won else "lost-at-dice", gold=action.gold)


def _carouse(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    tx.update(done_today=(*state.done_today, action.verb))
    tx.log("caroused")
    if tx.passes(odds(state, "carouse")):
        tx.change_loyalty(1)
    captain = state.captain
    if not captain.pox and captain.hurt < SEVERE and tx.passes(odds(state, "pox")):
        tx.update_captain(pox=True)
        tx.log("pox")


def _gossip(tx: CareerTransition, action: Action) -> None:
    news.gossip(tx, action.what)


MARKET = ActionGroup(
    _market_offers, {"sell": _sell, "sell-map": _sell_map, "buy": _buy, "command": _command}
)
TAVERN = ActionGroup(
    _tavern_offers, {"hire": _hire, "gamble": _gamble, "carouse": _carouse, "gossip": _gossip}
)
