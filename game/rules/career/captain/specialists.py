"""Handle the captain's training, finding specialists, and the wounds of both."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.career.captain import fate
from game.rules.career.data import dice
from game.rules.career.data.enums import MAX_RATING, MORTAL, SEVERE, Skill, Trade, Ware
from game.rules.career.data.tables import SEA
from game.rules.career.engine.actions import Action, ActionGroup
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import ActionInterrupted, CareerTransition
from game.rules.career.model.decisions import Reckoning
from game.rules.career.model.state import Specialist, State

CAPTAIN = "captain"  # the captain's id as a patient; a specialist's is his trade
_SKILLS, _MASTERED = tuple(Skill), f"No skill goes above {MAX_RATING}."


def roll_wound(tx: CareerTransition) -> int:
    return dice.roll_on_table(tx.chance, SEA.wounds)


def fatal_wound_probability(state: State) -> float:
    """Return the probability that one more wound would kill the captain."""
    return sum(n for points, n in SEA.wounds.items() if points + state.captain.hurt >= MORTAL) / 100


def wound_captain(tx: CareerTransition, points: int = 0) -> None:
    """Wound the captain by `points`, or by a roll if it is 0, at most once an action."""
    if tx.captain_hit:
        return
    tx.captain_hit = True
    tx.update_captain(wounds=tx.state.captain.wounds + (points or roll_wound(tx)))
    if tx.state.captain.hurt >= MORTAL:
        fate.kill(tx)
    tx.log("wounded", health=min(MORTAL, tx.state.captain.hurt))


def wound_specialist(tx: CareerTransition, exposed: Sequence[Specialist]) -> None:
    """Roll a trade, and wound its specialist if he is among `exposed`."""
    trade = dice.any_of(tx.chance, list(Trade))
    for man in exposed:
        if man.trade is trade:
            wounds = man.wounds + roll_wound(tx)
            set_specialist(tx, trade, replace(man, wounds=wounds) if wounds < MORTAL else None)
            tx.log("specialist-wounded", trade=trade, health=min(MORTAL, wounds))


def set_specialist(tx: CareerTransition, trade: Trade, man: Specialist | None) -> None:
    """Add or replace the specialist of this trade, or remove him if `man` is None."""
    others = [other for other in tx.state.specialists if other.trade is not trade]
    everybody = sorted([*others, *filter(None, [man])], key=lambda other: other.trade)
    tx.update(specialists=tuple(everybody))


def find(state: State, trade: str) -> Specialist | None:
    return next((man for man in state.specialists if man.trade == trade), None)


def enrol(tx: CareerTransition, trade: Trade | None = None) -> None:
    """Add a specialist of this trade, or of a random one. No trade is taken on twice."""
    lacking = [each for each in Trade if not find(tx.state, each) and trade in (None, each)]
    if lacking:
        trade = dice.any_of(tx.chance, lacking)
        set_specialist(tx, trade, Specialist(trade))
        tx.log("specialist", trade=trade)


def patients(state: State) -> dict[str, int]:
    """Return the wounds of everyone present who is hurt and not yet being treated."""
    wounds = {CAPTAIN: state.captain.wounds} | {man.trade: man.wounds for man in state.present()}
    cared_for = [task.patient for task in state.tasks]
    return {str(who): points for who, points in wounds.items() if points and who not in cared_for}


def recover(tx: CareerTransition, patient: str, treated: int) -> None:
    """Heal the `treated` points of wounds, which leave out any taken since the cure began."""
    state = tx.state
    if man := find(state, patient):
        set_specialist(tx, man.trade, replace(man, wounds=max(0, man.wounds - treated)))
        tx.log("specialist-healed", trade=man.trade)
    if patient != CAPTAIN:
        return
    left = max(0, state.captain.wounds - treated)
    tx.update_captain(wounds=left)
    tx.log("healed")
    if treated < SEVERE or tx.passes(odds(state, "mend")):
        return
    tx.update_captain(scars=state.captain.scars + 1)
    tx.log_and_interrupt("crippled" if state.captain.scars else "scarred")
    if state.captain.scars:
        town = state.caribbean.zones.closest(state.zone, state.caribbean.towns)
        tx.update(scene=Reckoning(town, "crippled"))
        raise ActionInterrupted


def _offers(state: State) -> Iterator[Action]:
    captain, store = state.captain, state.ship.store
    pointless = "" if captain.points else "You have no skill point. Each level gives one."
    for skill in _SKILLS:
        mastered = captain.skills[skill] >= MAX_RATING
        yield Action("train", skill, barred=_MASTERED if mastered else pointless)
    if captain.pox:
        yield Action("dose", barred="" if store[Ware.MEDICINE] else "It takes 1 Medicine.")
    if store[Ware.SHRUNKEN_HEAD]:
        yield Action("pocket" if state.charm_held else "clutch")


def _train(tx: CareerTransition, action: Action) -> None:
    captain, skill = tx.state.captain, Skill(action.what)
    skills = captain.skills | {skill: captain.skills[skill] + 1}
    tx.update_captain(skills=skills, points=captain.points - 1)
    tx.log("trained", skill=skill, points=skills[skill])


def _dose(tx: CareerTransition, _: Action) -> None:
    tx.stow({Ware.MEDICINE: -1})
    tx.update_captain(pox=False)
    tx.log("cured")


def _hold_charm(tx: CareerTransition, action: Action) -> None:
    tx.update(charm_held=action.verb == "clutch")


ACTIONS = ActionGroup(
    _offers, {"train": _train, "dose": _dose, "clutch": _hold_charm, "pocket": _hold_charm}
)
