"""Keeps the settings for a fight or a march, and gives the orders that follow from them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.client.modes.career.input.controls import Toggle
from game.client.modes.career.input.menu import Offers
from game.client.modes.career.panels.chances import SLIGHT_RISK
from game.client.ui.style import BLUE
from game.rules.career.data.enums import Ware
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.land import treasure
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.queries import outlook, perils
from game.rules.career.turn import play

_REPEATED = ("fight", "lead", "go", "fire", "board")
_SURE_WIN = 0.98


class StandingOrders:
    def __init__(self) -> None:
        self.mark = 0  # the enemy that is aimed at
        self.leading = False  # the captain is at the head of a raid
        self.repeating = True  # an order in a fight stands until something changes
        self._marching = False  # a treasure hunt goes on by the safest way
        self._last: tuple[State, Action] | None = None  # with the state that it was given in

    def note(self, state: State, action: Action) -> None:
        """Remember an order of the player's."""
        self._last = state, action

    def forget(self) -> None:
        self._last, self._marching = None, False

    def sync(self, offers: Offers) -> None:
        scene = offers.state.scene
        fighting = scene.fighting if isinstance(scene, decisions.Encounter) else []
        self.mark = self.mark if self.mark in fighting else next(iter(fighting), 0)
        self.leading &= bool(offers.legal("lead"))

    def next(self, state: State) -> Action | None:
        """Return the order that follows the last, if that left the player nothing to decide."""
        last, self._last = self._last, None
        if last and self._marching and _marched_safely(last[0], state):
            return _next_step(state)
        self._marching = False
        return last[1] if last and self.repeating and _again(*last, state) else None

    def toggles(self, offers: Offers, order: Callable[[Action], None]) -> Iterator[Toggle]:
        scene = offers.state.scene
        if isinstance(scene, decisions.Encounter) and scene.fighting[1:] and offers.of("fire"):
            label = f"Target: {scene.foes[self.mark].name}"
            yield Toggle(label, self._switch_target, "Aim at the other.")
        if isinstance(scene, decisions.Raid) and offers.legal("lead"):
            label = "Captain: leading" if self.leading else "Captain: in the rear"
            tip = "Leading gives better blows, and risks a wound."
            yield Toggle(label, self._toggle_leading, tip)
        if offers.legal("fight", "fire", "board"):
            label = "Repeat orders: on" if self.repeating else "Repeat orders: off"
            tip = "While this is on, your card is played again until something changes."
            yield Toggle(label, self._toggle_repeating, tip)
        if isinstance(scene, decisions.Hunt) and not scene.warriors:

            def march() -> None:
                self._marching = True
                order(_next_step(offers.state))

            label = "March to the boats" if scene.chest else "March to the cross"
            tip = "They go by the safest way, and stop if anything happens."
            yield Toggle(label, march, tip, BLUE)

    def _switch_target(self) -> None:
        self.mark = 1 - self.mark

    def _toggle_leading(self) -> None:
        self.leading = not self.leading

    def _toggle_repeating(self) -> None:
        self.repeating = not self.repeating


def _next_step(state: State) -> Action:
    hunt = scene_of(state, decisions.Hunt)
    goal = state.caribbean.island.boats if hunt.chest else hunt.spot
    return Action("go", treasure.safest_step(state, goal))


def _marched_safely(before: State, after: State) -> bool:
    was, now = before.scene, after.scene
    if not (isinstance(was, decisions.Hunt) and isinstance(now, decisions.Hunt)):
        return False
    return replace(was, space=now.space, round=now.round) == now


def _again(before: State, action: Action, after: State) -> bool:
    """Return whether the round changed nothing that matters, or the melee is as good as won."""
    if action.verb not in _REPEATED or type(after.scene) is not type(before.scene):
        return False
    if action not in play.legal(after):
        return False
    return _standing(before) == _standing(after) or _as_good_as_won(after, action)


def _standing(state: State) -> object:
    """Return all of a fight that a player would stop for: not its round, nor the powder left."""
    scene, ship = state.scene, replace(state.ship, store=state.ship.store.without([Ware.POWDER]))
    if isinstance(scene, decisions.Encounter):
        foes = (replace(foe, store=foe.store.without([Ware.POWDER])) for foe in scene.foes)
        scene = replace(scene, foes=tuple(foes))
    if isinstance(scene, decisions.Encounter | decisions.Duel | decisions.Ashore):
        scene = replace(scene, round=0)
    return scene, ship, state.captain, state.specialists, state.day


def _as_good_as_won(state: State, action: Action) -> bool:
    blows = outlook.melee_of(state, action) if action.verb == "fight" else None
    if not blows or blows.forecast().win < _SURE_WIN:
        return False
    peril = perils.peril(state, action)
    return not peril or peril.probability < SLIGHT_RISK
