"""Celebrates a finished voyage: the fleet sails home, with its stars and its named crew."""

from pygame import FRect

from game.campaign import Voyage
from game.campaign.fleet import Hand, KeptShip
from game.client.app.app import App
from game.client.audio import Cue
from game.client.board import goal_marks, portraits
from game.client.campaign import parts
from game.client.campaign.celebration import Celebration
from game.client.campaign.parts import Choice
from game.client.modes.naval import looks
from game.client.play.game_over.seascape import ArrivingShip
from game.client.session import voyages
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, BRASS, CREAM, FADED, GOLD, Face
from game.core.wording import counted

_MOST_FACES, _FACE = 6, 130


class VoyageEnd(Celebration):
    def __init__(self, app: App, voyage: Voyage, choices: list[Choice]) -> None:
        super().__init__(app, choices, rockets=20)
        self._voyage = voyage
        self.cues = [(0.1, Cue.FANFARE)]

    def cancel(self) -> None:
        self.confirm()

    def build_page(self, ui: Layout) -> None:
        voyage, whole = self._voyage, Column(ui.centred(1200, 700))
        self.sky = ui.pixels(ui.window)
        parts.build_headline(ui, whole.take(100), "The voyage is over", 72, GOLD)
        parts.build_headline(ui, whole.take(44), voyage.campaign.title, 34, CREAM)
        parts.build_choices(ui, whole.take_last(54, gap=6).inflate(-640, 0), self.choices)
        named = [(h, ship) for ship in voyage.progress.ships for h in ship.crew if h.is_named]
        wide = _FACE * min(_MOST_FACES, len(named) or 3)
        box = whole.take_last(150)
        page = ui.sheet(box.inflate(wide + 412 - box.width, 0), margin=(26, 18)).rest
        figures, crew = split(page, 340, wide, gap=20)
        with self.entrances.entering(ui, 1.0):
            self._build_figures(ui, figures)
        with self.entrances.entering(ui, 1.6):
            self._build_crew(ui, crew, named[:_MOST_FACES])
        fleet = tuple(ship.card for ship in voyage.progress.ships) or (None,)
        sea = whole.rest.inflate(min(0, 270 * len(fleet) - whole.rest.width), -90).move(0, 22)
        berths = [*split(sea, *[1] * len(fleet), gap=0)][::-1]
        self.ships = [
            ArrivingShip(parts.large_picture(card, ui.px(sea.height)), ui.pixels(berth))
            for card, berth in zip(fleet, berths, strict=True)
        ]

    def _build_figures(self, ui: Layout, box: FRect) -> None:
        voyage, stops = self._voyage, self._voyage.campaign.stops
        star, words = split(box, 90, box.width - 90)
        ui.surface(star, goal_marks.star(min(ui.pixels(star).size), True), icon=False)
        lines, tries = Column(words), sum(voyage.record(stop).tries for stop in stops)
        ui.text(lines.take(42), counted(voyages.stars(voyage), "star"), 32, Face.TITLE, align=LEFT)
        for line in (
            f"Missions won: {voyages.missions_won(voyage)} of {len(stops)}",
            f"Times you set sail: {tries}",
            f"Gold in the chest: {voyage.progress.gold:,}",
        ):
            ui.text(lines.take(23), line, 19, align=LEFT)

    def _build_crew(self, ui: Layout, box: FRect, named: list[tuple[Hand, KeptShip]]) -> None:
        if not named:
            words = "The chart stays open, for every star that is still to be won."
            ui.text(box, words, 22, Face.ITALIC, FADED)
        for (hand, ship), cell in zip(named, split(box, *[1] * len(named), gap=4), strict=True):
            column = Column(cell)
            face = column.take(72)
            size = min(ui.pixels(face).size)
            ui.surface(face, portraits.medallion(looks.face(hand.card), size, BLUE, BRASS))
            ui.text(column.rest, hand.card.name, 17, Face.BOLD, any_length=True)
            ui.tip(cell, f"Came through {counted(hand.missions, 'mission')}. Sails in {ship.name}.")
