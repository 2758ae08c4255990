"""Nassau's market and tavern."""

from collections.abc import Iterator

from game.rules.career import flagship, news, prices
from game.rules.career.actions import Action, Desk, lots, unless
from game.rules.career.checks import odds
from game.rules.career.scribe import Scribe
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import PORT
from game.rules.career.terms import FREIGHT, GOODS, MEN_A_UNIT, SEVERE, Ware

_PRIZE, _CARGO = "prize", "cargo"


def _market(state: State) -> Iterator[Action]:
    ship = state.ship
    for number, prize in enumerate(state.prizes, 1):
        yield Action("sell", _PRIZE, number, gold=-prices.prize_price(state, prize))
        yield Action("command", _PRIZE, number, barred=flagship.why_not_command(state, prize.rig))
    if cargo := ship.store.only(GOODS):
        yield Action("sell", _CARGO, gold=-prices.takings(state, cargo))
    for cove in dict.fromkeys(ship.store.maps):
        yield Action("sell-map", cove, gold=-PORT.sells[Ware.TREASURE_MAP])
    for ware in ship.store.held(PORT.sells):
        for count in lots(ship.store[ware], *((1, 5, 10) if ware in FREIGHT else (1,))):
            yield Action("sell", ware, count, gold=-prices.takings(state, _lot(state, ware, count)))
    for ware, price in PORT.buys.items():
        most = ship.fits(ware, state.gold // price)
        for count in lots(most, *((1, 2, 3, 4, 6) if ware is Ware.CANNON else (1, 5, 12, 16))):
            yield Action("buy", ware, count, gold=price * count)
        if not most:
            full = unless((not ship.room_for(ware), "She has no room for more."))
            yield Action("buy", ware, 1, gold=price, barred=full)


def _lot(state: State, ware: Ware, count: int) -> Store:
    return state.ship.store.split(ware, count)[1]


def _sell(scribe: Scribe, action: Action) -> None:
    state = scribe.state
    if action.what == _PRIZE:
        prizes = list(state.prizes)
        scribe.log("sold-prize", name=prizes.pop((action.count or 0) - 1).name, gold=-action.gold)
        scribe.amend(prizes=tuple(prizes))
        return
    if action.what == _CARGO:
        left, sold = state.ship.store.without(GOODS), state.ship.store.only(GOODS)
    else:
        left, sold = state.ship.store.split(Ware(action.what), action.count or 0)
    scribe.amend_ship(store=left)
    entry = "sold-prisoners" if action.what == Ware.PRISONERS else "sold"
    scribe.log(entry, cargo=str(sold), gold=-action.gold)


def _sell_map(scribe: Scribe, action: Action) -> None:
    scribe.amend_ship(store=scribe.state.ship.store.without_map(action.what))
    scribe.log("sold", cargo=str(Store(maps=(action.what,))), gold=-action.gold)


def _buy(scribe: Scribe, action: Action) -> None:
    bought = Store({Ware(action.what): action.count or 0})
    scribe.gain(bought)
    scribe.log("bought", cargo=str(bought), gold=action.gold)


def _command(scribe: Scribe, action: Action) -> None:
    prizes, slot = list(scribe.state.prizes), (action.count or 0) - 1
    prizes[slot] = flagship.shift_flag(scribe, prizes[slot])
    scribe.amend(prizes=tuple(prizes))


def _tavern(state: State) -> Iterator[Action]:
    ship, done = state.ship, state.done_today
    berths = ship.free_berths
    for units in range(max(1, berths), 0, -1):
        full = unless((not berths, "Every berth is taken."))
        yield Action("hire", "crew", units, gold=units * PORT.hire, barred=full)
    room = ship.fits(Ware.PIRATES, ship.hold)
    for units in lots(room, 1, 2, 4, 6, 10) or [1]:
        full = unless((not room, "The hold is full."))
        yield Action("hire", Ware.PIRATES, units, gold=units * PORT.hire, barred=full)
    for stake in PORT.stakes:
        barred = unless((done.count("gamble") >= PORT.throws, "Nobody will play you again today."))
        yield Action("gamble", count=stake, gold=stake, barred=barred)
    barred = unless(("carouse" in done, "One such night is enough."))
    yield Action("carouse", gold=PORT.carousal * ship.crew, barred=barred)
    for town in state.caribbean.towns:
        yield Action("gossip", town, gold=PORT.rumour)


def _hire(scribe: Scribe, action: Action) -> None:
    units = action.count or 0
    if action.what == Ware.PIRATES:
        scribe.stow({Ware.PIRATES: units})
    else:
        scribe.amend_ship(crew=scribe.state.ship.crew + units)
    scribe.log("hired", men=units * MEN_A_UNIT)


def _gamble(scribe: Scribe, action: Action) -> None:
    scribe.amend(done_today=(*scribe.state.done_today, action.verb))
    won = scribe.passes(odds(scribe.state, "gamble"))
    scribe.stow({Ware.GOLD: 2 * action.gold * won})
    scribe.log("won-at-dice" if won else "lost-at-dice", gold=action.gold)


def _carouse(scribe: Scribe, action: Action) -> None:
    state = scribe.state
    scribe.amend(done_today=(*state.done_today, action.verb))
    scribe.log("caroused")
    if scribe.passes(odds(state, "carouse")):
        scribe.sway(1)
    captain = state.captain
    if not captain.pox and captain.hurt < SEVERE and scribe.passes(odds(state, "pox")):
        scribe.amend_captain(pox=True)
        scribe.log("pox")


def _gossip(scribe: Scribe, action: Action) -> None:
    news.gossip(scribe, action.what)


MARKET = Desk(_market, {"sell": _sell, "sell-map": _sell_map, "buy": _buy, "command": _command})
TAVERN = Desk(_tavern, {"hire": _hire, "gamble": _gamble, "carouse": _carouse, "gossip": _gossip})
