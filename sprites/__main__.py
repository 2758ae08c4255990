"""Bake the sheets and tilesets: all of them, or the groups named on the command line."""

import argparse

import pygame

from game.api import folders
from game.api.modes import MODES
from game.client.base.liveries import OWNERS
from game.client.board.painter import SHOALS
from game.client.dialogs import backdrop
from sprites import crew, fleet, hulls, landmarks, seascape, soldiers, tilesets
from sprites.career.icons import catalogue
from sprites.career.people import busts, figures, townsfolk
from sprites.career.places import batteries, battlefields, endings, haven, jail, nassau, rooms
from sprites.career.scenery import targets, tiles
from sprites.career.sea import boarding_deck, ensigns, kraken, seas
from sprites.career.sea import ships as tall_ships
from sprites.closeup import backdrops
from sprites.closeup import ships as close_ships
from sprites.output import save


def land() -> None:
    for number, palm in enumerate(landmarks.palms()):
        save(palm, f"palm-{number}")
    built = landmarks.buildings()
    for name in ("town", "village"):
        save(built[name], name)
    scenery = [built["town"], built["fort"], built["hideout"], landmarks.compass_rose()]
    for mode in MODES:
        tilesets.write_terrain(folders.MAPS / mode, () if mode == "raid" else SHOALS)
        tilesets.write_scenery(folders.MAPS / mode, scenery)


def armies() -> None:
    for owner, livery in OWNERS.items():
        save(soldiers.figure(livery), f"{owner}-army")
        save(landmarks.stronghold(livery), f"{owner}-fort")
    save(landmarks.stronghold(None), "abandoned-fort")
    for arm, picture in soldiers.card_pictures().items():
        save(picture, f"card-{arm}")


def title() -> None:
    save(dusk := seascape.backdrop(), "dusk")
    save(pygame.transform.smoothscale(dusk, backdrop.SMALL), "dusk-small")


_CAREER = {
    "career-icons": [catalogue.bake],
    "career-people": [busts.bake],
    "career-ships": [tall_ships.bake, ensigns.bake, kraken.bake],
    "career-seas": [seas.bake, boarding_deck.bake],
    "career-nassau": [nassau.bake],
    "career-rooms": [rooms.bake],
    "career-townsfolk": [townsfolk.bake],
    "career-haven": [haven.bake],
    "career-battles": [batteries.bake, battlefields.bake],
    "career-endings": [endings.bake, jail.bake],
    "career-scenery": [tiles.bake, targets.bake],
}
GROUPS = {
    "ships": [fleet.bake],
    "hulls": [hulls.bake],
    "land": [land],
    "armies": [armies],
    "fighters": [figures.bake],
    "faces": [crew.bake],
    "title": [title],
    "closeup": [close_ships.bake, backdrops.bake],
    **_CAREER,
}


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
