"""Draws the signs of the chart, and the legend that explains them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, Vector2, draw

from game.client.base import assets
from game.client.board.markers import EDGE, cached_icon
from game.client.modes.career.view import looks
from game.client.ui import materials, text
from game.client.ui.layout import LEFT
from game.client.ui.style import BRASS, CREAM, Face
from game.rules.career.data.enums import Waters
from game.rules.career.model.state import State
from game.rules.career.quests import drafting


class Sign(NamedTuple):
    colour: str
    corners: int
    size: int
    name: str


ZONES = {
    Waters.NASSAU: Sign("#35b455", 5, 26, "The pirates' port"),
    Waters.LANE: Sign("#f6d743", 24, 15, "A sea lane"),
    Waters.SMALL: Sign("#f58a2a", 6, 20, "A small town"),
    Waters.LARGE: Sign("#e0352b", 8, 25, "A large town"),
    Waters.SHALLOW: Sign("#a9ecf5", 3, 19, "A shallow cove"),
    Waters.DEEP: Sign("#5a5fe0", 4, 19, "A deep cove"),
}
# By its icon, each mark's name in the legend, and what is said of a place that has it.
MARKS = {
    "scroll": ("Your task", "Your task is here."),
    "treasure-map": ("Treasure", "You have a map of a treasure here."),
    "sails": ("Your prize", "You have prizes to sell here."),
    "spade": ("Your stash", "Your stash is here."),
    "skull": ("Your haven", "Your haven is here."),
    "spyglass": ("Guns known", "You know something of its defences."),
    "torch": ("Burned", "The marines burned a haven here."),
    "cannon": ("Navy holds it", "The Royal Navy holds it."),
}
COLUMN, _ROW, _RIM = 137, 21, 8  # design units


@cached_icon
def zone_sign(page: Surface, s: int, waters: Waters) -> None:
    colour, corners, *_ = ZONES[waters]
    for ink, reach in ((EDGE, 0.5), (colour, 0.37)):
        spokes = (Vector2(0, -reach * s).rotate(360 * n / corners) for n in range(corners))
        draw.polygon(page, ink, [spoke + Vector2(s / 2) for spoke in spokes])


def marks(state: State) -> Iterator[tuple[str, str]]:
    """Yield (zone, icon) for each thing that the captain has or knows in a zone."""
    yield from ((cove, "treasure-map") for cove in dict.fromkeys(state.ship.store.maps))
    yield from ((cove, "torch") for cove in state.burned)
    yield from ((town, "spyglass") for town in dict.fromkeys(fact.town for fact in state.facts))
    yield from [(state.caribbean.nassau, "sails")] * len(state.prizes)
    for place, icon in ((state.stash, "spade"), (state.haven, "skull")):
        if place:
            yield place.cove, icon
    if state.job and state.job.due is not None:
        yield state.job.town, "scroll"
    if held := state.ledger.held:
        yield from ((zone, "scroll") for zone in drafting.route(state, held.places))
    if not state.nassau_open:
        yield state.caribbean.nassau, "cannon"


@lru_cache(maxsize=2)
def of_places(unit: float) -> Surface:
    rows = [(zone_sign(18 * unit, kind), sign.name) for kind, sign in ZONES.items()]
    return _plate(rows, 1, unit)


@lru_cache(maxsize=4)
def of_marks(icons: tuple[str, ...], unit: float) -> Surface:
    side = round(20 * unit)
    rows = [(assets.fitted(looks.icon(icon), side, side), MARKS[icon][0]) for icon in icons]
    return _plate(rows, 2, unit)


def _plate(rows: Sequence[tuple[Surface, str]], across: int, unit: float) -> Surface:
    down, size = -(-len(rows) // across), round(16 * unit)
    whole = Vector2(COLUMN * across + 2 * _RIM, _ROW * down + 2 * _RIM + 2) * unit
    plate = materials.plaque((round(whole.x), round(whole.y)), unit, "#2c2622", BRASS).copy()
    for number, (picture, name) in enumerate(rows):
        row, column = divmod(number, across)
        middle = Vector2(_RIM + 12 + COLUMN * column, _RIM + _ROW * (row + 0.5)) * unit
        plate.blit(picture, picture.get_rect(center=middle))
        room = (round(COLUMN * unit), 2 * size)
        words = text.block(name, Face.TEXT, (size, size), CREAM, room, LEFT).picture
        plate.blit(words, words.get_rect(midleft=middle + Vector2(14, 1) * unit))
    return plate
