"""Sorts what is on offer into choices, and says where on the screen each belongs."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.career import pardon, play, scenes
from game.rules.career.actions import Action
from game.rules.career.state import State

Choice = tuple[Action, ...]  # the same thing in different amounts, the least first


class Link(NamedTuple):
    """Opens a page, and plays nothing."""

    title: str
    page: str
    note: str = ""
    wise: bool = True  # or it is not made to look inviting
    tip: str = ""


class Menu(NamedTuple):
    cards: list[Choice]  # the decision in hand
    bar: list[Choice | Link]  # lesser things, in a row of buttons


CHART, ASHORE, SURRENDER = "chart", "ashore", "surrender"  # not pages, but ways of looking
_CHOOSE_STASH = Link(
    "Choose a stash", "stash", "today, without sailing",
    tip="A cove where you can bury gold, so that it is not lost with the ship.",
)  # fmt: skip
_FAIR_HOPE = 50  # percent
_COMPANY = ("train", "dose", "clutch", "pocket", "free", "enlist", "jettison")
_LESSER = ("hold", "cut-loose", "take", "press", "liberate", "question", "loot", "sell")
_NOT_AMOUNTS = ("wait", "patrol")


def grouped(actions: Iterable[Action]) -> list[Choice]:
    groups: dict[object, list[Action]] = {}
    for action in actions:
        apart = action.verb in _NOT_AMOUNTS or action.what == "prize"
        key = (action.verb, action.what, action.mark, action.count if apart else None)
        groups.setdefault(key, []).append(action)
    return [tuple(sorted(group, key=lambda a: a.count or 0)) for group in groups.values()]


class Offers:
    def __init__(self, state: State) -> None:
        self.state = state
        self.all = grouped(play.offers(state))

    def of(self, *verbs: str, what: str | None = None) -> list[Choice]:
        """In the order of those verbs."""
        return [
            c for verb in verbs for c in self.all if c[0].verb == verb and what in (None, c[0].what)
        ]

    def legal(self, *verbs: str) -> list[Choice]:
        return [choice for choice in self.of(*verbs) if not choice[0].barred]

    def menu(self, looking: str, mark: int, lead: bool) -> Menu:
        """`mark` is the enemy that is aimed at, and `lead` whether the captain leads a raid."""
        scene = self.state.scene
        if looking == SURRENDER:
            return Menu(self.of("surrender"), [Link("Not yet", CHART)])
        if not scene:
            return Menu([], self._at_the_helm(looking))
        if isinstance(scene, scenes.Raid):
            standing = self.of("lead" if lead else "go", what=scene.space)
            return Menu([], [*standing, *self.of("loot", "leave")])
        if isinstance(scene, scenes.Hunt) and not scene.warriors:
            return Menu([], list(self.of("leave")))
        if isinstance(scene, scenes.Reckoning):
            selling = [Link("Sell something", "market")] * bool(self.of("sell"))
            return Menu(self.of("launch", "command", "surrender"), list(selling))
        aimed = ("fire", "board")
        choices = [
            choice
            for choice in self.all
            if choice[0].verb not in _COMPANY
            and (choice[0].verb not in aimed or choice[0].mark == mark)
        ]
        cards = [choice for choice in choices if choice[0].verb not in (*_LESSER, "surrender")]
        lesser = [choice for choice in choices if choice[0].verb in _LESSER]
        return Menu(cards, [*lesser, *([self._seek_pardon()] if self.of("surrender") else [])])

    def _at_the_helm(self, looking: str) -> list[Choice | Link]:
        state = self.state
        bar: list[Choice | Link] = []
        if state.docked and looking != CHART:
            bar += [
                Link("Set sail", CHART, "opens the chart"),
                *self.of("wait", "abandon", "found"),
            ]
            bar += [choice for choice in self.legal("stash") if choice[0].what == state.zone]
            bar += [Link("Hunt the treasure", "treasure", "by your map")] * bool(self.of("hunt"))
            choosing = self.of("stash") and state.day == state.options.opening
            return bar + [_CHOOSE_STASH] * bool(choosing)
        bar += [Link("Back ashore", ASHORE)] * state.docked
        bar += [choice for choice in self.legal("sail") if choice[0].what == state.bound_for]
        bar += [*self.of("dock", "patrol", "patch"), *([] if state.docked else self.of("wait"))]
        if self.of("raid"):
            bar += [Link("The town", "town", "raid or spy"), self._seek_pardon()]
        return bar

    def _seek_pardon(self) -> Link:
        state = self.state
        hope = pardon.chance(state, pardon.town_of(state), state.wealth).percent
        return Link("Seek a pardon", SURRENDER, f"{hope}%, or the rope", hope >= _FAIR_HOPE)
