"""Giving himself up, and what the bribe buys."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from game.rules.career import fate, flagship, market, prices, voyage, yard
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.almanac import LAST_DAY
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.scenes import Reckoning
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.state import Ending, State
from game.rules.career.tables import CAPTAIN, PORT, SHIPS
from game.rules.career.terms import Hour, Rig, Ware

_GOALS = (25, 50, 75, 90)  # percent
_STEP = 1000  # gold, between one bribe and the next


def _weight(state: State) -> int:
    return CAPTAIN.short_bribes if state.options.length == "short" else 1


def _bought(bribe: int) -> int:
    for (low, least), (high, most) in pairwise(CAPTAIN.bribes):
        if bribe < high:
            return least + (most - least) * (bribe - low) // (high - low)
    return CAPTAIN.bribes[-1][1]


def chance(state: State, town: str, bribe: int) -> Odds:
    nation, famous = state.caribbean.nations[town], state.options.famous
    found = odds(
        state,
        "pardon",
        the_bribe=_bought(bribe * _weight(state)),
        ships_taken_from_them=state.wronged.get(nation, 0) // CAPTAIN.ships_a_grudge,
        a_price_on_your_head=CAPTAIN.skull_prices[famous.skulls if famous else 0],
    )
    if nation in state.banned:
        return found._replace(reasons=((f"No pardon from {nation.label}", 0),), percent=0)
    return found


def best_hope(state: State) -> tuple[str, Odds]:
    """The town where all that he has would buy the most, and of equals the closest."""
    chart, wealth = state.caribbean, state.wealth
    towns = sorted(chart.towns, key=lambda town: -chart.zones.distance(state.zone, town))
    closest = {chart.nations[town]: town for town in towns}.values()
    return max(
        ((town, chance(state, town, wealth)) for town in closest),
        key=lambda hope: (
            hope[1].percent,
            hope[0] in state.open_towns,
            -chart.zones.distance(state.zone, hope[0]),
        ),
    )


def goals(state: State, town: str) -> list[tuple[int, int]]:
    """Some round chances, each with the bribe that would buy it, as far as any would."""
    bribes = range(0, CAPTAIN.bribes[-1][0] + _STEP, _STEP)
    places = (
        (share, bisect_left(bribes, share, key=lambda bribe: chance(state, town, bribe).percent))
        for share in _GOALS
    )
    return [(share, bribes[place]) for share, place in places if place < len(bribes)]


def town_of(state: State) -> str:
    return state.scene.town if isinstance(state.scene, Reckoning) else state.zone


def life_on(gold: int) -> str:
    return [life for life, least in CAPTAIN.lives.items() if gold >= least][-1]


def weds(state: State, bribe: int) -> bool:
    """The Ring is the last thing to be handed over."""
    rings = state.ship.store[Ware.RING] + (state.stash.store[Ware.RING] if state.stash else 0)
    return bool(rings) and state.wealth - bribe - PORT.sells[Ware.RING] >= CAPTAIN.dowry


def keeps_charm(state: State, bribe: int) -> bool:
    """A Shrunken Head that goes with the bribe re-rolls nothing."""
    return state.wealth - bribe >= PORT.sells[Ware.SHRUNKEN_HEAD]


def _bribes(state: State) -> Iterator[Action]:
    nation = state.caribbean.nations[town_of(state)]
    hopeless = nation in state.banned and not state.scene
    barred = unless((hopeless, f"{nation.label} will never pardon you."))
    useful = min(state.wealth, CAPTAIN.bribes[-1][0] // _weight(state) + 1)
    for bribe in (state.wealth, *reversed(range(_STEP, useful, _STEP))):
        yield Action("surrender", count=bribe, barred=barred)


def _surrender(scribe: Scribe, action: Action) -> None:
    state, bribe = scribe.state, action.count or 0
    town = town_of(state)
    name, left = state.caribbean.name(town), state.wealth - bribe
    scribe.log("surrendered", town=name, gold=bribe)
    if not keeps_charm(state, bribe):
        scribe.amend_ship(store=state.ship.store.without([Ware.SHRUNKEN_HEAD]))
    if scribe.passes(chance(state, town, bribe)):
        fate.end(scribe, Ending("pardoned", name, bribe, left, life_on(left), weds(state, bribe)))
    fate.end(scribe, Ending("refused", name, bribe))


def _reckoning_offers(state: State) -> Iterator[Action]:
    """A castaway can raise the price of a Sloop on his jewels, or on his prizes in Nassau."""
    if scene_of(state, Reckoning).cause == "beached":
        price, late = SHIPS[Rig.SLOOP].price, state.day == LAST_DAY
        barred = unless((late, "The year is out."))
        yield Action("launch", Rig.SLOOP, gold=price, barred=barred)
        for number, prize in enumerate(state.prizes, 1):
            yield Action("sell", "prize", number, gold=-prices.prize_price(state, prize))
            unfit = flagship.why_not_command(state, prize.rig)
            yield Action("command", "prize", number, barred=barred or unfit)
        for ware in state.ship.store.held(PORT.sells):
            yield Action("sell", ware, 1, gold=-PORT.sells[ware])
    yield from _bribes(state)


def _launch(scribe: Scribe, action: Action) -> None:
    """A new Sloop, or a prize of his own. She comes manned, and with her powder."""
    prizes = list(scribe.state.prizes)
    new = prizes.pop(action.count - 1) if action.count else yard.new_ship(scribe, Rig.SLOOP)
    scribe.amend(prizes=tuple(prizes))
    flagship.shift_flag(scribe, new)
    ship = scribe.state.ship
    scribe.amend_ship(crew=ship.berths, loyalty=CAPTAIN.loyalty)
    scribe.stow({Ware.POWDER: ship.kind.magazine})
    docked_on = scribe.state.day if voyage.has_a_berth(scribe.state) else None
    scribe.amend(scene=None, adrift_until=None, docked_on=docked_on, hour=Hour.NIGHT)


OFF_THE_TOWN = Desk(_bribes, {"surrender": _surrender})
RECKONING = Desk(
    _reckoning_offers,
    {
        "surrender": _surrender,
        "launch": _launch,
        "command": _launch,
        "sell": market.MARKET.deeds["sell"],
    },
)
