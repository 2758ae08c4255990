"""Seeded random clicks, keys and resizes. It finds new screens by pressing their buttons."""

from collections import Counter
from random import Random

import pygame
import pytest

import game
from game.client.base.input import BINDABLE, FIXED
from game.client.modes.battle.scene import HelmScene
from game.client.modes.naval.ship_controller import ShipInputController
from tests.client.driver import InProcessBotRunner

EVENTS = 250
DRAWN = 0.2
LEAVING = ("Quit", "Title screen", "Replay")
WINDOW_EVENTS = (
    pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED,
)  # fmt: skip


def tempting(ship_controller):
    if isinstance(ship_controller, ShipInputController):
        islands = [island.square for island in ship_controller.sea.waters.islands]
        return [
            *islands,
            *ship_controller.sea.on,
            *(action.target for action in ship_controller.legal[:9] if action.target),
        ]
    return list(ship_controller.courses) or [
        ship.square for ship in (*ship_controller.ready, *ship_controller.drafted)
    ]


def meddle(rig, dice):
    width, height = rig.app.window.screen.size
    anywhere = (dice.randrange(-5, width + 5), dice.randrange(-5, height + 5))
    buttons = [b for b in rig.scene.buttons if b.name not in LEAVING or dice.random() < 0.1]
    ship_controller, roll = getattr(rig.scene, "ship_controller", None), dice.random()
    if ship_controller and roll < 0.6:
        squares = tempting(ship_controller)
        rig.click(rig.pixel_of(dice.choice(squares)) if squares else anywhere)
    elif buttons and roll < 0.3 + 0.4 * bool(ship_controller):
        rig.click(dice.choice(buttons).rect.center)
    else:
        dice.choices(
            [
                lambda: rig.click(
                    anywhere,
                    dice.choice((1, 1, 2, 3)),
                    (dice.randrange(width), dice.randrange(height)),
                ),
                lambda: rig.point(anywhere),
                lambda: rig.key(
                    dice.choice(
                        [
                            *FIXED,
                            *(pygame.key.key_code(k) for k, _ in BINDABLE.values()),
                            pygame.K_z,
                        ]
                    ),
                    mod=dice.choice((0, 0, 1, 64)),
                ),
                lambda: rig.type(dice.choice(["a", "<b>", "../", "é", "%{x}"])),
                lambda: rig.post(pygame.MOUSEWHEEL, x=0, y=dice.choice((-1, 1))),
                lambda: rig.post(dice.choice(WINDOW_EVENTS)),
                lambda: rig.post(
                    dice.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)),
                    instance_id=dice.randrange(2),
                    button=dice.randrange(15),
                ),
                lambda: rig.post(
                    pygame.CONTROLLERAXISMOTION,
                    instance_id=0,
                    axis=dice.randrange(6),
                    value=dice.choice((0, 0, 0, 32767, -32768)),
                ),
                lambda: rig.resize((dice.randint(1024, 1400), dice.randint(640, 900))),
            ],
            (8, 5, 14, 2, 2, 2, 3, 1, 0.3),
        )[0]()


def rampage(rig, dice, events):
    """Counts the events on each screen, and those in animations and bots' turns."""
    seen, draw = Counter(), rig.app.draw
    for _ in range(events):
        table, played = rig.table, len(rig.table.match.log) if hasattr(rig.table, "match") else None
        seen[rig.showing] += 1
        # Most frames are laid out and not drawn, which is several times quicker.
        rig.app.draw = draw if dice.random() < DRAWN else rig.lay_out
        meddle(rig, dice)
        rig.frame(dice.choice((0, 0.016, 0.1, 2)))
        assert not (faults := rig.layout_faults()), (
            faults,
            rig.showing,
            rig.app.window.screen.size,
        )
        if isinstance(table, HelmScene):
            seen["actions"] += max(0, len(table.match.log) - played)
        elif played is not None and rig.table is table:
            seen.update(
                actions=max(0, len(table.match.log) - played),
                animating=table.animating,
                thinking=table.thinking,
            )
            assert table.animating or table.shown == table.match.view(None)
    return seen


def come_to_rest(rig):
    """Nothing is stuck: Esc leaves every dialog, and a game then waits for somebody or goes on."""
    for _ in range(12):
        if rig.scene is not rig.table:
            rig.key(pygame.K_ESCAPE)
    assert rig.scene is rig.table and any(button.press for button in rig.scene.buttons)
    if isinstance(table := rig.table, HelmScene):
        table.playing, before = True, table.battle
        rig.until(lambda: table.battle is not before or rig.scene is not table)
    elif table := hasattr(rig.table, "match") and rig.table:
        pilot = table.controller
        if table.session.spectating:
            table.focus, pilot.playing = None, False
            rig.key(pygame.K_LEFT)
        before = len(table.match.log)
        if table.session.spectating:
            rig.key(pygame.K_RIGHT)
        rig.until(
            lambda: (
                table.awaiting_human
                or table.match.result
                or len(table.match.log) > before
                or rig.scene is not table
                or (table.session.spectating and not pilot.length)
            )
        )


@pytest.mark.parametrize(
    ("seed", "way_in", "scene"),
    [
        (1, ["Pirates' Raid"], "RaidScene"),
        (2, ["Pirates' Raid"], "RaidScene"),
        (3, ["Pirates' Raid"], "RaidScene"),
        (4, ["Spanish Main"], "SkirmishScene"),
        (5, ["Spanish Main", "Full game"], "SkirmishScene"),
        (6, ["Spanish Main", "Full game", "4 players"], "SkirmishScene"),
        (7, ["Empires of Sail", "»"], "ConquestScene"),
        (8, ["Empires of Sail", "6 players"], "ConquestScene"),
        (9, ["Golden Age 1718"], "CareerScene"),
        (10, ["Golden Age 1718", "Short", "bonnet"], "CareerScene"),
        (11, ["Set up", "3 ships"], "DuelScene"),
    ],
)
def test_the_monkey_breaks_nothing(rig, seed, way_in, scene, monkeypatch):
    dice = Random(seed)
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)  # for the seeds of new games
    rig.app.settings.follow_camera = True
    rig.press(*way_in, "Begin")
    rig.app.bot_runner = InProcessBotRunner(hurried=True)
    match = rig.table.match
    if match.mode == "conquest":  # or it would seldom get past the muster
        bot = game.bot(match.mode, "normal", seed)
        while match.view(None).round < 8:
            match.play(bot.choose(match.view(match.to_act), match.legal()))
        rig.begin(match, "human", "human")
    seen = Counter()
    for _ in range(8):  # it may spend a whole bout in the menus
        seen += rampage(rig, dice, EVENTS)
        come_to_rest(rig)
        if seen[scene] and seen["Pause"] + seen["BattlePause"] and seen["actions"] > 8:
            return
    pytest.fail(f"the monkey hardly played: {seen}")
