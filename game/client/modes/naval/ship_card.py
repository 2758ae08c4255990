"""Builds a ship's card: a small one for a list, or a wide one for the bar under the board."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.client.modes.naval import looks, tokens
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import FADED, PAPER, RED, Face
from game.core.grid import Square
from game.core.wording import counted
from game.rules.naval import sailing
from game.rules.naval.cards import MUSKET, TABLES, Ability, Boon, Crew, Gun, Length
from game.rules.naval.damage import MOVEMENT_MAST
from game.rules.naval.fleets import CrewedShip, space_taken
from game.rules.naval.ships import Ship

HEIGHT = 54
CHOSEN = "#ffe27f"
SPENT = "#b9aa88"


def preview_ship(commission: CrewedShip, seat: int) -> Ship:
    """Return a commission as a ship that has yet to be launched."""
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
    fallen = "It is silenced." if ship.card.is_battery else "Its mast has fallen."

    def token(gun: Gun, standing: bool) -> Token:
        reach = f"It hits on a roll above {gun.rank}, up to {TABLES.range[gun.length]} squares off."
        return tokens.gun(size, gun, standing), f"A {gun} gun. {reach if standing else fallen}"

    guns = [token(gun, mast in ship.standing) for mast, gun in enumerate(ship.card.guns)]
    if guns[1:] and not ship.card.is_battery:
        picture, meaning = guns[MOVEMENT_MAST]
        last = f"{meaning} The flag marks her movement mast, which always falls last."
        guns[MOVEMENT_MAST] = tokens.flagged(picture), last
    return [*guns, token(MUSKET, True)] if ship.has(Ability.MUSKETEER) else guns


def _crew(ship: Ship, size: int) -> list[Token]:
    """Return the faces aboard, beginning with those who fill a space in the hold."""
    crew = sorted(ship.crew, key=lambda person: -person.space)
    return [(tokens.face(size, person), f"{person.name}. {skills(person)}") for person in crew]


def _on_deck(ship: Ship, size: int) -> list[Token]:
    return _crew(ship, size)[space_taken(ship.crew) :]


def _hold(ship: Ship, size: int) -> list[Token]:
    return [
        *_crew(ship, size)[: space_taken(ship.crew)],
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
    """Build one row with a ship's dice, guns and hold."""
    rect = ui.pixels(box)
    row, meanings = _row(ship, rect.size, _dice, _guns, _hold, _on_deck)
    ui.surface(box, row, icon=False)
    ui.tips += [(place.move(rect.topleft), words) for place, words in meanings]


def portrait(ui: Layout, box: FRect, ship: Ship) -> None:
    """Build the picture of a ship as she is now, with her fallen masts and shot holes."""
    card = ship.card
    if card.is_battery:
        ui.picture(box, looks.fort(ship))
        ui.tip(box, f"A battery, which never moves. Guns left: {ship.masts} of {len(card.guns)}.")
        return
    ui.picture(box, looks.card_picture(ship.seat, card, ship.masts_lost))
    whole = f"{card.flag} {card.hull}, with {counted(len(card.guns), 'mast')}."
    damaged = f"{card.flag} {card.hull}. Masts standing: {ship.masts} of {len(card.guns)}."
    ui.tip(box, damaged if ship.masts_lost else whole)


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
    portrait(ui, picture, ship)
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
    """Yield a line for each source of abilities. One that she has already is not given twice."""
    given = {ship.card.ability}

    def once(ability: Ability) -> str:
        repeated = ability in given
        given.add(ability)
        return f"{ability.label} again, which counts once." if repeated else ability.text

    if ability := ship.card.ability:
        yield f"{ability.label}: {ability.text}"
    for person in dict.fromkeys(ship.crew):
        aboard = f"{ship.crew.count(person)} aboard, each filling a space."
        yield f"{person.name}: {' '.join(map(once, person.abilities)) or aboard}"
    for treasure in ship.treasures:
        power = treasure.text if treasure.kind is Boon.ONCE else once(treasure.ability)
        yield f"{treasure.name}: {power}"


def note_wordings(ship: Ship) -> list[str]:
    """Return all that is special about a ship: a line each, then run together, then just named."""
    notes = list(_notes(ship))
    return ["\n".join(notes), " ".join(notes), ", ".join(note.split(":")[0] for note in notes)]


def wide(ui: Layout, box: FRect, ship: Ship, owner: str, plight: str) -> None:
    """Build the card that goes in the bar under the board."""
    picture, rest = split(box, 72, box.width - 72, gap=8)
    portrait(ui, picture, ship)
    lines, card = Column(rest), ship.card
    flag, name = split(lines.take(27), 1, 11, gap=5)
    ui.surface(flag, tokens.ensign(ui.px(23), card.flag), icon=False)
    ui.text(name, ship.name, 20, Face.TITLE, looks.LIVERIES[ship.seat].colour, LEFT)
    face, ink = (Face.BOLD, RED) if plight else (Face.ITALIC, FADED)
    kind = f"{card.flag} {'battery' if card.is_battery else card.hull}"
    about = f"{plight or kind} · {owner}"
    ui.text(lines.take(22, gap=2), about, 17, face, ink, LEFT, any_length=True)
    numbers(ui, lines.take(23), ship)
