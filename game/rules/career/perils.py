"""How an action could end the career, or cost what cannot be had again."""

from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.career import (
    company,
    day,
    flagship,
    gunnery,
    happenings,
    scenes,
    spoils,
    treasure,
    voyage,
    weather,
    yard,
)
from game.rules.career.actions import Action
from game.rules.career.almanac import LAST_DAY
from game.rules.career.checks import odds
from game.rules.career.outlook import melee_of, odds_of
from game.rules.career.scribe import scene_of
from game.rules.career.state import State
from game.rules.career.tables import PORT, SEA, SHIPS
from game.rules.career.terms import SEVERE, Errand, Rig, Ware, Work

_MUTINOUS = "Their loyalty could fall to 0, and then they may mutiny on any day."
_WAYS_OUT = ("cut-loose", "parley", "ruse", "run", "withdraw", "board", "pray")
_DAY_LONG = ("sail", "patrol", "wait", "patch", "spy", "raid", Errand.KIDNAP, Errand.ASSASSINATE)


class Peril(NamedTuple):
    words: str
    share: float = 0  # the chance that this very action brings it about, where that is known
    final: bool = False  # it cannot be taken back, and deserves a second thought


def peril(state: State, action: Action) -> Peril | None:
    kinds = (_in_a_fight, _in_a_storm, _in_a_swamp, _of_choice, _of_mutiny, _undefended)
    return next(filter(None, (kind(state, action) for kind in kinds)), None)


def under_fire(state: State) -> float:
    """The chance that the enemy's next round of shot is the end of the ship or her captain."""
    match state.scene:
        case scenes.Sighting() | scenes.Fight() as scene:
            foes = [scene.foes[mark] for mark in scene.fighting]
            shots = sum(foe.broadside for foe in foes)
            hit = max(gunnery.being_hit(state, foe).share for foe in foes)
            return gunnery.ruin_share(state, shots, hit)
        case scenes.Duel(cannons=cannons):
            return gunnery.ruin_share(state, cannons, odds(state, "battery_shot").share)
    return 0


def _in_a_fight(state: State, action: Action) -> Peril | None:
    verb, way_out = action.verb, odds_of(state, action) if action.verb in _WAYS_OUT else None
    if blows := melee_of(state, action):
        if not blows.captain_wounded or (verb == "cut-loose" and not way_out):
            return None
        death, rout = blows.captain_wounded.share * company.mortal_share(state), blows.wiped_out
        if isinstance(state.scene, scenes.Hunt):
            death, rout = death + rout * (1 - treasure.alone(state).share), 0
        words = "You could be killed" if death > rout else "You could lose every man, and hang"
        share = min(1, death + rout) * (1 - way_out.share if way_out else 1)
        return Peril(words, share) if share else None
    # A warship that cannot follow can still fire.
    running = verb == "run" and not scene_of(state, scenes.Fight).foes[0].flees
    if not (running or verb in ("fire", "board", "pray", "hold", "withdraw", "ruse")):
        return None
    # A ruse comes before any shot. Anything else comes first in half of all rounds.
    spared = way_out.share / (1 if verb == "ruse" else 2) if way_out else 0
    share = under_fire(state) * (1 - spared)
    return Peril("Their shot could sink you, or kill you", share) if share else None


def _of_mutiny(state: State, action: Action) -> Peril | None:
    """An order is broken off after each roll, so it risks only one."""
    if state.scene or action.verb not in _DAY_LONG:
        return None
    restive = state.at_haven and state.the_haven.pirates and not state.the_haven.loyalty
    keeps = [odds(state, "keep_order").share] * (not state.ship.loyalty)
    keeps += [odds(state, "keep_order", True).share] if restive else []
    return Peril("They may mutiny tonight, and take the ship", 1 - prod(keeps)) if keeps else None


def _in_a_storm(state: State, action: Action) -> Peril | None:
    def holed(span: tuple[int, int]) -> float:
        least, most = span
        return sum(n >= state.ship.hull for n in range(least, most + 1)) / (most - least + 1)

    if action.verb == "ride":
        share = (1 - weather.riding(state).share) * holed(weather.fury(state).hull)
    elif action.verb == "shelter":
        afloat = (1 - holed(SEA.storms["aground"].hull)) * odds(state, "refloat").share
        share = (1 - weather.sheltering(state).share) * (1 - afloat)
    else:
        return None
    return Peril("She could sink, and you drown", share) if share else None


def _in_a_swamp(state: State, action: Action) -> Peril | None:
    if action.verb != "go" or not isinstance(state.scene, scenes.Hunt) or state.scene.party > 1:
        return None
    if not (fever := treasure.fever(state, action.what)):
        return None
    there = replace(state, scene=replace(state.scene, space=action.what))
    share = fever.share * (1 - treasure.alone(there).share)
    return Peril("Fever could take your last men, and leave you to die", share)


def _undefended(state: State, action: Action) -> Peril | None:
    """An unmanned haven falls to the first attack, and takes with it a ship that lies there."""
    haven = state.haven
    if not (haven and state.docked and haven.cove == state.zone) or haven.pirates:
        return None
    if action.verb not in ("wait", "sail"):
        return None
    stay = action.days if action.verb == "wait" else voyage.days_to(state, state.zone)
    if (nights := stay - max(0, haven.ready_on - state.day)) <= 0:
        return None
    quiet = (1 - odds(state, "interior").share) * (
        1 - odds(state, "siege").share * haven.discovered
    )
    share = 1 - quiet**nights
    return Peril("With no men in the haven, any attack takes it and you", share) if share else None


def _of_choice(state: State, action: Action) -> Peril | None:
    verb, words = action.verb, ""
    if verb == "surrender":
        words = "If the pardon is refused, you hang."
    elif verb in ("hang", "strike"):
        words = "Without a Skeleton Key that turns, a captured captain hangs."
    elif verb == "unlock":
        words = "If the key does not turn, you hang."
    elif verb in ("burn", Errand.ASSASSINATE):
        words = _ban(state) or (_too_late(state, action) if not state.scene else "")
    elif verb == "pay":
        haven = scene_of(state, scenes.Payday).haven
        loyalty = (state.the_haven if haven else state.ship).loyalty
        if loyalty + PORT.pay[action.what].loyalty <= 0:
            words = _MUTINOUS
    elif verb in ("command", "launch") and state.adrift_until is None:
        words = _change_of_ship(state, action)
    elif verb in list(Work):
        words = _of_work(state, action)
    elif verb == "abandon":
        words = "What you have paid for the work will be lost."
    elif verb == "choose":
        choice = happenings.incident(state).choices[action.what]
        worst = min(outcome.loyalty for outcome in (choice.won, choice.lost) if outcome)
        words = _too_late(state, action) if action.days else ""
        words = words or _MUTINOUS * (0 < state.ship.loyalty <= -worst)
    elif verb in (*_DAY_LONG, "dock") and not state.scene:
        words = _too_late(state, action)
    return Peril(words, final=True) if words else None


def _of_work(state: State, action: Action) -> str:
    severe = action.what == company.CAPTAIN and yard.treatable(state, action.what) >= SEVERE
    if severe and state.captain.scars:
        return "If it does not heal clean, you must give yourself up at the closest town."
    spare = day.days_in_hand(replace(state, tasks=(yard.task_of(state, action),)))
    late = spare is not None and spare < 0
    return "It would be done too late for you to reach a town and ask for a pardon." * late


def _ban(state: State) -> str:
    nation = state.caribbean.nations[state.zone]
    if nation in state.banned:
        return ""
    last = {state.caribbean.nations[town] for town in state.open_towns} == {nation}
    return (
        f"{nation.label} will never pardon you." + " No other nation is left: you will hang." * last
    )


def _change_of_ship(state: State, action: Action) -> str:
    if action.verb == "launch":
        rig, upgraded = Rig(action.what), False
    else:
        new = state.prizes[action.count - 1] if action.count else spoils.captive(state)
        rig, upgraded = new.rig, new.upgraded
    ship, berths, hold = state.ship, SHIPS[rig].crew[upgraded], SHIPS[rig].hold[upgraded]
    unreachable = " or ".join(flagship.cut_off(state, rig))
    adrift = state.scene and spoils.why_not_send(state, ship)
    warnings = (
        (unreachable, f"She draws too much water to reach your {unreachable}."),
        (ship.crew > berths, f"She has berths for only {berths} of your {ship.crew} units."),
        (2 * ship.crew < berths, "You have too few men to work her guns."),
        (ship.store[Ware.PIRATES] > hold, "Some of the haven's men would be left behind."),
        (adrift, f"The {ship.name} would be lost, with any cargo that does not fit."),
    )
    return " ".join(words for holds, words in warnings if holds)


def _too_late(state: State, action: Action) -> str:
    """An order is broken off when time grows short, so only its first day can be the fatal one."""
    spare, zones = day.days_in_hand(replace(state, tasks=())), state.caribbean.zones  # or abandoned
    if spare is None or spare < 0 or spare > 2:
        return ""
    there = state.zone
    if action.verb == "sail" and not voyage.days_to(state, there):
        there = zones.route(state.zone, action.what)[0]
    elif action.verb == "sail" and not state.tasks:
        return ""
    late = zones.distance(there, zones.closest(there, state.open_towns)) > LAST_DAY - state.day
    return "You could no longer reach a town before the year ends, and would hang." * late
