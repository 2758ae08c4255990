"""Steers the captain's ship in a fight at the helm, as a Broadside bot would."""

from msgspec.structs import replace

from game.bots.career import prey
from game.bots.career.weights import Weights
from game.rules.battle.captain import command
from game.rules.battle.geometry import SQUARE
from game.rules.battle.state import Battle, Captain, Fate, Intent, Plan, Ship
from game.rules.career.combat import helm
from game.rules.career.combat.helm_ships import OURS
from game.rules.career.data.enums import Aim
from game.rules.career.engine.actions import Action
from game.rules.career.model.decisions import Helm
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

_IN_RANGE = 5 * SQUARE // 2
_BATTERED = 50  # percent of her condition, below which she runs from a fitter ship


class Helmsman:
    """Keeps a battle's purpose and a second's plan between beats. Both are made anew if stale."""

    def __init__(self, weights: Weights, seed: int) -> None:
        self._weights, self._seed = weights, seed
        self._foes: tuple[Foe, ...] = ()
        self._intent = Intent.FIGHT
        self._plan: Plan | None = None

    def steer(self, state: State, scene: Helm) -> Action:
        battle = scene.battle
        if scene.foes != self._foes:
            self._foes, self._plan = scene.foes, None
            self._intent = _purpose(state, self._weights, scene)
        intent = Intent.FLEE if _is_losing(battle) else self._intent
        if not scene.armed and intent is Intent.FLEE and not battle.boarding_of(OURS):
            return helm.LEAVING  # a merchant need not be outsailed
        if not scene.armed and intent is Intent.FIGHT and _gap(battle) > _IN_RANGE:
            intent = Intent.BOARD  # turning to fire would let her get away
        if scene.armed:
            battle = _without_merchants(scene)
            if intent is Intent.BOARD and not _can_close(battle):
                intent = Intent.FIGHT
        captain = Captain(self._weights.steering, intent, self._seed)
        order, self._plan = command(battle, battle.ships[OURS], captain, self._plan)
        return helm.STEERING[order]


def _purpose(state: State, weights: Weights, scene: Helm) -> Intent:
    if not scene.armed:
        ours, *theirs = scene.battle.ships
        stronger = all(ours.strength >= ship.strength for ship in theirs if not ship.fate)
        return Intent.BOARD if stronger else Intent.FIGHT if ours.powder else Intent.FLEE
    plan = prey.plan_or_flight(state, weights)
    return Intent.FLEE if not plan else Intent.FIGHT if plan.move == Aim.HULL else Intent.BOARD


def _without_merchants(scene: Helm) -> Battle:
    """Return the battle with any merchant as a mere obstacle, so that her escort is the target."""
    battle = scene.battle
    if len(scene.armed) == len(scene.fighting):
        return battle
    theirs = (
        replace(ship, fate=ship.fate or Fate.STRUCK) if scene.foes[mark].flees else ship
        for ship, mark in zip(battle.ships[1:], scene.marks, strict=True)
    )
    return replace(battle, ships=(battle.ships[OURS], *theirs))


def _can_close(battle: Battle) -> bool:
    """Return whether she can come alongside, or would only be raked while she tried."""
    ours = battle.ships[OURS]

    def speed(ship: Ship) -> int:
        return ship.design.speed * (ship.design.sails + 2 * ship.sails) // ship.design.sails

    return all(speed(ours) >= speed(ship) for ship in battle.enemies(ours))


def _gap(battle: Battle) -> int:
    ours = battle.ships[OURS]
    return min(ours.distance(ship.x, ship.y) for ship in battle.enemies(ours))


def _is_losing(battle: Battle) -> bool:
    ours = battle.ships[OURS]
    return ours.condition < _BATTERED and any(
        ship.condition > ours.condition and ship.strength > ours.strength // 2
        for ship in battle.enemies(ours)
    )
