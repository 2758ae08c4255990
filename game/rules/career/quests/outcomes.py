"""Apply an outcome: of a choice in a story or random event, a contract, a perk or a start."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.rules.career.captain import news, specialists
from game.rules.career.combat import spoils
from game.rules.career.data.enums import MAX_RATING, SEVERE, Hour, Trade, Ware
from game.rules.career.data.tables import CAPTAIN, OMENS, Outcome
from game.rules.career.data.tables.quests import PERKS
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.state import State
from game.rules.career.sailing import encounters, passages

_MAX_OMENS = 3


def stakes(state: State, gold: int) -> int:
    """Return what a sum that is written for level 1 comes to at the captain's level."""
    percent = min(CAPTAIN.highest_stakes, 100 + CAPTAIN.stakes * (state.captain.level - 1))
    return round(gold * percent / 1000) * 10


def wares_at_stake(state: State, wares: Mapping[Ware, int]) -> dict[Ware, int]:
    return {ware: stakes(state, n) if ware is Ware.GOLD else n for ware, n in wares.items()}


def at_stake(state: State, outcome: Outcome) -> Outcome:
    """Return the outcome as it would fall to this captain, so that no card promises in vain.

    Its gold grows with his level. A lesson in a skill that he has mastered is a level instead.
    """
    mastered = outcome.skill and state.captain.skills[outcome.skill] >= MAX_RATING
    heard = outcome.tip and state.options.convoys and not passages.why_no_news(state, outcome.tip)
    omen = outcome.omen
    while omen in state.omens and OMENS[omen].again:
        omen = OMENS[omen].again
    return replace(
        outcome,
        wares=wares_at_stake(state, outcome.wares),
        skill=None if mastered else outcome.skill,
        xp=outcome.xp + (CAPTAIN.level if mastered else 0),
        omen=omen,
        tip=outcome.tip if heard else "",
        lull=outcome.lull if state.hunter and state.hunter.zone else 0,
    )


def apply(tx: CareerTransition, outcome: Outcome) -> None:
    _change_ship(tx, outcome)
    _change_captain(tx, outcome)
    if outcome.item:
        tx.gain(spoils.roll_item(tx, outcome.item))
    if outcome.specialist:
        specialists.enrol(tx, None if outcome.specialist == "any" else Trade(outcome.specialist))
    if outcome.perk:
        give_perk(tx, outcome.perk)
    if outcome.news:
        news.hear_nearby_news(tx)
    _change_world(tx, outcome)
    if outcome.day:
        tx.update(hour=Hour.LOOKOUT)
    if outcome.sails < 0 or outcome.hull < 0 or outcome.wound:
        tx.update(course=None)
    if outcome.meet:
        encounters.meet(tx, outcome.meet)


def give_perk(tx: CareerTransition, key: str) -> None:
    tx.update(perks=(*tx.state.perks, key))
    tx.log(f"gained-{PERKS[key].kind}", perk=key)
    if gift := PERKS[key].gift:
        apply(tx, gift)


def _change_ship(tx: CareerTransition, outcome: Outcome) -> None:
    tx.stow(outcome.wares)
    ship = tx.state.ship
    tx.update_ship(
        crew=max(1, min(ship.berths, ship.crew + outcome.crew)),
        sails=max(0, min(ship.kind.strength, ship.sails + outcome.sails)),
        hull=max(1, min(ship.best_hull, ship.hull + outcome.hull)),
        refit_by=ship.refit_by + outcome.refit,
    )
    tx.change_loyalty(outcome.loyalty)


def _change_captain(tx: CareerTransition, outcome: Outcome) -> None:
    tx.change_renown(outcome.renown)
    tx.award_xp(outcome.xp)
    captain = tx.state.captain
    if outcome.heal:
        tx.update_captain(wounds=max(0, captain.wounds - outcome.heal))
    if (skill := outcome.skill) and captain.skills[skill] < MAX_RATING:
        tx.update_captain(skills=captain.skills | {skill: captain.skills[skill] + 1})
        tx.log("trained", skill=skill, points=captain.skills[skill] + 1)
    if (wound := min(outcome.wound, SEVERE - captain.hurt)) > 0:
        specialists.wound_captain(tx, wound)


def _change_world(tx: CareerTransition, outcome: Outcome) -> None:
    state = tx.state
    if outcome.omen:  # a fourth drives out the one that is nearest its end
        others = sorted((until, key) for key, until in state.omens.items() if key != outcome.omen)
        kept = {key: until for until, key in others[1 - _MAX_OMENS :]}
        tx.update(omens=kept | {outcome.omen: state.day + OMENS[outcome.omen].days})
    for nation, ships in outcome.grudge.items():
        tx.update(wronged=tx.state.wronged | {nation: max(0, state.wronged.get(nation, 0) + ships)})
    if outcome.forgotten:
        tx.update(alarm={})
    if outcome.tip:
        passages.hear_of(tx, outcome.tip)
    if outcome.lull and state.hunter:
        tx.update(hunter=replace(state.hunter, lies_until=state.day + outcome.lull))
    if outcome.then:
        tx.update(sequels=state.sequels | {outcome.then: state.day + CAPTAIN.sequel_days})
