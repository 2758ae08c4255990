"""Looking ahead, for the screen and for bots: an action's odds, and the deadlines."""

from typing import NamedTuple

from game.rules.career import (
    agents,
    almanac,
    boarding,
    crew,
    day,
    fight,
    gunnery,
    happenings,
    lookout,
    pardon,
    sack,
    scenes,
    siege,
    treasure,
    weather,
)
from game.rules.career.actions import Action
from game.rules.career.almanac import LAST_DAY, NAVY_COMES
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.melee import Melee
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.terms import Aim, Calling, Errand

_PLAIN_CHECKS = {
    "gamble": "gamble", "carouse": "carouse", "question": "question", "pray": "banish",
    "unlock": "unlock",
}  # fmt: skip
_CONTESTS = {"chase": "overawe", "ruse": "ruse", "evade": "evade", "board": "grapple"}


class Deadline(NamedTuple):
    day: int
    words: str


def melee_of(state: State, action: Action) -> Melee | None:
    """The round of blows that the action leads to, or may."""
    led = action.verb == "lead"
    if action.verb not in ("fight", "lead", "go", "leave", "cut-loose", "parley"):
        return None
    match state.scene:
        case scenes.Boarding():
            return boarding.on_deck(state, boarding.boarded(state), led=led)
        case scenes.Assault() if action.verb != "parley":
            return siege.at_the_stockade(state, led=led)
        case scenes.Raid(broken=False, space=space):
            return sack.in_the_street(state, action.what or space, led=led)
        case scenes.Hunt(warriors=warriors) if warriors:
            return treasure.in_the_bush(state, led=led)
    return None


def odds_of(state: State, action: Action) -> Odds | None:
    """The roll that matters most to it."""
    verb, scene = action.verb, state.scene
    if verb in _PLAIN_CHECKS:
        return odds(state, _PLAIN_CHECKS[verb])
    if verb in _CONTESTS:
        foe = scene_of(state, scenes.Encounter).foes[action.mark]
        return fight.against(state, _CONTESTS[verb], foe)
    match verb, scene:
        case "fire", scenes.Fight(foes=foes):
            return gunnery.hitting(state, foes[action.mark], Aim(action.what))
        case "fire", scenes.Siege():
            return siege.hitting(state)
        case "fire", _:
            return odds(state, "harbour_shot")
        case "withdraw", scenes.Duel(cannons=cannons) if cannons:
            return odds(state, "withdraw")
        case "run", _:
            return fight.running(state)
        case "cut-loose", _:
            return boarding.cutting_loose(state)
        case "parley", _:
            return odds(state, "parley", isinstance(scene, scenes.Assault))
        case "ride", _:
            return weather.riding(state)
        case "shelter", _:
            return weather.sheltering(state)
        case "choose", _:
            return happenings.chance_of(state, happenings.incident(state).choices[action.what])
        case "surrender", _:
            return pardon.chance(state, pardon.town_of(state), action.count or 0)
        case "spy", _:
            return agents.spying(state)
        case Errand.KIDNAP | Errand.ASSASSINATE, None:
            return agents.striking(state, action)
        case "go", scenes.Hunt():
            return treasure.ambush(state, action.what)
        case "patrol", _:
            return lookout.sighting(state, state.zone, Calling.MERCHANT)
    blows = melee_of(state, action)
    return blows.blow if blows else None


def deadlines(state: State) -> list[Deadline]:
    """The soonest first."""
    found, haven = [Deadline(LAST_DAY, "Last day for a pardon")], state.haven
    if (payday := almanac.next_payday(state.day)) is not None:
        found.append(
            Deadline(payday, f"Wages of {crew.wages(state) + crew.wages(state, haven=True):,}")
        )
    found.append(Deadline(state.ship.refit_by, "Refit due"))
    if state.nassau_open:
        sunday = almanac.next_weekly_checks(max(state.day, NAVY_COMES - 1))
        chance = day.navy_coming(state, sunday).percent
        found.append(Deadline(sunday, f"Navy may take Nassau, {chance}%"))
    if state.job and state.job.due is not None:
        found.append(Deadline(state.job.due, f"Job at {state.caribbean.name(state.job.town)}"))
    found += [
        Deadline(task.due, f"{'Cure' if task.patient else task.work.label} over")
        for task in state.tasks
    ]
    if haven:
        building = {"Haven built": haven.ready_on, "Farm built": haven.farm_on or 0}
        found += [Deadline(due, words) for words, due in building.items() if due > state.day]
    return sorted(deadline for deadline in found if deadline.day <= LAST_DAY)
