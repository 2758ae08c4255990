"""Handle a treasure hunt: the march to the spot, and all the way back."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.rules.career.captain import fate
from game.rules.career.combat import melee, spoils
from game.rules.career.combat.melee import Melee
from game.rules.career.data import dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import MEN_PER_UNIT, Trade
from game.rules.career.data.tables import SHORE
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.land import party
from game.rules.career.model.decisions import Hunt
from game.rules.career.model.state import State
from game.rules.career.model.wording import men

TREASURE = SHORE.treasure


def _cove_offers(state: State) -> Iterator[Action]:
    if state.zone in state.ship.store.maps:
        barred = first_reason(
            (state.ship.crew < 2, f"{men(1)} must stay aboard, which leaves none to land."),
            ("hunt" in state.done_today, "The men will not go in again today."),
        )
        for units in range(max(1, state.ship.crew - 1), 0, -1):
            yield Action("hunt", count=units, barred=barred)


def _land(tx: CareerTransition, action: Action) -> None:
    state, island, units = tx.state, tx.state.caribbean.island, action.count or 0
    spot = state.spots.get(state.zone) or island.spots[dice.d10(tx.chance) - 1]
    tx.update(spots=state.spots | {state.zone: spot})
    tx.update(scene=Hunt(party=units, space=island.boats, spot=spot))
    tx.update(done_today=(*state.done_today, action.verb))
    tx.log("hunt-begun", men=units * MEN_PER_UNIT, place=island.spaces[spot].name)


def ambush_odds(state: State, space: str) -> Odds | None:
    """Return the odds of an ambush in this space, or None at the boats."""
    hunt, ground = scene_of(state, Hunt), state.caribbean.island.spaces[space].kind
    if ground not in TREASURE.ground:
        return None
    return odds(
        state,
        "ambush",
        the_ground=TREASURE.ground[ground],
        a_noisy_party=hunt.party,
        the_heavy_chest=hunt.chest is not None,
    )


def fever_odds(state: State, space: str) -> Odds | None:
    return odds(state, "fever") if state.caribbean.island.spaces[space].kind == "swamp" else None


def safest_step(state: State, goal: str) -> str:
    """Return the next space on the way to the goal that has least risk of ambush and fever."""
    origin, frontier, seen = scene_of(state, Hunt).space, [(0, goal, goal)], set()
    while True:
        cost, space, towards = heappop(frontier)
        if space == origin:
            return towards
        if space not in seen:
            seen.add(space)
            dangers = filter(None, (ambush_odds(state, space), fever_odds(state, space)))
            cost += 1 + sum(danger.percent for danger in dangers)
            for other in state.caribbean.island.spaces.links[space]:
                heappush(frontier, (cost, other, space))


def melee_on_island(state: State, *, led: bool = False) -> Melee:
    hunt = scene_of(state, Hunt)
    guide = [man for man in state.present() if man.trade is Trade.NATIVE_GUIDE]
    return melee.melee_ashore(
        state, (hunt.party, hunt.warriors), TREASURE.frontage, None, guide, led=led
    )


def reach_boats_odds(state: State) -> Odds:
    """Return the odds that the captain gets back alive after losing the whole party."""
    island = state.caribbean.island
    distance = island.spaces.distance(scene_of(state, Hunt).space, island.boats)
    return odds(state, "reach_boats", the_distance=distance)


def _offers(state: State) -> Iterator[Action]:
    hunt, island = scene_of(state, Hunt), state.caribbean.island
    if hunt.warriors:
        yield Action("fight")
        yield Action("lead", barred=melee.why_not_lead(state))
        yield Action("parley", gold=SHORE.haven.gifts * hunt.warriors)
        return
    yield from (Action("go", space) for space in island.spaces.links[hunt.space])
    if hunt.space == island.boats:
        yield Action("leave")


def _go(tx: CareerTransition, action: Action) -> None:
    state, space = tx.state, action.what
    party.march(tx, space)
    if not (attack := ambush_odds(state, space)):
        _leave(tx, action)
        return
    if (sickness := fever_odds(state, space)) and tx.passes(sickness):
        party.lose_units(tx, 1)
        tx.log("fever")
    if scene_of(tx.state, Hunt).party and tx.passes(attack):
        warriors = dice.roll_between(tx.chance, TREASURE.warriors)
        tx.update_scene(warriors=warriors)
        tx.log("ambushed", men=warriors * MEN_PER_UNIT)
    _check_progress(tx)


def _fight(tx: CareerTransition, action: Action) -> None:
    killed, _ = party.fight_round(tx, melee_on_island(tx.state, led=action.verb == "lead"))
    tx.update_scene(warriors=scene_of(tx.state, Hunt).warriors - killed)
    _check_progress(tx)


def _parley(tx: CareerTransition, action: Action) -> None:
    if not tx.passes(odds(tx.state, "parley")):
        _fight(tx, action)
        return
    tx.log("peace-made")
    tx.update_scene(warriors=0)
    _check_progress(tx)


def _check_progress(tx: CareerTransition) -> None:
    """End the hunt if the party is dead, or dig up the chest if it has reached the spot."""
    hunt = scene_of(tx.state, Hunt)
    if not hunt.party:
        if not tx.passes(reach_boats_odds(tx.state)):
            fate.kill(tx)
        tx.log("fled-alone")
        party.go_aboard(tx, won=False)
    elif hunt.space == hunt.spot and not hunt.warriors and hunt.chest is None:
        gold = prices.gold_ashore(tx.state, TREASURE.gold)
        chest = spoils.roll_hoard(tx, gold, TREASURE.jewels)
        if tx.passes(odds(tx.state, "second_chest")):
            chest += spoils.roll_hoard(tx, gold, TREASURE.jewels)
        tx.update_scene(chest=chest)
        tx.log("dug-up", found=chest.counts)


def _leave(tx: CareerTransition, _: Action) -> None:
    state, chest = tx.state, scene_of(tx.state, Hunt).chest
    if chest:
        tx.update_ship(store=state.ship.store.without_map(state.zone))
        tx.update(spots={cove: spot for cove, spot in state.spots.items() if cove != state.zone})
        tx.gain(chest)
        tx.credit("treasure")
    tx.log("treasure-aboard" if chest else "turned-back")
    party.go_aboard(tx, won=bool(chest))


COVE = ActionGroup(_cove_offers, {"hunt": _land})
HUNT = ActionGroup(
    _offers, {"go": _go, "fight": _fight, "lead": _fight, "parley": _parley, "leave": _leave}
)
