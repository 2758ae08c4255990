"""A map that sets out its own armies and ships."""

from game.core.board import Feature, Survey
from game.rules.conquest import forts, rounds, transport
from game.rules.conquest.options import ARMY, NUMBERS
from game.rules.conquest.state import Chronicle, Fort
from game.rules.naval import scenario

_COUNTS = range(1000)


def set_out(log: Chronicle) -> int:
    """Returns the seat to act."""
    world, seats = log.sea.waters, range(log.sea.options.players)
    survey, homes = Survey(world.board, (), ()), {seat: list[int]() for seat in seats}

    def seat_of(feature: Feature) -> int:
        return scenario.seat_of(feature, survey, len(seats), len(NUMBERS.seats))

    for feature in world.board.all("garrison"):
        seat, land = seat_of(feature), world.land_at.get(feature.square)
        if land is None or log.sea.holdings[land].seat is not None:
            survey.fault(feature, "a garrison needs a territory or an outpost to itself")
            continue
        _garrison(log, feature, seat, land, survey)
        if survey.switch(feature, "home"):
            homes[seat].append(land)
    for seat, lands in homes.items():
        home = lands[0] if len(lands) == 1 else None
        if home in world.territories and home is not None and world.lands[home].beaches:
            rounds.found(log, seat, home)
        else:
            survey.faults.append(
                f"seat {seat} needs one garrison marked home, on a territory's coast"
            )
    survey.refuse_if_faulty()
    for feature in world.board.all("ship"):
        _launch(log, feature, seat_of(feature), survey)
    rounds.stock(log, NUMBERS.pile)
    first = survey.number(None, "to_act", 0, seats)
    survey.refuse_if_faulty()
    return first


def _garrison(log: Chronicle, feature: Feature, seat: int, land: int, survey: Survey) -> None:
    armies = survey.number(feature, "armies", 1, _COUNTS[1:])
    gold = survey.number(feature, "gold", 0, _COUNTS)
    log.change_holding(land, seat=seat, armies=armies, gold=gold, invaders=(seat,))
    if survey.switch(feature, "fort"):
        for site, card in forts.sites(log.sea.waters, land)[:1]:
            log.change_holding(land, fort=Fort(card, site, tuple(range(len(card.guns)))))
        if not log.sea.holdings[land].fort:
            survey.fault(feature, "forts stand only on coasts")


def _launch(log: Chronicle, feature: Feature, seat: int, survey: Survey) -> None:
    """Her coins are minted for her, as the islands are not stocked yet."""
    log.change(chest=NUMBERS.coins)
    if ship := scenario.launch(log, feature, seat, survey):
        armies = survey.number(feature, "armies", 0, range(transport.room_for_armies(ship) + 1))
        log.change_ship(ship, crew=(*ship.crew, *[ARMY] * armies))
    log.change(chest=())
