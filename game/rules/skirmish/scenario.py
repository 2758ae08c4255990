"""A map that sets out its own ships."""

from msgspec.structs import replace

from game.core.board import Feature
from game.core.errors import BoardError
from game.core.wording import did_you_mean
from game.rules.naval import damage
from game.rules.naval.cards import slug
from game.rules.naval.fleets import Commission, why_not_aboard
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.scribe import Scribe, without
from game.rules.naval.ships import Shore
from game.rules.skirmish import muster
from game.rules.skirmish.islands import whole_number
from game.rules.skirmish.options import NUMBERS
from game.rules.skirmish.state import State


def set_out(log: Scribe[State]) -> int:
    """Launches the map's ships, with their coins from the chest. Returns the seat to act."""
    state, faults = log.sea, []
    for feature in state.waters.board.all("ship"):
        try:
            _launch(log, feature)
        except BoardError as error:
            faults.append(feature.fault(str(error)))
    seats = range(state.options.players)
    if any(state.waters.options.fleets):
        faults.append("it is a scenario with ships of its own, and so takes no fleets")
    if not faults:
        faults += [f"seat {seat} has no ship" for seat in seats if not log.sea.fleet(seat)]
    value = state.waters.board.properties.get("to_act", 0)
    first = whole_number(value, 0, seats[-1])
    if first is None:
        faults.append(f'map property: to_act is "{value}", not a seat from 0 to {seats[-1]}')
    if faults:
        raise BoardError(*faults)
    return first or 0


def _launch(log: Scribe[State], feature: Feature) -> None:
    def number(name: str, usual: int | str, most: int) -> int:
        value = feature.properties.get(name, usual)
        if (found := whole_number(value, 0, most)) is None:
            raise BoardError(f'{name} is "{value}", not a whole number from 0 to {most}')
        return found

    state, commission = log.sea, _commission(feature, full=log.sea.options.full)
    seat = number("seat", "", len(NUMBERS.seats) - 1)
    if seat >= state.options.players:
        raise BoardError(f"her seat is {seat}, so this scenario needs {seat + 1} players or more")
    if feature.square not in state.waters.lanes.water or feature.square in state.on:
        raise BoardError("a ship needs a square of water to herself")
    ship = muster.launch(log, seat, commission, feature.square)
    if state.island_of(ship) in state.closed_to(ship):
        raise BoardError("another player's home is closed to her")
    fallen = damage.expendable(ship)[: ship.masts - number("masts", ship.masts, ship.masts)]
    coins = []
    for _ in range(number("coins", 0, min(ship.room, len(state.chest)))):
        coins.append(log.chance.choice(log.sea.chest))
        log.change(chest=without(log.sea.chest, coins[-1]))
    docked = state.island_of(ship) is not None and not state.at_home(ship)
    log.change_ship(
        ship,
        standing=tuple(mast for mast in ship.standing if mast not in fallen),
        coins=tuple(sorted(coins)),
        shore=Shore.DOCKED if docked else Shore.NONE,
    )


def _commission(feature: Feature, *, full: bool) -> Commission:
    listed = str(feature.properties.get("crew", "")).split(",")
    names = [slug(name) for name in listed if name.strip()]
    for name, known in ((slug(feature.name), [*SHIPS]), *((name, [*CREW]) for name in names)):
        if name not in known:
            raise BoardError(f'"{name}" is not in the roster{did_you_mean(name, known)}')
    card, crew = SHIPS[slug(feature.name)], tuple(CREW[name] for name in names)
    if cause := why_not_aboard(card, crew):
        raise BoardError(cause)
    return Commission(card, crew) if full else Commission(replace(card, ability=None))
