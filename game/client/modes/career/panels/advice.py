"""Writes the line that says what to do now, and the notices that introduce a decision."""

from typing import NamedTuple

from game.client.ui.log import Advice
from game.core.wording import counted
from game.rules.career.captain import crew
from game.rules.career.combat import fight, helm, spoils
from game.rules.career.data import calendar
from game.rules.career.data.enums import Calling, Ware, Wind
from game.rules.career.data.tables import PORT
from game.rules.career.land import sack
from game.rules.career.model import decisions
from game.rules.career.model.ships import Ship
from game.rules.career.model.state import State
from game.rules.career.queries import chart
from game.rules.career.turn import pardon, play
from game.rules.career.turn.day import spare_days

_SHORT_OF_TIME = 10  # days
_CAUSES = {
    "crippled": "You can go to sea no more. ",
    "last-light": "It is the last evening of the year. ",
}


class SceneNotice(NamedTuple):
    title: str
    words: str


def advice_for(state: State, *, on_chart: bool) -> Advice:
    match state.scene:
        case None:
            return _free_turn_advice(state, on_chart)
        case decisions.PerkOffer():
            return Advice("Choose one of the three. The Ship page lists all that you have.")
        case decisions.Storm():
            return Advice(
                "A hurricane!"
                if state.wind is Wind.HURRICANE
                else "A storm. Keep the sea, or risk the rocks?"
            )
        case decisions.Sighting(foes=(foe, *others)) if foe.flees:
            if any(not other.flees for other in others):
                return Advice("She has an escort. Beat it, or take her first and outrun it.", True)
            return Advice(spoils.why_not_send(state, foe) or "She could be sent in as a prize.")
        case decisions.Sighting(foes=(foe, *_)) if foe.calling is Calling.PIRATE:
            return Advice("A rival. Beating him wins his chest, and favour with the governors.")
        case decisions.Sighting():
            return Advice("The navy. She will not run, and if she takes you, you hang.", True)
        case decisions.Fight() if helm.is_undecided(state):
            return Advice(
                "Steer this fight yourself, or roll for it. You can hand it to the dice later."
            )
        case decisions.Fight(foes=(foe, *_)) if foe.flees:
            escape = fight.odds_against(state, "escape", foe).percent if foe.sails else 0
            return Advice(
                f"Her chance to get away is {escape}% each round. Shot makes boarding safer "
                "and the prize poorer."
            )
        case decisions.Fight(foes=(foe, *_)):
            why = "It" if foe.calling is Calling.KRAKEN else "The enemy"
            return Advice(f"{why} will not run. Point at a card for its odds and their reasons.")
        case decisions.Hunt(chest=chest, warriors=0):
            return Advice(
                "Click the way back to the boats."
                if chest
                else "Click the way to the red cross, or back to the boats."
            )
        case decisions.Boarding() | decisions.Assault() | decisions.Hunt():
            return Advice(
                "The cards give the odds of fighting to the end. Leading helps, at your own risk."
            )
        case decisions.Spoils() if any(action.verb == "ransom" for action in play.legal(state)):
            return Advice("She is yours: click a card. Take anything first, and no ransom is paid.")
        case decisions.Spoils():
            return Advice("She is yours. Take what you want, and then click a card for her fate.")
        case decisions.Duel(cannons=cannons):
            return Advice(
                "Nobody can land until the last gun is dismounted."
                if cannons
                else "The guns are silent. How many will you land?"
            )
        case decisions.Siege():
            return Advice("The marines land when the haven has no gun left.", True)
        case decisions.Raid(broken=True):
            return Advice("The town is yours. Click a building, or go back to the ship.")
        case decisions.Raid():
            goal = state.caribbean.town.spaces[sack.beside_barracks(state)[0]].name
            return Advice(
                f"Click a street, and make for {goal}. Soldiers keep coming until you wipe them "
                "out there."
            )
    return Advice("Choose a card. Point at one for its odds and their reasons.")


def _is_battered(ship: Ship) -> bool:
    return 2 * ship.crew < ship.berths or 2 * ship.hull < ship.kind.strength


def _free_turn_advice(state: State, on_chart: bool) -> Advice:
    """Return the most pressing advice for a day with no decision pending."""
    ship, spare = state.ship, spare_days(state)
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
    if state.nassau_open and not state.docked and _is_battered(ship):
        return Advice("She is in no state to fight. Nassau has a shipwright and men.", True)
    if state.docked and state.zone in ship.store.maps and "hunt" not in state.done_today:
        return Advice("Your map shows a treasure here. Land some men, and hunt for it.")
    if state.captain.points:
        return Advice(
            f"You have {counted(state.captain.points, 'skill point')} to spend: press Captain."
        )
    if state.in_nassau and not on_chart and state.prizes:
        return Advice("Your prizes are here. Sell them at the Market.")
    if state.ledger.offers:
        return Advice("Patrons have work for you: click the red card at the top of this panel.")
    if state.in_nassau and not on_chart:
        return Advice("Click a building to do business there, or set sail.")
    if state.docked and not on_chart:
        return Advice("Do your business ashore, and then set sail.")
    if state.nassau_open and not state.docked:
        if len(state.prizes) >= PORT.prizes:
            return Advice("No more prizes can wait in Nassau. Sail there and sell them.")
        if not ship.store[Ware.POWDER]:
            return Advice("The magazine is empty. Nassau sells powder.")
    if any(sail.meeting for sail in chart.sails(state)):
        return Advice("Click a named ship to waylay her, or a place to sail there. Or patrol.")
    return Advice(
        "Click a place to sail there, or patrol for merchants. Point at one to learn of it."
    )


def scene_notice(state: State, *, surrendering: bool) -> SceneNotice | None:
    """Return the notice to show over the stage, if this decision has one."""
    scene = state.scene
    if isinstance(scene, decisions.Reckoning) and scene.cause == "beached":
        about = (
            f"You have no ship, and {state.wealth:,} gold. Buy a Sloop if you can, or go to "
            f"{state.caribbean.name(scene.town)} and offer its governor a bribe for a pardon. "
            "If he refuses, you hang."
        )
        return SceneNotice(f"Ashore at {state.here.name}", about)
    if surrendering or isinstance(scene, decisions.Reckoning):
        town = state.caribbean.name(pardon.town_of(state))
        why = _CAUSES[scene.cause] if isinstance(scene, decisions.Reckoning) else ""
        short_terms = (
            f"You have {state.wealth:,}. A larger bribe is likelier to be taken, and what you "
            "keep is what you live on. If he refuses, you hang."
        )
        return SceneNotice(f"The governor of {town}", why + short_terms)
    match scene:
        case decisions.Payday(haven=haven):
            who, place = ("The haven's men", state.the_haven) if haven else ("The crew", state.ship)
            due = crew.wages(state, haven=haven)
            about = (
                f"{who} are owed {due:,} for the month. Their loyalty is {place.loyalty} of 5, "
                f"and at 0 they may mutiny. You have {state.gold:,} aboard."
            )
            return SceneNotice(f"Pay day, {calendar.format_day(state.day)}", about)
        case decisions.Jail(town=town):
            about = "The ship and all in her are lost, and the gallows is being built."
            return SceneNotice(f"The jail at {state.caribbean.name(town)}", about)
    return None
