"""Describes other ships: one that is in sight, and those that are known of on the chart."""

from collections.abc import Iterator

from game.client.modes.career.panels import tips
from game.client.modes.career.panels.tips import Note, Tip
from game.client.ui.style import FADED, RED, Face
from game.core.wording import counted, sentence
from game.rules.career.combat import prizes, spoils
from game.rules.career.data import calendar
from game.rules.career.model.ships import Foe
from game.rules.career.model.state import State
from game.rules.career.model.wording import men
from game.rules.career.queries.chart import Sail

_KINDS = {
    "convoy": "A convoy.",
    "fleet": "The treasure fleet.",
    "rival": "A rival, who scares off merchants.",
    "hunter": "He is hunting you. He enters no cove, nor Nassau while it is open.",
}
_STOPS = 3  # of a route, in a tip


def dossier(state: State, foe: Foe) -> Iterator[tuple[str, str]]:
    """Yield a heading and a sentence for each thing that the spyglass shows of her."""
    if foe.flees or foe.chest:
        cargo = spoils.known_cargo(foe)
        seen = [*[str(cargo)] * bool(cargo), *["a strongbox"] * bool(foe.chest)]
        worth = f"worth about {round(spoils.expected_cargo(foe), -1):,} with her coin"
        yield "Carries", sentence(", ".join([*seen, worth]))
    yield from ((quirk.name, quirk.words) for quirk in foe.quirks)
    if foe.yields and (hands := prizes.crew_for(state, foe)):
        yield "Prize crew", f"{men(hands)}, of your {men(state.ship.crew)}."


def whereabouts(state: State, sail: Sail) -> str:
    """Return a short line on how soon she and the ship could meet."""
    if sail.kind == "hunter":
        away = state.caribbean.zones.distance(sail.zone, state.zone)
        return f"Hunting you, {counted(away, 'link')} off" if away else "Hunting you, here!"
    if not sail.meeting:
        return "Out of reach"
    days = sail.meeting.day - state.day
    waylay = "Waylay the rival" if sail.kind == "rival" else "Waylay"
    return f"{waylay} in {counted(days, 'day')}" if days else f"{waylay} today"


def sail_tip(state: State, sail: Sail) -> Tip:
    name, tip = state.caribbean.name, tips.titled(sail.name, _KINDS[sail.kind])
    for foe in sail.foes:
        figures = f"{men(foe.crew)}, {counted(foe.guns, 'gun')}"
        tip += (Note(f"{sentence(foe.title)[:-1]}: {figures}", face=Face.BOLD),)
    worth = sum(spoils.expected_cargo(foe) for foe in sail.foes)
    tip += (Note("Aboard, about", f"{round(worth, -2):,}"),)
    tip += (Note(f"{'Now at' if sail.at_sea else 'Still in'} {name(sail.zone)}", colour=FADED),)
    for stop in sail.ahead[:_STOPS]:
        tip += (Note(name(stop.zone), calendar.format_day(stop.day, short=True), FADED),)
    if sail.meeting:
        when = calendar.format_day(sail.meeting.day)
        words = f"Click to meet at {name(sail.meeting.zone)} on {when}, if the wind holds."
        return (*tip, Note(words, face=Face.BOLD))
    return tip + (Note("You could not reach it in time.", colour=RED),) * (sail.kind != "hunter")
