"""Plays Empires of Sail. The bot keeps no plan: each choice is made afresh from the view."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

from game.bots.base import Action, Stop
from game.bots.conquest import army_policy, combat, diplomacy, homes, invasions, plans, purchases
from game.bots.conquest.evaluation import Evaluator
from game.bots.conquest.ship_policy import ShipPolicy
from game.bots.conquest.weights import LEVEL_WEIGHTS, TEMPERS, Weights
from game.bots.search.budget import BudgetExhausted
from game.bots.tempers import weights_for
from game.core.chance import Seeded
from game.core.grid import Square
from game.rules.conquest import cards, forts, transport
from game.rules.conquest.actions import PURCHASES, LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.state import WILD, State, aboard
from game.rules.naval import actions, contact
from game.rules.naval.actions import END, Verb

_ENOUGH = 0.55  # the chance of winning at which it lands without waiting for its other ships
_PRESS_ON = 0.35  # the least chance at which a landing is fought on

Offers = defaultdict[LandVerb, list[LandAction]]


class ConquestBot:
    def __init__(self, level: str, seed: int, weights: Weights | None = None) -> None:
        self._weights = weights or weights_for(level, LEVEL_WEIGHTS, TEMPERS)
        self._rng = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """Return one of the legal actions. Once `stop()` is true it leaves its ships be."""
        if not isinstance(view, State) or not legal:
            raise ValueError("there is no action of Empires of Sail to choose from")
        if len(legal) == 1:
            return legal[0]
        return cast(Action, self._choose(view, cast(Any, legal), stop))

    def _choose(self, state: State, legal: Sequence[Choice], stop: Stop | None) -> Choice:
        if state.questions:
            return _answer(state, cast(Any, legal))
        offers: Offers = defaultdict(list)
        for choice in legal:
            if isinstance(choice, LandAction):
                offers[choice.verb].append(choice)
        try:
            evaluator = Evaluator(state, state.decider, self._weights, stop)
            return self._considered(evaluator, offers, legal)
        except BudgetExhausted:
            hasty = Evaluator(state, state.decider, self._weights._replace(trials=0))
            hasty.enemies = []
            return _hasty(hasty, offers, legal)

    def _considered(self, evaluator: Evaluator, offers: Offers, legal: Sequence[Choice]) -> Choice:
        if offer := evaluator.state.campaign.offer:
            accepts = diplomacy.accepts(evaluator, offer)
            return LandAction(LandVerb.ACCEPT if accepts else LandVerb.REFUSE)
        if offers[LandVerb.HOME]:
            return homes.choose(evaluator, offers[LandVerb.HOME], self._rng)
        for_sale = [offer for verb in PURCHASES for offer in offers[verb]]
        return (
            _urgent_action(evaluator, offers)
            or diplomacy.betrayal(evaluator, offers[LandVerb.BREAK])
            or diplomacy.overture(evaluator, offers[LandVerb.TRUCE])
            or (purchases.purchase(evaluator, for_sale, self._rng) if for_sale else None)
            or next(iter(offers[LandVerb.READY]), None)
            or _salvo(evaluator, offers[LandVerb.SALVO])
            or _ships(evaluator, legal)
            or _invasion(evaluator, offers[LandVerb.INVADE])
            or _land_order(evaluator, offers)
            or END
        )


def _hasty(evaluator: Evaluator, offers: Offers, legal: Sequence[Choice]) -> Choice:
    """Return a sound action that needs no distance by sea, and no simulation."""
    recruit = next((each for each in offers[LandVerb.RECRUIT] if not each.square), None)
    if action := _urgent_action(evaluator, offers) or recruit or _land_order(evaluator, offers):
        return action
    endings = (LandVerb.REFUSE, LandVerb.READY, Verb.END, Verb.DONE)
    return next((each for verb in endings for each in legal if each.verb is verb), legal[0])


def _land_order(evaluator: Evaluator, offers: Offers) -> LandAction | None:
    if offers[LandVerb.ATTACK] and (plan := plans.best(evaluator)).targets:
        return army_policy.attack(evaluator, plan.targets[0], wary=plan.wary)
    return army_policy.march(evaluator, offers[LandVerb.MARCH])


def _answer(state: State, legal: Sequence[actions.Action]) -> actions.Action:
    first = legal[0]
    if first.verb is Verb.BOARD and first.ship and first.target:
        wins, losses = contact.boarding_odds(state.on[first.ship], state.on[first.target])
        return first if wins > losses else legal[-1]
    return first


def _urgent_action(evaluator: Evaluator, offers: Offers) -> LandAction | None:
    """Return an action that must come first: a detachment, landing, harbour, trade or placement."""
    state, turn = evaluator.state, evaluator.state.campaign
    if going := turn.detachment:
        count = max(going.least, min(going.most, army_policy.how_many(evaluator, going)))
        return LandAction(LandVerb.SEND, detail=str(count))
    if turn.landing:
        odds = evaluator.odds(transport.on_the_beach(state, turn.landing), turn.landing.land)
        return LandAction(
            LandVerb.FIGHT
            if odds > _PRESS_ON or evaluator.must_take(turn.landing.land) or evaluator.overwhelming
            else LandVerb.WITHDRAW
        )
    if harbours := offers[LandVerb.HARBOUR]:
        return max(
            harbours,
            key=lambda o: evaluator.defence(o.land.number) - evaluator.threat[o.land.number],
        )
    if trades := offers[LandVerb.TRADE]:
        sets = cards.sets(state)

        def rank(offer: LandAction) -> tuple[bool, int]:
            three = sets[offer.detail]
            return cards.bonus_territory(state, three) is not None, -three.count(WILD)

        return max(trades, key=rank)
    return max(
        offers[LandVerb.PLACE],
        key=lambda o: army_policy.placement_value(evaluator, o.land.number),
        default=None,
    )


def _salvo(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    def harm(offer: LandAction) -> float:
        targets = forts.targets(evaluator.state, offer.land.number).items()
        return max(
            combat.harm(evaluator, ship, guns)
            for ship, guns in targets
            if ship.square == offer.square
        )

    return max(offers, key=harm, default=None)


def _ships(evaluator: Evaluator, legal: Sequence[Choice]) -> Choice | None:
    by_ship: dict[Square, list[Choice]] = {}
    for choice in legal:
        at = choice.square if isinstance(choice, LandAction) else choice.ship
        if at and choice.verb not in (*PURCHASES, LandVerb.SALVO, LandVerb.INVADE):
            by_ship.setdefault(at, []).append(choice)
    # Laden ships go first, so that their escorts can follow.
    for ship in sorted(map(evaluator.state.on.__getitem__, by_ship), key=lambda s: not aboard(s)):
        evaluator.check_time()
        if order := ShipPolicy(evaluator, ship, by_ship[ship.square]).next_action():
            return order
    return None


def _invasion(evaluator: Evaluator, offers: Sequence[LandAction]) -> LandAction | None:
    for offer in offers:
        ships = [] if offer.square else transport.invading_ships(evaluator.state, offer)
        force = sum(transport.armies_able_to_land(evaluator.state, ship) for ship in ships)
        land, here = offer.land.number, {ship.id for ship in ships}
        expected = (d for d in invasions.planned(evaluator).values() if d.land == land)
        awaited = any(set(invasion.ships) - here for invasion in expected)
        early = awaited and evaluator.odds(force, land) < _ENOUGH and not evaluator.overwhelming
        if force and not early and invasions.prize(evaluator, force, land, warned=False):
            return offer
    return None
