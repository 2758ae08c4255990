"""Turns a player's clicks into actions. One click may stand for several."""

from typing import NamedTuple

from game.core.grid import Square
from game.rules.naval import choices, refusals, routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_IDLE = (Verb.SCUTTLE, Verb.DONE, Verb.DROP)
_CONTACT = (Verb.FIRE, Verb.RAM, Verb.BOARD, Verb.TOW)


class Course(NamedTuple):
    """Sail for the nearest of these squares."""

    goals: tuple[Square, ...]
    name: str


class Attack(NamedTuple):
    """Sail for the best shot at that ship, and take it."""

    foe: int


class Select(NamedTuple):
    ship: int


class Refusal(NamedTuple):
    reason: str


Wish = Action | Course | Attack | Select | Refusal | list[Action]  # a list is for choosing from


def _ready(sea: Sea) -> list[Ship]:
    """Those with something to do, of which some may have to wait for the one that is acting."""
    able = (s for s in sea.ready if sea.order_of(s) or next(choices.to_begin(sea, s), None))
    return [] if sea.questions else list(able)


class Helm:
    """It outlasts turns, so that a ship remembers where she was bound."""

    def __init__(self, sea: Sea) -> None:
        self.sea = sea
        self.legal: list[Action] = []
        self.ready: list[Ship] = []
        self.courses: dict[int, Course] = {}
        self._chosen: int | None = None
        self._intent: tuple[int, Course | Attack] | None = None

    def take(self, sea: Sea, legal: list[Action]) -> None:
        """A new moment. With no actions, it is not a player's to act."""
        if sea.turn.seat != self.sea.turn.seat:
            self._chosen = self._intent = None
        self.sea, self.legal, self.ready = sea, legal, _ready(sea) if legal else []
        self.courses = {
            ship.id: course
            for ship in sea.ships
            if (course := self.courses.get(ship.id)) and ship.square not in course.goals
        }

    def forget(self) -> None:
        self._intent = None

    @property
    def selected(self) -> Ship | None:
        sea = self.sea
        if self.legal and (busy := sea.questions[0] if sea.questions else sea.turn.order):
            return sea.afloat[busy.ship]
        chosen = [ship for ship in self.ready if ship.id == self._chosen]
        return next(iter(chosen or self.pressing or self.ready), None)

    @property
    def pressing(self) -> list[Ship]:
        """Those that the turn should wait for: not a hulk that could only be scuttled."""
        active = {action.ship for action in self.legal if action.verb not in _IDLE}
        return [ship for ship in self.sea.ready if ship.square in active]

    def offers(self, *verbs: Verb) -> list[Action]:
        """What the selected ship may do, of those kinds or of any."""
        at = self.selected and self.selected.square
        return [a for a in self.legal if a.ship and a.ship == at and (a.verb in verbs or not verbs)]

    def wish(self, square: Square) -> Wish:
        """What a click there would mean."""
        sea, ship, other = self.sea, self.selected, self.sea.on.get(square)
        if sea.questions:
            return Refusal("First make the choice on the panel.")
        if not ship:
            return Refusal("No ship has anything left to do.")
        direct = [
            a for a in self.offers(Verb.SAIL, *_CONTACT) if a.target == square and not a.detail
        ]
        if other and other.id == ship.id:
            return next(iter(self.offers(Verb.MOVE)), Select(ship.id))
        if other in self.ready and other and not direct:
            return self.choosing(other)
        if direct:
            firing_first = [action.verb for action in direct] == [Verb.FIRE, Verb.RAM]
            return direct[0] if len(direct) == 1 or firing_first else direct
        return self._approach(ship, other) if other else self._set_course(ship, square)

    def choosing(self, other: Ship) -> Select | Refusal:
        """Turning to another ship finishes with the one that is acting, if she may finish."""
        ship = self.selected
        if ship and ship.id != other.id and self.sea.turn.order and not self.offers(Verb.DONE):
            return Refusal(f"{ship.name} must leave the island.")
        return Select(other.id)

    def grant(self, wish: Action | Course | Attack | Select) -> Action | None:
        """The first action of it. `carry_on` gives the rest."""
        ship, self._intent = self.selected, None
        assert ship
        if isinstance(wish, Select):
            self._chosen = wish.ship
            leaving = self.sea.turn.order and wish.ship != ship.id
            return self.offers(Verb.DONE)[0] if leaving else None
        self._chosen = ship.id
        if isinstance(wish, Action):
            if wish.verb is Verb.SAIL:
                self.courses.pop(ship.id, None)
            return wish
        self._intent = ship.id, wish
        self.courses.pop(ship.id, None)
        if isinstance(wish, Course):
            self.courses[ship.id] = wish
        return next(iter(self.offers(Verb.MOVE)), None) or self.carry_on()

    def carry_on(self) -> Action | None:
        """The next action of the last click, if it has one."""
        sea, ship, order = self.sea, self.selected, self.sea.turn.order
        if not self._intent or sea.questions:
            return None
        (number, intent), self._intent = self._intent, None
        if not (ship and order and ship.id == number):
            return None
        if isinstance(intent, Course):
            if not order.dice or ship.square in intent.goals:
                return None
            near = [a for a in self.offers(Verb.SAIL) if a.target in intent.goals]
            if len(near) == 1:
                return near[0]
            worth = routes.nearness(sea, ship, intent.goals)
        else:
            foe = sea.afloat[intent.foe]
            worth = routes.bearing_on(sea, ship, foe)
        leg = routes.next_leg(sea, ship, worth) if order.dice else None
        step = (
            Action(Verb.SAIL, ship.square, leg) if leg else next(iter(self.offers(Verb.HOLD)), None)
        )
        if step:
            self._intent = number, intent
            return step
        shot = isinstance(intent, Attack) and Action(Verb.FIRE, ship.square, foe.square)
        return shot if shot and shot in self.legal else None

    def _approach(self, ship: Ship, other: Ship) -> Wish:
        sea, order = self.sea, self.sea.turn.order
        if not sea.hostile(ship.seat, other.seat):
            return Refusal(refusals.why_idle(sea, other) or f"{other.name} has nothing she can do.")
        may_fire = order.may_fire if order else sea.has_captain(ship)
        if (
            may_fire
            and ship.guns
            and self.offers(Verb.MOVE, Verb.SAIL)
            and not sea.out_of_reach(other)
        ):
            return Attack(other.id)
        return Refusal(refusals.why_not_fire(sea, ship, other))

    def _set_course(self, ship: Ship, square: Square) -> Wish:
        """A click on an island stands for any free beach of it."""
        sea, island = self.sea, self.sea.waters.island_near.get(square)
        course = Course((square,), str(square))
        if island is not None and sea.waters.islands[island].beaches:
            name, _, beaches = sea.waters.islands[island]
            free = tuple(beach for beach in beaches if beach not in sea.on)
            course = Course(
                (square,) if square in beaches else free or beaches, name or "the island"
            )
        order = sea.turn.order
        if order and not order.dice:
            return Refusal(f"{ship.name} has finished moving. Give her last orders, or press Done.")
        if cause := refusals.why_still(sea, ship) or refusals.why_no_berth(
            sea, ship, course.goals[0]
        ):
            return Refusal(cause)
        if island is not None and not order and island == sea.island_of(ship):
            lying = "She is already home." if sea.at_home(ship) else "She is docked here already."
            return next(iter(self.offers(Verb.EXPLORE)), Refusal(lying))
        if island is not None and order and island == order.left:
            return Refusal("She cannot dock again this turn at the island she is leaving.")
        if not routes.track(sea, ship, course.goals):
            return Refusal("There is no way there by sea.")
        return course
