"""Shares the keys, the mouse and the gamepads among the players, and makes their orders."""

from collections.abc import Sequence

from pygame import Vector2

from game.client.base import helm_input
from game.client.base.helm_input import KEY_SETS, MOUSE, Control, HelmKeys, Steering
from game.client.modes.battle.framing import bearing_of, place
from game.rules.battle import boarding, gunnery
from game.rules.battle.captain import helm_for
from game.rules.battle.numbers import SHOTS
from game.rules.battle.orders import Act, Helm, Order, Sail, Shot, Side
from game.rules.battle.state import Battle, Intent, Ship

_HELMS = {Control.PORT: Helm.PORT, Control.STARBOARD: Helm.STARBOARD}
_SAILS = {Control.FULL_SAIL: Sail.FULL, Control.BATTLE_SAIL: Sail.BATTLE}
_SIDES = {Control.FIRE_PORT: Side.PORT, Control.FIRE_STARBOARD: Side.STARBOARD}
_KEPT_FOR = 8  # beats that a press waits for the guns to be loaded, or for a hull to be in reach
_SLACK = 0.45  # of a stick
_NEAR = 0.35  # squares; a pointer that is nearer to her than this sets no course
# An assisted crew take in sail, and set it again, at these percents of an enemy's chain shot.
_FURLS_AT = {Sail.FULL: 125, Sail.BATTLE: 160}
_PAD_LABELS = {Control.FIRE: "A", Control.BOARD: "B", Control.SHOT: "X", Control.SAIL: "Y"}
_MOUSE_LABELS = {
    Control.FIRE: "Click",
    Control.BOARD: "Right-click",
    Control.SHOT: "Right-click",
    Control.SAIL: "Wheel",
}


def unequipped(people: int, pads: int) -> int:
    """Return how many people would have nothing to steer with."""
    return max(0, people - pads - len(KEY_SETS) - 1)


class Pilot:
    """Holds what one person is asking of their ship."""

    def __init__(self, ship: Ship, key_set: str | None) -> None:
        self.ship, self._key_set = ship.id, key_set
        self.sail, self.shot = ship.order.sail, ship.order.shot
        self.crew_sets_sail = ship.assisted  # until the player first does
        self.device: str | int | None = key_set  # the one that they last used, or were given
        self.mark: Vector2 | None = None  # the place that the mouse is steering her for
        self._held: list[tuple[str | int, Control]] = []
        self._stick = Vector2()
        self._tapped = Helm.STEADY  # so that a press between two beats is not lost
        self._asked: dict[Control, int] = {}  # presses, and the beats that each still waits

    def take(self, given: Steering) -> None:
        control, hold = given.control, (given.device, given.control)
        if control in (Control.STICK_X, Control.STICK_Y):
            self._stick[control is Control.STICK_Y] = given.value
            if self._stick.length() > _SLACK:
                self.device, self.mark = given.device, None
        elif given.value <= 0.5:
            self._held = [each for each in self._held if each != hold]
        elif hold not in self._held:
            self._held.append(hold)
            if control in _HELMS or self.mark is None:
                self.device = given.device if isinstance(given.device, int) else self._key_set
                self.mark = None
            self.press(control)

    def press(self, control: Control) -> None:
        if control in _HELMS:
            self._tapped = _HELMS[control]
        elif control in _SAILS:
            self.sail, self.crew_sets_sail = _SAILS[control], False
        elif control is Control.SAIL:
            self.press(Control.BATTLE_SAIL if self.sail is Sail.FULL else Control.FULL_SAIL)
        elif control is Control.SHOT:
            shots = list(Shot)
            self.shot = shots[(shots.index(self.shot) + 1) % len(shots)]
        else:
            self._asked[control] = _KEPT_FOR

    def let_go(self) -> None:
        self._held, self._asked, self._stick, self._tapped = [], {}, Vector2(), Helm.STEADY

    def helm(self, ship: Ship) -> Helm:
        for _, control in reversed(self._held):
            if control in _HELMS:
                return _HELMS[control]
        if self._tapped:
            return self._tapped
        if self._stick.length() > _SLACK:
            return helm_for(ship, bearing_of(Vector2(self._stick.x, -self._stick.y)))
        if self.mark is not None and (way := self.mark - place(ship.x, ship.y)).length() > _NEAR:
            return helm_for(ship, bearing_of(way))
        return Helm.STEADY

    def order(self, battle: Battle) -> Order:
        """Return her order for the next beat, and use up the presses that it carries out."""
        ship = battle.ships[self.ship]
        if self.crew_sets_sail and not battle.outcome:
            self.sail = self._prudent_sail(battle, ship)
        order = Order(self.helm(ship), self.sail, self.shot, self._act(battle, ship))
        self._tapped = Helm.STEADY
        self._asked = {control: left - 1 for control, left in self._asked.items() if left > 1}
        return order

    def label(self, control: Control, keys: HelmKeys) -> str:
        """Return what to press for a control, on the device that is in their hands."""
        if self.device == MOUSE:
            return _MOUSE_LABELS[control]
        if not isinstance(self.device, str):
            return _PAD_LABELS[control]
        controls = _SAILS if control is Control.SAIL else [control]
        return " or ".join(helm_input.key_label(self.device, each, keys) for each in controls)

    def _prudent_sail(self, battle: Battle, ship: Ship) -> Sail:
        """Return battle sail if a near enemy is not running from her, and otherwise full sail."""
        for enemy in battle.enemies(ship):
            reach = SHOTS[Shot.CHAIN].reach * enemy.design.reach * _FURLS_AT[self.sail] // 100**2
            running = enemy.captain is not None and enemy.captain.intent is Intent.FLEE
            if ship.distance(enemy.x, enemy.y) <= reach and not (running or enemy.hidden):
                return Sail.BATTLE
        return Sail.FULL

    def _act(self, battle: Battle, ship: Ship) -> Act:
        asked = self._asked
        if lashed := battle.boarding_of(ship.id):
            self._asked = {}  # a move is timed, so it never waits
            if Control.BOARD in asked and boarding.may_cut(battle, ship):
                return Act.CUT
            return lashed.move_of(ship.id) if Control.FIRE in asked else Act.HOLD
        if Control.BOARD in asked and boarding.within_grapple(battle, ship):
            del asked[Control.BOARD]
            return Act.GRAPPLE
        for control, side in _SIDES.items():
            if control in asked and gunnery.can_fire(battle, ship, side):
                del asked[control]
                return Act.FIRE_STARBOARD if side else Act.FIRE_PORT
        holding = ship.assisted and any(control is Control.FIRE for _, control in self._held)
        if Control.FIRE in asked or holding:
            side = gunnery.engaged_side(battle, ship)
            wanted = Control.FIRE in asked or gunnery.bears(battle, ship, side)
            if wanted and gunnery.can_fire(battle, ship, side):
                asked.pop(Control.FIRE, None)
                return Act.FIRE
        return Act.HOLD


class Controls:
    """Knows whose each device is.

    One person has them all. Otherwise the first two have a set of keys each, gamepads go to the
    last who have none, and the mouse goes to the first who would have nothing.
    """

    def __init__(self, ships: Sequence[Ship], pads: Sequence[int]) -> None:
        self.pilots = [Pilot(*each) for each in zip(ships, (*KEY_SETS, None, None), strict=False)]
        self._pads: dict[int, Pilot] = {}
        self.plug_in(pads)

    @property
    def with_mouse(self) -> Pilot | None:
        if len(self.pilots) == 1:
            return self.pilots[0]
        return next((p for p in self.pilots[len(KEY_SETS) :] if p not in self._pads.values()), None)

    def plug_in(self, pads: Sequence[int]) -> bool:
        """Take the gamepads that are connected now, and return whether any has changed hands.

        Nobody loses one that they still have.
        """
        owners = {pad: self._pads[pad] for pad in pads if pad in self._pads}
        new = [pad for pad in pads if pad not in owners]
        free = [pilot for pilot in self.pilots if pilot not in owners.values()]
        if len(self.pilots) == 1:
            owners = dict.fromkeys(pads, self.pilots[0])
        elif new:
            bereft = [pilot for pilot in free if isinstance(pilot.device, int)]
            others = [pilot for pilot in free if pilot not in bereft]
            spare = max(0, len(free) - len(new))
            for pad, pilot in zip(new, bereft + others[spare:], strict=False):
                owners[pad], pilot.device = pilot, pad
        changed, self._pads = owners != self._pads, owners
        return changed

    def owner(self, device: str | int) -> Pilot | None:
        if isinstance(device, int):
            return self._pads.get(device)
        number = KEY_SETS.index(device) if device in KEY_SETS else None
        if number is None or not self.pilots:
            return None
        return self.pilots[min(number, len(self.pilots) - 1)]

    def describe(self, pilot: Pilot, keys: HelmKeys) -> str:
        """Return a line that says what a person steers with."""
        pads = [n for n, owner in enumerate(self._pads.values(), 1) if owner is pilot]
        number = self.pilots.index(pilot)
        if pads:
            return f"Gamepad {pads[0]}: the stick steers, A fires, X changes shot."
        if number < len(KEY_SETS):
            left, right, full, battle, fire, shot, board = (
                helm_input.key_label(KEY_SETS[number], control, keys)
                for control in (*_HELMS, *_SAILS, Control.FIRE, Control.SHOT, Control.BOARD)
            )
            first = f"{left} and {right} steer, {fire} fires, {shot} changes shot."
            more = f"{full} and {battle} set the sails, and {board} grapples."
            return f"{first} {more}" if len(self.pilots) == len(KEY_SETS) else first
        if pilot is self.with_mouse:
            return "Click to take the helm. Then point to steer, and click to fire."
        return "Plug in a gamepad to steer."

    def let_go(self) -> None:
        for pilot in self.pilots:
            pilot.let_go()
