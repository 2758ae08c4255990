"""Handle asking for a pardon: the bribe, its odds, and the life that follows."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from game.rules.career.captain import fate, flagship
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Hour, Rig, Ware
from game.rules.career.data.tables import CAPTAIN, PORT, SHIPS
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Reckoning
from game.rules.career.model.state import Ending, State
from game.rules.career.port import market, yard
from game.rules.career.sailing import voyage

_GOALS = (25, 50, 75, 90)  # percent
_BRIBE_STEP, _WIDE_STEP = 1000, 5000  # gold, between one bribe and the next
_DEAR = 60  # the percent of a bribe that counts, below which the steps are wide


def bribe_percent(state: State) -> int:
    """Return the percent of a bribe that counts, by the campaign's length and difficulty."""
    options = state.options
    times = CAPTAIN.short_bribes if options.length == "short" else 1
    dear = VARIETY.difficulty.dear_pardon[options.length] if options.dear_pardon else 100
    return times * dear * state.caribbean.difficulty.bribes // 100


def _largest_bribe(state: State) -> int:
    """Return the bribe beyond which more gold buys nothing."""
    return CAPTAIN.bribes[-1][0] * 100 // bribe_percent(state)


def _bribe_step(state: State) -> int:
    return _WIDE_STEP if bribe_percent(state) < _DEAR else _BRIBE_STEP


def _bribe_points(bribe: int) -> int:
    """Return the points that a bribe adds to the odds, interpolated from captain.toml."""
    for (low, least), (high, most) in pairwise(CAPTAIN.bribes):
        if bribe < high:
            return least + (most - least) * (bribe - low) // (high - low)
    return CAPTAIN.bribes[-1][1]


def pardon_odds(state: State, town: str, bribe: int) -> Odds:
    nation, famous = state.caribbean.nations[town], state.options.famous
    found = odds(
        state,
        "pardon",
        the_bribe=_bribe_points(bribe * bribe_percent(state) // 100),
        ships_taken_from_them=state.wronged.get(nation, 0) // CAPTAIN.ships_a_grudge,
        a_price_on_your_head=CAPTAIN.skull_prices[famous.skulls if famous else 0],
    )
    if nation in state.banned:
        return found._replace(reasons=((f"No pardon from {nation.label}", 0),), percent=0)
    return found


def best_town(state: State) -> tuple[str, Odds]:
    """Return the town where all the captain's wealth buys the best odds, and those odds.

    A tie goes to the closest town.
    """
    caribbean, wealth = state.caribbean, state.wealth
    towns = sorted(caribbean.towns, key=lambda town: -caribbean.zones.distance(state.zone, town))
    closest = {caribbean.nations[town]: town for town in towns}.values()
    return max(
        ((town, pardon_odds(state, town, wealth)) for town in closest),
        key=lambda hope: (
            hope[1].percent,
            hope[0] in state.open_towns,
            -caribbean.zones.distance(state.zone, hope[0]),
        ),
    )


def bribe_goals(state: State, town: str) -> list[tuple[int, int]]:
    """Return (percent, bribe) for each of a few round chances that some bribe would buy."""
    bribes = range(0, _largest_bribe(state) + _bribe_step(state), _bribe_step(state))
    places = (
        (
            percent,
            bisect_left(bribes, percent, key=lambda bribe: pardon_odds(state, town, bribe).percent),
        )
        for percent in _GOALS
    )
    return [(percent, bribes[place]) for percent, place in places if place < len(bribes)]


def town_of(state: State) -> str:
    """Return the town at which a pardon would be asked for now."""
    return state.scene.town if isinstance(state.scene, Reckoning) else state.zone


def later_life(gold: int) -> str:
    """Return the id of the life that this much gold buys."""
    return [life for life, least in CAPTAIN.lives.items() if gold >= least][-1]


def marries(state: State, bribe: int) -> bool:
    """Return whether a Ring and the dowry are left. The Ring is the last thing handed over."""
    rings = state.ship.store[Ware.RING] + (state.stash.store[Ware.RING] if state.stash else 0)
    return bool(rings) and state.wealth - bribe - PORT.sells[Ware.RING] >= CAPTAIN.dowry


def keeps_charm(state: State, bribe: int) -> bool:
    """Return whether the bribe leaves a Shrunken Head free to re-roll the pardon."""
    return state.wealth - bribe >= PORT.sells[Ware.SHRUNKEN_HEAD]


def _surrender_offers(state: State) -> Iterator[Action]:
    nation = state.caribbean.nations[town_of(state)]
    hopeless = nation in state.banned and not state.scene
    barred = first_reason((hopeless, f"{nation.label} will never pardon you."))
    step = _bribe_step(state)
    useful = min(state.wealth, _largest_bribe(state) + 1)
    for bribe in (state.wealth, *reversed(range(step, useful, step))):
        yield Action("surrender", count=bribe, barred=barred)


def _surrender(tx: CareerTransition, action: Action) -> None:
    state, bribe = tx.state, action.count or 0
    town = town_of(state)
    name, left = state.caribbean.name(town), state.wealth - bribe
    tx.log("surrendered", town=name, gold=bribe)
    if not keeps_charm(state, bribe):
        tx.update_ship(store=state.ship.store.without([Ware.SHRUNKEN_HEAD]))
    if tx.passes(pardon_odds(state, town, bribe)):
        fate.end_career(
            tx, Ending("pardoned", name, bribe, left, later_life(left), marries(state, bribe))
        )
    fate.end_career(tx, Ending("refused", name, bribe))


def _reckoning_offers(state: State) -> Iterator[Action]:
    """Offer the pardon. A castaway may instead sell what he has, and get a ship."""
    if scene_of(state, Reckoning).cause == "beached":
        price, late = SHIPS[Rig.SLOOP].price, state.day == LAST_DAY
        barred = first_reason((late, "The year is out."))
        closed = state.options.nassau_only and not state.nassau_open
        no_market = first_reason((closed, "Nassau is closed, and nobody else will trade."))
        yield Action("launch", Rig.SLOOP, gold=price, barred=barred or no_market)
        for number, prize in enumerate(state.prizes, 1):
            yield Action("sell", "prize", number, gold=-prices.prize_price(state, prize))
            unfit = flagship.why_not_command(state, prize.rig)
            yield Action("command", "prize", number, barred=barred or unfit)
        for ware in state.ship.store.held(PORT.sells):
            yield Action("sell", ware, 1, gold=-PORT.sells[ware], barred=no_market)
    yield from _surrender_offers(state)


def _launch(tx: CareerTransition, action: Action) -> None:
    """Give a castaway a new Sloop or one of his prizes, with a full crew and magazine."""
    prizes = list(tx.state.prizes)
    new = prizes.pop(action.count - 1) if action.count else yard.new_ship(tx, Rig.SLOOP)
    tx.update(prizes=tuple(prizes))
    flagship.change_flagship(tx, new)
    ship = tx.state.ship
    tx.update_ship(crew=ship.berths, loyalty=CAPTAIN.loyalty)
    tx.stow({Ware.POWDER: ship.kind.magazine})
    docked_on = tx.state.day if voyage.can_dock(tx.state) else None
    tx.update(scene=None, adrift_until=None, docked_on=docked_on, hour=Hour.NIGHT)


OFF_THE_TOWN = ActionGroup(_surrender_offers, {"surrender": _surrender})
RECKONING = ActionGroup(
    _reckoning_offers,
    {
        "surrender": _surrender,
        "launch": _launch,
        "command": _launch,
        "sell": market.MARKET.handlers["sell"],
    },
)
