"""Golden Age 1718 as the menus tell of it."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Rect, Surface

from game.client.career import looks
from game.client.career.epilogue import HallOfFame
from game.client.career.scene import CareerScene
from game.client.career.stages.chart import ZONES, ChartStage, zone_sign
from game.client.catalogue import Listing, Preview, Switch, Topic
from game.client.throws import Die, Throw
from game.client.ui import palette
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, PAPER, RED, Face
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.career import almanac
from game.rules.career.caribbean import PLAIN, Options
from game.rules.career.events import Rolled
from game.rules.career.state import State
from game.rules.career.tables import CAPTAIN
from game.rules.career.terms import Waters

if TYPE_CHECKING:
    from game.client.screens.new_game import NewGame


def _guide(_: Options) -> tuple[Topic, ...]:
    return (
        Topic(
            looks.icon("scroll"),
            "The pardon",
            "Give yourself up off any town by 31 December, with a bribe. The panel shows your "
            "chance. What you keep is what you retire on; if you are refused, you hang.",
        ),
        Topic(
            looks.icon("spyglass"),
            "Hunting",
            "Click a place on the chart to sail there, a link a day, and patrol. Large towns "
            "have the most merchants, and the most warships. Every roll is 1 to 100, and low is "
            "yes.",
        ),
        Topic(
            looks.icon("cannon"),
            "A fight",
            "Shoot her sails so that she cannot run, her hull so that she strikes, or her crew. "
            "Then board. Every hit spoils the prize a little. With no crew left, you are "
            "captured.",
        ),
        Topic(
            looks.icon("gold"),
            "Nassau",
            "Send up to three prizes in, and sell them there. Hire, upgrade, and refit every 90 "
            "days. Pay the crew monthly. From September the navy may close the port for good.",
        ),
        Topic(
            looks.icon("skull"),
            "Stash and haven",
            "Gold in a stash is never lost. A haven, built in a cove with 12 Lumber, mends your "
            "ship, grows rum and holds hostages, but must be manned and defended.",
        ),
        Topic(
            looks.icon("treasure-map"),
            "Towns and treasure",
            "A town is rich, but learn its guns and garrison first. A treasure map names a cove: "
            "land there with a strong party, and choose your way in and out.",
        ),
    )


def _key(kind: Waters, size: int) -> Surface:
    return zone_sign(size * 0.8, kind)


def _preview(state: State, frame: Rect, lettering: int) -> Preview:
    stage = ChartStage(state, lambda _: None)
    stage.bar = 0
    stage.fit(frame, lettering / 24)
    return stage.draw_places


def _choose_captain(ui: Layout, box: FRect, screen: "NewGame") -> None:
    page, chosen = Column(box), screen.choices.get("captain", PLAIN)
    title, hall = split(page.take(38, gap=6), 2.6, 1)
    ui.text(title, "Your captain", 20, Face.TITLE, align=LEFT)
    ui.button(hall, "Hall of fame", lambda: screen.app.open(HallOfFame(screen.app)), size=19)
    keys = [PLAIN, *CAPTAIN.famous]
    for key, cell in zip(keys, split(page.take(88, gap=6), *[1] * len(keys), gap=3), strict=True):
        card = ui.card(
            cell, key, partial(screen.choose, "captain", key), BLUE if key == chosen else PAPER
        )
        card.chosen, inside = key == chosen, Column(cell.inflate(-10, -12))
        ui.picture(inside.take(56), looks.bust("captain" if key == PLAIN else key))
        skulls = CAPTAIN.famous[key].skulls if key != PLAIN else 0
        known = CAPTAIN.famous[key].name if skulls else "A captain of your own"
        ui.tip(cell, known + f", with {counted(skulls, 'skull')} on his head" * bool(skulls))
        row = inside.rest.inflate((skulls / 3 - 1) * inside.rest.width, 0)
        for skull in split(row, *[1] * skulls, gap=0) if skulls else ():
            ui.picture(skull, looks.icon("skull"))
    if famous := CAPTAIN.famous.get(str(chosen)):
        lines = [(famous.name, Face.BOLD, RED)] + [
            (f"{trait.name}: {trait.words}", Face.TEXT, ink)
            for trait, ink in ((famous.gift, palette.welcome()), (famous.flaw, RED))
        ]
        lines.append(
            ("Each skull is a price on his head, which makes a pardon dearer.", Face.ITALIC, FADED)
        )
    else:
        lines = [
            ("A captain of your own", Face.BOLD, RED),
            ("No gift and no flaw. The famous ones are all harder to save.", Face.ITALIC, FADED),
        ]
    for words, face, ink in lines:
        ui.text(page.take(25), words, 19, face, ink, LEFT)


def _throws(match: AnyMatch) -> Iterator[Throw]:
    die = Die("Shown rolls", tuple(range(1, 101)))
    return (Throw(0, die, event.roll) for event in match.events() if isinstance(event, Rolled))


LISTING = Listing(
    blurb="A pirate's year, for one · an hour or two",
    seat_goals=("Human plays; the rest are bots to watch",),
    seat_pictures=(looks.bust("captain"),),
    victories=("Pardoned",),
    switches=(
        Switch(
            "length",
            "The campaign",
            "Long begins in January, and is the easier. Short begins in July.",
            {"long": "Long", "short": "Short"},
        ),
    ),
    guide=_guide,
    legend=tuple((partial(_key, kind), name) for kind, (*_, name) in ZONES.items()),
    progress=lambda state: almanac.written(state.day),
    preview=_preview,
    scene=CareerScene,
    throws=_throws,
    more_choices=_choose_captain,
)
