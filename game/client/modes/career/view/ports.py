"""Draw Nassau, and a cove with whatever has been built in it."""

from functools import lru_cache, partial
from math import sin

import pygame
from pygame import FRect, Surface, Vector2

from game.client.base import assets
from game.client.modes.career.input.controls import Controls
from game.client.modes.career.input.menu import CHART, Offers
from game.client.modes.career.panels import tips
from game.client.modes.career.view import looks, status_cards
from game.client.modes.career.view.stage import BackdropStage
from game.rules.career.port import stash

_NASSAU = {
    "market": ("Market", "Sells powder and stores. Buys prizes, cargo and rarities."),
    "shipwright": ("Shipwright", "Repairs, refits, upgrades and new ships."),
    "tavern": ("Tavern", "Crew, dice and gossip about the towns."),
    "hospital": ("Hospital", "Heals you and your specialists."),
    "governor": ("Governor", "Has jobs for a captain of Infamy 4 or more."),
    "quay": ("Set sail", "Opens the chart."),
}
_COVE = {
    "hall": ("Hall", "The haven's men, specialists and sick bay."),
    "stores": ("Stores", "Land or load anything. Cannon and powder left here defend it."),
    "slip": ("Slip", "Repairs, refits and upgrades, with your own men and materials."),
    "pen": ("Lock-up", "Hostages wait here for their ransom."),
    "farm": ("Farm", "Makes rum for Nassau."),
    "stash": ("Stash", "Gold, jewels and items, buried safe."),
}
_HUTS = (1, 8, 18)  # the units for which each row of huts is built


class _PortStage(BackdropStage):
    overlay_top = 70

    def add_building(
        self, controls: Controls, fractions: FRect, page: str, name: str, about: str
    ) -> None:
        """Add a named hotspot over a building, which opens its page."""
        rect, plate = self.rect(fractions), status_cards.name_plate(name, self.unit)
        rect = rect.union(plate.get_rect(midbottom=rect.midbottom)).clip(self.area)
        controls.hotspot(rect, name, page, partial(tips.titled, name, about), plate)

    def draw_moored(
        self, screen: Surface, sheet: str, cell: int, berth: FRect, time: float
    ) -> None:
        """Draw a ship bobbing at its berth."""
        rect = self.rect(berth)
        picture = looks.cell(sheet, cell, rect.width)
        picture.set_alpha(255)
        bob = Vector2(0, sin(time * 1.3 + berth.x * 20) * self.unit * 1.5)
        screen.blit(picture, picture.get_rect(midbottom=rect.midbottom + bob))

    def draw_foreground(self, screen: Surface, time: float) -> None:
        ship, berth = self.state.ship, looks.spots(self.backdrop)["berth"]
        if self.state.adrift_until is None:
            cell = looks.sail_damage_cell(ship.sails, ship.kind.strength)
            self.draw_moored(screen, f"ship-pirate-{ship.rig}", cell, berth.move(0, -0.035), time)

    def draw(self, screen: Surface, time: float, blend: float, pointer: tuple[int, int]) -> None:
        super().draw(screen, time, blend, pointer)
        status_cards.draw_caption(screen, self.area, self.unit, self.state.here.name)


class NassauStage(_PortStage):
    backdrop = "nassau"

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        for key, (name, about) in _NASSAU.items():
            fractions = looks.spots("nassau")[key]
            lower = FRect(fractions.topleft, (fractions.width, fractions.height + 0.04))
            self.add_building(controls, lower, CHART if key == "quay" else key, name, about)

    def draw_foreground(self, screen: Surface, time: float) -> None:
        roads = looks.spots("nassau")["roads"]
        for number, prize in enumerate(self.state.prizes):
            berth = FRect(
                roads.x - 0.03 + 0.11 * number, roads.y - 0.07 + 0.015 * number, 0.16, roads.height
            )
            sheet = f"ship-{'navy' if prize.upgraded else 'merchant'}-{prize.rig}"
            self.draw_moored(
                screen, sheet, looks.sail_damage_cell(prize.sails, prize.kind.strength), berth, time
            )
        super().draw_foreground(screen, time)


@lru_cache(maxsize=24)
def _layer(name: str, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(assets.picture(looks.file(f"cove-{name}")), size)


class CoveStage(_PortStage):
    backdrop = "cove"

    def layers(self) -> set[str]:
        """Return the names of the pictures to draw over the empty cove."""
        state, haven = self.state, self.state.haven
        layers = {"stash"} if stash.is_here(state) else set()
        if state.zone in state.burned:
            layers.add("ruin")
        if not haven or haven.cove != state.zone:
            return layers
        if not state.haven_built:
            return {"site"}
        if haven.farm_on is not None:
            layers.add("farm" if state.day >= haven.farm_on else "field")
        layers |= {f"huts-{row}" for row, units in enumerate(_HUTS, 1) if haven.pirates >= units}
        return layers | {
            "hall",
            "stores",
            "slip",
            "pen",
            *(f"gun-{n + 1}" for n in range(haven.guns)),
        }

    def build_hotspots(self, controls: Controls, offers: Offers, *, lead: bool) -> None:
        buildings = self.layers() | ({"farm"} if self.state.at_haven else set())
        for key, (name, about) in _COVE.items():
            if key in buildings:
                fractions = looks.spots("cove")[f"cove-{key}"]
                lower = FRect(fractions.topleft, (fractions.width, fractions.height + 0.045))
                self.add_building(controls, lower, key, name, about)

    def draw_foreground(self, screen: Surface, time: float) -> None:
        layers = self.layers()
        for spot, fractions in looks.spots("cove").items():
            if (name := spot.removeprefix("cove-")) in layers:
                rect = self.rect(fractions)
                screen.blit(_layer(name, rect.size), rect)
        super().draw_foreground(screen, time)
