"""Build the next state of a career, and its events, while one action is applied."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.transition import Transition
from game.rules.career.data import dice
from game.rules.career.data.dice import Odds
from game.rules.career.data.enums import MAX_RATING, Ware
from game.rules.career.data.tables import CAPTAIN, check_named
from game.rules.career.model.events import Logged, Reckoned, Rolled
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import RENOWN_PER_INFAMY, State
from game.rules.career.model.wording import LogValue

S = TypeVar("S")


class ActionInterrupted(Exception):
    """Stops a handler early, as when the ship sinks. The changes made so far are kept."""


def scene_of(state: State, kind: type[S]) -> S:
    """Return the state's scene, which the caller knows to be of this kind."""
    assert isinstance(state.scene, kind)
    return state.scene


class CareerTransition(Transition[State]):
    """Adds the career's updates, log entries and dice rolls to the generic transition."""

    def __init__(self, state: State, chance: Chance) -> None:
        super().__init__(state, chance)
        self.captain_hit = False  # one action wounds the captain once at most

    def update_ship(self, **changes: Any) -> None:
        self.update(ship=replace(self.state.ship, **changes))

    def update_captain(self, **changes: Any) -> None:
        self.update(captain=replace(self.state.captain, **changes))

    def update_haven(self, **changes: Any) -> None:
        self.update(haven=replace(self.state.the_haven, **changes))

    def update_scene(self, **changes: Any) -> None:
        assert self.state.scene
        self.update(scene=replace(self.state.scene, **changes))

    def log(self, entry: str, **values: LogValue) -> None:
        """Emit an entry of the captain's log. The values are ids and numbers, never wording."""
        plain = {name: str(it) if isinstance(it, str) else it for name, it in values.items()}
        self.emit(Logged(entry, plain))

    def log_and_interrupt(self, entry: str, **values: LogValue) -> None:
        """Emit a log entry, and cancel the standing order so that the player can react."""
        self.log(entry, **values)
        self.update(course=None)

    def passes(self, odds: Odds) -> bool:
        """Roll the check, and return whether it passed."""
        return self.roll(odds) <= odds.percent

    def roll(self, odds: Odds, *, captain_there: bool = True) -> int:
        """Roll the check and return the roll. A Shrunken Head may re-roll a failure."""
        roll = dice.percentile(self.chance)
        if check_named(odds.check).shown and odds.percent:
            self.emit(Rolled(odds.check, odds.percent, roll))
        if roll > odds.percent > 0 and captain_there and would_use_charm(self.state, odds):
            self.stow({Ware.SHRUNKEN_HEAD: -1})
            self.update(charm_held=False)
            self.log("charm")
            roll = dice.reroll_tens(self.chance, roll)
            self.emit(Rolled(odds.check, odds.percent, roll))
        return roll

    def successes(self, odds: Odds, tries: int) -> int:
        """Roll the check `tries` times with no events, and return how many passed."""
        return sum(dice.percentile(self.chance) <= odds.percent for _ in range(tries))

    def stow(self, changes: Mapping[Ware, int]) -> None:
        """Add wares to the ship or remove them, up to its room and down to 0."""
        for ware, change in changes.items():
            ship = self.state.ship
            change = max(-ship.store[ware], ship.fits(ware, change))
            self.update_ship(store=ship.store.plus({ware: change}))
            self.emit_gold_change(change if ware is Ware.GOLD else 0)

    def gain(self, store: Store) -> None:
        """Add a store to the ship's, maps included, as far as there is room."""
        self.stow(store.wares)
        self.update_ship(store=self.state.ship.store + Store(maps=store.maps))

    def stock_haven(self, changes: Mapping[Ware, int]) -> None:
        self.update_haven(store=self.state.the_haven.store.plus(changes))
        self.emit_gold_change(changes.get(Ware.GOLD, 0))

    def emit_gold_change(self, gold: int) -> None:
        if gold:
            self.emit(Reckoned(gold))

    def award_xp(self, xp: int) -> None:
        """Add experience, with a skill point for each level that it brings."""
        was = self.state.captain
        self.update_captain(xp=was.xp + xp)
        if levels := self.state.captain.level - was.level:
            self.update_captain(points=was.points + levels)
            self.log("level", level=self.state.captain.level)

    def credit(self, deed: str) -> None:
        """Add the experience and renown that captain.toml gives for the deed."""
        self.award_xp(CAPTAIN.xp.get(deed, 0))
        self.change_renown(CAPTAIN.renown.get(deed, 0))

    def change_renown(self, renown: int) -> None:
        was, most = self.state.captain, (MAX_RATING + 1) * RENOWN_PER_INFAMY - 1
        self.update_captain(renown=max(0, min(most, was.renown + renown)))
        if (infamy := self.state.captain.infamy) != was.infamy:
            self.log("infamy-up" if infamy > was.infamy else "infamy-down", infamy=infamy)

    def change_loyalty(self, change: int, *, haven: bool = False) -> None:
        """Change the loyalty of the crew or the haven. Reaching 0 cancels the standing order."""
        was = (self.state.the_haven if haven else self.state.ship).loyalty
        if (loyalty := max(0, min(MAX_RATING, was + change))) == was:
            return
        (self.update_haven if haven else self.update_ship)(loyalty=loyalty)
        who = "haven" if haven else "crew"
        if loyalty:
            self.log("loyalty-up" if change > 0 else "loyalty-down", who=who, loyalty=loyalty)
        else:
            self.log_and_interrupt("mutinous", who=who)


def would_use_charm(state: State, odds: Odds) -> bool:
    """Return whether failing this check would spend a Shrunken Head on a re-roll."""
    charm = check_named(odds.check).charm
    wanted = charm == "always" or (charm == "held" and state.charm_held)
    return wanted and bool(state.ship.store[Ware.SHRUNKEN_HEAD])
