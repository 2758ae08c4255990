"""Labels the orders of a voyage, and the decisions that interrupt it."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.panels.words import LIVES
from game.client.modes.career.view import looks
from game.client.modes.career.view.looks import icon
from game.core.wording import counted
from game.rules.career.captain import crew
from game.rules.career.data import calendar
from game.rules.career.data.enums import Calling, Skill
from game.rules.career.data.tables import PORT
from game.rules.career.engine.actions import Action
from game.rules.career.engine.transition import scene_of
from game.rules.career.model.decisions import Payday
from game.rules.career.model.state import State
from game.rules.career.sailing import encounters
from game.rules.career.turn import pardon

FIXED = {
    "ride": Label(icon("wave"), "Ride it out", "Or the storm takes sails and hull."),
    "shelter": Label(icon("anchor"), "Run for shelter", "No harm, unless she strikes the rocks."),
    "unlock": Label(icon("skeleton-key"), "Try the key", "One try. If it fails, you hang."),
    "hang": Label(icon("skull"), "Go to the gallows", "The career ends."),
    "strike": Label(icon("skull"), "Strike your colours", "You are captured."),
    "dock": Label(icon("anchor"), "Go ashore"),
    "patch": Label(icon("sailcloth"), "Bend a new sail", "1 Sailcloth, and a day."),
    "spy": Label(icon("spyglass"), "Land the Spy", "Takes the day. One who fails may be hanged."),
    "clutch": Label(
        icon("shrunken-head"), "Hold it ready", "It re-rolls your next failure at the dice."
    ),
    "pocket": Label(icon("shrunken-head"), "Put it away", "It is then kept for the gravest rolls."),
}
_PAY = {
    "nothing": "Pay nothing", "short": "Half pay", "fair": "Their due", "generous": "Double pay",
}  # fmt: skip


def label(state: State, action: Action) -> Label | None:
    count = action.count or 0
    match action.verb:
        case "sail":
            return Label(icon("wheel"), f"Sail to {state.caribbean.name(action.what)}")
        case "patrol":
            hunters = encounters.sighting_odds(state, state.zone, Calling.WARSHIP).percent
            title = f"Patrol {counted(count, 'day')}"
            return Label(
                icon("spyglass"),
                title,
                f"Until something happens, for up to {counted(count, 'day')}. Warships: "
                f"{hunters}% a day.",
            )
        case "wait":
            return Label(
                icon("hourglass"),
                f"Wait {counted(count, 'day')}",
                f"Until {calendar.format_day(state.day + count)}.",
            )
        case "train":
            skill = Skill(action.what)
            picture, note = icon(looks.SKILLS[skill][0]), looks.skill_note(state, skill)
            return Label(picture, f"Learn {skill.label}", note)
        case "pay":
            pay, haven = PORT.pay[action.what], scene_of(state, Payday).haven
            loyalty = crew.loyalty_change(state, action.what, haven=haven)
            change = f"Loyalty {loyalty:+}." if loyalty else "Loyalty holds."
            return Label(
                icon("gold"),
                _PAY[action.what],
                f"{crew.wages(state, haven=haven) * pay.share // 100:,} gold. {change}",
            )
        case "surrender":
            left = state.wealth - count
            bride = ", and a bride" if pardon.marries(state, count) else ""
            return Label(
                icon("scroll"),
                f"Offer {count:,}",
                f"Leaves {left:,}: {LIVES[pardon.later_life(left)]}{bride}.",
            )
    return None
