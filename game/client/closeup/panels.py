"""Lays out the bars above and below a close-up: who is fighting, the dice and the odds."""

from pygame import FRect, Rect, Surface

from game.client.board.dice import die_picture
from game.client.closeup.fight import Force, Outcome, Roll
from game.client.closeup.stage import Stage
from game.client.ui.layout import LEFT, RIGHT, Column, Layout, split
from game.client.ui.style import BRASS, CREAM, GOLD, Face

_TOP, _BOTTOM = 78, 126  # design units
_WIDEST = 1400
_WOOD, _DIM = "#1c1009", "#b9a582"
_VERDICTS = {Outcome.HIT: GOLD, Outcome.TURNED: CREAM, Outcome.MISS: _DIM}
_TUMBLE_RATE = 14  # faces a second


def stage_area(ui: Layout) -> Rect:
    """Return the part of the window between the bars."""
    height = min(ui.window.height - _TOP - _BOTTOM, ui.window.width / 2)
    width = min(ui.window.width, height * 3)
    return ui.pixels(ui.centred(width, height).move(0, (_TOP - _BOTTOM) / 2))


def contents(stage: Stage) -> object:
    """Return a value that changes whenever the bars must be laid out again."""
    tumbling = not stage.thrown and int(stage.time * _TUMBLE_RATE)
    return id(stage), tumbling, stage.thrown, len(stage.landed), stage.decided, *stage.lost.values()


def build_ui(ui: Layout, stage: Stage) -> None:
    area, fight = FRect([edge / ui.unit for edge in stage.camera.area]), stage.fight
    width = min(ui.window.width, _WIDEST) - 36
    top = FRect(0, 0, width, _TOP - 14).move_to(midbottom=(area.centerx, area.top - 9))
    left, middle, right = split(top, 1, 1.25, 1, gap=12)
    for force, box, align in zip(stage.sides, (left, right), (LEFT, RIGHT), strict=True):
        _build_plate(ui, box, force, stage.lost[force.seat], align)
    words, ink = (fight.result, GOLD) if stage.decided else (fight.headline, CREAM)
    ui.text(middle, words, 26, Face.BOLD, ink, any_length=True)

    bottom = FRect(0, 0, width, _BOTTOM - 16).move_to(midtop=(area.centerx, area.bottom + 11))
    odds, rolls, skip = split(bottom, 1, 2.3, 1, gap=12)
    ui.text(odds, fight.odds, 20, Face.ITALIC, CREAM, LEFT)
    ui.text(skip, "Click or press a key to skip.", 18, Face.ITALIC, _DIM, RIGHT)
    _build_dice(ui, rolls, stage)


def draw_frame(screen: Surface, area: Rect, unit: float) -> None:
    """Fill the window round the stage."""
    whole, line = screen.get_rect(), max(2, round(3 * unit))
    for part in (
        Rect(0, 0, whole.width, area.top),
        Rect(0, area.bottom, whole.width, whole.height - area.bottom),
        Rect(0, area.top, area.left, area.height),
        Rect(area.right, area.top, whole.width - area.right, area.height),
    ):
        screen.fill(_WOOD, part)
    for y in (area.top - line, area.bottom):
        screen.fill(BRASS, (0, y, whole.width, line))


def strength(force: Force, lost: int) -> str:
    """Return what the force has left."""
    if force.armies is not None:
        return f"Armies: {force.armies - lost}"
    if force.fort:
        return f"Guns: {force.fort.guns - lost}"
    return (
        f"Masts: {force.ship.masts - lost}" if force.ship and force.ship.masts is not None else ""
    )


def _build_plate(ui: Layout, box: FRect, force: Force, lost: int, align: float) -> None:
    shares = (1, 34) if align == LEFT else (34, 1)
    swatch, words = [*split(box, *shares, gap=10)][:: 1 if align == LEFT else -1]
    colour = Surface(ui.pixels(swatch).size)
    colour.fill(CREAM)
    colour.fill(force.colour, colour.get_rect().inflate(-2, -2))
    ui.surface(swatch, colour, icon=False)
    lines = Column(words)
    ui.text(lines.take(34), force.name, 25, Face.TITLE, CREAM, align, any_length=True)
    owner, count = [*split(lines.rest, *((2, 1) if align == LEFT else (1, 2)))][
        :: 1 if align == LEFT else -1
    ]
    ui.text(owner, force.owner, 19, Face.ITALIC, _DIM, align, any_length=True)
    ui.text(count, strength(force, lost), 21, Face.BOLD, GOLD if lost else CREAM, 1 - align)


def _build_dice(ui: Layout, box: FRect, stage: Stage) -> None:
    fight = stage.fight
    rolls = [(roll, fight.attacker) for roll in fight.attack if roll.face]
    rolls += [(roll, fight.defender) for roll in fight.defence]
    pitch, gap = min(100, box.width / max(1, len(rolls))), 44 * bool(fight.defence)
    x = box.centerx - (pitch * len(rolls) + gap) / 2
    for number, (roll, force) in enumerate(rolls):
        cell = FRect(x + pitch * number + gap * (force is fight.defender), box.y, pitch, box.height)
        _build_die(ui, cell, roll, force.colour, stage, number)


def _build_die(ui: Layout, box: FRect, roll: Roll, colour: str, stage: Stage, number: int) -> None:
    assert roll.face
    face = roll.face if stage.thrown else (int(stage.time * _TUMBLE_RATE) * 5 + number * 2) % 6 + 1
    column, side = Column(box), min(60, box.width - 8)
    picture = die_picture(ui.px(side) - 2, colour, face)
    ui.surface(column.take(62), picture, f"die {face}")
    if roll.need:
        ui.text(column.take(22), roll.need, 18, colour=CREAM)
    if number in stage.landed:
        ui.text(column.rest, roll.verdict, 21, Face.BOLD, _VERDICTS[roll.outcome])
