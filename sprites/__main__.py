"""Bakes the sheets and tilesets: all of them, or the groups named on the command line."""

import argparse

import pygame

from game.api import folders
from game.client.art import SHEETS
from sprites import fleet, landmarks, seascape, tilesets


def ships() -> None:
    for name in fleet.SHIPS:
        pygame.image.save(fleet.sheet(name), SHEETS / f"{name}.png")
        pygame.image.save(fleet.portrait(name), SHEETS / f"{name}-portrait.png")


def land() -> None:
    for number, palm in enumerate(landmarks.palms()):
        pygame.image.save(palm, SHEETS / f"palm-{number}.png")
    tilesets.write_terrain(folders.MAPS / "raid")
    scenery = [*landmarks.buildings().values(), landmarks.compass_rose()]
    tilesets.write_scenery(folders.MAPS / "raid", scenery)


def title() -> None:
    pygame.image.save(seascape.backdrop(), SHEETS / "dusk.jpg")
    for name, heading, size in (
        ("pirates-frigate", -2.62, 1024),
        ("treasure-treasure", -2.75, 512),
        ("treasure-caravel", -2.9, 320),
    ):
        pygame.image.save(seascape.ship_at_dusk(name, heading, size), SHEETS / f"dusk-{name}.png")


def main() -> None:
    groups = {bake.__name__: bake for bake in (ships, land, title)}
    parser = argparse.ArgumentParser(prog="python -m sprites", description=__doc__)
    parser.add_argument("--only", choices=groups, action="append")
    for name in parser.parse_args().only or groups:
        print(f"Baking {name}")
        groups[name]()


if __name__ == "__main__":
    main()
