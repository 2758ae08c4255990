"""Labels the choices in stories, contracts and offers of perks."""

from game.client.modes.career.panels import contract_text, effects
from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.view.looks import icon
from game.rules.career.data.tables.quests import PEOPLE, PERKS
from game.rules.career.engine.actions import Action
from game.rules.career.model.inventory import Store
from game.rules.career.model.state import State
from game.rules.career.quests import contracts
from game.rules.career.turn import random_events

FIXED = {
    "dive": Label(icon("wave"), "Dive for a chest", "For your contract. It takes the day."),
    "renounce": Label(icon("scroll"), "Give up the contract", "Others are offered tomorrow."),
    "decline": Label(icon("gold"), "Take the gold", "And none of the three."),
}


def label(state: State, action: Action) -> Label | None:
    match action.verb:
        case "choose":
            choice = random_events.choice_of(state, action)
            won = effects.of_outcome(state, choice.won)
            notes = [f"Costs {Store(choice.cost)}."] * bool(choice.cost)
            notes.append(f"If it goes well: {won}." if choice.lost else f"Result: {won}.")
            if choice.lost:
                notes.append(f"If not: {effects.of_outcome(state, choice.lost)}.")
            return Label(icon("dice" if choice.lost else "scroll"), choice.label, " ".join(notes))
        case "sign":
            contract = contracts.offered(state, action.what)
            note = f"{contract_text.goal(state, contract)}, for {contract.pay:,} gold."
            return Label(PEOPLE[contract.patron].face, contract.kind.title, note, "Sign")
        case "adopt":
            return perk_label(state, action.what)._replace(button="Take")
    return None


def perk_label(state: State, key: str) -> Label:
    lines = (effects.perk_condition(state, key)[0], *effects.of_perk(state, key))
    return Label(PERKS[key].picture, PERKS[key].name, " ".join(filter(None, lines)))
