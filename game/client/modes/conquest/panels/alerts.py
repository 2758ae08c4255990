"""Words what must not be missed: a threat to win, and the offer of a truce."""

from typing import NamedTuple

from game.client.modes.conquest.panels import words
from game.client.modes.naval.words import percent
from game.core.wording import counted
from game.rules.conquest import endings, outlook, rounds
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.outlook import Remedy, Threat
from game.rules.conquest.state import Ending, State

_NEAR = 8  # a side is near to a claim when it lacks no more than one part in this many


class Alert(NamedTuple):
    seat: int  # whom it is about
    headline: str
    detail: str = ""
    remedy: Remedy | None = None


def current(state: State, *, to_act: bool) -> Alert | None:
    """Return the most pressing alert, or None. Only a player `to_act` is given a remedy."""
    if state.ending or not state.round:
        return None
    if offer := state.campaign.offer:
        headline = f"{NUMBERS.seats[offer.seat]} offers {NUMBERS.seats[offer.to]} a truce."
        return Alert(offer.seat, headline, words.truce_terms(offer, offer.to))
    if threat := outlook.threat(state):
        remedy = _best_remedy(state, threat) if to_act else None
        detail = _remedy_text(state, remedy) if remedy else ""
        return Alert(threat.seat, _threat_text(threat), detail, remedy)
    return _near_claim(state)


def _best_remedy(state: State, threat: Threat) -> Remedy | None:
    """Return the best attack on a claim, or one that would take the lead from the leader."""
    best = next(iter(outlook.remedies(state)), None)
    return best if best and (best.enough or threat.ending is Ending.SUPREMACY) else None


def _threat_text(threat: Threat) -> str:
    name = NUMBERS.seats[threat.seat]
    if threat.ending is Ending.SUPREMACY:
        return f"{name} wins next turn, unless it loses {counted(threat.margin, 'territory')}."
    if not threat.margin:
        return f"Last round: {name} leads for the crown, on gold alone."
    return f"Last round: {name} leads for the crown by {counted(threat.margin, 'point')}."


def _remedy_text(state: State, remedy: Remedy) -> str:
    target, odds = state.name(remedy.land), percent(min(remedy.odds, 0.999))
    if remedy.origin is None:
        return f"Land in {target} from {state.afloat[remedy.ships[0]].name}: {odds} to take it."
    return f"Attack {target} from {state.name(remedy.origin)}: {odds} to take it."


def _near_claim(state: State) -> Alert | None:
    if not state.waters.options.scorings:
        return None
    held = {
        seat: sum(map(state.territories, state.partners(seat)))
        for seat in endings.surviving_seats(state)
    }
    seat, needed = max(held, key=held.__getitem__), state.waters.supremacy
    name, short = NUMBERS.seats[seat], needed - held[seat]
    if short > max(1, needed // _NEAR):
        return None
    if short <= 0:
        return Alert(seat, f"{name} has {needed} territories, and wins if it keeps them a round.")
    return Alert(seat, f"{name} is {counted(short, 'territory')} short of the {needed} that win.")


def before_ending_turn(state: State) -> str:
    """Return why ending the turn could lose the game, or an empty string."""
    seat, threat = state.turn.seat, outlook.threat(state)
    stranded = not (state.waters.options.fight_on or rounds.coasts_held(state, seat))
    if stranded and state.adrift[seat] + 1 >= NUMBERS.turns_adrift:
        return "You hold no coast. If you end this turn without one, you are out."
    if not threat or state.allied(seat, threat.seat):
        return ""
    remedy, last = _best_remedy(state, threat), outlook.is_last_chance(state)
    if not (remedy or (last and threat.ending is Ending.SUPREMACY)):
        return ""
    chance = "Nobody else can stop it." if last else "This is your last turn to stop it."
    advice = _remedy_text(state, remedy) if remedy else "You have no attack left that would."
    return f"{_threat_text(threat)} {chance}\n{advice}"
