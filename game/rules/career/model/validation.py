"""Check that a state read from a file is one that the rules can play on from."""

from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import MAX_RATING, MORTAL, Building, Skill, Topic, Ware
from game.rules.career.data.tables import HAVEN, OMENS, PORT, SHORE
from game.rules.career.data.tables.open_sea import CONVOYS, FLEETS, HUNTER, RIVALS, VARIETY
from game.rules.career.data.tables.quests import CONTRACTS, PERKS, all_incidents, all_stories
from game.rules.career.model.decisions import (
    Ashore,
    Assault,
    Boarding,
    Duel,
    Encounter,
    Happening,
    Helm,
    Hunt,
    Jail,
    Payday,
    PerkOffer,
    Raid,
    Reckoning,
    Siege,
    Spoils,
)
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State


def faults(state: State) -> list[str]:
    """Return a phrase for each thing that is wrong with the state."""
    caribbean, ship, captain, haven = state.caribbean, state.ship, state.captain, state.haven
    stores = [part.store for part in (ship, *state.prizes, state.stash, haven) if part]
    coves = [place.cove for place in (state.stash, haven) if place]
    coves += [*state.burned, *(cove for store in stores for cove in store.maps)]
    towns = [each.town for each in (*state.facts, *state.hostages, state.job) if each]
    goal = state.course.goal if state.course and state.course.verb != "waylay" else ""
    zones = [state.zone, state.bound_for, goal, *state.alarm]
    zones += [zone for passage in state.passages for zone in passage.route]
    zones += [state.hunter.zone or ""] if state.hunter else []
    must_hold = {
        "the date is outside the campaign": state.options.opening <= state.day <= LAST_DAY,
        "a place is not on the map": state.zone
        and set(zones) <= {"", *caribbean.zones.places}
        and set(coves) <= set(caribbean.coves)
        and set(towns) <= set(caribbean.towns),
        "a store holds less than nothing": all(n > 0 for s in stores for n in s.wares.values()),
        "the ship is beyond her class": 0 <= ship.sails <= ship.kind.strength
        and 0 <= ship.hull <= ship.best_hull
        and 0 <= ship.crew <= ship.berths
        and ship.store.freight <= ship.hold
        and ship.store[Ware.POWDER] <= ship.kind.magazine,
        "a skill or loyalty is off its track": set(captain.skills) == set(Skill)
        and all(0 <= n <= MAX_RATING for n in (*captain.skills.values(), ship.loyalty)),
        "the captain has less than nothing": min(captain.xp, captain.renown, captain.wounds) >= 0,
        "there are too many prizes": len(state.prizes) <= PORT.prizes,
        "the haven is overfull": not haven or 0 <= haven.pirates <= HAVEN.most_pirates,
        "the haven's loyalty is off its track": not haven or 0 <= haven.loyalty <= MAX_RATING,
        "the captain is dead and plays on": state.ending or captain.hurt < MORTAL,
        "the ship is lost and sails on": (ship.hull and ship.crew)
        or state.ending
        or state.adrift_until is not None,
        "she is docked where there is no berth": not state.docked
        or state.zone in (caribbean.nassau, *caribbean.coves),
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
        "a treasure lies nowhere": set(state.spots.values()) <= set(caribbean.island.spots),
        "an omen is unknown": set(state.omens) <= set(OMENS),
        "a named ship is unknown": _are_named_ships_known(state),
        "a ship has an unknown trait or temper": all(
            foe.trait in ("", *VARIETY.traits) and foe.temper in ("", *VARIETY.tempers)
            for foe in _foes(state)
        ),
        "a perk is unknown": set(state.perks) <= set(PERKS),
        "a story is unknown": set(state.sequels) <= set(all_stories()),
        "a contract cannot be kept": _are_contracts_sound(state),
        "the scene cannot be played": _is_scene_playable(state),
    }
    return [fault for fault, holds in must_hold.items() if not holds]


def _foes(state: State) -> list[Foe]:
    foes = [foe for passage in state.passages for foe in passage.foes]
    foes += state.scene.foes if isinstance(state.scene, Encounter | Spoils) else ()
    return [*foes, state.hunter.ship] if state.hunter and state.hunter.ship else foes


def _are_named_ships_known(state: State) -> bool:
    hunter = state.hunter
    keys = {"convoy": set(CONVOYS), "fleet": set(FLEETS), "rival": set(RIVALS)}
    if hunter and not (hunter.key in HUNTER.captains and 0 <= hunter.beaten <= len(HUNTER.ranks)):
        return False
    return all(it.key in keys[it.kind] and it.route and it.foes for it in state.passages)


def _are_contracts_sound(state: State) -> bool:
    return all(
        contract.key in CONTRACTS.kinds
        and contract.patron in contract.kind.patrons
        and set(contract.places) <= set(state.caribbean.zones.places)
        and bool(contract.places) == bool(contract.kind.where)
        and 0 <= contract.done < contract.count
        for contract in (state.ledger.held, *state.ledger.offers)
        if contract and state.adrift_until is None and not state.ending
    )


def _is_scene_playable(state: State) -> bool:
    caribbean = state.caribbean
    match state.scene:
        case Siege() | Assault() | Payday(haven=True) if not state.haven:
            return False
        case Duel() | Raid() if state.zone not in caribbean.towns:
            return False
        case Hunt() if state.zone not in state.ship.store.maps:
            return False
        case Ashore(party=party) if not 0 < party <= state.ship.crew:
            return False
        case Helm(battle=battle, marks=marks, foes=foes):
            matched = len(battle.ships) == 1 + len(marks) and set(marks) <= set(range(len(foes)))
            return bool(marks) and matched and not (battle.outcome or battle.faults())
        case Boarding(mark=mark) as scene:
            return mark in scene.fighting
        case Encounter() as scene:
            return bool(scene.fighting)
        case Spoils(foes=foes):
            return bool(foes) and not any(foe.unearthly for foe in foes)
        case Happening(key=key):
            return key in all_incidents()
        case PerkOffer(keys=keys):
            return set(keys) <= set(PERKS)
        case Jail(town=town) | Reckoning(town=town):
            return town in caribbean.towns
        case Raid(space=space, sites=sites):
            spaces = {space, *sites.values()}
            return set(sites) == set(Building) and spaces <= set(caribbean.town.spaces.places)
        case Hunt(space=space, spot=spot):
            return {space, spot} <= set(caribbean.island.spaces.places)
    return True
