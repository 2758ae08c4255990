"""What the masthead sees."""

from game.rules.career import dice
from game.rules.career.almanac import NAVY_COMES
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.scenes import Fight, Sighting
from game.rules.career.scribe import Scribe
from game.rules.career.ships import Foe, Officer
from game.rules.career.state import State
from game.rules.career.store import Store
from game.rules.career.tables import SEA, SHIPS
from game.rules.career.terms import Calling, Nation, Rig, Ware, Waters, Weather


def sighting(state: State, zone: str, calling: Calling, *, patrolling: bool = True) -> Odds:
    """The day's chance of a merchant, or of a warship."""
    traffic = SEA.waters[state.caribbean.zones[zone].kind]
    return odds(
        state,
        calling,
        waters=getattr(traffic, calling),
        only_passing=not patrolling,
        word_is_out=state.alarm.get(zone, 0),
        autumn_patrols=state.day >= NAVY_COMES,
    )


def keep_watch(scribe: Scribe) -> None:
    state = scribe.state
    blind = state.weather is Weather.BAD or state.adrift_until is not None
    if state.docked or state.in_cove or blind:
        return
    for calling in (Calling.WARSHIP, Calling.MERCHANT):
        if scribe.passes(sighting(state, state.zone, calling, patrolling=state.patrolling)):
            meet(scribe, calling)
            return


def meet(scribe: Scribe, calling: Calling) -> None:
    state, chance = scribe.state, scribe.chance
    nation = state.caribbean.nations.get(state.zone) or dice.look_up(chance, SEA.nations)
    plate_port = nation is Nation.SPAIN and state.here.kind is Waters.LARGE
    if calling is Calling.MERCHANT and plate_port and scribe.passes(odds(state, "treasure_ship")):
        calling = Calling.TREASURE
    traffic = SEA.waters[state.here.kind]
    if calling is Calling.WARSHIP:
        foes = squadron(scribe, dice.look_up(chance, traffic.warships), nation)
    elif calling is Calling.MERCHANT:
        foes = (launch(scribe, calling, dice.look_up(chance, traffic.merchants), nation),)
    else:
        flag = Nation.SPAIN if calling is Calling.TREASURE else None
        foes = (launch(scribe, calling, SEA.legends[calling].rig, flag),)
    scribe.log("sighted-two" if foes[1:] else f"sighted-{calling}", ship=foes[0].title)
    if foes[0].nation:
        scribe.amend(scene=Sighting(foes))
    else:
        scribe.amend(scene=Fight(foes), course=None)


def squadron(scribe: Scribe, rig: Rig, nation: Nation) -> tuple[Foe, ...]:
    """One warship, or two of a class."""
    first = launch(scribe, Calling.WARSHIP, rig, nation)
    if not scribe.passes(odds(scribe.state, "consort")):
        return (first,)
    return first, launch(scribe, Calling.WARSHIP, rig, nation, taken=first.name)


def launch(
    scribe: Scribe, calling: Calling, rig: Rig, nation: Nation | None, taken: str = ""
) -> Foe:
    kind, legend, warship = SHIPS[rig], SEA.legends.get(calling), calling is Calling.WARSHIP
    used = [taken, scribe.state.ship.name, *(prize.name for prize in scribe.state.prizes)]
    register = [legend.name] if legend else SEA.names[f"{nation}{'-navy' * warship}"]
    names = [name for name in register if legend or name not in used]
    skill = SEA.merchant_skill if calling is Calling.MERCHANT else SEA.warship_skill
    return Foe(
        name=dice.any_of(scribe.chance, names),
        rig=rig,
        calling=calling,
        nation=nation,
        sails=kind.strength,
        hull=kind.strength,
        crew=legend.crew if legend else kind.crew[warship],
        upgraded=warship,
        store=Store({Ware.POWDER: kind.enemy_powder if nation else _endless_powder(calling)}),
        master=Officer(dice.between(scribe.chance, skill)),
    )


def _endless_powder(calling: Calling) -> int:
    """What is not of this world never runs short."""
    return SEA.legends[calling].shots * SEA.rounds
