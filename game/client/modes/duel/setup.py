"""Lets the players choose a battle or the Gauntlet, the waters, and who sails what."""

from functools import partial
from math import radians
from pathlib import Path

from pygame import FRect, Rect, Surface

from game import api
from game.api import maps
from game.client.app.app import App
from game.client.app.mode_spec import Preview
from game.client.base import assets, ship_pictures
from game.client.board.camera import Camera
from game.client.board.renderer import Chart
from game.client.menus.new_game import NewGame
from game.client.modes.battle.controls import unequipped
from game.client.modes.battle.menus import HelmControls
from game.client.modes.duel import looks, starting
from game.client.modes.duel.high_scores import HighScores
from game.client.session.session import HUMAN, Session
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, RED, Face
from game.core.board import Board
from game.core.errors import FileError
from game.rules.battle.geometry import SQUARE
from game.rules.battle.numbers import DESIGNS, MAN, Kind
from game.rules.duel.options import GAUNTLET_SEATS, KINDS, SEAT_NAMES
from game.rules.duel.state import State

_GAMES = {"battle": "Each for itself", "teams": "Two teams", "gauntlet": "The Gauntlet"}
_ABOUT = {
    "battle": "The last ship afloat wins.",
    "teams": "The first and third ships fight the others.",
    "gauntlet": "Beat wave after wave, with a refit after each, for a high score.",
}
_COUNTS = {"battle": (2, 3, 4), "teams": (3, 4), "gauntlet": tuple(range(1, GAUNTLET_SEATS + 1))}
_HOLDERS = {HUMAN: "Human", "random": "Random", "easy": "Easy", "normal": "Normal", "hard": "Hard"}
_SHIPS = {
    Kind.SLOOP: "She turns fast, and sails close to the wind.",
    Kind.SCHOONER: "She is the fastest.",
    Kind.FLUYT: "She is stout, with a small crew.",
    Kind.FRIGATE: "She is fast and well armed, but too deep for reefs.",
    Kind.GALLEON: "She is good before the wind, and slow to turn.",
    Kind.MAN_OF_WAR: "She is a wall of guns, and the slowest.",
}


def seats_at(board: Board, players: int) -> bool:
    if ships := board.all("ship"):
        return sum("seat" in ship.properties for ship in ships) == players
    return len(board.all("start")) >= players


def preview(state: State, frame: Rect, text_size: int) -> Preview:
    camera = Camera.fitting(state.board.grid, frame)
    chart, size = Chart(state.board, camera, text_size, ruled=False), round(camera.scale * 3.6)
    pieces = [
        (assets.fitted("blue-fort", size // 2, size // 2), fort) for fort in state.battle.forts
    ]
    stamps = [
        (picture, picture.get_rect(center=camera.pixel((f.x / SQUARE, f.y / SQUARE))))
        for picture, f in pieces
    ]
    for ship in state.ships[: state.options.players]:
        name = ship_pictures.name(ship.design.kind, looks.owner(state, ship.id), "Pirate")
        picture = assets.ship(name, radians(90 - ship.heading / 10), size)
        at = camera.pixel((ship.x / SQUARE, ship.y / SQUARE), 0.5)
        stamps.append((picture, picture.get_rect(center=at)))

    def draw(screen: Surface, time: float) -> None:
        chart.draw(screen, time)
        screen.fblits([*chart.names, *stamps])

    return draw


class DuelSetup(NewGame):
    def __init__(self, app: App, wanted: Path | None = None) -> None:
        last = app.scenes[0].session_to_save if app.scenes and not wanted else None
        last = last if last and last.match.mode == "duel" else None
        usual = next(
            (p for p in maps.shipped("duel").values() if last and p.stem == last.match.board.name),
            None,
        )
        super().__init__(app, "duel", wanted or usual)
        self.game, self.kinds = "battle", [KINDS[0]] * len(SEAT_NAMES)
        if last:
            state: State = last.match.view(None)
            for seat in range(state.options.players):
                self.holders[seat], self.kinds[seat] = last.holder(seat), state.options.kind(seat)
            game = "gauntlet" if state.gauntlet else "teams" if state.options.teams else "battle"
            self._arrange(game, state.options.players)

    def build_seats_and_options(self, ui: Layout, page: Column) -> None:
        ui.choice(page.take(44, gap=4), _GAMES, self.game, self._choose_game)
        about, counts = split(page.take(46, gap=8), 1, 1.15)
        ui.text(about, _ABOUT[self.game], 18, Face.ITALIC, FADED, LEFT)
        labels = {n: f"{n} ships" if n > 1 else "1 ship" for n in _COUNTS[self.game]}
        ui.choice(counts.inflate(0, -6), labels, self.players, partial(self._arrange, self.game))
        self.build_foot(ui, page.take_last(58, gap=6))
        warning, scores, controls = split(page.take_last(44, gap=4), 2.5, 1.2, 1, gap=6)
        for seat in range(self.players):
            self._build_seat(ui, page.take(84, gap=3), seat)
            if self.players < len(SEAT_NAMES):  # or else there is room only for the tooltip
                line = page.take(24, gap=4)
                line = line.move_to(width=line.width - 94).move_to(right=line.right)
                ui.text(line, _SHIPS[self.kinds[seat]], 19, Face.ITALIC, FADED, LEFT)
        people = self.holders[: self.players].count(HUMAN)
        if unequipped(people, len(self.app.gamepad.connected)):
            ui.text(warning, "A fourth person needs a gamepad.", 19, Face.BOLD, RED, LEFT)
        ui.button(scores, "High scores", lambda: self.open(HighScores), size=20)
        ui.button(controls, "Controls", lambda: self.open(HelmControls), size=20)

    def confirm(self) -> None:
        if not isinstance(self.match, FileError):
            assist = starting.assisted_seats(self.app, self.holders[: self.players])
            match = api.begin("duel", self.match.board, self.rules.options | {"assist": assist})
            self.app.nav.play(Session.of(match, self.holders, self.app.settings.names))

    def _build_seat(self, ui: Layout, box: FRect, seat: int) -> None:
        kind, design = self.kinds[seat], DESIGNS[self.kinds[seat]]
        picture, rest = split(box, 84, box.width - 84, gap=10)
        sound = not isinstance(self.match, FileError) and self.match.view(None)
        colours = looks.owner(sound, seat) if sound else "black"
        ui.picture(picture, looks.portrait(kind, colours), decorative=True)
        lines = Column(rest)
        ship, figures = split(lines.take(38, gap=3), 1, 2.1)
        following = KINDS[(KINDS.index(kind) + 1) % len(KINDS)]
        ui.button(
            ship, f"{looks.kind_name(kind)} »", partial(self._choose_kind, seat, following), size=19
        )
        ui.tip(ship, f"{_SHIPS[kind]} Click for another kind of ship.")
        words = f"{design.guns} guns a side, {design.crew // MAN} men, hull {design.hull:,}"
        ui.text(figures, words, 19, Face.ITALIC, align=LEFT)
        name, holders = split(lines.take(38), 1, 4.6, gap=5)
        if self.holders[seat] == HUMAN:
            ui.card(name, self.names[seat] or "Name…", partial(self.rename, seat))
            ui.text(
                name.inflate(-10, -8),
                self.names[seat] or "Name…",
                19,
                Face.ITALIC,
                any_length=True,
            )
            ui.tip(name, "Results are recorded under this name. Click to change it.")
        ui.choice(holders, _HOLDERS, self.holders[seat], partial(self.holders.__setitem__, seat))

    def _choose_game(self, game: str) -> None:
        counts = _COUNTS[game]
        self._arrange(game, counts[-1] if game == "teams" else counts[0])

    def _choose_kind(self, seat: int, kind: Kind) -> None:
        self.kinds[seat] = kind
        self._arrange(self.game, self.players)

    def _arrange(self, game: str, players: int) -> None:
        self.game = game
        self.rules.choose("teams", game == "teams")
        self.rules.choose("gauntlet", game == "gauntlet")
        self.rules.choose("ships", [kind.value for kind in self.kinds[:players]])
        self.choose("players", players)
