"""Lets the player pick a ready-made fleet, or a saved one."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from game.api import fleets
from game.client.app.app import App
from game.client.dialogs.browser import Browser, Row
from game.client.dialogs.notice import Notice
from game.core.errors import FileError
from game.rules.naval import fleet_file
from game.rules.naval.fleets import Fleet


class FleetPicker(Browser):
    def __init__(
        self, app: App, points: int, most_ships: int, take: Callable[[Fleet], object]
    ) -> None:
        self._limits, self._take = (points, most_ships), take
        own = fleets.saved()[::-1]
        self._row = cache(self._read_row)
        rows = [partial(self._row, path, True) for path in own]
        rows += [partial(self._row, path, False) for path in fleets.ready_made().values()]
        super().__init__(app, "fleet", rows, ("Before", "More"))

    def _read_row(self, path: Path, own: bool) -> Row:
        files = [path] if own else []
        try:
            fleet = fleet_file.read(path).fleet
        except FileError as error:
            return Row(path.name, "This file cannot be opened", partial(self._refuse, error), files)
        details = f"{fleet.cost} points · {', '.join(ship.card.name for ship in fleet.ships)}"
        if any(fleet.faults(*self._limits)):  # it still opens, to be put right in the builder
            details = f"Breaks this game's limits · {details}"
        return Row(fleet.name, details, partial(self._choose, fleet), files)

    def _choose(self, fleet: Fleet) -> None:
        self.cancel()
        self._take(fleet)

    def _refuse(self, error: FileError) -> None:
        words = "\n".join([str(error.path), *error.faults])
        self.app.open(Notice(self.app, "That fleet cannot be opened", words))
