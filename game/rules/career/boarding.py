"""The fight for a deck. No gun fires while it lasts."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.career import fate, fight, gunnery, melee
from game.rules.career.actions import Action, Desk, unless
from game.rules.career.checks import odds
from game.rules.career.dice import Odds
from game.rules.career.melee import Forecast, Melee
from game.rules.career.scenes import Boarding, Fight
from game.rules.career.scribe import Scribe, scene_of
from game.rules.career.ships import Foe
from game.rules.career.state import State
from game.rules.career.tables import SEA


def on_deck(state: State, foe: Foe, *, led: bool = False) -> Melee:
    """Until she is boarded, her captain is taken to be a middling swordsman."""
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
    blow, answer = (odds(state, name, **situation) for name in ("boarding_blow", "boarding_answer"))
    risk = melee.captain_wounded(state, master, led=led)
    return Melee(
        state.ship.crew, foe.crew, SEA.deck, blow, answer, master, led, risk, state.present()
    )


def forecast(state: State, foe: Foe, *, led: bool = False) -> Forecast:
    left = range(foe.crew + 1) if foe.flees else ()
    quarter = tuple(fight.against(state, "yield", replace(foe, crew=n)).percent for n in left)
    return on_deck(state, foe, led=led).forecast(quarter)


def boarded(state: State) -> Foe:
    scene = scene_of(state, Boarding)
    return scene.foes[scene.mark]


def cutting_loose(state: State) -> Odds | None:
    """None from a merchant, who is glad to be rid of the pirates."""
    foe = boarded(state)
    return None if foe.flees else fight.against(state, "cut_loose", foe)


def _offers(state: State) -> Iterator[Action]:
    yield Action("fight")
    yield Action("lead", barred=melee.why_not_lead(state))
    stuck = not (state.ship.sails or boarded(state).flees)
    yield Action("cut-loose", barred=unless((stuck, fight.DISABLED)))


def _fight(scribe: Scribe, action: Action) -> None:
    state = scribe.state
    scene, foe = scene_of(state, Boarding), boarded(state)
    killed, lost, master = melee.clash(scribe, on_deck(state, foe, led=action.verb == "lead"))
    foe = gunnery.amend_foe(scribe, scene.mark, crew=foe.crew - killed, master=master)
    scribe.amend_ship(crew=state.ship.crew - lost)
    scribe.amend_scene(dead=scene.dead + lost)
    if lost == state.ship.crew:
        (fate.capture if foe.nation else fate.maroon)(scribe)
    shaken = killed and foe.crew and foe.flees
    if foe.crew and not (shaken and scribe.passes(fight.against(scribe.state, "yield", foe))):
        return
    fight.strike(scribe, scene.mark, "carried")
    scene = scene_of(scribe.state, Boarding)
    if scene.fighting:
        scribe.amend(scene=Fight(scene.foes, scene.round, scene.dead))
    else:
        fight.conclude(scribe)


def _cut_loose(scribe: Scribe, action: Action) -> None:
    chance = cutting_loose(scribe.state)
    if not chance or scribe.passes(chance):
        scribe.log("cut-loose")
        fight.break_off(scribe)
    _fight(scribe, action)


DESK = Desk(_offers, {"fight": _fight, "lead": _fight, "cut-loose": _cut_loose})
