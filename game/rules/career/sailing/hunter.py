"""Handle the named hunter, who pursues an infamous captain and returns stronger when beaten."""

from typing import Any

from msgspec.structs import replace

from game.rules.career.data import dice
from game.rules.career.data.enums import Calling, Nation
from game.rules.career.data.tables.open_sea import HUNTER
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Sighting
from game.rules.career.model.passages import Hunter
from game.rules.career.model.ships import Foe, Officer
from game.rules.career.model.state import State
from game.rules.career.sailing import encounters, voyage

_NEAR, _FAR = 1, 3  # links: the captain is warned at the first, and again only after the second


def _update(tx: CareerTransition, **changes: Any) -> None:
    assert tx.state.hunter
    tx.update(hunter=replace(tx.state.hunter, **changes))


def is_wanted(state: State) -> bool:
    """Return whether the captain is infamous enough to be hunted, and has a ship."""
    infamous = state.captain.infamy >= state.caribbean.difficulty.hunted_at
    return state.options.hunter and infamous and state.adrift_until is None


def pursuit(state: State) -> list[str]:
    """Return the zones by which he would come to the ship, or as near to her as he may go.

    He enters no cove, and stops short of a ship at Nassau while it is open.
    """
    hunter, chart = state.hunter, state.caribbean
    if not (hunter and hunter.zone):
        return []
    route = chart.zones.route(hunter.zone, state.zone)
    return route[:-1] if voyage.can_dock(state) else route


def sails_on(hunter: Hunter, day: int) -> bool:
    """Return whether he makes a link on the morning of that day."""
    return day >= hunter.lies_until and bool(day % HUNTER.rests_every)


def start_day(tx: CareerTransition) -> None:
    state, hunter = tx.state, tx.state.hunter
    if not (hunter and hunter.zone):
        ready = not hunter or (hunter.until <= state.day and hunter.beaten < len(HUNTER.ranks))
        if ready and is_wanted(state):
            _put_to_sea(tx)
    elif state.day >= hunter.until or not is_wanted(state):
        tx.update(hunter=Hunter(hunter.key, hunter.beaten, until=state.day + HUNTER.refit))
        tx.log("hunter-gone", name=hunter.key)
    else:
        _pursue(tx, hunter, hunter.zone)


def _put_to_sea(tx: CareerTransition) -> None:
    state, chance, (least, most) = tx.state, tx.chance, HUNTER.reach
    chart, hunter = state.caribbean, state.hunter
    if not hunter:
        angriest = max(Nation, key=lambda nation: state.wronged.get(nation, 0))
        captains = [key for key, row in HUNTER.captains.items() if row.nation is angriest]
        hunter = Hunter(dice.any_of(chance, captains))
    away = {town: chart.zones.distance(state.zone, town) for town in chart.towns}
    ports = [town for town in away if least <= away[town] <= most]
    port = dice.any_of(chance, ports or [max(away, key=away.__getitem__)])
    rank, nation = HUNTER.ranks[hunter.beaten], HUNTER.captains[hunter.key].nation
    ship = replace(
        encounters.plain_foe(tx, Calling.WARSHIP, rank.rig, nation),
        master=Officer(rank.skill, rank.skill),
        chest=rank.chest,
        temper=rank.temper,
        known_as=hunter.key,
    )
    tx.update(hunter=Hunter(hunter.key, hunter.beaten, port, ship, state.day + HUNTER.cruise))
    entry = "hunter-returns" if state.hunter else "hunter-named"
    tx.log_and_interrupt(entry, name=hunter.key, rig=rank.rig, place=chart.name(port))


def _pursue(tx: CareerTransition, hunter: Hunter, zone: str) -> None:
    state = tx.state
    if sails_on(hunter, state.day) and (route := pursuit(state)):
        zone = route[0]
    away = state.caribbean.zones.distance(zone, state.zone)
    _update(tx, zone=zone, warned=away <= _NEAR or (hunter.warned and away < _FAR))
    if away <= _NEAR and not hunter.warned:
        log = tx.log if state.docked else tx.log_and_interrupt
        log("hunter-near", name=hunter.key, place=state.caribbean.name(zone))


def meet(tx: CareerTransition) -> bool:
    """Sight the hunter if he is in the ship's zone and on the scent. Return whether he was."""
    state, hunter = tx.state, tx.state.hunter
    if not (hunter and hunter.ship and hunter.zone == state.zone):
        return False
    if state.day < hunter.lies_until or voyage.can_dock(state):
        return False
    _update(tx, lies_until=state.day + HUNTER.lost_scent + 1)
    tx.update(scene=Sighting((hunter.ship,)))
    tx.log("sighted-hunter", name=hunter.key, rig=hunter.ship.rig)
    return True


def record_victory(tx: CareerTransition, foe: Foe) -> None:
    """Send the hunter home for a larger ship, if this beaten one was his."""
    hunter = tx.state.hunter
    if hunter and foe.known_as == hunter.key:
        tx.update(hunter=Hunter(hunter.key, hunter.beaten + 1, until=tx.state.day + HUNTER.returns))
        last = hunter.beaten + 1 == len(HUNTER.ranks)
        tx.log("hunter-ruined" if last else "hunter-beaten", name=hunter.key)
