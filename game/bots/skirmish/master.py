"""The master of one ship: weighs each thing that she could do now."""

from functools import cached_property, partial

from game.bots.skirmish import lookout
from game.bots.skirmish.appraisal import Appraisal
from game.bots.skirmish.errands import Errands
from game.core.grid import Square
from game.core.wording import slug
from game.rules.naval import gunnery, routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.cards import Ability, Crew
from game.rules.naval.ships import Ship

_AT_ONCE = 1000.0  # for what costs no action and plainly helps
_NEVER = -1000.0
_BOTHER = 0.005  # sailing must be better than lying still, and not merely as good


class Master:
    def __init__(self, appraisal: Appraisal, ship: Ship) -> None:
        self.of, self.ship, self.state = appraisal, ship, appraisal.state
        self._order = self.state.order_of(ship)
        self._firing = self._order.may_fire if self._order else self.state.has_captain(ship)

    @cached_property
    def errands(self) -> Errands:
        return Errands(self.of, self.ship)

    @cached_property
    def _chances(self) -> lookout.Field:
        return lookout.chances(self.of, self.ship, firing=self._firing)

    @cached_property
    def _dangers(self) -> lookout.Field:
        return lookout.dangers(self.of, self.ship)

    @cached_property
    def _navigator(self) -> routes.Navigator:
        peril = partial(self.of.peril, self.ship)
        return routes.Navigator(
            self.state, self.ship, self._berth, peril, self.of.doctrine.foresight
        )

    def lying(self, square: Square) -> float:
        """The worth of being there when her turn is over."""
        worth = self.errands.worth(square)
        if self.state.hides(self.ship, square):
            return worth
        return worth - self.of.caution * self._dangers.get(square, 0)

    def _berth(self, square: Square) -> float:
        shot = 0 if self.state.hides(self.ship, square) else self._chances.get(square, 0)
        return self.lying(square) + self.of.doctrine.aim * shot

    def worth(self, action: Action) -> float:
        """In gold, on a scale that holds for this ship at this moment."""
        ship, order = self.ship, self._order
        match action.verb:
            case Verb.MOVE:
                return self._navigator.outlook() - _BOTHER
            case Verb.SAIL if action.target and order:
                last = len(order.dice) == 1
                ram = last and lookout.ram_from(self.of, ship, ship.square, action.target)
                return self._navigator.leg(0, ship.square, action.target) + ram - _BOTHER
            case Verb.HOLD:
                return self._navigator.after(1, ship.square)
        steering = not order or order.dice  # otherwise she stays here whatever she does
        return self._gain(action) + (self.lying(ship.square) if steering else 0)

    def _gain(self, action: Action) -> float:
        of, ship, state = self.of, self.ship, self.state
        other = state.on.get(action.target) if action.target else None
        match action.verb:
            case Verb.FIRE if other:
                return self._shot(other, action.detail)
            case Verb.RAM if other:
                ram = of.ram(ship, other)
                return min(ram, 0.01) if self._has_shot() else ram  # ramming silences her guns
            case Verb.BOARD if other:
                return of.boarding(ship, other)
            case Verb.TOW if other:
                gain = self.errands.tow_worth(other) - 0.9 * self.errands.worth(ship.square)
                return gain if self._order or gain <= 0 else _AT_ONCE
            case Verb.DROP if ship.tow is not None:
                hindrance = not state.afloat[ship.tow].coins and ship.coins
                return _AT_ONCE if hindrance and self._dangers.get(ship.square) else _NEVER
            case Verb.EXPLORE:
                pile = state.piles[state.island_of(ship) or 0]
                return min(ship.room, pile) * of.coin * 0.7
            case Verb.REPAIR:
                return of.hull(ship) * 0.6 / len(ship.card.guns) + ship.derelict * of.prize(ship)
            case Verb.FREE:
                return 0.16 * self.errands.worth(ship.square) + 0.01
            case Verb.SCUTTLE:
                return self._scuttling()
            case Verb.USE:
                return _AT_ONCE if self._wants(action.detail) else _NEVER
            case Verb.EMBARK:
                return _AT_ONCE if self._needs(state.ashore[ship.seat], action.detail) else _NEVER
            case Verb.LAND:
                return _NEVER if self._needs(ship.crew, action.detail) else _AT_ONCE
        return 0.0

    def _shot(self, target: Ship, mast: str) -> float:
        """The whole volley, unless one gun at a time may leave a prize afloat."""
        far = next(far for each, far in gunnery.targets(self.state, self.ship) if each is target)
        guns = gunnery.volley(self.state, self.ship, target, far)
        capturing = self._covets(target)
        if capturing and target.derelict:
            return _NEVER
        if mast and not (capturing and int(mast) - 1 == guns.aims[0].mast):
            return _NEVER
        return self.of.volley(self.ship, target, guns) + 0.05 * bool(mast) + 0.03

    def _covets(self, target: Ship) -> bool:
        """Whether her cargo is better towed home than sent to the bottom."""
        ship, state = self.ship, self.state
        if not state.options.full or len(target.coins) - ship.room < 2 or ship.tow is not None:
            return False
        miles = routes.miles_to(state, ship, (target.square,))
        theirs = (miles.get(s.square, 99) for s in self.of.enemies if s is not target and s.masts)
        near = miles.get(ship.square, 99) < min(self.of.speed(ship) + 1, min(theirs, default=99))
        return near and state.island_of(target) is None and not ship.derelict

    def _has_shot(self) -> bool:
        targets = gunnery.targets(self.state, self.ship) if self._firing else ()
        return any(self._shot(target, "") > 0.03 for target, _ in targets)

    def _scuttling(self) -> float:
        """Only to keep her gold from an enemy who is nearer than any friend."""
        miles = routes.miles_to(self.state, self.ship, (self.ship.square,))
        theirs, ours = (
            min((miles.get(ship.square, 99) for ship in ships if ship.masts), default=99)
            for ships in (self.of.enemies, self.of.friends)
        )
        doomed = theirs < 7 and theirs + 4 < ours < 99 and not self.ship.crew
        return self.of.cargo(self.ship) / 6 - 0.01 if doomed else _NEVER

    def _wants(self, name: str) -> bool:
        ship = self.ship
        ability = next(each.ability for each in ship.treasures if slug(each.name) == name)
        if ability is Ability.REFIT:
            return ship.masts_lost >= ship.masts
        if ability is Ability.CHAIN_SHOT:
            return self._has_shot() and not (self._order and self._order.dice)
        return bool(ship.coins) and not ship.derelict

    def _needs(self, crew: tuple[Crew, ...], name: str) -> bool:
        """An explorer is put ashore once the islands are bare, and nobody is taken on twice."""
        person = next(each for each in crew if slug(each.name) == name)
        useful = set(person.abilities) - (set() if any(self.state.piles) else {Ability.EXPLORER})
        if crew is self.ship.crew:
            return bool(useful)
        return not useful <= self.ship.abilities and self.ship.room > 2

    def answer(self, action: Action) -> float:
        """The worth of an answer to a question about her."""
        foe = self.state.on.get(action.target) if action.target else None
        match action.verb:
            case Verb.BOARD if foe:
                return self.of.boarding(self.ship, foe)
            case Verb.LOOT if foe:
                return self.of.loot(self.ship, foe)
            case Verb.KILL if foe:
                return self.of.hand(next(p for p in foe.crew if slug(p.name) == action.detail))
            case Verb.LOSE:
                return -self.ship.card.guns[int(action.detail) - 1].worth
        return 0.0
