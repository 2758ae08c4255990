"""A ship's card: small, for a list, or whole."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import FRect, Surface

from game.client.naval import looks, tokens
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, PAPER, RED, Face
from game.core.grid import Square
from game.rules.naval import sailing
from game.rules.naval.cards import MUSKET, Ability, Boon, Crew
from game.rules.naval.fleets import Commission, space_taken
from game.rules.naval.ships import Ship

HEIGHT = 54
CHOSEN = "#ffe27f"
SPENT = "#b9aa88"

_WIDTH = 372
_LINE = 19.5
_LETTERS = 49  # to a line of a whole card, at the least


def on_paper(commission: Commission, seat: int) -> Ship:
    """A ship that has yet to be launched."""
    card = commission.card
    return Ship(0, seat, card, Square(0, 0), 0, tuple(range(len(card.guns))), commission.crew)


def _dice(ship: Ship, size: int) -> list[Surface]:
    return [tokens.lettered_die(size, die, str(die)) for die in sailing.dice(ship)]


def _guns(ship: Ship, size: int) -> list[Surface]:
    guns = [tokens.gun(size, gun, mast in ship.standing) for mast, gun in enumerate(ship.card.guns)]
    return [*guns, tokens.gun(size, MUSKET, True)] if ship.has(Ability.MUSKETEER) else guns


def _hold(ship: Ship, size: int) -> list[Surface]:
    crew = sorted(ship.crew, key=lambda person: -person.space)[: space_taken(ship.crew)]
    return [
        *(tokens.hand(size, person) for person in crew),
        *(tokens.coin(size, coin) for coin in ship.coins),
        *[tokens.space(size)] * ship.room,
        *(tokens.gem(size, treasure.kind is Boon.CURSE) for treasure in ship.treasures),
    ]


@lru_cache(maxsize=96)
def _row(ship: Ship, box: tuple[int, int], *parts: Callable[[Ship, int], list[Surface]]) -> Surface:
    return tokens.in_a_row([part(ship, box[1]) for part in parts], box)


def numbers(ui: Layout, box: FRect, ship: Ship) -> None:
    """Her dice, her guns and her hold, in one line."""
    ui.surface(box, _row(ship, ui.pixels(box).size, _dice, _guns, _hold))


def small(
    ui: Layout,
    box: FRect,
    ship: Ship,
    note: str,
    press: Callable[[], object] | None,
    colour: str = PAPER,
    *,
    urgent: bool = False,
) -> None:
    ui.card(box, ship.name, press, colour).chosen = colour == CHOSEN
    inside = box.inflate(-14, -10).move(0, -1.5)
    picture, rest = split(inside, 44, inside.width - 44, gap=4)
    ui.picture(picture, looks.portrait(ship.seat, ship.card.hull))
    lines = Column(rest)
    name, aside = split(lines.take(rest.height - 20), 1.25, 1, gap=2)
    ui.text(name, ship.name, 18, Face.BOLD, align=LEFT)
    ui.text(aside, note, 16, Face.BOLD if urgent else Face.ITALIC, RED if urgent else FADED, RIGHT)
    numbers(ui, lines.rest, ship)


def skills(person: Crew) -> str:
    return " ".join(ability.text for ability in person.abilities)


def _notes(ship: Ship) -> Iterator[str]:
    if ability := ship.card.ability:
        yield f"{ability.label}: {ability.text}"
    for person in dict.fromkeys(ship.crew):
        aboard = f"{ship.crew.count(person)} aboard, each filling a space."
        yield f"{person.name}: {aboard if person.passenger else skills(person)}"
    for treasure in ship.treasures:
        yield f"{treasure.name}: {treasure.text}"


def whole(ui: Layout, within: FRect, corner: str, ship: Ship, owner: str, plight: str) -> None:
    """In that corner of an area, and as tall as it needs to be."""
    notes = [(note, _LINE * -(-len(note) // _LETTERS) + 5) for note in _notes(ship)]
    while sum(height for _, height in notes) > within.height - 220:
        notes.pop()
    height = 186 + sum(height for _, height in notes) + 22 * bool(plight)
    box = FRect(0, 0, _WIDTH, height).move_to(**{corner: getattr(within, corner)})
    page, card = ui.sheet(box, margin=(20, 16)), ship.card
    flag, name = split(page.take(30), 1, 10, gap=6)
    ui.surface(flag, tokens.ensign(ui.px(26), card.flag))
    ui.text(name, ship.name, 22, Face.TITLE, looks.LIVERIES[ship.seat].colour, LEFT)
    ui.text(
        page.take(22, gap=4), f"{card.flag} {card.hull} · {owner}", 17, Face.ITALIC, FADED, LEFT
    )
    picture, details = split(page.take(92, gap=4), 1, 2.6, gap=6)
    ui.picture(picture, looks.portrait(ship.seat, card.hull))
    lines = Column(details)
    for label, part in (("Speed", _dice), ("Guns", _guns), ("Hold", _hold)):
        words, row = split(lines.take(24, gap=7), 1, 4, gap=2)
        ui.text(words, label, 17, Face.BOLD, align=LEFT)
        ui.surface(row, _row(ship, ui.pixels(row).size, part))
    if plight:
        ui.text(page.take(22), plight, 17, Face.BOLD, RED, LEFT)
    for note, height in notes:
        ui.paragraph(page.take(height), note, 16, INK)
