"""Holds the small pieces that several of the campaign's screens show."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import replace
from pygame import FRect, Surface

from game.campaign.fleet import KeptShip
from game.client.base import ship_pictures
from game.client.board import goal_marks
from game.client.board.liveries import livery_of
from game.client.closeup import fight
from game.client.missions import faces
from game.client.modes.naval import looks
from game.client.modes.naval.fights import ENSIGNS
from game.client.play.game_over.portrait import ship_portrait
from game.client.ui import text
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import FADED, INK, RED, WOOD, Face
from game.core.letters import shortened
from game.missions.mission import Mission, Person
from game.rules.naval.cards import Ability, Crew, Flag, Hull, ShipCard
from game.rules.skirmish import muster
from game.rules.skirmish.options import PRESETS, Options

FIRST_SHIP = ship_pictures.name("brigantine", "red", "Pirate")  # stands in for an empty fleet

_LEVELS = {"easy": "A careless captain.", "normal": "An able captain.", "hard": "A deadly captain."}
_TEMPERS = {
    "raider": "Takes any risk for plunder.",
    "merchant": "Puts the gold before a fight.",
    "hunter": "Would rather sink you than get rich.",
}


class Choice(NamedTuple):
    label: str
    press: Callable[[], object]


def build_choices(ui: Layout, row: FRect, choices: list[Choice]) -> None:
    """Add a row of buttons. The first is the likeliest, and stands out at the right."""
    cells = [*split(row, *[1] * (len(choices) - 1), 1.4)]
    for number, (choice, cell) in enumerate(zip(choices, cells[::-1], strict=True)):
        ui.button(cell, *choice, colour=WOOD if number else RED, size=21 if number else 26)


def chief_rival(mission: Mission) -> Person | None:
    """Return who commands against the player."""
    return next((person for person in mission.people if person.is_rival), None)


def build_rival(ui: Layout, box: FRect, rival: Person, size: int, *, face: int) -> None:
    """Add the rival's name and manner, beside a portrait that is `face` units wide."""
    cell, words = split(box, face, box.width - face - 10, gap=10)
    ui.surface(cell, faces.medallion(rival, min(ui.pixels(cell).size)), icon=False)
    page = Column(words.inflate(0, min(0, 104 - box.height)))
    ui.text(page.take(20), "Against you", 17, Face.ITALIC, FADED, LEFT)
    name = page.take(page.rest.height - 42)
    ui.text(name, rival.name, size, Face.TITLE, RED, LEFT, any_length=True)
    manner = f"{_LEVELS[rival.level]} {_TEMPERS.get(rival.temper, '')}".strip()
    if rival.seat is not None:  # or no bot of that level and temper plays
        ui.paragraph(page.rest, manner, 17)


def build_stars(ui: Layout, box: FRect, won: int, most: int) -> None:
    row = FRect(0, 0, box.height * most, box.height).move_to(center=box.center)
    for number, cell in enumerate(split(row, *[1] * most, gap=0)):
        ui.surface(cell, goal_marks.star(min(ui.pixels(cell).size), number < won))
    ui.tip(row, f"Stars earned: {won} of {most}.")


def build_gold(ui: Layout, box: FRect, gold: int, colour: str = INK) -> None:
    icon, words = split(box, box.height, box.width - box.height, gap=6)
    ui.picture(icon, "career/icon-gold")
    ui.text(words, f"{gold:,} gold", 22, Face.BOLD, colour, LEFT)
    ui.tip(box, "Your gold, which buys ships, crew and refits in port.")


def build_headline(ui: Layout, box: FRect, words: str, size: int, colour: str) -> None:
    """Add one outlined line for the sky, in the largest type that fits."""
    room, words = ui.pixels(box), shortened(words, 40, "…")
    for height in range(ui.px(size), 4, -3):
        picture = text.outlined(words, Face.TITLE, height, colour)
        if picture.width <= room.width and picture.height <= room.height:
            break
    ui.surface(box, picture, words)


def sheet_of(ships: tuple[KeptShip, ...]) -> str:
    """Return the name of the flagship's pictures."""
    return looks.sheet(0, ships[0].card) if ships else FIRST_SHIP


@lru_cache(maxsize=8)
def large_picture(card: ShipCard | None, height: int, *, battered: bool = False) -> Surface:
    """Return one of the player's ships as a close-up shows her. None stands for an empty fleet."""
    hull, flag = (card.hull, card.flag) if card else (Hull.FRIGATE, Flag.PIRATE)
    lost = int(battered and (not card or len(card.guns) > 1))
    livery = livery_of(looks.LIVERIES[0].name, flag)
    return ship_portrait(fight.Ship(hull, lost, ENSIGNS[flag]), livery, height)


def as_in_missions(person: Crew) -> Crew:
    """Return one of the crew with the abilities that count under the missions' arcade rules."""
    options = convert({**PRESETS["arcade"], "preset": "arcade", "players": 2}, Options)
    abilities = muster.signed_on(options, person).abilities
    everybodys = (Ability.CAPTAIN,) if options.free_captains else ()
    return replace(person, abilities=tuple(a for a in abilities if a not in everybodys))
