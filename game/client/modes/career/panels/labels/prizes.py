"""Labels what is done with a captured ship."""

from game.client.modes.career.panels.labels.label import Label
from game.client.modes.career.panels.words import use_of
from game.client.modes.career.view.looks import icon
from game.rules.career.captain import flagship
from game.rules.career.combat import hold, prizes, spoils
from game.rules.career.data import calendar
from game.rules.career.data.enums import GOODS, Rig, Ware
from game.rules.career.data.tables import CAPTAIN, SHIPS
from game.rules.career.engine import prices
from game.rules.career.engine.actions import Action
from game.rules.career.model.state import State
from game.rules.career.model.wording import men

FIXED = {
    "release": Label(icon("wind"), "Let her go", "Take nothing more."),
    "question": Label(
        icon("spyglass"),
        "Torture her captain",
        "For news of a town. His nation will remember.",
    ),
}


def label(state: State, action: Action) -> Label | None:
    match action.verb, action.what:
        case "send", "":
            foe = spoils.captured_ship(state)
            price = prices.prize_price(state, flagship.as_prize(foe, foe.store))
            risk = ", unless the navy is there first" * (state.day >= calendar.NAVY_RUMOURED)
            note = f"She will sell for {price:,} in Nassau{risk}."
            if hands := prizes.crew_for(state, foe):
                note += f" {men(hands)} go with her."
            return Label(icon("gold"), "Send her in", note)
        case "send", "materials":
            return Label(icon("lumber"), "Land materials", "At the haven. The rest goes to Nassau.")
        case "send", _:
            return Label(icon("goods"), "Land all cargo", "At the haven. She goes on to Nassau.")
        case "plunder", _:
            worth = prices.sale_price(state, spoils.captured_ship(state).store.only(GOODS))
            what = f"what fits, of {worth:,} gold's worth"
            what = what if state.nassau_open else "her lumber and sailcloth"
            empty = not spoils.captured_ship(state).store.freight
            note = (
                "Her hold is empty. This lets her go." if empty else f"Take {what}, and let her go."
            )
            return Label(icon("goods"), "Plunder her", note)
        case "command", "":
            foe = spoils.captured_ship(state)
            fate = (
                "Yours is given up."
                if spoils.why_not_send(state, state.ship)
                else "Yours is sent in."
            )
            armed = " when yours" * (foe.guns != foe.kind.shots[foe.upgraded])
            return Label(
                icon("wheel"),
                "Command her",
                f"{ship_figures(foe.rig, foe.upgraded, armed)} {fate}",
            )
        case "take", _:
            count = spoils.captured_ship(state).store[Ware(action.what)]
            return Label(
                icon(action.what),
                f"Take {Ware(action.what).counted(count)}",
                f"As far as the hold has room. {use_of(Ware(action.what))}",
            )
        case "press", _:
            return Label(icon("crew"), "Press her sailors", "To fill your berths.")
        case "liberate" | "free", _:
            freed = (
                hold.prisoners(state)
                if action.verb == "free"
                else spoils.captured_ship(state).store[Ware.PRISONERS]
            )
            note = f"{freed * CAPTAIN.xp['prisoner']:,} experience."
            return Label(icon("prisoners"), "Free the prisoners", note, "Free")
        case "enlist", _:
            return Label(
                icon("crew"), "Press prisoners into the crew", "To fill your berths.", "Press"
            )
    return None


def ship_figures(rig: Rig, upgraded: bool, armed: str = "") -> str:
    kind = SHIPS[rig]
    return (
        f"Hull {kind.strength}, {kind.shots[upgraded]} guns{armed}, {men(kind.crew[upgraded])}, "
        f"hold {kind.hold[upgraded]}."
    )
