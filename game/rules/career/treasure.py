"""The hunt for buried treasure: in to the spot, and all the way back."""

from collections.abc import Iterator

from game.rules.career import dice, fate, melee, party, spoils
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.melee import Melee
from game.rules.career.scenes import Hunt
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.state import State
from game.rules.career.tables import SHORE
from game.rules.career.terms import MEN_A_UNIT, Trade

TREASURE = SHORE.treasure


def _cove_offers(state: State) -> Iterator[Action]:
    if state.zone in state.ship.store.maps:
        barred = unless(
            (state.ship.crew < 2, "One unit must stay aboard, which leaves none to land."),
            ("hunt" in state.done_today, "The men will not go in again today."),
        )
        for units in range(max(1, state.ship.crew - 1), 0, -1):
            yield Action("hunt", count=units, barred=barred)


def _land(scribe: Scribe, action: Action) -> None:
    state, island, units = scribe.state, scribe.state.caribbean.island, action.count or 0
    spot = state.spots.get(state.zone) or island.spots[dice.d10(scribe.chance) - 1]
    scribe.amend(spots=state.spots | {state.zone: spot})
    scribe.amend(scene=Hunt(party=units, space=island.boats, spot=spot))
    scribe.amend(done_today=(*state.done_today, action.verb))
    scribe.log("hunt-begun", men=units * MEN_A_UNIT, place=island.spaces[spot].name)


def ambush(state: State, space: str) -> Odds | None:
    """None at the boats."""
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


def fever(state: State, space: str) -> Odds | None:
    return odds(state, "fever") if state.caribbean.island.spaces[space].kind == "swamp" else None


def in_the_bush(state: State, *, led: bool = False) -> Melee:
    hunt = scene_of(state, Hunt)
    guide = [man for man in state.present() if man.trade is Trade.NATIVE_GUIDE]
    return melee.ashore(state, (hunt.party, hunt.warriors), TREASURE.frontage, None, guide, led=led)


def alone(state: State) -> Odds:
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


def _go(scribe: Scribe, action: Action) -> None:
    state, space = scribe.state, action.what
    party.march(scribe, space)
    if not (attack := ambush(state, space)):
        _leave(scribe, action)
        return
    if (sickness := fever(state, space)) and scribe.passes(sickness):
        party.lose(scribe, 1)
        scribe.log("fever")
    if scene_of(scribe.state, Hunt).party and scribe.passes(attack):
        warriors = dice.between(scribe.chance, TREASURE.warriors)
        scribe.amend_scene(warriors=warriors)
        scribe.log("ambushed", men=warriors * MEN_A_UNIT)
    _take_stock(scribe)


def _fight(scribe: Scribe, action: Action) -> None:
    killed, _ = party.clash(scribe, in_the_bush(scribe.state, led=action.verb == "lead"))
    scribe.amend_scene(warriors=scene_of(scribe.state, Hunt).warriors - killed)
    _take_stock(scribe)


def _parley(scribe: Scribe, action: Action) -> None:
    if not scribe.passes(odds(scribe.state, "parley")):
        _fight(scribe, action)
        return
    scribe.log("peace-made")
    scribe.amend_scene(warriors=0)
    _take_stock(scribe)


def _take_stock(scribe: Scribe) -> None:
    hunt = scene_of(scribe.state, Hunt)
    if not hunt.party:
        if not scribe.passes(alone(scribe.state)):
            fate.kill(scribe)
        scribe.log("fled-alone")
        party.go_aboard(scribe, won=False)
    elif hunt.space == hunt.spot and not hunt.warriors and hunt.chest is None:
        chest = spoils.hoard(scribe, TREASURE.gold, TREASURE.jewels)
        if scribe.passes(odds(scribe.state, "second_chest")):
            chest += spoils.hoard(scribe, TREASURE.gold, TREASURE.jewels)
        scribe.amend_scene(chest=chest)
        scribe.log("dug-up", found=str(chest))


def _leave(scribe: Scribe, _: Action) -> None:
    state, chest = scribe.state, scene_of(scribe.state, Hunt).chest
    if chest:
        scribe.amend_ship(store=state.ship.store.without_map(state.zone))
        scribe.amend(spots={cove: spot for cove, spot in state.spots.items() if cove != state.zone})
        scribe.gain(chest)
        scribe.credit("treasure")
    scribe.log("treasure-aboard" if chest else "turned-back")
    party.go_aboard(scribe, won=bool(chest))


COVE = Desk(_cove_offers, {"hunt": _land})
HUNT = Desk(
    _offers, {"go": _go, "fight": _fight, "lead": _fight, "parley": _parley, "leave": _leave}
)
