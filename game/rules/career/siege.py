"""Attacks on the haven: by warships and their marines, or from inland."""

from collections.abc import Iterator

from game.rules.career import company, crew, dice, fate, gunnery, lookout, melee
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.events import BATTERY, Fired
from game.rules.career.melee import Melee
from game.rules.career.scenes import Assault, Siege
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Officer
from game.rules.career.state import State
from game.rules.career.tables import HAVEN, SEA, SHIPS, SHORE
from game.rules.career.terms import MEN_A_UNIT, MORTAL, Aim, Ware, Waters


def watch_the_haven(scribe: Scribe) -> None:
    state = scribe.state
    if not state.haven_built:
        return
    if state.the_haven.discovered and scribe.passes(odds(state, "siege")):
        _besiege(scribe)
    elif scribe.passes(odds(state, "interior")):
        warriors = dice.between(scribe.chance, HAVEN.warriors)
        scribe.halt("warriors", men=warriors * MEN_A_UNIT)
        _assault(scribe, Assault(warriors, None))


def _besiege(scribe: Scribe) -> None:
    state, chance = scribe.state, scribe.chance
    deep = state.caribbean.zones[state.the_haven.cove].kind is Waters.DEEP
    classes = SEA.waters[Waters.LANE].warships
    rig = dice.look_up(chance, {r: n for r, n in classes.items() if deep or SHIPS[r].shallow})
    foes = lookout.squadron(scribe, rig, dice.look_up(chance, SEA.nations))
    scribe.halt("besieged-two" if foes[1:] else "besieged", ship=foes[0].title)
    scribe.amend(scene=Siege(foes, guns=state.the_haven.guns if state.the_haven.pirates else 0))
    _after_the_guns(scribe)


def hitting(state: State) -> Odds:
    return odds(state, "haven_shot", True)


def volley(state: State) -> int:
    return min(scene_of(state, Siege).guns, state.the_haven.store[Ware.POWDER])


def _siege_offers(state: State) -> Iterator[Action]:
    barred = unless((not volley(state), "The haven has no powder."))
    for mark in scene_of(state, Siege).fighting:
        yield from gunnery.volleys(volley(state), Aim.HULL, mark, barred)
    yield Action("hold")
    yield Action("spike")


def _exchange(scribe: Scribe, action: Action) -> None:
    for unit in dice.shuffled(scribe.chance, [BATTERY, *scene_of(scribe.state, Siege).fighting]):
        state, scene = scribe.state, scene_of(scribe.state, Siege)
        if unit == BATTERY and (shots := min(action.count or 0, volley(state))):
            scribe.stock_haven({Ware.POWDER: -shots})
            gunnery.fire_on(scribe, BATTERY, action.mark, Aim.HULL, shots, hitting(state))
        elif (
            unit in scene.fighting and scene.guns and (shots := gunnery.spend_powder(scribe, unit))
        ):
            hits = min(scene.guns, scribe.successes(odds(state, "siege_shot"), shots))
            scribe.tell(Fired(unit, BATTERY, ("gun",) * hits + (gunnery.MISS,) * (shots - hits)))
            scribe.amend_scene(guns=scene.guns - hits)
            scribe.stock_haven({Ware.CANNON: -hits})
    scribe.amend_scene(round=scene_of(scribe.state, Siege).round + 1)
    _after_the_guns(scribe)


def _spike(scribe: Scribe, _: Action) -> None:
    """The guns are drawn back and saved, and the marines land."""
    scribe.amend_scene(guns=0)
    _after_the_guns(scribe)


def _after_the_guns(scribe: Scribe) -> None:
    scene = scene_of(scribe.state, Siege)
    afloat = [scene.foes[mark] for mark in scene.fighting]
    if afloat and not scene.guns:
        marines = sum(foe.kind.marines for foe in afloat)
        scribe.log("marines", men=marines * MEN_A_UNIT)
        _assault(scribe, Assault(marines, commander(scribe)))
    elif not any(foe.broadside for foe in afloat):
        scribe.log("siege-lifted")
        scribe.credit("defence")
        scribe.amend(scene=None)


def commander(scribe: Scribe) -> Officer:
    swords, tactics = (dice.between(scribe.chance, SHORE.officer_skill) for _ in range(2))
    return Officer(swordsmanship=swords, tactics=tactics)


def _assault(scribe: Scribe, scene: Assault) -> None:
    scribe.amend(scene=scene)
    if not scribe.state.the_haven.pirates:
        _fall(scribe)


def at_the_stockade(state: State, *, led: bool = False) -> Melee:
    scene, there = scene_of(state, Assault), state.present(at_haven=True)
    sides = (state.the_haven.pirates, scene.attackers)
    return melee.ashore(
        state, sides, HAVEN.frontage, scene.commander, there, led=led, at_haven=True
    )


def gifts(state: State) -> int:
    return HAVEN.gifts * scene_of(state, Assault).attackers


def _assault_offers(state: State) -> Iterator[Action]:
    """Gifts come from the haven's own gold first."""
    scene = scene_of(state, Assault)
    yield Action("fight")
    yield Action("lead", barred=melee.why_not_lead(state, at_haven=True))
    if not (scene.commander or scene.parleyed):
        yield Action("parley", gold=max(0, gifts(state) - state.the_haven.store[Ware.GOLD]))


def _parley(scribe: Scribe, action: Action) -> None:
    scribe.stock_haven({Ware.GOLD: action.gold - gifts(scribe.state)})
    scribe.amend_scene(parleyed=True)
    if scribe.passes(odds(scribe.state, "parley", True)):
        scribe.log("peace-made")
        scribe.amend(scene=None)


def _fight(scribe: Scribe, action: Action) -> None:
    state, scene = scribe.state, scene_of(scribe.state, Assault)
    killed, lost, leader = melee.clash(scribe, at_the_stockade(state, led=action.verb == "lead"))
    scribe.amend_haven(pirates=state.the_haven.pirates - lost)
    scribe.amend_scene(attackers=scene.attackers - killed, commander=leader, dead=scene.dead + lost)
    if lost == state.the_haven.pirates:
        _fall(scribe)
    elif killed == scene.attackers:
        if leader and not leader.dead:
            scribe.log("leader-wounded", health=company.health(MORTAL))
        scribe.log("haven-held")
        scribe.credit("defence")
        crew.count_the_dead(scribe, scene.dead + lost, won=True, haven=True)
        scribe.amend(scene=None)


def _fall(scribe: Scribe) -> None:
    state, by_marines = scribe.state, scene_of(scribe.state, Assault).commander is not None
    haven = state.the_haven
    crew.empty_haven(scribe)
    scribe.amend(haven=None, scene=None, burned=state.burned + (haven.cove,) * by_marines)
    scribe.halt("haven-burned" if by_marines else "haven-lost")
    if state.at_haven:
        fate.capture(scribe, keys=haven.store[Ware.SKELETON_KEY])


SIEGE = Desk(_siege_offers, {"fire": _exchange, "hold": _exchange, "spike": _spike})
ASSAULT = Desk(_assault_offers, {"fight": _fight, "lead": _fight, "parley": _parley})
