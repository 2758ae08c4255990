"""Words a hint: who should act, what they should do, and why."""

from typing import NamedTuple

from game import api
from game.bots.conquest.goal import Purpose
from game.bots.conquest.goals import goal_for
from game.client.modes.conquest.orders import roads
from game.client.modes.conquest.panels import words
from game.client.modes.naval import words as sea_words
from game.core.chance import Seeded
from game.core.grid import Square
from game.core.wording import counted
from game.rules.conquest import RULES, blockades, outlook, transport, truces
from game.rules.conquest.actions import LandAction, LandVerb
from game.rules.conquest.choices import Choice
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import State, aboard
from game.rules.naval.actions import Action, Verb
from game.rules.naval.ships import Ship

_VOYAGES = {
    Purpose.BANK: "She has coins to bring home to {}.",
    Purpose.DRAW: "She is bound for {}, to draw its coins.",
    Purpose.PLUNDER: "She is bound for {}, to fetch your gold.",
    Purpose.LAND: "She has armies to land in {}.",
    Purpose.EMBARK: "She is bound for {}, to take armies aboard.",
    Purpose.REPAIR: "She is bound for {}, to repair.",
    Purpose.BOMBARD: "She is bound for {}, to fire on its armies.",
    Purpose.BLOCKADE: "She is bound for {}, to blockade it.",
    Purpose.HUNT: "She is hunting {}.",
    Purpose.ESCORT: "She is escorting {}, which has enemies near.",
}


class Hint(NamedTuple):
    words: str
    course: tuple[Square, Square] | None = None  # from the ship to where she should sail


def explain(view: State, choice: Choice) -> Hint:
    """Return the words for a hint. `view` is that of the seat to act."""
    if isinstance(choice, LandAction):
        return Hint(_ashore(view, choice).strip())
    if not choice.ship:
        return Hint("Hint: end the turn. Nothing else is worth doing.")
    ship = view.on[choice.ship]
    if choice.verb in (Verb.MOVE, Verb.SAIL, Verb.HOLD):
        return _course(view, ship, choice)
    foe = view.on.get(choice.target) if choice.target else None
    if foe and choice.verb in (Verb.FIRE, Verb.RAM, Verb.BOARD):
        order = f"{'fire at' if choice.verb is Verb.FIRE else choice.verb} {foe.name}"
        return Hint(f"Hint for {ship.name}: {order}. {_why_her(view, foe)}")
    meaning = sea_words.meaning(view, choice)
    return Hint(f"Hint for {ship.name}: {sea_words.label(view, choice)}. {meaning}")


def _course(view: State, ship: Ship, choice: Choice) -> Hint:
    """Play out the move that a hint begins, to find where it leads and what for."""
    adviser, chance, seat = api.bot(RULES.name, "normal", 0), Seeded(0), ship.seat
    state = RULES.guess(view, chance)
    while isinstance(choice, Action) and choice.verb in (Verb.MOVE, Verb.SAIL, Verb.HOLD):
        state = RULES.apply(state, choice, chance)[0]
        if not state.turn.order or state.questions:
            break
        choice = adviser.choose(RULES.view(state, seat), RULES.legal(state))
    moved = state.afloat.get(ship.id, ship)
    if moved.square == ship.square:
        return Hint(f"Hint for {ship.name}: stay where she is.")
    why = _why_there(view, state, moved, choice)
    return Hint(f"Hint for {ship.name}: follow the arrow. {why}", (ship.square, moved.square))


def _why_there(view: State, state: State, ship: Ship, then: Choice) -> str:
    """Return the reason for a move that led from `view` to `state`."""
    if isinstance(then, LandAction):
        return f"She can fire on {state.name(then.land.number)} from there."
    if then.verb in (Verb.FIRE, Verb.RAM) and then.target:
        return f"She can attack {state.on[then.target].name} from there."
    if (land := state.island_of(ship)) is not None:
        return f"She docks at {state.name(land)}."
    for seat in range(len(state.capitals)):
        harbour = state.harbour(seat)
        if harbour is not None and ship.square in blockades.waters(state.waters, harbour):
            duty = "blockade" if state.hostile(ship.seat, seat) else "guard"
            return f"She can {duty} {state.name(harbour)} from there."
    if not (goal := goal_for(view, view.afloat[ship.id], "hard")):
        return "She is safer there."
    if goal.purpose is Purpose.STATION:
        return "The mission needs her there."
    name = view.afloat[goal.ship or 0].name if goal.land is None else view.name(goal.land)
    return _VOYAGES[goal.purpose].format(name)


def _why_her(state: State, foe: Ship) -> str:
    blockade = blockades.of(state, state.turn.seat)
    reasons = (
        (blockade and foe.id in blockade.ships, "She blockades your harbour."),
        (aboard(foe), f"She carries {counted(aboard(foe), 'army')}."),
        (foe.coins, f"She carries {counted(len(foe.coins), 'coin')}."),
        (foe.derelict, "One hit sinks her."),
        (state.waters.options.prize_money, words.prize_money(state)),
    )
    return next((why for holds, why in reasons if holds), "Each hit fells a mast, and its gun.")


def _ashore(state: State, action: LandAction) -> str:
    land, to, landing = action.land.number, action.to.number, state.campaign.landing
    ship = state.on.get(action.square) if action.square else None
    match action.verb:
        case LandVerb.ATTACK:
            odds = words.chance(state, state.spare(land), to)
            order = f"attack {state.name(to)} from {state.name(land)}, at {odds}"
            return f"Hint: {order}. {_why_take(state, to)}"
        case LandVerb.INVADE:
            odds = words.chance(state, roads.landing_force(state, action), land)
            name, why = transport.invading_ships(state, action)[0].name, _why_take(state, land)
            return f"Hint for {name}: invade {state.name(land)}, at {odds}. {why}"
        case LandVerb.FIGHT | LandVerb.WITHDRAW if landing:
            odds = words.chance(state, transport.on_the_beach(state, landing), landing.land)
            return f"Hint: {words.label(state, action)}. The chance to take the land is {odds}."
        case LandVerb.MARCH:
            why = _why_hold(state, to) if state.holders[to] is not None else _why_take(state, to)
            return f"Hint: march from {state.name(land)} to {state.name(to)}. {why}"
        case LandVerb.PLACE:
            return f"Hint: place armies in {state.name(land)}. {_why_hold(state, land)}"
        case LandVerb.SALVO if ship:
            order = f"fire the fort in {state.name(land)} at {ship.name}"
            return f"Hint: {order}. {_why_her(state, ship)}"
        case LandVerb.TRUCE | LandVerb.BREAK:
            standing = words.standing(state, truces.other_party(action))
            return f"Hint: {words.label(state, action)}. {standing}"
        case LandVerb.BUY | LandVerb.HIRE:
            return f"Hint: {words.label(state, action)}. It is under Buy, and then Ships."
    whose = f" for {ship.name}" if ship and action.verb in words.FOR_A_SHIP else ""
    label, meaning = f"{words.label(state, action)}.", words.meaning(state, action)
    return f"Hint{whose}: {label} {meaning.removeprefix(label)}"


def _why_take(state: State, land: int) -> str:
    """Return the best reason that the seat to act has to take a land."""
    seat, holder, threat = state.turn.seat, state.holders[land], outlook.threat(state)
    owner, number = (
        "" if holder is None else NUMBERS.seats[holder],
        state.waters.lands[land].continent,
    )
    if number is None:
        return "Its coins would be yours alone."
    continent = state.waters.continents[number]
    missing = [each for each in continent.lands if state.holders[each] != seat]
    home = land in state.capitals and not state.allied(seat, state.capitals.index(land))
    reasons = (
        (threat and holder == threat.seat, f"{owner} is about to win."),
        (land == state.capitals[seat], "It is your own home."),
        (missing == [land], f"It completes {continent.name}."),
        (
            holder is not None and number in state.continents(holder),
            f"{owner} would lose {continent.name}.",
        ),
        (home, f"An enemy's home scores {NUMBERS.enemy_home}."),
        (state.holdings[land].gold, f"{state.holdings[land].gold} gold lies there."),
        (state.holdings[land].defenders and not state.campaign.conquered, "It earns a card."),
    )
    usual = f"You lack {counted(len(missing), 'territory')} of {continent.name}."
    return next((why for holds, why in reasons if holds), usual)


def _why_hold(state: State, land: int) -> str:
    seat, borders = state.turn.seat, state.waters.lands[land].borders
    if foes := [near for near in borders if state.is_enemy(seat, near)]:
        worst = max(foes, key=lambda near: state.holdings[near].armies)
        return f"It faces {words.defenders(state, worst)} in {state.name(worst)}."
    docked = any(state.island_of(ship) == land for ship in state.fleet(seat))
    return "A ship can take them aboard there." if docked else "They are of more use there."
