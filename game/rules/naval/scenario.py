"""Places the ships that a scenario map lists."""

from msgspec.structs import replace

from game.core.board import Feature, MapValidator
from game.core.wording import did_you_mean, slug
from game.rules.naval import damage, harbour
from game.rules.naval.fleets import CrewedShip, why_not_aboard
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.ships import Ship, Shore
from game.rules.naval.transition import AnyTransition, without

_OWN_NAME = '; for a name of your own, set "card" to a ship that is, like "Black Gannet"'


def seat_of(feature: Feature, validator: MapValidator, players: int, most_players: int) -> int:
    seat = validator.number(feature, "seat", None, range(most_players))
    if seat >= players:
        validator.fault(
            feature, f"seat is {seat}, so this scenario needs {seat + 1} players or more"
        )
    return min(seat, players - 1)


def launch(
    tx: AnyTransition,
    feature: Feature,
    seat: int,
    validator: MapValidator,
    instead: CrewedShip | None = None,
) -> Ship | None:
    """Place a map's ship, with coins from the chest, or else a sound and empty ship `instead`.

    Record any fault, and return None if the ship cannot be placed.
    """
    sea, commission = tx.state, _read_ship(feature, validator, full=tx.state.options.full)
    if not commission:
        return None
    if feature.square not in sea.waters.lanes.water or feature.square in sea.on:
        validator.fault(feature, "a ship needs a square of water to herself")
        return None
    if instead:
        commission, feature = instead, replace(feature, properties={})
    ship = harbour.launch(tx, seat, commission, feature.square)
    if sea.island_of(ship) in sea.closed_to(ship):
        validator.fault(feature, "another player's home is closed to her")
    masts = validator.number(feature, "masts", ship.masts, range(ship.masts + 1))
    fallen, coins = damage.expendable(ship)[: ship.masts - masts], []
    for _ in range(
        validator.number(feature, "coins", 0, range(min(ship.room, len(sea.chest)) + 1))
    ):
        coins.append(tx.chance.choice(tx.state.chest))
        tx.update(chest=without(tx.state.chest, coins[-1]))
    docked = sea.island_of(ship) is not None and not sea.at_home(ship)
    return tx.update_ship(
        ship,
        standing=tuple(mast for mast in ship.standing if mast not in fallen),
        coins=tuple(sorted(coins)),
        shore=Shore.DOCKED if docked else Shore.NONE,
    )


def _read_ship(feature: Feature, validator: MapValidator, *, full: bool) -> CrewedShip | None:
    listed = str(feature.properties.get("crew", "")).split(",")
    names = [name.strip() for name in listed if name.strip()]
    model = str(feature.properties.get("card") or feature.name)
    ships, people = {id: s.name for id, s in SHIPS.items()}, {id: p.name for id, p in CREW.items()}
    for name, known, advice in ((model, ships, _OWN_NAME), *((name, people, "") for name in names)):
        if slug(name) not in known:
            near = did_you_mean(slug(name), known, known)
            validator.fault(feature, f'"{name}" is not in the roster{near or advice}')
            return None
    card, crew = SHIPS[slug(model)], tuple(CREW[slug(name)] for name in names)
    if feature.properties.get("card") and slug(feature.name):
        card = replace(card, name=feature.name)
    if cause := why_not_aboard(card, crew):
        validator.fault(feature, cause)
        return None
    return CrewedShip(card, crew) if full else CrewedShip(replace(card, ability=None))
