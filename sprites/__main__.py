"""Bakes the sheets and tilesets: all of them, or the groups named on the command line."""

import argparse
from collections.abc import Iterable
from importlib import import_module

import pygame

from game.api import folders
from game.api.modes import MODES
from game.client.art import SHEETS
from game.client.chart.painter import SHOALS
from sprites import fleet, landmarks, seascape, soldiers, tilesets
from sprites.liveries import OWNERS

CAREER = (
    "icons", "figures", "busts", "ships", "ensigns", "kraken", "seas", "grappled", "nassau",
    "haven", "harbour", "endings", "streets",
)  # fmt: skip


def _bake_ships(names: Iterable[str], cell: int, portrait: int) -> None:
    for name in names:
        pygame.image.save(fleet.sheet(name, cell), SHEETS / f"{name}.png")
        pygame.image.save(fleet.portrait(name, portrait), SHEETS / f"{name}-portrait.png")


def ships() -> None:
    _bake_ships(fleet.RAIDERS, 224, 448)


def navy() -> None:
    _bake_ships(fleet.NAVY, 128, 320)  # smaller, as their boards have many more squares


def land() -> None:
    for number, palm in enumerate(landmarks.palms()):
        pygame.image.save(palm, SHEETS / f"palm-{number}.png")
    scenery = [*landmarks.buildings().values(), landmarks.compass_rose()]
    for mode in MODES:
        tilesets.write_terrain(folders.MAPS / mode, () if mode == "raid" else SHOALS)
        tilesets.write_scenery(folders.MAPS / mode, scenery)


def armies() -> None:
    for owner, livery in OWNERS.items():
        pygame.image.save(soldiers.figure(livery), SHEETS / f"{owner}-army.png")
        pygame.image.save(landmarks.stronghold(livery), SHEETS / f"{owner}-fort.png")
    pygame.image.save(landmarks.stronghold(None), SHEETS / "abandoned-fort.png")
    for arm, picture in soldiers.arms().items():
        pygame.image.save(picture, SHEETS / f"card-{arm}.png")


def title() -> None:
    pygame.image.save(seascape.backdrop(), SHEETS / "dusk.jpg")
    for name, heading, size in (
        ("pirates-frigate", -2.62, 1024),
        ("treasure-treasure", -2.75, 512),
        ("treasure-caravel", -2.9, 320),
    ):
        pygame.image.save(seascape.ship_at_dusk(name, heading, size), SHEETS / f"dusk-{name}.png")


def career() -> None:
    for module in CAREER:
        print(f"  {module}")
        import_module(f"sprites.career.{module}").bake()


def main() -> None:
    groups = {bake.__name__: bake for bake in (ships, navy, land, armies, title, career)}
    parser = argparse.ArgumentParser(prog="python -m sprites", description=__doc__)
    parser.add_argument("--only", choices=groups, action="append")
    for name in parser.parse_args().only or groups:
        print(f"Baking {name}")
        groups[name]()


if __name__ == "__main__":
    main()
