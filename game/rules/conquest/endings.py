"""Eliminates factions, scores the crown and decides who has won."""

from msgspec.structs import replace

from game.core.rules import Result
from game.core.wording import counted
from game.rules.conquest import cards, truces
from game.rules.conquest.events import Beaten, Ended
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Ending, State, aboard
from game.rules.conquest.transition import ConquestTransition
from game.rules.naval import damage


def surviving_seats(state: State) -> list[int]:
    """Return the seats that have not been eliminated."""
    return [seat for seat in range(state.options.players) if seat not in state.beaten]


def has_no_forces(state: State, seat: int) -> bool:
    """Return whether the faction has no forces left.

    Forts and derelicts do not count, but armies in a docked derelict do, since they can still land.
    """
    ashore = (holding.armies and holding.seat == seat for holding in state.holdings)
    afloat = (s.masts or (aboard(s) and state.island_of(s) is not None) for s in state.fleet(seat))
    return not (any(ashore) or any(afloat))


def is_supreme(state: State, seat: int) -> bool:
    """Return whether the seat's side holds enough territories to win the crown outright."""
    held = sum(map(state.territories, state.partners(seat)))
    return state.waters.options.victory == "crown" and held >= state.waters.supremacy


def crown_score(state: State, seat: int) -> int:
    """Return the points that the faction would score for the crown now."""
    bonuses = sum(state.waters.continents[number].bonus for number in state.continents(seat))
    homes = sum(
        state.holders[home] == seat and not state.allied(seat, owner)
        for owner, home in enumerate(state.capitals)
    )
    return state.territories(seat) + bonuses + NUMBERS.enemy_home * homes


def total_gold(state: State, seat: int) -> int:
    """Return the faction's gold in all the lands that it holds."""
    return sum(state.holdings[land].gold for land in state.held(seat))


def eliminate(tx: ConquestTransition, seat: int, by: int | None) -> None:
    """Remove a faction: disband its armies, abandon its forts and sink its ships."""
    state = tx.state
    armies = sum(holding.armies for holding in state.holdings if holding.seat == seat)
    tx.update(beaten=(*state.beaten, seat))
    tx.emit(Beaten(seat, by, armies))
    truces.end_all(tx, seat)
    for land in state.held(seat):
        fort = state.holdings[land].fort
        tx.update_holding(land, armies=0, spent=0, fort=fort and replace(fort, standing=()))
    for number in [ship.id for ship in state.fleet(seat)]:
        if (ship := tx.state.afloat[number]).standing:
            ship = damage.fell(tx, ship, ship.standing)
        damage.sink(tx, ship)
    if seat == tx.seat:
        tx.update_turn(order=None)
    cards.surrender(tx, seat, won=by is not None)


def check_eliminations(tx: ConquestTransition) -> None:
    """Eliminate factions that have no forces, and end the game if one side is left.

    Do nothing while a question, march, landing or ram is unresolved.
    """
    state, turn = tx.state, tx.state.campaign
    ramming = state.turn.order and state.turn.order.rammed is not None
    unresolved = state.questions or turn.detachment or turn.landing or ramming
    if not state.round or state.ending or unresolved:
        return
    spent = [seat for seat in surviving_seats(state) if has_no_forces(state, seat)]
    for seat in spent:
        conquered = state.hostile(seat, tx.seat) and tx.seat not in spent
        eliminate(tx, seat, tx.seat if conquered else None)
    if state.claimant is not None and not is_supreme(tx.state, state.claimant):
        tx.update(claimant=None)
    if len({state.options.side(seat) for seat in surviving_seats(tx.state)}) < 2:
        end(tx, Ending.LAST_STANDING)


def end(tx: ConquestTransition, ending: Ending) -> None:
    tx.update(ending=ending)
    tx.emit(Ended(ending))


def result(state: State) -> Result | None:
    if not state.ending:
        return None
    seats = range(state.options.players)
    crown = state.waters.options.victory == "crown"
    tally = state.points if crown else [state.territories(seat) for seat in seats]
    scores = tuple(sum(tally[each] for each in state.partners(seat)) for seat in seats)
    alive = [seat for seat in seats if not set(state.partners(seat)) <= set(state.beaten)]
    if not alive:
        return Result((), scores, "No faction has a ship or an army left.")
    winners, how = alive, "as the last side standing"
    if state.ending is Ending.SUPREMACY:
        winners = state.partners(state.claimant or 0)
        how = "by holding four sevenths of the territories for a round"
    elif state.ending is Ending.CROWN:
        rank = {s: (scores[s], sum(total_gold(state, p) for p in state.partners(s))) for s in alive}
        points, gold = max(rank.values())
        winners = [seat for seat in alive if rank[seat] == (points, gold)]
        how = f"the crown with {counted(points, 'point')}"
        if any(scores[seat] == points for seat in alive if seat not in winners):
            how += f", breaking the tie with {gold} gold"
    names = " and ".join(NUMBERS.seats[seat] for seat in winners)
    return Result(tuple(winners), scores, f"{names} {'win' if winners[1:] else 'wins'} {how}.")
