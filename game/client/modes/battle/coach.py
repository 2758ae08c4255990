"""Chooses the line of advice that one who plays alone is shown."""

from collections.abc import Sequence

from game.client.base import helm_input
from game.client.base.helm_input import KEY_SETS, MOUSE, Control, HelmKeys
from game.client.modes.battle import marks
from game.client.modes.battle.controls import Pilot
from game.core.events import Event
from game.rules.battle import sailing, weather
from game.rules.battle.events import Fired, Hit, MastFell
from game.rules.battle.geometry import BEATS_A_SECOND
from game.rules.battle.orders import Sail, Shot
from game.rules.battle.state import Battle

OPENING = 5 * BEATS_A_SECOND
COACHED = 3  # broadsides, until which a player is told how to fire
_WARNED_FOR = 4 * BEATS_A_SECOND


def how_to_steer(pilot: Pilot, keys: HelmKeys) -> str:
    if pilot.device == MOUSE:
        return "She steers for the pointer. Click to fire."
    if isinstance(pilot.device, int):
        return "Push the stick the way you want to go. A fires."
    a, d, left, right = (
        helm_input.key_label(key_set, control, keys)
        for key_set in KEY_SETS
        for control in (Control.PORT, Control.STARBOARD)
    )
    return f"Steer with {left} and {right}, or {a} and {d}. Or click the water, and point."


class Coach:
    def __init__(self, people: Sequence[int]) -> None:
        self.broadsides = 0  # that people have fired
        self._people = people
        self._blows: dict[str, int] = {}  # the beat of the last of each kind that has a warning

    def note(self, event: Event, beat: int) -> None:
        match event:
            case Fired() if event.ship in self._people:
                self.broadsides += 1
            case Hit(by=None) if event.ship in self._people:
                self._blows["fort"] = beat
            case Hit(shot=Shot.CHAIN) if event.ship in self._people:
                self._blows["chain"] = beat
            case MastFell(standing=0) if event.ship in self._people:
                self._blows["dismasted"] = beat

    def advice(self, battle: Battle, pilot: Pilot, keys: HelmKeys) -> str:
        return self._warning(battle, pilot, keys) or self._teaching(battle, pilot, keys)

    def _warning(self, battle: Battle, pilot: Pilot, keys: HelmKeys) -> str:
        ship = battle.ships[pilot.ship]
        lately = [kind for kind, at in self._blows.items() if 0 <= battle.beat - at < _WARNED_FOR]
        if weather.in_the_storm(battle, ship):
            return "The storm is sinking you. Make for the clear water."
        if sailing.on_a_reef(battle, ship):
            return "The reef is tearing your hull. Make for deep water."
        if "dismasted" in lately:
            return "With no mast you are slow, but you can still turn and fire."
        if "chain" in lately and pilot.sail is Sail.FULL and ship.masts:
            key = pilot.label(Control.SAIL, keys)
            return f"Chain shot tears full sail twice as fast. Change to battle sail ({key})."
        if "fort" in lately:
            return "A fort is firing on you. Sail out past the broken red line."
        if sailing.point_of_sail(ship, battle.wind) < marks.SLOW and battle.beat > OPENING:
            return "You are heading into the wind. Turn away from the arrow to gather speed."
        return ""

    def _teaching(self, battle: Battle, pilot: Pilot, keys: HelmKeys) -> str:
        if self.broadsides >= COACHED:
            return ""
        if battle.beat < OPENING and not self.broadsides:
            return how_to_steer(pilot, keys)
        if self.broadsides and battle.ships[pilot.ship].assisted and pilot.device != MOUSE:
            key = pilot.label(Control.FIRE, keys)
            return f"Keep your side to her and hold {key}. Your crew will fire when they can hit."
        return "Your guns point sideways. Turn until an arc is gold, and then fire."
