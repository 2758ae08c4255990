"""The line that says what to do now, and the notices that set a scene."""

from typing import NamedTuple

from game.client.career import looks
from game.client.ui.log import Advice
from game.core.wording import counted
from game.rules.career import almanac, crew, fight, happenings, pardon, sack, scenes, spoils
from game.rules.career.day import days_in_hand
from game.rules.career.ships import Ship
from game.rules.career.state import State
from game.rules.career.tables import PORT
from game.rules.career.terms import Calling, Ware, Wind

_SHORT_OF_TIME = 10  # days
_CAUSES = {
    "beached": "You have no ship. Buy a Sloop if you can, or give yourself up. ",
    "crippled": "You can go to sea no more. ",
    "last-light": "It is the last evening of the year. ",
}


class Bill(NamedTuple):
    picture: str
    title: str
    words: str


def advise(state: State, *, on_chart: bool) -> Advice:
    match state.scene:
        case None:
            return _at_the_helm(state, on_chart)
        case scenes.Storm():
            return Advice(
                "A hurricane!"
                if state.wind is Wind.HURRICANE
                else "A storm. Keep the sea, or risk the rocks?"
            )
        case scenes.Sighting(foes=(foe, *_)) if foe.flees:
            worth = spoils.expected_cargo(foe)
            barred = spoils.why_not_send(state, foe)
            return Advice(
                f"She may carry {worth:,} gold's worth. "
                f"{barred or 'She could be sent in as a prize.'}"
            )
        case scenes.Sighting():
            return Advice("The navy. She will not run, and if she takes you, you hang.", True)
        case scenes.Fight(foes=(foe, *_)) if foe.flees:
            escape = fight.against(state, "escape", foe).percent if foe.sails else 0
            return Advice(
                f"She has a {escape}% chance to get away each round. Shot makes boarding safer "
                "and the prize poorer."
            )
        case scenes.Fight(foes=(foe, *_)):
            why = "It" if foe.calling is Calling.KRAKEN else "The enemy"
            return Advice(f"{why} will not run. Point at a card for its odds and their reasons.")
        case scenes.Hunt(chest=chest, warriors=0):
            return Advice(
                "Click the way back to the boats."
                if chest
                else "Click the way to the red cross, or back to the boats."
            )
        case scenes.Boarding() | scenes.Assault() | scenes.Hunt():
            return Advice(
                "Each unit that has room to fight strikes one blow a round. Leading helps, at "
                "your own risk."
            )
        case scenes.Spoils():
            return Advice("She is yours. Take what you want, and then click a card for her fate.")
        case scenes.Duel(cannons=cannons):
            return Advice(
                "Nobody can land until the last gun is dismounted."
                if cannons
                else "The guns are silent. How many will you land?"
            )
        case scenes.Siege():
            return Advice("The marines land when the haven has no gun left.", True)
        case scenes.Raid(broken=True):
            return Advice("The town is yours. Click a building, or go back to the ship.")
        case scenes.Raid():
            goal = state.caribbean.town.spaces[sack.beside_barracks(state)[0]].name
            return Advice(
                f"Click the next street. Wipe out the soldiers at {goal}, by the barracks. Alleys "
                "suit the smaller side."
            )
    return Advice("Choose a card. Point at one for its odds and their reasons.")


def _battered(ship: Ship) -> bool:
    return 2 * ship.crew < ship.berths or 2 * ship.hull < ship.kind.strength


def _at_the_helm(state: State, on_chart: bool) -> Advice:
    ship, spare = state.ship, days_in_hand(state)
    if spare is not None and spare < _SHORT_OF_TIME:
        here = state.zone in state.open_towns
        return Advice(
            "The year is ending. "
            f"{'Seek a pardon here.' if here else 'Sail to a town, and seek a pardon.'}",
            True,
        )
    if state.at_haven and state.the_haven.pirates and not state.the_haven.loyalty:
        return Advice("The haven's men may mutiny on any day, and take the ship.", True)
    if not ship.loyalty:
        return Advice(
            "The crew may mutiny on any day. Double pay calms them, or a night in Nassau.", True
        )
    if not ship.sails and not state.docked:
        return Advice("She is disabled. Each day at sea is a chance to rig a sail.", True)
    if 2 * ship.crew < ship.berths and not state.nassau_open:
        return Advice(
            "Too few men for the guns. Press a merchant's sailors, or seek a pardon.", True
        )
    if state.nassau_open and not state.docked and _battered(ship):
        return Advice("She is in no state to fight. Nassau has a shipwright and men.", True)
    if state.captain.points:
        return Advice(
            f"You have {counted(state.captain.points, 'skill point')} to spend: press Captain."
        )
    if state.in_nassau and not on_chart:
        if state.prizes:
            return Advice("Your prizes are here. Sell them at the Market.")
        return Advice("Click a building to do business there, or set sail.")
    if state.docked and not on_chart:
        return Advice("Do your business ashore, and then set sail.")
    if state.nassau_open and not state.docked:
        if len(state.prizes) >= PORT.prizes:
            return Advice("No more prizes can wait in Nassau. Sail there and sell them.")
        if not ship.store[Ware.POWDER]:
            return Advice("The magazine is empty. Nassau sells powder.")
    return Advice(
        "Click a place to sail there, or patrol for merchants. Point at one to learn of it."
    )


def bill(state: State, *, surrendering: bool) -> Bill | None:
    scene = state.scene
    if surrendering or isinstance(scene, scenes.Reckoning):
        town = state.caribbean.name(pardon.town_of(state))
        why = _CAUSES[scene.cause] if isinstance(scene, scenes.Reckoning) else ""
        terms = (
            f"You have {state.wealth:,}. A larger bribe is likelier to be taken, and what you "
            "keep is what you live on. If he refuses, you hang."
        )
        return Bill(looks.bust("governor"), f"The governor of {town}", why + terms)
    match scene:
        case scenes.Happening():
            incident = happenings.incident(state)
            return Bill(looks.file(incident.picture), incident.title, incident.words)
        case scenes.Payday(haven=haven):
            who, place = ("The haven's men", state.the_haven) if haven else ("The crew", state.ship)
            due = crew.wages(state, haven=haven)
            about = (
                f"{who} are owed {due:,} for the month. Their loyalty is {place.loyalty} of 5, "
                "and at 0 they may mutiny."
            )
            return Bill(looks.icon("gold"), f"Pay day, {almanac.written(state.day)}", about)
        case scenes.Jail(town=town):
            about = "The ship and all in her are lost, and the gallows is being built."
            return Bill(looks.icon("prisoners"), f"The jail at {state.caribbean.name(town)}", about)
    return None
