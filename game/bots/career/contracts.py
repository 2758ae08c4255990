"""Chooses a contract by its pay for the days that it takes, and then works to keep it."""

from game.bots.career import land, port, prey, values, worth
from game.bots.career.legal_actions import Choices, LegalActions
from game.bots.career.weights import Weights
from game.rules.career.combat import fight, spoils
from game.rules.career.data.enums import Calling, Topic, Ware, Weather
from game.rules.career.data.tables import SHIPS
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action
from game.rules.career.engine.checks import odds
from game.rules.career.model.decisions import Sighting, Spoils
from game.rules.career.model.inventory import Store
from game.rules.career.model.ledger import Contract
from game.rules.career.model.ships import Foe, Officer
from game.rules.career.model.state import State
from game.rules.career.quests import contracts, drafting
from game.rules.career.sailing import passages

_DETOUR = 0.35  # the share of a day's takings that is given up, since prizes are met on any course
_BETWEEN = 3  # days that pass between contracts, however quick each is
_SLOW = 1.25  # days for each link, with calms and storms
_DAYS_A_PRIZE = 4
_CAUGHT = 0.75  # the chance of beating a ship that is worth attacking
_SURE = 0.7  # the chance against a town's guns, and its garrison, that is worth signing for
_RUSES = {"overawed": ("chase", "overawe"), "ruse-worked": ("ruse", "ruse")}
_PEACEFUL = ("let-go", "evade", "hail")


def paperwork(state: State, weights: Weights, actions: LegalActions) -> Action | None:
    """Return the order to sign the best offer, or to give up a contract that cannot be kept."""
    if not weights.contracts or state.tasks:
        return None
    if held := state.ledger.held:
        return None if _prospect(state, weights, held)[0] else actions.find("renounce")

    def rate(action: Action) -> float:
        contract = contracts.offered(state, action.what)
        chance, days = _prospect(state, weights, contract)
        gold = contract.pay + values.outcome_value(state, weights, contract.kind.reward)
        burden = contract.kind.burden.checks if contract.kind.burden else {}
        gold += values.checks_value(state, weights, burden, round(days))
        detour = days * _DETOUR * bool(contract.places or contract.name_id)
        return (chance * gold - detour * worth.day(state)) / (days + _BETWEEN)

    rates = {action: rate(action) for action in actions.all("sign")}
    best = max(rates, key=rates.__getitem__, default=None)
    return best if best and rates[best] > 0 else None


def _prospect(state: State, weights: Weights, contract: Contract) -> tuple[float, float]:
    """Return the chance of keeping the contract, and the days that it would take."""
    kind, left = contract.kind, contract.count - contract.done
    allowed = contracts.days_allowed(state, contract) + 1
    sailing = drafting.sailing_days(state, contract.places) + state.days_held
    chance, work = 0.95, 0.0
    match kind.goal:
        case "deliver" if contract.due and contract.ware:
            chance *= state.ship.store[contract.ware] >= contract.count
        case "watch":
            work = left
        case "dive":
            work = left / odds(state, "dive").probability
        case "quarry":
            chance, work = _chance_against(state, weights, contract, (_typical(contract),)), 2
        case "waylay":
            chance, work = _waylay_prospect(state, weights, contract)
        case "deed" if contract.places:
            chance, work = _chance_ashore(state, weights, contract), 2
        case "take" | "deed":
            chance, work = (
                _CAUGHT * weights.merchants,
                left * _DAYS_A_PRIZE * _rarity(state, contract),
            )
    days = sailing * _SLOW + work
    return (0 if sailing > allowed else chance * min(1, allowed / max(1, days)) ** 2), days


def _rarity(state: State, contract: Contract) -> float:
    """Return how many merchants are met for each that counts towards the contract."""
    if contract.nation:
        return 1 + state.caribbean.zones.distance(state.zone, _their_town(state, contract)) / 6
    if not (ruse := _RUSES.get(contract.kind.deeds[0])):
        return 1
    return 0.8 / max(0.1, fight.odds_against(state, ruse[1], _typical(contract)).probability)


def _typical(contract: Contract) -> Foe:
    """Return a usual ship of the kind that the contract is against."""
    rig, calling = contract.rig or list(SHIPS)[1], contract.kind.calling or Calling.MERCHANT
    kind, armed = SHIPS[rig], calling is Calling.WARSHIP
    return Foe(
        name_id=contract.name_id, rig=rig, calling=calling, nation=contract.nation, upgraded=armed,
        sails=kind.strength, hull=kind.strength, crew=kind.crew[armed], master=Officer(2, 2),
        store=Store({Ware.POWDER: kind.enemy_powder}),
    )  # fmt: skip


def _chance_against(
    state: State, weights: Weights, contract: Contract, foes: tuple[Foe, ...]
) -> float:
    if foes[0].flees:
        answers = prey.answers(state, weights, foes)
        best = max(gold for verb, gold in answers.items() if verb not in _PEACEFUL)
    else:  # to attack and then run would keep no contract
        best = prey.plan_against(state, weights, foes[0], []).gold
    return _CAUGHT * (best + _CAUGHT * contract.pay > 0)


def _waylay_prospect(state: State, weights: Weights, contract: Contract) -> tuple[float, float]:
    hunter, passage = state.hunter, passages.find(state, contract.name_id)
    if passage and (meeting := passages.first_meeting(state, passage)):
        return _chance_against(state, weights, contract, passage.foes), meeting.day - state.day
    if hunter and hunter.ship and hunter.key == contract.name_id:
        return _chance_against(state, weights, contract, (hunter.ship,)), _DAYS_A_PRIZE
    return 0, 0


def _chance_ashore(state: State, weights: Weights, contract: Contract) -> float:
    place, told = contract.places[0], contract.kind.intelligence
    if not told:
        return 0.8 * (port.fit_to_dig(state, weights) and place in state.ship.store.maps)
    known = told | {topic: fact.value for topic, fact in state.known(place).items()}
    if not (weights.towns and land.fit_to_raid(state) and known.get(Topic.BANK, 1)):
        return 0
    afloat = land.silence_chance(state, known[Topic.CANNONS])
    chance = afloat * land.storm_chance(state, known[Topic.GARRISON])
    return _CAUGHT * chance * (chance > _SURE)


def _their_town(state: State, contract: Contract) -> str:
    chart = state.caribbean
    theirs = [town for town in chart.towns if chart.nations[town] is contract.nation]
    return chart.zones.closest(state.zone, theirs or chart.towns)


def next_steps(state: State, actions: LegalActions) -> Choices:
    """Yield the orders that bring the contract nearer to being kept, best first."""
    if not (held := state.ledger.held):
        return
    goal = held.kind.goal
    if goal == "waylay":
        yield actions.find("waylay", held.name_id)
    elif held.places or goal == "take":
        place = drafting.route(state, held.places)[0] if held.places else _their_town(state, held)
        yield actions.find("sail", place)
        yield actions.find("dive")
        if held.kind.intelligence:
            yield actions.find("raid" if state.weather is Weather.GOOD else "patrol", most=1)
        yield actions.find("dock") or actions.find("patrol")


def reconsider(state: State, weights: Weights, actions: LegalActions, usual: Action) -> Action:
    """Return the usual answer at a sighting or over a prize, or one that the contract pays for."""
    held, scene = state.ledger.held, state.scene
    if not held:
        return usual
    share = held.pay / (held.count - held.done + 0.3)
    if isinstance(scene, Spoils) and "released" in held.kind.deeds:
        foe = spoils.captured_ship(state)
        cheap = usual.verb in ("send", "ransom") and prices.hull_price(state, foe) < share
        return actions.first("plunder") if cheap else usual
    if not isinstance(scene, Sighting):
        return usual
    foe = scene.foes[0]
    bonus = {
        verb: share * fight.odds_against(state, check, foe).probability
        for deed, (verb, check) in _RUSES.items()
        if deed in held.kind.deeds and foe.flees
    }
    if not (bonus or held.asks_for(foe)):
        return usual
    answers = prey.answers(state, weights, scene.foes)
    if held.asks_for(foe):
        bonus = {verb: share * _CAUGHT for verb in answers if verb not in _PEACEFUL}
    legal = [action for verb in answers if (action := actions.find(verb, ""))]
    return max(legal, key=lambda it: answers[it.verb] + bonus.get(it.verb, 0) - it.gold)
