"""What must be true of any state, and so is checked in one that comes from a file."""

from game.rules.career.almanac import LAST_DAY
from game.rules.career.scenes import (
    Ashore,
    Assault,
    Boarding,
    Duel,
    Encounter,
    Happening,
    Hunt,
    Jail,
    Payday,
    Raid,
    Reckoning,
    Siege,
    Spoils,
)
from game.rules.career.state import State
from game.rules.career.tables import HAPPENINGS, HAVEN, OMENS, PORT, SHORE
from game.rules.career.terms import MORTAL, MOST, Building, Skill, Topic, Ware


def faults(state: State) -> list[str]:
    chart, ship, captain, haven = state.caribbean, state.ship, state.captain, state.haven
    stores = [part.store for part in (ship, *state.prizes, state.stash, haven) if part]
    coves = [place.cove for place in (state.stash, haven) if place]
    coves += [*state.burned, *(cove for store in stores for cove in store.maps)]
    towns = [each.town for each in (*state.facts, *state.hostages, state.job) if each]
    zones = [state.zone, state.bound_for, state.course.goal if state.course else "", *state.alarm]
    must_hold = {
        "the date is outside the campaign": state.options.opening <= state.day <= LAST_DAY,
        "a place is not on the map": state.zone
        and set(zones) <= {"", *chart.zones.places}
        and set(coves) <= set(chart.coves)
        and set(towns) <= set(chart.towns),
        "a store holds less than nothing": all(n > 0 for s in stores for n in s.wares.values()),
        "the ship is beyond her class": 0 <= ship.sails <= ship.kind.strength
        and 0 <= ship.hull <= ship.best_hull
        and 0 <= ship.crew <= ship.berths
        and ship.store.freight <= ship.hold
        and ship.store[Ware.POWDER] <= ship.kind.magazine,
        "a skill or loyalty is off its track": set(captain.skills) == set(Skill)
        and all(0 <= n <= MOST for n in (*captain.skills.values(), ship.loyalty)),
        "the captain has less than nothing": min(captain.xp, captain.renown, captain.wounds) >= 0,
        "there are too many prizes": len(state.prizes) <= PORT.prizes,
        "the haven is overfull": not haven or 0 <= haven.pirates <= HAVEN.most_pirates,
        "the haven's loyalty is off its track": not haven or 0 <= haven.loyalty <= MOST,
        "the captain is dead and plays on": state.ending or captain.hurt < MORTAL,
        "the ship is lost and sails on": (ship.hull and ship.crew)
        or state.ending
        or state.adrift_until is not None,
        "she is docked where there is no berth": not state.docked
        or state.zone in (chart.nassau, *chart.coves),
        "the voyage has no end": not state.course
        or state.course.verb != "sail"
        or state.course.goal,
        "a specialist is there twice": len({man.trade for man in state.specialists})
        == len(state.specialists),
        "a garrison is of no known size": all(
            fact.value in range(len(SHORE.garrisons))
            for fact in state.facts
            if fact.topic is Topic.GARRISON
        ),
        "a treasure lies nowhere": set(state.spots.values()) <= set(chart.island.spots),
        "an omen is unknown": set(state.omens) <= set(OMENS),
        "the scene cannot be played": _playable(state),
    }
    return [fault for fault, holds in must_hold.items() if not holds]


def _playable(state: State) -> bool:
    chart = state.caribbean
    match state.scene:
        case Siege() | Assault() | Payday(haven=True) if not state.haven:
            return False
        case Duel() | Raid() if state.zone not in chart.towns:
            return False
        case Hunt() if state.zone not in state.ship.store.maps:
            return False
        case Ashore(party=party) if not 0 < party <= state.ship.crew:
            return False
        case Boarding(mark=mark) as scene:
            return mark in scene.fighting
        case Encounter() as scene:
            return bool(scene.fighting)
        case Spoils(foes=foes):
            return bool(foes) and all(foe.nation for foe in foes)
        case Happening(key=key):
            return key in HAPPENINGS
        case Jail(town=town) | Reckoning(town=town):
            return town in chart.towns
        case Raid(space=space, sites=sites):
            spaces = {space, *sites.values()}
            return set(sites) == set(Building) and spaces <= set(chart.town.spaces.places)
        case Hunt(space=space, spot=spot):
            return {space, spot} <= set(chart.island.spaces.places)
    return True
