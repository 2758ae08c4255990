"""Turns a player's clicks into actions. One click may stand for several."""

from typing import NamedTuple

from game.client.modes.naval.ramming import RamPlanner
from game.client.modes.naval.threats import Threats
from game.client.play.ship_controller import BaseShipController
from game.client.play.ship_controller import Refusal as Refusal
from game.client.play.ship_controller import Select as Select
from game.core.grid import Square
from game.rules.naval import choices, contact, gunnery, refusals, routes
from game.rules.naval.actions import Action, Verb
from game.rules.naval.sea import Sea
from game.rules.naval.ships import Ship

_IDLE = (Verb.SCUTTLE, Verb.DONE, Verb.DROP)
_STEERING = (Verb.SAIL, Verb.HOLD)
_CONTACT = (Verb.FIRE, Verb.RAM, Verb.BOARD, Verb.TOW)


class Course(NamedTuple):
    """Sends the selected ship to the nearest of these squares."""

    goals: tuple[Square, ...]
    name: str


class Attack(NamedTuple):
    """Closes with an enemy to fire, or to fire and ram, or to do both and then board."""

    foe: int
    verb: Verb = Verb.FIRE


Order = Action | Course | Attack | list[Action | Attack]  # a list is for the player to choose from
Intent = Order | Select | Refusal


def _ready(sea: Sea) -> list[Ship]:
    """Return the ships with something to do, some of which may have to wait for another."""
    able = (s for s in sea.ready if sea.order_of(s) or next(choices.opening_actions(sea, s), None))
    return [] if sea.questions else list(able)


class ShipInputController(BaseShipController[Ship, Order]):
    """Lasts from turn to turn, so that each ship keeps her course."""

    def __init__(self, sea: Sea) -> None:
        super().__init__()
        self.sea = sea
        self.legal: list[Action] = []
        self.secret = False  # rivals can see the screen, so no face-down crew may be named
        self.courses: dict[int, Course] = {}
        self.prizes: frozenset[int] = frozenset()  # the enemies that a mission wants afloat
        self.destinations: dict[int, Course] = {}  # where a mission wants a ship brought
        self._intent: tuple[int, Course | Attack] | None = None
        self.threats = Threats(sea)
        self._arrived: int | None = None  # a ship that has no use for the dice that she has left
        self._ram_chances: dict[tuple[int, int], float] = {}  # by the ship and her foe
        self._shot_chances: dict[tuple[int, int], float] = {}

    def take(self, sea: Sea, legal: list[Action]) -> None:
        """Move on to a new position. `legal` is empty unless a human is to act."""
        if sea.turn.seat != self.sea.turn.seat:
            self._chosen = self._intent = None
        if sea is not self.sea:
            self.threats, self._ram_chances, self._shot_chances = Threats(sea), {}, {}
        if not sea.turn.order:
            self._arrived = None
        self.dragged = None
        self.sea, self.legal, self.ready = sea, legal, _ready(sea) if legal else []
        self.courses = {
            ship.id: course
            for ship in sea.ships
            if (course := self.courses.get(ship.id)) and ship.square not in course.goals
        }

    def forget(self) -> None:
        self._intent = self._arrived = None

    def id_of(self, ship: Ship) -> int:
        return ship.id

    def ship_on(self, square: Square) -> Ship | None:
        return self.sea.on.get(square)

    def can_drag(self, ship: Ship) -> bool:
        return super().can_drag(ship) and (not self.sea.turn.order or ship == self.selected)

    @property
    def selected(self) -> Ship | None:
        sea = self.sea
        if self.legal and (busy := sea.questions[0] if sea.questions else sea.turn.order):
            return sea.afloat[busy.ship]
        chosen = [ship for ship in self.ready if ship.id == self._chosen]
        return next(iter(chosen or self.pressing or self.ready), None)

    @property
    def pressing(self) -> list[Ship]:
        """Return the ships that the turn should wait for, which leaves out mere hulks."""
        active = {action.ship for action in self.legal if action.verb not in _IDLE}
        return [ship for ship in self.sea.ready if ship.square in active]

    def offers(self, *verbs: Verb) -> list[Action]:
        """Return the selected ship's legal actions with these verbs, or all if none is given."""
        at = self.selected and self.selected.square
        hers = [a for a in self.legal if a.ship and a.ship == at and (a.verb in verbs or not verbs)]
        return [a for a in hers if a.verb not in _STEERING] if self.arrived else hers

    def is_prize(self, square: Square | None) -> bool:
        """Return whether a derelict that is to be towed, and not sunk, lies on that square."""
        ship = self.sea.on.get(square) if square else None
        return bool(ship and ship.derelict and ship.id in self.prizes)

    def shots(self) -> list[Action]:
        """Return her legal shots, less those at a prize, which only the list of orders offers."""
        return [action for action in self.offers(Verb.FIRE) if not self.is_prize(action.target)]

    @property
    def arrived(self) -> bool:
        """Return whether the acting ship is where she was sent, so that no die is asked about."""
        order = self.sea.turn.order
        return bool(order and order.ship == self._arrived)

    def finish_if_idle(self) -> Action | None:
        """Return Done for a ship that has arrived, and has nothing else that she could do."""
        offers = self.offers() if self.arrived else []
        return offers[0] if [action.verb for action in offers] == [Verb.DONE] else None

    def ram_chance(self, foe: Ship) -> float:
        """Return the chance that the selected ship can come to ram that enemy this turn."""
        sea, ship = self.sea, self.selected
        if not ship or not sea.options.full or sea.questions:
            return 0.0
        if Action(Verb.RAM, ship.square, foe.square) in self.legal:
            return 1.0
        if not self.offers(Verb.MOVE, Verb.SAIL):
            return 0.0
        if (key := (ship.id, foe.id)) not in self._ram_chances:
            self._ram_chances[key] = RamPlanner(sea, ship, foe).chance()
        return self._ram_chances[key]

    def shot_chance(self, ship: Ship, foe: Ship) -> float:
        """Return the chance that closing with that enemy gives the ship a shot this turn."""
        if (key := (ship.id, foe.id)) not in self._shot_chances:
            self._shot_chances[key] = round(routes.shot_chance(self.sea, ship, foe), 6)
        return self._shot_chances[key]

    def charges(self) -> list[Attack]:
        """Return each enemy that she might close with and ram or board, the surest first."""
        sea, ship, found = self.sea, self.selected, list[Attack]()
        if not ship:
            return found
        foes = (s for s in sea.ships if sea.hostile(ship.seat, s.seat) and self.ram_chance(s))
        for foe in sorted(foes, key=lambda foe: -round(self.ram_chance(foe), 6)):
            alongside = Action(Verb.RAM, ship.square, foe.square) in self.legal
            if gunnery.chance_to_beat(contact.ram_beat(ship, foe)) and not alongside:
                found.append(Attack(foe.id, Verb.RAM))
            if contact.has_spoils(ship, foe):
                found.append(Attack(foe.id, Verb.BOARD))
        return found

    def intent_at(self, square: Square) -> Intent:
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
            return self.intent_to_select(other)
        if other and self.is_prize(square):
            return self._fetch(ship, other)
        if direct:
            firing_first = [action.verb for action in direct] == [Verb.FIRE, Verb.RAM]
            return direct[0] if len(direct) == 1 or firing_first else [*direct]
        return self._approach(ship, other) if other else self._set_course(ship, square)

    def intent_to_select(self, ship: Ship) -> Select | Refusal:
        """Refuse if the ship that is acting may not finish, as selecting another would make her."""
        acting = self.selected if self.sea.turn.order else None
        if acting and acting.id != ship.id and not self.offers(Verb.DONE):
            return Refusal(f"{acting.name} must leave the island.")
        return super().intent_to_select(ship)

    def start(self, intent: Action | Course | Attack | Select) -> Action | None:
        """Act on an intent, and return its first action. `next_action` returns the rest."""
        if self.sea.questions and isinstance(intent, Action):
            return intent  # an answer, after which the last intent goes on
        ship, self._intent = self.selected, None
        assert ship
        if isinstance(intent, Select):
            self._chosen = intent.ship
            leaving = self.sea.turn.order and intent.ship != ship.id
            return self.offers(Verb.DONE)[0] if leaving else None
        self._chosen = ship.id
        if isinstance(intent, Action):
            if intent.verb is Verb.SAIL:
                self.courses.pop(ship.id, None)
            return intent
        self._intent, self._arrived = (ship.id, intent), None
        self.courses.pop(ship.id, None)
        if isinstance(intent, Course):
            self.courses[ship.id] = intent
        return next(iter(self.offers(Verb.MOVE)), None) or self.next_action()

    def next_action(self) -> Action | None:
        """Return the next action of the last intent, if it has one."""
        sea, ship, order = self.sea, self.selected, self.sea.turn.order
        if not self._intent or sea.questions:
            return None
        (number, intent), self._intent = self._intent, None
        if not (ship and order and ship.id == number):
            return None
        step = self._steer(ship, intent) if order.dice else None
        if not step:
            self._arrived = number if self.offers(Verb.DONE) else None
            step = self._strike(ship, intent) if isinstance(intent, Attack) else None
        if step:
            self._intent = number, intent
        return step

    def _steer(self, ship: Ship, intent: Course | Attack) -> Action | None:
        """Return what to do with the rolled die, or None if she has sailed all that she should."""
        sea = self.sea
        if isinstance(intent, Course):
            if ship.square in intent.goals:
                return None
            near = [a for a in self.offers(Verb.SAIL) if a.target in intent.goals]
            if len(near) == 1:
                return near[0]
            leg = routes.next_leg(sea, ship, routes.approach_scorer(sea, ship, intent.goals))
        elif intent.verb is not Verb.FIRE and self.ram_chance(foe := sea.afloat[intent.foe]):
            if Action(Verb.RAM, ship.square, foe.square) in self.legal:
                return None
            leg = RamPlanner(sea, ship, foe).next_leg()
        else:
            worth = routes.firing_scorer(sea, ship, sea.afloat[intent.foe])
            leg = routes.next_leg(sea, ship, worth)
        if leg:
            return Action(Verb.SAIL, ship.square, leg)
        return next(iter(self.offers(Verb.HOLD)), None)

    def _strike(self, ship: Ship, attack: Attack) -> Action | None:
        """Return the next of fire, ram and board that is legal, up to the attack's own."""
        if not (foe := self.sea.afloat.get(attack.foe)):
            return None
        verbs = _CONTACT[: _CONTACT.index(attack.verb) + 1]
        steps = [Action(verb, ship.square, foe.square) for verb in verbs]
        steps = [step for step in steps if step in self.legal]
        if attack.verb is Verb.BOARD and steps[1:]:  # she is not to be sunk before she is boarded
            guns = gunnery.volley(self.sea, ship, foe, 1)
            steps = steps[1:] if gunnery.outcomes(guns)[-1] else steps
        return next(iter(steps), None)

    def _fetch(self, ship: Ship, prize: Ship) -> Intent:
        """Return the intent to tow a prize, or else to sail alongside her."""
        sea, around = self.sea, self.sea.waters.lanes.around(prize.square)
        if (tow := Action(Verb.TOW, ship.square, prize.square)) in self.legal:
            return tow
        if ship.square in around:
            cause = contact.why_no_tow(sea, ship, prize)
            return Refusal(cause or f"{ship.name} cannot tow her this turn.")
        goals = tuple(square for square in around if square not in sea.on)
        if not (self.offers(Verb.MOVE, Verb.SAIL) and goals and routes.track(sea, ship, goals)):
            return Refusal(f"{prize.name} is wanted afloat. A ship alongside her can tow her.")
        return Course(goals, prize.name)

    def _approach(self, ship: Ship, other: Ship) -> Intent:
        sea, order = self.sea, self.sea.turn.order
        if not sea.hostile(ship.seat, other.seat):
            return Refusal(refusals.why_idle(sea, other) or f"{other.name} has nothing she can do.")
        may_fire = order.may_fire if order else sea.has_captain(ship)
        if (
            may_fire
            and ship.guns
            and (order.dice if order else self.offers(Verb.MOVE))
            and not sea.out_of_reach(other)
        ):
            return Attack(other.id)
        return Refusal(refusals.why_not_fire(sea, ship, other))

    def _set_course(self, ship: Ship, square: Square) -> Intent:
        """Return the intent to sail for a square. An island stands for any free beach of it."""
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
        if cause := refusals.why_cannot_move(sea, ship) or refusals.why_no_berth(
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
