"""A ship's card: small, for a list, or whole."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.client.naval import looks, tokens
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, INK, PAPER, RED, Face
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import sailing
from game.rules.naval.cards import MUSKET, TABLES, Ability, Boon, Crew, Gun, Length, ShipCard
from game.rules.naval.fleets import Commission, space_taken
from game.rules.naval.ships import Ship

HEIGHT = 54
CHOSEN = "#ffe27f"
SPENT = "#b9aa88"

_WIDTH = 372
_FALLEN = "Its mast has fallen."
_LINE = 19.5
_LETTERS = 49  # to a line of a whole card, at the least


def on_paper(commission: Commission, seat: int) -> Ship:
    """A ship that has yet to be launched."""
    card = commission.card
    return Ship(0, seat, card, Square(0, 0), 0, tuple(range(len(card.guns))), commission.crew)


Token = tuple[Surface, str]  # and what it means


def _dice(ship: Ship, size: int) -> list[Token]:
    def meaning(die: Length) -> str:
        faces = ", ".join(map(str, TABLES.faces[die]))
        steady = f"In a steady wind it is always {TABLES.steady[die]}."
        return f"An {die} die: one straight leg, up to its roll. Its faces are {faces}. {steady}"

    return [(tokens.lettered_die(size, die, str(die)), meaning(die)) for die in sailing.dice(ship)]


def _guns(ship: Ship, size: int) -> list[Token]:
    def token(gun: Gun, standing: bool) -> Token:
        reach = f"It hits on a roll above {gun.rank}, up to {TABLES.range[gun.length]} squares off."
        return tokens.gun(size, gun, standing), f"A {gun} gun. {reach if standing else _FALLEN}"

    guns = [token(gun, mast in ship.standing) for mast, gun in enumerate(ship.card.guns)]
    return [*guns, token(MUSKET, True)] if ship.has(Ability.MUSKETEER) else guns


def _hold(ship: Ship, size: int) -> list[Token]:
    crew = sorted(ship.crew, key=lambda person: -person.space)[: space_taken(ship.crew)]
    return [
        *((tokens.hand(size, person), f"{person.name}. {skills(person)}") for person in crew),
        *(
            (tokens.coin(size, coin), f"A coin worth {coin}." if coin else "A coin, face down.")
            for coin in ship.coins
        ),
        *[(tokens.space(size), "Room in the hold, for a coin or one of the crew.")] * ship.room,
        *((tokens.gem(size, t.kind is Boon.CURSE), f"{t.name}: {t.text}") for t in ship.treasures),
    ]


Part = Callable[[Ship, int], list[Token]]


@lru_cache(maxsize=96)
def _row(ship: Ship, box: tuple[int, int], *parts: Part) -> tuple[Surface, list[tuple[Rect, str]]]:
    groups = [part(ship, box[1]) for part in parts]
    row, places = tokens.in_a_row([[picture for picture, _ in group] for group in groups], box)
    return row, list(zip(places, (words for group in groups for _, words in group), strict=True))


def numbers(ui: Layout, box: FRect, ship: Ship) -> None:
    """Her dice, her guns and her hold, in one line."""
    rect = ui.pixels(box)
    row, meanings = _row(ship, rect.size, _dice, _guns, _hold)
    ui.surface(box, row, icon=False)
    ui.tips += [(place.move(rect.topleft), words) for place, words in meanings]


def portrait(ui: Layout, box: FRect, seat: int, card: ShipCard) -> None:
    ui.picture(box, looks.portrait(seat, card.hull))
    ui.tip(box, f"{card.flag} {card.hull}, with {counted(len(card.guns), 'mast')}.")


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
    portrait(ui, picture, ship.seat, ship.card)
    lines = Column(rest)
    name, aside = split(lines.take(rest.height - 20), 1.25, 1, gap=2)
    ui.text(name, ship.name, 18, Face.BOLD, align=LEFT)
    ui.text(aside, note, 16, Face.BOLD if urgent else Face.ITALIC, RED if urgent else FADED, RIGHT)
    if notes := "\n".join(_notes(ship)):
        ui.tip(aside, notes)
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
    ui.surface(flag, tokens.ensign(ui.px(26), card.flag), icon=False)
    ui.text(name, ship.name, 22, Face.TITLE, looks.LIVERIES[ship.seat].colour, LEFT)
    ui.text(
        page.take(22, gap=4), f"{card.flag} {card.hull} · {owner}", 17, Face.ITALIC, FADED, LEFT
    )
    picture, details = split(page.take(92, gap=4), 1, 2.6, gap=6)
    ui.picture(picture, looks.portrait(ship.seat, card.hull), decorative=True)
    lines = Column(details)
    for label, part in (("Speed", _dice), ("Guns", _guns), ("Hold", _hold)):
        words, row = split(lines.take(24, gap=7), 1, 4, gap=2)
        ui.text(words, label, 17, Face.BOLD, align=LEFT)
        ui.surface(row, _row(ship, ui.pixels(row).size, part)[0], icon=False)
    if plight:
        ui.text(page.take(22), plight, 17, Face.BOLD, RED, LEFT)
    for note, height in notes:
        ui.paragraph(page.take(height), note, 16, INK)
