"""Labels the actions that the arcade options add at sea."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.view import looks
from game.client.modes.career.view.looks import icon
from game.rules.career.combat import boarding, fight, spoils
from game.rules.career.data import calendar
from game.rules.career.data.enums import MEN_PER_UNIT
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.sailing import passages

FIXED = {
    "helm": Label(icon("wheel"), "Take the helm", "Steer and fire her yourself, in real time."),
    "dice": Label(icon("dice"), "Leave it to the dice", "Choose a card each round, and roll."),
    "steer": Label(icon("wheel"), "Steer"),
    "cut-out": Label(
        icon("wave"),
        "Send swimmers",
        f"They take her whole by night. If not, {MEN_PER_UNIT} men are lost, and you must fight.",
    ),
    "hail": Label(icon("rum"), "Broach a cask", "Drink with him: loyalty +1, and any news."),
    "grenades": Label(
        icon("powder"),
        "Throw grenades",
        f"A better round, for {boarding.MOVES.grenade_powder} powder. Spoils "
        f"{boarding.MOVES.grenade_spoils}% of her cargo.",
    ),
}
_RUMOURS = {
    "convoy": Label(icon("goods"), "Word of a convoy", "Its route goes on your chart.", "Listen"),
    "rival": Label(icon("skull"), "Word of a rival", "His route goes on your chart.", "Listen"),
    "fleet": Label(
        icon("gold"), "Word of the treasure fleet", "Its route goes on your chart.", "Listen"
    ),
}


def label(state: State, action: Action) -> Label | None:
    match action.verb:
        case "quarter":
            taken = fight.odds_against(state, "quarter", boarding.boarded_foe(state)).percent
            note = (
                f"{taken}% they yield now, and keep {boarding.MOVES.quarter_spoils}% of the cargo. "
                "If not, you lose a round."
            )
            return Label(icon("flag"), "Offer quarter", note)
        case "listen":
            return _RUMOURS[action.what]
        case "ransom":
            note = f"Her master pays {-action.gold:,} now. You keep all your men."
            return Label(icon("scales"), "Ransom her", note * bool(action.gold))
        case "release" if spoils.is_untouched(state):
            note = "Wins her nation's favour, and word of a convoy."
            return Label(icon("wind"), "Show mercy", note)
        case "waylay" if passage := passages.find(state, action.what):
            note = "You could not reach it in time."
            if meeting := passages.first_meeting(state, passage):
                place, date = state.caribbean.name(meeting.zone), calendar.format_day(meeting.day)
                note = f"At {place} on {date}, if the wind holds."
            picture = looks.portrait(passage.foes[0].rig)
            return Label(picture, f"Waylay {passage.name}", note, "Waylay")
    return None
