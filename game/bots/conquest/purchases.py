"""Decides what to buy: ships and their crews, armies ashore and aboard, and forts."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import ceil

from game.bots.conquest.evaluation import Evaluator
from game.bots.conquest.goals import Goals
from game.core.chance import Seeded
from game.rules.conquest import battles, deal, market, transport
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Phase, aboard, fort_units
from game.rules.naval import gunnery
from game.rules.naval.cards import TABLES, Ability, Length, ShipCard
from game.rules.naval.fleets import why_not_aboard
from game.rules.naval.roster import CREW, SHIPS

_HIRES = ("captain", "helmsman", "explorer")
_PASSAGE = 11  # squares, one way
_PAYBACK = 7  # rounds that a new ship needs to earn its price
_MAX_SAVINGS = 18  # the most gold that it keeps for want of a ship to fill
_NAMESAKE = 0.7  # scales the score of a ship that a rival has, as two of a name are confusing
_LIFT = 0.15  # how much room for armies counts in a ship, when they stand idle
_NOISE_STEPS = (1,) * 16
_CHEAP_SHIP = 6
_FORGONE = 0.6  # the share of a ship's other work that carrying armies gives up
_WAR_AT_SEA = 0.3  # adds to the share of warships where hits are paid for


@cache
def outfit(card: ShipCard, free_captains: bool, warship: bool) -> tuple[tuple[str, ...], float]:
    """Return the ship's best crew for war or for carrying, and her value for each point."""

    def rated(crew: tuple[str, ...]) -> tuple[tuple[str, ...], float]:
        speed = sum(TABLES.steady[die] for die in card.speed)
        speed += TABLES.steady[Length.S] * ("helmsman" in crew) + (card.ability is Ability.SWIFT)
        turns = 2 * (_PASSAGE / speed + 0.4) + ("explorer" not in crew)
        room, cost = card.hold - len(crew), card.cost + sum(CREW[name].cost for name in crew)
        aim = card.ability.bonus if card.ability is Ability.MARKSMEN else 0
        hits = sum(gunnery.chance_to_beat(gun.rank - aim) for gun in card.guns)
        carrying = (min(room, 4) + min(room, card.cost // ARMY.cost) / 2) / turns
        fighting = hits * speed**0.5 / 4 * (1 if free_captains or "captain" in crew else 0.6)
        value = fighting + 0.4 * carrying if warship else carrying + 0.3 * fighting
        return crew, value / (cost + 3)

    crews = (crew for size in range(len(_HIRES) + 1) for crew in combinations(_HIRES, size))
    fitting = (c for c in crews if not why_not_aboard(card, [CREW[name] for name in c], 1))
    return max(map(rated, fitting), key=lambda found: found[1])


def _outfit(evaluator: Evaluator, card: ShipCard, ships: int) -> tuple[tuple[str, ...], float]:
    """Return `outfit` for the ship that joins a fleet of that size. The first is for carrying."""
    share = evaluator.weights.gunboats + _WAR_AT_SEA * bool(evaluator.options.prize_money)
    warship = int(share * (ships + 1)) > int(share * ships) and not _short_of_ships(evaluator)
    return outfit(card, evaluator.options.free_captains, warship)


def purchase(evaluator: Evaluator, offers: Sequence[LandAction], rng: Seeded) -> LandAction | None:
    state, harbour = evaluator.state, evaluator.state.harbour(evaluator.seat)
    if harbour is None:
        return None
    ashore = LandAction(LandVerb.RECRUIT) if LandAction(LandVerb.RECRUIT) in offers else None
    if hire := _crew(evaluator, offers):
        return hire
    if state.phase is Phase.BUYING:
        if not _short_of_ships(evaluator) and (fort := _fort(evaluator, offers)):
            return fort
        if ashore and state.holdings[harbour].armies < evaluator.garrison[harbour]:
            return ashore
    if _wants_ship(evaluator):
        ship = _ship(evaluator, offers, rng)
        if ship or (
            state.round
            and _army_value_ashore(evaluator, harbour) < evaluator.weights.saving_threshold
        ):
            return ship  # None saves up for a ship
    if evaluator.rounds_left < 1 and state.phase is Phase.BUYING:
        return ashore
    # Gold that is kept can go aboard as armies with no delay. An army ashore has to be loaded.
    rich = state.gold(evaluator.seat) > _MAX_SAVINGS and evaluator.backlog < 1
    useful = (
        not (evaluator.is_idle(harbour) or evaluator.waiting(harbour)) or rich or not state.round
    )
    return _recruit_aboard(evaluator, offers, harbour) or (ashore if useful else None)


def _crew(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    for number in evaluator.state.campaign.launched:
        ship = evaluator.state.afloat[number]
        for name in _outfit(evaluator, ship.card, evaluator.fleet.index(ship))[0]:
            hire = LandAction(LandVerb.HIRE, square=ship.square, detail=name)
            if not ship.has(Ability(name)) and hire in offers:
                return hire
    return None


def _wants_ship(evaluator: Evaluator) -> bool:
    state, weights = evaluator.state, evaluator.weights
    ships = sum(not ship.derelict for ship in evaluator.fleet)
    if state.phase is Phase.MUSTER:
        return bool(market.owed_to_ships(state)) or _budget(evaluator) > 0
    mustered = max(2, evaluator.options.least_on_ships // 10)
    wanted = min(weights.fleet, mustered + state.round / weights.fleet_pace)
    payback = _PAYBACK - evaluator.options.prize_money
    return _short_of_ships(evaluator) or (evaluator.rounds_left >= payback and ships + 1 <= wanted)


def _short_of_ships(evaluator: Evaluator) -> bool:
    """Return whether the faction has more armies, or gold for them, than its ships can carry."""
    state, harbour = evaluator.state, evaluator.state.harbour(evaluator.seat)
    ships = sum(not ship.derelict for ship in evaluator.fleet)
    hoard = harbour is not None and evaluator.is_idle(harbour) and not market.in_port(state)
    return (
        state.round > 0
        and evaluator.idle_armies + hoard * state.gold(evaluator.seat) // 2 > 3 + ships
        and evaluator.rounds_left > 2
        and ships < 3 * evaluator.weights.fleet
    )


def _budget(evaluator: Evaluator) -> float:
    """Return the gold that may be spent on ships and their crews."""
    state = evaluator.state
    spare = evaluator.options.points - evaluator.options.least_on_ships
    return state.gold(evaluator.seat) - spare * evaluator.weights.first_armies * (not state.round)


def _army_value_ashore(evaluator: Evaluator, harbour: int) -> float:
    """Return the value of one more army in the harbour."""
    waiting = max(0, evaluator.state.holdings[harbour].armies - evaluator.garrison[harbour])
    return evaluator.influence[harbour] / (1 + 0.3 * waiting)


def _ship(evaluator: Evaluator, offers: Sequence[LandAction], rng: Seeded) -> LandAction | None:
    """Return the ship to buy, or None to wait for a much better one.

    Some are chosen for their guns.
    """
    state, gold = evaluator.state, _budget(evaluator)
    owned = {ship.name for ship in evaluator.fleet}
    rivals = {ship.name for ship in state.ships}
    lift = _LIFT * _short_of_ships(evaluator) * (1 + evaluator.backlog)
    scores = {}
    for name, card in SHIPS.items():
        crew, value = _outfit(evaluator, card, len(evaluator.fleet))
        if card.name not in owned:
            noise = 1 + evaluator.weights.noise * rng.pick(_NOISE_STEPS) / len(_NOISE_STEPS)
            noise *= _NAMESAKE if card.name in rivals else 1
            cost = card.cost + sum(CREW[hand].cost for hand in crew)
            troops = min(card.hold - len(crew), card.cost // ARMY.cost) ** 1.5
            scores[name] = (value + lift * troops / cost) * noise, cost
    affordable = [o for o in offers if o.verb is LandVerb.BUY and scores[o.detail][1] <= gold]
    if state.phase is Phase.MUSTER and (owed := market.owed_to_ships(state)):
        # One that leaves a little still owing would force a second, at the price of two armies.
        def fits(name: str) -> bool:
            short = owed - SHIPS[name].cost
            return short <= 0 or gold - scores[name][1] >= max(short, _CHEAP_SHIP)

        buys = [offer for offer in offers if offer.verb is LandVerb.BUY]
        cheapest = sorted(buys, key=lambda offer: SHIPS[offer.detail].cost)[:1]
        affordable = [offer for offer in affordable if fits(offer.detail)] or cheapest
    best = max(affordable, key=lambda offer: scores[offer.detail], default=None)
    good = best and scores[best.detail][0] > 0.85 * max(scores.values())[0]
    return best if good or state.phase is Phase.MUSTER else None


def _recruit_aboard(
    evaluator: Evaluator, offers: Sequence[LandAction], harbour: int
) -> LandAction | None:
    """Return a recruitment aboard, if it beats one ashore and the ship's other work."""
    best, choice = _army_value_ashore(evaluator, harbour) / evaluator.weights.overseas, None
    leaving = [] if evaluator.state.round else deal.stationed_ships(evaluator.state, evaluator.seat)
    for offer in offers:
        if offer.verb is LandVerb.RECRUIT and offer.square:
            ship = evaluator.state.on[offer.square]
            room = transport.room_for_armies(evaluator.state, ship)
            more = min(room, evaluator.state.gold(evaluator.seat) // ARMY.cost)
            if ship.masts and ship not in leaving:
                goals = Goals(evaluator, ship)
                forgone = 0 if aboard(ship) else goals.value_without_armies() * _FORGONE
                most = aboard(ship) + more
                worth = (goals.troop_value(most) - forgone) / most * (1 + 0.5 * aboard(ship))
                if worth > best:
                    best, choice = worth, offer
    return choice


def _fort(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    """Return the fort that best repays its cost in safety and gunfire, or None."""
    state, best, choice = evaluator.state, 0.0, None
    for offer in offers:
        if offer.verb is LandVerb.BUILD and offer.square:
            land, card = offer.land.number, market.fort_card(offer)
            armies, threat = state.holdings[land].armies, ceil(evaluator.threat[land])
            risks = [
                battles.odds(threat, armies, walls).wins
                for walls in (0, fort_units(len(card.guns)))
            ]
            gap = state.waters.board.grid.gap
            near = sum(gap(offer.square, ship.square) < 7 for ship in evaluator.enemies)
            gunfire = min(near, 2) * len(card.guns) / 4
            worth = (risks[0] - risks[1]) * evaluator.worth[land] * 0.7 + gunfire
            if (gain := worth * evaluator.weights.fort_building - card.cost) > best:
                best, choice = gain, offer
    return choice
