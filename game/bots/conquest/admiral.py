"""The orders for one ship."""

from collections.abc import Sequence
from functools import cached_property

from game.bots.conquest import gunner
from game.bots.conquest.appraisal import FAR, Appraisal
from game.bots.conquest.voyages import Purpose, Voyage, Voyages
from game.core.grid import Square
from game.core.wording import slug
from game.rules.conquest import transport
from game.rules.conquest.choices import Choice
from game.rules.conquest.decrees import Decree, Deed
from game.rules.conquest.state import aboard
from game.rules.naval import contact, gunnery, routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability
from game.rules.naval.ships import Ship

_TOWING = 14  # the farthest that a derelict is worth towing
_AT_THE_END: dict[Purpose, Verb | Deed] = {
    Purpose.BANK: Deed.CACHE,
    Purpose.DRAW: Verb.EXPLORE,
    Purpose.PLUNDER: Deed.STOW,
    Purpose.LAND: Deed.UNLOAD,
    Purpose.EMBARK: Deed.LOAD,
    Purpose.REPAIR: Verb.REPAIR,
}


class Admiral:
    def __init__(self, of: Appraisal, ship: Ship, offers: Sequence[Choice]) -> None:
        self._of, self._state, self._ship, self._offers = of, of.state, ship, offers
        self._order, self._docked = of.state.order_of(ship), of.state.island_of(ship)
        self._voyages = Voyages(of, ship)

    @cached_property
    def _voyage(self) -> Voyage | None:
        harbour = self._state.harbour(self._of.seat)
        if self._ship.tow is not None and harbour is not None:
            return Voyage(Purpose.BANK, harbour, self._ship.card.cost)
        return self._voyages.best()

    def orders(self) -> Choice | None:
        """None leaves her be, perhaps for a landing once the rest have sailed."""
        if self._order:
            steering = self._steer() if self._order.dice else None
            return steering or self._follow_through() or self._offer(Verb.DONE) or self._offers[0]
        if business := self._free_business() or self._port_business():
            return business
        if self._ship.id in self._state.turn.done:
            return None
        shot, worth = self._best_shot()
        voyage, move = self._voyage, self._offer(Verb.MOVE)
        there = voyage is not None and voyage.land == self._docked
        there &= not (voyage and voyage.stands_off)
        delay = self._voyages.worth(voyage, self._ship.square) * 0.2 if voyage else 0
        if there and aboard(self._ship) and voyage and self._of.hostile[voyage.land]:
            return None
        if move and not there and (self._state.has_captain(self._ship) or worth <= delay):
            return move
        chores = (self._offer(verb) for verb in (Verb.FREE, Verb.REPAIR, Deed.MEND, Verb.DONE))
        return shot or self._scuttling() or next(filter(None, chores), None)

    def _offer(self, verb: Verb | Deed) -> Choice | None:
        return next((offer for offer in self._offers if offer.verb is verb), None)

    def _free_business(self) -> Choice | None:
        ship, state = self._ship, self._state
        for offer in self._offers:
            if isinstance(offer, Decree):
                if offer.verb is Deed.CACHE and state.at_home(ship):
                    return offer
            elif offer.verb is Verb.USE:
                ability = next(t.ability for t in ship.treasures if slug(t.name) == offer.detail)
                wanted = {
                    Ability.REFIT: ship.masts <= ship.masts_lost,
                    Ability.CHAIN_SHOT: self._offer(Verb.FIRE),
                }
                if wanted.get(ability, self._of.cargo(ship)):
                    return offer
            elif offer.verb is Verb.TOW and self._would_tow:
                return offer
        return None

    def _port_business(self) -> Choice | None:
        """What she came for, or anything better that is to be had where she lies."""
        of, land = self._of, self._docked
        if land is None:
            return None
        going_begging = (
            of.state.holders[land] is None and of.worth[land] > of.doctrine.territory / 2
        )
        if going_begging and (unloading := self._offer(Deed.UNLOAD)):
            return unloading
        ship, spare = self._ship, of.surplus(land) if land in of.held and of.waiting(land) else 0
        if 0 < aboard(ship) <= min(spare, transport.room_for_armies(ship)) and self._offer(
            Deed.LOAD
        ):
            return self._offer(Deed.LOAD)  # it doubles her force, for a turn's delay
        verbs = {offer.verb for offer in self._offers} & set(_AT_THE_END.values())
        if not verbs or not self._voyage or self._voyage.land != land:
            return None
        deed = self._offer(_AT_THE_END.get(self._voyage.purpose, Verb.END))
        if deed and deed.verb is Deed.LOAD and not spare:
            return None
        if (
            deed
            and deed.verb is Deed.UNLOAD
            and of.state.holders[land] == of.seat
            and of.is_idle(land)
        ):
            return None
        return deed

    def _steer(self) -> Choice | None:
        of, ship, state, voyage = self._of, self._ship, self._state, self._voyage
        firing = self._order and self._order.may_fire and ship.guns
        chances = gunner.chances(of, ship) if firing else None
        dangers = gunner.dangers(of, ship) if of.doctrine.caution else None

        steering = self._voyages.steering(voyage) if voyage else None

        def worth(square: Square) -> float:
            worth = steering(square) if steering else 0.0
            if state.hides(ship, square):
                return worth
            worth += chances(square) if chances else 0
            return worth - of.doctrine.caution * dangers(square) if dangers else worth

        peril = 0.1 * (ship.card.cost + of.cargo(ship)) * (len(ship.card.guns) - 1)
        navigator = routes.Navigator(state, ship, worth, lambda _: peril)

        def merit(offer: Action) -> tuple[float, float]:
            assert offer.target
            return round(navigator.leg(0, ship.square, offer.target), 6), worth(offer.target)

        legs = [o for o in self._offers if isinstance(o, Action) and o.verb is Verb.SAIL]
        stays = round(navigator.after(1, ship.square), 6), worth(ship.square)
        best = max(legs, key=merit, default=None)
        return best if best and merit(best) > stays else self._offer(Verb.HOLD)

    def _follow_through(self) -> Choice | None:
        """When she has finished moving."""
        of, ship, (shot, _) = self._of, self._ship, self._best_shot()
        if self._voyage and self._voyage[:2] == (Purpose.DRAW, self._docked):
            shot = shot or self._offer(Verb.EXPLORE)
        for offer in () if shot else self._offers:
            if not isinstance(offer, Action) or not offer.target or offer.verb is Verb.SAIL:
                continue
            foe = self._state.on[offer.target]
            wins, losses = contact.boarding_odds(ship, foe)
            if offer.verb is Verb.TOW and self._would_tow:
                return offer
            if offer.verb is Verb.BOARD and wins > losses:
                return offer
            if offer.verb is Verb.RAM and wins > 0.6 and of.cargo(foe) > of.cargo(ship):
                return offer
        return shot

    def _best_shot(self) -> tuple[Choice | None, float]:
        of, ship = self._of, self._ship
        shots: list[tuple[Choice | None, float]] = [(None, 0.0)]
        for offer in self._offers:
            if isinstance(offer, Decree) and offer.verb in (Deed.BOMBARD, Deed.SHELL):
                shots.append((offer, gunner.at_the_shore(of, ship, offer)))
            elif isinstance(offer, Action) and offer.verb is Verb.FIRE and not offer.detail:
                target, far = next(
                    t for t in gunnery.targets(of.state, ship) if t[0].square == offer.target
                )
                shots.append((offer, gunner.broadside(of, ship, target, far)))
        return max(shots, key=lambda shot: shot[1])

    @property
    def _would_tow(self) -> bool:
        harbour = self._state.harbour(self._of.seat)
        if harbour is None or aboard(self._ship) or self._state.at_home(self._ship):
            return False
        return self._of.miles(harbour).get(self._ship.square, FAR) < _TOWING

    def _scuttling(self) -> Choice | None:
        """A hulk far from home is of use only to an enemy."""
        harbour, ship = self._state.harbour(self._of.seat), self._ship
        near = harbour is not None and self._of.miles(harbour).get(ship.square, FAR) < _TOWING
        useful = near or self._state.tug_of(ship) or self._state.has_yard(ship)
        return None if useful else self._offer(Verb.SCUTTLE)
