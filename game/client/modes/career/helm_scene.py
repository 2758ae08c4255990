"""Runs a career's sea fight at the helm, over the career's own screen, and then hands back."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game import api
from game.api.external_bots import is_external
from game.client.app.app import App
from game.client.dialogs.guide import Guide
from game.client.dialogs.save import Save
from game.client.modes.battle.looks import Look
from game.client.modes.battle.menus import Buttons
from game.client.modes.battle.scene import Beat, HelmScene
from game.client.modes.career.view import looks, people
from game.client.play import bot_trouble
from game.client.session import save_slots
from game.client.session.session import Session
from game.client.ui.layout import Layout
from game.core.chance import Scripted, derive_seed
from game.core.events import Event
from game.core.record import Entry
from game.core.wording import counted
from game.rules.battle.events import Fired
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import BY_NOTATION, Order, Sail
from game.rules.battle.state import Battle, Fate, Intent
from game.rules.battle.step import step
from game.rules.career.combat import helm, helm_ships
from game.rules.career.combat.helm_ships import OURS
from game.rules.career.data.enums import Calling, Nation
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model import events as told
from game.rules.career.model.decisions import Helm
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State

# Takes the fight's last state, with its damage, and the events that are still to be told.
HandBack = Callable[[State, list[Event]], None]

_NAVIES = {
    Nation.ENGLAND: ("red", "cross"),
    Nation.FRANCE: ("blue", "lozenge"),
    Nation.SPAIN: ("yellow", "saltire"),
}
_DICE_TIP = (
    "Leave the rest of this fight to the dice. All damage stays, "
    "and a merchant who has run well out of gunshot gets away."
)
_DUSK = 12  # seconds before nightfall, from which it is warned of
_FAR = 0.75  # of the distance at which an enemy is lost from sight


def _look(foe: Foe) -> Look:
    owner, emblem = _NAVIES[foe.nation] if foe.nation else ("green", "skull")
    if foe.flees:
        owner = "treasure" if foe.calling is Calling.TREASURE else "convoy"
    return Look(foe.name, owner, emblem, people.crew(foe).leader)


class HelmFight(HelmScene):
    def __init__(
        self,
        app: App,
        session: Session,
        hand_back: HandBack,
        *,
        saved: bool,
        script: Sequence[Entry[Event]] | None = None,
    ) -> None:
        """Take up the fight that the match is in. A replay gives its whole log as the `script`."""
        self.session, self.match = session, session.match
        self._hand_back, self._saved, self._script = hand_back, saved, script
        self._last: State = self.match.view(None)  # the latest in which she was at the helm
        self._untold: list[Event] = []
        scene = scene_of(self._last, Helm)
        ours = Look(self._last.ship.name, "pirate", "skull", looks.captain_name(self._last))
        theirs = [_look(scene.foes[mark]) for mark in scene.marks]
        super().__init__(app, scene.battle, [ours, *theirs], [OURS] * session.human_to_act)
        self._final = scene.battle
        self._seat_bot()
        self._was_lashed = False
        self._coach.broadsides = _broadsides_in(self.match.log)  # coach once in a career
        if not scene.battle.beat:
            self.announce("Take the helm!" if self.people else "Clear for action!")

    def _seat_bot(self) -> None:
        """Make the game's own bot, or prepare to ask a user's, if nobody else steers."""
        level = "" if self.people or self._script else self.session.holder(0)
        self._external = level if is_external(level) else ""
        seed = derive_seed(self.match.seed, "bot")
        self._bot = api.bot("career", level, seed) if level and not self._external else None
        self._skipping = False
        self.drop_bot_request()

    def drop_bot_request(self) -> None:
        self._asked = False
        self._answer: str | None = None

    def hand_over(self, seat: int, holder: str) -> None:
        self.session.data.players[seat].holder = holder
        self.app.bot_runner.stop_external_bots()
        self.give_helms(self._final, [OURS] * self.session.human_to_act)
        self._seat_bot()
        self.show(self._final, self.looks)

    def ready_for_beat(self) -> bool:
        """Wait for a user's bot, which is asked in another process."""
        if not (self._external and self.at_helm):
            return True
        if not self._asked:
            self.app.bot_runner.ask(self.match, self._external)
            self._asked = True
        self._answer = self._answer or bot_trouble.answer(self, 0)
        return bool(self._answer)

    @property
    def at_helm(self) -> bool:
        return isinstance(self.match.view(None).scene, Helm)

    def play_beat(self, orders: Mapping[int, Order]) -> Beat | None:
        if not (self.at_helm and (action := self._next_action(orders))):
            return None
        before, events = self._final, self._play(action)
        if self.at_helm:
            self._last = self.match.view(None)
            self._final = scene_of(self._last, Helm).battle
            self.ready_for_beat()  # so that a user's bot thinks while this one is shown
        elif action.verb == "steer":  # the career keeps no battle that is over
            rolls = Scripted(self.match.log[-1].rolls)
            self._final, _ = step(before, {OURS: BY_NOTATION[action.what]}, rolls)
            self.announce(self._verdict())
        else:
            return None
        beats = (event for event in events if isinstance(event, told.Beat))
        return self._final, [each for beat in beats for each in beat.events]

    def _next_action(self, orders: Mapping[int, Order]) -> Action | None:
        match = self.match
        if self._bot:
            chosen: Action = self._bot.choose(match.view(0), match.legal())
            return chosen
        if self._external:
            wanted = [self._answer]
            self.drop_bot_request()
        elif self._script is None:
            return helm.STEERING[orders[OURS]]
        else:
            wanted = [entry.notation for entry in self._script[len(match.log) : len(match.log) + 1]]
        return next((action for action in match.legal() if str(action) in wanted), None)

    def _play(self, action: Action) -> list[Event]:
        events = self.match.play(action)
        self.session.unsaved = self._saved
        self._untold += [event for event in events if not isinstance(event, told.Beat)]
        return events

    def _verdict(self) -> str:
        ours, *theirs = self._final.ships
        if ours.fate:
            return "Your ship is sinking" if ours.fate is Fate.SUNK else "Your ship is taken"
        fates = {ship.fate for ship in theirs}
        if Fate.STRUCK in fates:
            return "She is yours!"
        return "She is sunk" if Fate.SUNK in fates else "You have parted"

    def finish(self) -> None:
        self.app.close(self)
        self._hand_back(self._aftermath(), self._untold)

    def _aftermath(self) -> State:
        """Return the ships as the fight has left them. It is only for drawing."""
        state, scene = self._last, scene_of(self._last, Helm)
        ours, *theirs = self._final.ships
        foes = list(scene.foes)
        for mark, fought in zip(scene.marks, theirs, strict=True):
            foe = helm_ships.after_battle(foes[mark], fought)
            foes[mark] = replace(foe, fate="sunk") if fought.fate is Fate.SUNK else foe
        ship = helm_ships.after_battle(state.ship, ours)
        return replace(state, ship=ship, scene=replace(scene, foes=tuple(foes)))

    def skip(self) -> None:
        """Play the rest of a fight that is only being watched, and go on."""
        self._skipping = True  # a user's bot takes it up again with each answer
        while self.ready_for_beat():
            if not self.play_beat({}):
                self.finish()
                return

    def _leave_to_the_dice(self) -> None:
        if self.app.scene is not self:
            self.app.close(self.app.scene)
        if self.at_helm:
            self._play(helm.LEAVING)
        self.finish()

    @property
    def _lashed(self) -> bool:
        return bool(self.battle.boarding_of(OURS))

    def update(self) -> None:
        if not self.people and (self._skipping or self.app.settings.speed == "instant"):
            self.skip()
            return
        if self._lashed != self._was_lashed:
            self._was_lashed = self._lashed
            self.refresh()
        super().update()

    def build_bar(self, ui: Layout, bar: FRect) -> None:
        super().build_bar(ui, bar)
        box = bar.move_to(width=100)
        if self.people:
            press = None if self._lashed else self._leave_to_the_dice
            ui.button(box, "Dice", press, "roll instead", size=19, id="dice")
            ui.tip(box, _DICE_TIP)
        else:
            ui.button(box, "Skip", self.skip, size=19)

    def status(self) -> str:
        ours = self.battle.ships[OURS]
        return f"Powder for {counted(-(-(ours.powder or 0) // ours.design.guns), 'broadside')}"

    def prompt(self) -> str:
        battle, ours = self.battle, self.battle.ships[OURS]
        if self._skipping:
            return "The bot is playing out the fight."
        if not self.people or battle.outcome:
            return ""
        dark_in = ((battle.nightfall or 0) - battle.beat) // BEATS_A_SECOND
        if dark_in < _DUSK:
            return f"Night will part you in {counted(dark_in + 1, 'second')}."
        if _is_getting_away(battle) and ours.order.sail is Sail.FULL:
            return "She is nearly out of sight. Steer after her, or press Dice and roll for her."
        if _is_getting_away(battle):
            return "She is nearly out of sight. Set full sail, and keep the wind off your bow."
        if not ours.powder:
            return "Your guns are silent. Come alongside and grapple, or sail away."
        return super().prompt()

    def menu(self) -> Buttons:
        app, session = self.app, self.session
        buttons = {"How to play": self.show_guide, **super().menu()}
        if self.people and not self._lashed:
            buttons["Leave to the dice"] = self._leave_to_the_dice
        if self._saved:
            name, keep = save_slots.suggested_name(session), partial(save_slots.save, session)
            buttons["Save"] = lambda: app.open(Save(app, "game", name, keep))
        return buttons | {
            "Load": app.nav.load_menu,
            "Title screen": app.nav.title,
            "Quit": app.nav.quit,
        }

    def show_guide(self) -> None:
        self.app.open(Guide(self.app, "career", self.match.options))


def _broadsides_in(log: Sequence[Entry[Event]]) -> int:
    beats = (event for entry in log for event in entry.events if isinstance(event, told.Beat))
    return sum(isinstance(e, Fired) and e.ship == OURS for beat in beats for e in beat.events)


def _is_getting_away(battle: Battle) -> bool:
    ours = battle.ships[OURS]
    running = (s for s in battle.enemies(ours) if s.captain and s.captain.intent is Intent.FLEE)
    return any(ours.distance(*ship.position) > _FAR * (battle.escape or 0) for ship in running)
