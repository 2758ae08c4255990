"""The day's weather, and storms."""

from collections.abc import Iterator

from game.rules.career import almanac, dice, fate
from game.rules.career.actions import Action, Desk
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.events import Blew
from game.rules.career.scenes import Storm
from game.rules.career.scribe import Scribe
from game.rules.career.state import State
from game.rules.career.tables import SEA, Damage
from game.rules.career.terms import Weather, Wind


def blow(scribe: Scribe) -> None:
    """Once a day, and not for a ship in port. A cove keeps the worst of a storm out."""
    state = scribe.state
    if state.weather_on == state.day or state.docked or state.adrift_until is not None:
        return
    first, last = SEA.hurricane_months
    stormy = first <= almanac.month_of(state.day) <= last
    weather = dice.look_up(scribe.chance, SEA.hurricane_weather if stormy else SEA.weather)
    wind = dice.look_up(scribe.chance, SEA.winds[weather])
    scribe.amend(weather=weather, wind=wind, weather_on=state.day)
    scribe.tell(Blew(weather, wind))
    if weather is Weather.BAD and not state.in_cove:
        scribe.amend(scene=Storm())


def fury(state: State) -> Damage:
    return SEA.storms["hurricane" if state.wind is Wind.HURRICANE else "gale"]


def riding(state: State) -> Odds:
    return odds(state, "ride", a_stout_hull=state.ship.hull)


def sheltering(state: State) -> Odds:
    return odds(state, "shelter", deep_draught=not state.ship.kind.shallow)


def _offers(_: State) -> Iterator[Action]:
    yield Action("ride")
    yield Action("shelter")


def _ride(scribe: Scribe, _: Action) -> None:
    if scribe.passes(riding(scribe.state)):
        scribe.log("rode-out")
    else:
        _batter(scribe, fury(scribe.state), "battered")
    scribe.amend(scene=None)


def _shelter(scribe: Scribe, _: Action) -> None:
    if scribe.passes(sheltering(scribe.state)):
        scribe.log("sheltered")
    else:
        _batter(scribe, SEA.storms["aground"], "aground")
        if not scribe.passes(odds(scribe.state, "refloat")):
            fate.founder(scribe)
    scribe.amend(scene=None)


def _batter(scribe: Scribe, damage: Damage, entry: str) -> None:
    ship = scribe.state.ship
    sails = min(ship.sails, dice.between(scribe.chance, damage.sails))
    hull = min(ship.hull, dice.between(scribe.chance, damage.hull))
    scribe.amend_ship(sails=ship.sails - sails, hull=ship.hull - hull)
    scribe.halt(entry, sails=sails, hull=hull)
    if hull == ship.hull:
        fate.founder(scribe)


STORM = Desk(_offers, {"ride": _ride, "shelter": _shelter})
