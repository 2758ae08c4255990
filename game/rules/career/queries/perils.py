"""Warn of the ways in which an action could end the career or cause a lasting loss."""

from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.career.captain import crew, flagship, specialists
from game.rules.career.combat import gunnery, spoils
from game.rules.career.data.calendar import LAST_DAY
from game.rules.career.data.enums import SEVERE, Errand, Rig, Ware, Work
from game.rules.career.data.tables import SEA, SHIPS
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import treasure
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.model.wording import men
from game.rules.career.port import yard
from game.rules.career.queries.outlook import melee_of, odds_of
from game.rules.career.sailing import voyage, weather
from game.rules.career.turn import day, random_events

_MUTINOUS = "Their loyalty could fall to 0, and then they may mutiny on any day."
_WAYS_OUT = ("cut-loose", "parley", "quarter", "ruse", "run", "withdraw", "board", "pray")
_DAY_LONG = (
    "sail", "waylay", "patrol", "wait", "patch", "dive", "spy", "raid", Errand.KIDNAP,
    Errand.ASSASSINATE,
)  # fmt: skip


class Peril(NamedTuple):
    """Holds a warning about one action."""

    words: str
    probability: float = 0  # the chance that this very action brings it about, where that is known
    final: bool = False  # it cannot be taken back, and deserves a second thought


def peril(state: State, action: Action) -> Peril | None:
    """Return the first warning that applies to the action, or None."""
    finders = (
        _fight_peril,
        _storm_peril,
        _swamp_peril,
        _irreversible_peril,
        _mutiny_peril,
        _undefended_haven_peril,
    )
    return next(filter(None, (find(state, action) for find in finders)), None)


def enemy_fire_risk(state: State) -> float:
    """Return the probability that the enemy's next shots finish the ship or its captain."""
    match state.scene:
        case decisions.Sighting() | decisions.Fight() as scene:
            foes = [scene.foes[mark] for mark in scene.fighting]
            shots = sum(foe.broadside for foe in foes)
            hit = max(gunnery.enemy_hit_odds(state, foe).probability for foe in foes)
            return gunnery.ruin_probability(state, shots, hit)
        case decisions.Duel(cannons=cannons):
            return gunnery.ruin_probability(state, cannons, odds(state, "battery_shot").probability)
    return 0


def _fight_peril(state: State, action: Action) -> Peril | None:
    verb, way_out = action.verb, odds_of(state, action) if action.verb in _WAYS_OUT else None
    if blows := melee_of(state, action):
        if not blows.captain_wounded or (verb == "cut-loose" and not way_out):
            return None
        death, rout = (
            blows.captain_wounded.probability * specialists.fatal_wound_probability(state),
            blows.wiped_out,
        )
        if isinstance(state.scene, decisions.Hunt):
            death, rout = death + rout * (1 - treasure.reach_boats_odds(state).probability), 0
        words = "You could be killed" if death > rout else "You could lose every man, and hang"
        probability = min(1, death + rout) * (1 - way_out.probability if way_out else 1)
        return Peril(words, probability) if probability else None
    # A warship that cannot follow can still fire.
    running = verb == "run" and scene_of(state, decisions.Fight).armed
    if not (running or verb in ("fire", "board", "pray", "hold", "withdraw", "ruse")):
        return None
    # A ruse comes before any shot. Anything else comes first in half of all rounds.
    spared = way_out.probability / (1 if verb == "ruse" else 2) if way_out else 0
    probability = enemy_fire_risk(state) * (1 - spared)
    return Peril("Their shot could sink you, or kill you", probability) if probability else None


def _mutiny_peril(state: State, action: Action) -> Peril | None:
    """Warn of one mutiny roll, since a standing order is cancelled after each."""
    if state.scene or action.verb not in _DAY_LONG:
        return None
    restive = state.at_haven and state.the_haven.pirates and not state.the_haven.loyalty
    keeps = [odds(state, "keep_order").probability] * (not state.ship.loyalty)
    keeps += [odds(state, "keep_order", True).probability] if restive else []
    return Peril("They may mutiny tonight, and take the ship", 1 - prod(keeps)) if keeps else None


def _storm_peril(state: State, action: Action) -> Peril | None:
    def holed(span: tuple[int, int]) -> float:
        least, most = span
        return sum(n >= state.ship.hull for n in range(least, most + 1)) / (most - least + 1)

    if weather.is_spared(state):
        return None
    if action.verb == "ride":
        probability = (1 - weather.ride_odds(state).probability) * holed(
            weather.storm_damage(state).hull
        )
    elif action.verb == "shelter":
        afloat = (1 - holed(SEA.storms["aground"].hull)) * odds(state, "refloat").probability
        probability = (1 - weather.shelter_odds(state).probability) * (1 - afloat)
    else:
        return None
    return Peril("She could sink, and you drown", probability) if probability else None


def _swamp_peril(state: State, action: Action) -> Peril | None:
    if action.verb != "go" or not isinstance(state.scene, decisions.Hunt) or state.scene.party > 1:
        return None
    if not (fever := treasure.fever_odds(state, action.what)):
        return None
    there = replace(state, scene=replace(state.scene, space=action.what))
    probability = fever.probability * (1 - treasure.reach_boats_odds(there).probability)
    return Peril("Fever could take your last men, and leave you to die", probability)


def _undefended_haven_peril(state: State, action: Action) -> Peril | None:
    """Warn that an unmanned haven falls to the first attack, with any ship that lies there."""
    haven = state.haven
    if not (haven and state.docked and haven.cove == state.zone) or haven.pirates:
        return None
    if action.verb not in ("wait", "sail"):
        return None
    stay = action.days if action.verb == "wait" else voyage.days_to(state, state.zone)
    if (nights := stay - max(0, haven.ready_on - state.day)) <= 0:
        return None
    quiet = (1 - odds(state, "interior").probability) * (
        1 - odds(state, "siege").probability * haven.discovered
    )
    probability = 1 - quiet**nights
    return (
        Peril("With no men in the haven, any attack takes it and you", probability)
        if probability
        else None
    )


def _irreversible_peril(state: State, action: Action) -> Peril | None:
    verb, words = action.verb, ""
    if verb == "surrender":
        words = "If the pardon is refused, you hang."
    elif verb in ("hang", "strike"):
        words = "Without a Skeleton Key that turns, a captured captain hangs."
    elif verb == "unlock":
        words = "If the key does not turn, you hang."
    elif verb in ("burn", Errand.ASSASSINATE):
        words = _ban_warning(state) or (_deadline_warning(state, action) if not state.scene else "")
    elif verb == "pay":
        haven = scene_of(state, decisions.Payday).haven
        loyalty = (state.the_haven if haven else state.ship).loyalty
        if loyalty + crew.loyalty_change(state, action.what, haven=haven) <= 0:
            words = _MUTINOUS
    elif verb in ("command", "launch") and state.adrift_until is None:
        words = _new_ship_warning(state, action)
    elif verb in list(Work):
        words = _work_warning(state, action)
    elif verb == "renounce":
        words = "It will pay nothing, and your run of kept contracts will end."
    elif verb == "abandon":
        words = "What you have paid for the work will be lost."
    elif verb == "choose":
        choice = random_events.choice_of(state, action)
        worst = min(outcome.loyalty for outcome in (choice.won, choice.lost) if outcome)
        words = _deadline_warning(state, action) if action.days else ""
        words = words or _MUTINOUS * (0 < state.ship.loyalty <= -worst)
    elif verb in (*_DAY_LONG, "dock") and not state.scene:
        words = _deadline_warning(state, action)
    return Peril(words, final=True) if words else None


def _work_warning(state: State, action: Action) -> str:
    severe = (
        action.what == specialists.CAPTAIN and yard.treatable_wounds(state, action.what) >= SEVERE
    )
    if severe and state.captain.scars:
        return "If it does not heal clean, you must give yourself up at the closest town."
    spare = day.spare_days(replace(state, tasks=(yard.task_of(state, action),)))
    late = spare is not None and spare < 0
    return "It would be done too late for you to reach a town and ask for a pardon." * late


def _ban_warning(state: State) -> str:
    nation = state.caribbean.nations[state.zone]
    if nation in state.banned:
        return ""
    last = {state.caribbean.nations[town] for town in state.open_towns} == {nation}
    return (
        f"{nation.label} will never pardon you." + " No other nation is left: you will hang." * last
    )


def _new_ship_warning(state: State, action: Action) -> str:
    if action.verb == "launch":
        rig, upgraded = Rig(action.what), False
    else:
        new = state.prizes[action.count - 1] if action.count else spoils.captured_ship(state)
        rig, upgraded = new.rig, new.upgraded
    ship, berths, hold = state.ship, SHIPS[rig].crew[upgraded], SHIPS[rig].hold[upgraded]
    unreachable = " or ".join(flagship.unreachable_places(state, rig))
    adrift = state.scene and spoils.why_not_send(state, ship)
    warnings = (
        (unreachable, f"She draws too much water to reach your {unreachable}."),
        (ship.crew > berths, f"She berths only {men(berths)}, and you have {men(ship.crew)}."),
        (2 * ship.crew < berths, "You have too few men to work her guns."),
        (ship.store[Ware.PIRATES] > hold, "Some of the haven's men would be left behind."),
        (adrift, f"The {ship.name} would be lost, with any cargo that does not fit."),
    )
    return " ".join(words for holds, words in warnings if holds)


def _deadline_warning(state: State, action: Action) -> str:
    """Return a warning if the action would leave no time to reach a town, or "".

    A standing order is cancelled when time grows short, so only its first day can be fatal.
    """
    zones = state.caribbean.zones
    spare = day.spare_days(replace(state, tasks=()))  # tasks can be abandoned
    if spare is None or spare < 0 or spare > 2:
        return ""
    there = state.zone
    if action.verb == "sail" and not voyage.days_to(state, there):
        there = zones.route(state.zone, action.what)[0]
    elif action.verb == "sail" and not state.tasks:
        return ""
    late = zones.distance(there, zones.closest(there, state.open_towns)) > LAST_DAY - state.day
    return "You could no longer reach a town before the year ends, and would hang." * late
