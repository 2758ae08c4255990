"""Runs a battle on screen: it takes the players' orders, keeps time, and pauses."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence

from pygame import FRect, Rect, Surface

from game.client.app.app import App
from game.client.app.scene import Scene
from game.client.audio import Cue, Soundscape
from game.client.base.clock import RATE
from game.client.base.helm_input import MOUSE, Control, Steering
from game.client.base.input import Command, Input
from game.client.dialogs.settings_menu import SettingsMenu
from game.client.missions import goals
from game.client.missions.display import MissionDisplay
from game.client.modes.battle import boarding_panel, hud
from game.client.modes.battle.boarding_panel import BoardingPanel
from game.client.modes.battle.coach import COACHED, OPENING, Coach, how_to_steer
from game.client.modes.battle.controls import Controls, Pilot
from game.client.modes.battle.looks import Look
from game.client.modes.battle.menus import BattlePause, Buttons
from game.client.modes.battle.view import BattleView
from game.client.ui.layout import Layout
from game.client.ui.style import CREAM, GOLD, Face
from game.core.board import Scenery
from game.core.chance import Seeded
from game.core.events import Event
from game.missions.progress import Progress
from game.rules.battle.boarding import within_grapple
from game.rules.battle.events import Clashed, Grappled, StormRose
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Helm, Order, Sail, Shot
from game.rules.battle.state import Battle, Boarding
from game.rules.battle.step import step

Beat = tuple[Battle, Sequence[Event]]

_STEPS_A_BEAT = RATE // BEATS_A_SECOND
_OPENING, _RESUMING, _BANNER = RATE, RATE // 2, 2 * RATE  # steps
_PRESSED = 0.5  # of a key, or of a stick that is more than drifting


class HelmScene(Scene):
    soundscape = Soundscape.DUEL
    bar_height = 62  # design units
    beside = 0  # design units at the right of the window, which the ships keep out of
    mission: MissionDisplay | None = None
    awaiting_order = False  # the battle stands still until a person first steers or clicks

    def __init__(
        self,
        app: App,
        battle: Battle,
        looks: Sequence[Look],
        people: Sequence[int],
        landmarks: tuple[Scenery, ...] = (),
    ) -> None:
        """`looks` are by ship, and `people` are the ships that are steered from this screen."""
        super().__init__(app)
        self._landmarks = landmarks
        self.give_helms(battle, people)
        self._plates: hud.Plates | None = None
        self._area = self._room = Rect()
        self.show(battle, looks)

    def give_helms(self, battle: Battle, people: Sequence[int]) -> None:
        """Set the ships that are steered from this screen. `show` must follow."""
        self.people, self._coach = people, Coach(people)
        ships = [battle.ships[ship] for ship in people]
        self.controls = Controls(ships, self.app.gamepad.connected)
        self._orders_shown: list[tuple[Sail, Shot, str | int | None]] = []

    def ready_for_beat(self) -> bool:
        """Return False to have the battle stand still until an order has come."""
        return True

    @abstractmethod
    def play_beat(self, orders: Mapping[int, Order]) -> Beat | None:
        """Play a beat with the people's orders, by ship. Return None if there is none to play."""

    @abstractmethod
    def finish(self) -> None:
        """Go on from the battle. This is called once, `ending_pause` after its last beat."""

    def status(self) -> str:
        """Return a few words for the top of the window."""
        if self.mission:
            return f"{goals.time_left(self.mission.progress, True)} left"
        return hud.clock((self.battle.outcome or self.battle).beat)

    def menu(self) -> Buttons:
        """Return the buttons of the pause menu, besides Resume and Controls."""
        return {"Settings": lambda: self.app.open(SettingsMenu(self.app))}

    def show_guide(self) -> None:
        self.pause()

    @property
    def battle(self) -> Battle:
        return self.view.battle

    @property
    def pace(self) -> float:
        """Return how fast the battle runs, where 1 is real time."""
        return self.app.settings.battle_speed / 100

    @property
    def ending_pause(self) -> float:
        """Return the seconds of the battle's time from its last beat to `finish`."""
        return 2.4

    @property
    def busy(self) -> bool:
        return True

    @property
    def steers(self) -> bool:
        return bool(self.people)

    def show(self, battle: Battle, looks: Sequence[Look]) -> None:
        """Show another battle, or another moment of this one, with nothing left of the last."""
        self.view = BattleView(battle, looks, self.people, self.app.settings, self._landmarks)
        self.looks, self._boarding_panel = looks, BoardingPanel(looks)
        self.held = _OPENING if self.people else 0  # steps for which the battle stands still
        self._steps = _STEPS_A_BEAT - 1  # of the battle's time, which hit pauses and its speed bend
        self._due = self._tempo = 0.0  # the share of its next step that has passed, and how fast
        self._steps_since_end = 0
        self._banner, self._banner_steps = "", 0
        if self._area:
            self.view.fit(self._area, self._room, self.unit)
        self.refresh()

    def show_mission(self, progress: Progress | None, looks: Callable[[], Sequence[Look]]) -> None:
        """Bring a mission's bar and marks up to date. `looks` is asked if a ship has arrived."""
        if self.mission and progress:
            if self.mission.show(progress):
                self.refresh()
            if any(ship.id is not None and ship.id >= len(self.looks) for ship in progress.ships):
                self.looks = looks()
                self._boarding_panel.looks = self.looks
                self.refresh()

    def announce(self, words: str) -> None:
        self._banner, self._banner_steps = words, _BANNER

    def let_go(self) -> None:
        self.controls.let_go()
        self.held = max(self.held, _RESUMING * bool(self.people))
        self._tempo = 0

    def pause(self, reason: str = "") -> None:
        self.app.open(BattlePause(self.app, self.menu(), reason))

    def cancel(self) -> None:
        self.pause()

    def build_ui(self, ui: Layout) -> None:
        window = ui.window
        bar = FRect(8, window.bottom - self.bar_height - 4, window.width - 16, self.bar_height)
        self._plates = hud.Plates(ui, self.battle, self.looks)
        room = FRect(0, hud.TOP, window.width - self.beside, bar.top - hud.TOP - 24)
        if self.mission:
            rest = self.mission.build_bar(ui, room.inflate(900 - room.width, -4))
            top = rest.top + 30  # so that the tallest masts stay clear of it
            room = FRect(0, top, room.width, room.bottom - top)
        self._room = ui.pixels(room)
        self._area = Rect((0, 0), ui.size)
        self.view.fit(self._area, self._room, ui.unit)
        self.build_bar(ui, bar)

    def build_bar(self, ui: Layout, bar: FRect) -> None:
        """Add what lies along the foot of the window."""
        keys, pilots = self.app.settings.helm_keys, self.controls.pilots
        if len(pilots) == 1:
            hud.build_orders(ui, bar.inflate(-220, 0), pilots[0], keys)
        elif pilots:
            hud.build_devices(
                ui, bar.move_to(width=bar.width - 105), self.controls, self.looks, keys
            )
        ui.button(
            bar.move_to(width=100).move_to(right=bar.right), "Menu", self.pause, "Esc", size=19
        )

    def steer(self, given: Steering) -> bool:
        if given.control is Control.PAD_LOST:
            if self.controls.owner(given.device):
                self.pause("A gamepad was unplugged.")
        elif given.control is Control.FOCUS_LOST:
            self.pause("The window lost the focus.")
        elif given.control is Control.PAUSE:
            if given.value:
                self.pause()
        elif pilot := self.controls.owner(given.device):
            if self.awaiting_order and given.control is Control.FIRE:
                return True  # its keys also dismiss a briefing, so it may be a stray press
            pilot.take(given)
            self.awaiting_order &= abs(given.value) <= _PRESSED
            self.view.effects.end_pause()  # no press waits for a hit pause
        return given.control is not Control.OTHER_KEY

    def handle_input(self, given: Input) -> None:
        pilot, camera, command = self.controls.with_mouse, self.view.camera, given.command
        if command is Command.HELP:
            self.show_guide()
        elif not self.people or command is Command.CANCEL:
            super().handle_input(given)
        elif command is Command.CLICK and (button := self.button_at(given.pixel)):
            self.press(button)
        elif not (pilot and camera):
            return
        elif command is Command.CLICK:
            if self.awaiting_order and self.held > 1:
                return  # so soon that it was meant for the briefing
            self.awaiting_order = False
            if pilot.mark is not None or self.battle.boarding_of(pilot.ship):
                pilot.press(Control.FIRE)
            pilot.device, pilot.mark = MOUSE, camera.place_at(given.pixel)
        elif command is Command.PUT_DOWN and min(given.pixel) >= 0:
            ship = self.battle.ships[pilot.ship]
            close = self.battle.boarding_of(ship.id) or within_grapple(self.battle, ship)
            pilot.press(Control.BOARD if close else Control.SHOT)
        elif given.wheel:
            pilot.press(Control.FULL_SAIL if command is Command.SCROLL_UP else Control.BATTLE_SAIL)

    def update(self) -> None:
        if self.mission and self.mission.update():
            return  # somebody has begun to speak
        if self.controls.plug_in(self.app.gamepad.connected):
            self.refresh()
        self._follow_pointer()
        self._note_orders()
        self._banner_steps = max(0, self._banner_steps - 1)
        if self.awaiting_order and self.people:
            self.held, self._tempo = max(1, self.held - 1), 0
            self._banner, self._banner_steps = "Steer or click to begin", 1
        elif self.held:
            self.held, self._tempo = self.held - 1, 0
        else:
            self.advance()

    def advance(self) -> None:
        """Let one step of the real clock pass. A dialog can call this to keep the sea alive."""
        self._tempo = self.pace * self.view.effects.tempo()
        self._due += self._tempo
        while self._due >= 1:
            if (self._steps + 1) % _STEPS_A_BEAT == 0 and not self.ready_for_beat():
                self._due = self._tempo = 0
                return
            self._due -= 1
            self._steps += 1
            if self._steps % _STEPS_A_BEAT == 0:
                self._beat()
            self.view.covered = self._boarding_size(self.unit)[1] * bool(self._boardings)
            self.view.step((self._steps % _STEPS_A_BEAT + 1) / _STEPS_A_BEAT)
            self._play_sounds()
            if self._steps_since_end:
                self._steps_since_end += 1
                if self._steps_since_end == 2 + round(self.ending_pause * RATE):
                    self.finish()
                    return

    def draw(self, screen: Surface, blend: float) -> None:
        on_top = self.app.scene is self
        blend = min(1.0, self._due + blend * self._tempo) if self._tempo else 1.0
        share = (self._steps % _STEPS_A_BEAT + blend) / _STEPS_A_BEAT
        battle, unit, room = self.battle, self.unit, self._room
        helms = {pilot.ship: pilot.helm(battle.ships[pilot.ship]) for pilot in self.controls.pilots}
        if self.mission:
            self.view.goals = self.mission.marks
        self.view.draw(screen, share, blend, self.app.ambient_time, helms)
        if not on_top:
            return
        if self.held or not self.people:  # now, since reading its picture would hold up a frame
            boarding_panel.backdrop(self._boarding_size(unit))
        for pilot in self.controls.pilots:
            if words := self._label(pilot):
                self.view.draw_label(screen, pilot.ship, words)
        self._draw_boardings(screen, battle.beat - 1 + share)
        super().draw(screen, blend)
        assert self._plates
        self._plates.draw(screen, battle)
        hud.draw_line(screen, self.status(), (room.centerx, round(34 * unit)), 22 * unit, CREAM)
        if not self._boardings:
            hud.draw_line(
                screen,
                self.prompt(),
                (room.centerx, room.bottom + round(4 * unit)),
                22 * unit,
                CREAM,
            )
        if self.mission:
            self.mission.draw_news(screen, room, self.view.ship_rects)
        if self._banner_steps:
            at = room.centerx, room.top + round(44 * unit)
            hud.draw_line(screen, self._banner, at, 44 * unit, GOLD, Face.TITLE)

    def prompt(self) -> str:
        """Return the line above the bar, which tells one who plays alone what to do."""
        battle, pilots = self.battle, self.controls.pilots
        if not pilots or battle.outcome:
            return ""
        if all(battle.ships[pilot.ship].fate for pilot in pilots):
            return "You are out of the fight. Watch its end, or open the menu."
        if len(pilots) > 1:
            return ""
        if self.awaiting_order:
            return how_to_steer(pilots[0], self.app.settings.helm_keys)
        return self._coach.advice(battle, pilots[0], self.app.settings.helm_keys)

    @property
    def _boardings(self) -> list[Boarding]:
        """List those that a person is in, or the first if everybody is watching."""
        lashed = self.battle.boardings
        if not self.people:
            return list(lashed[:1])
        return [b for b in lashed if b.attacker in self.people or b.defender in self.people]

    def _beat(self) -> None:
        orders = {pilot.ship: pilot.order(self.battle) for pilot in self.controls.pilots}
        played = None if self._steps_since_end else self.play_beat(orders)
        if played is None:  # the ships sail on, for the eye alone
            circling = {ship.id: Order(Helm.PORT, Sail.BATTLE) for ship in self.battle.ships}
            steered = orders if self.app.scene is self else {}
            played = step(self.battle, circling | steered, Seeded(self.battle.beat))
            self._steps_since_end = self._steps_since_end or 1
        else:
            self.app.audio.raise_battle_music()
        battle, events = played
        self.view.add_ships(battle, self.looks)
        self.view.show_beat(battle, events)
        for event in events:
            self._coach.note(event, battle.beat)
            if isinstance(event, Clashed):
                self._boarding_panel.note(event, battle.beat)
            elif isinstance(event, Grappled) and self._boardings:
                unit = self._boarding_size(self.unit)[1] / boarding_panel.SIZE[1]
                self._boarding_panel.preload((event.ship, event.by), unit)
            elif isinstance(event, StormRose):
                self.announce("A storm is closing in")

    def _play_sounds(self) -> None:
        camera, sounds = self.view.camera, self.view.effects.sounds
        for cue, at in sounds if camera else ():
            assert camera
            self.app.audio.play(cue, 2 * camera.pixel(at).x / camera.area[2] - 1)
        sounds.clear()

    def _follow_pointer(self) -> None:
        """Move the mouse's mark, unless the pointer has gone to press a button."""
        pilot, pointer = self.controls.with_mouse, self.app.pointer
        steering = pilot and pilot.mark is not None and self.view.camera
        if pilot and steering and min(pointer) >= 0 and not self.button_at(pointer):
            pilot.mark = steering.place_at(pointer)

    def _note_orders(self) -> None:
        """Show a change of sail, shot or device at once, before the beat that carries it out."""
        pilots = self.controls.pilots
        now, before = [(p.sail, p.shot, p.device) for p in pilots], self._orders_shown
        if now != before:
            self.refresh()
        for pilot, (sail, shot, _) in zip(pilots, before or now, strict=True):
            if pilot.shot is not shot:
                self.view.effects.replace_caption(pilot.ship, hud.SHOT_NAMES[pilot.shot])
                self.app.audio.play(Cue.TALLY)
            if pilot.sail is not sail:
                self.view.effects.replace_caption(pilot.ship, hud.SAIL_NAMES[pilot.sail])
                self.app.audio.play(Cue.SAIL)
        self._orders_shown = now

    def _label(self, pilot: Pilot) -> str:
        battle, keys = self.battle, self.app.settings.helm_keys
        ship = battle.ships[pilot.ship]
        if ship.fate or battle.outcome or battle.boarding_of(ship.id):
            return ""
        if within_grapple(battle, ship):
            return f"{pilot.label(Control.BOARD, keys)} grapples"
        if ship.id in self.view.targets and self._coach.broadsides < COACHED * len(self.people):
            return f"{pilot.label(Control.FIRE, keys)} fires!"
        if ship.hidden:
            return "Hidden by fog"
        if len(self.people) > 1:
            return f"{self.looks[ship.id].name} · {pilot.shot}"
        return "You" if battle.beat < OPENING or self.held else ""

    def _boarding_size(self, unit: float) -> tuple[int, int]:
        width, height = boarding_panel.SIZE
        return round(width * unit), round(height * unit)

    def _draw_boardings(self, screen: Surface, beat: float) -> None:
        boardings, keys = self._boardings, self.app.settings.helm_keys
        for number, boarding in enumerate(boardings):
            rect = Rect((0, 0), self._boarding_size(self.unit))
            x = self._room.centerx + (number - (len(boardings) - 1) / 2) * rect.width * 1.02
            rect.midbottom = round(x), self._room.bottom + round(18 * self.unit)
            labels = {
                pilot.ship: (pilot.label(Control.FIRE, keys), pilot.label(Control.BOARD, keys))
                for pilot in self.controls.pilots
            }
            self._boarding_panel.draw(screen, rect, self.battle, boarding, beat, labels)
