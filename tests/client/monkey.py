"""Posts seeded random input to the real loop. It finds new screens by pressing their buttons."""

from collections import Counter

import pygame

from game.client.base.input import BINDABLE, FIXED
from game.client.modes.battle.scene import HelmScene
from game.client.modes.naval.ship_controller import ShipInputController

LEAVING = ("Quit", "Title screen", "Replay")
WINDOW_EVENTS = (
    pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED,
)  # fmt: skip
TYPED = ("a", "<b>", "../", "é", "%{x}", "Con", "Гдыня", "海盗", "قرصان", "\ufe0f", " ")
FOREIGN_KEYS = ((ord("ö"), pygame.KSCAN_SEMICOLON), (ord("я"), pygame.KSCAN_Z), (0, 0))


class Monkey:
    """Counts the events that it posts to each screen in `events`, and what came of them in `seen`.

    `faults` has what was clipped or overlapped. Only the share `drawn` of frames is drawn. The rest
    are laid out, which is much quicker.
    """

    def __init__(self, rig, dice, drawn=0.2, resized=0.3):
        self.rig, self.dice, self.drawn = rig, dice, drawn
        self.events, self.seen, self.faults = Counter(), Counter(), {}
        usual = [*FIXED, *(pygame.key.key_code(key) for key, _ in BINDABLE.values()), pygame.K_z]
        self.keys = [*((key, 0) for key in usual), *FOREIGN_KEYS]
        self.gestures = {
            self.click_anywhere: 5, self.drag: 3, self.wander: 5, self.tap_key: 14,
            self.hold_key: 2, self.type: 2, self.turn_wheel: 2, self.disturb_window: 2,
            self.press_pad: 3, self.lean_stick: 1, self.escape: 1.5, self.resize: resized,
        }  # fmt: skip

    def rampage(self, events):
        rig, goal, draw = self.rig, self.events.total() + events, self.rig.app.draw
        checked = None
        while self.events.total() < goal:
            table = rig.table
            played = len(table.match.log) if hasattr(table, "match") else None
            rig.app.draw = draw if self.dice.random() < self.drawn else rig.lay_out
            # Several gestures in one frame are aimed at a screen that may have gone by then.
            for _ in range(self.dice.choice((1, 1, 1, 2, 4))):
                self.gesture()
            rig.frame(self.dice.choice((0, 0.016, 0.1, 2)))
            if rig.scene.widgets is not checked:
                checked = rig.scene.widgets
                where = rig.showing, rig.app.window.screen.size, rig.app.settings.scale
                self.faults |= dict.fromkeys(rig.layout_faults(), where)
            if played is not None and rig.table is table:
                self.seen["actions"] += max(0, len(table.match.log) - played)
                if not any(isinstance(scene, HelmScene) for scene in rig.app.scenes):
                    self.seen.update(animating=table.animating, thinking=table.thinking)
                    # A player is also shown their own face-down crew.
                    secrets = getattr(table.match.options, "hidden_crew", False)
                    assert table.animating or secrets or table.shown == table.match.view(None)
        rig.app.draw = draw

    def gesture(self):
        rig, dice = self.rig, self.dice
        buttons = [b for b in rig.scene.buttons if b.name not in LEAVING or dice.random() < 0.1]
        ship_controller, roll = getattr(rig.scene, "ship_controller", None), dice.random()
        if ship_controller and roll < 0.6:
            squares = tempting(ship_controller)
            self.click(rig.pixel_of(dice.choice(squares)) if squares else self.anywhere())
        elif buttons and roll < 0.3 + 0.4 * bool(ship_controller):
            self.click(dice.choice(buttons).rect.center)
        else:
            dice.choices(list(self.gestures), self.gestures.values())[0]()

    def post(self, kind, **details):
        self.events[self.rig.showing] += 1
        self.rig.post(kind, **details)

    def anywhere(self):
        return tuple(self.dice.randrange(-5, side + 5) for side in self.rig.app.window.screen.size)

    def point(self, pixel, held=False):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(held, 0, 0))

    def click(self, pixel, button=1):
        self.point(pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def click_anywhere(self):
        self.click(self.anywhere(), self.dice.choice((1, 1, 2, 3)))

    def drag(self):
        button = self.dice.choice((1, 1, 2, 3))
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.anywhere(), button=button)
        self.wander(held=button == 1)
        self.post(pygame.MOUSEBUTTONUP, pos=self.anywhere(), button=button)

    def wander(self, held=False):
        for _ in range(self.dice.randint(1, 4)):
            self.point(self.anywhere(), held)

    def hold_key(self):
        """Presses a key, which stays down until it next happens to be tapped."""
        key, scancode = self.dice.choice(self.keys)
        mod = self.dice.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode="")
        return {"key": key, "scancode": scancode, "mod": mod}

    def tap_key(self):
        self.post(pygame.KEYUP, **self.hold_key())

    def escape(self):
        """Closes any dialog, or it would spend most of its time in the rules."""
        if self.rig.scene is not self.rig.table:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=pygame.K_ESCAPE, scancode=0, mod=0, unicode="")

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.dice.choice(TYPED))

    def turn_wheel(self):
        self.post(pygame.MOUSEWHEEL, x=0, y=self.dice.choice((-1, 1)))

    def disturb_window(self):
        self.post(self.dice.choice(WINDOW_EVENTS))

    def press_pad(self):
        kind = self.dice.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        self.post(kind, instance_id=self.dice.randrange(2), button=self.dice.randrange(15))

    def lean_stick(self):
        axis, value = self.dice.randrange(6), self.dice.choice((0, 0, 0, 32767, -32768))
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def resize(self):
        self.rig.app.window.resize((self.dice.randint(1024, 1400), self.dice.randint(640, 900)))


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


def come_to_rest(rig):
    """Nothing is stuck: Esc leaves every dialog, and a game then waits for somebody or goes on."""
    for _ in range(12):
        if in_dialog := rig.scene is not rig.table and not isinstance(rig.scene, HelmScene):
            rig.key(pygame.K_ESCAPE)
    assert not in_dialog and any(button.press for button in rig.scene.buttons)
    if isinstance(table := rig.scene, HelmScene):
        table.playing, before = True, table.battle
        if table.awaiting_order:
            rig.wait(1.5)  # an earlier click is taken to be meant for the briefing
            rig.click(rig.app.window.screen.get_rect().center)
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
