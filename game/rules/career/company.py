"""The captain and his specialists: finding them, training, and their wounds."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.career import dice, fate
from game.rules.career.actions import Action, Desk
from game.rules.career.checks import odds
from game.rules.career.scenes import Reckoning
from game.rules.career.scribe import Overtaken, Scribe
from game.rules.career.state import Specialist, State
from game.rules.career.tables import SEA
from game.rules.career.terms import MORTAL, MOST, SEVERE, Skill, Trade, Ware

CAPTAIN = "captain"  # as a patient
HEALTH = ("unhurt", "lightly wounded", "moderately wounded", "severely wounded", "dead")
_SKILLS, _MASTERED = tuple(Skill), f"No skill goes above {MOST}."


def health(wounds: int) -> str:
    return HEALTH[min(MORTAL, wounds)]


def wound_roll(scribe: Scribe) -> int:
    return dice.look_up(scribe.chance, SEA.wounds)


def mortal_share(state: State) -> float:
    """The chance that one more wound would kill the captain."""
    return sum(n for points, n in SEA.wounds.items() if points + state.captain.hurt >= MORTAL) / 100


def wound_captain(scribe: Scribe, points: int = 0) -> None:
    """By so many points, or by a roll."""
    if scribe.captain_hit:
        return
    scribe.captain_hit = True
    scribe.amend_captain(wounds=scribe.state.captain.wounds + (points or wound_roll(scribe)))
    if scribe.state.captain.hurt >= MORTAL:
        fate.kill(scribe)
    scribe.log("wounded", health=health(scribe.state.captain.hurt))


def wound_specialist(scribe: Scribe, exposed: Sequence[Specialist]) -> None:
    """A hit on one who is not there is no hit."""
    trade = dice.any_of(scribe.chance, list(Trade))
    for man in exposed:
        if man.trade is trade:
            wounds = man.wounds + wound_roll(scribe)
            amend(scribe, trade, replace(man, wounds=wounds) if wounds < MORTAL else None)
            scribe.log("specialist-wounded", trade=trade.label, health=health(wounds))


def amend(scribe: Scribe, trade: Trade, man: Specialist | None) -> None:
    others = [other for other in scribe.state.specialists if other.trade is not trade]
    everybody = sorted([*others, *filter(None, [man])], key=lambda other: other.trade)
    scribe.amend(specialists=tuple(everybody))


def specialist(state: State, trade: str) -> Specialist | None:
    return next((man for man in state.specialists if man.trade == trade), None)


def enrol(scribe: Scribe, trade: Trade | None = None) -> None:
    """Of that trade, or of any that the company lacks."""
    lacking = [
        each for each in Trade if not specialist(scribe.state, each) and trade in (None, each)
    ]
    if lacking:
        trade = dice.any_of(scribe.chance, lacking)
        amend(scribe, trade, Specialist(trade))
        scribe.log("specialist", trade=trade.label)


def patients(state: State) -> dict[str, int]:
    """Those at hand who are wounded and not yet in care, with their wounds."""
    wounds = {CAPTAIN: state.captain.wounds} | {man.trade: man.wounds for man in state.present()}
    cared_for = [task.patient for task in state.tasks]
    return {str(who): points for who, points in wounds.items() if points and who not in cared_for}


def recover(scribe: Scribe, patient: str, treated: int) -> None:
    """A wound that he took after the cure began is not among those `treated`."""
    state = scribe.state
    if man := specialist(state, patient):
        amend(scribe, man.trade, replace(man, wounds=max(0, man.wounds - treated)))
        scribe.log("specialist-healed", trade=man.trade.label)
    if patient != CAPTAIN:
        return
    left = max(0, state.captain.wounds - treated)
    scribe.amend_captain(wounds=left)
    scribe.log("healed")
    if treated < SEVERE or scribe.passes(odds(state, "mend")):
        return
    scribe.amend_captain(scars=state.captain.scars + 1)
    scribe.halt("crippled" if state.captain.scars else "scarred")
    if state.captain.scars:
        town = state.caribbean.zones.closest(state.zone, state.caribbean.towns)
        scribe.amend(scene=Reckoning(town, "crippled"))
        raise Overtaken


def _offers(state: State) -> Iterator[Action]:
    captain, store = state.captain, state.ship.store
    pointless = "" if captain.points else "You have no skill point. Each level gives one."
    for skill in _SKILLS:
        mastered = captain.skills[skill] >= MOST
        yield Action("train", skill, barred=_MASTERED if mastered else pointless)
    if captain.pox:
        yield Action("dose", barred="" if store[Ware.MEDICINE] else "It takes 1 Medicine.")
    if store[Ware.SHRUNKEN_HEAD]:
        yield Action("pocket" if state.charm_held else "clutch")


def _train(scribe: Scribe, action: Action) -> None:
    captain, skill = scribe.state.captain, Skill(action.what)
    skills = captain.skills | {skill: captain.skills[skill] + 1}
    scribe.amend_captain(skills=skills, points=captain.points - 1)
    scribe.log("trained", skill=skill.label, points=skills[skill])


def _dose(scribe: Scribe, _: Action) -> None:
    scribe.stow({Ware.MEDICINE: -1})
    scribe.amend_captain(pox=False)
    scribe.log("cured")


def _hold_charm(scribe: Scribe, action: Action) -> None:
    scribe.amend(charm_held=action.verb == "clutch")


DESK = Desk(_offers, {"train": _train, "dose": _dose, "clutch": _hold_charm, "pocket": _hold_charm})
