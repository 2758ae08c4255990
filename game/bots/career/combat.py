"""Chooses actions in sightings, sea fights, boardings and the sharing of spoils."""

from msgspec.structs import replace

from game.bots.career.legal_actions import LegalActions
from game.bots.career.weights import Weights, gold_reserve
from game.rules.career.captain import crew
from game.rules.career.combat import boarding, fight, gunnery, spoils
from game.rules.career.combat.melee import Forecast
from game.rules.career.data.enums import Aim, Calling, Rig, Skill, Ware
from game.rules.career.data.tables import SEA, SHIPS
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model.decisions import Encounter
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State
from game.rules.career.queries import outlook, perils

# Chances of winning a boarding.
_CERTAIN, _SURE, _FAIR, _EVEN, _LONG_ODDS = 0.97, 0.93, 0.85, 0.6, 0.3
_ROUNDS = 2  # rounds that an outnumbered crew holds out
_COSTLY_BOARDING = 1.2  # expected units lost, above which the bot fires before boarding
_CAUGHT = (0.6, 0.8)  # the chance to catch a fleeing merchant, without guns and with
_WORTH_A_HAIL = 0.2  # the least chance of a surrender without a fight that justifies a chase
# The foe's chance to escape this round, above which the bot fires at sails.
_LIKELY_TO_ESCAPE = 0.07
_LIKELY_TO_STRIKE = 0.2
_POOR_FLIGHT = 0.4  # the chance to outsail a warship, below which the bot fires at sails
_DESPERATE = 12  # multiplies the usual risk limit when a mutiny is near


def risk(state: State, action: Action | None) -> float:
    peril = action and perils.peril(state, action)
    return peril.probability if peril else 0


def _poor(state: State) -> bool:
    """Return whether the captain cannot meet the wages and has no prize to sell."""
    return state.wealth < crew.wages(state) and not state.prizes


def _desperate(state: State) -> bool:
    """Return whether the next payday would bring a mutiny."""
    return _poor(state) and state.ship.loyalty < 3


def wants_ship(state: State, weights: Weights, foe: Foe) -> bool:
    """Return whether the foe is a step towards the wanted ship, or a sounder copy of it."""
    ship, wanted = state.ship, SHIPS[weights.ship].strength
    able = (
        foe.kind.seamanship <= state.captain.skills[Skill.SEAMANSHIP] and foe.rig is not Rig.FLUYT
    )
    better = (foe.best_hull, foe.upgraded) > (ship.kind.strength, ship.upgraded)
    worn = foe.rig is ship.rig and foe.upgraded >= ship.upgraded and not state.nassau_open
    worn = worn and foe.hull + foe.sails > ship.hull + ship.sails + 2
    roomy = foe.kind.crew[foe.upgraded] >= ship.berths or (
        state.nassau_open and foe.rig is weights.ship
    )
    return able and foe.kind.strength <= wanted and (better or worn) and roomy


def _boarding_forecast(state: State, foe: Foe) -> Forecast:
    """Return the forecast for boarding. At two to one against a merchant, it assumes a win."""
    if foe.trained or state.ship.crew < max(2 * foe.crew, SEA.deck):
        return boarding.forecast(state, foe)
    return Forecast(1, _ROUNDS * foe.crew * boarding.melee_on_deck(state, foe).answer.probability)


def _in_good_repair(state: State) -> bool:
    ship = state.ship
    return 2 * min(ship.hull, ship.sails) > ship.kind.strength and state.captain.hurt < 2


def ignores_merchant(state: State, weights: Weights, foe: Foe) -> bool:
    """Return whether a bot that lives by other means lets this merchant go.

    It still stops one for men, powder and pay, or a big one for a map.
    """
    ship = state.ship
    if weights.merchants or not weights.established(state):
        return False
    short = ship.crew < ship.berths or ship.store[Ware.POWDER] < 2 * ship.guns
    if short or state.gold < gold_reserve(state):
        return False
    farming = weights.haven and state.nassau_open
    return (farming and foe.kind.shallow) or state.bound_for in state.open_towns


def on_sighting(state: State, weights: Weights, actions: LegalActions) -> Action:
    foes = scene_of(state, Encounter).foes
    foe, safe = foes[0], perils.enemy_fire_risk(state) <= weights.caution
    if ignores_merchant(state, weights, foe) and foe.flees:
        return actions.first("let-go")
    win, dead = _boarding_forecast(state, foe)
    if not foe.flees:
        easy = win > _CERTAIN and dead < 2 and safe and _in_good_repair(state) and not foes[1:]
        return actions.first("attack") if easy else actions.first("evade", "attack")
    overawe, ruse = (
        fight.odds_against(state, name, foe).probability for name in ("overawe", "ruse")
    )
    hopeful = safe and win > (_LONG_ODDS if state.ship.broadside else _FAIR)
    if not (hopeful or overawe > _WORTH_A_HAIL or _poor(state)):
        return actions.first("let-go")
    catch = _CAUGHT[bool(state.ship.broadside)]
    pays = ruse * (1 - dead / 4) + (1 - ruse) * catch * 0.8 > overawe + (1 - overawe) * catch
    use_ruse = weights.tactic in ("mixed", "board") and safe and win > _SURE and pays
    return actions.first("ruse" if use_ruse else "chase", "let-go")


def volley(actions: LegalActions, mark: int, *aims: Aim, most: int = 99) -> Action | None:
    for aim in aims:
        if found := [
            a for a in actions.all("fire", aim) if a.mark == mark and (a.count or 0) <= most
        ]:
            return found[0]
    return None


def on_fight(state: State, weights: Weights, actions: LegalActions) -> Action:
    scene = scene_of(state, Encounter)
    mark = min(scene.armed or scene.fighting, key=lambda each: scene.foes[each].hull)
    foe, danger = scene.foes[mark], perils.enemy_fire_risk(state)
    board = next((action for action in actions.all("board") if action.mark == mark), None)
    boarded = _boarding_forecast(state, foe) if board else Forecast(0, 0)
    if not foe.flees:
        if foe.calling is Calling.GHOST and state.ship.store[Ware.CRUCIFIX]:
            return actions.first("pray")
        if board and boarded.win > _CERTAIN and danger < weights.caution and len(scene.foes) < 2:
            return board
        return against_guns(state, actions, mark)
    # A strongbox is worth the powder that it takes to thin a large crew.
    hopeless = board and boarded.win < _LONG_ODDS and not (foe.chest and state.ship.broadside)
    if danger > _risk_limit(state, weights) or hopeless:
        return actions.first("run")
    if shots := _gunnery(state, weights, actions, mark, boarded):
        return shots
    return (
        board
        if board and boarded.win > (_EVEN if _desperate(state) else _FAIR)
        else actions.first("run")
    )


def _risk_limit(state: State, weights: Weights) -> float:
    """Return the chance of ruin that the bot accepts in one round."""
    return weights.caution * (_DESPERATE if _desperate(state) else 1)


def against_guns(state: State, actions: LegalActions, mark: int) -> Action:
    """Choose against armed foes: sink them if that beats running, or else cripple and run."""
    scene, ship = scene_of(state, Encounter), state.ship
    run, flight = actions.find("run"), fight.run_odds(state)
    if run and not flight:
        return run
    hulls = sum(scene.foes[each].hull for each in scene.armed)
    shots = hulls / gunnery.hit_odds(state, scene.foes[mark], Aim.HULL).probability
    chance = flight.probability if run and flight else 0
    sinkable = shots <= ship.store[Ware.POWDER] and shots * chance < ship.broadside * 1.2
    if sinkable or not run:
        return volley(actions, mark, Aim.HULL) or actions.first("run", "hold")
    crippling = chance < _POOR_FLIGHT and len(scene.armed) == 1
    return (volley(actions, mark, Aim.SAILS) if crippling else None) or run


def _gunnery(
    state: State, weights: Weights, actions: LegalActions, mark: int, boarded: Forecast
) -> Action | None:
    """Return the volley to fire at a merchant, or None once firing no longer pays."""
    foe = scene_of(state, Encounter).foes[mark]
    safe_guns = max(1, foe.hull - 1)  # the most guns that cannot sink the prize
    if weights.tactic == "board":
        return None
    if weights.tactic != "mixed":
        aim = Aim(weights.tactic)
        most = safe_guns if aim is Aim.HULL else state.ship.guns
        return volley(actions, mark, aim, most=most) if foe.hull > 1 else None
    grapple, escape = (
        fight.odds_against(state, name, foe).probability for name in ("grapple", "escape")
    )
    if foe.sails and escape * (1 - grapple / 2) > _LIKELY_TO_ESCAPE:
        return volley(actions, mark, Aim.SAILS, most=max(2, foe.sails))
    if boarded.win > _CERTAIN and boarded.dead < _COSTLY_BOARDING:
        return None
    holed = replace(foe, hull=foe.hull - min(safe_guns, state.ship.broadside * 3 // 5))
    if foe.hull > 1 and fight.odds_against(state, "strike", holed).probability > _LIKELY_TO_STRIKE:
        return volley(actions, mark, Aim.HULL, most=safe_guns)
    return volley(actions, mark, Aim.CREW)


def on_boarding(state: State, weights: Weights, actions: LegalActions) -> Action:
    """Choose a melee action.

    The captain leads only when the better odds outweigh the risk and any wounds.
    """
    plain, lead = actions.first("fight"), actions.find("lead")
    blows = outlook.melee_of(state, plain)
    assert blows
    if blows.ours >= 2 * blows.theirs + (blows.ours < SEA.deck):
        return plain
    led = lead and outlook.melee_of(state, lead)
    gain = led.forecast().win - blows.forecast().win if led else 0
    loose = actions.find("cut-loose")
    if loose and blows.wiped_out > 2 * _risk_limit(state, weights):
        chance = boarding.cut_loose_odds(state)
        if not chance or chance.probability > blows.forecast().win:
            return loose
    if lead and gain > 0.1 + 4 * risk(state, lead) + 0.05 * state.captain.hurt:
        return lead
    return plain


def on_spoils(state: State, weights: Weights, actions: LegalActions) -> Action:
    foe = spoils.captured_ship(state)
    if action := actions.find("liberate") or actions.find("press"):
        return action
    if wants_ship(state, weights, foe) and 2 * foe.hull > foe.kind.strength:
        command = actions.find("command")
        if command and (not perils.peril(state, command) or foe.rig is weights.ship):
            return command
    raider = weights.towns and weights.scouts and not weights.lives_by_prizes(state)
    enemy = state.wronged and foe.nation == max(state.wronged, key=state.wronged.__getitem__)
    # That nation will give no pardon anyway.
    question = actions.find("question") if raider and enemy else None
    return question or actions.find("send", "") or actions.first("plunder")
