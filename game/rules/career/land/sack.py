"""Handle a raid through a town's streets, and the sack that follows."""

from collections.abc import Iterator

from game.rules.career.captain import fate, news
from game.rules.career.combat import melee
from game.rules.career.combat.melee import Melee
from game.rules.career.data import dice
from game.rules.career.data.enums import (
    MAX_SOLDIERS,
    MEN_PER_UNIT,
    Building,
    Errand,
    Notable,
    Topic,
    Trade,
    Ware,
)
from game.rules.career.data.tables import SHORE
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.land import party, siege
from game.rules.career.model.decisions import Raid
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import Officer
from game.rules.career.model.state import State
from game.rules.career.port import agents

_AVERAGE_OFFICER = Officer(swordsmanship=3, tactics=3)
_MARCH_DEAD = 0.35  # units lost on the way in, for each of the garrison


def start_raid(tx: CareerTransition, units: int, dead: int) -> None:
    state, plan = tx.state, tx.state.caribbean.town
    town = news.learn_facts(tx, state.zone)
    garrison = SHORE.garrisons[town[Topic.GARRISON]]
    raid = Raid(
        party=units,
        space=plan.entrance,
        dead=dead,
        sites=dict(zip(Building, dice.shuffled(tx.chance, plan.sites), strict=True)),
        soldiers=garrison.soldiers,
        reinforced=garrison.reinforced,
        commander=siege.roll_commander(tx),
        bank=town[Topic.BANK],
        at_home=tuple(who for who in Notable if town[Topic(who)]),
    )
    tx.update(scene=raid)
    tx.log("stormed-ashore", men=units * MEN_PER_UNIT, garrison=town[Topic.GARRISON])


def beside_barracks(state: State) -> list[str]:
    """Return the spaces in which the garrison can be broken."""
    return state.caribbean.town.spaces.links[scene_of(state, Raid).sites[Building.BARRACKS]]


def melee_in_street(state: State, space: str, *, led: bool = False) -> Melee:
    raid = scene_of(state, Raid)
    drummer = [man for man in state.present() if man.trade is Trade.DRUMMER]
    frontage = state.caribbean.town.frontage(space)
    return melee.melee_ashore(
        state, (raid.party, raid.soldiers), frontage, raid.commander, drummer, led=led
    )


def victory_probability(state: State, party: int, garrison: int) -> float:
    """Estimate the probability of breaking a garrison of this size, after the march's losses."""
    soldiers = SHORE.garrisons[garrison]
    if not garrison:
        return 1
    sides = (
        max(1, party - round(soldiers.soldiers * _MARCH_DEAD)),
        max(soldiers.reinforced, soldiers.soldiers - 2),
    )
    blows = melee.melee_ashore(
        state, sides, SHORE.frontage["street"], _AVERAGE_OFFICER, (), led=False
    )
    return blows.forecast(reinforced=soldiers.reinforced).win


def _offers(state: State) -> Iterator[Action]:
    raid, plan = scene_of(state, Raid), state.caribbean.town
    if not raid.broken:
        for space in (raid.space, *plan.spaces.links[raid.space]):
            shut = first_reason((space in plan.sites, "The garrison must be broken first."))
            yield Action("go", space, barred=shut)
            yield Action("lead", space, barred=shut or melee.why_not_lead(state))
        away = raid.space != plan.entrance
        yield Action(
            "leave",
            barred=first_reason((away, f"Fight back to {plan.spaces[plan.entrance].name}.")),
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


def _advance(tx: CareerTransition, action: Action) -> None:
    space = action.what or scene_of(tx.state, Raid).space
    party.march(tx, space)
    fight = melee_in_street(tx.state, space, led=action.verb == "lead")
    killed, commander = party.fight_round(tx, fight)
    raid = scene_of(tx.state, Raid)
    if not raid.party:
        fate.capture(tx)
    if killed == raid.soldiers and space in beside_barracks(tx.state):
        tx.update_scene(soldiers=0, reinforced=0, commander=commander)
        tx.log("garrison-broken")
    else:
        soldiers = min(MAX_SOLDIERS, raid.soldiers - killed + raid.reinforced)
        tx.update_scene(soldiers=soldiers, commander=commander)


def _walk_to(tx: CareerTransition, goal: str) -> None:
    """March the party to the goal with no decisions, since nobody is left to stop it."""
    spaces = tx.state.caribbean.town.spaces
    for space in spaces.route(scene_of(tx.state, Raid).space, goal):
        party.march(tx, space)


def _loot(tx: CareerTransition, action: Action) -> None:
    state, raid, building = tx.state, scene_of(tx.state, Raid), Building(action.what)
    _walk_to(tx, raid.sites[building])
    if not raid.bank:  # it has not got over the last sack
        found = Store()
    elif building is Building.BANK:
        found = Store({Ware.GOLD: raid.bank})
    elif building is Building.BARRACKS:
        found = Store({Ware.POWDER: dice.roll_between(tx.chance, SHORE.barracks_powder)})
    else:
        jewels = dice.roll_between(tx.chance, SHORE.towns[state.here.kind].jewels)
        found = Store({Ware.JEWELS: jewels})
    tx.gain(found)
    tx.update_scene(looted=(*raid.looted, building))
    tx.log("looted", building=building, found=found.counts)


def _burn(tx: CareerTransition, action: Action) -> None:
    raid, building = scene_of(tx.state, Raid), Building(action.what)
    _walk_to(tx, raid.sites[building])
    at_home = () if building is Building.MANSION else raid.at_home
    tx.update_scene(burned=(*raid.burned, building), at_home=at_home)
    tx.log("burned", building=building, town=tx.state.here.name)
    if raid.bank:
        tx.credit("burning")
    agents.ban_from_pardon(tx)


def _seize(tx: CareerTransition, action: Action) -> None:
    raid = scene_of(tx.state, Raid)
    _walk_to(tx, raid.sites[Building.MANSION])
    tx.update_scene(at_home=tuple(who for who in raid.at_home if who != action.what))
    agents.kidnap_or_assassinate(tx, Errand(action.verb), Notable(action.what))


def _leave(tx: CareerTransition, action: Action) -> None:
    state, raid = tx.state, scene_of(tx.state, Raid)
    sacked = bool(raid.bank and (raid.looted or raid.burned))
    if raid.broken:
        _walk_to(tx, state.caribbean.town.entrance)
    else:
        _advance(tx, action)
    tx.log("sacked" if sacked else "withdrew", town=state.here.name)
    if sacked:
        nation = state.caribbean.nations[state.zone]
        wronged = state.wronged.get(nation, 0) + SHORE.sack_grudge
        tx.update(wronged=state.wronged | {nation: wronged})
        news.record_facts(tx, state.zone, dict.fromkeys(Topic, 0), SHORE.sacked_for)
        tx.credit("sack")
    party.go_aboard(tx, won=sacked)


ACTIONS = ActionGroup(
    _offers,
    {
        "go": _advance, "lead": _advance, "loot": _loot, "burn": _burn, "leave": _leave,
        Errand.KIDNAP: _seize, Errand.ASSASSINATE: _seize,
    },
)  # fmt: skip
