"""Chooses the stage for each moment of a career, and keeps those that are slow to paint."""

from collections.abc import Callable

from pygame import Rect

from game.client.career.menu import CHART, SURRENDER
from game.client.career.stages.ashore import IslandStage, TownStage
from game.client.career.stages.chart import ChartStage
from game.client.career.stages.melee import MeleeStage
from game.client.career.stages.ports import CoveStage, NassauStage
from game.client.career.stages.sea import SeaStage
from game.client.career.stages.stage import Painted, Stage
from game.client.sound import Cue
from game.rules.career import scenes
from game.rules.career.state import State

_AT_SEA = (scenes.Storm, scenes.Sighting, scenes.Fight, scenes.Spoils, scenes.Duel, scenes.Siege)
_HANGED = ("hanged", "refused")
_KEPT = (ChartStage, TownStage, IslandStage)


def _fate(state: State) -> str:
    return state.ending.fate if state.ending else ""


class Indoors(Painted):
    words_from = 40

    def settle(self, state: State) -> None:
        super().settle(state)
        self.backdrop = (
            "jail" if isinstance(state.scene, scenes.Jail) or _fate(state) in _HANGED else "street"
        )


def _kind_for(state: State, looking: str) -> type[Stage]:
    scene = state.scene
    if isinstance(scene, scenes.Jail | scenes.Reckoning) or looking == SURRENDER:
        return Indoors
    if _fate(state) in (*_HANGED, "pardoned"):
        return Indoors
    if isinstance(scene, _AT_SEA):
        return SeaStage
    if isinstance(scene, scenes.Raid):
        return TownStage
    if isinstance(scene, scenes.Hunt) and not scene.warriors:
        return IslandStage
    if isinstance(scene, scenes.Boarding | scenes.Assault | scenes.Hunt):
        return MeleeStage
    if state.docked and looking != CHART:
        return NassauStage if state.in_nassau else CoveStage
    return ChartStage


class Theatre:
    def __init__(self, sound: Callable[[Cue], None]) -> None:
        self._sound = sound
        self._stages: dict[type[Stage], Stage] = {}
        self.area, self.unit = Rect(), 1.0

    def show(self, state: State, looking: str) -> None:
        self._raise(_kind_for(state, looking), state)

    def show_chart(self, state: State) -> None:
        self._raise(ChartStage, state)

    def fit(self, area: Rect, unit: float) -> None:
        self.area, self.unit = area, unit
        self.stage.fit(area, unit)

    def _raise(self, kind: type[Stage], state: State) -> None:
        """One that is already on show goes on, so that its smoke does not vanish."""
        self._stages = {k: stage for k, stage in self._stages.items() if k in (*_KEPT, kind)}
        if kind not in self._stages:
            self._stages[kind] = kind(state, self._sound)
        self.stage = self._stages[kind]
        self.stage.settle(state)
        if self.area:
            self.stage.fit(self.area, self.unit)
