"""Labels what is done in a cove: at the stash, at the haven, and with a treasure map."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.panels.words import TRADES, figure_of
from game.client.modes.career.view import looks
from game.client.modes.career.view.looks import icon
from game.core.wording import counted
from game.rules.career.data.enums import Trade, Ware
from game.rules.career.data.tables import HAVEN
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.model.wording import men

FIXED = {
    "lift": Label(icon("spade"), "Dig it all up", "To bury it in another cove."),
}
_CARRYING = {"bury": "Bury", "dig": "Take", "store": "Land", "fetch": "Load"}
_MEN = {
    ("settle", "crew"): ("Land men from the crew", f"{men(1)} must stay aboard."),
    ("settle", "pirates"): ("Land men from the hold", "Those hired for the haven."),
    ("settle", "prisoners"): ("Press prisoners", "Into the haven's ranks."),
    ("embark", "crew"): ("Take men into the crew", "To fill her berths."),
    ("embark", "pirates"): ("Take men into the hold", "As passengers."),
}


def label(state: State, action: Action) -> Label | None:
    what = action.what
    match action.verb:
        case "bury" | "dig" | "store" | "fetch":
            place = state.stash if action.verb in ("bury", "dig") else state.haven
            assert place
            aboard, ashore = (figure_of(Ware(what), each.store) for each in (state.ship, place))
            note = f"{aboard} aboard, {ashore} ashore."
            return Label(icon(what), Ware(what).label, note, _CARRYING[action.verb])
        case "settle" | "embark":
            title, note = _MEN[action.verb, what]
            return Label(icon(what), title, note, "Land" if action.verb == "settle" else "Embark")
        case "post" | "recall":
            button = "Leave here" if action.verb == "post" else "Take aboard"
            return Label(looks.bust(what), Trade(what).label, TRADES[Trade(what)], button)
        case "stash":
            deep = (
                "Any ship can enter."
                if state.caribbean.zones[what].kind == "deep"
                else "Too shallow for a Frigate."
            )
            far = counted(state.caribbean.zones.distance(state.caribbean.nassau, what), "day")
            title = "Bury a stash" if what == state.zone else state.caribbean.name(what)
            return Label(icon("spade"), title, f"{far} from Nassau. {deep}", "Choose")
        case "found":
            title = "Move the haven here" if state.haven else "Found a haven"
            note = f"{HAVEN.lumber} Lumber. " + (
                "Its farm cannot move." if state.haven else "You need not stay."
            )
            return Label(icon("lumber"), title, note)
        case "plant":
            note = (
                f"{HAVEN.farm_lumber} Lumber. With the Foreman and {men(HAVEN.farm_hands)} it "
                f"pays {HAVEN.farm_gold} a week."
            )
            return Label(icon("sugar"), "Farm and distillery", note, "Build")
        case "hunt":
            return Label(
                icon("treasure-map"),
                "Hunt the treasure",
                "A large party is ambushed more often.",
                "Land",
            )
    return None
