"""Offer officers, relics and fittings three at a time, and let those that are held act."""

from collections.abc import Iterator, Sequence
from typing import get_args

from game.core.events import Event
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Ware
from game.rules.career.data.tables import SHIPS
from game.rules.career.data.tables.quests import PERK_OFFERS, PERKS, WEEK, Perk, PerkKind
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import PerkOffer
from game.rules.career.model.events import Dawned, Logged
from game.rules.career.model.state import State
from game.rules.career.quests import outcomes


def next_offer_level(state: State) -> int | None:
    """Return the level at which the next offer comes, or None if there will be no more."""
    levels = PERK_OFFERS.levels[state.perk_offers :]
    return levels[0] if levels and state.options.perks else None


def offer_if_due(tx: CareerTransition) -> None:
    """Open an offer of one perk of each kind, if a level has earned it and nothing else waits."""
    state, level = tx.state, next_offer_level(tx.state)
    if not level or state.captain.level < level or state.scene:
        return
    fresh = [key for key, perk in PERKS.items() if key not in state.perks and _suits(state, perk)]
    kinds = ([key for key in fresh if PERKS[key].kind == kind] for kind in get_args(PerkKind))
    keys = tuple(dice.any_of(tx.chance, keys) for keys in kinds if keys)
    tx.update(scene=PerkOffer(keys), perk_offers=state.perk_offers + 1)


def _suits(state: State, perk: Perk) -> bool:
    """Return whether it may be offered: not for smaller ships than his, nor for absent rules."""
    if "contracts" in perk.rates and not state.options.contracts:
        return False
    strengths = [SHIPS[rig].strength for rig in perk.rigs or SHIPS]
    return not perk.found and max(strengths) >= state.ship.kind.strength


def react(tx: CareerTransition, events: Sequence[Event]) -> None:
    """Give the outcome of each perk that one of the events sets off."""
    entries = [event.entry for event in events if isinstance(event, Logged)]
    entries += [WEEK for it in events if isinstance(it, Dawned) and calendar.is_sunday(it.day)]
    for key in tx.state.perks:
        for _ in range(entries.count(PERKS[key].on)):
            if gives := tx.state.perk(key).gives:
                gives = outcomes.at_stake(tx.state, gives)
                if gold := gives.wares.get(Ware.GOLD):
                    tx.log("perk-paid", perk=key, gold=gold)
                outcomes.apply(tx, gives)


def _offers(state: State) -> Iterator[Action]:
    yield from (Action("adopt", key) for key in scene_of(state, PerkOffer).keys)
    yield Action("decline", gold=-outcomes.stakes(state, PERK_OFFERS.purse))


def _adopt(tx: CareerTransition, action: Action) -> None:
    tx.update(scene=None)
    outcomes.give_perk(tx, action.what)


def _decline(tx: CareerTransition, action: Action) -> None:
    tx.update(scene=None)
    tx.log("took-purse", gold=-action.gold)


ACTIONS = ActionGroup(_offers, {"adopt": _adopt, "decline": _decline})
