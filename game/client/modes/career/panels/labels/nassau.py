"""Labels the business that is done in Nassau, and works on the ship."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.panels.labels.prizes import ship_figures
from game.client.modes.career.panels.words import figure_of, known_of, use_of
from game.client.modes.career.view import looks
from game.client.modes.career.view.looks import icon
from game.core.wording import sentence
from game.rules.career.captain import crew, specialists
from game.rules.career.data import calendar
from game.rules.career.data.enums import GOODS, Rig, Trade, Ware
from game.rules.career.data.tables import HAVEN, PORT
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.model.wording import headcount, men
from game.rules.career.port import jobs, yard

FIXED = {
    "abandon": Label(icon("hourglass"), "Stop the works", "To sail at once."),
    "dose": Label(icon("medicine"), "Cure the pox", "Takes 1 Medicine."),
    "carouse": Label(
        icon("rum"), "A night for the crew", "May raise loyalty. You may catch the pox."
    ),
    "ask": Label(
        icon("scroll"), "Ask for work", "Smuggling, kidnapping or murder, within 14 days."
    ),
}


def label(state: State, action: Action) -> Label | None:
    ship, what = state.ship, action.what
    match action.verb, what:
        case "sell" | "command", "prize":
            prize = state.prizes[(action.count or 0) - 1]
            title = f"{prize.name}, {prize.rig.label}"
            if action.verb == "command":
                return Label(
                    looks.portrait(prize.rig),
                    title,
                    ship_figures(prize.rig, prize.upgraded),
                    "Command",
                )
            return Label(looks.portrait(prize.rig), title, f"With {prize.store}.", "Sell")
        case "sell", "cargo":
            return Label(
                icon("scales"), "All your cargo", sentence(str(ship.store.only(GOODS))), "Sell"
            )
        case "sell" | "buy" | "jettison", _:
            title = f"{Ware(what).label}: {figure_of(Ware(what), ship.store)} aboard"
            return Label(icon(what), title, use_of(Ware(what)), action.verb.capitalize())
        case "sell-map", _:
            title = f"The map of {state.caribbean.name(what)}"
            return Label(icon(Ware.TREASURE_MAP), title, "Its treasure goes with it.", "Sell")
        case "hire", "crew":
            title = f"Hands for the ship: {headcount(ship.crew)} of {men(ship.berths)}"
            return Label(icon("crew"), title, f"{men(1)} draw {crew.wage(state)} a month.", "Hire")
        case "hire", _:
            note = f"For a cove of your own. In the hold, {men(1)} draw {HAVEN.wage} a month."
            return Label(icon("spade"), "Men for a haven", note, "Hire")
        case "gamble", _:
            return Label(icon("dice"), "Dice", f"Even money, {PORT.throws} throws a day.", "Stake")
        case "gossip", _:
            title = f"Gossip about {state.caribbean.name(what)}"
            return Label(
                looks.file(f"ensign-{state.caribbean.nations[what]}"),
                title,
                known_of(state, what),
                "Listen",
            )
        case "launch", _:
            trade = "Manned, with powder." if state.scene else "Yours is taken in trade."
            return Label(
                looks.portrait(Rig(what)),
                f"A new {Rig(what).label}",
                f"{ship_figures(Rig(what), False)} {trade}",
                "Buy",
            )
        case "accept", _ if state.job:
            note = f"{state.job.reward:,} gold, within {jobs.JOBS.days} days. A lapse costs Infamy."
            return Label(
                icon("scroll"), sentence(jobs.describe(state, state.job))[:-1], note, "Accept"
            )
        case "repair" | "refit" | "upgrade" | "heal", _:
            return _work_label(state, action)
    return None


def _work_label(state: State, action: Action) -> Label:
    """Return the label of a job that takes days: repair, refit, upgrade or healing."""
    ship = state.ship
    uses = f" Uses {yard.materials(state, action)}." if state.at_haven else ""
    if action.verb == "heal":
        yours = action.what == specialists.CAPTAIN
        picture = looks.captain(state) if yours else looks.bust(action.what)
        title = "Your wounds" if yours else f"The {Trade(action.what).label}'s wounds"
        return Label(picture, title, f"The ship waits for the cure.{uses}", "Heal")
    kind, lost = ship.kind, zip(("sails", "hull"), ship.damage, strict=True)
    mended = [f"{part} +{points}" for part, points in lost if points]
    figures: dict[str, tuple[int, ...]] = {
        "Guns": kind.shots,
        "men": tuple(map(headcount, kind.crew)),
        "hold": kind.hold,
    }
    changes = ", ".join(f"{name} {both[False]} to {both[True]}" for name, both in figures.items())
    icon_name, note = {
        "repair": ("hull", f"Restores {' and '.join(mended) or 'sails and hull'}."),
        "refit": (
            "anchor",
            f"Due by {calendar.format_day(ship.refit_by)}, or she loses hull for good.",
        ),
        "upgrade": ("cannon", f"{changes}. Hire the new men afterwards."),
    }[action.verb]
    return Label(icon(icon_name), action.verb.capitalize(), note + uses, "Begin")
