"""Choose the stage for each moment of a career, and cache those that are slow to paint."""

from pygame import Rect

from game.client.audio import PlaySound
from game.client.closeup.player import LOADER
from game.client.modes.career.input.menu import CHART, SURRENDER
from game.client.modes.career.view.ashore import IslandStage, TownStage
from game.client.modes.career.view.chart import ChartStage
from game.client.modes.career.view.indoors import IndoorStage
from game.client.modes.career.view.maps import chart_of
from game.client.modes.career.view.melee import MeleeStage
from game.client.modes.career.view.ports import CoveStage, NassauStage
from game.client.modes.career.view.sea import SeaStage
from game.client.modes.career.view.stage import BackdropStage, Stage
from game.client.modes.career.view.story import StoryStage
from game.rules.career.data.enums import Nation
from game.rules.career.model import decisions
from game.rules.career.model.state import State

_AT_SEA = (
    decisions.Storm,
    decisions.Sighting,
    decisions.Fight,
    decisions.Helm,
    decisions.Spoils,
    decisions.Duel,
    decisions.Siege,
)
_INDOORS = (decisions.Jail, decisions.Reckoning, decisions.Payday)
_HANGED = ("hanged", "refused")
_CACHED = (ChartStage, TownStage, IslandStage)


def _fate(state: State) -> str:
    return state.ending.fate if state.ending else ""


def _stage_class(state: State, looking: str) -> type[Stage]:
    """Return the class of stage for this state, while the page named `looking` is open."""
    scene = state.scene
    if isinstance(scene, _INDOORS) or looking == SURRENDER:
        return IndoorStage
    if _fate(state) in (*_HANGED, "pardoned"):
        return IndoorStage
    if isinstance(scene, decisions.Happening):
        return StoryStage
    if isinstance(scene, _AT_SEA):
        return SeaStage
    if isinstance(scene, decisions.Raid):
        return TownStage
    if isinstance(scene, decisions.Hunt) and not scene.warriors:
        return IslandStage
    if isinstance(scene, decisions.Boarding | decisions.Assault | decisions.Hunt):
        return MeleeStage
    if state.docked and looking != CHART:
        return NassauStage if state.in_nassau else CoveStage
    return ChartStage


class StageSelector:
    def __init__(self, sound: PlaySound) -> None:
        self._sound = sound
        self._stages: dict[type[Stage], Stage] = {}
        self.area, self.unit = Rect(), 1.0
        self.besiegers = Nation.ENGLAND  # only the log knows, once their marines have landed
        self._drafts_begun = False

    def show(self, state: State, looking: str) -> None:
        self._switch_to(_stage_class(state, looking), state)

    def show_chart(self, state: State) -> None:
        self._switch_to(ChartStage, state)

    def preload(self, state: State, looking: str) -> None:
        """Have the pictures for a coming state loaded, while the animation before it plays."""
        kind = _stage_class(state, looking)
        if (
            self.area
            and issubclass(kind, BackdropStage | StoryStage)
            and not isinstance(self.stage, kind)
        ):
            stage = kind(state, self._sound)
            stage.sync_to_state(state)
            stage.fit(self.area, self.unit)
            LOADER.submit(stage.preload)

    def update(self) -> None:
        self.stage.update()
        # Drafts are begun once the game is on show, so that no later frame has to paint one.
        if self.area and not self._drafts_begun:
            self._drafts_begun, world = True, self.stage.state.caribbean
            for board in (world.board, world.town.board, world.island.board):
                chart_of(board, self.area, self.unit).prepare()

    def fit(self, area: Rect, unit: float) -> None:
        self.area, self.unit = area, unit
        self.stage.fit(area, unit)

    def _switch_to(self, kind: type[Stage], state: State) -> None:
        """Make a stage of this class current. One already showing is reused, so its smoke stays."""
        self._stages = {k: stage for k, stage in self._stages.items() if k in (*_CACHED, kind)}
        if kind not in self._stages:
            self._stages[kind] = kind(state, self._sound)
        self.stage = self._stages[kind]
        if isinstance(self.stage, MeleeStage):
            self.stage.besiegers = self.besiegers
        self.stage.sync_to_state(state)
        if self.area:
            self.stage.fit(self.area, self.unit)
