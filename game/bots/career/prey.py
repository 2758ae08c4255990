"""Weighs each answer in gold at a sighting, in a fight, in a boarding and over a prize.

The rules of thumb in `combat.py` suit ships that are all alike. These are for the arcade options,
under which the best answer depends on the ship.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.bots.career import combat, worth
from game.bots.career.legal_actions import LegalActions
from game.bots.career.weights import Weights
from game.rules.career.captain import flagship
from game.rules.career.combat import boarding, fight, gunnery, prizes, spoils
from game.rules.career.data import calendar
from game.rules.career.data.enums import GOODS, Aim, Calling, Ware
from game.rules.career.data.tables import PORT, SEA
from game.rules.career.data.tables.open_sea import VARIETY
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model.decisions import Encounter, Sighting
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State
from game.rules.career.sailing import passages

_UNSPOILED = 0.85  # of a merchant's worth, after a fight
_SOFTENED = 0.9  # the chance of carrying a merchant that the guns have worked on
_SECOND_SHIP = 0.5  # the chance of catching a convoy's other merchant
_GRAPE_ROUNDS = 2  # that are considered before boarding an armed ship
_NEWS = 150  # gold, for word of a convoy
_PRIZE_SLOT = 0.6  # days that it costs to fill one of the places for prizes in Nassau
_LOYALTY_DAYS = (
    40,
    6,
    2,
    0.8,
    0.6,
)  # what each point of loyalty is worth for a month, from the first


class Plan(NamedTuple):
    gold: float
    move: str  # "board", or the part to aim at


def applies(state: State) -> bool:
    options = state.options
    named = options.convoys or options.hunter
    return named or options.varied_ships or options.prize_crews or options.boarding_moves


def _chance(state: State, check: str, foe: Foe) -> float:
    return fight.odds_against(state, check, foe).probability


def _under_fire(state: State, weights: Weights, foes: list[Foe], rounds: float) -> float:
    """Return the cost of those ships' fire for so many rounds."""
    shots = sum(min(foe.broadside * rounds, foe.store[Ware.POWDER]) for foe in foes)
    hit = max(gunnery.enemy_hit_odds(state, foe).probability for foe in foes)
    ruin = gunnery.ruin_probability(state, round(shots), hit)
    return shots * hit * worth.hit(state) + ruin * worth.ruin(state, weights)


def _boarding(state: State, weights: Weights, foe: Foe, gold: float, verb: str = "fight") -> float:
    """Return what it is worth to board for that much gold, making one move in every round."""
    how = {"led": verb == "lead", "grenades": verb == "grenades"}
    blows = boarding.melee_on_deck(state, foe, **how)
    to_kill = min(foe.crew, 1 + foe.crew / 4) if foe.flees and not foe.trained else foe.crew
    rounds = max(1, to_kill / (blows.blows * blows.blow.probability))
    if blows.ours >= 2 * foe.crew + 2 or (blows.ours >= foe.crew + 3 and not foe.trained):
        win, dead = 1.0, rounds * blows.answers * blows.answer.probability * 0.9
    else:
        win, dead = boarding.forecast(state, foe, **how)
    # A merchant can be left before the last man falls, unless there are very few.
    cornered = min(0.4, 0.8 / blows.ours**2) if foe.flees else 0.7
    wounded = blows.captain_wounded.probability if blows.captain_wounded else 0
    each_round = wounded * worth.wound(state, weights)
    if verb == "lead" and state.options.boarding_moves:
        each_round -= worth.experience(state, boarding.MOVES.leading_xp)
    if verb == "grenades":
        powder = PORT.buys[Ware.POWDER] * (3 if state.nassau_open else 10)
        each_round += _spoilable(foe) * boarding.MOVES.grenade_spoils / 100
        each_round += boarding.MOVES.grenade_powder * powder
    lost = (1 - win) * cornered * worth.ruin(state, weights)
    return win * gold - dead * worth.unit(state) - rounds * each_round - lost


def _spoilable(foe: Foe) -> float:
    return spoils.expected_cargo(foe) - foe.chest


def _flight(state: State, weights: Weights, foes: list[Foe]) -> float:
    """Return what it is worth to run from these armed ships, which is never more than 0."""
    chance = min(_chance(state, "run", foe) if foe.sails else 1 for foe in foes)
    return -_under_fire(state, weights, foes, 1 / chance - 0.5 if state.ship.sails else SEA.rounds)


def plan_against(state: State, weights: Weights, foe: Foe, others: list[Foe]) -> Plan:
    """Return the best way to beat an armed ship, and then have the merchants in her company."""
    ship, firing = state.ship, [foe, *others]
    freed = sum(worth.taking(state, other) for other in others) * _UNSPOILED * _SOFTENED
    prize, closing = worth.taking(state, foe) + freed, 1 / _chance(state, "grapple", foe)
    plans = []
    if ship.sails:
        gold = _boarding(state, weights, foe, prize) - _under_fire(state, weights, firing, closing)
        plans.append(Plan(gold, "board"))
    if ship.broadside:
        shots = foe.hull / gunnery.hit_odds(state, foe, Aim.HULL).probability
        if shots <= ship.store[Ware.POWDER]:
            cost = _under_fire(state, weights, firing, shots / ship.broadside + 0.3)
            plans.append(Plan(worth.beating(state, foe) + freed - cost, Aim.HULL))
        grape = min(ship.store[Ware.POWDER], _GRAPE_ROUNDS * ship.broadside)
        killed = grape * gunnery.hit_odds(state, foe, Aim.CREW).probability * SEA.grape["crew"]
        thinned = replace(foe, crew=max(1, foe.crew - round(killed / 100)))
        if ship.sails and thinned.crew < foe.crew:
            cost = _under_fire(state, weights, firing, _GRAPE_ROUNDS + closing / 2)
            plans.append(Plan(_boarding(state, weights, thinned, prize) - cost, Aim.CREW))
    return max(plans, default=Plan(-worth.ruin(state, weights), "board"))


def _pursuit(state: State, weights: Weights, foe: Foe, gold: float) -> float:
    """Return what it is worth to fight a merchant who is running."""
    guns = state.ship.broadside
    closing = _chance(state, "grapple", foe) + 0.25 * bool(guns)
    caught = closing / (closing + _chance(state, "escape", foe))
    thinned = replace(foe, crew=max(1, foe.crew - (guns + 1) // 2))
    taken = max(0, _boarding(state, weights, thinned, gold * _UNSPOILED))
    return caught * taken - _under_fire(state, weights, [foe], 2 + foe.crew / max(2, guns))


def answers(state: State, weights: Weights, foes: tuple[Foe, ...]) -> dict[str, float]:
    """Return what each way of meeting these ships is worth, by its verb."""
    state, (foe, *others) = replace(state, scene=Sighting(foes)), foes
    if foe.calling is Calling.PIRATE:
        cheer = _loyalty_worth(state, state.ship.loyalty + 1) - _loyalty_worth(state)
        attack = plan_against(state, weights, foe, []).gold
        return {"attack": attack, "hail": cheer + _NEWS, "let-go": 0}
    if not foe.flees:
        flight = _flight(state, weights, list(foes))
        attack = flight if others else max(flight, plan_against(state, weights, foe, []).gold)
        return {"evade": (1 - _chance(state, "evade", foe)) * min(0, attack), "attack": attack}
    gold = worth.taking(state, foe)
    boarded, pursued = _boarding(state, weights, foe, gold), _pursuit(state, weights, foe, gold)
    after = 0.0  # what follows from her company, once she is taken
    if others and others[0].flees:
        after = _SECOND_SHIP * max(0, worth.taking(state, others[0]))
        pursued += after
    elif others:
        flight = _flight(state, weights, others)
        after = max(flight, plan_against(state, weights, others[0], []).gold)
        pursued = max(flight, plan_against(state, weights, others[0], [foe]).gold - gold + pursued)
    overawe, ruse, swim = (_chance(state, check, foe) for check in ("overawe", "ruse", "cut_out"))
    unmasked = pursued - _under_fire(state, weights, [foe], 1) - abs(pursued) * 0.15
    found = {
        "let-go": 0,
        "chase": overawe * (gold + after) + (1 - overawe) * pursued,
        "ruse": ruse * (max(0, boarded) + after) + (1 - ruse) * unmasked,
    }
    if fight.has_swimmers(state):
        found["cut-out"] = swim * gold + (1 - swim) * (pursued - worth.unit(state))
    return found


def _best(actions: LegalActions, values: dict[str, float]) -> Action:
    """Return the legal action whose verb is worth most, after what it costs."""
    legal = [action for verb in values if (action := actions.find(verb, ""))]
    return max(legal, key=lambda it: values[it.verb] - it.gold, default=actions.legal[0])


def on_sighting(state: State, weights: Weights, actions: LegalActions) -> Action:
    foes = scene_of(state, Encounter).foes
    if foes[0].flees and not foes[0].known_as and combat.ignores_merchant(state, weights, foes[0]):
        return actions.first("let-go")
    return _best(actions, answers(state, weights, foes))


def plan_or_flight(state: State, weights: Weights) -> Plan | None:
    """Return the plan against the armed ship in this fight, or None if it is better to run."""
    scene = scene_of(state, Encounter)
    if len(scene.armed) > 1:
        return None
    (mark,) = scene.armed
    foe, others = scene.foes[mark], [scene.foes[n] for n in scene.fighting if n != mark]
    plan = plan_against(state, weights, foe, others)
    return plan if plan.gold >= _flight(state, weights, [foe]) else None


def on_fight(state: State, weights: Weights, actions: LegalActions) -> Action:
    scene = scene_of(state, Encounter)
    if len(scene.armed) != 1 or scene.foes[0].unearthly:
        return combat.on_fight(state, weights, actions)
    (mark,) = scene.armed
    if not (plan := plan_or_flight(state, weights)):
        return combat.against_guns(state, actions, mark)
    if plan.move != "board":
        return combat.volley(actions, mark, Aim(plan.move)) or actions.first("run", "hold")
    boards = (action for action in actions.all("board") if action.mark == mark)
    return next(boards, None) or actions.first("run", "hold")


def on_boarding(state: State, weights: Weights, actions: LegalActions) -> Action:
    foe = boarding.boarded_foe(state)
    gold, moves = worth.taking(state, foe), filter(actions.find, ("fight", "lead", "grenades"))
    values = {verb: _boarding(state, weights, foe, gold, verb) for verb in moves}
    best, blows = max(values.values()), boarding.melee_on_deck(state, foe)
    if actions.find("quarter"):
        taken = _chance(state, "quarter", foe)
        kept = gold - _spoilable(foe) * boarding.MOVES.quarter_spoils / 100
        struck = blows.answers * blows.answer.probability * worth.unit(state)
        refused = best - struck - blows.wiped_out * worth.ruin(state, weights)
        if foe.trained or blows.ours <= foe.crew + 1:  # those men would be missed
            refused -= abs(best) * blows.answers * blows.answer.probability / blows.ours
        values["quarter"] = taken * kept + (1 - taken) * refused
    loose = boarding.cut_loose_odds(state)
    values["cut-loose"] = (1 - loose.probability) * values["fight"] if loose else 0
    return _best(actions, values)


def on_spoils(state: State, weights: Weights, actions: LegalActions) -> Action:
    usual = combat.on_spoils(state, weights, actions)
    if usual.verb not in ("send", "plunder") or not state.options.prize_crews:
        return usual
    foe, ship = spoils.captured_ship(state), state.ship
    home = state.caribbean.zones.distance(state.zone, state.caribbean.nassau)
    kept = 0.8 if state.day >= calendar.NAVY_COMES else 1  # the navy may be there first
    hands = prizes.crew_for(state, foe) * worth.unit(state) * (0.5 + home / 4)
    sent = kept * prices.prize_price(state, flagship.as_prize(foe, foe.store)) - hands
    goods, room = foe.store.only(GOODS), ship.hold - ship.store.freight
    loaded = prices.sale_price(state, goods) * min(1, room / max(1, goods.freight))
    values = {
        "plunder": kept * loaded if state.nassau_open else 1,
        "send": sent - _PRIZE_SLOT * worth.day(state),
        "ransom": 0,  # its gold is in the action
    }
    if spoils.is_untouched(state):
        news = _NEWS * (state.options.convoys and not passages.why_no_news(state, "convoy"))
        owed = min(VARIETY.prizes.forgiven, state.wronged.get(foe.nation, 0) if foe.nation else 0)
        values["release"] = owed * worth.grudge(state, foe.nation) + news
    return _best(actions, values)


def _loyalty_worth(state: State, loyalty: int | None = None) -> float:
    """Return what the crew's loyalty, or another, is worth for the rest of the year."""
    points = max(0, state.ship.loyalty if loyalty is None else loyalty)
    months = min(2, (calendar.LAST_DAY - state.day) / 30)
    return sum(_LOYALTY_DAYS[:points]) * worth.day(state) * months


def pay_worth(state: State, action: Action, change: int) -> float:
    """Return what it is worth to pay the crew at a rate that changes their loyalty so."""
    return _loyalty_worth(state, state.ship.loyalty + change) - action.gold
