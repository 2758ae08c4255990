"""Roll the day's weather, and handle storms."""

from collections.abc import Iterator

from game.rules.career.captain import fate
from game.rules.career.data import calendar, dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Weather, Wind
from game.rules.career.data.tables import SEA, Damage
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Storm
from game.rules.career.model.events import Blew
from game.rules.career.model.state import State


def roll_weather(tx: CareerTransition) -> None:
    """Roll the weather once a day for a ship at sea. Bad weather outside a cove is a storm."""
    state = tx.state
    if state.weather_on == state.day or state.docked or state.adrift_until is not None:
        return
    first, last = SEA.hurricane_months
    stormy = first <= calendar.month_of(state.day) <= last
    weather = dice.roll_on_table(tx.chance, SEA.hurricane_weather if stormy else SEA.weather)
    wind = dice.roll_on_table(tx.chance, SEA.winds[weather])
    tx.update(weather=weather, wind=wind, weather_on=state.day)
    tx.emit(Blew(weather, wind))
    if weather is Weather.BAD and not state.in_cove:
        tx.update(scene=Storm())


def is_spared(state: State) -> bool:
    """Return whether it is so early in a career with a fair start that no storm can sink her."""
    options = state.options
    early = state.day < options.opening + VARIETY.difficulty.fair_days
    return options.fair_start and early and not state.caribbean.difficulty.stormy_start


def storm_damage(state: State) -> Damage:
    return SEA.storms["hurricane" if state.wind is Wind.HURRICANE else "gale"]


def ride_odds(state: State) -> Odds:
    return odds(state, "ride", a_stout_hull=state.ship.hull)


def shelter_odds(state: State) -> Odds:
    return odds(state, "shelter", deep_draught=not state.ship.kind.shallow)


def _offers(_: State) -> Iterator[Action]:
    yield Action("ride")
    yield Action("shelter")


def _ride(tx: CareerTransition, _: Action) -> None:
    if tx.passes(ride_odds(tx.state)):
        tx.log("rode-out")
    else:
        _damage_ship(tx, storm_damage(tx.state), "battered")
    tx.update(scene=None)


def _shelter(tx: CareerTransition, _: Action) -> None:
    if tx.passes(shelter_odds(tx.state)):
        tx.log("sheltered")
    else:
        _damage_ship(tx, SEA.storms["aground"], "aground")
        if not (is_spared(tx.state) or tx.passes(odds(tx.state, "refloat"))):
            fate.founder(tx)
    tx.update(scene=None)


def _damage_ship(tx: CareerTransition, damage: Damage, entry: str) -> None:
    ship = tx.state.ship
    sails = min(ship.sails, dice.roll_between(tx.chance, damage.sails))
    hull = min(ship.hull - is_spared(tx.state), dice.roll_between(tx.chance, damage.hull))
    tx.update_ship(sails=ship.sails - sails, hull=ship.hull - hull)
    tx.log_and_interrupt(entry, sails=sails, hull=hull)
    if hull == ship.hull:
        fate.founder(tx)


STORM = ActionGroup(_offers, {"ride": _ride, "shelter": _shelter})
