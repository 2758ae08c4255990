"""Ships that a map sets out."""

from msgspec.structs import replace

from game.core.board import Feature, Survey
from game.core.wording import did_you_mean, slug
from game.rules.naval import damage, harbour
from game.rules.naval.fleets import Commission, why_not_aboard
from game.rules.naval.roster import CREW, SHIPS
from game.rules.naval.scribe import AnyScribe, without
from game.rules.naval.ships import Ship, Shore


def seat_of(feature: Feature, survey: Survey, players: int, most_players: int) -> int:
    seat = survey.number(feature, "seat", None, range(most_players))
    if seat >= players:
        survey.fault(feature, f"seat is {seat}, so this scenario needs {seat + 1} players or more")
    return min(seat, players - 1)


def launch(log: AnyScribe, feature: Feature, seat: int, survey: Survey) -> Ship | None:
    """With her coins from the chest. A fault is noted, and she may then be left out."""
    sea, commission = log.sea, _commission(feature, survey, full=log.sea.options.full)
    if not commission:
        return None
    if feature.square not in sea.waters.lanes.water or feature.square in sea.on:
        survey.fault(feature, "a ship needs a square of water to herself")
        return None
    ship = harbour.launch(log, seat, commission, feature.square)
    if sea.island_of(ship) in sea.closed_to(ship):
        survey.fault(feature, "another player's home is closed to her")
    masts = survey.number(feature, "masts", ship.masts, range(ship.masts + 1))
    fallen, coins = damage.expendable(ship)[: ship.masts - masts], []
    for _ in range(survey.number(feature, "coins", 0, range(min(ship.room, len(sea.chest)) + 1))):
        coins.append(log.chance.choice(log.sea.chest))
        log.change(chest=without(log.sea.chest, coins[-1]))
    docked = sea.island_of(ship) is not None and not sea.at_home(ship)
    return log.change_ship(
        ship,
        standing=tuple(mast for mast in ship.standing if mast not in fallen),
        coins=tuple(sorted(coins)),
        shore=Shore.DOCKED if docked else Shore.NONE,
    )


def _commission(feature: Feature, survey: Survey, *, full: bool) -> Commission | None:
    listed = str(feature.properties.get("crew", "")).split(",")
    names = [slug(name) for name in listed if name.strip()]
    for name, known in ((slug(feature.name), [*SHIPS]), *((name, [*CREW]) for name in names)):
        if name not in known:
            survey.fault(feature, f'"{name}" is not in the roster{did_you_mean(name, known)}')
            return None
    card, crew = SHIPS[slug(feature.name)], tuple(CREW[name] for name in names)
    if cause := why_not_aboard(card, crew):
        survey.fault(feature, cause)
        return None
    return Commission(card, crew) if full else Commission(replace(card, ability=None))
