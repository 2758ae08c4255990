"""Decides which actions are asked about before they are played, and in what words."""

from typing import NamedTuple

from game.client.modes.career.panels import labels
from game.rules.career.combat import spoils
from game.rules.career.data.enums import GOODS, Building
from game.rules.career.engine.actions import Action
from game.rules.career.model import decisions
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State
from game.rules.career.model.wording import men
from game.rules.career.queries import outlook, perils


class Question(NamedTuple):
    heading: str
    words: str
    answer: str  # on the button that plays the action


def before(state: State, action: Action) -> Question | None:
    """Return the question for an action that cannot be taken back or looks like a slip."""
    peril = perils.peril(state, action)
    if peril and peril.final and not isinstance(state.scene, decisions.Jail):
        odds = outlook.odds_of(state, action)
        chance = f" The chance is {odds.percent}%." if odds and odds.title else ""
        words = f"{labels.instruction(state, action)}{chance}\n{peril.words}"
        return Question("Are you sure?", words, "Do it")
    if action.verb == "sail" and state.ship.upgrading:
        ship = state.ship
        words = (
            f"She will sail as soon as her upgrade is done, with {men(ship.crew)} and berths for "
            f"{men(ship.kind.crew[True])}. To hire more, wait for the works to end."
        )
        return Question("Short-handed", words, "Sail anyway")
    if action.verb == "leave" and isinstance(raid := state.scene, decisions.Raid) and raid.broken:
        left = [
            each
            for each in (Building.BANK, Building.MANSION)
            if each not in (*raid.looted, *raid.burned)
        ]
        if left and raid.bank:
            words = (
                f"You have not looted the {' or the '.join(left)}, and nobody is left to stop you."
            )
            return Question("Leave so soon?", words, "Leave")
    merciful = action.verb == "release" and spoils.is_untouched(state)
    if action.verb == "release" and not merciful and (cargo := _cargo_left_behind(state)):
        words = f"She still carries {cargo}, and you have room for some or all of it."
        return Question("Leave her cargo?", words, "Leave it")
    return None


def _cargo_left_behind(state: State) -> Store:
    """Return the prize's goods that would sell and that there is room for."""
    wanted = [ware for ware in GOODS if state.nassau_open and state.ship.room_for(ware)]
    return spoils.captured_ship(state).store.only(wanted)
