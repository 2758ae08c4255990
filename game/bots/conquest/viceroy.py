"""A bot for Empires of Sail. It keeps no plan: each choice is made afresh from the view."""

from collections.abc import Sequence
from typing import Any, cast

from game.bots.base import Action, Stop
from game.bots.conquest import convoys, general, gunner, treasurer
from game.bots.conquest.admiral import Admiral
from game.bots.conquest.appraisal import Appraisal
from game.bots.conquest.doctrine import DOCTRINES, TEMPERS, Doctrine
from game.bots.tempers import doctrine_of
from game.core.chance import Seeded
from game.core.grid import Square
from game.rules.conquest import cards, forts, transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import PURCHASES, Decree, Deed
from game.rules.conquest.state import WILD, State
from game.rules.naval import actions, contact
from game.rules.naval.actions import END, Verb

_ENOUGH = 0.55  # the chance at which it lands without waiting for its consorts
_PRESS_ON = 0.35  # the least chance at which a landing is fought on


class Viceroy:
    def __init__(self, level: str, seed: int, doctrine: Doctrine | None = None) -> None:
        self._doctrine = doctrine or doctrine_of(level, DOCTRINES, TEMPERS)
        self._whim = Seeded(seed)

    def choose(self, view: object, legal: Sequence[Action], stop: Stop | None = None) -> Action:
        """No choice takes long enough to need `stop`."""
        if not isinstance(view, State) or not legal:
            raise ValueError("there is no action of Empires of Sail to choose from")
        if len(legal) == 1:
            return legal[0]
        return cast(Action, self._choose(view, cast(Any, legal)))

    def _choose(self, state: State, legal: Sequence[Choice]) -> Choice:
        if state.questions:
            return _answer(state, cast(Any, legal))
        offers: dict[Deed, list[Decree]] = {deed: [] for deed in Deed}
        for choice in legal:
            if isinstance(choice, Decree):
                offers[choice.verb].append(choice)
        if offers[Deed.HOME]:
            return self._home(state, offers[Deed.HOME])
        of = Appraisal(state, state.turn.seat, self._doctrine)
        purchases = [offer for deed in PURCHASES for offer in offers[deed]]
        return (
            _business(of, offers)
            or (treasurer.purchase(of, purchases, self._whim) if purchases else None)
            or next(iter(offers[Deed.READY]), None)
            or _salvo(of, offers[Deed.SALVO])
            or _ships(of, legal)
            or _invasion(of, offers[Deed.INVADE])
            or general.attack(of, offers[Deed.ATTACK])
            or general.march(of, offers[Deed.MARCH])
            or END
        )

    def _home(self, state: State, offers: Sequence[Decree]) -> Decree:
        """One that the map suggests, and not on a rival's border."""

        def merit(offer: Decree) -> tuple[bool, bool]:
            land = state.waters.lands[offer.land.number]
            return land.suggested, not set(land.borders) & set(state.capitals)

        best = max(map(merit, offers))
        return self._whim.choice([offer for offer in offers if merit(offer) == best])


def _answer(state: State, legal: Sequence[actions.Action]) -> actions.Action:
    first = legal[0]
    if first.verb is Verb.BOARD and first.ship and first.target:
        wins, losses = contact.boarding_odds(state.on[first.ship], state.on[first.target])
        return first if wins > losses else legal[-1]
    return first


def _business(of: Appraisal, offers: dict[Deed, list[Decree]]) -> Decree | None:
    """What cannot wait."""
    state, turn = of.state, of.state.campaign
    if going := turn.detachment:
        count = max(going.least, min(going.most, general.how_many(of, going)))
        return Decree(Deed.SEND, detail=str(count))
    if turn.landing:
        odds = of.odds(transport.on_the_beach(state, turn.landing), turn.landing.land)
        return Decree(
            Deed.FIGHT if odds > _PRESS_ON or of.all_in or of.overwhelming else Deed.WITHDRAW
        )
    if harbours := offers[Deed.HARBOUR]:
        return max(harbours, key=lambda o: of.defence(o.land.number) - of.threat[o.land.number])
    if trades := offers[Deed.TRADE]:
        sets = cards.sets(state)

        def merit(offer: Decree) -> tuple[bool, int]:
            three = sets[offer.detail]
            return cards.rewarded(state, three) is not None, -three.count(WILD)

        return max(trades, key=merit)
    return max(offers[Deed.PLACE], key=lambda o: general.posting(of, o.land.number), default=None)


def _salvo(of: Appraisal, offers: Sequence[Decree]) -> Decree | None:
    def harm(offer: Decree) -> float:
        targets = forts.targets(of.state, offer.land.number).items()
        return max(
            gunner.harm(of, ship, guns) for ship, guns in targets if ship.square == offer.square
        )

    return max(offers, key=harm, default=None)


def _ships(of: Appraisal, legal: Sequence[Choice]) -> Choice | None:
    by_ship: dict[Square, list[Choice]] = {}
    for choice in legal:
        at = choice.square if isinstance(choice, Decree) else choice.ship
        if at and choice.verb not in (*PURCHASES, Deed.SALVO, Deed.INVADE):
            by_ship.setdefault(at, []).append(choice)
    for square, offers in by_ship.items():
        if order := Admiral(of, of.state.on[square], offers).orders():
            return order
    return None


def _invasion(of: Appraisal, offers: Sequence[Decree]) -> Decree | None:
    for offer in offers:
        ships = [] if offer.square else transport.force(of.state, offer)
        force = sum(transport.fresh(of.state, ship) for ship in ships)
        land, here = offer.land.number, {ship.id for ship in ships}
        expected = (d for d in convoys.descents(of).values() if d.land == land)
        awaited = any(set(descent.ships) - here for descent in expected)
        early = awaited and of.odds(force, land) < _ENOUGH and not of.overwhelming
        if force and not early and convoys.prize(of, force, land, warned=False):
            return offer
    return None
