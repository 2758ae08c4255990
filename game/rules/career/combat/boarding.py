"""Handle the fight for an enemy's deck. No gun fires while it lasts."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career.captain import fate
from game.rules.career.combat import fight, gunnery, melee
from game.rules.career.combat.melee import Forecast, Melee
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import Ware
from game.rules.career.data.tables import SEA
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine.actions import Action, ActionGroup, first_reason
from game.rules.career.engine.checks import odds_with
from game.rules.career.engine.transition import CareerTransition, scene_of
from game.rules.career.model.decisions import Boarding, Fight
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

MOVES = VARIETY.boarding


def melee_on_deck(state: State, foe: Foe, *, led: bool = False, grenades: bool = False) -> Melee:
    """Return the next round on the foe's deck. An unrolled swordsmanship counts as average."""
    master = foe.master
    if master.swordsmanship is None:
        least, most = SEA.warship_skill if foe.trained else SEA.merchant_skill
        master = replace(master, swordsmanship=(least + most + 1) // 2)
    situation = {
        "you_lead": led,
        "trained_crew": foe.trained,
        "their_swordsmanship": master.skill("swordsmanship"),
        "her_damage": (foe.torn + 2 * foe.holed) // 2,
        "crucifix_against_her": gunnery.crucifix_against(state, foe),
    }
    traits = (*foe.quirks, MOVES.grenades) if grenades else foe.quirks
    blow, answer = (
        odds_with(state, name, traits, **situation) for name in ("boarding_blow", "boarding_answer")
    )
    risk = melee.captain_wound_odds(state, master, led=led)
    return Melee(
        state.ship.crew, foe.crew, SEA.deck, blow, answer, master, led, risk, state.present()
    )


def round_of(state: State, verb: str) -> Melee:
    """Return the round that this action leads to. One who is refused quarter strikes no blow."""
    blows = melee_on_deck(
        state, boarded_foe(state), led=verb == "lead", grenades=verb == "grenades"
    )
    return blows._replace(blow=blows.blow._replace(percent=0)) if verb == "quarter" else blows


def forecast(state: State, foe: Foe, *, led: bool = False, grenades: bool = False) -> Forecast:
    """Return how a boarding would go if it were fought to the end."""
    left = range(foe.crew + 1) if foe.yields else ()
    quarter = tuple(fight.odds_against(state, "yield", replace(foe, crew=n)).percent for n in left)
    return melee_on_deck(state, foe, led=led, grenades=grenades).forecast(quarter)


def boarded_foe(state: State) -> Foe:
    scene = scene_of(state, Boarding)
    return scene.foes[scene.mark]


def cut_loose_odds(state: State) -> Odds | None:
    """Return the odds of breaking away, or None from a merchant, where no roll is needed."""
    foe = boarded_foe(state)
    return None if foe.flees else fight.odds_against(state, "cut_loose", foe)


def _offers(state: State) -> Iterator[Action]:
    yield Action("fight")
    yield Action("lead", barred=melee.why_not_lead(state))
    if state.options.boarding_moves:
        short = state.ship.store[Ware.POWDER] < MOVES.grenade_powder
        barred = first_reason((short, f"They take {MOVES.grenade_powder} powder."))
        yield Action("grenades", barred=barred)
        if boarded_foe(state).yields:
            yield Action("quarter")
    stuck = not (state.ship.sails or boarded_foe(state).flees)
    yield Action("cut-loose", barred=first_reason((stuck, fight.DISABLED)))


def _fight(tx: CareerTransition, action: Action) -> None:
    state = tx.state
    scene, foe = scene_of(state, Boarding), boarded_foe(state)
    killed, lost, master = melee.fight_round(tx, round_of(state, action.verb))
    if action.verb == "lead" and state.options.boarding_moves:
        tx.award_xp(MOVES.leading_xp)
    foe = gunnery.update_foe(tx, scene.mark, crew=foe.crew - killed, master=master)
    tx.update_ship(crew=state.ship.crew - lost)
    tx.update_scene(dead=scene.dead + lost)
    if lost == state.ship.crew:
        (fate.capture if foe.nation else fate.maroon)(tx)
    shaken = killed and foe.crew and foe.yields
    if foe.crew and not (shaken and tx.passes(fight.odds_against(tx.state, "yield", foe))):
        return
    _carry(tx, "carried")


def _carry(tx: CareerTransition, entry: str) -> None:
    fight.strike_colours(tx, scene_of(tx.state, Boarding).mark, entry)
    if scene_of(tx.state, Boarding).fighting:
        _return_to_the_guns(tx)
    else:
        fight.end_fight(tx)


def _return_to_the_guns(tx: CareerTransition) -> None:
    scene = scene_of(tx.state, Boarding)
    tx.update(scene=Fight(scene.foes, scene.round, scene.dead, scene.diced))


def _spoil(tx: CareerTransition, percent: int) -> None:
    spoiled = min(100, boarded_foe(tx.state).spoiled + percent)
    gunnery.update_foe(tx, scene_of(tx.state, Boarding).mark, spoiled=spoiled)


def _throw_grenades(tx: CareerTransition, action: Action) -> None:
    tx.stow({Ware.POWDER: -MOVES.grenade_powder})
    _spoil(tx, MOVES.grenade_spoils)
    tx.log("grenades", name=boarded_foe(tx.state).name_id)
    _fight(tx, action)


def _offer_quarter(tx: CareerTransition, action: Action) -> None:
    foe = boarded_foe(tx.state)
    if tx.passes(fight.odds_against(tx.state, "quarter", foe)):
        _spoil(tx, MOVES.quarter_spoils)
        _carry(tx, "quarter-taken")
    else:
        tx.log("quarter-refused", name=foe.name_id)
        _fight(tx, action)


def _cut_loose(tx: CareerTransition, action: Action) -> None:
    check = cut_loose_odds(tx.state)
    if check and not tx.passes(check):
        _fight(tx, action)
        return
    tx.log("cut-loose")
    if check or not scene_of(tx.state, Boarding).armed:
        fight.break_off(tx)
    _return_to_the_guns(tx)  # leaving a merchant is no escape from her escort


ACTIONS = ActionGroup(
    _offers,
    {
        "fight": _fight, "lead": _fight, "grenades": _throw_grenades, "quarter": _offer_quarter,
        "cut-loose": _cut_loose,
    },
)  # fmt: skip
