"""Roll whether another ship is sighted, and create it."""

from game.rules.career.data import dice
from game.rules.career.data.calendar import NAVY_COMES
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Calling, Nation, Rig, Ware, Waters
from game.rules.career.data.tables import SEA, SHIPS
from game.rules.career.engine.checks import odds
from game.rules.career.engine.transition import CareerTransition
from game.rules.career.model.decisions import Fight, Sighting
from game.rules.career.model.inventory import Store
from game.rules.career.model.ships import Foe, Officer
from game.rules.career.model.state import State
from game.rules.career.sailing import variety


def sighting_odds(state: State, zone: str, calling: Calling, *, patrolling: bool = True) -> Odds:
    """Return the day's odds of sighting a merchant or a warship in the zone."""
    traffic = SEA.waters[state.caribbean.zones[zone].kind]
    return odds(
        state,
        calling,
        waters=getattr(traffic, calling),
        only_passing=not patrolling,
        word_is_out=state.alarm.get(zone, 0),
        autumn_patrols=state.day >= NAVY_COMES,
    )


def roll_encounter(tx: CareerTransition) -> None:
    state = tx.state
    for calling in (Calling.WARSHIP, Calling.MERCHANT):
        if tx.passes(sighting_odds(state, state.zone, calling, patrolling=state.patrolling)):
            meet(tx, calling)
            return


def meet(tx: CareerTransition, calling: Calling) -> None:
    """Create ships of this calling and open the sighting. A flagless legend attacks at once."""
    state, chance = tx.state, tx.chance
    nation = state.caribbean.nations.get(state.zone) or dice.roll_on_table(chance, SEA.nations)
    plate_port = nation is Nation.SPAIN and state.here.kind is Waters.LARGE
    if calling is Calling.MERCHANT and plate_port and tx.passes(odds(state, "treasure_ship")):
        calling = Calling.TREASURE
    traffic = SEA.waters[state.here.kind]
    if calling is Calling.WARSHIP:
        foes = create_squadron(tx, dice.roll_on_table(chance, traffic.warships), nation)
    elif calling is Calling.MERCHANT:
        foes = (create_foe(tx, calling, dice.roll_on_table(chance, traffic.merchants), nation),)
    else:
        flag = Nation.SPAIN if calling is Calling.TREASURE else None
        foes = (create_foe(tx, calling, SEA.legends[calling].rig, flag),)
    tx.log("sighted-two" if foes[1:] else f"sighted-{calling}", ship=foes[0].title_ids)
    if foes[0].nation:
        tx.update(scene=Sighting(foes))
    else:
        tx.update(scene=Fight(foes), course=None)


def create_squadron(tx: CareerTransition, rig: Rig, nation: Nation) -> tuple[Foe, ...]:
    """Return one warship, or two of the same class."""
    first = create_foe(tx, Calling.WARSHIP, rig, nation)
    if not tx.passes(odds(tx.state, "consort")):
        return (first,)
    return first, create_foe(tx, Calling.WARSHIP, rig, nation, taken=first.name_id)


def create_foe(
    tx: CareerTransition, calling: Calling, rig: Rig, nation: Nation | None, taken: str = ""
) -> Foe:
    """Return a new, undamaged foe. `taken` is the id of a name that it must not have."""
    foe = plain_foe(tx, calling, rig, nation, taken)
    return variety.vary(tx, foe) if tx.state.options.varied_ships and not foe.legend else foe


def plain_foe(
    tx: CareerTransition, calling: Calling, rig: Rig, nation: Nation | None, taken: str = ""
) -> Foe:
    """Return a new foe that is like any other of her class."""
    kind, legend, warship = SHIPS[rig], SEA.legends.get(calling), calling is Calling.WARSHIP
    used = [taken, tx.state.ship.name_id, *(prize.name_id for prize in tx.state.prizes)]
    candidates = [str(calling)] if legend else SEA.names[f"{nation}{'-navy' * warship}"]
    name_ids = [key for key in candidates if legend or key not in used]
    skill = SEA.merchant_skill if calling is Calling.MERCHANT else SEA.warship_skill
    return Foe(
        name_id=dice.any_of(tx.chance, name_ids),
        rig=rig,
        calling=calling,
        nation=nation,
        sails=kind.strength,
        hull=kind.strength,
        crew=legend.crew if legend else kind.crew[warship],
        upgraded=warship,
        store=Store({Ware.POWDER: kind.enemy_powder if nation else _endless_powder(calling)}),
        master=Officer(dice.roll_between(tx.chance, skill)),
    )


def _endless_powder(calling: Calling) -> int:
    """Return enough powder for a legend to fire in every round."""
    return SEA.legends[calling].shots * SEA.rounds
