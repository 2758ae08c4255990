"""Describes Golden Age 1718 to the shared menus."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Rect, Surface

from game.client.app.mode_spec import BattleWeight, ModeSpec, OptionsScreen, Preview, Switch
from game.client.base.dice_stats import Die, Throw
from game.client.modes.career.panels import guide, starts
from game.client.modes.career.panels.epilogue import HallOfFame
from game.client.modes.career.scene import CareerScene
from game.client.modes.career.story import story
from game.client.modes.career.view import looks
from game.client.modes.career.view.chart import ChartStage
from game.client.modes.career.view.legend import ZONES, zone_sign
from game.client.ui import palette
from game.client.ui.layout import LEFT, Column, Layout, split
from game.client.ui.style import BLUE, FADED, PAPER, RED, Face
from game.core.match import AnyMatch
from game.core.wording import counted
from game.rules.career.data import calendar
from game.rules.career.data.enums import Waters
from game.rules.career.data.map import PLAIN
from game.rules.career.data.tables import CAPTAIN
from game.rules.career.model.events import Beat, Clashed, Fired, Rolled
from game.rules.career.model.state import State


def _legend_mark(kind: Waters, size: int) -> Surface:
    return zone_sign(size * 0.8, kind)


def _preview(state: State, frame: Rect, text_size: int) -> Preview:
    stage = ChartStage(state, lambda cue, x=None: None)
    stage.preview = True
    stage.fit(frame, text_size / 24)
    return stage.draw_places


def _build_captain_choice(ui: Layout, box: FRect, screen: OptionsScreen) -> None:
    page, chosen = Column(box), screen.choices.get("captain", PLAIN)
    title, start, hall = split(page.take(38, gap=6), 1.1, 1.3, 1)
    starts.build_button(ui, start, screen)
    ui.text(title, "Your captain", 20, Face.TITLE, align=LEFT)
    ui.button(hall, "Hall of fame", partial(screen.open, HallOfFame), size=19)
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
            for trait, ink in ((famous.gift, palette.good_news()), (famous.flaw, RED))
        ]
        lines.append(("Each skull makes his pardon dearer.", Face.ITALIC, FADED))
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


SPEC = ModeSpec(
    seat_goals=("Who sails the year?",),
    seat_pictures=(looks.bust("captain"),),
    presets={
        "arcade": "Convoys, rivals and a hunter on the chart, and you at the helm.",
        "classic": "The plain game: patrol for merchants, and fight with dice.",
        "printed": "The rulebook, which is harder on a castaway.",
    },
    house_rules=(
        Switch("visit_stash", "Visit the stash", "A castaway draws on it only in its own cove."),
        Switch(
            "nassau_only", "Nassau only", "Once Nassau is closed, a castaway cannot buy or sell."
        ),
        Switch("fair_start", "Fair start", "No early storm sinks you, except on Hard."),
        Switch("convoys", "Convoys and rivals", "Named ships sail the chart, and can be waylaid."),
        Switch("hunter", "The hunter", "A named warship pursues an infamous captain."),
        Switch("varied_ships", "Varied ships", "Each has her own cargo, crew, trait and temper."),
        Switch("prize_crews", "Prize crews", "A prize that is sent in takes men with her."),
        Switch("boarding_moves", "Boarding moves", "Throw grenades, or offer quarter."),
        Switch("crew_shares", "Crew's shares", "The crew expect more after a rich month."),
        Switch("knacks", "Knacks", "Each skill and class of ship has a further use."),
        Switch("contracts", "Contracts", "Patrons always have work, due within a month."),
        Switch("perks", "Officers and relics", "Levels bring an officer, a relic or a fitting."),
        Switch("stories", "Stories", "Tales that remember, in place of random events."),
        Switch("rich_shores", "Rich shores", "Banks and buried treasure grow with your level."),
        Switch("dear_pardon", "Dear pardon", "A bribe counts for less, to match a richer sea."),
    ),
    switches=(
        Switch(
            "length",
            "The campaign",
            "Long begins in January. Short begins in July.",
            {"long": "Long", "short": "Short"},
        ),
        Switch(
            "difficulty",
            "Difficulty",
            "How keen the navy is, and how dear a pardon.",
            {"easy": "Easy", "normal": "Normal", "hard": "Hard"},
        ),
        Switch(
            "fights",
            "Sea fights",
            "Steer and fire yourself, or choose cards and roll.",
            {"helm": "At the helm", "dice": "Dice"},
        ),
    ),
    guide=guide.topics,
    legend=tuple((partial(_legend_mark, kind), name) for kind, (*_, name) in ZONES.items()),
    progress=lambda state: calendar.format_day(state.day),
    preview=_preview,
    scene=CareerScene,
    story=story,
    battle=lambda event: BattleWeight.FOUGHT if isinstance(event, Fired | Clashed | Beat) else None,
    throws=_throws,
    more_choices=_build_captain_choice,
)
