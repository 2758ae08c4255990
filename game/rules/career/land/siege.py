"""Handle attacks on the haven: by warships and their marines, or by islanders."""

from collections.abc import Iterator

from game.rules.career.captain import crew, fate
from game.rules.career.combat import gunnery, melee
from game.rules.career.combat.melee import Melee
from game.rules.career.data import dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import MEN_PER_UNIT, MORTAL, Aim, Ware, Waters
from game.rules.career.data.tables import HAVEN, SEA, SHIPS, SHORE
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Assault, Siege
from game.rules.career.model.events import BATTERY, Fired
from game.rules.career.model.ships import Officer
from game.rules.career.model.state import State
from game.rules.career.sailing import encounters


def roll_attack(tx: CareerTransition) -> None:
    state = tx.state
    if not state.haven_built:
        return
    if state.the_haven.discovered and tx.passes(odds(state, "siege")):
        _besiege(tx)
    elif tx.passes(odds(state, "interior")):
        warriors = dice.roll_between(tx.chance, HAVEN.warriors)
        tx.log_and_interrupt("warriors", men=warriors * MEN_PER_UNIT)
        _start_assault(tx, Assault(warriors, None))


def _besiege(tx: CareerTransition) -> None:
    state, chance = tx.state, tx.chance
    deep = state.caribbean.zones[state.the_haven.cove].kind is Waters.DEEP
    classes = SEA.waters[Waters.LANE].warships
    rig = dice.roll_on_table(chance, {r: n for r, n in classes.items() if deep or SHIPS[r].shallow})
    foes = encounters.create_squadron(tx, rig, dice.roll_on_table(chance, SEA.nations))
    tx.log_and_interrupt("besieged-two" if foes[1:] else "besieged", ship=foes[0].title_ids)
    tx.update(scene=Siege(foes, guns=state.the_haven.guns if state.the_haven.pirates else 0))
    _check_siege_over(tx)


def hit_odds(state: State) -> Odds:
    return odds(state, "haven_shot", True)


def available_shots(state: State) -> int:
    return min(scene_of(state, Siege).guns, state.the_haven.store[Ware.POWDER])


def marines(state: State) -> int:
    """Return how many units the ships that are still afloat would land."""
    scene = scene_of(state, Siege)
    return sum(scene.foes[mark].kind.marines for mark in scene.fighting)


def _siege_offers(state: State) -> Iterator[Action]:
    barred = first_reason((not available_shots(state), "The haven has no powder."))
    for mark in scene_of(state, Siege).fighting:
        yield from gunnery.fire_actions(available_shots(state), Aim.HULL, mark, barred)
    yield Action("hold")
    yield Action("spike")


def _exchange_fire(tx: CareerTransition, action: Action) -> None:
    for unit in dice.shuffled(tx.chance, [BATTERY, *scene_of(tx.state, Siege).fighting]):
        state, scene = tx.state, scene_of(tx.state, Siege)
        if unit == BATTERY and (shots := min(action.count or 0, available_shots(state))):
            tx.stock_haven({Ware.POWDER: -shots})
            gunnery.fire_on(tx, BATTERY, action.mark, Aim.HULL, shots, hit_odds(state))
        elif unit in scene.fighting and scene.guns and (shots := gunnery.spend_powder(tx, unit)):
            hits = min(scene.guns, tx.successes(odds(state, "siege_shot"), shots))
            tx.emit(Fired(unit, BATTERY, ("gun",) * hits + (gunnery.MISS,) * (shots - hits)))
            tx.update_scene(guns=scene.guns - hits)
            tx.stock_haven({Ware.CANNON: -hits})
    tx.update_scene(round=scene_of(tx.state, Siege).round + 1)
    _check_siege_over(tx)


def _spike(tx: CareerTransition, _: Action) -> None:
    """Withdraw the guns, which saves them and lets the marines land."""
    tx.update_scene(guns=0)
    _check_siege_over(tx)


def _check_siege_over(tx: CareerTransition) -> None:
    """Land the marines if no gun is left, or lift the siege if no warship can fire."""
    scene = scene_of(tx.state, Siege)
    afloat = [scene.foes[mark] for mark in scene.fighting]
    if afloat and not scene.guns:
        landed = marines(tx.state)
        tx.log("marines", men=landed * MEN_PER_UNIT)
        _start_assault(tx, Assault(landed, roll_commander(tx)))
    elif not any(foe.broadside for foe in afloat):
        tx.log("siege-lifted")
        tx.credit("defence")
        tx.update(scene=None)


def roll_commander(tx: CareerTransition) -> Officer:
    swords, tactics = (dice.roll_between(tx.chance, SHORE.officer_skill) for _ in range(2))
    return Officer(swordsmanship=swords, tactics=tactics)


def _start_assault(tx: CareerTransition, scene: Assault) -> None:
    tx.update(scene=scene)
    if not tx.state.the_haven.pirates:
        _lose_haven(tx)


def melee_at_stockade(state: State, *, led: bool = False) -> Melee:
    scene, there = scene_of(state, Assault), state.present(at_haven=True)
    sides = (state.the_haven.pirates, scene.attackers)
    return melee.melee_ashore(
        state, sides, HAVEN.frontage, scene.commander, there, led=led, at_haven=True
    )


def gift_cost(state: State) -> int:
    return HAVEN.gifts * scene_of(state, Assault).attackers


def _assault_offers(state: State) -> Iterator[Action]:
    """Offer to fight or to parley. Gifts are paid from the haven's own gold first."""
    scene = scene_of(state, Assault)
    yield Action("fight")
    yield Action("lead", barred=melee.why_not_lead(state, at_haven=True))
    if not (scene.commander or scene.parleyed):
        yield Action("parley", gold=max(0, gift_cost(state) - state.the_haven.store[Ware.GOLD]))


def _parley(tx: CareerTransition, action: Action) -> None:
    tx.stock_haven({Ware.GOLD: action.gold - gift_cost(tx.state)})
    tx.update_scene(parleyed=True)
    if tx.passes(odds(tx.state, "parley", True)):
        tx.log("peace-made")
        tx.update(scene=None)


def _fight(tx: CareerTransition, action: Action) -> None:
    state, scene = tx.state, scene_of(tx.state, Assault)
    killed, lost, leader = melee.fight_round(
        tx, melee_at_stockade(state, led=action.verb == "lead")
    )
    tx.update_haven(pirates=state.the_haven.pirates - lost)
    tx.update_scene(attackers=scene.attackers - killed, commander=leader, dead=scene.dead + lost)
    if lost == state.the_haven.pirates:
        _lose_haven(tx)
    elif killed == scene.attackers:
        if leader and not leader.dead:
            tx.log("leader-wounded", health=MORTAL)
        tx.log("haven-held")
        tx.credit("defence")
        crew.bury_dead(tx, scene.dead + lost, won=True, haven=True)
        tx.update(scene=None)


def _lose_haven(tx: CareerTransition) -> None:
    state, by_marines = tx.state, scene_of(tx.state, Assault).commander is not None
    haven = state.the_haven
    crew.empty_haven(tx)
    tx.update(haven=None, scene=None, burned=state.burned + (haven.cove,) * by_marines)
    tx.log_and_interrupt("haven-burned" if by_marines else "haven-lost")
    if state.at_haven:
        fate.capture(tx, keys=haven.store[Ware.SKELETON_KEY])


SIEGE = ActionGroup(
    _siege_offers, {"fire": _exchange_fire, "hold": _exchange_fire, "spike": _spike}
)
ASSAULT = ActionGroup(_assault_offers, {"fight": _fight, "lead": _fight, "parley": _parley})
