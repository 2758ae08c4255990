"""Lays out the panel, and what lies on the chart, for the moment that is being shown."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Rect, Surface

from game.client.conquest import advice, gazette, marking, panel, words
from game.client.conquest.council import Stage
from game.client.conquest.desk import Desk
from game.client.conquest.standings import Standings
from game.client.conquest.world_view import LandMarks, WorldView
from game.client.naval import advice as at_sea
from game.client.naval import deckplate
from game.client.naval import words as sea_words
from game.client.naval.marking import Marks
from game.client.ui.layout import Column, Layout, split
from game.client.ui.log import Advice, LogLine
from game.client.ui.style import RED, WOOD
from game.client.ui.widgets import Widget
from game.rules.conquest.decrees import PURCHASES, Decree, Deed
from game.rules.conquest.options import ARMY
from game.rules.conquest.state import Phase, State

if TYPE_CHECKING:
    from game.client.conquest.scene import ConquestScene

_MINIMAP = (200, 130)
_AFLOAT = (Deed.BUY, Deed.HIRE)


class Spread:
    def __init__(self, scene: "ConquestScene") -> None:
        self._scene = scene
        self.desk = Desk(scene, scene.council)
        self._logged: tuple[State, bool, list[LogLine]] | None = None
        self.hushed = False  # no tip is given until the pointer moves again
        self.tip = ""  # for the button that is pointed at
        self.overlays: list[Rect] = []  # parts of the chart that are not the world

    def arrange(self, ui: Layout) -> None:
        scene = self._scene
        state, council = scene.shown, scene.council
        side = scene.arrange_chart(ui)
        scene.peeking &= scene.app.scene is scene
        page = ui.sheet(side, margin=(19, 17))
        panel.headline(ui, page.take(38, gap=3), state)
        advice_box, tools = page.take(66, gap=3), page.take_last(54, gap=3)
        self._arrange_plate(ui, page.take(deckplate.HEIGHT, gap=3))
        self.desk.arrange(ui, page.take(124, gap=5))
        self._arrange_books(ui, page.take_last(36, gap=2))
        panel.factions(ui, page, state, scene.session)
        scene.arrange_log(ui, page, self._log(), pitch=20)
        scene.arrange_tools(ui, tools)
        asking = scene.app.scene is scene and not self.hushed
        self.tip = self.desk.tip_at(scene.app.pointer) if asking else ""
        scene.arrange_advice(ui, advice_box, self._advice())
        self._arrange_overlays(ui, scene.sea_room.inflate(-14, -14))
        scene.marks = (
            Marks()
            if scene.animating
            else marking.sea_marks(council, scene.pointed, scene.hint)._replace(
                cursor=scene.pointed if scene.by_keys else None
            )
        )
        assert isinstance(scene.view, WorldView)
        scene.view.land_marks = (
            LandMarks()
            if scene.animating
            else marking.land_marks(council, scene.pointed, scene.hint)
        )

    @property
    def _reader(self) -> int:
        """Whose gold and cards the panel shows."""
        humans = self._scene.session.humans
        return humans[0] if len(humans) == 1 else self._scene.shown.turn.seat

    def _log(self) -> list[LogLine]:
        """Kept, as the panel is laid out afresh whenever the pointer changes square."""
        scene = self._scene
        whole = scene.awaiting_human or scene.log_back > 0
        if not self._logged or self._logged[0] is not scene.shown or self._logged[1] != whole:
            self._logged = scene.shown, whole, gazette.log(scene.shown, scene.told, whole=whole)
        return self._logged[2]

    def _arrange_plate(self, ui: Layout, box: FRect) -> None:
        scene = self._scene
        state, staff, humans = scene.shown, scene.council.staff, scene.session.humans
        order = state.turn.order if state.turn.seat in humans else None
        if staff.battle:
            panel.battle(ui, box, staff)
        elif ship := state.afloat[order.ship] if order else scene.helm.selected:
            note = sea_words.plight(state, ship) or "done" * (ship.id in state.turn.done)
            deckplate.small(ui, box, scene.known(ship), note, None, deckplate.CHOSEN, urgent=True)
        elif staff.land is not None:
            panel.holding(ui, box, state, staff.land)
        else:
            panel.treasury(ui, box, state, self._reader)

    def _arrange_books(self, ui: Layout, box: FRect) -> None:
        scene = self._scene
        state, humans, council = scene.shown, scene.session.humans, scene.council
        mine = scene.awaiting_human and state.round > 0
        shop, hand, standings, recap = split(box, 0.8, 1.15, 1.3, 1, gap=3)

        def go_shopping() -> None:
            scene.desire(None)
            council.shopping = True

        open_ = mine and state.phase is Phase.BUYING and council.stage is not Stage.SHOPPING
        rich = state.gold(state.turn.seat) >= ARMY.cost
        ui.button(
            shop, "Buy", go_shopping if open_ else None, colour=RED if rich else WOOD, size=18
        )
        has_set = len(humans) == 1 and bool(council.staff.offers(Deed.TRADE))
        ui.button(
            hand,
            f"Cards {len(state.hands[self._reader])}",
            scene.open_hand if self._reader in humans else None,
            colour=RED if has_set else WOOD,
            size=18,
        )
        ui.button(
            standings,
            "Standings",
            lambda: scene.app.open(Standings(scene.app, scene.session, state, scene.told)),
            size=18,
        )
        ui.button(
            recap,
            "Recap",
            partial(setattr, scene, "recap_open", not scene.recap_open) if mine else None,
            size=18,
        )

    def _arrange_overlays(self, ui: Layout, sea: FRect) -> None:
        """The minimap and the recap keep to the left, and cards to the right."""
        scene = self._scene
        state, glass = scene.shown, scene.spyglass
        grid = state.waters.board.grid
        zoom = min(_MINIMAP[0] / grid.width, _MINIMAP[1] / grid.height)
        chart = FRect(0, 0, grid.width * zoom, grid.height * zoom).move_to(
            bottomleft=sea.bottomleft
        )
        glass.minimap = ui.pixels(chart)
        ui.widgets.append(Widget(glass.minimap, Surface((0, 0)), "minimap"))
        lenses = Column(FRect(chart.right + 6, sea.bottom - 80, 40, 80))
        self.overlays = [ui.pixels(chart), ui.pixels(lenses.rest)]
        for label, step in (("+", 1), ("\N{MINUS SIGN}", -1)):
            ui.button(lenses.take(39, gap=2), label, partial(glass.zoom, step), size=24)
        glass.recap = Rect()
        if scene.recap_open:
            lines = gazette.recap(state, scene.told, state.turn.seat)
            glass.recap = ui.pixels(panel.recap(ui, sea, lines))
        if not scene.pointed or scene.animating or glass.dragging:
            return
        right = FRect(sea.right - 372, sea.top, 372, sea.height)
        watched = [scene.pointed, *(s.square for s in [scene.helm.selected] if s)]
        spots = [glass.camera.rect(square) for square in watched]
        beside = next((s for s in spots if s.colliderect(ui.pixels(right))), spots[0])
        corner = "topright" if beside.centery > ui.size[1] / 2 else "bottomright"
        ship, land = state.on.get(scene.pointed), state.waters.land_at.get(scene.pointed)
        if ship and ship != scene.helm.selected:
            plight = sea_words.plight(state, ship).capitalize()
            deckplate.whole(
                ui, right, corner, scene.known(ship), scene.seat_name(ship.seat), plight
            )
        elif land is not None:
            panel.land_card(ui, right, corner, state, land)

    def _advice(self) -> Advice:
        scene = self._scene
        state, seat = scene.shown, scene.match.rules.to_act(scene.shown)
        if scene.remark:
            return Advice(scene.remark, urgent=True)
        if result := scene.match.rules.result(state):
            return Advice(result.reason)
        if seat is not None and seat not in scene.session.humans:
            return Advice(f"{scene.seat_name(seat)} is playing. A click hurries it along.")
        if scene.council.stage is Stage.WAITING:
            return Advice("A click hurries this along.")
        if scene.thinking:
            return Advice("Looking for a good move")
        if isinstance(scene.hint, Decree):
            ship = state.on.get(scene.hint.square) if scene.hint.square else None
            whose = f" for {ship.name}" if ship and scene.hint.verb in words.FOR_A_SHIP else ""
            shut = scene.hint.verb in PURCHASES and scene.council.stage is not Stage.SHOPPING
            where = " Press Buy." if shut else " It is under Ships." * (scene.hint.verb in _AFLOAT)
            return Advice(f"Hint{whose}: {words.label(state, scene.hint)}.{where}")
        if scene.hint:
            return Advice(at_sea.hint(state, scene.hint))
        return Advice(self.tip) if self.tip else advice.advice(scene.council, scene.pointed)
