"""Implement the functions of `Rules` for the career, by dispatching to the action groups."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.rules import Result
from game.core.wording import did_you_mean
from game.rules.career.captain import crew, fate, specialists
from game.rules.career.combat import boarding, fight, helm, hold, spoils
from game.rules.career.data import calendar, dice
from game.rules.career.data.enums import Calling, Hour, Rig, Skill, Ware
from game.rules.career.data.map import Caribbean, Options
from game.rules.career.data.tables import CAPTAIN, PORT, SEA, SHIPS
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.transition import ActionInterrupted, CareerTransition
from game.rules.career.land import harbour, sack, siege, treasure
from game.rules.career.model import decisions
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import Ship
from game.rules.career.model.state import Captain, State
from game.rules.career.port import agents, haven, jobs, market, stash, yard
from game.rules.career.quests import contracts, perks, starts
from game.rules.career.sailing import passages, voyage, weather
from game.rules.career.turn import day, pardon, random_events

_SCENES: dict[type, tuple[ActionGroup, ...]] = {
    decisions.Storm: (weather.STORM,),
    decisions.Payday: (crew.PAYDAY,),
    decisions.Happening: (random_events.ACTIONS,),
    decisions.PerkOffer: (perks.ACTIONS,),
    decisions.Sighting: (fight.SIGHTING,),
    decisions.Fight: (fight.FIGHT,),
    decisions.Boarding: (boarding.ACTIONS,),
    decisions.Spoils: (spoils.ACTIONS, hold.ACTIONS),
    decisions.Duel: (harbour.DUEL,),
    decisions.Raid: (sack.ACTIONS,),
    decisions.Hunt: (treasure.HUNT,),
    decisions.Siege: (siege.SIEGE,),
    decisions.Assault: (siege.ASSAULT,),
    decisions.Jail: (fate.JAIL,),
    decisions.Reckoning: (pardon.RECKONING,),
}
_ENDINGS = {
    "pardoned": "Pardoned at {place} on {date}, with {left:,} gold left.",
    "refused": "Refused a pardon at {place} on {date}, and hanged.",
    "hanged": "Taken, and hanged at {place} on {date}.",
    "outlawed": "The year ran out with no pardon asked for.",
    "killed": "Killed at {place} on {date}.",
    "drowned": "Drowned off {place} on {date}.",
}


def setup(board: Board, options: Options, chance: Chance) -> State:
    caribbean, sloop, famous = Caribbean.cached(board, options), SHIPS[Rig.SLOOP], options.famous
    name_ids = tuple(dice.any_of(chance, list(SEA.names[part])) for part in ("given", "family"))
    skills = dict.fromkeys(Skill, 0) | {Skill.SEAMANSHIP: 1}
    gold = sloop.crew[0] * sloop.wage + (famous.gift.gold if famous else 0)
    ship = Ship(
        name_id=dice.any_of(chance, list(SEA.names["pirate"])),
        rig=Rig.SLOOP,
        sails=sloop.strength,
        hull=sloop.strength,
        crew=sloop.crew[0],
        store=Store({Ware.GOLD: gold, Ware.POWDER: sloop.magazine}),
        loyalty=CAPTAIN.loyalty,
        refit_by=options.opening + PORT.refit_every,
    )
    state = State(
        caribbean=caribbean,
        day=options.opening,
        hour=Hour.HELM,
        zone=caribbean.nassau,
        captain=Captain((options.captain,) if famous else name_ids, skills, CAPTAIN.free_points),
        ship=ship,
        docked_on=options.opening - 1,
    )
    tx = CareerTransition(state, chance)
    starts.fit_out(tx)
    if options.crew_shares:  # what he begins with is no gain
        tx.update(payday_wealth=tx.state.wealth)
    passages.hear_of(tx, "convoy")
    if options.contracts:
        contracts.make_offers(tx)
    return tx.state


def to_act(state: State) -> int | None:
    return None if state.ending else 0


def action_groups(state: State) -> list[ActionGroup]:
    """Return the groups of actions that apply in this state."""
    if state.ending:
        return []
    if isinstance(state.scene, decisions.Helm):
        return [helm.ACTIONS]
    if helm.is_undecided(state):
        return [helm.CHOICE, specialists.ACTIONS]
    if scene := state.scene:
        hailed = isinstance(scene, decisions.Sighting) and scene.foes[0].calling is Calling.WARSHIP
        giving_up = [pardon.OFF_THE_TOWN] * (hailed and state.zone in state.open_towns)
        return [*_SCENES[type(scene)], specialists.ACTIONS, *giving_up]
    found = [voyage.ACTIONS, passages.ACTIONS, stash.ACTIONS, hold.ACTIONS, specialists.ACTIONS]
    found.append(contracts.ACTIONS)
    if state.in_nassau:
        found += [market.MARKET, market.TAVERN, passages.TAVERN, yard.NASSAU, jobs.ACTIONS]
    elif state.docked:
        found += [haven.COVE, treasure.COVE, *[haven.ACTIONS, yard.AT_HAVEN] * state.at_haven]
    elif state.zone in state.caribbean.nations:
        found += [harbour.OFF_THE_TOWN, agents.ACTIONS, pardon.OFF_THE_TOWN]
    return found


def offers(state: State) -> Iterator[Action]:
    """Yield every action that applies now. One that is not legal gives the reason in `barred`."""
    gold = state.gold
    for group in action_groups(state):
        for action in group.offers(state):
            if action.gold > gold and not action.barred:
                action = replace(action, barred=f"It costs {action.gold:,}; you have {gold:,}.")
            yield action


def legal(state: State) -> list[Action]:
    if isinstance(state.scene, decisions.Helm):
        return helm.legal(state)
    return [action for action in offers(state) if not action.barred]


def apply(state: State, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    """Pay for the action, run its handler, and advance the day to the next decision."""
    tx = CareerTransition(state, chance)
    if action.gold:
        tx.stow({Ware.GOLD: -action.gold})
    group = next(group for group in action_groups(state) if action.verb in group.handlers)
    with suppress(ActionInterrupted):
        group.handlers[action.verb](tx, action)
    day.run(tx)
    return tx.state, tx.events


def view(state: State, _seat: int | None) -> State:
    return state


def guess(state: State, _chance: Chance) -> State:
    return state


def result(state: State) -> Result | None:
    if not (ending := state.ending):
        return None
    date = calendar.format_day(state.day)
    reason = _ENDINGS[ending.fate].format(place=ending.place, date=date, left=ending.left)
    return Result((0,) if ending.fate == "pardoned" else (), (ending.left,), reason)


def why_not(state: State, notation: str) -> str:
    if isinstance(state.scene, decisions.Helm):
        return helm.why_not(state, notation)
    offered = {str(action): action for action in offers(state)}
    if notation in offered:
        return offered[notation].barred
    verbs = list(dict.fromkeys(action.verb for action in offered.values()))
    hint = did_you_mean(notation, offered) or f". The orders now are: {', '.join(verbs)}."
    return f"That cannot be done now{hint}"
