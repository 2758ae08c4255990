"""Bakes the sheets and tilesets: all of them, or the groups named on the command line."""

import argparse
from collections.abc import Iterable

import pygame

from game.api import folders
from game.api.modes import MODES
from game.client.art import SHEETS
from game.client.chart.painter import SHOALS
from sprites import fleet, landmarks, seascape, soldiers, tilesets
from sprites.career.icons import catalogue
from sprites.career.people import busts, figures
from sprites.career.places import batteries, battlefields, endings, haven, jail, nassau
from sprites.career.scenery import targets, tiles
from sprites.career.sea import ensigns, grappled, kraken, seas
from sprites.career.sea import ships as tall_ships
from sprites.liveries import OWNERS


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
    built = landmarks.buildings()
    for name in ("town", "village"):
        pygame.image.save(built[name], SHEETS / f"{name}.png")
    scenery = [built["town"], built["fort"], built["hideout"], landmarks.compass_rose()]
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


_CAREER = {
    "career-icons": [catalogue.bake],
    "career-people": [figures.bake, busts.bake],
    "career-ships": [tall_ships.bake, ensigns.bake, kraken.bake],
    "career-seas": [seas.bake, grappled.bake],
    "career-nassau": [nassau.bake],
    "career-haven": [haven.bake],
    "career-battles": [batteries.bake, battlefields.bake],
    "career-endings": [endings.bake, jail.bake],
    "career-scenery": [tiles.bake, targets.bake],
}
GROUPS = {bake.__name__: [bake] for bake in (ships, navy, land, armies, title)} | _CAREER


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sprites", description=__doc__)
    parser.add_argument(
        "--only",
        choices=[*GROUPS, "career"],
        action="append",
        metavar="GROUP",
        help="one of %(choices)s; the last is every career group. May be given more than once.",
    )
    chosen = parser.parse_args().only or GROUPS
    for name, bakes in GROUPS.items():
        if name in chosen or (name in _CAREER and "career" in chosen):
            print(f"Baking {name}")
            for bake in bakes:
                bake()


if __name__ == "__main__":
    main()
