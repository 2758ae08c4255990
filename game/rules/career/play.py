"""The seven functions of the game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import Chance
from game.core.events import Event
from game.core.rules import Result
from game.core.wording import did_you_mean
from game.rules.career import (
    agents,
    almanac,
    boarding,
    company,
    crew,
    day,
    dice,
    fate,
    fight,
    happenings,
    harbour,
    haven,
    hold,
    jobs,
    market,
    pardon,
    sack,
    scenes,
    siege,
    spoils,
    stash,
    treasure,
    voyage,
    weather,
    yard,
)
from game.rules.career.actions import Action, Desk
from game.rules.career.caribbean import Caribbean, Options
from game.rules.career.scribe import Overtaken, Scribe
from game.rules.career.ships import Ship
from game.rules.career.state import Captain, State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, PORT, SEA, SHIPS
from game.rules.career.terms import Calling, Hour, Rig, Skill, Ware

_SCENES: dict[type, tuple[Desk, ...]] = {
    scenes.Storm: (weather.STORM,),
    scenes.Payday: (crew.PAYDAY,),
    scenes.Happening: (happenings.DESK,),
    scenes.Sighting: (fight.SIGHTING,),
    scenes.Fight: (fight.FIGHT,),
    scenes.Boarding: (boarding.DESK,),
    scenes.Spoils: (spoils.DESK, hold.DESK),
    scenes.Duel: (harbour.DUEL,),
    scenes.Raid: (sack.DESK,),
    scenes.Hunt: (treasure.HUNT,),
    scenes.Siege: (siege.SIEGE,),
    scenes.Assault: (siege.ASSAULT,),
    scenes.Jail: (fate.JAIL,),
    scenes.Reckoning: (pardon.RECKONING,),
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
    caribbean, sloop, famous = Caribbean.laid(board, options), SHIPS[Rig.SLOOP], options.famous
    name = " ".join(dice.any_of(chance, SEA.names[part]) for part in ("given", "family"))
    skills = dict.fromkeys(Skill, 0) | {Skill.SEAMANSHIP: 1}
    gold = sloop.crew[0] * sloop.wage + (famous.gift.gold if famous else 0)
    ship = Ship(
        name=dice.any_of(chance, SEA.names["pirate"]),
        rig=Rig.SLOOP,
        sails=sloop.strength,
        hull=sloop.strength,
        crew=sloop.crew[0],
        store=Store({Ware.GOLD: gold, Ware.POWDER: sloop.magazine}),
        loyalty=CAPTAIN.loyalty,
        refit_by=options.opening + PORT.refit_every,
    )
    return State(
        caribbean=caribbean,
        day=options.opening,
        hour=Hour.HELM,
        zone=caribbean.nassau,
        captain=Captain(famous.name if famous else name, skills, CAPTAIN.free_points),
        ship=ship,
        docked_on=options.opening - 1,
    )


def to_act(state: State) -> int | None:
    return None if state.ending else 0


def desks(state: State) -> list[Desk]:
    if state.ending:
        return []
    if scene := state.scene:
        hailed = isinstance(scene, scenes.Sighting) and scene.foes[0].calling is Calling.WARSHIP
        giving_up = [pardon.OFF_THE_TOWN] * (hailed and state.zone in state.open_towns)
        return [*_SCENES[type(scene)], company.DESK, *giving_up]
    found = [voyage.DESK, stash.DESK, hold.DESK, company.DESK]
    if state.in_nassau:
        found += [market.MARKET, market.TAVERN, yard.NASSAU, jobs.DESK]
    elif state.docked:
        found += [haven.COVE, treasure.COVE, *[haven.DESK, yard.AT_HAVEN] * state.at_haven]
    elif state.zone in state.caribbean.nations:
        found += [harbour.OFF_THE_TOWN, agents.DESK, pardon.OFF_THE_TOWN]
    return found


def offers(state: State) -> Iterator[Action]:
    """All that could be thought of now. What may not be done says why it is barred."""
    purse = state.gold
    for desk in desks(state):
        for action in desk.offers(state):
            if action.gold > purse and not action.barred:
                action = replace(action, barred=f"It costs {action.gold:,}; you have {purse:,}.")
            yield action


def legal(state: State) -> list[Action]:
    return [action for action in offers(state) if not action.barred]


def apply(state: State, action: Action, chance: Chance) -> tuple[State, Sequence[Event]]:
    scribe = Scribe(state, chance)
    if action.gold:
        scribe.stow({Ware.GOLD: -action.gold})
    with suppress(Overtaken):
        next(desk for desk in desks(state) if action.verb in desk.deeds).deeds[action.verb](
            scribe, action
        )
    day.run(scribe)
    return scribe.state, scribe.events


def view(state: State, _seat: int | None) -> State:
    return state


def guess(state: State, _chance: Chance) -> State:
    return state


def result(state: State) -> Result | None:
    if not (ending := state.ending):
        return None
    date = almanac.written(state.day)
    reason = _ENDINGS[ending.fate].format(place=ending.place, date=date, left=ending.left)
    return Result((0,) if ending.fate == "pardoned" else (), (ending.left,), reason)


def why_not(state: State, notation: str) -> str:
    offered = {str(action): action for action in offers(state)}
    if notation in offered:
        return offered[notation].barred
    verbs = list(dict.fromkeys(action.verb for action in offered.values()))
    hint = did_you_mean(notation, offered) or f". The orders now are: {', '.join(verbs)}."
    return f"That cannot be done now{hint}"
