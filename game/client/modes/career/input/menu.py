"""Groups the offered actions into choices, and says where on the screen each belongs."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.career.captain import flagship
from game.rules.career.combat import helm, spoils
from game.rules.career.data.enums import Skill
from game.rules.career.engine.actions import Action
from game.rules.career.model import decisions
from game.rules.career.model.state import State
from game.rules.career.turn import pardon, play

Choice = tuple[Action, ...]  # the same thing in different amounts, the least first


class Link(NamedTuple):
    """Describes a button that opens a page and plays nothing."""

    title: str
    page: str
    note: str = ""
    inviting: bool = True  # it is drawn in blue
    tip: str = ""


class Menu(NamedTuple):
    cards: list[Choice]  # the decision in hand
    bar: list[Choice | Link]  # lesser things, in a row of buttons


CHART, ASHORE, SURRENDER = "chart", "ashore", "surrender"  # these change the stage, not the page
CONTRACT_PAGE = "contracts"
_CHOOSE_STASH = Link(
    "Choose a stash", "stash", "today, without sailing",
    tip="A cove where you can bury gold, so that it is not lost with the ship.",
)  # fmt: skip
_FAIR_HOPE = 50  # percent
_ON_PAGES = ("train", "dose", "clutch", "pocket", "free", "enlist", "jettison")
_LESSER = ("hold", "cut-loose", "take", "press", "liberate", "question", "loot", "sell")
_NOT_AMOUNTS = ("wait", "patrol")


def grouped(actions: Iterable[Action]) -> list[Choice]:
    """Group the actions that differ only in amount."""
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
        """Return the choices with those verbs, in the order of the verbs."""
        return [
            c for verb in verbs for c in self.all if c[0].verb == verb and what in (None, c[0].what)
        ]

    def legal(self, *verbs: str) -> list[Choice]:
        return [choice for choice in self.of(*verbs) if not choice[0].barred]

    def menu(self, looking: str, mark: int, lead: bool) -> Menu:
        """Return the cards and bar. `mark` is the enemy aimed at; `lead` is for a raid."""
        scene = self.state.scene
        if looking == SURRENDER:
            return Menu(self.of("surrender"), [Link("Not yet", CHART)])
        if not scene:
            return Menu([], self._free_turn_bar(looking))
        if isinstance(scene, decisions.Raid):
            standing = self.of("lead" if lead else "go", what=scene.space)
            return Menu([], [*standing, *self.of("loot", "leave")])
        if isinstance(scene, decisions.Hunt) and not scene.warriors:
            return Menu([], list(self.of("leave")))
        if isinstance(scene, decisions.Reckoning):
            selling = [Link("Sell something", "market")] * bool(self.of("sell"))
            return Menu(self.of("launch", "command", "surrender"), list(selling))
        aimed = ("fire", "board")
        choices = [
            choice
            for choice in self.all
            if choice[0].verb not in _ON_PAGES
            and str(choice[0]) != str(helm.ASSISTED)  # which a setting chooses
            and (choice[0].verb not in aimed or choice[0].mark == mark)
        ]
        cards = [choice for choice in choices if choice[0].verb not in (*_LESSER, "surrender")]
        lesser = [choice for choice in choices if choice[0].verb in _LESSER]
        pardon = [self._seek_pardon()] if self.of("surrender") else []
        return Menu(cards, [*self._remedies(), *lesser, *pardon])

    def _remedies(self) -> list[Choice]:
        """Return what would at once lift a refusal on this screen, and is otherwise on a page."""
        scene = self.state.scene
        if not isinstance(scene, decisions.Sighting | decisions.Spoils):
            return []
        prize = scene.foes[0]
        sendable = spoils.why_not_send(self.state, prize) == flagship.why_not_handle(
            self.state, prize.rig
        )
        wanted = isinstance(scene, decisions.Spoils) or (prize.flees and sendable)
        learnable = wanted and flagship.points_to_handle(self.state, prize.rig)
        return self.of("train", what=Skill.SEAMANSHIP) if learnable else []

    def _free_turn_bar(self, looking: str) -> list[Choice | Link]:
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
        bar += [
            *self.of("dock", "dive", "patrol", "patch"),
            *([] if state.docked else self.of("wait")),
        ]
        if self.of("raid"):
            bar += [Link("The town", "town", "raid or spy"), self._seek_pardon()]
        return bar

    def _seek_pardon(self) -> Link:
        state = self.state
        hope = pardon.pardon_odds(state, pardon.town_of(state), state.wealth).percent
        return Link("Seek a pardon", SURRENDER, f"{hope}%, or the rope", hope >= _FAIR_HOPE)
