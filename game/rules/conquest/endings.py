"""Who is out, what the crown is worth, and who has won."""

from msgspec.structs import replace

from game.core.rules import Result
from game.core.wording import counted
from game.rules.conquest import cards
from game.rules.conquest.events import Beaten, Ended
from game.rules.conquest.options import NUMBERS
from game.rules.conquest.state import Chronicle, Ending, State, aboard
from game.rules.naval import damage


def standing(state: State) -> list[int]:
    return [seat for seat in range(state.options.players) if seat not in state.beaten]


def is_spent(state: State, seat: int) -> bool:
    """Derelicts keep nobody alive, and nor do forts. Armies in a docked derelict can still land."""
    ashore = (holding.armies and holding.seat == seat for holding in state.holdings)
    afloat = (s.masts or (aboard(s) and state.island_of(s) is not None) for s in state.fleet(seat))
    return not (any(ashore) or any(afloat))


def is_supreme(state: State, seat: int) -> bool:
    held = sum(map(state.territories, state.partners(seat)))
    return state.waters.options.victory == "crown" and held >= state.waters.supremacy


def worth(state: State, seat: int) -> int:
    """What it would score now."""
    bonuses = sum(state.waters.continents[number].bonus for number in state.continents(seat))
    homes = sum(
        state.holders[home] == seat and state.hostile(seat, owner)
        for owner, home in enumerate(state.capitals)
    )
    return state.territories(seat) + bonuses + NUMBERS.enemy_home * homes


def riches(state: State, seat: int) -> int:
    """Its gold in all the lands that it holds."""
    return sum(state.holdings[land].gold for land in state.held(seat))


def beat(log: Chronicle, seat: int, by: int | None) -> None:
    """Its armies disband, its forts are abandoned and its ships go down."""
    state = log.sea
    armies = sum(holding.armies for holding in state.holdings if holding.seat == seat)
    log.change(beaten=(*state.beaten, seat))
    log.tell(Beaten(seat, by, armies))
    for land in state.held(seat):
        fort = state.holdings[land].fort
        log.change_holding(land, armies=0, spent=0, fort=fort and replace(fort, standing=()))
    for number in [ship.id for ship in state.fleet(seat)]:
        if (ship := log.sea.afloat[number]).standing:
            ship = damage.fell(log, ship, ship.standing)
        damage.sink(log, ship)
    if seat == log.seat:
        log.change_turn(order=None)
    cards.surrender(log, seat, won=by is not None)


def reckon(log: Chronicle) -> None:
    """After every action, once nothing is left hanging."""
    state, turn = log.sea, log.sea.campaign
    ramming = state.turn.order and state.turn.order.rammed is not None
    hanging = state.questions or turn.detachment or turn.landing or ramming
    if not state.round or state.ending or hanging:
        return
    spent = [seat for seat in standing(state) if is_spent(state, seat)]
    for seat in spent:
        conquered = state.hostile(seat, log.seat) and log.seat not in spent
        beat(log, seat, log.seat if conquered else None)
    if state.claimant is not None and not is_supreme(log.sea, state.claimant):
        log.change(claimant=None)
    if len({state.options.side(seat) for seat in standing(log.sea)}) < 2:
        end(log, Ending.LAST_STANDING)


def end(log: Chronicle, ending: Ending) -> None:
    log.change(ending=ending)
    log.tell(Ended(ending))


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
        rank = {s: (scores[s], sum(riches(state, p) for p in state.partners(s))) for s in alive}
        points, gold = max(rank.values())
        winners = [seat for seat in alive if rank[seat] == (points, gold)]
        how = f"the crown with {counted(points, 'point')}"
        if any(scores[seat] == points for seat in alive if seat not in winners):
            how += f", breaking the tie with {gold} gold"
    names = " and ".join(NUMBERS.seats[seat] for seat in winners)
    return Result(tuple(winners), scores, f"{names} {'win' if winners[1:] else 'wins'} {how}.")
