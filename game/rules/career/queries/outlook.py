"""Look ahead for the screen and the bots: an action's odds, and the coming deadlines."""

from typing import NamedTuple

from game.rules.career.captain import crew
from game.rules.career.combat import boarding, fight, gunnery
from game.rules.career.combat.melee import Melee
from game.rules.career.data import calendar
from game.rules.career.data.calendar import LAST_DAY, NAVY_COMES
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Aim, Calling, Errand
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import sack, siege, treasure
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.port import agents
from game.rules.career.sailing import encounters, weather
from game.rules.career.turn import day, pardon, random_events

_PLAIN_CHECKS = {
    "gamble": "gamble", "carouse": "carouse", "question": "question", "pray": "banish",
    "unlock": "unlock", "dive": "dive",
}  # fmt: skip
_CONTESTS = {
    "chase": "overawe", "ruse": "ruse", "cut-out": "cut_out", "evade": "evade", "board": "grapple",
}  # fmt: skip


class Deadline(NamedTuple):
    day: int
    words: str


def melee_of(state: State, action: Action) -> Melee | None:
    """Return the hand-to-hand round that the action may lead to, or None."""
    led = action.verb == "lead"
    if action.verb not in (
        "fight",
        "lead",
        "go",
        "leave",
        "cut-loose",
        "parley",
        "grenades",
        "quarter",
    ):
        return None
    match state.scene:
        case decisions.Boarding():
            return boarding.round_of(state, action.verb)
        case decisions.Assault() if action.verb != "parley":
            return siege.melee_at_stockade(state, led=led)
        case decisions.Raid(broken=False, space=space):
            return sack.melee_in_street(state, action.what or space, led=led)
        case decisions.Hunt(warriors=warriors) if warriors:
            return treasure.melee_on_island(state, led=led)
    return None


def odds_of(state: State, action: Action) -> Odds | None:
    """Return the odds of the roll that matters most to the action, or None if it has none."""
    verb, scene = action.verb, state.scene
    if verb in _PLAIN_CHECKS:
        return odds(state, _PLAIN_CHECKS[verb])
    if verb in _CONTESTS:
        foe = scene_of(state, decisions.Encounter).foes[action.mark]
        return fight.odds_against(state, _CONTESTS[verb], foe)
    match verb, scene:
        case "fire", decisions.Fight(foes=foes):
            return gunnery.hit_odds(state, foes[action.mark], Aim(action.what))
        case "fire", decisions.Siege():
            return siege.hit_odds(state)
        case "fire", _:
            return odds(state, "harbour_shot")
        case "withdraw", decisions.Duel(cannons=cannons) if cannons:
            return odds(state, "withdraw")
        case "run", _:
            return fight.run_odds(state)
        case "cut-loose", _:
            return boarding.cut_loose_odds(state)
        case "quarter", _:
            return fight.odds_against(state, "quarter", boarding.boarded_foe(state))
        case "parley", _:
            return odds(state, "parley", isinstance(scene, decisions.Assault))
        case "ride", _:
            return weather.ride_odds(state)
        case "shelter", _:
            return weather.shelter_odds(state)
        case "choose", _:
            return random_events.choice_odds(state, random_events.choice_of(state, action))
        case "surrender", _:
            return pardon.pardon_odds(state, pardon.town_of(state), action.count or 0)
        case "spy", _:
            return agents.spy_odds(state)
        case Errand.KIDNAP | Errand.ASSASSINATE, None:
            return agents.assassin_odds(state, action)
        case "go", decisions.Hunt():
            return treasure.ambush_odds(state, action.what)
        case "patrol", _:
            return encounters.sighting_odds(state, state.zone, Calling.MERCHANT)
    blows = melee_of(state, action)
    return blows.blow if blows else None


def deadlines(state: State) -> list[Deadline]:
    """Return the deadlines that fall within the year, soonest first."""
    found, haven = [Deadline(LAST_DAY, "Last day for a pardon")], state.haven
    if (payday := calendar.next_payday(state.day)) is not None:
        found.append(
            Deadline(payday, f"Wages of {crew.wages(state) + crew.wages(state, haven=True):,}")
        )
    found.append(Deadline(state.ship.refit_by, "Refit due"))
    if state.nassau_open:
        sunday = calendar.next_weekly_checks(max(state.day, NAVY_COMES - 1))
        chance = day.navy_odds(state, sunday).percent
        found.append(Deadline(sunday, f"Navy may take Nassau, {chance}%"))
    if state.job and state.job.due is not None:
        found.append(Deadline(state.job.due, f"Job at {state.caribbean.name(state.job.town)}"))
    if (held := state.ledger.held) and held.due >= state.day:
        found.append(Deadline(held.due, "Contract due"))
    found += [
        Deadline(task.due, f"{'Cure' if task.patient else task.work.label} over")
        for task in state.tasks
    ]
    if haven:
        building = {"Haven built": haven.ready_on, "Farm built": haven.farm_on or 0}
        found += [Deadline(due, words) for words, due in building.items() if due > state.day]
    return sorted(deadline for deadline in found if deadline.day <= LAST_DAY)
