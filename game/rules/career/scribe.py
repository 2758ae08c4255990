"""Writes one action's consequences: the state as it now stands, and the events so far."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.events import Event
from game.rules.career import dice
from game.rules.career.dice import Odds
from game.rules.career.events import Logged, Reckoned, Rolled
from game.rules.career.state import RENOWN_A_POINT, State
from game.rules.career.store import Store
from game.rules.career.tables import CAPTAIN, CHECKS
from game.rules.career.terms import MOST, Ware

S = TypeVar("S")


class Overtaken(Exception):
    """Something has happened that puts an end to whatever was being done."""


def scene_of(state: State, kind: type[S]) -> S:
    assert isinstance(state.scene, kind)
    return state.scene


class Scribe:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []
        self.captain_hit = False  # one action wounds him once at most

    def amend(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def amend_ship(self, **changes: Any) -> None:
        self.amend(ship=replace(self.state.ship, **changes))

    def amend_captain(self, **changes: Any) -> None:
        self.amend(captain=replace(self.state.captain, **changes))

    def amend_haven(self, **changes: Any) -> None:
        self.amend(haven=replace(self.state.the_haven, **changes))

    def amend_scene(self, **changes: Any) -> None:
        assert self.state.scene
        self.amend(scene=replace(self.state.scene, **changes))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def log(self, entry: str, **facts: int | str) -> None:
        plain = {name: str(fact) if isinstance(fact, str) else fact for name, fact in facts.items()}
        self.tell(Logged(entry, plain))

    def halt(self, entry: str, **facts: int | str) -> None:
        """News for which a standing order is broken off."""
        self.log(entry, **facts)
        self.amend(course=None)

    def passes(self, odds: Odds) -> bool:
        return self.roll(odds) <= odds.percent

    def roll(self, odds: Odds, *, captain_there: bool = True) -> int:
        roll = dice.percentile(self.chance)
        if odds.title and odds.percent:
            self.tell(Rolled(odds.check, odds.title, odds.percent, roll))
        if roll > odds.percent > 0 and captain_there and charmed(self.state, odds):
            self.stow({Ware.SHRUNKEN_HEAD: -1})
            self.amend(charm_held=False)
            self.log("charm")
            roll = dice.new_tens(self.chance, roll)
            self.tell(Rolled(odds.check, odds.title, odds.percent, roll))
        return roll

    def successes(self, odds: Odds, tries: int) -> int:
        return sum(dice.percentile(self.chance) <= odds.percent for _ in range(tries))

    def stow(self, changes: Mapping[Ware, int]) -> None:
        """Gains or spends. What she has no room for is left, and nothing goes below 0."""
        for ware, change in changes.items():
            ship = self.state.ship
            change = max(-ship.store[ware], ship.fits(ware, change))
            self.amend_ship(store=ship.store.plus({ware: change}))
            self.reckon(change if ware is Ware.GOLD else 0)

    def gain(self, store: Store) -> None:
        self.stow(store.wares)
        self.amend_ship(store=self.state.ship.store + Store(maps=store.maps))

    def stock_haven(self, changes: Mapping[Ware, int]) -> None:
        self.amend_haven(store=self.state.the_haven.store.plus(changes))
        self.reckon(changes.get(Ware.GOLD, 0))

    def reckon(self, gold: int) -> None:
        if gold:
            self.tell(Reckoned(gold))

    def award(self, xp: int) -> None:
        was = self.state.captain
        self.amend_captain(xp=was.xp + xp)
        if levels := self.state.captain.level - was.level:
            self.amend_captain(points=was.points + levels)
            self.log("level", level=self.state.captain.level)

    def credit(self, deed: str) -> None:
        """The experience and renown that the tables give for it."""
        self.award(CAPTAIN.xp.get(deed, 0))
        self.spread_name(CAPTAIN.renown.get(deed, 0))

    def spread_name(self, renown: int) -> None:
        was, most = self.state.captain, (MOST + 1) * RENOWN_A_POINT - 1
        self.amend_captain(renown=max(0, min(most, was.renown + renown)))
        if (infamy := self.state.captain.infamy) != was.infamy:
            self.log("infamy-up" if infamy > was.infamy else "infamy-down", infamy=infamy)

    def sway(self, change: int, *, haven: bool = False) -> None:
        """Loyalty."""
        was = (self.state.the_haven if haven else self.state.ship).loyalty
        if (loyalty := max(0, min(MOST, was + change))) == was:
            return
        (self.amend_haven if haven else self.amend_ship)(loyalty=loyalty)
        who = "The haven's men" if haven else "The crew"
        if loyalty:
            self.log("loyalty-up" if change > 0 else "loyalty-down", who=who, loyalty=loyalty)
        else:
            self.halt("mutinous", who=who)


def charmed(state: State, odds: Odds) -> bool:
    """Whether a Shrunken Head would be spent on failing it."""
    charm = CHECKS[odds.check].charm if odds.check in CHECKS else "held"
    wanted = charm == "always" or (charm == "held" and state.charm_held)
    return wanted and bool(state.ship.store[Ware.SHRUNKEN_HEAD])
