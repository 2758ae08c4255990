"""A raid through a town's streets, and its sack."""

from collections.abc import Iterator

from game.rules.career import agents, dice, fate, melee, news, party, siege
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.melee import Melee
from game.rules.career.scenes import Raid
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Officer
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import SHORE
from game.rules.career.terms import (
    MEN_A_UNIT,
    MOST_SOLDIERS,
    Building,
    Errand,
    Notable,
    Topic,
    Trade,
    Ware,
)

_MIDDLING = Officer(swordsmanship=3, tactics=3)
_MARCH_DEAD = 0.35  # units lost on the way in, for each of the garrison


def land(scribe: Scribe, units: int, dead: int) -> None:
    state, plan = scribe.state, scribe.state.caribbean.town
    town = news.learn(scribe, state.zone)
    garrison = SHORE.garrisons[town[Topic.GARRISON]]
    raid = Raid(
        party=units,
        space=plan.entrance,
        dead=dead,
        sites=dict(zip(Building, dice.shuffled(scribe.chance, plan.sites), strict=True)),
        soldiers=garrison.soldiers,
        reinforced=garrison.reinforced,
        commander=siege.commander(scribe),
        bank=town[Topic.BANK],
        at_home=tuple(who for who in Notable if town[Topic(who)]),
    )
    scribe.amend(scene=raid)
    told = news.told_as(Topic.GARRISON, town[Topic.GARRISON])
    scribe.log("stormed-ashore", men=units * MEN_A_UNIT, garrison=told)


def beside_barracks(state: State) -> list[str]:
    return state.caribbean.town.spaces.links[scene_of(state, Raid).sites[Building.BARRACKS]]


def in_the_street(state: State, space: str, *, led: bool = False) -> Melee:
    raid = scene_of(state, Raid)
    drummer = [man for man in state.present() if man.trade is Trade.DRUMMER]
    frontage = state.caribbean.town.frontage(space)
    return melee.ashore(
        state, (raid.party, raid.soldiers), frontage, raid.commander, drummer, led=led
    )


def prospect(state: State, party: int, garrison: int) -> float:
    """Roughly, the chance of breaking a garrison of that size, after the losses of the march."""
    soldiers = SHORE.garrisons[garrison]
    if not garrison:
        return 1
    sides = (
        max(1, party - round(soldiers.soldiers * _MARCH_DEAD)),
        max(soldiers.reinforced, soldiers.soldiers - 2),
    )
    blows = melee.ashore(state, sides, SHORE.frontage["street"], _MIDDLING, (), led=False)
    return blows.forecast(reinforced=soldiers.reinforced).win


def _offers(state: State) -> Iterator[Action]:
    raid, plan = scene_of(state, Raid), state.caribbean.town
    if not raid.broken:
        for space in (raid.space, *plan.spaces.links[raid.space]):
            shut = unless((space in plan.sites, "The garrison must be broken first."))
            yield Action("go", space, barred=shut)
            yield Action("lead", space, barred=shut or melee.why_not_lead(state))
        away = raid.space != plan.entrance
        yield Action(
            "leave", barred=unless((away, f"Fight back to {plan.spaces[plan.entrance].name}."))
        )
        return
    for building in Building:
        if building not in raid.burned:
            if building not in raid.looted:
                yield Action("loot", building)
            yield Action("burn", building)
    for who in raid.at_home:
        yield Action(Errand.KIDNAP, who, barred=agents.why_not_abduct(state, who))
        yield Action(Errand.ASSASSINATE, who)
    yield Action("leave")


def _advance(scribe: Scribe, action: Action) -> None:
    space = action.what or scene_of(scribe.state, Raid).space
    party.march(scribe, space)
    fight = in_the_street(scribe.state, space, led=action.verb == "lead")
    killed, commander = party.clash(scribe, fight)
    raid = scene_of(scribe.state, Raid)
    if not raid.party:
        fate.capture(scribe)
    if killed == raid.soldiers and space in beside_barracks(scribe.state):
        scribe.amend_scene(soldiers=0, reinforced=0, commander=commander)
        scribe.log("garrison-broken")
    else:
        soldiers = min(MOST_SOLDIERS, raid.soldiers - killed + raid.reinforced)
        scribe.amend_scene(soldiers=soldiers, commander=commander)


def _walk_to(scribe: Scribe, goal: str) -> None:
    """Nobody is left to stop them, so the rounds of walking are not asked about."""
    spaces = scribe.state.caribbean.town.spaces
    for space in spaces.route(scene_of(scribe.state, Raid).space, goal):
        party.march(scribe, space)


def _loot(scribe: Scribe, action: Action) -> None:
    state, raid, building = scribe.state, scene_of(scribe.state, Raid), Building(action.what)
    _walk_to(scribe, raid.sites[building])
    if not raid.bank:  # it has not got over the last sack
        found = Store()
    elif building is Building.BANK:
        found = Store({Ware.GOLD: raid.bank})
    elif building is Building.BARRACKS:
        found = Store({Ware.POWDER: dice.between(scribe.chance, SHORE.barracks_powder)})
    else:
        jewels = dice.between(scribe.chance, SHORE.towns[state.here.kind].jewels)
        found = Store({Ware.JEWELS: jewels})
    scribe.gain(found)
    scribe.amend_scene(looted=(*raid.looted, building))
    scribe.log("looted", building=building, found=str(found))


def _burn(scribe: Scribe, action: Action) -> None:
    raid, building = scene_of(scribe.state, Raid), Building(action.what)
    _walk_to(scribe, raid.sites[building])
    at_home = () if building is Building.MANSION else raid.at_home
    scribe.amend_scene(burned=(*raid.burned, building), at_home=at_home)
    scribe.log("burned", building=building, town=scribe.state.here.name)
    if raid.bank:
        scribe.credit("burning")
    agents.outlaw(scribe)


def _seize(scribe: Scribe, action: Action) -> None:
    raid = scene_of(scribe.state, Raid)
    _walk_to(scribe, raid.sites[Building.MANSION])
    scribe.amend_scene(at_home=tuple(who for who in raid.at_home if who != action.what))
    agents.lay_hands_on(scribe, Errand(action.verb), Notable(action.what))


def _leave(scribe: Scribe, action: Action) -> None:
    state, raid = scribe.state, scene_of(scribe.state, Raid)
    sacked = bool(raid.bank and (raid.looted or raid.burned))
    if raid.broken:
        _walk_to(scribe, state.caribbean.town.entrance)
    else:
        _advance(scribe, action)
    scribe.log("sacked" if sacked else "withdrew", town=state.here.name)
    if sacked:
        nation = state.caribbean.nations[state.zone]
        wronged = state.wronged.get(nation, 0) + SHORE.sack_grudge
        scribe.amend(wronged=state.wronged | {nation: wronged})
        news.note(scribe, state.zone, dict.fromkeys(Topic, 0), SHORE.sacked_for)
        scribe.credit("sack")
    party.go_aboard(scribe, won=sacked)


DESK = Desk(
    _offers,
    {
        "go": _advance, "lead": _advance, "loot": _loot, "burn": _burn, "leave": _leave,
        Errand.KIDNAP: _seize, Errand.ASSASSINATE: _seize,
    },
)  # fmt: skip
